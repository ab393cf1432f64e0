/* The animator: playing, queueing and cross-fading the clips of any sheet, at any speed, and
 * reading the events that they report. */
#include "kit/clip_panels.h"
#include "kit/hud.h"

#include <stdio.h>
#include <string.h>

/* Actions. */
enum {
    DIRECTION,
    REPEATS,
    FADE,
    QUEUE,
    REPLAY
};

static const float speeds[] = {-2, -1, -0.5F, 0, 0.25F, 0.5F, 1, 1.5F, 2, 4};
static const int fades_ms[] = {0, 150, 400, 1000};
static const char *const directions[] = {"forward", "reverse", "pingpong", "pong-ping"};

static struct {
    const wick_sheet *original;
    wick_sheet *variant;    /* with other directions or repeats, or NULL */
    int direction, repeats; /* -1 leaves each clip's own */
    int speed, fade;        /* places in the lists above */
    wick_animator animator;
    wick_rect bounds;
    event_log log;
    wick_error refusal; /* of the last change of direction or repeats */
} self;

/* Direction and repeats belong to a clip, and sheets are read-only, so this builds a copy. */
static wick_sheet *build_variant(int direction, int repeats, wick_error *error) {
    wick_sheet_builder *builder = wick_sheet_builder_create(NULL, error);
    if (!builder) {
        return NULL;
    }
    wick_sheet_builder_add_sheet(builder, self.original);
    for (int id = 1; id <= wick_sheet_clip_count(self.original); id++) {
        wick_clip_def clip = *wick_sheet_clip(self.original, (wick_clip_id){(uint16_t)id});
        clip.direction = direction < 0 ? clip.direction : (wick_direction)direction;
        clip.repeat = repeats < 0 ? clip.repeat : repeats;
        clip.loop_from = clip.direction == WICK_FORWARD ? clip.loop_from : 0;
        wick_sheet_builder_set_clip(builder, &clip);
    }
    return wick_sheet_builder_finish(builder, error);
}

static void drop_variant(demo_context *demo) {
    if (self.variant) {
        wick_renderer_remove_sheet(demo->renderer, self.variant);
        wick_sheet_destroy(self.variant);
    }
}

static void play(wick_clip_id clip) {
    wick_play_options options = {.fade = wick_ms(fades_ms[self.fade]), .restart = true};
    wick_animator_play_id(&self.animator, clip, &options);
}

static void vary(demo_context *demo, int direction, int repeats) {
    self.direction = direction;
    self.repeats = repeats;
    wick_sheet *variant = build_variant(direction, repeats, &self.refusal);
    if (!variant || wick_renderer_add_sheet(demo->renderer, variant, &self.refusal) != WICK_OK) {
        wick_sheet_destroy(variant);
        return;
    }
    wick_animator_rebind(&self.animator, variant);
    drop_variant(demo);
    self.variant = variant;
    play(wick_animator_clip(&self.animator));
}

/* The next clip up or down the list that has frames to show, if any has. */
static wick_clip_id neighbour(wick_clip_id clip, int way) {
    int count = wick_sheet_clip_count(self.original);
    for (int tries = 0; tries < count; tries++) {
        clip.value = (uint16_t)((clip.value - 1 + way + count) % count + 1);
        if (wick_sheet_clip(self.original, clip)->frame_count > 0) {
            break;
        }
    }
    return clip;
}

static void queue_next(void) {
    wick_clip_id last = wick_animator_clip(&self.animator);
    for (int i = 0; wick_animator_queued(&self.animator, i).value; i++) {
        last = wick_animator_queued(&self.animator, i);
    }
    wick_animator_queue_id(&self.animator, neighbour(last, 1));
}

static bool open_scene(demo_context *demo, wick_error *error) {
    memset(&self, 0, sizeof self);
    self.original = demo->user_sheet ? demo->user_sheet : wick_rig_sheet(demo->art.hero);
    self.direction = self.repeats = -1;
    self.speed = 6;
    self.bounds = sheet_bounds(self.original);
    self.animator = wick_animator_make(self.original);
    if (wick_sheet_clip_count(self.original) == 0) {
        *error = (wick_error){.code = WICK_ERROR_INVALID,
                              .message = "the sheet has no clips; tag some of its frames, or "
                                         "list clips in a rig file"};
        return false;
    }
    play(neighbour((wick_clip_id){0}, 1));
    return wick_renderer_add_sheet(demo->renderer, self.original, error) == WICK_OK;
}

static void close_scene(demo_context *demo) {
    drop_variant(demo);
    wick_renderer_remove_sheet(demo->renderer, self.original);
}

