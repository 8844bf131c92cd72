farlook_test(prices FOLDERS . LIBRARIES farlook-model farlook-test-knowledge)
