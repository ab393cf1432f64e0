target_sources(flipwick_core PRIVATE keywords.c word.c)
