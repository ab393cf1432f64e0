flipwick_add_tests(blend SOURCES facing.c nearest.c oracle.c properties.c weights.c
                   LIBRARIES cJSON::cJSON)
