flipwick_add_tests(demos SOURCES input.c play.c program.c session.c
                   LIBRARIES flipwick_demos flipwick_stb_write)
add_dependencies(test_demos flipwick-demo)
target_compile_definitions(test_demos PRIVATE TEST_CMAKE="${CMAKE_COMMAND}"
                                              TEST_INSTALL_BINDIR="${CMAKE_INSTALL_BINDIR}")

# The tests above draw in software. These use OpenGL, but not under sanitizers: Mesa leaks.
set(driver offscreen)
if(FLIPWICK_SANITIZE)
  set(driver dummy)
endif()
foreach(scene clips selectors trees platformer topdown horde rollback)
  add_test(NAME demo_${scene} COMMAND flipwick-demo ${scene} --frames 10)
  set_tests_properties(demo_${scene} PROPERTIES ENVIRONMENT SDL_VIDEODRIVER=${driver} TIMEOUT 300)
endforeach()
