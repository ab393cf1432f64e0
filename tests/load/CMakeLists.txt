flipwick_add_tests(
  load
  SOURCES accents.c aseprite.c aseprite_writer.c corpus.c files.c gif.c habits.c images.c json.c libgdx.c
          limits.c loading.c paths.c samples.c sparrow.c tilesets.c varieties.c
  LIBRARIES flipwick_load flipwick_stb_write cJSON::cJSON z)
target_sources(test_load PRIVATE aseprite_data.c atlas_quirks.c colors.c folders.c grids.c
                                 page_sizes.c png.c tiled.c)
find_program(TMXRASTERIZER_PROGRAM tmxrasterizer)
set_source_files_properties(
  tiled.c PROPERTIES COMPILE_DEFINITIONS TEST_TMXRASTERIZER="${TMXRASTERIZER_PROGRAM}")
add_subdirectory(rig_file)
add_subdirectory(aseprite_export)
add_subdirectory(memory)
