farlook_test(variants-rules FOLDERS . LIBRARIES farlook-test-knowledge)
