farlook_test(observed FOLDERS . LIBRARIES farlook-test-knowledge farlook-test-statistics nlohmann_json::nlohmann_json)
