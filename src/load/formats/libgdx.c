/* libGDX and Spine atlases, in the old syntax and the new. */
#include "load/formats/readers.h"

#include "base/text.h"
#include "load/formats/common/clips.h"
#include "load/formats/common/pages.h"
#include "load/image/image.h"
#include "load/io/path.h"
#include "load/syntax/values.h"

#include <string.h>

/* A page's keys, then the one that both have, then a region's. */
typedef enum key {
    KEY_FORMAT,
    KEY_FILTER,
    KEY_REPEAT,
    KEY_SCALE,
    KEY_PMA,
    KEY_SIZE,
    KEY_XY,
    KEY_BOUNDS,
    KEY_ORIG,
    KEY_OFFSET,
    KEY_OFFSETS,
    KEY_ROTATE,
    KEY_INDEX,
    KEY_COUNT
} key;

static const char *const key_names[KEY_COUNT] = {"format",  "filter", "repeat", "scale", "pma",
                                                 "size",    "xy",     "bounds", "orig",  "offset",
                                                 "offsets", "rotate", "index"};

/* A name and the "key: value" lines under it: a page or a region. */
typedef struct block {
    const char *name;
    int line;
    bool follows_blank;
    char *values[KEY_COUNT];
    int lines[KEY_COUNT];
} block;

typedef struct reader {
    wk_sheet_job *job;
    wk_load *load;
    char *at; /* in a copy of the text, which is cut into pieces */
    int line;
    block next; /* whose name ended the last block */
    bool has_several_pages, has_indexes;
    block page;                   /* the one being read; with no name before the first */
    WK_ARRAY(wick_frame) regions; /* its regions so far */
    WK_ARRAY(wk_numbered) indexed;
} reader;

/* The key that a line starts with, or KEY_COUNT. */
static key key_of(const char *line) {
    for (int i = 0; i < KEY_COUNT; i++) {
        size_t length = strlen(key_names[i]);
        if (strncmp(line, key_names[i], length) == 0 &&
            line[length + strspn(line + length, " \t")] == ':') {
            return (key)i;
        }
    }
    return KEY_COUNT;
}

static const char *skip_blanks(const char *text) {
    return text + strspn(text, " \t\n");
}

static const char *line_after(const char *line) {
    return skip_blanks(line + strcspn(line, "\n"));
}

static char *next_line(reader *r) {
    char *line = r->at + strspn(r->at, " \t");
    char *end = line + strcspn(line, "\n");
    r->at = end + (*end != '\0');
    r->line++;
    while (end > line && (end[-1] == ' ' || end[-1] == '\t')) {
        end--;
    }
    *end = '\0';
    return line;
}

static wick_source at_line(const reader *r, int line) {
    return (wick_source){r->job->file->path, line, 0};
}

/* A name may hold a colon too. It shows by the keys after it, which cannot be this block's. */
static bool is_name(const reader *r, const block *b, const char *line) {
    if (!strchr(line, ':') || wk_path_has_extension(line, WK_IMAGE_EXTENSIONS)) {
        return true;
    }
    bool is_placed = b->values[KEY_XY] || b->values[KEY_BOUNDS];
    bool is_first_page = b->name && !r->page.name;
    const char *following = skip_blanks(r->at);
    for (int i = 0; b->name && i < KEY_COUNT && key_of(following) != KEY_COUNT; i++) {
        key k = key_of(following);
        bool places = k == KEY_XY || k == KEY_BOUNDS;
        if (b->values[k] || (places && (is_placed || is_first_page || b->values[KEY_FILTER] ||
                                        b->values[KEY_FORMAT]))) {
            return true;
        }
        following = line_after(following);
    }
    return false;
}

/* Reads the keys of the block named last, up to the next name. Unknown keys are skipped. */
static block next_block(reader *r) {
    block b = r->next;
    r->next = (block){0};
    for (bool follows_blank = !b.name; *r->at;) {
        char *line = next_line(r);
        key k = key_of(line);
        if (k != KEY_COUNT && b.values[k]) {
            WK_BAD_VALUE(r->load, at_line(r, r->line), "'%s' is given twice", key_names[k]);
        } else if (k != KEY_COUNT) {
            b.values[k] = strchr(line, ':') + 1;
            b.lines[k] = r->line;
        } else if (*line && is_name(r, &b, line)) {
            r->next = (block){.name = line, .line = r->line, .follows_blank = follows_blank};
            break;
        }
        follows_blank = !*line;
    }
    return b;
}

