farlook_test(hero-water FOLDERS . LIBRARIES farlook-model farlook-test-knowledge)
