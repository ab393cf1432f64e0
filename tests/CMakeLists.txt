find_package(PkgConfig REQUIRED)
pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)

set(FLIPWICK_REFERENCE_DIR "${PROJECT_SOURCE_DIR}/../shared"
    CACHE PATH "Holds the optional corpus/ and oracle/; tests that need them skip without it")

# Without the first two settings, Criterion exits 0 after a sanitizer's report.
set(FLIPWICK_TEST_ENVIRONMENT ASAN_OPTIONS=abort_on_error=1 UBSAN_OPTIONS=halt_on_error=1
                              SDL_VIDEODRIVER=offscreen)

# flipwick_add_tests(NAME SOURCES ... [LIBRARIES ...]) makes the program test_NAME and its test.
function(flipwick_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LIBRARIES")
  add_executable(test_${name} ${ARG_SOURCES})
  flipwick_configure_target(test_${name})
  target_link_libraries(test_${name} PRIVATE flipwick_test_support ${ARG_LIBRARIES})
  add_test(NAME ${name} COMMAND test_${name} --jobs 2)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${FLIPWICK_TEST_ENVIRONMENT}" TIMEOUT 900)
endfunction()

add_subdirectory(support)
add_subdirectory(base)
add_subdirectory(blend)
if(FLIPWICK_LOAD AND FLIPWICK_TOOLS)
  add_subdirectory(load)
endif()
if(TARGET flipwick-art AND TARGET flipwick_load)
  add_subdirectory(art)
endif()
add_subdirectory(sanitizers)
add_subdirectory(sheet)
add_subdirectory(play)
add_subdirectory(select)
if(TARGET flipwick_load)
  add_subdirectory(control)
endif()
add_subdirectory(check)
if(TARGET flipwick_program)
  add_subdirectory(cli)
endif()
add_subdirectory(draw)
if(FLIPWICK_SDL)
  add_subdirectory(sdl)
endif()
