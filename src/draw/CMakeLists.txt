target_sources(
  flipwick_core
  PRIVATE atlas.c
          camera.c
          order.c
          paint.c
          pair.c
          pieces.c
          quads.c
          queue.c
          sample.c
          sort.c
          texels.c)
