farlook_library(farlook-test-knowledge .)
# The benchmark links it.
farlook_optimise(farlook-test-knowledge)
target_link_libraries(farlook-test-knowledge PUBLIC farlook-model farlook-data farlook-test-paths)
add_dependencies(farlook-test-knowledge farlook-database)