/* Reads `count` numbers with commas between them, if the key is there. */
static bool read_numbers(reader *r, const block *b, key k, int *numbers, int count) {
    wick_source source = at_line(r, b->lines[k]);
    char *text = b->values[k];
    for (int i = 0; text && i < count; i++) {
        char *end = text + strcspn(text, ",");
        if ((*end == ',') != (i + 1 < count)) {
            WK_BAD_VALUE(r->load, source, "'%s' should be %d number%s", key_names[k], count,
                         count > 1 ? "s, with commas between them" : "");
            return false;
        }
        *end = '\0';
        double number = 0;
        if (!wk_value_number(r->load, source, key_names[k], text, &number) ||
            !wk_value_whole(r->load, source, key_names[k], number, &numbers[i])) {
            return false;
        }
        text = end + 1;
    }
    return true;
}

/* A page waits for its regions, since they show whether its image was shrunk. */
static bool add_page(reader *r) {
    const block *b = &r->page;
    int size[2] = {0};
    read_numbers(r, b, KEY_SIZE, size, 2);
    wk_page_claim claim = {b->name, size[0], size[1], .is_only_page = !r->has_several_pages,
                           .source = at_line(r, b->line)};
    /* Only Spine draws from a shrunk image, and only libGDX gives its regions an index. */
    if (!r->has_indexes) {
        claim.frames = r->regions.items;
        claim.frame_count = r->regions.count;
    }
    if (b->values[KEY_PMA]) {
        wk_value_flag(r->load, at_line(r, b->lines[KEY_PMA]), "pma", b->values[KEY_PMA],
                      &claim.is_premultiplied);
    }
    if (b->values[KEY_SCALE]) {
        wk_parse_number(skip_blanks(b->values[KEY_SCALE]), &claim.scale);
    }
    wk_atlas_page page;
    bool ok = wk_atlas_add_page(r->job, &claim, &page);
    for (int i = 0; ok && i < r->regions.count; i++) {
        ok = wk_atlas_add_frame(r->job, page, r->regions.items[i]);
    }
    r->regions.count = 0;
    return ok;
}

/* The file counts degrees counter-clockwise. */
static bool read_turn(reader *r, const block *b, wick_turn *turn) {
    static const char *const words[] = {"false", "0", "270", "-90", "180", "-180", "true", "90"};
    const char *text = b->values[KEY_ROTATE] ? skip_blanks(b->values[KEY_ROTATE]) : "false";
    int word = wk_value_word(text, words, WK_COUNT(words));
    if (word >= 0) {
        *turn = (wick_turn)(word / 2);
        return true;
    }
    WK_BAD_VALUE(r->load, at_line(r, b->lines[KEY_ROTATE]),
                 "'rotate' is '%.64s', not true, false, 90, 180 or 270", text);
    return false;
}

static bool read_region(reader *r, const block *b, wick_frame *frame) {
    if (!b->values[KEY_BOUNDS] && !(b->values[KEY_XY] && b->values[KEY_SIZE])) {
        WK_BAD_VALUE(r->load, frame->source, "region '%s' has neither 'bounds' nor 'xy' and 'size'",
                     b->name);
        return false;
    }
    int area[4] = {0};
    int full[4] = {0}; /* the offset from the bottom left, then the untrimmed size */
    bool ok = read_numbers(r, b, KEY_XY, area, 2) && read_numbers(r, b, KEY_SIZE, area + 2, 2) &&
              read_numbers(r, b, KEY_BOUNDS, area, 4) && read_numbers(r, b, KEY_OFFSET, full, 2) &&
              read_numbers(r, b, KEY_ORIG, full + 2, 2) &&
              read_numbers(r, b, KEY_OFFSETS, full, 4) && read_turn(r, b, &frame->turn);
    frame->x = area[0];
    frame->y = area[1];
    frame->width = area[2];
    frame->height = area[3];
    frame->full_width = full[2] ? full[2] : area[2];
    frame->full_height = full[3] ? full[3] : area[3];
    frame->trim_x = full[0];
    frame->trim_y = frame->full_height - frame->height - full[1];
    return ok;
}

