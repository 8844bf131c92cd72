farlook_test(cli FOLDERS . LIBRARIES farlook-commands farlook-test-knowledge nlohmann_json::nlohmann_json)
