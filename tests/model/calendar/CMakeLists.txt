pkg_check_modules(ICAL REQUIRED IMPORTED_TARGET libical)
farlook_test(calendar FOLDERS . LIBRARIES farlook-test-knowledge farlook-commands nlohmann_json::nlohmann_json
                                          PkgConfig::ICAL)
