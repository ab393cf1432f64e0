#include "control/fixture.h"

#define DOLL                                                                                       \
    "parts: [{name: cape, sheet: cape.bmp}, {name: body, skins: [ghost.bmp]}, "                    \
    "{name: hat, sheet: none}]\n"

static wick_skin *skin;

static void destroy_skin(void) {
    wick_skin_destroy(skin);
}

TestSuite(parts, .fini = destroy_skin);

static void wear(const char *part, const wick_sheet *sheet) {
    skin =
        wick_skin_create(wick_controller_rig(hero), part, &(wick_skin_def){.sheet = sheet}, NULL);
    cr_assert_not_null(skin);
    EXPECT_OK(wick_controller_set_skin(hero, part, skin));
}

static const wick_sheet *sheet_of(const char *part) {
    return wick_skin_sheet(wick_controller_look(hero, part).skin);
}

Test(parts, share_a_clock_and_a_skin_with_no_clips_matches_frame_for_frame) {
    start(DOLL MACHINE(STATES, "{from: A, to: B, fade: 400ms}"));
    step(100);
    EXPECT_TEXT(picture(), "1*0.75 9*0.25 | 1*0.75 9*0.25");
    cr_expect_eq(pose()->parts[0].frames[0].sheet, sheet_of("cape"));
    cr_expect_neq(sheet_of("cape"), sheet_of("body"));
}

Test(parts, show_the_same_index_of_the_matching_clip_clamped) {
    start(DOLL MACHINE(STATES, ""));
    wear("hat",
         TEST_SHEET({"a", .frames = WICK_LIST(wick_clip_frame, TIMED(12, 1), TIMED(13, 999))}));
    EXPECT_TEXT(picture(), "0 | 0 | 12");
    step(100);
    EXPECT_TEXT(picture(), "1 | 1 | 13");
    step(200);
    EXPECT_TEXT(picture(), "3 | 3 | 13");
    wick_controller_force(hero, NULL, "B", 0);
    step(0);
    EXPECT_TEXT(picture(), "8 | 8");
}

Test(parts, lacking_the_clip_show_their_default) {
    start(DOLL MACHINE(STATES, ""));
    wear("hat", TEST_SHEET({"default", .frames = WICK_LIST(wick_clip_frame, TIMED(14, 1)),
                            .events = WICK_LIST(wick_event_def, {"unheard", .frame = 0})}));
    EXPECT_TEXT(step(500), "400 loop a");
    EXPECT_TEXT(picture(), "1 | 1 | 14");
}

Test(parts, change_skin_tint_and_visibility_without_a_hiccup) {
    const wick_rig *rig = wick_controller_rig(start(DOLL MACHINE(STATES, "")));
    const wick_skin *ghost = wick_rig_find_skin(rig, "ghost");
    step(150);
    EXPECT_OK(wick_controller_set_skin(hero, "body", ghost));
    EXPECT_OK(wick_controller_set_tint(hero, "body", (wick_color){1, 2, 3, 4}));
    EXPECT_OK(wick_controller_set_visible(hero, NULL, false));
    EXPECT_TEXT(step(50), "");
    EXPECT_TEXT(picture(), "2");
    const wick_pose_part *body = pose()->parts;
    while (body->frame_count == 0) {
        body++;
    }
    cr_expect(body->tint.b == 3 && body->frames[0].sheet == wick_skin_sheet(ghost));
    wick_look look = wick_controller_look(hero, "body");
    cr_expect(look.visible && look.skin == ghost && look.tint.a == 4);
    EXPECT_OK(wick_controller_set_look_id(hero, wick_rig_find_part(rig, "hat"), &look));
    EXPECT_TEXT(picture(), "2 | 2");
    EXPECT_OK(wick_controller_set_skin(hero, "body", NULL));
    EXPECT_TEXT(picture(), "2");
}

Test(parts, a_skin_of_another_rig_is_refused) {
    const wick_skin *foreign = wick_controller_look(start(DOLL MACHINE(STATES, "")), NULL).skin;
    start(DOLL MACHINE(STATES, ""));
    EXPECT_STATUS(wick_controller_set_skin(hero, "hat", foreign), WICK_ERROR_ARGUMENT);
    cr_expect_null(wick_controller_look(hero, "hat").skin);
    cr_expect_null(wick_controller_look(hero, "missing").skin);
}

Test(parts, their_order_can_differ_by_facing) {
    start(DOLL
          "facing: {by: [f, g], ways: 4}\norder: {n: [body, cape, hat]}\n" MACHINE(STATES, ""));
    cr_expect_eq(pose()->parts[0].frames[0].sheet, sheet_of("cape"));
    set("g", -1);
    step(0);
    cr_expect_eq(pose()->parts[0].frames[0].sheet, sheet_of("body"));
}

Test(parts, can_ride_on_a_point) {
    start("  p: {frames: 0-1, points: [{name: hand, frames: 0, at: [12, 6]}, "
          "{name: hand, frames: 1, at: [14, 9]}]}\n"
          "facing: {by: f, ways: 2, mirror: {w: e}}\n"
          "parts: [{name: body}, {name: sword, sheet: sword.bmp, attach: hand}]\n" MACHINE(
              "A: {clip: p}", ""));
    wick_pose_frame sword = pose()->parts[1].frames[0];
    cr_expect(sword.shift.x == 4 && sword.shift.y == -2 && sword.origin.x == -8);
    set("f", -1);
    step(100);
    sword = pose()->parts[1].frames[0];
    cr_expect(sword.shift.x == -6 && sword.shift.y == 1 && sword.flip_x);
}

Test(parts, a_rider_is_not_drawn_without_its_point) {
    start("  p: {frames: 0-1, points: [{name: hand, frames: 1, at: [1, 1]}]}\n"
          "parts: [{name: body}, {name: sword, sheet: sword.bmp, attach: hand}]\n" MACHINE(
              "A: {clip: p}", ""));
    EXPECT_TEXT(picture(), "0");
    step(100);
    EXPECT_TEXT(picture(), "1 | 1");
}
