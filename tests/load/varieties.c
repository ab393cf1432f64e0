/* The varieties of image that stb_image alone would refuse or misread. */
#include "load/samples.h"

#include "support/sweep.h"

#define DATA(literal) literal, sizeof(literal) - 1

/* Two rows of four pixels, with the colours 'a' to 'f'. */
static test_path write_bmp(bool is_os2, int depth, int compression, const char *data, size_t size) {
    static buffer file;
    file.size = 0;
    put(&file, "11........4", 'B', 'M', is_os2 ? 26 + 6 * 3 : 54 + 6 * 4);
    if (is_os2) {
        put(&file, "42222", 12, 4, 2, 1, depth);
    } else {
        put(&file, "444224....................", 40, 4, 2, 1, depth, compression);
    }
    for (int i = 0; i < 6; i++) {
        put(&file, is_os2 ? "..1" : "..1.", 'a' + i);
    }
    put_bytes(&file, data, size);
    return test_write("a.bmp", file.data, file.size);
}

static void expect_picture(test_path path, const char *picture) {
    cr_expect_str_eq(picture_of(load_ok(path.text, NULL), 0), picture);
    cr_expect_eq(test_sweep(path.text, attempt_sheet).cut, 0, "%s", picture);
}

Test(varieties, a_bmp_may_have_a_palette_of_any_depth) {
    expect_picture(write_bmp(false, 8, 0, DATA("\0\1\2\3\5\4\3\2")), "fedc/abcd");
    expect_picture(write_bmp(true, 4, 0, DATA("\x01\x23..\x54\x32..")), "fedc/abcd");
    expect_picture(write_bmp(false, 1, 0, DATA("\xA0...\x30...")), "aabb/baba");
}

Test(varieties, a_bmp_may_be_run_length_encoded) {
    expect_picture(write_bmp(false, 8, 1, DATA("\0\3\1\2\3\0\x09\4\0\0\0\2\2\0\1\5\0\1")),
                   "aafa/bcde");
    expect_picture(write_bmp(false, 4, 2, DATA("\4\x12\0\0\0\3\x34\x50\0\1")), "defa/bcbc");
    load_fails(write_bmp(false, 8, 2, DATA("\0\1")).text, NULL, "unreadable-file", "variety");
}

Test(varieties, a_tga_may_run_from_the_right) {
    static buffer file;
    put(&file, "..1.........2211..1..1..1", 2, 3, 1, 24, 0x30, 'a', 'b', 'c');
    expect_picture(test_write("a.tga", file.data, file.size), "cba");
}

Test(varieties, those_that_are_not_read_are_named) {
    load_fails(test_write("a.png", DATA("\x89PNG\r\n\x1A\n\0\0\0\4CgBI")).text, NULL,
               "unreadable-file", "Xcode");
    load_fails(test_write("a.webp", DATA("RIFF....WEBPVP8X....\2...")).text, NULL,
               "unreadable-file", "an animated WebP");
}
