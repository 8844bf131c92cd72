if(TARGET farlook-importer)
    farlook_test(importer FOLDERS . LIBRARIES farlook-importer)
endif()
