farlook_library(farlook-test-duels .)
target_link_libraries(farlook-test-duels PUBLIC farlook-chance)
