/* What a load asks of folders: no more for having many neighbours, and each folder once. */
#include "load/samples.h"

#include "flipwick/reload.h"
#include "load/formats/format.h"

#include <unistd.h>

/* Hooks over the file system that count the reads made and the entries listed. */
typedef struct tally {
    int work;
    void (*visit)(void *context, const char *name, bool is_folder);
    void *context;
} tally;

static wick_status count_read(void *user, const char *path, size_t limit,
                              const wick_allocator *allocator, void **data, size_t *size) {
    ((tally *)user)->work++;
    return wk_file_system().read(NULL, path, limit, allocator, data, size);
}

static void count_entry(void *user, const char *name, bool is_folder) {
    tally *t = user;
    t->work++;
    t->visit(t->context, name, is_folder);
}

static wick_status count_list(void *user, const char *folder,
                              void (*visit)(void *context, const char *name, bool is_folder),
                              void *context) {
    tally *t = user;
    *t = (tally){t->work + 1, visit, context};
    return wk_file_system().list(NULL, folder, count_entry, t);
}

static tally counted;
static const wick_load_options counting = {.files = {count_read, count_list, &counted}};

/* `image` is the name that it gives its image, whose real one is its own. */
static test_path write_atlas(int number, const char *image) {
    char name[32];
    char text[160];
    snprintf(name, sizeof name, "s%d.png", number);
    write_picture(name, "a");
    snprintf(text, sizeof text,
             "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}], "
             "\"meta\": {\"image\": \"%s\"}}",
             image ? image : name);
    snprintf(name, sizeof name, "s%d.json", number);
    return test_write_text(name, text);
}

static int work_to_load(test_path path) {
    counted.work = 0;
    load_ok(path.text, &counting);
    return counted.work;
}

Test(folders, an_atlas_costs_the_same_however_many_lie_beside_it) {
    static const char *const images[] = {"s0.png", "img/a0.png", "stale.png", "old/s0.png",
                                         "old/stale.png"};
    int alone[WK_COUNT(images)];
    write_picture("img/a0.png", "a");
    for (int i = 0; i < WK_COUNT(images); i++) {
        alone[i] = work_to_load(write_atlas(0, images[i]));
    }
    for (int i = 1; i < 20; i++) {
        char name[32];
        snprintf(name, sizeof name, "img/a%d.png", i);
        write_picture(name, "a");
        write_atlas(i, NULL);
    }
    for (int i = 0; i < WK_COUNT(images); i++) {
        cr_expect_eq(work_to_load(write_atlas(0, images[i])), alone[i], "%s", images[i]);
    }
    write_atlas(0, "Img/a0.png");
    cr_assert_eq(unlink(test_scratch("s0.png").text), 0);
    load_fails(test_scratch("s0.json").text, &counting, "image-name-case", "'img/a0.png'");
    load_fails(write_atlas(0, "S0.png").text, &counting, "image-name-case", "'s0.png'");
}

Test(folders, loads_that_share_their_listings_list_a_folder_once) {
    enum {
        ATLASES = 40
    };
    test_path paths[ATLASES];
    for (int i = 0; i < ATLASES; i++) {
        paths[i] = write_atlas(i, "stale.png");
    }
    wk_listings listings = {0};
    for (int i = 0; i < ATLASES; i++) {
        wk_load context;
        wk_load_start(&context, &counting, NULL);
        context.listings = &listings;
        wick_sheet_destroy(wk_load_sheet(&context, &(wk_sheet_request){.path = paths[i].text}));
        cr_expect_eq(wk_load_finish(&context, NULL), WICK_OK);
    }
    wk_listings_free(&listings);
    cr_expect_lt(counted.work, 10 * ATLASES);
}

/* The first look finds a change, and the second that it has settled. */
static bool changes(wick_watch *watch) {
    cr_expect_not(wick_watch_changed(watch, wick_ms(100)));
    return wick_watch_changed(watch, wick_ms(100));
}

