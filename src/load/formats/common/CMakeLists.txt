target_sources(flipwick_load PRIVATE clips.c drawn_frames.c mirror.c page_size.c pages.c
                                     sheet_keys.c)
