#include "kit/art.h"

#include <stdio.h>

typedef struct loader {
    char folder[1024];
    wick_renderer *renderer;
    wick_error *error;
    bool failed;
} loader;

static bool holds_assets(const char *folder) {
    char path[1200];
    snprintf(path, sizeof path, "%s/hero/hero.rig.yaml", folder);
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    return file && SDL_RWclose(file) == 0;
}

static bool find_assets(loader *self) {
    char *program = SDL_GetBasePath();
    const char *base = program ? program : "";
    snprintf(self->folder, sizeof self->folder, "%sassets", base);
    if (!holds_assets(self->folder)) {
        snprintf(self->folder, sizeof self->folder, "%s%s", base, DEMO_INSTALLED_ASSETS);
    }
    SDL_free(program);
    if (holds_assets(self->folder)) {
        return true;
    }
    self->error->code = WICK_ERROR_NOT_FOUND;
    snprintf(self->error->message, sizeof self->error->message,
             "the demo's assets are not in %.800s; install again, or copy the folder 'assets' to "
             "beside the program",
             self->folder);
    return false;
}

static wick_rig *load_rig(loader *self, const char *name) {
    char path[1200];
    snprintf(path, sizeof path, "%s/%s", self->folder, name);
    wick_rig *rig = self->failed ? NULL : wick_rig_load(path, NULL, self->error);
    self->failed = !rig || wick_renderer_add_rig(self->renderer, rig, self->error) != WICK_OK;
    return rig;
}

static wick_sheet *load_sheet(loader *self, const char *name) {
    char path[1200];
    snprintf(path, sizeof path, "%s/%s", self->folder, name);
    wick_sheet *sheet = self->failed ? NULL : wick_sheet_load(path, NULL, self->error);
    self->failed = !sheet || wick_renderer_add_sheet(self->renderer, sheet, self->error) != WICK_OK;
    return sheet;
}

bool art_load(demo_art *self, wick_renderer *renderer, wick_error *error) {
    loader from = {.renderer = renderer, .error = error};
    from.failed = !find_assets(&from);
    self->hero = load_rig(&from, "hero/hero.rig.yaml");
    self->ranger = load_rig(&from, "ranger/ranger.rig.yaml");
    self->enemy = load_rig(&from, "enemies/enemy.rig.yaml");
    self->effects = load_sheet(&from, "effects/effects.json");
    self->tiles = load_sheet(&from, "side/tiles.json");
    self->backdrop = load_sheet(&from, "side/backdrop.json");
    self->ground = load_sheet(&from, "topdown/ground.json");
    self->props = load_sheet(&from, "topdown/props.json");
    return !from.failed;
}

void art_free(demo_art *self) {
    wick_rig_destroy(self->hero);
    wick_rig_destroy(self->ranger);
    wick_rig_destroy(self->enemy);
    wick_sheet_destroy(self->effects);
    wick_sheet_destroy(self->tiles);
    wick_sheet_destroy(self->backdrop);
    wick_sheet_destroy(self->ground);
    wick_sheet_destroy(self->props);
    *self = (demo_art){0};
}

wick_placement scaled_at(float x, float y, float scale) {
    return (wick_placement){.x = x, .y = y, .has_scale = true, .scale_x = scale, .scale_y = scale};
}
