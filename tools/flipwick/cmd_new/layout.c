/* Decides whether an image is a grid, an irregular sheet or one picture. */
#include "cmd_new/layout.h"

#include "lib/support/heap.h"
#include "lib/support/messages.h"
#include "load/formats/format.h"
#include "load/io/path.h"

#include <stdlib.h>

wk_grid_fit new_layout_fit(const new_layout *layout) {
    const wick_image *image = &layout->picture.image;
    return wk_fit_grid(&layout->grid, layout->grid_options, image->width, image->height);
}

static int64_t cell_count(const wick_image *image, wick_grid grid) {
    return (int64_t)new_grid_columns(image, grid) * new_grid_rows(image, grid);
}

/* The cell that holds a pixel, counting along the rows. */
static int cell_at(const wick_image *image, wick_grid grid, int x, int y) {
    return (y - grid.margin) / (grid.cell_height + grid.spacing) * new_grid_columns(image, grid) +
           (x - grid.margin) / (grid.cell_width + grid.spacing);
}

/* Whether nearly every sprite has a cell to itself. It may poke out by an eighth of its size. */
static bool separates_sprites(const new_layout *layout, wick_grid grid, bool may_touch) {
    const wick_image *image = &layout->picture.image;
    bool *is_taken = CLI_NEW(bool, cell_count(image, grid) + new_grid_columns(image, grid) + 1);
    int64_t all = 0, cut = 0, crowded = 0;
    for (int i = 0; i < layout->sprites.count; i++) {
        new_sprite s = layout->sprites.items[i];
        int width = s.right - s.left, height = s.bottom - s.top;
        int first = cell_at(image, grid, s.left + width / 8, s.top + height / 8);
        int last = cell_at(image, grid, s.right - 1 - width / 8, s.bottom - 1 - height / 8);
        /* Sprites that touch across a border are found as one, which is longer than a cell. */
        bool is_run =
            may_touch && (width > grid.cell_width * 3 / 2 || height > grid.cell_height * 3 / 2);
        int64_t area = (int64_t)width * height;
        all += area;
        cut += first != last && !is_run ? area : 0;
        crowded += is_taken[first] ? area : 0;
        is_taken[first] = true;
    }
    free(is_taken);
    return cut * 8 <= all && crowded * 3 <= all;
}

static int largest_first(const void *first, const void *second) {
    int64_t a = *(const int64_t *)first, b = *(const int64_t *)second;
    return (a < b) - (a > b);
}

/* The frames of a character are of much the same size, and the pieces of a tile set are not. A
 * sheet of figures that each cover many cells may also hold a title or a portrait, so there the
 * largest tenth are passed over. */
static bool are_alike(const new_sprites *sprites, wick_grid grid) {
    if (sprites->count < 5) {
        return false;
    }
    int64_t *areas = CLI_NEW(int64_t, sprites->count);
    for (int i = 0; i < sprites->count; i++) {
        new_sprite s = sprites->items[i];
        areas[i] = (int64_t)(s.right - s.left) * (s.bottom - s.top);
    }
    qsort(areas, (size_t)sprites->count, sizeof *areas, largest_first);
    int four_fifths = (sprites->count * 4 + 4) / 5 - 1;
    bool are_large = areas[four_fifths] >= (int64_t)4 * grid.cell_width * grid.cell_height;
    bool alike = areas[four_fifths] * 3 >= areas[are_large ? sprites->count / 10 : 0];
    free(areas);
    return alike;
}

static bool is_mostly_solid(const wick_image *image) {
    int64_t solid = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            solid += new_is_solid(wk_image_pixel(image, x, y));
        }
    }
    return solid * 10 >= (int64_t)image->width * image->height * 9;
}

/* Where sprites stand apart, a grid must keep them apart. Where they do not, as on a tile set,
 * only other evidence can speak for it. */
static bool is_believable(const new_layout *layout, const new_guess *guess) {
    const wick_image *image = &layout->picture.image;
    bool is_strip = image->height == guess->grid.cell_height &&
                    guess->grid.cell_width == guess->grid.cell_height;
    bool is_clean = guess->crossing < 0.05;
    if (are_alike(&layout->sprites, guess->grid)) {
        return separates_sprites(layout, guess->grid, is_clean);
    }
    if (guess->is_tiled && !is_clean) {
        return true;
    }
    if (layout->sprites.count < 2) {
        return is_strip || layout->sprites.count == 0 || is_mostly_solid(image);
    }
    return (is_strip && is_clean) || separates_sprites(layout, guess->grid, true);
}

