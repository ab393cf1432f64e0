flipwick_add_library(load)
target_sources(
  flipwick_load
  PRIVATE accents.c atlas_json.c bmp.c clips.c context.c encoding.c file.c film.c folder.c format.c
          gif.c gif_decode.c grid.c image.c json.c libgdx.c mirror.c pages.c path.c pixi.c reload.c
          sequence.c sheet_load.c sparrow.c stb.c stb_verify.c system.c values.c xml_mend.c
          yaml_map.c yaml_parse.c yaml_problem.c yaml_read.c aseprite/blend.c aseprite/cel.c
          aseprite/chunks.c aseprite/compose.c aseprite/export.c aseprite/layers.c aseprite/marks.c
          aseprite/omissions.c aseprite/read.c aseprite/rebase.c aseprite/tileset.c)
add_subdirectory(rig_file)
if(NOT MSVC)
  # stb_image's JPEG arithmetic overflows on damaged files, and we call few of its functions.
  set_source_files_properties(stb.c PROPERTIES COMPILE_OPTIONS "-fwrapv;-Wno-unused-function")
endif()

# stb is compiled in, so an installed Flipwick does not need it.
flipwick_link_library(load PRIVATE $<BUILD_INTERFACE:Stb::Stb>)
flipwick_link_library(load PUBLIC flipwick::core PRIVATE ZLIB::ZLIB cJSON::cJSON LibYAML::LibYAML)
if(FLIPWICK_EXPAT)
  flipwick_link_library(load PRIVATE EXPAT::EXPAT)
  target_compile_definitions(flipwick_load PRIVATE WK_HAVE_EXPAT)
endif()
if(FLIPWICK_GIFLIB)
  flipwick_link_library(load PRIVATE GIF::GIF)
  target_compile_definitions(flipwick_load PRIVATE WK_HAVE_GIFLIB)
endif()
