#include "kit/foes.h"

#include "kit/numbers.h"

enum {
    WALK_SPEED = 27,
    REACH = 27,
    SIGHT = 130,
    TICKS_BETWEEN_SWINGS = 80,
    TICKS_LYING = 55,
    TICKS_AWAY = 200
};

static const float posts[FOE_COUNT] = {205, 300, 362};

static void arrive(foes *self, fighter *foe, float x) {
    static const char *const skins[] = {"goblin_green",  "skeleton_white", "slime_pink",
                                        "skeleton_gold", "slime_blue",     "goblin_red",
                                        "slime_green",   "goblin_blue",    "skeleton_dark"};
    wick_controller *controller = CONTROLLER(foe);
    const char *skin = skins[self->arrivals++ % COUNT(skins)];
    wick_controller_set_skin(controller, "body",
                             wick_rig_find_skin(wick_controller_rig(controller), skin));
    wick_controller_set_bool(controller, "dead", false);
    foe->body = (moving_body){.at = {x, LEVEL_FLOOR_Y}, .grounded = true};
    foe->health = FOE_HEALTH;
    foe->timer = 30;
}

bool foes_init(foes *self, const wick_rig *rig, wick_error *error) {
    *self = (foes){0};
    for (int i = 0; i < FOE_COUNT; i++) {
        if (!fighter_init(&self->all[i], rig, (wick_vec2){0, 0}, error)) {
            return false;
        }
        arrive(self, &self->all[i], posts[i]);
    }
    return true;
}

bool foe_is_present(const fighter *foe) {
    return foe->health > 0 || foe->timer > TICKS_AWAY;
}

static bool is_queuing(const foes *self, const fighter *foe, float way) {
    bool queuing = false;
    for (const fighter *other = self->all; other < self->all + FOE_COUNT; other++) {
        float gap = (other->body.at.x - foe->body.at.x) * way;
        queuing |= other->health > 0 && gap > 0 && gap < 22;
    }
    return queuing;
}

/* Returns the speed at which it wants to walk. */
static float hunt(const foes *self, fighter *foe, wick_vec2 hero) {
    wick_controller *controller = CONTROLLER(foe);
    wick_vec2 gap = towards(foe->body.at, hero);
    float way = copysignf(1, gap.x);
    wick_controller_set_float(controller, "move_x", way);
    if (wick_controller_has_tag(controller, "attacking") ||
        wick_controller_has_tag(controller, "stunned")) {
        return 0;
    }
    if (fabsf(gap.x) <= REACH && fabsf(gap.y) < 20 && foe->timer == 0) {
        wick_controller_fire(controller, "attack");
        foe->timer = TICKS_BETWEEN_SWINGS;
        foe->struck = 0;
    }
    bool walks = fabsf(gap.x) > REACH && fabsf(gap.x) < SIGHT && !is_queuing(self, foe, way);
    return walks ? way * WALK_SPEED : 0;
}

void foes_update(foes *self, wick_vec2 hero, effect_pool *effects) {
    for (int i = 0; i < FOE_COUNT; i++) {
        fighter *foe = &self->all[i];
        bool was_present = foe_is_present(foe);
        foe->timer = SDL_max(0, foe->timer - 1);
        if (foe->health == 0 && foe->timer == 0) {
            arrive(self, foe, posts[i]);
        }
        if (foe_is_present(foe) != was_present) {
            effects_add(effects, "puff", (wick_vec2){foe->body.at.x, foe->body.at.y - 8}, false);
        }
        float speed = foe->health > 0 ? hunt(self, foe, hero) : 0;
        foe->body.velocity.x = approach(foe->body.velocity.x, speed, foe->body.grounded ? 9 : 1);
        wick_controller_set_float(CONTROLLER(foe), "speed", fabsf(speed));
        wick_motion motion = {0};
        wick_controller_update(CONTROLLER(foe), TICK, &(wick_events){.motion = &motion});
        level_move(&foe->body, motion.dx);
    }
}

void foes_hurt(foes *self, int index, float push) {
    fighter *foe = &self->all[index];
    wick_controller_set_facing(CONTROLLER(foe), push > 0 ? "w" : "e");
    if (--foe->health > 0) {
        wick_controller_fire(CONTROLLER(foe), "hit");
        foe->body.velocity.x = push * 85;
        foe->timer = SDL_max(foe->timer, 25);
    } else {
        wick_controller_set_bool(CONTROLLER(foe), "dead", true);
        foe->body.velocity = (wick_vec2){push * 120, -170};
        foe->timer = TICKS_LYING + TICKS_AWAY;
        self->defeated++;
    }
    /* A step of 0 takes the transition now, so that the hit-stop holds on the flash. */
    wick_controller_update(CONTROLLER(foe), 0, NULL);
}
