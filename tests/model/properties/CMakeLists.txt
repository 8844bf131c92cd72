farlook_test(property FOLDERS . LIBRARIES farlook-test-knowledge farlook-test-statistics)
