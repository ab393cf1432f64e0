flipwick_add_tests(sheet SOURCES building.c frames.c mistakes.c timeline.c)
