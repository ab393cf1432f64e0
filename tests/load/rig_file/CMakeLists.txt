flipwick_add_tests(
  rig_file
  SOURCES every_key.c mistakes.c mixtures.c rare_keys.c rigs.c robustness.c sheets.c ../loading.c
  LIBRARIES flipwick_load flipwick_stb_write)
target_compile_definitions(
  test_rig_file PRIVATE TEST_RIG_FIXTURE="${CMAKE_CURRENT_SOURCE_DIR}/version1.rig.yaml")
