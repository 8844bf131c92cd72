find_package(Qt6 6.2 REQUIRED COMPONENTS Widgets Charts Svg)

farlook_folders(folders .)
list(REMOVE_ITEM folders main)
farlook_library(farlook-window ${folders})
farlook_compile_quickly(farlook-window)
# It is built last, and smaller units keep every core busy to the end.
set_target_properties(farlook-window PROPERTIES UNITY_BUILD_BATCH_SIZE 30)
# Given the compiler's macros, Qt 6.4's moc reads the C++20 standard headers and fails on them.
set_target_properties(farlook-window PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF)
# Or else moc, and so the whole window, would wait for every library to be done.
set_target_properties(farlook-window PROPERTIES AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(farlook-window PUBLIC farlook-commands Qt6::Widgets Qt6::Charts PRIVATE Qt6::Svg)
target_compile_definitions(farlook-window PRIVATE FARLOOK_VERSION="${PROJECT_VERSION}")

file(GLOB icons CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" icons/*.svg)
qt_add_resources(farlook-window icons PREFIX / FILES farlook.svg ${icons})

add_executable(farlook-gui)
farlook_sources(farlook-gui main)
target_link_libraries(farlook-gui PRIVATE farlook-window)
add_dependencies(farlook-gui farlook-database)
