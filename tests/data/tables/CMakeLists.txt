farlook_test(written-tables FOLDERS . LIBRARIES farlook-test-knowledge)
