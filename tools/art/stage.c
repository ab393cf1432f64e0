#include "stage.h"

#include "palette.h"

#include <stdlib.h>

enum {
    OUTLINE,
    CREASE,
};

static const int neighbours[4][2] = {{0, -1}, {1, 0}, {-1, 0}, {0, 1}};

stage stage_begin(image *picture, view from) {
    double c = cosine(from.pitch);
    double s = sine(from.pitch);
    return (stage){
        .picture = picture,
        .texels = allocate((size_t)picture->width * (size_t)picture->height, sizeof(texel)),
        .view = from,
        .right = turn(vec(1, 0, 0), -from.yaw),
        .up = turn(vec(0, c, -s), -from.yaw),
        .toward = turn(vec(0, s, c), -from.yaw),
    };
}

void stage_piece(stage *scene) {
    scene->piece++;
}

vec3 stage_project(const stage *scene, vec3 point) {
    return vec(scene->view.x + dot(point, scene->right), scene->view.y - dot(point, scene->up),
               dot(point, scene->toward));
}

static texel *texel_at(const stage *scene, int x, int y) {
    if (x < 0 || y < 0 || x >= scene->picture->width || y >= scene->picture->height) {
        return NULL;
    }
    return &scene->texels[y * scene->picture->width + x];
}

void stage_plot(stage *scene, int x, int y, double depth, const char *material, char colour) {
    texel *old = texel_at(scene, x, y);
    if (old && (!old->material || depth >= old->depth)) {
        *old = (texel){material, depth, scene->piece, colour, scene->hidden};
    }
}

/* A neighbour that draws its edge over this pixel, if there is one. */
static const texel *edge_over(const stage *scene, int x, int y) {
    const texel *here = texel_at(scene, x, y);
    for (int i = 0; i < COUNT(neighbours); i++) {
        const texel *next = texel_at(scene, x + neighbours[i][0], y + neighbours[i][1]);
        if (!next || !next->material || next->hidden || next->material[OUTLINE] == CLEAR) {
            continue;
        }
        if (!here->material || (next->piece != here->piece && next->depth > here->depth + 1)) {
            return next;
        }
    }
    return NULL;
}

static char final_colour(const stage *scene, int x, int y) {
    const texel *here = texel_at(scene, x, y);
    const texel *edge = edge_over(scene, x, y);
    bool visible = here->material && !here->hidden;
    if (edge && !visible) {
        return edge->material[OUTLINE];
    }
    if (edge && here->material[CREASE] != CLEAR) {
        return here->material[CREASE];
    }
    if (visible) {
        return here->colour;
    }
    return image_get(scene->picture, x, y);
}

void stage_end(stage *scene) {
    for (int y = 0; y < scene->picture->height; y++) {
        for (int x = 0; x < scene->picture->width; x++) {
            image_set(scene->picture, x, y, final_colour(scene, x, y));
        }
    }
    free(scene->texels);
    scene->texels = NULL;
}
