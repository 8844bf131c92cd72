# Lua's C++ build raises its errors as exceptions, so they may pass through our functions.
pkg_check_modules(LUA IMPORTED_TARGET GLOBAL lua5.4-c++)
if(NOT LUA_FOUND)
    return()
endif()

farlook_library(farlook-level-importer .)
target_link_libraries(farlook-level-importer PUBLIC farlook-facts PRIVATE PkgConfig::LUA)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS recording.lua)
file(READ recording.lua recording)
file(CONFIGURE OUTPUT recording.inc CONTENT "R\"lua(@recording@)lua\"\n" @ONLY)
target_include_directories(farlook-level-importer PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
