/* A loader makes a clip of any grid, numbered set of frames or lone picture. But a tile set, a font
 * or a user interface is not an animation, and has blanks on purpose. Nothing in the file says
 * which it is, so this guesses. */
#include "base/stem.h"
#include "base/text.h"
#include "check/checker.h"

#include <stdio.h>

enum {
    /* Slips come singly. Blanks in this many separate places are a layout. */
    SCATTERED = 3,
    /* A character has a few poses of one frame. An interface has dozens of pictures. */
    MANY_STILLS = 12
};

static const char *base_name(const char *path) {
    return path ? wk_path_base(path) : "";
}

/* `word` is in lower case. It must start a word of the name, so "tile" is in "grassTiles" and not
 * in "projectile". */
static bool has_word(const char *name, const char *word) {
    for (const char *c = name; *c; c++) {
        size_t length = 0;
        while (word[length] && wk_lower(c[length]) == word[length]) {
            length++;
        }
        bool continues_word =
            c > name && *c >= 'a' && wk_lower(c[-1]) >= 'a' && wk_lower(c[-1]) <= 'z';
        if (!word[length] && !continues_word) {
            return true;
        }
    }
    return false;
}

static bool is_named_as_collection(const char *name) {
    static const char *const words[] = {"tile",  "autotile", "terrain", "font",
                                        "glyph", "charset",  "icons"};
    for (int i = 0; i < WK_COUNT(words); i++) {
        if (has_word(name, words[i])) {
            return true;
        }
    }
    return false;
}

static bool has_cell_size_in_name(const wk_page *page) {
    char size[32];
    snprintf(size, sizeof size, "%dx%d", page->grid.cell_width, page->grid.cell_height);
    return page->columns > 0 && has_word(base_name(page->file), size);
}

static bool is_blank_at(const wk_survey *survey, const wick_clip_def *clip, int index) {
    int frame = clip->frames[index].frame;
    return frame >= 0 && survey->frames[frame].blank && !survey->frames[frame].pads_a_row;
}

/* Such an atlas has clear pictures for what should not show, such as an unticked box. But a state
 * machine means to show its clips. */
static bool is_atlas_of_stills(const wk_survey *survey) {
    return survey->still_count >= MANY_STILLS &&
           survey->still_count * 2 > survey->sheet->clips.count &&
           !(survey->rig && survey->rig->layer_count > 0);
}

bool wk_clip_is_a_collection(const wk_survey *survey, const wk_clip *clip) {
    const wick_sheet *sheet = survey->sheet;
    const wick_clip_def *def = clip->resolved;
    const wick_frame *first =
        def->frame_count > 0 ? wick_sheet_frame(sheet, def->frames[0].frame) : NULL;
    if (!def->implied || !first || !wick_sheet_page(sheet, first->page)) {
        return false;
    }
    if (def->frame_count == 1 && is_atlas_of_stills(survey)) {
        return true;
    }
    const wk_page *page = &sheet->pages.items[first->page];
    if (is_named_as_collection(clip->name) || is_named_as_collection(base_name(sheet->file)) ||
        is_named_as_collection(base_name(page->file))) {
        return true;
    }
    int blanks = 0;
    int places = 0;
    for (int i = 0; i < def->frame_count; i++) {
        blanks += is_blank_at(survey, def, i);
        places += is_blank_at(survey, def, i) && (i == 0 || !is_blank_at(survey, def, i - 1));
    }
    if (has_cell_size_in_name(page)) {
        /* Nobody said that this is a grid. It counts only as a strip with one hole inside it. */
        return (page->rows > 1 && page->columns > 1) || blanks != 1 ||
               is_blank_at(survey, def, 0) || is_blank_at(survey, def, def->frame_count - 1);
    }
    return places >= SCATTERED;
}
