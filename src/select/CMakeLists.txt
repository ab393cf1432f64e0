target_sources(flipwick_core PRIVATE evaluate.c nodes.c selector.c validate.c)
