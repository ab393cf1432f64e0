option(FLIPWICK_SDL_IMAGE "Offer SDL2_image as a decoder, if it is found" ON)

# A game that builds or finds SDL itself gets that very SDL.
if(NOT TARGET SDL2::SDL2 AND NOT TARGET SDL2::SDL2-static)
  find_package(SDL2 2.0.18 REQUIRED CONFIG)
  set(found_here SDL2::SDL2)
endif()
if(FLIPWICK_SDL_IMAGE AND NOT TARGET SDL2_image::SDL2_image AND found_here)
  find_package(SDL2_image QUIET CONFIG)
  list(APPEND found_here SDL2_image::SDL2_image)
endif()
# So that the tools and tests can name them too.
foreach(target IN LISTS found_here)
  if(PROJECT_IS_TOP_LEVEL AND TARGET ${target})
    get_target_property(aliased ${target} ALIASED_TARGET)
    if(NOT aliased)
      set_target_properties(${target} PROPERTIES IMPORTED_GLOBAL ON)
    endif()
  endif()
endforeach()

flipwick_add_library(sdl)
target_sources(
  flipwick_sdl
  PRIVATE batch.c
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
target_link_libraries(flipwick_sdl PUBLIC flipwick::core)
if(TARGET SDL2::SDL2)
  target_link_libraries(flipwick_sdl PUBLIC SDL2::SDL2)
else()
  target_link_libraries(flipwick_sdl PUBLIC SDL2::SDL2-static)
endif()

if(FLIPWICK_LOAD)
  target_sources(flipwick_sdl PRIVATE load.c)
  target_link_libraries(flipwick_sdl PUBLIC flipwick::load)
endif()
if(FLIPWICK_SDL_IMAGE AND TARGET SDL2_image::SDL2_image)
  target_link_libraries(flipwick_sdl PRIVATE SDL2_image::SDL2_image)
  target_compile_definitions(flipwick_sdl PRIVATE WK_HAVE_SDL_IMAGE)
endif()
