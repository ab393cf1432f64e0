/* Matching skins to a rig's clips. */
#include "rig/rig.h"
#include "support/clips.h"

enum {
    SIT,
    TROT
};

/* Its parts are "body", and "prey", which rides on a point. */
static wick_rig *fox(wick_pivot pivot) {
    const wick_sheet *sheet = TEST_SHEET(
        {.name = "sit", .frame_count = 2, .points = WICK_LIST(wick_point_def, {.name = "mouth"})},
        {.name = "trot",
         .flip_x = true,
         .frames = WICK_LIST(wick_clip_frame, {.frame = 9, .offset = {1, 0}})});
    wick_rig_builder *builder = wick_rig_builder_create(sheet, NULL, NULL);
    wick_rig_builder_add_part(builder, &(wick_part_def){.name = "body"});
    wick_rig_builder_add_part(builder,
                              &(wick_part_def){.name = "prey", .empty = true, .attach = "mouth"});
    wick_rig_builder_set_skin_pivot(builder, pivot);
    return wick_rig_builder_finish(builder, NULL);
}

static wick_skin *wear(const wick_rig *rig, const char *part, const wick_sheet *sheet) {
    wick_skin *skin = wick_skin_create(rig, part, &(wick_skin_def){.sheet = sheet}, NULL);
    cr_assert_eq(wick_skin_sheet(skin), sheet);
    return skin;
}

Test(skins, match_by_name_then_default_then_nothing) {
    wick_rig *rig = fox((wick_pivot){0});
    wick_skin *named = wear(rig, NULL, TEST_SHEET({.name = "sit", .frame_count = 3}));
    cr_expect(named->clips[SIT].count == 3 && named->clips[TROT].count == 0);
    wick_skin *plain = wear(rig, NULL, TEST_SHEET({.name = "default", .frame_count = 1}));
    cr_expect(plain->clips[SIT].count == 1 && !plain->clips[SIT].pictures[0].flip_x);
    cr_expect(plain->clips[TROT].pictures[0].frame == 0 && plain->clips[TROT].pictures[0].flip_x);
    wick_skin_destroy(named);
    wick_skin_destroy(plain);
    wick_rig_destroy(rig);
}

Test(skins, with_no_clips_follow_the_rig_frame_for_frame) {
    wick_rig *rig = fox((wick_pivot){0});
    wick_skin *skin = wear(rig, NULL, test_finish(test_builder(NULL)));
    const wk_picture *picture = skin->clips[TROT].pictures;
    cr_expect(skin->by_frame && picture->frame == 9 && picture->flip_x);
    EXPECT_NEAR(picture->origin.x, 1 - 8);
    wick_skin_destroy(skin);
    wick_rig_destroy(rig);
}

Test(skins, take_the_rigs_pivot_unless_they_ride_with_their_own) {
    wick_rig *rig = fox((wick_pivot){WICK_PIVOT_FRACTION, 0.5F, 1});
    wick_sheet_builder *builder = test_builder(NULL);
    wick_sheet_builder_set_pivot(builder, 0, 0, (wick_pivot){WICK_PIVOT_PIXELS, 2, 3});
    const wick_sheet *sheet = test_finish(builder);
    wick_skin *body = wear(rig, "body", sheet);
    wick_skin *prey = wear(rig, "prey", sheet);
    EXPECT_NEAR(body->clips[SIT].pictures[0].origin.y, -16);
    EXPECT_NEAR(prey->clips[SIT].pictures[0].origin.y, -3);
    EXPECT_NEAR(prey->clips[SIT].pictures[1].origin.y, -16);
    EXPECT_TEXT(wick_skin_name(prey), "prey");
    wick_skin_destroy(body);
    wick_skin_destroy(prey);
    wick_error error;
    cr_expect_null(wick_skin_create(rig, "wing", &(wick_skin_def){0}, &error));
    EXPECT_STATUS(error.code, WICK_ERROR_NOT_FOUND);
    wick_rig_destroy(rig);
}
