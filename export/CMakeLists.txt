find_package(Threads REQUIRED)

farlook_tree(farlook-export .)
target_link_libraries(farlook-export PUBLIC farlook-document PRIVATE nlohmann_json::nlohmann_json
                                                                     tomlplusplus::tomlplusplus Threads::Threads)
target_link_libraries(farlook-export PRIVATE PkgConfig::UTF8PROC LibXml2::LibXml2)

# The default template names are built in, so that a wiki export reads no file.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS wiki/wiki-templates.toml)
file(READ wiki/wiki-templates.toml templates)
file(CONFIGURE OUTPUT wiki_templates.inc CONTENT "R\"toml(@templates@)toml\"\n" @ONLY)
target_include_directories(farlook-export PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
configure_file(wiki/wiki-templates.toml "${FARLOOK_SHARE_DIR}/wiki-templates.toml" COPYONLY)
