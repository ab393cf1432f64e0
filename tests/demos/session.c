#include "demos/session.h"

#include <limits.h>
#include <stdlib.h>

app running;

void use_no_display(void) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
}

void session_open(const scene *first) {
    bool opened = app_open(&running, &(app_options){.scene = first, .frames = INT_MAX});
    cr_assert(opened, "%s", running.error.message);
    run_ticks(1);
}

void session_close(void) {
    app_close(&running);
}

void run_ticks(int count) {
    for (int i = 0; i < count; i++) {
        cr_assert(app_update(&running), "%s", running.error.message);
    }
}

void draw_once(void) {
    app_draw(&running);
    window_take_screenshot(&running.window);
    const wick_error *error = wick_renderer_error(running.demo.renderer);
    cr_assert_eq(error->code, WICK_OK, "%s", error->message);
    cr_assert_not_null(running.window.screenshot.pixels);
}

void set_key(SDL_Keycode key, bool down) {
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down ? SDL_PRESSED : SDL_RELEASED,
                               .keysym = {.scancode = SDL_GetScancodeFromKey(key), .sym = key}}};
    cr_assert_eq(SDL_PushEvent(&event), 1);
}

void tap(SDL_Keycode key) {
    set_key(key, true);
    set_key(key, false);
    run_ticks(1);
}

bool status_becomes(const char *text, int ticks) {
    for (int i = 0; i < ticks && !strstr(running.demo.status, text); i++) {
        run_ticks(1);
    }
    return strstr(running.demo.status, text) != NULL;
}
