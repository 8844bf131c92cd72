add_executable(farlook)
farlook_sources(farlook main)
target_link_libraries(farlook PRIVATE farlook-commands)
add_dependencies(farlook farlook-database)
