farlook_test(game FOLDERS . LIBRARIES farlook-test-sample)
