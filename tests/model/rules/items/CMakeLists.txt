farlook_test(items-rules FOLDERS . LIBRARIES farlook-test-knowledge)
