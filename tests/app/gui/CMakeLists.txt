if(NOT FARLOOK_GUI)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)

farlook_library(farlook-test-window driver)
# The benchmark links it.
farlook_optimise(farlook-test-window)
target_link_libraries(farlook-test-window PUBLIC farlook-window farlook-test-knowledge Qt6::Test)

farlook_test(window FOLDERS . LIBRARIES farlook-test-window)
add_dependencies(window-tests farlook-gui)
