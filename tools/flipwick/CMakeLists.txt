# All but main.c, so that tests can link the pieces too.
add_library(flipwick_cli STATIC arguments.c help.c values.c words.c)
flipwick_strict_target(flipwick_cli)
target_include_directories(flipwick_cli PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(flipwick_cli PUBLIC flipwick_load flipwick_sdl flipwick_window
                                          cJSON::cJSON ZLIB::ZLIB)
target_sources(flipwick_cli PRIVATE io/commit.c io/heap.c io/input.c io/json.c io/messages.c
                                    io/output.c io/png.c io/protect.c io/system.c io/text.c)

target_sources(flipwick_cli PRIVATE io/read_text.c play/character.c play/dress.c play/expect.c
                                    play/runner.c play/script.c play/script_words.c play/still.c
                                    play/still_draw.c)

# The commands.
target_sources(flipwick_cli PRIVATE info/info.c info/json.c info/text.c)
target_sources(flipwick_cli PRIVATE unpack.c)
target_sources(flipwick_cli PRIVATE trace/json.c trace/text.c trace/trace.c)
target_sources(flipwick_cli PRIVATE render/canvas.c render/contact.c render/contact_layout.c
                                    render/moment.c render/picture.c render/render.c)
target_sources(
  flipwick_cli PRIVATE view/inspector.c view/keys.c view/panels.c view/ranges.c view/source.c
                       view/stage.c view/timeline.c view/transport.c view/view.c view/viewer.c)
target_sources(flipwick_cli PRIVATE config.c config_read.c inventory.c)
target_sources(flipwick_cli PRIVATE check/check.c check/json.c check/junit.c check/results.c
                                    check/run.c check/text.c)
target_sources(
  flipwick_cli
  PRIVATE diff/clips.c diff/curves.c diff/diff.c diff/facts.c diff/layer_facts.c diff/loose.c
          diff/marks.c diff/reels.c diff/report.c diff/rigs.c diff/strip.c diff/tracks.c
          diff/trees.c diff/views.c)
if(FLIPWICK_GIFLIB)
  target_sources(flipwick_cli PRIVATE render/film.c render/gif.c render/palette.c)
  target_link_libraries(flipwick_cli PUBLIC GIF::GIF)
  target_compile_definitions(flipwick_cli PUBLIC CLI_HAVE_GIFLIB)
endif()
add_subdirectory(export)
add_subdirectory(import)
target_sources(flipwick_cli PRIVATE graph/graph.c graph/notations.c names.c pack.c unique.c)

add_executable(flipwick_program main.c)
flipwick_strict_target(flipwick_program)
set_target_properties(flipwick_program PROPERTIES OUTPUT_NAME flipwick)
target_link_libraries(flipwick_program PRIVATE flipwick_cli)
