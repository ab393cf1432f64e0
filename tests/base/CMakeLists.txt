flipwick_add_tests(base SOURCES maths.c text.c)
