farlook_test(observed FOLDERS . LIBRARIES farlook-test-knowledge farlook-test-statistics nlohmann_json::nlohmann_json)
# The sanitizers look for faults, not for wrong odds, and a sample of the cases serves them.
target_compile_definitions(observed-tests PRIVATE FARLOOK_CASE_STRIDE=$<IF:$<BOOL:${FARLOOK_SANITIZE}>,23,1>)
