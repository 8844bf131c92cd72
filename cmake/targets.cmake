# farlook_sources(TARGET FOLDER...): adds the folders' C++ files.
function(farlook_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB files CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp"
             "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.h")
        target_sources(${target} PRIVATE ${files})
    endforeach()
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    # Looking for warnings is a twenty-fifth of a user's first build, and they are of use only to developers.
    if(FARLOOK_WERROR OR NOT CMAKE_UNITY_BUILD)
        # Designated initialisers leave members at their defaults on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-missing-field-initializers)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 sees an overlap in the standard library's own "text" + std::string (GCC bug 105651).
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
    if(FARLOOK_SANITIZE)
        # Only here, so that the other builds still notice a missing #include.
        target_precompile_headers(${target} REUSE_FROM farlook-standard-headers)
    endif()
    if(FARLOOK_WERROR)
        target_compile_options(${target} PRIVATE -Werror)
    endif()
endfunction()

# farlook_optimise(TARGET...): optimises fully, in every kind of build.
function(farlook_optimise)
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE -O2)
        set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    endforeach()
endfunction()

# farlook_compile_quickly(TARGET...): for code that only hands work on. -Og compiles in two thirds of -O1's time.
function(farlook_compile_quickly)
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
    endforeach()
endfunction()

# farlook_library(NAME FOLDER...): a static library of the folders' C++ files.
function(farlook_library name)
    add_library(${name} STATIC)
    farlook_sources(${name} ${ARGN})
endfunction()

# farlook_folders(VARIABLE ROOT...): each root, and every folder below it, that holds C++ source.
function(farlook_folders variable)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${patterns})
    list(TRANSFORM folders REPLACE "^([^/]+)$" "./\\1")
    list(TRANSFORM folders REPLACE "/[^/]*$" "")
    list(REMOVE_DUPLICATES folders)
    set(${variable} ${folders} PARENT_SCOPE)
endfunction()

# farlook_tree(NAME ROOT...): a static library of all the C++ files under the roots.
function(farlook_tree name)
    farlook_folders(folders ${ARGN})
    farlook_library(${name} ${folders})
endfunction()
