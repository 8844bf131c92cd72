farlook_test(levels FOLDERS . LIBRARIES farlook-test-knowledge nlohmann_json::nlohmann_json)
