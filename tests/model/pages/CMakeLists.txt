farlook_test(pages FOLDERS . LIBRARIES farlook-test-sample)
