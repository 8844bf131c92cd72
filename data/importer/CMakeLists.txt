file(GLOB llvm_folders /usr/lib/llvm-*)
list(SORT llvm_folders COMPARE NATURAL ORDER DESCENDING)
find_path(LIBCLANG_INCLUDE_DIR clang-c/Index.h HINTS ${llvm_folders} PATH_SUFFIXES include)
find_library(LIBCLANG_LIBRARY NAMES clang libclang HINTS "${LIBCLANG_INCLUDE_DIR}/../lib")

# Older versions cannot tell which operator an expression has.
if(LIBCLANG_INCLUDE_DIR)
    file(STRINGS "${LIBCLANG_INCLUDE_DIR}/clang-c/Index.h" knows_operators REGEX clang_getCursorBinaryOperatorKind)
endif()
if(NOT LIBCLANG_LIBRARY OR NOT knows_operators OR NOT TARGET farlook-level-importer)
    message(STATUS "No libclang 17 or later, or no Lua 5.4: farlook-import will not be built")
    return()
endif()

find_package(CLI11 REQUIRED)

farlook_library(farlook-importer . c)
target_include_directories(farlook-importer SYSTEM PRIVATE "${LIBCLANG_INCLUDE_DIR}")
target_link_libraries(farlook-importer PUBLIC farlook-facts PRIVATE farlook-level-importer "${LIBCLANG_LIBRARY}")

add_executable(farlook-import)
farlook_sources(farlook-import main)
target_compile_definitions(farlook-import PRIVATE FARLOOK_VERSION="${PROJECT_VERSION}")
target_link_libraries(farlook-import PRIVATE farlook-importer CLI11::CLI11)