static bool add_region(reader *r, const block *b) {
    wick_frame blank = {.name = b->name, .source = at_line(r, b->line)};
    wick_frame frame = blank;
    bool is_valid = read_region(r, b, &frame);
    int index = -1;
    read_numbers(r, b, KEY_INDEX, &index, 1);
    int number = wick_sheet_builder_frame_count(r->job->builder) + r->regions.count;
    wk_numbered numbered = {b->name, index, number};
    const wick_allocator *allocator = r->load->allocator;
    return wk_load_memory_ok(r->load, WK_PUSH(allocator, &r->regions, is_valid ? frame : blank) &&
                                          (index < 0 || WK_PUSH(allocator, &r->indexed, numbered)));
}

/* Keys decide before blank lines do, since people add and remove those. */
static bool is_page(const block *b) {
    bool has_page_key = false;
    for (int k = 0; k < KEY_COUNT; k++) {
        if (b->values[k] && k > KEY_SIZE) {
            return false;
        }
        has_page_key |= b->values[k] != NULL;
    }
    return has_page_key || b->follows_blank;
}

static bool has_several_pages(const char *text) {
    int pages = 0;
    for (const char *line = skip_blanks(text); *line; line = line_after(line)) {
        pages += key_of(line) == KEY_COUNT && key_of(line_after(line)) <= KEY_SIZE &&
                 !memchr(line, ':', strcspn(line, "\n"));
    }
    return pages > 1;
}

/* A still has the index -1, or none. */
static bool has_indexes(const char *text) {
    for (const char *line = skip_blanks(text); *line; line = line_after(line)) {
        if (key_of(line) == KEY_INDEX && *skip_blanks(strchr(line, ':') + 1) != '-') {
            return true;
        }
    }
    return false;
}

static bool read_blocks(reader *r) {
    bool ok = true;
    next_block(r); /* the header, which has nothing for us */
    while (ok && r->next.name) {
        block b = next_block(r);
        if (is_page(&b)) {
            ok = !r->page.name || add_page(r);
            r->page = b;
        } else if (!r->page.name) {
            WK_BAD_VALUE(r->load, at_line(r, b.line), "region '%s' comes before any image's name",
                         b.name);
            ok = false;
        } else {
            ok = add_region(r, &b);
            /* Regions that no sheet could hold are refused now, and not gathered further. */
            ok = ok && (r->regions.count <= WK_MAX_ITEMS || add_page(r));
        }
    }
    return ok && (!r->page.name || add_page(r));
}

static bool read_atlas(wk_sheet_job *job) {
    wk_load *load = job->load;
    char *text = wk_alloc(load->allocator, job->file->length + 1);
    if (!text) {
        return wk_load_memory_ok(load, false);
    }
    memcpy(text, job->file->text, job->file->length + 1);
    reader r = {job, load, text, .has_several_pages = has_several_pages(text),
                .has_indexes = has_indexes(text)};
    wk_naming naming = {.may_be_parts = !r.has_indexes};
    bool ok = read_blocks(&r) &&
              (r.indexed.count > 0
                   ? wk_add_numbered_clips(job, r.indexed.items, r.indexed.count, false, &naming)
                   : wk_add_clips_from_names(job, &naming));
    wk_free(load->allocator, r.indexed.items);
    wk_free(load->allocator, r.regions.items);
    wk_free(load->allocator, text);
    return ok;
}

/* An image's name, then a page's key or else a region. */
static bool recognise_atlas(const wk_file *file) {
    const char *first = skip_blanks(file->text);
    size_t length = strcspn(first, "\n");
    while (length > 0 && (first[length - 1] == ' ' || first[length - 1] == '\t')) {
        length--;
    }
    char ending[16] = "";
    size_t kept = length < sizeof ending ? length : sizeof ending - 1;
    memcpy(ending, first + length - kept, kept);
    const char *second = line_after(first);
    return wk_path_has_extension(ending, WK_IMAGE_EXTENSIONS
                                 " ktx ktx2 zktx etc1 cim pvr ccz gz dds astc basis pkm psd svg") &&
           (key_of(second) != KEY_COUNT || key_of(line_after(second)) != KEY_COUNT);
}

const wk_format wk_libgdx_format = {.name = "libgdx-atlas",
                                    .kind = WK_FORMAT_SHEET,
                                    .is_text = true,
                                    .extensions = "atlas",
                                    .recognise = recognise_atlas,
                                    .read = read_atlas};
