flipwick_add_tests(limits SOURCES defaults.c generated.c growth.c LIBRARIES flipwick_load)
