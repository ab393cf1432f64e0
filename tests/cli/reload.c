/* The library's watch, which the viewer stands on. */
#include "cli/fixture.h"
#include "flipwick/flipwick.h"
#include "support/counting.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

TestSuite(reload, .init = write_fixture);

static wick_watch *watch_file(const char *relative, const wick_load_options *options) {
    wick_watch *watch = wick_watch_create(test_scratch(relative).text, options, NULL);
    cr_assert_not_null(watch);
    return watch;
}

/* The first look finds a change, and the second that it has settled. */
static bool changes(wick_watch *watch) {
    cr_assert_not(wick_watch_changed(watch, wick_ms(100)));
    return wick_watch_changed(watch, wick_ms(100));
}

/* The number of frames, or 0 if it does not load. */
static int load(wick_watch *watch) {
    wick_sheet *sheet = wick_watch_load_sheet(watch, NULL);
    int frames = wick_sheet_frame_count(sheet);
    wick_sheet_destroy(sheet);
    return frames;
}

static void copy_strip(const char *relative, size_t cut) {
    size_t size = 0;
    char *bytes = test_read(test_scratch("strip.png").text, &size);
    test_write(relative, bytes, size - cut);
    free(bytes);
}

Test(reload, only_a_change_of_contents_counts) {
    wick_watch *watch = watch_file("hero.rig.yaml", NULL);
    cr_assert_not(changes(watch));
    cr_assert_eq(load(watch), 4);
    edit_hero("", "");
    test_write_text(".hero.rig.yaml.swp", "");
    cr_assert_not(changes(watch));
    edit_hero("50ms", "60ms"); /* the same size, in the same second */
    cr_assert(changes(watch));
    cr_assert_eq(load(watch), 4);
    cr_assert_not(changes(watch));
    wick_watch_destroy(watch);
}

Test(reload, it_looks_once_in_100_ms_and_waits_for_writing_to_end) {
    wick_watch *watch = watch_file("hero.rig.yaml", NULL);
    load(watch);
    for (int i = 0; i < 5; i++) {
        test_write("hero.rig.yaml", clips_text, (size_t)i * 20);
        cr_assert_not(wick_watch_changed(watch, wick_seconds(1)));
    }
    cr_assert_not(wick_watch_changed(watch, -1));
    cr_assert_not(wick_watch_changed(watch, wick_ms(99)));
    cr_assert(wick_watch_changed(watch, wick_ms(1)));
    wick_watch_destroy(watch);
}

Test(reload, a_half_written_image_is_an_error_and_the_old_rig_plays_on) {
    wick_watch *watch = watch_file("hero.rig.yaml", NULL);
    wick_rig *rig = wick_watch_load_rig(watch, NULL);
    wick_controller *hero = wick_controller_create(rig, NULL);
    copy_strip("strip.png", 30);
    cr_assert(changes(watch));
    wick_error error;
    cr_assert_null(wick_watch_load_rig(watch, &error));
    ASSERT_CONTAINS(error.message, "strip.png");
    cr_assert_not(changes(watch), "one fault is reported once");
    wick_controller_fire(hero, "attack");
    wick_controller_update(hero, wick_ms(120), NULL);

    write_fixture();
    cr_assert(changes(watch));
    wick_rig *fresh = wick_watch_load_rig(watch, &error);
    wick_watch_destroy(watch);
    wick_controller *moved = wick_controller_create(fresh, NULL);
    cr_assert_eq(wick_controller_migrate(moved, hero), WICK_OK);
    wick_controller_destroy(hero);
    wick_rig_destroy(rig);
    cr_assert_str_eq(wick_controller_status(moved, NULL).state, "strike");
    cr_assert_eq(wick_controller_status(moved, NULL).sample.time, wick_ms(120));
    wick_controller_destroy(moved);
    wick_rig_destroy(fresh);
}

Test(reload, a_file_that_a_failed_load_wanted_is_watched) {
    edit_hero("strip.png", "art/new/later.png");
    wick_watch *watch = watch_file("hero.rig.yaml", NULL);
    cr_assert_eq(load(watch), 0);
    cr_assert_not(changes(watch));
    copy_strip("art/new/later.png", 0);
    cr_assert(changes(watch));
    cr_assert_eq(load(watch), 4);
    wick_watch_destroy(watch);
}

