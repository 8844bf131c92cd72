# These hold pages against the real games.
farlook_test(audit FOLDERS . LIBRARIES farlook-test-samples farlook-test-knowledge farlook-commands)
