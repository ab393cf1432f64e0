find_package(Threads REQUIRED)

add_executable(test_threads threads.c)
flipwick_configure_target(test_threads)
target_compile_definitions(test_threads PRIVATE TEST_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_threads PRIVATE flipwick_fuzz Threads::Threads)

# Older ThreadSanitizers cannot start under the wide address randomisation of newer kernels.
set(launcher "")
if(FLIPWICK_SANITIZE STREQUAL "thread")
  execute_process(COMMAND setarch -R true RESULT_VARIABLE refused OUTPUT_QUIET ERROR_QUIET)
  if(refused EQUAL 0)
    set(launcher setarch -R)
  endif()
  add_test(NAME threads_planted_race_fails COMMAND ${launcher} $<TARGET_FILE:test_threads> race)
  set_tests_properties(
    threads_planted_race_fails PROPERTIES ENVIRONMENT TSAN_OPTIONS=halt_on_error=1
                                          PASS_REGULAR_EXPRESSION "ThreadSanitizer: data race")
endif()

add_test(NAME threads COMMAND ${launcher} $<TARGET_FILE:test_threads>)
set_tests_properties(threads PROPERTIES ENVIRONMENT "${FLIPWICK_TEST_ENVIRONMENT}" TIMEOUT 900)