Test(reload, a_folder_gains_and_loses_frames) {
    copy_strip("fire/fire1.png", 0);
    copy_strip("fire/fire2.png", 0);
    wick_watch *watch = watch_file("fire", NULL);
    cr_assert_eq(load(watch), 2);
    copy_strip("fire/fire3.png", 0);
    cr_assert(changes(watch));
    cr_assert_eq(load(watch), 3);
    remove(test_scratch("fire/fire3.png").text);
    cr_assert(changes(watch));
    cr_assert_eq(load(watch), 2);
    wick_watch_destroy(watch);
}

static wick_status read_text(void *user, const char *path, size_t limit,
                             const wick_allocator *allocator, void **data, size_t *size) {
    (void)path;
    (void)limit;
    *size = strlen(user);
    *data = memcpy(allocator->resize(allocator->user, NULL, *size), user, *size);
    return WICK_OK;
}

Test(reload, files_behind_a_hook_are_watched_through_it) {
    char text[] = "not a sheet";
    wick_watch *watch = watch_file(
        "in an archive", &(wick_load_options){.files = {.read = read_text, .user = text}});
    cr_assert_eq(load(watch), 0);
    cr_assert_not(changes(watch));
    text[0] = 'N';
    cr_assert(changes(watch));
    wick_watch_destroy(watch);
}

Test(reload, the_options_are_copied) {
    test_write_text("atlas.json", "{\"frames\": {\"a\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 8,"
                                  "\"h\": 8}}}, \"meta\": {\"image\": \"gone.png\"}}");
    test_path image = test_scratch("strip.png");
    wick_watch *watch = watch_file("atlas.json", &(wick_load_options){.image = image.text});
    memset(image.text, 0, sizeof image.text);
    cr_assert_eq(load(watch), 1);
    wick_watch_destroy(watch);
}

Test(reload, bad_arguments_are_refused) {
    wick_error error;
    cr_assert_null(wick_watch_create(NULL, NULL, &error));
    cr_assert_eq(error.code, WICK_ERROR_ARGUMENT);
    cr_assert_null(wick_watch_load_rig(NULL, &error));
    cr_assert_not(wick_watch_changed(NULL, WICK_SECOND));
    wick_watch_destroy(NULL);
}

Test(reload, any_allocation_may_fail) {
    test_path path = test_scratch("strip.png");
    for (long fail_at = 1, calls = 1; fail_at <= calls; fail_at++) {
        test_counter counter = {.fail_at = fail_at};
        wick_load_options options = {.allocator = test_counting_allocator(&counter)};
        wick_error error;
        wick_watch *watch = wick_watch_create(path.text, &options, &error);
        wick_sheet *sheet = watch ? wick_watch_load_sheet(watch, &error) : NULL;
        cr_assert(sheet || error.code == WICK_ERROR_MEMORY, "%s", error.message);
        wick_watch_changed(watch, WICK_SECOND);
        wick_sheet_destroy(sheet);
        wick_watch_destroy(watch);
        cr_assert_eq(counter.live, 0);
        calls = counter.calls + (counter.calls == fail_at);
    }
}

/* A file's date is trusted only once it is three seconds old, hence the wait. */
Test(reload, old_files_are_not_read_until_they_are_touched) {
    static test_counter counter;
    wick_load_options options = {.allocator = test_counting_allocator(&counter)};
    nanosleep(&(struct timespec){.tv_sec = 3, .tv_nsec = 100000000}, NULL);
    wick_watch *watch = watch_file("hero.rig.yaml", &options);
    cr_assert_eq(load(watch), 4);
    long calls = counter.calls;
    cr_assert_not(changes(watch));
    cr_assert_eq(counter.calls, calls);
    edit_hero("50ms", "60ms");
    cr_assert(changes(watch));
    wick_watch_destroy(watch);
}

Test(reload, the_list_of_layers_is_copied) {
    char name[] = "base";
    const char *layers[] = {name};
    wick_watch *watch =
        wick_watch_create(TEST_SOURCE_DIR "/tests/fuzz/seeds/aseprite/layers.aseprite",
                          &(wick_load_options){.layers = layers, .layer_count = 1}, NULL);
    name[0] = '!';
    layers[0] = "no such layer";
    cr_expect_eq(load(watch), 3);
    wick_watch_destroy(watch);
}
