farlook_test(dungeon-rules FOLDERS . LIBRARIES farlook-test-knowledge)
