farlook_test(potions-rules FOLDERS . LIBRARIES farlook-test-knowledge)