static void guess_kind(new_layout *layout, wick_grid given) {
    const wick_image *image = &layout->picture.image;
    layout->guesses = new_guess_grids(image, given);
    layout->kind = layout->sprites.count > 1 ? NEW_IRREGULAR : NEW_ONE_PICTURE;
    for (int i = 0; i < layout->guesses.count; i++) {
        const new_guess *guess = &layout->guesses.items[i];
        if (cell_count(image, guess->grid) > 1) {
            if (given.margin || given.spacing || is_believable(layout, guess)) {
                layout->kind = NEW_GRID;
                layout->grid = guess->grid;
            }
            return;
        }
    }
}

bool new_layout_find(new_layout *layout, new_draft *draft, const char *path) {
    *layout = (new_layout){.path = path};
    if (!new_picture_load(&layout->picture, path, &draft->options)) {
        return false;
    }
    const wick_image *image = &layout->picture.image;
    layout->grid = draft->options.grid;
    layout->grid_options = draft->options.grid_options;
    bool is_given = layout->grid.cell_width > 0;
    bool has_cell = is_given || wk_size_in_name(path, &layout->grid);
    wk_grid_fit fit = new_layout_fit(layout);
    bool fills = has_cell && fit.fills_width && fit.fills_height;
    if (is_given && !fills) {
        cli_error_at((wick_source){.file = path}, "grid-mismatch",
                     "cells of %s do not fill an image of %dx%d; correct them, allow --spare "
                     "pixels, or leave out --cell to have them guessed",
                     new_grid_text(draft, layout->grid), image->width, image->height);
        return false;
    }
    /* A name that gives the size of the whole image says nothing of its cells. */
    layout->is_stated = fills && (is_given || fit.columns > 1 || fit.rows > 1);
    bool is_irregular = cli_flag(draft->arguments, "--irregular");
    if (layout->is_stated && !is_irregular) {
        CLI_PUSH(&layout->guesses, (new_guess){.grid = layout->grid});
        return true;
    }
    if (!is_irregular && (layout->grid_options.spare || layout->grid_options.has_spacing_down)) {
        cli_error_at((wick_source){.file = path}, NULL,
                     "cells cannot be guessed with spare pixels or two spacings; give --cell too");
        return false;
    }
    layout->grid = (wick_grid){0};
    layout->sprites = new_find_sprites(image);
    if (is_irregular) {
        layout->kind = layout->sprites.count > 0 ? NEW_IRREGULAR : NEW_ONE_PICTURE;
    } else {
        guess_kind(layout, draft->options.grid);
    }
    return true;
}

void new_layout_free(new_layout *layout) {
    free(layout->picture.image.pixels);
    free(layout->guesses.items);
    free(layout->sprites.items);
}

/* The next likeliest grids, as "16x32 or 32x64". */
static void list_other_grids(new_draft *draft, const new_layout *layout, cli_text *list) {
    int listed = 0;
    for (int i = 0; i < layout->guesses.count && listed < 2; i++) {
        wick_grid grid = layout->guesses.items[i].grid;
        if (cell_count(&layout->picture.image, grid) > 1 && !new_same_grid(grid, layout->grid)) {
            cli_text_format(list, "%s%s", listed++ ? " or " : "", new_grid_text(draft, grid));
        }
    }
}

void new_explain_key(new_draft *draft, const new_picture *picture, const char *name) {
    if (picture->has_key && !draft->options.color_key.kind) {
        new_say(draft, "%s has no transparency, so its background, %06x, is the colour key", name,
                (unsigned)picture->key);
    }
}

void new_explain_layout(new_draft *draft, const new_layout *layout) {
    const char *file = wk_path_base(layout->path);
    new_explain_key(draft, &layout->picture, file);
    cli_text others = {0};
    list_other_grids(draft, layout, &others);
    const char *hint = "";
    if (others.size > 0) {
        hint = cli_arena_format(&draft->arena, "; next likeliest: --cell %s", others.data);
    }
    cli_text_free(&others);
    if (layout->kind == NEW_GRID) {
        wk_grid_fit fit = new_layout_fit(layout);
        new_say(draft, "%s has %d by %d cells of %s%s", file, fit.columns, fit.rows,
                new_grid_text(draft, layout->grid), hint);
    } else if (layout->kind == NEW_IRREGULAR) {
        new_say(draft, "%s has %d sprites on no grid, which are lined up by their feet%s", file,
                layout->sprites.count, hint);
    } else {
        new_say(draft, "%s is one picture%s", file, hint);
    }
}
