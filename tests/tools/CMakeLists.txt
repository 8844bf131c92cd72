add_test(NAME check-layers COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check-layers-test")
