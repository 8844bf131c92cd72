find_package(date REQUIRED)
pkg_check_modules(VTERM REQUIRED IMPORTED_TARGET GLOBAL vterm)

farlook_tree(farlook-text text)
target_link_libraries(farlook-text PUBLIC PkgConfig::GMP PRIVATE PkgConfig::MAGIC PkgConfig::UTF8PROC)

farlook_tree(farlook-chance chance)
target_link_libraries(farlook-chance PUBLIC farlook-text)

farlook_tree(farlook-document document)
target_link_libraries(farlook-document PUBLIC farlook-text)

farlook_tree(farlook-game game)
target_link_libraries(farlook-game PUBLIC farlook-chance farlook-document)

farlook_tree(farlook-character character)
target_link_libraries(farlook-character PUBLIC farlook-game)

farlook_tree(farlook-reading reading)
target_link_libraries(farlook-reading PUBLIC farlook-character PRIVATE nlohmann_json::nlohmann_json LibXml2::LibXml2 PkgConfig::VTERM)

farlook_tree(farlook-mechanics mechanics)
target_link_libraries(farlook-mechanics PUBLIC farlook-character)

farlook_tree(farlook-question question)
target_link_libraries(farlook-question PUBLIC farlook-reading farlook-mechanics)

file(GLOB_RECURSE rule_files CONFIGURE_DEPENDS rules/*.cpp)
add_custom_command(OUTPUT scenarios.stamp BYPRODUCTS scenarios.inc
                   COMMAND "${CMAKE_COMMAND}" "-DRULES=${CMAKE_CURRENT_SOURCE_DIR}/rules" -DLIST=scenarios.inc
                           -P "${PROJECT_SOURCE_DIR}/cmake/list_scenarios.cmake"
                   COMMAND "${CMAKE_COMMAND}" -E touch scenarios.stamp
                   DEPENDS ${rule_files} COMMENT "Listing the scenarios" VERBATIM)
# As a source of the library, the list would hold up the build until all that the library links is done.
add_custom_target(farlook-scenario-list DEPENDS scenarios.stamp)
farlook_tree(farlook-rules rules)
add_dependencies(farlook-rules farlook-scenario-list)
target_include_directories(farlook-rules PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(farlook-rules PUBLIC farlook-question)

# Their files are short, so more of them fit in a unit.
set_target_properties(farlook-mechanics farlook-rules PROPERTIES UNITY_BUILD_BATCH_SIZE 64)

farlook_library(farlook-markup pages/markup)
target_link_libraries(farlook-markup PUBLIC farlook-text)

# The build and the tests run the solver, which is far slower unoptimised.
farlook_library(farlook-solver sokoban/solver)
farlook_optimise(farlook-solver)

# Every other folder holds one kind of report.
farlook_folders(reports .)
list(FILTER reports EXCLUDE REGEX
     "^(text|chance|document|game|character|reading|mechanics|question|rules|pages/markup|sokoban/solver)(/|$)")
farlook_library(farlook-model ${reports})
target_link_libraries(farlook-model PUBLIC farlook-rules farlook-markup farlook-solver PRIVATE date::date-tz nlohmann_json::nlohmann_json)

# These are quick to compile, and answers, tests and the fuzzer spend most of their time in them.
farlook_optimise(farlook-text farlook-chance farlook-game)
