farlook_test(live FOLDERS . LIBRARIES farlook-commands farlook-test-knowledge farlook-test-statistics util)
set_tests_properties(live PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
