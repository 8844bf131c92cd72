farlook_test(traps-rules FOLDERS . LIBRARIES farlook-test-knowledge)
