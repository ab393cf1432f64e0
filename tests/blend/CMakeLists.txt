pkg_check_modules(TEST_CJSON REQUIRED IMPORTED_TARGET libcjson)
flipwick_add_tests(blend SOURCES facing.c nearest.c oracle.c properties.c weights.c
                   LIBRARIES PkgConfig::TEST_CJSON)
