farlook_test(wands-rules FOLDERS . LIBRARIES farlook-test-knowledge)
