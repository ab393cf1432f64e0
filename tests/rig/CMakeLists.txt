flipwick_add_tests(rig SOURCES building.c skins.c)
