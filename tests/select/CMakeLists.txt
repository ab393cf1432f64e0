flipwick_add_tests(select SOURCES choosing.c driving.c fixture.c lifecycle.c validation.c)
