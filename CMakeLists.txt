cmake_minimum_required(VERSION 3.22)
project(Farlook VERSION 0.1.0 DESCRIPTION "A NetHack spoiler reference that computes its answers" LANGUAGES C CXX)

option(FARLOOK_WERROR "Treat compiler warnings as errors" OFF)
option(FARLOOK_TESTS "Build the tests" OFF)
option(FARLOOK_GUI "Build the window" ON)
option(FARLOOK_SANITIZE "Build the model's tests and the fuzzer with sanitizers (needs Clang)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The build tree is laid out like an installed one, so the programs find their data the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(FARLOOK_SHARE_DIR "${PROJECT_BINARY_DIR}/share/farlook")

# -O2 takes two thirds longer to build, so only the libraries in which an answer spends its time get it.
string(REPLACE "-O3" "-O1" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Each unit of a unity build compiles the same headers and templates again, so they are as large as 1.5 GB of memory allows.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 48)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC spends a fourteenth of its time collecting garbage that would fit in that memory.
    add_compile_options(--param=ggc-min-heapsize=700000)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
endif()

if(FARLOOK_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -gline-tables-only)
    add_link_options(-fsanitize=address,undefined)
    # The sanitizers cannot see an index past the end of a string_view, or a read of an empty optional.
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    # Enough coverage to guide libFuzzer, and cheap enough for the tests to share the build.
    add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table)
    # A precompiled header serves only code that is compiled alike, programs and libraries.
    set(CMAKE_CXX_COMPILE_OPTIONS_PIE -fPIC)
    file(CONFIGURE OUTPUT standard_headers.cpp CONTENT "")
    add_library(farlook-standard-headers OBJECT "${PROJECT_BINARY_DIR}/standard_headers.cpp")
    target_precompile_headers(farlook-standard-headers PRIVATE cmake/standard_headers.h)
endif()

include(cmake/targets.cmake)

find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET GLOBAL gmpxx)
pkg_check_modules(MAGIC REQUIRED IMPORTED_TARGET GLOBAL libmagic)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
find_package(LibXml2 REQUIRED)
# Binding the shared library's 1,600 symbols would be a twentieth of a cold search.
find_library(SQLite3_LIBRARY NAMES libsqlite3.a sqlite3)
find_package(SQLite3 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)

add_subdirectory(model)
add_subdirectory(data)
add_subdirectory(export)
add_subdirectory(app)

if(NOT FARLOOK_SANITIZE)
    include(cmake/install.cmake)
endif()

if(FARLOOK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
