# The linker keeps the first copy of each template, so an unoptimised one in these programs, or in the support that
# they link, would slow the product that is timed.
add_executable(farlook-bench)
farlook_sources(farlook-bench .)
farlook_optimise(farlook-bench)
set_target_properties(farlook-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(farlook-bench PRIVATE farlook-commands farlook-test-knowledge farlook-test-duels nlohmann_json::nlohmann_json)

if(FARLOOK_GUI)
    find_package(Qt6 REQUIRED COMPONENTS Widgets)
    add_executable(empty-window)
    farlook_sources(empty-window empty_window)
    set_target_properties(empty-window PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    target_link_libraries(empty-window PRIVATE Qt6::Widgets)

    add_executable(window-bench)
    farlook_sources(window-bench window)
    farlook_optimise(window-bench)
    set_target_properties(window-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    target_link_libraries(window-bench PRIVATE farlook-test-window)
endif()
