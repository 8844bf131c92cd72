farlook_library(farlook-test-sample .)
target_link_libraries(farlook-test-sample PUBLIC farlook-loader farlook-test-knowledge)
