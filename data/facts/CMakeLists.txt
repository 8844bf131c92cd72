farlook_library(farlook-facts .)
target_link_libraries(farlook-facts PUBLIC farlook-game PRIVATE tomlplusplus::tomlplusplus)
