find_package(CLI11 REQUIRED)

farlook_tree(farlook-commands commands)
target_link_libraries(farlook-commands PUBLIC farlook-model farlook-data farlook-export
                                       PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(farlook-commands PRIVATE FARLOOK_VERSION="${PROJECT_VERSION}")

add_subdirectory(cli)

if(FARLOOK_GUI)
    add_subdirectory(gui)
endif()
