/* Works out which picture a skin shows for each frame of each of a rig's clips. */
#include "rig/skin.h"

#include <string.h>

const wk_clip *wk_skin_clip_for(const wick_sheet *sheet, const char *name) {
    uint32_t id = wk_names_find(&sheet->clip_names, name);
    return wk_sheet_clip(sheet, id ? id : wk_names_find(&sheet->clip_names, WK_DEFAULT_CLIP));
}

bool wk_shares_rigs_frames(const wick_rig *rig, const wick_sheet *sheet) {
    return sheet->shares_frames_of == rig->sheet->serial ||
           (rig->sheet_file && sheet->file && strcmp(rig->sheet_file, sheet->file) == 0);
}

/* One frame of a clip, with what its author said of it. */
typedef struct slot {
    const wick_frame *frame; /* NULL for a blank, and for a slot that does not exist */
    int number;
    wick_pivot pivot; /* the clip's, or that of its frame in the clip */
    wick_vec2 offset;
    bool flip_x, flip_y;
} slot;

static slot slot_of(const wick_sheet *sheet, const wk_clip *clip, int index) {
    const wick_clip_def *def = clip->authored;
    if (index >= def->frame_count) {
        return (slot){.number = WICK_BLANK_FRAME};
    }
    const wk_picture *picture = &clip->pictures[index];
    return (slot){.frame = wick_sheet_frame(sheet, picture->frame),
                  .number = picture->frame,
                  .pivot = def->frames[index].pivot.kind ? def->frames[index].pivot : def->pivot,
                  .offset = clip->resolved->frames[index].offset,
                  .flip_x = picture->flip_x,
                  .flip_y = picture->flip_y};
}

static bool same_canvas(const slot *a, const slot *b) {
    return a->frame && b->frame && a->frame->full_width == b->frame->full_width &&
           a->frame->full_height == b->frame->full_height;
}

/* Whether a frame is the size of the rig's, or of the rig's first if that one is blank. */
static bool is_rigs_size(const wick_skin *skin, const slot *own, const slot *rigs) {
    slot first = {.frame = wick_sheet_frame(skin->rig->sheet, 0)};
    return same_canvas(own, rigs->frame ? rigs : &first);
}

/* Parts that are drawn on one canvas must agree on their pivot, or they would drift apart. The
 * first of these that is given wins:
 * 1. That of the skin's own clip.
 * 2. The frame's own, if the part rides on a point; or if the skin's rig file chose it and the
 * frame is of another size, so that the rig's would land somewhere else in the picture.
 * 3. On a shared canvas, that of the rig's clip.
 * 4. The rig's `pivot`.
 * 5. The frame's own.
 * 6. On a shared canvas, that of the rig's frame. */
static wick_pivot choose_pivot(const wick_skin *skin, const slot *own, const slot *rigs) {
    wick_pivot none = {0};
    wick_pivot frames = own->frame ? own->frame->pivot : none;
    bool keeps_own = skin->rides || (skin->sheet->pivot.kind && !is_rigs_size(skin, own, rigs));
    bool shared = !skin->rides && same_canvas(own, rigs);
    const wick_pivot by_priority[] = {own->pivot,
                                      keeps_own ? frames : none,
                                      shared ? rigs->pivot : none,
                                      skin->rig->def.pivot,
                                      frames,
                                      shared && rigs->frame ? rigs->frame->pivot : none};
    for (int i = 0; i < WK_COUNT(by_priority); i++) {
        if (by_priority[i].kind) {
            return by_priority[i];
        }
    }
    return none;
}

/* With `follows`, the skin's frame stands in for the rig's, so it is flipped and moved like it. */
static wk_picture picture_of(const wick_skin *skin, slot own, const slot *rigs, bool follows) {
    if (follows && !skin->rides && own.offset.x == 0 && own.offset.y == 0) {
        own.offset = rigs->offset;
    }
    wick_vec2 pivot = wk_pivot_pixels(choose_pivot(skin, &own, rigs), own.frame);
    return (wk_picture){own.number,
                        {own.offset.x - pivot.x, own.offset.y - pivot.y},
                        own.flip_x || (follows && rigs->flip_x),
                        own.flip_y || (follows && rigs->flip_y)};
}

