#include "flipwick/draw.h"

#include <criterion/criterion.h>

static bool is(wick_vec2 point, float x, float y) {
    return point.x == x && point.y == y;
}

Test(camera, converts_both_ways) {
    wick_camera camera = {.x = 100, .y = 50, .zoom = 4, .viewport = {10, 20, 300, 200}};
    cr_expect(is(wick_camera_to_screen(&camera, (wick_vec2){102, 49}), 18, 16));
    cr_expect(is(wick_camera_to_world(&camera, (wick_vec2){18, 16}), 102, 49));
}

Test(camera, zero_and_null_change_nothing) {
    cr_expect(is(wick_camera_to_screen(&(wick_camera){0}, (wick_vec2){3, 4}), 3, 4));
    cr_expect(is(wick_camera_to_screen(NULL, (wick_vec2){3, 4}), 3, 4));
    cr_expect(is(wick_camera_to_world(NULL, (wick_vec2){3, 4}), 3, 4));
}

Test(camera, centres_on_a_target) {
    wick_camera camera = wick_camera_centered((wick_vec2){-7, 9}, 2, (wick_rect){10, 20, 300, 200});
    cr_expect(is(wick_camera_to_screen(&camera, (wick_vec2){-7, 9}), 160, 120));
}
