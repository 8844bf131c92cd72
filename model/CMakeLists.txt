farlook_library(farlook-text text)
target_link_libraries(farlook-text PUBLIC PkgConfig::GMP)

farlook_library(farlook-chance chance)
target_link_libraries(farlook-chance PUBLIC farlook-text)

farlook_library(farlook-document document)
target_link_libraries(farlook-document PUBLIC farlook-text)

farlook_library(farlook-game game)
target_link_libraries(farlook-game PUBLIC farlook-chance farlook-document)

farlook_library(farlook-rules question rules rules/common rules/water rules/items rules/time rules/dungeon
                rules/survival)
target_link_libraries(farlook-rules PUBLIC farlook-game)

farlook_library(farlook-markup pages/markup)
target_link_libraries(farlook-markup PUBLIC farlook-text)

find_package(date REQUIRED)
farlook_library(farlook-model calendar hero hero/water answers pages prices)
target_link_libraries(farlook-model PUBLIC farlook-rules farlook-markup PRIVATE date::date-tz nlohmann_json::nlohmann_json)

if(FARLOOK_SANITIZE)
    # These are quick to compile, and the tests and the fuzzer spend most of their time in them.
    foreach(library text chance game)
        target_compile_options(farlook-${library} PRIVATE -O1)
    endforeach()
endif()
