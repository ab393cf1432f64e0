/* Random sprites through the simulated exporter, and back. */
#include "load/aseprite_export/exporter.h"

#include "sheet/sheet.h"
#include "support/random.h"

#include <stdlib.h>

enum {
    ROUNDS = 200
};

typedef struct project {
    source_sprite sprites[MOST_SPRITES];
    int count;
    export_settings settings;
    const exported *file;
} project;

static int compare_tags(const void *first, const void *second) {
    const source_tag *a = first;
    const source_tag *b = second;
    return a->from != b->from ? a->from - b->from : b->to - a->to;
}

/* Mostly side by side, with untagged frames between some, and a few nested or overlapping. */
static void make_tags(test_random *random, source_sprite *sprite, int *serial) {
    static const char *const names[] = {"run%c", "hurt%c1", "idle %c 2", "sit_%c_up", "%c-b"};
    int frame = test_one_in(random, 5);
    int wanted = test_one_in(random, 6) ? 0 : 1 + test_below(random, MOST_TAGS);
    for (; sprite->tag_count < wanted && frame < sprite->length; sprite->tag_count++) {
        source_tag *tag = &sprite->tags[sprite->tag_count];
        bool is_nested = sprite->tag_count > 0 && test_one_in(random, 5);
        tag->from = is_nested ? test_below(random, frame) : frame;
        tag->to = tag->from + test_below(random, 5);
        tag->to = tag->to < sprite->length ? tag->to : sprite->length - 1;
        frame = is_nested ? frame : tag->to + 1 + test_one_in(random, 5);
        int letter = (*serial)++;
        const char *name = names[test_below(random, WK_COUNT(names))];
        size_t at = strcspn(name, "%");
        snprintf(tag->name, sizeof tag->name, "%.*s%c%s", (int)at, name,
                 letter < 26 ? 'A' + letter : 'c' + letter - 26, name + at + 2);
    }
    qsort(sprite->tags, (size_t)sprite->tag_count, sizeof *sprite->tags, compare_tags);
}

static void make_sprites(test_random *random, project *p, bool has_marks) {
    static const char *const titles[] = {"bat", "bat_big", "coin", "old man", "enemy3", "Torch"};
    int serial = 0;
    int first = test_below(random, WK_COUNT(titles));
    p->count = test_one_in(random, 3) ? 1 : 2 + test_below(random, MOST_SPRITES - 1);
    for (int i = 0; i < p->count; i++) {
        source_sprite *sprite = &p->sprites[i];
        *sprite = (source_sprite){.title = titles[(first + i) % WK_COUNT(titles)],
                                  .length = 1 + test_below(random, MOST_FRAMES - 2)};
        make_tags(random, sprite, &serial);
        for (int frame = 1; frame < sprite->length; frame++) {
            sprite->is_empty[frame] = test_one_in(random, 6) && !sprite->is_empty[frame - 1] &&
                                      frame != sprite->tags[0].from;
            sprite->has_text[frame] = has_marks && test_one_in(random, 4);
        }
        sprite->slice_from = test_below(random, sprite->length);
        sprite->slice_end = has_marks ? test_below(random, sprite->length + 1) : 0;
    }
}

static bool was_exported(const project *p, int sprite, int frame) {
    for (int i = 0; i < p->file->count; i++) {
        if (p->file->samples[i].sprite == sprite && p->file->samples[i].frame == frame) {
            return true;
        }
    }
    return false;
}

/* Whether a frame of the sheet has the event and the box of the frame that it was made from. */
static bool has_its_marks(const project *p, const wick_sheet *sheet, int frame) {
    sample from = p->file->samples[frame];
    const source_sprite *sprite = &p->sprites[from.sprite];
    int events = 0;
    int boxes = 0;
    for (int i = 0; i < sheet->frame_events.count; i++) {
        events += sheet->frame_events.items[i].frame == frame;
    }
    for (int i = 0; i < sheet->frame_boxes.count; i++) {
        const wick_box_def *box = &sheet->frame_boxes.items[i];
        boxes += box->first <= frame && frame <= box->last;
    }
    return events == sprite->has_text[from.frame] &&
           boxes == (sprite->slice_from <= from.frame && from.frame < sprite->slice_end);
}

