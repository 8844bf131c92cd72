farlook_library(farlook-fuzz-targets targets)
target_link_libraries(farlook-fuzz-targets PUBLIC farlook-commands farlook-test-knowledge
                                           PRIVATE farlook-level-importer nlohmann_json::nlohmann_json)

farlook_test(fuzz-input FOLDERS . LIBRARIES farlook-fuzz-targets)

if(FARLOOK_SANITIZE)
    add_executable(farlook-fuzz)
    farlook_sources(farlook-fuzz libfuzzer)
    target_link_libraries(farlook-fuzz PRIVATE farlook-fuzz-targets)
    target_link_options(farlook-fuzz PRIVATE -fsanitize=fuzzer)
endif()
