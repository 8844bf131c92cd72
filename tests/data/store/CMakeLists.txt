farlook_test(store FOLDERS . LIBRARIES farlook-test-sample)
