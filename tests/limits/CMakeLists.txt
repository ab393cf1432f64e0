flipwick_add_tests(limits SOURCES defaults.c generated.c growth.c LIBRARIES flipwick_load)
target_compile_definitions(test_limits PRIVATE TEST_HAS_EXPAT=$<BOOL:${FLIPWICK_EXPAT}>)
