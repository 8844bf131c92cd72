find_package(Qt6 6.2 REQUIRED COMPONENTS Widgets Charts)

farlook_folders(folders .)
list(REMOVE_ITEM folders main)
farlook_library(farlook-window ${folders})
# Given the compiler's macros, Qt 6.4's moc reads the C++20 standard headers and fails on them.
set_target_properties(farlook-window PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF)
target_link_libraries(farlook-window PUBLIC farlook-commands Qt6::Widgets Qt6::Charts)
target_compile_definitions(farlook-window PRIVATE FARLOOK_VERSION="${PROJECT_VERSION}")

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS farlook.svg)
file(READ farlook.svg icon)
file(CONFIGURE OUTPUT farlook_svg.inc CONTENT "R\"svg(@icon@)svg\"\n" @ONLY)
target_include_directories(farlook-window PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

add_executable(farlook-gui)
farlook_sources(farlook-gui main)
target_link_libraries(farlook-gui PRIVATE farlook-window)
add_dependencies(farlook-gui farlook-database)
