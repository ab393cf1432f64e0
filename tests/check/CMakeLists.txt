if(NOT TARGET flipwick_program)
  return()
endif()

flipwick_add_tests(
  check
  SOURCES api.c art_rules.c baseline.c checking.c command.c config.c corpus.c diff.c diff_files.c file_rules.c
          logic.c mixed_folders.c real_projects.c rig_rules.c diff_reports.c repository.c since.c
          ../load/loading.c ../load/samples.c
  LIBRARIES flipwick_load flipwick_stb_write cJSON::cJSON)
add_dependencies(test_check flipwick_program)

add_test(NAME check_assets COMMAND flipwick_program check assets --strict
         WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
set_tests_properties(check_assets PROPERTIES ENVIRONMENT "${FLIPWICK_TEST_ENVIRONMENT}")
