farlook_test(monster-rules FOLDERS . LIBRARIES farlook-test-knowledge)
