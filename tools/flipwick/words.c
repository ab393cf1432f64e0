#include "words.h"

#include <math.h>
#include <stdio.h>

wk_number_text cli_number(double number) {
    return wk_format_number(round(number * 1000) / 1000, 15);
}

wk_number_text cli_ms(wick_time time) {
    wk_number_text out;
    snprintf(out.text, sizeof out.text, "%.29sms", cli_number(wick_to_ms(time)).text);
    return out;
}
