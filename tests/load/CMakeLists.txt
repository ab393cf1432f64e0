flipwick_add_tests(
  load
  SOURCES corpus.c loading.c
  LIBRARIES flipwick::load flipwick_stb_write PkgConfig::CJSON z)
target_compile_definitions(test_load PRIVATE TEST_HAS_EXPAT=$<BOOL:${FLIPWICK_EXPAT}>
                                             TEST_HAS_GIFLIB=$<BOOL:${FLIPWICK_GIFLIB}>)
