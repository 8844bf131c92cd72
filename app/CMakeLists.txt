add_subdirectory(cli)

if(FARLOOK_GUI)
    add_subdirectory(gui)
endif()
