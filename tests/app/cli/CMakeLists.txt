farlook_test(cli FOLDERS . LIBRARIES farlook-commands farlook-test-knowledge farlook-test-samples nlohmann_json::nlohmann_json)
