farlook_test(item-tests FOLDERS . LIBRARIES farlook-model farlook-test-knowledge)
