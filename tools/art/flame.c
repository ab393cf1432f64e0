#include "flame.h"

void draw_flame(stage *scene, flame fire) {
    static const char *const layers[] = {"rRooo", ".yyyy", ".YYww"};
    for (int layer = 0; layer < COUNT(layers); layer++) {
        double radius = (2.7 - 0.85 * layer) * fire.size;
        double height = (6.5 + sine(fire.phase * 2 + 40)) * (1 - 0.36 * layer) * fire.size;
        vec3 base =
            along(along(fire.base, scene->up, -0.3 * layer), scene->toward, 2 * layer * fire.size);
        for (int i = 0; i <= 12; i++) {
            double t = i / 12.0;
            double drift = (1.3 * sine(fire.phase - t * 200) - fire.sway) * t * height / 6.5;
            vec3 at =
                along(along(base, scene->up, t * (height - fire.sway * 0.4)), scene->right, drift);
            stage_ball(scene, at, radius + (0.55 - radius) * t, layers[layer]);
        }
    }
}
