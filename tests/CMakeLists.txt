find_package(Catch2 REQUIRED)

# Optimising assertions costs minutes and gains nothing.
add_compile_options(-O0)

add_library(farlook-test-main STATIC main.cpp)
set_target_properties(farlook-test-main PROPERTIES UNITY_BUILD OFF)
target_include_directories(farlook-test-main PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(farlook-test-main PUBLIC Catch2::Catch2)
target_compile_definitions(farlook-test-main PUBLIC CATCH_CONFIG_FAST_COMPILE)

# farlook_test(NAME FOLDERS folder... LIBRARIES library...): the program NAME-tests, run by CTest.
function(farlook_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "FOLDERS;LIBRARIES")
    add_executable(${name}-tests)
    farlook_sources(${name}-tests ${test_FOLDERS})
    set_target_properties(${name}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    target_link_libraries(${name}-tests PRIVATE farlook-test-main ${test_LIBRARIES})
    add_test(NAME ${name} COMMAND ${name}-tests)
endfunction()

farlook_library(farlook-test-paths support/paths)
target_compile_definitions(farlook-test-paths PRIVATE FARLOOK_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                      FARLOOK_BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(farlook-test-main PUBLIC farlook-test-paths)

# Each folder of tests that has a CMakeLists.txt declares its own program.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "*/CMakeLists.txt")
list(REMOVE_ITEM suites CMakeLists.txt)
if(FARLOOK_SANITIZE)
    list(FILTER suites INCLUDE REGEX "^(support|model|fuzz)/")
endif()
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
