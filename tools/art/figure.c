#include "figure.h"

#include <math.h>

/* The knee or elbow between two bones of equal length. Pulls `end` in if it is out of reach. */
static vec3 bend(vec3 root, vec3 *end, double reach, vec3 toward) {
    vec3 axis = unit(sub(*end, root));
    double distance = fmin(length(sub(*end, root)), reach * 1.08);
    *end = along(root, axis, distance);
    vec3 out = unit(along(toward, axis, -dot(toward, axis)));
    double height = sqrt(fmax(0, reach * reach - distance * distance)) / 2;
    return along(between(root, *end, 0.5), out, height);
}

static void solve_leg(joints *at, const build *body, const pose *key, int side) {
    double size = body->leg / 11;
    double z = side == RIGHT ? body->hips : -body->hips;
    at->hip[side] = add(at->pelvis, vec(0, 0, z));
    at->ankle[side] =
        vec(key->feet[side].x * size, body->limb + key->feet[side].lift * size, z * 1.1);
    at->knee[side] = bend(at->hip[side], &at->ankle[side], body->leg - body->limb, vec(1, 0.4, 0));
    at->toe[side] =
        add(at->ankle[side], tilt(vec(body->limb * 1.3, -0.3, 0), key->feet[side].tilt));
}

static void solve_arm(joints *at, const build *body, const pose *key, int side) {
    double outward = side == RIGHT ? 1 : -1;
    vec3 reach = scale(key->hands[side], body->arm / 8);
    at->shoulder[side] = add(between(at->pelvis, at->neck, 0.78),
                             turn(vec(0, 0, outward * body->shoulders), key->body.twist));
    at->hand[side] = add(at->shoulder[side], vec(reach.x, reach.y, reach.z * outward));
    at->elbow[side] =
        bend(at->shoulder[side], &at->hand[side], body->arm, vec(-1, -0.5, 0.4 * outward));
}

joints figure_solve(const build *body, const pose *key) {
    double size = body->leg / 11;
    vec3 up = tilt(vec(0, 1, 0), -key->body.lean);
    joints at = {.pelvis = vec(key->body.x * size, body->leg + nearest(key->body.y * size), 0)};
    if (body->steady_head) {
        at.pelvis = along(vec(0, at.pelvis.y + body->spine, 0), up, -body->spine);
    }
    at.neck = along(at.pelvis, up, body->spine);
    at.head = along(at.neck, body->steady_head ? vec(0, 1, 0) : up, body->head);
    for (int side = RIGHT; side <= LEFT; side++) {
        solve_leg(&at, body, key, side);
        solve_arm(&at, body, key, side);
    }
    at.aim = turn(tilt(vec(1, 0, 0), key->weapon.tilt), key->weapon.turn);
    at.edge = turn(tilt(vec(0, -1, 0), key->weapon.tilt), key->weapon.turn);
    return at;
}

void figure_draw_torso(stage *scene, const build *body, const joints *at, const outfit *wear) {
    double girth = body->shoulders * 0.88;
    vec3 up = unit(sub(at->neck, at->pelvis));
    vec3 waist = between(at->pelvis, at->neck, 0.25);
    stage_piece(scene);
    stage_limb(scene, waist, along(at->neck, up, -girth * 0.8), girth * 0.88, girth, wear->shirt);
    /* A close enough arcsine for the leans that poses use. */
    solid band = {.kind = DOME, .tilt = -up.x * (57 + 33 * up.x * up.x * up.x * up.x)};
    band.centre = along(at->pelvis, up, -girth * 0.4);
    band.radii = vec(girth * 1.15, girth * 1.4, girth * 1.2);
    stage_solid(scene, band, wear->shirt);
    band.kind = CYLINDER;
    band.centre = waist;
    band.radii = vec(girth * 1.02, girth * 0.22, girth * 1.05);
    stage_solid(scene, band, wear->belt);
}

void figure_draw_limbs(stage *scene, const build *body, const joints *at, const outfit *wear) {
    double r = body->limb;
    for (int side = RIGHT; side <= LEFT; side++) {
        /* The limbs on the far side are darker, which tells them apart as they cross. */
        scene->shaded = (side == RIGHT ? -1 : 1) * scene->toward.z > 0.75;
        vec3 cuff = between(at->knee[side], at->ankle[side], 0.5);
        stage_piece(scene);
        stage_limb(scene, at->hip[side], at->knee[side], r * 1.1, r * 0.95, wear->trousers);
        stage_limb(scene, at->knee[side], cuff, r * 0.95, r * 0.8, wear->trousers);
        stage_limb(scene, cuff, at->ankle[side], r * 1.05, r, wear->boots);
        stage_limb(scene, at->ankle[side], at->toe[side], r, r * 0.85, wear->boots);
        stage_piece(scene);
        stage_limb(scene, at->shoulder[side], at->elbow[side], r * 1.05, r * 0.8, wear->sleeves);
        stage_limb(scene, at->elbow[side], at->hand[side], r * 0.8, r * 0.75, wear->sleeves);
        stage_ball(scene, at->hand[side], r * 1.1, wear->gloves);
    }
    scene->shaded = false;
}
