flipwick_add_tests(rig SOURCES building.c misuse.c skins.c)
