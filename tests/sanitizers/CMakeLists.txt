add_executable(test_planted planted.c)
flipwick_configure_target(test_planted)
target_link_libraries(test_planted PRIVATE flipwick_test_support)

if(FLIPWICK_SANITIZE MATCHES "address,undefined")
  foreach(fault leak overflow undefined)
    # Through env, because CTest does not take death by a signal as an expected failure.
    add_test(NAME planted_${fault}_fails COMMAND ${CMAKE_COMMAND} -E env $<TARGET_FILE:test_planted>
                                                 --filter planted/${fault})
    set_tests_properties(planted_${fault}_fails PROPERTIES WILL_FAIL TRUE ENVIRONMENT
                                                           "${FLIPWICK_TEST_ENVIRONMENT}")
  endforeach()
endif()
