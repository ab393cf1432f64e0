/* Plain images, grids and folders of numbered images. */
#include "load/samples.h"

#include "load/formats/format.h"
#include "support/sweep.h"

static const wick_sheet *load_named(const char *name) {
    return load_ok(write_picture(name, "abcd/efgh").text, NULL);
}

Test(images, each_format_is_one_frame) {
    static const char *const names[] = {"a.png", "a.bmp", "a.tga"};
    for (int i = 0; i < WK_COUNT(names); i++) {
        const wick_sheet *sheet = load_named(names[i]);
        cr_expect_str_eq(picture_of(sheet, 0), "abcd/efgh");
        cr_expect_str_eq(clips_of(sheet), "default=0");
        cr_expect_str_eq(sheet->format, "image");
    }
    cr_expect_eq(pixel_of(load_ok(write_image("a.jpg", 9, 9, NULL).text, NULL), 0, 8, 8),
                 0xFFFFFFFF);
}

Test(images, a_size_in_the_name_cuts_a_grid) {
    static const char *const names[] = {"Run (2x1).png", "run (2 x 1).PNG", "run-2X1.png",
                                        "2×1.png",       "0x72 2x1@2x.png", "a (2x1) 4x2.png",
                                        "run3.2x1.png"};
    for (int i = 0; i < WK_COUNT(names); i++) {
        const wick_sheet *sheet = load_named(names[i]);
        cr_expect_str_eq(clips_of(sheet), "default=0,1,2,3", "%s", names[i]);
        cr_expect_str_eq(picture_of(sheet, 2), "ef");
        cr_expect(clip_named(sheet, "default")->implied);
    }
    cr_expect_eq(wick_sheet_frame_count(load_named("whole 4x2.png")), 1);
    cr_expect_eq(wick_sheet_frame_count(load_named("icon-1.2x1.2@2x.png")), 1);
    cr_expect_eq(wick_sheet_frame_count(load_named("2x1/box2.png")), 1);
    load_fails(write_picture("a 3x1.png", "abcd").text, NULL, "grid-mismatch", "3x1");
    load_fails(write_picture("a 8x8.png", "abcd").text, NULL, "grid-mismatch", "8x8");
    cr_expect_str_eq(rules_raised(), "grid-mismatch");
}

Test(images, the_options_grid_beats_the_name) {
    test_path path = write_picture("a 5x3.png", "...../.a.b./.....");
    const wick_sheet *sheet = load_ok(
        path.text, &(wick_load_options){
                       .grid = {.cell_width = 1, .cell_height = 1, .margin = 1, .spacing = 1}});
    cr_expect_str_eq(clips_of(sheet), "default=0,1");
    cr_expect_str_eq(picture_of(sheet, 1), "b");
    load_fails(write_picture("a.png", "ab").text, &(wick_load_options){.grid = {.margin = 1}},
               "grid-mismatch", "no cell size");
}

static wick_status decode_webp(void *user, const void *data, size_t size, const wick_limits *limits,
                               const wick_allocator *allocator, wick_image *image) {
    (void)limits;
    if (size < 4 || memcmp(data, "RIFF", 4) != 0) {
        cr_assert_fail("the hook was handed an image that is built in");
    }
    if (user) {
        return *(wick_status *)user;
    }
    *image = (wick_image){2, 1, memset(allocator->resize(allocator->user, NULL, 8), 'w', 8)};
    return WICK_OK;
}

Test(images, other_formats_go_to_the_decoder) {
    test_path path = test_write_text("a.webp", "RIFF....WEBPVP8L");
    cr_expect_eq(load_fails(path.text, NULL, "unreadable-file", "no decoder")->error.code,
                 WICK_ERROR_UNSUPPORTED);
    wick_load_options options = {.decoder = {decode_webp, NULL}};
    cr_expect_str_eq(picture_of(load_ok(path.text, &options), 0), "ww");
    load_fails(test_write_text("cut.png", "\x89PNG\r\n\x1A\n..").text, &options, "unreadable-file",
               "cut short in its chunk at byte 8");
    load_fails(test_write_text("lf.png", "\x89PNG\n\x1A\n...").text, &options, "unreadable-file",
               "line endings");
    options.limits.image_side = 1;
    load_fails(path.text, &options, "unreadable-file", "limits.image_side");
    options.decoder.user = &(wick_status){WICK_ERROR_FORMAT};
    load_fails(path.text, &options, "unreadable-file", "damaged");
}

typedef struct foreign {
    const char *file, *bytes, *kind;
    size_t size;
} foreign;

#define FOREIGN(file, bytes, kind)                                                                 \
    { file, bytes, kind, sizeof(bytes) - 1 }