/* Whether a tag's clip is those of its frames that were exported. Counts the others in `lost`. */
static bool is_right(const project *p, const wick_sheet *sheet, int sprite, int index, int *lost) {
    const source_tag *tag = &p->sprites[sprite].tags[index];
    const char *name = exported_tag_name(&p->sprites[sprite], index, p->settings);
    const wick_clip_def *clip = wick_sheet_clip(sheet, wick_sheet_find_clip(sheet, name));
    int shown = 0;
    for (int frame = tag->from; frame <= tag->to; frame++) {
        if (!was_exported(p, sprite, frame)) {
            ++*lost;
            continue;
        }
        if (!clip || shown == clip->frame_count) {
            return false;
        }
        int in_sheet = clip->frames[shown++].frame;
        sample from = p->file->samples[in_sheet];
        if (from.sprite != sprite || from.frame != frame || from.layer != 0 ||
            (p->count == 1 && !has_its_marks(p, sheet, in_sheet))) {
            return false;
        }
    }
    return shown == (clip ? clip->frame_count : 0);
}

static bool are_all_right(const project *p, const wick_sheet *sheet, int *lost) {
    bool are_right = true;
    for (int sprite = 0; sprite < p->count; sprite++) {
        for (int i = 0; i < p->sprites[sprite].tag_count; i++) {
            are_right &= is_right(p, sheet, sprite, i, lost);
        }
    }
    return are_right;
}

/* `is_decisive` says that the names tell whose each tag is. */
static void check_exports(uint64_t seed, export_settings settings, bool is_decisive) {
    test_random random = {seed};
    static project p;
    int right = 0;
    for (int round = 0; round < ROUNDS; round++) {
        bool has_marks = test_one_in(&random, 3);
        make_sprites(&random, &p, has_marks);
        p.settings = settings;
        p.settings.ignores_empty = test_one_in(&random, 3);
        p.settings.is_hash = !settings.frame_format && test_one_in(&random, 2);
        p.file = export_sprites(p.sprites, p.count, p.settings);
        const loaded *outcome = load(p.file->path.text, NULL);
        cr_assert_not_null(outcome->sheet, "%s\n%s", outcome->error.message, p.file->json);
        int lost = 0;
        bool are_right = are_all_right(&p, outcome->sheet, &lost);
        bool has_warned = *rules_raised() != '\0';
        bool counts_from_one = settings.frame_format && strstr(settings.frame_format, "1}");
        bool may_guess = (!is_decisive && p.count > 1) || counts_from_one;
        right += are_right;
        cr_assert(are_right || (has_warned && may_guess), "round %d: %s (%s)\n%s", round,
                  clips_of(outcome->sheet), rules_raised(), p.file->json);
        cr_assert(has_warned || lost == 0, "round %d lost frames\n%s", round, p.file->json);
        bool is_whole = !p.settings.ignores_empty && !settings.splits_layers;
        bool is_clear = p.count == 1 || (is_decisive && settings.tag_format && !has_marks);
        cr_assert(!has_warned || !is_whole || !is_clear, "round %d: %s\n%s", round,
                  wick_findings_at(outcome->findings, 0)->message, p.file->json);
    }
    cr_expect_geq(right, ROUNDS * 2 / 3, "most guesses should be right");
}

Test(aseprite_export, default_names_come_back_right_or_with_a_warning) {
    check_exports(1, (export_settings){0}, false);
}

Test(aseprite_export, bare_numbers_come_back_right_or_with_a_warning) {
    check_exports(2, (export_settings){.frame_format = "{frame}"}, false);
    check_exports(3, (export_settings){.frame_format = "{title}_{frame001}.png"}, false);
}

Test(aseprite_export, titles_in_the_tags_names_settle_it) {
    check_exports(4, (export_settings){.tag_format = "{title}_{tag}"}, true);
    check_exports(5, (export_settings){.tag_format = "{title}/{tag}", .splits_layers = true}, true);
}

Test(aseprite_export, split_tags_settles_it) {
    check_exports(6, (export_settings){.splits_tags = true}, true);
    check_exports(7, (export_settings){.splits_tags = true, .tag_format = "{title}_{tag}"}, true);
    check_exports(8, (export_settings){.splits_tags = true, .splits_layers = true}, true);
}

Test(aseprite_export, tags_in_the_frames_names_come_back_right_or_with_a_warning) {
    static const char *const formats[] = {"{title}_{tag}:{tagframe}", "{title}/{tag}/{frame}",
                                          "{tag}:{frame}", "{title}-{tag}-{tagframe1}.png"};
    for (int i = 0; i < WK_COUNT(formats); i++) {
        check_exports(9 + (uint64_t)i, (export_settings){.frame_format = formats[i]}, false);
    }
    check_exports(13, (export_settings){.frame_format = formats[0], .tag_format = "{title}_{tag}"},
                  false);
}
