/* missing-required: what a rig's `requires` lists must exist. */
#include "check/checker.h"

#include <stdio.h>

static const char *const kind_names[WK_REQUIREMENT_KINDS] = {
    "clip",      "event", "window", "box", "point", "channel",
    "parameter", "layer", "state",  "tag", "part",  "skin"};

enum {
    MOST_SUGGESTIONS = 100 /* each costs a pass over every name */
};

/* Every name of one kind. */
typedef struct stock {
    wk_arena *arena;
    wk_names table;
    WK_ARRAY(const char *) names;
} stock;

static void add(stock *s, const char *name) {
    if (name && !wk_names_find(&s->table, name)) {
        s->arena->failed |= !wk_names_put(&s->table, s->arena, name, 1) ||
                            !WK_PUSH(&s->arena->allocator, &s->names, name);
    }
}

static void add_clip(stock *stocks, const wick_clip_def *clip) {
    add(&stocks[WICK_REQUIRE_CLIP], clip->name);
    for (int i = 0; i < clip->event_count; i++) {
        add(&stocks[WICK_REQUIRE_EVENT], clip->events[i].name);
    }
    for (int i = 0; i < clip->window_count; i++) {
        add(&stocks[WICK_REQUIRE_WINDOW], clip->windows[i].name);
    }
    for (int i = 0; i < clip->box_count; i++) {
        add(&stocks[WICK_REQUIRE_BOX], clip->boxes[i].name);
        add(&stocks[WICK_REQUIRE_WINDOW], clip->boxes[i].name); /* a box is a window too */
    }
    for (int i = 0; i < clip->point_count; i++) {
        add(&stocks[WICK_REQUIRE_POINT], clip->points[i].name);
    }
}

static void take_stock(stock *stocks, const wick_rig *rig) {
    for (int i = 0; i < rig->sheet->clips.count; i++) {
        add_clip(stocks, rig->sheet->clips.items[i].resolved);
    }
    for (int i = 0; i < rig->sheet->channel_count; i++) {
        add(&stocks[WICK_REQUIRE_CHANNEL], rig->sheet->channels[i].name);
    }
    for (int i = 0; i < rig->parameter_count; i++) {
        add(&stocks[WICK_REQUIRE_PARAMETER], rig->parameters[i].name);
    }
    for (int i = 0; i < rig->layer_count; i++) {
        add(&stocks[WICK_REQUIRE_LAYER], rig->layers[i].name);
    }
    for (int i = 0; i < rig->state_count; i++) {
        add(&stocks[WICK_REQUIRE_STATE], rig->states[i].name);
        for (int j = 0; j < rig->states[i].tag_count; j++) {
            add(&stocks[WICK_REQUIRE_TAG], rig->states[i].tags[j]);
        }
    }
    for (int i = 0; i < rig->part_count; i++) {
        add(&stocks[WICK_REQUIRE_PART], rig->parts[i].name);
    }
    for (int i = 0; i < rig->skins.count; i++) {
        add(&stocks[WICK_REQUIRE_SKIN], rig->skins.items[i]->name);
    }
}

static void require(wk_checker *checker, const stock *s, const wick_requirement_def *required,
                    const char *name) {
    if (wk_names_find(&s->table, name)) {
        return;
    }
    wk_spelling spelling = {.wrong = name};
    for (int i = 0; i < s->names.count && checker->report.errors < MOST_SUGGESTIONS; i++) {
        wk_spelling_offer(&spelling, s->names.items[i]);
    }
    char fix[256] = "put it back, or change the game and 'requires' together";
    if (spelling.best) {
        snprintf(fix, sizeof fix, "if it is now called '%.160s', change that back", spelling.best);
    }
    wk_raise(checker,
             (wick_finding){.rule = "missing-required",
                            .source = required->source,
                            .clip = required->kind == WICK_REQUIRE_CLIP ? name : NULL,
                            .fix = fix},
             "the game relies on %s '%s', but there is none", kind_names[required->kind], name);
}

static void check_requirement(wk_checker *checker, const wick_rig *rig, const stock *s,
                              const wick_requirement_def *required) {
    const wk_facing *facing = &rig->facing;
    if (required->kind != WICK_REQUIRE_CLIP || !wk_uses_facing(required->name) ||
        facing->compass.ways == 0) {
        require(checker, s, required, required->name);
        return;
    }
    for (int way = 0; way < facing->compass.ways; way++) {
        const char *name = wk_facing_clip_name(&checker->arena, required->name, facing->names[way]);
        if (name && !facing->mirrored[way]) {
            require(checker, s, required, name);
        }
    }
}

void wk_check_required(wk_checker *checker, const wick_rig *rig) {
    if (rig->def.requirements.count == 0) {
        return;
    }
    stock stocks[WK_REQUIREMENT_KINDS];
    for (int kind = 0; kind < WK_REQUIREMENT_KINDS; kind++) {
        stocks[kind] = (stock){.arena = &checker->arena};
    }
    take_stock(stocks, rig);
    for (int i = 0; i < rig->def.requirements.count && !checker->arena.failed; i++) {
        const wick_requirement_def *required = &rig->def.requirements.items[i];
        check_requirement(checker, rig, &stocks[required->kind], required);
    }
    for (int kind = 0; kind < WK_REQUIREMENT_KINDS; kind++) {
        wk_free(&checker->arena.allocator, stocks[kind].names.items);
    }
}
