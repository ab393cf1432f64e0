flipwick_add_tests(
  sdl
  SOURCES animation.c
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
          state.c
  LIBRARIES flipwick_sdl ${CMAKE_DL_LIBS})
