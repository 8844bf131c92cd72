farlook_test(loader FOLDERS . LIBRARIES farlook-test-sample)
