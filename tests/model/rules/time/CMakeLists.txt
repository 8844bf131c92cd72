farlook_test(time-rules FOLDERS . LIBRARIES farlook-test-knowledge)
