target_sources(
  flipwick_core
  PRIVATE animator_play.c
          animator_pose.c
          animator_query.c
          animator_steer.c
          animator_update.c
          arrival.c
          bulk.c
          cursor.c
          frozen.c
          marks.c
          mix.c
          playhead.c
          pose.c
          teller.c
          track.c)
