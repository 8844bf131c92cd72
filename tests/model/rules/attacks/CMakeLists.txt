farlook_test(attack-rules FOLDERS . LIBRARIES farlook-test-knowledge)
