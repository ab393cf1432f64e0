#include "words.h"

#include <math.h>
#include <stdio.h>

const char *cli_direction_name(wick_direction direction) {
    static const char *const names[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    return names[direction];
}

const char *cli_end_name(wick_end end) {
    static const char *const names[] = {"hold", "first", "hide"};
    return names[end];
}

const char *cli_parameter_type_name(wick_parameter_type type) {
    static const char *const names[] = {"float", "int", "bool", "trigger"};
    return names[type];
}

const char *cli_tree_type_name(wick_tree_type type) {
    static const char *const names[] = {"1d", "simple_directional", "freeform_directional",
                                        "freeform_cartesian", "direct"};
    return names[type];
}

wk_number_text cli_number(double number) {
    return wk_format_number(round(number * 1000) / 1000, 15);
}

wk_number_text cli_ms(wick_time time) {
    wk_number_text out;
    snprintf(out.text, sizeof out.text, "%.29sms", cli_number(wick_to_ms(time)).text);
    return out;
}
