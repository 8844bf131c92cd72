farlook_test(sokoban FOLDERS . LIBRARIES farlook-model farlook-test-knowledge nlohmann_json::nlohmann_json)
add_dependencies(sokoban-tests farlook-sokoban-solutions)
