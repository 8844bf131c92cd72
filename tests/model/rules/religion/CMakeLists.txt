farlook_test(religion-rules FOLDERS . LIBRARIES farlook-test-knowledge)
