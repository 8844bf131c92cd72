farlook_test(character FOLDERS . ../mechanics LIBRARIES farlook-test-knowledge)
