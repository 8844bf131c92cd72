# The installed tree is relocatable: the programs find share/farlook from their own place.
add_executable(farlook-manual)
farlook_sources(farlook-manual app/cli/manual)
target_link_libraries(farlook-manual PRIVATE farlook-commands)
set_target_properties(farlook-manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/manual")
add_custom_command(
    OUTPUT manual/farlook.1.gz manual/completion.bash
    COMMAND farlook-manual "${FARLOOK_SHARE_DIR}/farlook.db" manual/farlook.1 manual/completion.bash
    COMMAND gzip --force --no-name --best manual/farlook.1
    DEPENDS farlook-manual farlook-database "${FARLOOK_SHARE_DIR}/farlook.db"
    VERBATIM)
add_custom_target(farlook-manual-files ALL DEPENDS manual/farlook.1.gz manual/completion.bash)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME main)
install(TARGETS farlook DESTINATION bin)
install(DIRECTORY "${FARLOOK_SHARE_DIR}" DESTINATION share)
install(FILES "${PROJECT_BINARY_DIR}/manual/farlook.1.gz" DESTINATION share/man/man1)
install(FILES "${PROJECT_BINARY_DIR}/manual/completion.bash" DESTINATION share/bash-completion/completions RENAME farlook)
install(FILES README.md DESTINATION share/doc/farlook)
install(DIRECTORY docs DESTINATION share/doc/farlook)
if(TARGET farlook-gui)
    install(TARGETS farlook-gui DESTINATION bin)
    install(FILES app/desktop/org.farlook.Farlook.desktop DESTINATION share/applications)
    install(FILES app/desktop/org.farlook.Farlook.metainfo.xml DESTINATION share/metainfo)
    install(FILES app/gui/farlook.svg DESTINATION share/icons/hicolor/scalable/apps RENAME org.farlook.Farlook.svg)
endif()
if(TARGET farlook-import)
    install(TARGETS farlook-import DESTINATION bin COMPONENT import)
endif()

# The importer is a package of its own, so that players need no libclang.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME farlook)
set(CPACK_PACKAGE_CONTACT "The Farlook developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_MAIN_PACKAGE_NAME farlook)
set(CPACK_DEBIAN_MAIN_PACKAGE_DEPENDS "qt6-qpa-plugins, tzdata, fonts-dejavu-core")
set(CPACK_DEBIAN_MAIN_PACKAGE_RECOMMENDS tmux)
set(CPACK_DEBIAN_MAIN_PACKAGE_SUGGESTS "farlook-import, fonts-noto-cjk, qt6-translations-l10n")
set(CPACK_DEBIAN_MAIN_DESCRIPTION "Looks things up, answers what-if questions with exact odds, and exports wiki tables.")
set(CPACK_DEBIAN_IMPORT_PACKAGE_NAME farlook-import)
# A game's source includes the C library's headers and the compiler's own.
set(CPACK_DEBIAN_IMPORT_PACKAGE_DEPENDS "libc6-dev, libclang-common-19-dev")
set(CPACK_DEBIAN_IMPORT_DESCRIPTION "The importer: makes a Farlook pack from a game's source tree.")
include(CPack)
