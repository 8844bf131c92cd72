add_subdirectory(facts)
add_subdirectory(importer)
