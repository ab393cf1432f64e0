flipwick_add_tests(
  sdl
  SOURCES ../control/random_rig.c
          animation.c
          cases.c
          colour.c
          crowds.c
          faults.c
          game_texture.c
          misuse.c
          pages.c
          reference.c
          robustness.c
          scenes.c
          screen.c
          short_cuts.c
          state.c
  LIBRARIES flipwick_sdl ${CMAKE_DL_LIBS})
if(FLIPWICK_LOAD)
  target_sources(test_sdl PRIVATE loading.c)
endif()
