/* Runs the demo inside a test, with no display, and feeds it SDL's events. */
#ifndef TEST_DEMOS_SESSION_H
#define TEST_DEMOS_SESSION_H

#include "app/app.h"
#include "support/program.h"

extern app running;

/* For a suite's .init: this process and its children draw in software. */
void use_no_display(void);

/* NULL is the menu. */
void session_open(const scene *first);
void session_close(void);

/* Updates without drawing. */
void run_ticks(int count);

/* Draws a frame, which must succeed, and keeps it in running.window.screenshot. */
void draw_once(void);

void set_key(SDL_Keycode key, bool down);

/* Presses and releases it, then runs a tick. */
void tap(SDL_Keycode key);

/* Whether the scene's status comes to contain `text` within `ticks`. */
bool status_becomes(const char *text, int ticks);

#define ASSERT_STATUS(text) ASSERT_CONTAINS(running.demo.status, text)

#endif
