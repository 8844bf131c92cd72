farlook_test(languages FOLDERS . LIBRARIES farlook-commands farlook-loader farlook-test-knowledge farlook-test-samples)

add_test(NAME update-translations COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/update-translations-test")
