farlook_library(farlook-test-statistics .)
target_link_libraries(farlook-test-statistics PUBLIC farlook-text)
