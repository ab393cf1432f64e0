flipwick_add_library(sdl)
target_sources(
  flipwick_sdl
  PRIVATE batch.c
          cells.c
          copies.c
          decoder.c
          dissolve.c
          draw.c
          draw_controller.c
          flush.c
          game_texture.c
          geometry.c
          pages.c
          renderer.c
          sheets.c
          stamp.c
          state.c
          streams.c)

if(FLIPWICK_LOAD)
  target_sources(flipwick_sdl PRIVATE load.c)
  flipwick_link_library(sdl PUBLIC flipwick::load)
endif()
flipwick_link_library(sdl PUBLIC flipwick::core ${FLIPWICK_SDL2_TARGET})
if(FLIPWICK_SDL_IMAGE)
  flipwick_link_library(sdl PRIVATE ${FLIPWICK_SDL2_image_TARGET})
  target_compile_definitions(flipwick_sdl PRIVATE WK_HAVE_SDL_IMAGE)
endif()
