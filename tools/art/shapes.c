/* The shapes that can be put on a stage. */
#include "stage.h"

#include "palette.h"

#include <math.h>
#include <string.h>

/* The stretch of a ray that is inside a shape, in the space where the shape has radius 1. */
typedef struct span {
    vec3 origin, direction;
    double back, front;
    vec3 normal; /* at the front */
} span;

static void keep_under_plane(span *ray, vec3 normal, double offset) {
    double rate = dot(ray->direction, normal);
    double room = offset - dot(ray->origin, normal);
    if (fabs(rate) < 1e-9) {
        ray->back = room < 0 ? INFINITY : ray->back;
    } else if (rate < 0) {
        ray->back = fmax(ray->back, room / rate);
    } else if (room / rate < ray->front) {
        ray->front = room / rate;
        ray->normal = normal;
    }
}

/* A sphere, or with `roundness` 0 an endless upright cylinder. */
static void keep_inside_round(span *ray, double roundness) {
    vec3 o = vec(ray->origin.x, ray->origin.y * roundness, ray->origin.z);
    vec3 d = vec(ray->direction.x, ray->direction.y * roundness, ray->direction.z);
    double discriminant = dot(o, d) * dot(o, d) - dot(d, d) * (dot(o, o) - 1);
    if (discriminant < 0) {
        ray->back = INFINITY;
        return;
    }
    ray->back = (-dot(o, d) - sqrt(discriminant)) / dot(d, d);
    ray->front = (-dot(o, d) + sqrt(discriminant)) / dot(d, d);
    ray->normal = along(o, d, ray->front);
}

static void keep_inside(span *ray, solid_kind kind) {
    static const vec3 faces[] = {{0, 1, 0},  {0, -1, 0}, {1, 0, 0},
                                 {-1, 0, 0}, {0, 0, 1},  {0, 0, -1}};
    static const int flat_faces[] = {[BALL] = 0, [DOME] = 0, [BOX] = 6, [CYLINDER] = 2};
    if (kind != BOX) {
        keep_inside_round(ray, kind == CYLINDER ? 0 : 1);
    }
    if (kind == DOME) {
        keep_under_plane(ray, faces[1], 0);
    }
    for (int i = 0; i < COUNT(faces) && i < flat_faces[kind]; i++) {
        keep_under_plane(ray, faces[i], 1);
    }
}

static vec3 divide(vec3 v, vec3 by) {
    return vec(v.x / by.x, v.y / by.y, v.z / by.z);
}

static vec3 unrotate(const solid *shape, vec3 v) {
    return tilt(turn(v, -shape->turn), -shape->tilt);
}

static char tone(const stage *scene, const char *material, double light) {
    int index = 2 + (light > 0.36) + (light > 0.9);
    return material[scene->shaded && index > 2 ? index - 1 : index];
}

void stage_solid(stage *scene, solid shape, const char *material) {
    vec3 right = unrotate(&shape, scene->right);
    vec3 up = unrotate(&shape, scene->up);
    vec3 toward = unrotate(&shape, scene->toward);
    vec3 light = unit(along(along(scale(right, 0.45), up, 0.72), toward, 0.55));
    vec3 centre = stage_project(scene, shape.centre);
    double reach = length(shape.radii);
    for (int y = nearest(centre.y - reach); y <= nearest(centre.y + reach); y++) {
        for (int x = nearest(centre.x - reach); x <= nearest(centre.x + reach); x++) {
            vec3 origin = along(scale(right, x + 0.5 - centre.x), up, centre.y - y - 0.5);
            span ray = {.origin = divide(origin, shape.radii),
                        .direction = divide(toward, shape.radii),
                        .back = -INFINITY,
                        .front = INFINITY};
            keep_inside(&ray, shape.kind);
            if (ray.back < ray.front) {
                double lit = dot(unit(divide(ray.normal, shape.radii)), light);
                stage_plot(scene, x, y, centre.z + ray.front, material, tone(scene, material, lit));
            }
        }
    }
}

void stage_ball(stage *scene, vec3 centre, double radius, const char *material) {
    stage_solid(scene, (solid){.centre = centre, .radii = {radius, radius, radius}}, material);
}

void stage_limb(stage *scene, vec3 a, vec3 b, double radius_a, double radius_b,
                const char *material) {
    int steps = 1 + nearest(length(sub(b, a)) * 3);
    for (int i = 0; i <= steps; i++) {
        double t = (double)i / steps;
        stage_ball(scene, between(a, b, t), radius_a + (radius_b - radius_a) * t, material);
    }
}

void stage_stamp(stage *scene, vec3 centre, stamp rows, stamp_turn turned) {
    int width = (int)strlen(rows[0]);
    int height = 0;
    while (rows[height]) {
        height++;
    }
    vec3 at = stage_project(scene, centre);
    stage_piece(scene);
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            int u = (turned == MIRRORED ? width - 1 - column : column) - width / 2;
            int v = row - height / 2;
            if (rows[row][column] != CLEAR) {
                stage_plot(scene, nearest(at.x) + (turned == ON_ITS_BACK ? v : u),
                           nearest(at.y) + (turned == ON_ITS_BACK ? -1 - u : v), at.z + 3, "k....",
                           rows[row][column]);
            }
        }
    }
    stage_piece(scene);
}

void stage_smear(stage *scene, smear trail) {
    enum {
        STEPS = 400,
        RINGS = 24
    };
    for (int step = 0; step <= STEPS; step++) {
        double t = (double)step / STEPS;
        double angle = trail.from + (trail.to - trail.from) * t;
        vec3 spoke = along(scale(trail.u, cosine(angle)), trail.v, sine(angle));
        double width =
            trail.thickness * 1.6 * t * t * sqrt(fmin(1, (1 - t) * 2.6) * fmin(1, (1 - t) * 8));
        for (int ring = RINGS; ring >= 0; ring--) {
            vec3 point = along(trail.centre, spoke, 1 - width * ring / RINGS);
            vec3 at = stage_project(scene, point);
            bool pale = ring < RINGS * 2 / 3 && t > 0.3;
            /* Behind the blade that made it. */
            stage_plot(scene, nearest(at.x - 0.5), nearest(at.y - 0.5), at.z - 6 + pale, ".aaww",
                       pale ? 'w' : 'a');
        }
    }
}
