#include "kit/controls.h"

#include <math.h>

#define DEAD_ZONE 0.2F
#define NUDGE_ZONE 0.6F

static const struct way {
    SDL_Scancode arrow, letter;
    SDL_GameControllerButton button;
    SDL_Point nudge;
} ways[] = {{SDL_SCANCODE_LEFT, SDL_SCANCODE_A, PAD(DPAD_LEFT), {-1, 0}},
            {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D, PAD(DPAD_RIGHT), {1, 0}},
            {SDL_SCANCODE_UP, SDL_SCANCODE_W, PAD(DPAD_UP), {0, -1}},
            {SDL_SCANCODE_DOWN, SDL_SCANCODE_S, PAD(DPAD_DOWN), {0, 1}}};

static void set_way(devices *self, int way, bool down) {
    self->ways[way] = down;
    if (down) {
        self->next.nudge = ways[way].nudge;
    }
}

static void set_action(devices *self, int action, bool down) {
    self->next.pressed[action] |= down && !self->next.held[action];
    self->next.held[action] = down;
}

static void take_key(devices *self, const SDL_KeyboardEvent *event) {
    bool down = event->state == SDL_PRESSED;
    SDL_Keysym key = event->keysym;
    self->on_pad = false;
    self->leave |= down && !event->repeat && key.sym == SDLK_ESCAPE;
    for (int i = 0; i < MOST_ACTIONS && self->keys->actions[i].label; i++) {
        SDL_Keycode bound = self->keys->actions[i].key;
        if (key.sym == bound || (key.sym == SDLK_SPACE && bound == SDLK_RETURN)) {
            set_action(self, i, down);
            return;
        }
    }
    for (int i = 0; i < 4; i++) {
        if (key.scancode == ways[i].arrow || key.scancode == ways[i].letter) {
            set_way(self, i, down);
        }
    }
}

static void take_button(devices *self, const SDL_ControllerButtonEvent *event) {
    bool down = event->state == SDL_PRESSED;
    self->on_pad = true;
    self->leave |= down && (event->button == PAD(BACK) || event->button == PAD(START));
    for (int i = 0; i < MOST_ACTIONS && self->keys->actions[i].label; i++) {
        if (event->button == self->keys->actions[i].button) {
            set_action(self, i, down);
        }
    }
    for (int i = 0; i < 4; i++) {
        if (event->button == ways[i].button) {
            set_way(self, i, down);
        }
    }
}

static void take_axis(devices *self, Sint16 raw, float *axis, int *nudge) {
    float tilt = (float)raw / SDL_JOYSTICK_AXIS_MAX;
    float value = copysignf(fminf(fmaxf(fabsf(tilt) - DEAD_ZONE, 0) / (1 - DEAD_ZONE), 1), tilt);
    if (fabsf(value) >= NUDGE_ZONE && (fabsf(*axis) < NUDGE_ZONE || value * *axis < 0)) {
        *nudge = value < 0 ? -1 : 1;
    }
    self->on_pad |= value != 0;
    *axis = value;
}

void devices_take_event(devices *self, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(self, &event->key);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        take_button(self, &event->cbutton);
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTX) {
            take_axis(self, event->caxis.value, &self->axes.x, &self->next.nudge.x);
        } else if (event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTY) {
            take_axis(self, event->caxis.value, &self->axes.y, &self->next.nudge.y);
        }
        break;
    case SDL_CONTROLLERDEVICEADDED: /* also sent for those that were there at the start */
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        *self = (devices){.keys = self->keys};
        break;
    default:
        break;
    }
}

controls devices_read(devices *self) {
    controls input = self->next;
    int across = self->ways[1] - self->ways[0];
    int down = self->ways[3] - self->ways[2];
    input.stick.x = across ? (float)across : self->axes.x;
    input.stick.y = down ? (float)down : self->axes.y;
    self->next.nudge = (SDL_Point){0, 0};
    self->next.clicked = false;
    SDL_zeroa(self->next.pressed);
    return input;
}

bool controls_in_use(const controls *input) {
    bool used = input->stick.x != 0 || input->stick.y != 0 || input->nudge.x || input->nudge.y ||
                input->mouse_down || input->clicked;
    for (int i = 0; i < MOST_ACTIONS; i++) {
        used |= input->held[i] || input->pressed[i];
    }
    return used;
}
