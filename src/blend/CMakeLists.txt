target_sources(flipwick_core PRIVATE facing.c freeform.c linear.c nearest.c simple_directional.c)
