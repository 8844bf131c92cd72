find_package(CLI11 REQUIRED)

# The window uses this too, to regenerate the tables whose comments name a command.
farlook_library(farlook-commands . commands)
target_link_libraries(farlook-commands PUBLIC farlook-model farlook-data farlook-export
                                       PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(farlook-commands PRIVATE FARLOOK_VERSION="${PROJECT_VERSION}")

add_executable(farlook)
farlook_sources(farlook main)
target_link_libraries(farlook PRIVATE farlook-commands)
add_dependencies(farlook farlook-database)