Test(images, a_kind_that_is_not_read_is_unsupported_and_not_damaged) {
    static const foreign files[] = {
        FOREIGN("a.psd", "8BPS\0\1\0\0\0\0\0\0\0\4", "PSD"),
        FOREIGN("renamed.png", "8BPS\0\1\0\0\0\0\0\0\0\4", "PSD"),
        FOREIGN("a.svg", "<?xml version=\"1.0\"?>\n<!-- <by> -->\n<svg width=\"1\"/>", "SVG"),
        FOREIGN("a.pvr", "PVR\3\0\0\0\0", "PVR"),
        FOREIGN("a.pvr.ccz", "CCZ!\0\0\0\2", "PVR"),
        FOREIGN("a.dds", "DDS |\0\0\0", "DDS"),
        FOREIGN("a.ktx2", "\xABKTX 20\xBB\r\n\x1A\n", "KTX")};
    for (int i = 0; i < WK_COUNT(files); i++) {
        test_path image = test_write(files[i].file, files[i].bytes, files[i].size);
        test_path atlas = write_sample("a.json", sample_texturepacker, "page.png", files[i].file);
        for (int named = 0; named < 2; named++) {
            const loaded *result =
                load_fails(named ? atlas.text : image.text, NULL, "unreadable-file", files[i].kind);
            cr_expect_eq(result->error.code, WICK_ERROR_UNSUPPORTED, "%s", files[i].file);
            cr_expect_null(strstr(result->error.message, "damaged"));
        }
        /* A walk of a folder passes over a file of no format. */
        wk_load context;
        wk_load_start(&context, NULL, NULL);
        wk_file file = {
            .path = files[i].file, .data = (const uint8_t *)files[i].bytes, .size = files[i].size};
        cr_expect_null(wk_format_recognise(&context, &file), "%s", files[i].file);
        wk_file_free(&context, &file);
        wk_load_finish(&context, NULL);
    }
}

Test(images, no_cut_image_loads) {
    static const char *const names[] = {"a.bmp", "a.tga", "a.jpg"};
    uint8_t pixels[9 * 5 * 4];
    for (int i = 0; i < WK_COUNT(pixels); i++) {
        pixels[i] = (uint8_t)(i * i);
    }
    for (int i = 0; i < WK_COUNT(names); i++) {
        cr_expect_eq(test_sweep(write_image(names[i], 9, 5, pixels).text, attempt_sheet).cut, 0,
                     "%s", names[i]);
    }
}

static const wick_sheet *load_folder(const char *folder, const char *names) {
    for (char name[64]; *names; names += strcspn(names, ",") + 1) {
        snprintf(name, sizeof name, "%s/%.*s", folder, (int)strcspn(names, ","), names);
        write_picture(name, "a");
    }
    return load_ok(test_scratch(folder).text, NULL);
}

Test(images, a_folder_has_a_clip_for_each_sequence_in_numeric_order) {
    const wick_sheet *sheet = load_folder(
        "a",
        "fire10.png,fire9.PNG,run (1).png,run (2).bmp,still.png,._fire9.png,notes.txt,x/y1.png,");
    cr_expect_str_eq(clips_of(sheet), "fire=0,1 run=2,3 still=4");
    cr_expect_str_eq(wick_sheet_frame(sheet, 0)->name, "fire9");
    cr_expect_eq(sheet->files.count, 6);
    cr_expect_str_empty(rules_raised());
    cr_expect_str_eq(clips_of(load_folder("b/", "000.png,001.png,")), "default=0,1");
    cr_expect_str_eq(clips_of(load_folder("c", "coin.png,coin2.png,f.png,f1.png,")),
                     "coin=0,1 f=3");
}

Test(images, a_folder_may_have_its_numbers_in_the_middle) {
    cr_expect_str_eq(clips_of(load_folder("a", "f_10_delay-0.1s.png,f_9_delay-0.2s.png,")),
                     "f=0,1");
    cr_expect_str_eq(clips_of(load_folder("b", "_0000_Layer-2.png,_0001_Layer-1.png,")),
                     "default=0,1");
    cr_expect_str_eq(clips_of(load_folder("c", "p1_hit.png,p1_sit.png,")), "p1_hit=0 p1_sit=1");
    cr_expect_str_eq(clips_of(load_folder("e", "2-run.png,6-hit.png,")), "2-run=0 6-hit=1");
    cr_expect_str_eq(clips_of(load_folder("d", "p1_a1.png,p1_a2.png,p2_a1.png,")),
                     "p1_a=0,1 p2_a=2");
}

Test(images, a_folder_reports_gaps_twins_and_damage) {
    cr_expect_str_eq(clips_of(load_folder("a", "run_1.png,run_3.png,run_5.png,")), "run=0,1,2");
    cr_expect_str_eq(rules_raised(), "numbering-gap");
    load_folder("b", "run_1.png,run_01.png,");
    cr_expect_str_eq(rules_raised(), "duplicate-name");
    test_write_text("b/run_2.png", "x");
    load_fails(test_scratch("b").text, NULL, "unreadable-file", "run_2.png: ");
    test_scratch("empty/");
    load_fails(test_scratch("empty").text, NULL, "unreadable-file", "holds no images");
}

static bool attempt_folder(const void *data, size_t size, const char *path,
                           const wick_load_options *options, wick_error *error) {
    (void)data;
    (void)size;
    char folder[sizeof(test_path)];
    snprintf(folder, sizeof folder, "%.*s", (int)(strrchr(path, '/') - path), path);
    wick_sheet *sheet = wick_sheet_load(folder, options, error);
    wick_sheet_destroy(sheet);
    return sheet != NULL;
}

Test(images, a_folder_survives_any_allocation_failing) {
    load_folder("a", "run_1.png,run_3.png,idle.png,");
    cr_expect_eq(test_sweep(test_write_text("a/empty.txt", "").text, attempt_folder).cut, 0);
}