static wk_skin_clip match_clip(const wick_skin *skin, wk_arena *arena, const wk_clip *rigs,
                               const wk_clip *own) {
    int count = own->authored->frame_count;
    bool is_fallback = strcmp(own->name, rigs->name) != 0;
    bool same_count = count == rigs->authored->frame_count;
    wk_picture *pictures = WK_NEW(arena, wk_picture, count);
    for (int i = 0; pictures && i < count; i++) {
        slot rig_slot = slot_of(skin->rig->sheet, rigs, i);
        slot own_slot = slot_of(skin->sheet, own, i);
        bool follows = is_fallback || (same_count && own_slot.number == rig_slot.number);
        pictures[i] = picture_of(skin, own_slot, &rig_slot, follows);
    }
    return (wk_skin_clip){pictures, count};
}

/* A lone frame stands for all. Frames with the same name go together, wherever they were packed. */
static int twin_frame(const wick_sheet *sheet, const slot *rigs, bool by_number) {
    if (!rigs->frame) {
        return WICK_BLANK_FRAME;
    }
    if (sheet->frames.count == 1) {
        return 0;
    }
    const wick_frame *same_number = by_number ? wick_sheet_frame(sheet, rigs->number) : NULL;
    int named = *rigs->frame->name ? wick_sheet_find_frame(sheet, rigs->frame->name) : -1;
    bool keeps_number =
        same_number && (named < 0 || strcmp(same_number->name, rigs->frame->name) == 0);
    return keeps_number ? rigs->number : named;
}

static wk_skin_clip match_frames(const wick_skin *skin, wk_arena *arena, const wk_clip *rigs) {
    int count = rigs->authored->frame_count;
    wk_picture *pictures = WK_NEW(arena, wk_picture, count);
    bool shows = false;
    for (int i = 0; pictures && i < count; i++) {
        slot rig_slot = slot_of(skin->rig->sheet, rigs, i);
        int number = twin_frame(skin->sheet, &rig_slot, skin->by_frame);
        slot own_slot = {.frame = wick_sheet_frame(skin->sheet, number), .number = number};
        pictures[i] = picture_of(skin, own_slot, &rig_slot, true);
        shows |= own_slot.frame != NULL;
    }
    return (wk_skin_clip){pictures, shows || skin->by_frame ? count : 0};
}

/* Whether someone wrote any of its clips, and whether any has the name of one of the rig's. */
static void survey_clips(const wick_skin *skin, bool *authored, bool *shared) {
    for (int i = 0; i < skin->sheet->clips.count; i++) {
        const wk_clip *clip = &skin->sheet->clips.items[i];
        *authored |= !clip->authored->implied;
        *shared |= strcmp(clip->name, WK_DEFAULT_CLIP) != 0 &&
                   wk_names_find(&skin->rig->sheet->clip_names, clip->name);
    }
}

static wk_skin_clip match(const wick_skin *skin, wk_arena *arena, const wk_clip *rigs,
                          bool authored) {
    if (!rigs->has_pictures) {
        return (wk_skin_clip){0};
    }
    if (skin->sheet == skin->rig->sheet) {
        return (wk_skin_clip){rigs->pictures, rigs->authored->frame_count};
    }
    const wk_clip *own = skin->by_frame ? NULL : wk_skin_clip_for(skin->sheet, rigs->name);
    if (own) {
        return match_clip(skin, arena, rigs, own);
    }
    return authored ? (wk_skin_clip){0} : match_frames(skin, arena, rigs);
}

int64_t wk_skin_match(wick_skin *skin, wk_arena *arena, int64_t most) {
    const wick_sheet *rigs = skin->rig->sheet;
    bool authored = false;
    bool shared = false;
    survey_clips(skin, &authored, &shared);
    if (wk_shares_rigs_frames(skin->rig, skin->sheet)) {
        authored = shared = false;
    }
    skin->by_frame = !authored && !shared && skin->sheet != rigs && skin->sheet->frames.count != 1;
    wk_skin_clip *clips = WK_NEW(arena, wk_skin_clip, rigs->clips.count);
    int64_t entries = rigs->clips.count;
    skin->reach = skin->sheet == rigs ? skin->rig->reach.own_pictures : 0;
    for (int i = 0; clips && i < rigs->clips.count && entries <= most; i++) {
        const wk_clip *clip = &rigs->clips.items[i];
        clips[i] = match(skin, arena, clip, authored);
        if (clips[i].pictures && clips[i].pictures != clip->pictures) {
            entries += clips[i].count ? clips[i].count : clip->authored->frame_count;
            skin->reach = fmaxf(skin->reach,
                                wk_pictures_reach(skin->sheet, clips[i].pictures, clips[i].count));
        }
    }
    skin->clips = clips;
    return entries;
}
