#include "base/maths.h"

#include "base/cycle.h"
#include "support/random.h"

#include <criterion/criterion.h>
#include <math.h>

Test(time, holds_common_steps_exactly) {
    cr_assert_eq(wick_ms(1) * 1000, WICK_SECOND);
    cr_assert_eq(wick_ticks(1, 60) * 60, WICK_SECOND);
    cr_assert_eq(wick_ticks(1, 144) * 144, WICK_SECOND);
    cr_assert_eq(wick_seconds(1.0 / 60), wick_ticks(1, 60));
    cr_assert_eq(wick_to_ms(wick_seconds(0.25)), 250);
    cr_assert_eq(wick_to_seconds(wick_ms(1500)), 1.5);
}

Test(time, refuses_what_is_not_a_time) {
    const double bad[] = {NAN, INFINITY, -INFINITY, -0.001, 1e300};
    for (int i = 0; i < 5; i++) {
        cr_assert_eq(wick_seconds(bad[i]), -1);
        cr_assert_eq(wick_ms(bad[i]), -1);
    }
    cr_assert_eq(wick_ticks(-1, 60), -1);
    cr_assert_eq(wick_ticks(1, 0), -1);
    cr_assert_eq(wick_ticks(INT64_MAX, 1), -1);
}

static int64_t random_size(test_random *random) {
    int shift = 1 + test_below(random, 63);
    return (int64_t)(test_next(random) >> shift);
}

Test(maths, the_part_of_a_cycle_is_exact_on_both_sides_of_each_border) {
    test_random random = {2};
    for (int i = 0; i < 20000; i++) {
        int64_t part_length = wk_max(1, random_size(&random) / 4);
        int64_t parts = 1 + random_size(&random) % (WK_NEVER / part_length);
        wk_cycle cycle = wk_cycle_make(parts * part_length);
        int64_t border = random_size(&random) / 2 / part_length * part_length;
        for (int64_t time = wk_max(0, border - 1); time <= border + 1; time++) {
            cr_assert(wk_cycle_part(&cycle, time, parts) == time / part_length % parts &&
                      wk_cycle_part(&cycle, time, cycle.length) == time % cycle.length);
        }
    }
}

Test(maths, portable_wide_division_agrees_with_the_compilers) {
    test_random random = {1};
    for (int i = 0; i < 20000; i++) {
        int64_t a = random_size(&random);
        int64_t b = random_size(&random);
        int64_t add = random_size(&random);
        int64_t divisor = wk_max(1, random_size(&random));
        wk_division native = wk_mul_div(a, b, add, divisor);
        wk_division portable = wk_mul_div_portable(a, b, add, divisor);
        cr_assert(native.quotient == portable.quotient && native.remainder == portable.remainder);
    }
}

Test(maths, decimals_are_exact_in_millionths) {
    cr_assert_eq(wk_millionths(0.81), 810000);
    cr_assert_eq(wk_float_millionths(0.81F), 810000);
    cr_assert_eq(wk_float_millionths(-33.3F), -33300000);
    cr_assert_eq(wk_float_millionths(999.999F), 999999000);
}

Test(maths, angles_agree_with_the_c_library) {
    for (int degrees = -719; degrees < 720; degrees++) {
        double radians = degrees * WK_PI / 180;
        double sine;
        double cosine;
        wk_sin_cos_degrees(degrees, &sine, &cosine);
        cr_assert(fabs(sine - sin(radians)) < 1e-14 && fabs(cosine - cos(radians)) < 1e-14);
        cr_assert(fabs(wk_atan2(sin(radians), cos(radians)) - atan2(sin(radians), cos(radians))) <
                  1e-14);
    }
    cr_assert_eq(wk_atan2(0, 0), 0);
}
