farlook_test(trying FOLDERS . LIBRARIES farlook-model farlook-test-knowledge)
