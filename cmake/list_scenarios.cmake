# cmake -DRULES=FOLDER -DLIST=FILE -P list_scenarios.cmake: lists every "Scenario name() {" under the folder.
file(GLOB_RECURSE files "${RULES}/*.cpp")
set(entries "")
foreach(file IN LISTS files)
    file(STRINGS "${file}" definitions REGEX "^Scenario [a-z_]+\\(\\) {")
    foreach(definition IN LISTS definitions)
        string(REGEX REPLACE "^Scenario ([a-z_]+).*" "SCENARIO(\\1)\n" entry "${definition}")
        string(APPEND entries "${entry}")
    endforeach()
endforeach()
# This leaves an unchanged list alone, so the catalogue is not compiled again.
file(CONFIGURE OUTPUT "${LIST}" CONTENT "${entries}")
