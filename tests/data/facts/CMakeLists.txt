farlook_test(facts FOLDERS . LIBRARIES farlook-facts)
