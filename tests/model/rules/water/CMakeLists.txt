farlook_test(water-rules FOLDERS . LIBRARIES farlook-test-knowledge)
