farlook_test(level-importer FOLDERS . LIBRARIES farlook-level-importer)
