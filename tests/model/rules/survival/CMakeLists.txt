farlook_test(survival-rules FOLDERS . LIBRARIES farlook-test-knowledge)