static void take_input(demo_context *demo, const controls *input) {
    wick_clip_id current = wick_animator_clip(&self.animator);
    self.speed = SDL_clamp(self.speed + input->nudge.x, 0, COUNT(speeds) - 1);
    wick_animator_set_speed(&self.animator, speeds[self.speed]);
    self.fade = (self.fade + input->pressed[FADE]) % COUNT(fades_ms);
    if (input->nudge.y || input->pressed[REPLAY]) {
        play(neighbour(current, input->nudge.y));
    }
    if (input->pressed[QUEUE]) {
        queue_next();
    }
    /* Each goes round from the clip's own through all four; forward comes last, being the usual. */
    if (input->pressed[DIRECTION]) {
        int next = self.direction < 0 ? WICK_REVERSE : (self.direction + 1) % COUNT(directions);
        vary(demo, self.direction == WICK_FORWARD ? -1 : next, self.repeats);
    }
    if (input->pressed[REPEATS]) {
        int next = self.repeats < 0 ? 1 : (self.repeats + 1) % 4;
        vary(demo, self.direction, self.repeats == 0 ? -1 : next);
    }
}

static void update(demo_context *demo, const controls *input) {
    take_input(demo, input);
    wick_event storage[32];
    wick_events events = {.items = storage, .capacity = COUNT(storage)};
    wick_animator_update(&self.animator, TICK, &events);
    event_log_add(&self.log, &events, demo->tick);
    snprintf(demo->status, sizeof demo->status, "%.48s, frame %d%s",
             wick_animator_clip_name(&self.animator), wick_animator_frame(&self.animator),
             wick_animator_finished(&self.animator) ? ", finished" : "");
}

static void draw_settings(const painter *paint) {
    const wick_sheet *sheet = wick_animator_sheet(&self.animator);
    wick_clip_id id = wick_animator_clip(&self.animator);
    const wick_clip_def *clip = wick_sheet_clip(sheet, id);
    SDL_Rect panel = {350, 19, 126, 87};
    int y = hud_panel(paint, panel, "Animator");
    y = hud_row(paint, panel, y, "speed", speeds[self.speed] == 1 ? WHITE : GOLD, "%gx",
                wick_animator_speed(&self.animator));
    y = hud_row(paint, panel, y, "direction", self.direction < 0 ? WHITE : GOLD, "%s",
                directions[clip->direction]);
    char repeats[16];
    snprintf(repeats, sizeof repeats, "%d", clip->repeat);
    y = hud_row(paint, panel, y, "repeats", self.repeats < 0 ? WHITE : GOLD, "%s",
                clip->repeat ? repeats : "endless");
    y = hud_row(paint, panel, y, "length", WHITE, "%.0f ms",
                wick_to_ms(wick_sheet_clip_length(sheet, id)));
    y = hud_row(paint, panel, y, "fade", self.fade ? GOLD : WHITE, "%d ms", fades_ms[self.fade]);
    hud_meter(paint, (SDL_Rect){panel.x + 5, y + 4, panel.w - 10, 5},
              wick_animator_fade(&self.animator), AQUA);
}

static void draw(const demo_context *demo) {
    draw_stage(demo, &self.animator, self.bounds);
    draw_film_strip(demo, &self.animator);
    draw_clip_list(demo->paint, &self.animator);
    draw_settings(demo->paint);
    draw_event_log(demo, &self.log);
    if (self.refusal.code != WICK_OK) {
        int y = hud_panel(demo->paint, (SDL_Rect){102, 19, 244, 70}, "Not changed");
        paint_paragraph(demo->paint, 107, y, 234, RED, self.refusal.message);
    }
}

/* Somebody's own sheet is only stepped through, so that it is seen as it was made. */
static controls autoplay(const demo_context *demo) {
    static const controls script[] = {{.nudge.y = 1},
                                      {.pressed[FADE] = true},
                                      {.nudge.y = 1},
                                      {.nudge.x = -1},
                                      {.nudge.x = 1},
                                      {.pressed[DIRECTION] = true},
                                      {.pressed[DIRECTION] = true},
                                      {.pressed[DIRECTION] = true},
                                      {.pressed[DIRECTION] = true},
                                      {.pressed[DIRECTION] = true},
                                      {.pressed[REPEATS] = true},
                                      {.pressed[REPEATS] = true},
                                      {.pressed[REPEATS] = true},
                                      {.pressed[REPEATS] = true},
                                      {.pressed[REPEATS] = true}};
    int beat = demo->tick / 60;
    if (demo->user_sheet) {
        bool played_out = wick_animator_normalized_time(&self.animator) >= 1;
        return (controls){.nudge.y = demo->tick % 180 == 179 && played_out};
    }
    if (beat % 20 >= COUNT(script)) {
        return (controls){.pressed[QUEUE] = demo->tick % 15 == 0 && beat % 20 < 19};
    }
    return demo->tick % 60 == 59 ? script[beat % 20] : (controls){0};
}

const scene clips_scene = {.name = "clips",
                           .summary =
                               "Directions, repeats, speed, the queue, cross-fades and events",
                           .keys = {.up_down = "clip",
                                    .across = "speed",
                                    .actions = {[DIRECTION] = {SDLK_d, PAD(X), "direction"},
                                                [REPEATS] = {SDLK_r, PAD(Y), "repeats"},
                                                [FADE] = {SDLK_f, PAD(B), "fade"},
                                                [QUEUE] = {SDLK_q, PAD(RIGHTSHOULDER), "queue"},
                                                [REPLAY] = {SDLK_SPACE, PAD(A), "again"}}},
                           .open = open_scene,
                           .close = close_scene,
                           .update = update,
                           .draw = draw,
                           .autoplay = autoplay};
