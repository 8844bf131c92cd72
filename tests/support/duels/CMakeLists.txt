farlook_library(farlook-test-duels .)
# The benchmark links it.
farlook_optimise(farlook-test-duels)
target_link_libraries(farlook-test-duels PUBLIC farlook-chance)
