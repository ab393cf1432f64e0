/* The words and numbers that the tool shows for the library's values. */
#ifndef CLI_WORDS_H
#define CLI_WORDS_H

#include "base/text.h"
#include "flipwick/rig.h"

const char *cli_direction_name(wick_direction direction);
const char *cli_end_name(wick_end end);
const char *cli_parameter_type_name(wick_parameter_type type);
const char *cli_tree_type_name(wick_tree_type type);

/* To three decimals at most: "0.25", "3". */
wk_number_text cli_number(double number);

/* "100ms", "16.667ms". */
wk_number_text cli_ms(wick_time time);

#endif
