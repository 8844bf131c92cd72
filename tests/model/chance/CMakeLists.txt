farlook_test(chance FOLDERS . ../text LIBRARIES farlook-chance farlook-document farlook-test-statistics farlook-test-duels)
