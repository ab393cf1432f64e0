add_executable(flipwick-bench animators.c by_hand.c cast.c controllers.c frame.c main.c measure.c
                              report.c sprites.c stage.c)
flipwick_strict_target(flipwick-bench)
target_link_libraries(flipwick-bench PRIVATE flipwick_sdl)

if(FLIPWICK_TESTS)
  add_test(NAME bench_sides_agree COMMAND flipwick-bench --quick)
endif()
