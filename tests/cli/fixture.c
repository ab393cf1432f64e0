#include "cli/fixture.h"

#include "flipwick/load.h"

#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>

const char clips_text[] = "flipwick: 1\n"
                          "sheet: {file: strip.png, cell: [8, 8]}\n"
                          "clips:\n"
                          "  walk: {frames: 0-3, events: [{name: step, frame: 1}]}\n"
                          "  run: {frames: 2-3, duration: 50ms}\n"
                          "  big hit:\n"
                          "    frames: [3, 0, 1]\n"
                          "    durations: [100ms, 50ms, 150ms]\n"
                          "    repeat: 1\n"
                          "    boxes: [{name: hit, frames: 1, rect: [5, 1, 3, 4]}]\n"
                          "  sway: {frames: 0-2, direction: pingpong, fps: 30}\n"
                          "  glow: {length: 200ms, curves: {flash: [[0ms, 1], [200ms, 0]]}}\n";

const char states_text[] = "parameters: {speed: float, ammo: int, armed: bool, attack: trigger}\n"
                           "layers:\n"
                           "  - name: base\n"
                           "    states:\n"
                           "      idle: {clip: walk}\n"
                           "      move:\n"
                           "        blend:\n"
                           "          type: 1d\n"
                           "          by: speed\n"
                           "          motions: [{clip: walk, at: 1}, {clip: run, at: 2}]\n"
                           "      combat: {states: {strike: {clip: big hit}}}\n"
                           "    transitions:\n"
                           "      - {from: idle, to: move, when: speed > 0.5, fade: 100ms}\n"
                           "      - {from: idle, to: combat, when: attack}\n"
                           "      - {from: strike, to: idle, after: 1}\n"
                           "  - name: shine\n"
                           "    mode: additive\n"
                           "    weight: 0\n"
                           "    states: {on: {clip: glow}}\n";

void edit_hero(const char *from, const char *to) {
    char whole[4096];
    char edited[sizeof whole + 256];
    snprintf(whole, sizeof whole, "%s%s", clips_text, states_text);
    const char *at = strstr(whole, from);
    cr_assert_not_null(at);
    snprintf(edited, sizeof edited, "%.*s%s%s", (int)(at - whole), whole, to, at + strlen(from));
    test_write_text("hero.rig.yaml", edited);
}

void write_fixture(void) {
    static const uint32_t colours[] = {RED, GREEN, BLUE, YELLOW};
    uint8_t pixels[8][32][4];
    for (int y = 0; y < 8; y++) {
        for (int x = 0; x < 32; x++) {
            uint32_t colour = x % 8 == 0 && y == 0 ? WHITE : colours[x / 8];
            uint8_t pixel[] = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour,
                               255};
            memcpy(pixels[y][x], pixel, 4);
        }
    }
    cr_assert(stbi_write_png(test_scratch("strip.png").text, 32, 8, 4, pixels, 0));
    test_write_text("clips.rig.yaml", clips_text);
    edit_hero("", "");
}

const wick_image *read_png(const char *relative) {
    static wick_sheet *sheet;
    wick_sheet_destroy(sheet);
    wick_error error;
    sheet = wick_sheet_load(test_scratch(relative).text, NULL, &error);
    cr_assert_not_null(sheet, "%s", error.message);
    return wick_sheet_page(sheet, 0);
}

uint32_t colour_at(const wick_image *image, int x, int y) {
    cr_assert(x >= 0 && x < image->width && y >= 0 && y < image->height);
    const uint8_t *pixel = image->pixels + (y * image->width + x) * 4;
    return (uint32_t)pixel[0] << 16 | (uint32_t)pixel[1] << 8 | pixel[2];
}

int count_colour(const wick_image *image, uint32_t colour) {
    uint8_t wanted[] = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour, 255};
    int count = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        count += memcmp(image->pixels + i * 4, wanted, 4) == 0;
    }
    return count;
}

const char *json_at(const char *text, int line, const char *path) {
    static char printed[4096];
    for (; line > 0; line--) {
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    cJSON *root = cJSON_Parse(text);
    cr_assert_not_null(root, "not JSON: %s", text);
    cJSON *node = root;
    while (node && *path) {
        char key[64];
        int length = (int)strcspn(path, "/");
        snprintf(key, sizeof key, "%.*s", length, path);
        node = cJSON_IsArray(node) ? cJSON_GetArrayItem(node, (int)strtol(key, NULL, 10))
                                   : cJSON_GetObjectItemCaseSensitive(node, key);
        path += length + (path[length] == '/');
    }
    if (!node || !cJSON_PrintPreallocated(node, printed, sizeof printed, false)) {
        snprintf(printed, sizeof printed, "absent");
    }
    cJSON_Delete(root);
    return printed;
}