Test(folders, a_new_neighbour_is_nothing_to_a_watch) {
    for (int is_stale = 0; is_stale < 2; is_stale++) {
        test_path path = write_atlas(0, is_stale ? "stale.png" : NULL);
        wick_watch *watch = wick_watch_create(path.text, &counting, NULL);
        wick_sheet_destroy(wick_watch_load_sheet(watch, NULL));
        counted.work = 0;
        cr_expect_not(changes(watch));
        int quiet = counted.work;
        write_atlas(1 + is_stale, NULL);
        counted.work = 0;
        cr_expect_not(changes(watch));
        cr_expect_eq(counted.work, quiet);
        write_picture(is_stale ? "stale.png" : "s0.png", "b");
        cr_expect(changes(watch));
        wick_watch_destroy(watch);
    }
}

Test(folders, a_watch_on_a_missing_image_waits_for_that_image_alone) {
    test_path path = write_atlas(0, "late.png");
    cr_assert_eq(unlink(test_scratch("s0.png").text), 0);
    wick_watch *watch = wick_watch_create(path.text, &counting, NULL);
    cr_expect_null(wick_watch_load_sheet(watch, NULL));
    write_atlas(1, NULL);
    cr_expect_not(changes(watch));
    write_picture("late.png", "b");
    cr_expect(changes(watch));
    wick_watch_destroy(watch);
}

static test_path rig_wearing(const char *pattern) {
    char text[256];
    write_picture("body.png", "a");
    snprintf(text, sizeof text,
             "flipwick: 1\nsheet: body.png\nparts:\n- {name: hat, skins: \"%s\"}\n", pattern);
    return test_write_text("a.rig.yaml", text);
}

static void expect_rig_fails(test_path path, const wick_load_options *options, const char *words) {
    wick_error error;
    cr_assert_null(wick_rig_load(path.text, options, &error));
    cr_expect_not_null(strstr(error.message, words), "%s", error.message);
    cr_expect_not_null(strstr(error.message, "a.rig.yaml:"), "%s", error.message);
}

Test(wildcards, visit_a_folder_once) {
    write_picture("hats/x/y/cap.png", "b");
    cr_assert_eq(symlink("..", test_scratch("hats/x/y/up").text), 0);
    cr_assert_eq(symlink("x", test_scratch("hats/z").text), 0);
    static const char *const patterns[] = {"hats/**/*.png", "hats/**/**/*.png", "**/*/**/cap.png"};
    for (int i = 0; i < WK_COUNT(patterns); i++) {
        wick_error error;
        wick_rig *rig = wick_rig_load(rig_wearing(patterns[i]).text, NULL, &error);
        cr_assert_not_null(rig, "%s: %s", patterns[i], error.message);
        cr_expect_eq(wick_rig_sheet_count(rig), 2, "%s", patterns[i]);
        wick_rig_destroy(rig);
    }
}

Test(wildcards, name_the_limit_that_stops_them) {
    write_picture("hats/a/b/c/d/e/cap.png", "b");
    test_path path = rig_wearing("hats/**/*.png");
    expect_rig_fails(path, &(wick_load_options){.limits.nesting = 4}, "limits.nesting");
    expect_rig_fails(path, &(wick_load_options){.limits.files = 6}, "limits.files");
}

Test(wildcards, hooks_that_cannot_list_are_named_as_the_cause) {
    const wick_load_options reading = {.files = {.read = count_read, .user = &counted}};
    write_picture("hats/cap.png", "b");
    expect_rig_fails(rig_wearing("hats/*.png"), &reading, "hooks cannot list folders");
    expect_rig_fails(rig_wearing("hats"), &reading, "hooks cannot list folders");
    expect_rig_fails(rig_wearing("gone"), &reading, "hooks cannot list folders");
    load_fails(test_scratch("hats").text, &reading, "unreadable-file", "hooks cannot list folders");
}
