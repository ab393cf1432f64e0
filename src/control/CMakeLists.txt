target_sources(
  flipwick_core
  PRIVATE candidates.c
          compose.c
          conditions.c
          controller.c
          examine.c
          facing.c
          gates.c
          marks.c
          migrate.c
          mix.c
          parameters.c
          parts.c
          pose.c
          route.c
          state.c
          status.c
          steer.c
          tree.c
          update.c
          why.c)

# Vector copies of structs whose fields were only just written stall the processor.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  set_source_files_properties(
    examine.c gates.c state.c tree.c update.c TARGET_DIRECTORY flipwick_core
    PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
endif()
