add_subdirectory(facts)
add_subdirectory(importer/levels)
if(NOT FARLOOK_SANITIZE)
    add_subdirectory(importer)
endif()

find_package(Threads REQUIRED)

farlook_library(farlook-data store)
farlook_optimise(farlook-data)
target_link_libraries(farlook-data PUBLIC farlook-facts PRIVATE SQLite::SQLite3 Threads::Threads)

farlook_library(farlook-loader loader)
farlook_compile_quickly(farlook-loader)
target_link_libraries(farlook-loader PUBLIC farlook-data farlook-markup PRIVATE tomlplusplus::tomlplusplus LibXml2::LibXml2)

# The loader does not link the rules, so changing one does not load the data again.
add_executable(farlook-load)
farlook_sources(farlook-load loader/main)
target_link_libraries(farlook-load PRIVATE farlook-loader)
set_target_properties(farlook-load PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

file(GLOB imported_files CONFIGURE_DEPENDS games/*/*.tsv games/*/game.toml)
file(GLOB_RECURSE written_files CONFIGURE_DEPENDS *.toml "${PROJECT_SOURCE_DIR}/i18n/*.ts")
# A list changes when a file is removed, which no remaining file's time would show.
file(CONFIGURE OUTPUT imported-files.txt CONTENT "${imported_files}")
file(CONFIGURE OUTPUT written-files.txt CONTENT "${written_files}")

set(facts "${CMAKE_CURRENT_BINARY_DIR}/facts.db")
set(database "${FARLOOK_SHARE_DIR}/farlook.db")
add_custom_command(OUTPUT "${facts}" COMMAND farlook-load data "${facts}"
                   DEPENDS farlook-load schema.sql ${imported_files} "${CMAKE_CURRENT_BINARY_DIR}/imported-files.txt"
                   WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMENT "Loading the imported facts" VERBATIM)
add_custom_command(OUTPUT "${database}" COMMAND farlook-load data "${facts}" "${database}" i18n
                   DEPENDS "${facts}" ${written_files} "${CMAKE_CURRENT_BINARY_DIR}/written-files.txt"
                   WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMENT "Loading the knowledge base" VERBATIM)
add_custom_target(farlook-database ALL DEPENDS "${database}")

file(GLOB_RECURSE model_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/model/*.cpp" "${PROJECT_SOURCE_DIR}/model/*.h")
add_custom_command(OUTPUT settings.stamp BYPRODUCTS settings.inc
                   COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${PROJECT_SOURCE_DIR}/model" -DLIST=settings.inc
                           -P "${PROJECT_SOURCE_DIR}/cmake/list_settings.cmake"
                   COMMAND "${CMAKE_COMMAND}" -E touch settings.stamp
                   DEPENDS ${model_files} COMMENT "Listing the settings" VERBATIM)
add_executable(farlook-verify "${CMAKE_CURRENT_BINARY_DIR}/settings.stamp")
target_include_directories(farlook-verify PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
farlook_sources(farlook-verify loader/verify)
target_link_libraries(farlook-verify PRIVATE farlook-model farlook-data Threads::Threads)
set_target_properties(farlook-verify PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_custom_command(OUTPUT verified.stamp COMMAND farlook-verify "${database}"
                   COMMAND "${CMAKE_COMMAND}" -E touch verified.stamp DEPENDS farlook-verify "${database}"
                   COMMENT "Checking the settings and the articles' live queries" VERBATIM)
add_custom_target(farlook-live-queries ALL DEPENDS verified.stamp)
add_dependencies(farlook-live-queries farlook-database)

add_executable(farlook-solve)
farlook_sources(farlook-solve loader/solve)
target_link_libraries(farlook-solve PRIVATE farlook-model farlook-data)
set_target_properties(farlook-solve PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

set(solutions "${FARLOOK_SHARE_DIR}/sokoban-solutions.txt")
add_custom_command(OUTPUT "${solutions}" COMMAND farlook-solve "${database}" "${solutions}"
                   DEPENDS farlook-solve ${imported_files} COMMENT "Solving Sokoban" VERBATIM)
add_custom_target(farlook-sokoban-solutions ALL DEPENDS "${solutions}")
add_dependencies(farlook-sokoban-solutions farlook-database)
