farlook_test(reading-rules FOLDERS . LIBRARIES farlook-test-knowledge)
