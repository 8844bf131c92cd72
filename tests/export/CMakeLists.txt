farlook_library(farlook-test-samples samples)
target_link_libraries(farlook-test-samples PUBLIC farlook-export)

farlook_test(export FOLDERS . LIBRARIES farlook-test-samples nlohmann_json::nlohmann_json)
