#include "load/samples.h"

const char sample_texturepacker[] =
    "{\"frames\": {\n"
    "\"été_10.png\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 2, \"h\": 2},\n"
    "  \"pivot\": {\"x\": 0.5, \"y\": 1}},\n"
    "\"été_9.png\": {\"frame\": {\"x\": 2, \"y\": 0, \"w\": 1, \"h\": 2},\n"
    "  \"spriteSourceSize\": {\"x\": 1, \"y\": 0, \"w\": 1, \"h\": 2},\n"
    "  \"sourceSize\": {\"w\": 3, \"h\": 2}},\n"
    "\"剣😀.png\": {\"frame\": {\"x\": 3, \"y\": 0, \"w\": 2, \"h\": 1}, \"rotated\": true}},\n"
    "\"meta\": {\"image\": \"page.png\", \"size\": {\"w\": 5, \"h\": 2}}}\n";

const char sample_aseprite_json[] =
    "{\"frames\": [\n"
    "{\"filename\": \"a 0\", \"frame\": {\"x\": 0, \"y\": 0, \"w\": 2, \"h\": 2}, \"duration\": "
    "50},\n"
    "{\"filename\": \"a 1\", \"frame\": {\"x\": 2, \"y\": 0, \"w\": 1, \"h\": 2}, \"duration\": "
    "70,\n"
    " \"spriteSourceSize\": {\"x\": 1, \"y\": 0}, \"sourceSize\": {\"w\": 3, \"h\": 2}},\n"
    "{\"filename\": \"a 2\", \"frame\": {\"x\": 3, \"y\": 0, \"w\": 2, \"h\": 1}, \"rotated\": "
    "true}],\n"
    "\"meta\": {\"image\": \"page.png\", \"frameTags\": [\n"
    " {\"name\": \"été\", \"from\": 0, \"to\": 1, \"direction\": \"pingpong\", \"repeat\": "
    "\"3\"},\n"
    " {\"name\": \"剣😀\", \"from\": 2, \"to\": 2}],\n"
    "\"layers\": [{\"cels\": [{\"frame\": 1, \"data\": \" step \"}]}],\n"
    "\"slices\": [{\"name\": \"hit\", \"keys\": [\n"
    " {\"frame\": 1, \"bounds\": {\"x\": 1, \"y\": 0, \"w\": 2, \"h\": 2}, \"pivot\": {\"x\": 1, "
    "\"y\": 2}},\n"
    " {\"frame\": 2, \"bounds\": {\"x\": 0, \"y\": 0, \"w\": 0, \"h\": 0}}]}]}}\n";

const char sample_sparrow[] =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<TextureAtlas imagePath=\"page.png\">\n"
    "<SubTexture name=\"été0010\" x=\"0\" y=\"0\" width=\"2\" height=\"2\" pivotX=\"1.5\" "
    "pivotY=\"2\"/>\n"
    "<SubTexture name=\"été0009\" x=\"2\" y=\"0\" width=\"1\" height=\"2\"\n"
    "  frameX=\"-1\" frameY=\"0\" frameWidth=\"3\" frameHeight=\"2\"/>\n"
    "<SubTexture name=\"剣😀\" x=\"3\" y=\"0\" width=\"1\" height=\"2\" rotated=\"true\"/>\n"
    "</TextureAtlas>\n";

const char sample_libgdx[] = "page.png\nsize: 5, 2\nfilter: Nearest, Nearest\n"
                             "été\n  xy: 0, 0\n  size: 2, 2\n  index: 10\n"
                             "été\nindex:9\nbounds:2,0,1,2\noffsets:1,0,3,2\n"
                             "剣😀\n  rotate: true\n  bounds: 4, 0, 2, 1\n  index: 0\n";

test_path write_sample(const char *name, const char *text, const char *old, const char *new) {
    write_picture("page.png", "abegh/cdfhg");
    const char *at = old ? strstr(text, old) : text;
    cr_assert_not_null(at, "the sample lacks '%s'", old);
    char changed[4096];
    snprintf(changed, sizeof changed, "%.*s%s%s", (int)(at - text), text, old ? new : "",
             at + (old ? strlen(old) : 0));
    return test_write_text(name, changed);
}

void expect_sample_pictures(const wick_sheet *sheet) {
    cr_assert_eq(wick_sheet_frame_count(sheet), 3);
    cr_expect_str_eq(picture_of(sheet, 0), "ab/cd");
    cr_expect_str_eq(picture_of(sheet, 1), ".e./.f.");
    cr_expect_str_eq(picture_of(sheet, 2), "gh");
}

bool attempt_sheet(const void *data, size_t size, const char *path,
                   const wick_load_options *options, wick_error *error) {
    static uint8_t pixels[1 << 14];
    wick_sheet *sheet = wick_sheet_load_memory(data, size, path, options, error);
    for (int i = 0; i < wick_sheet_frame_count(sheet) && i < 8; i++) {
        wick_sheet_frame_pixels(sheet, i, pixels, sizeof pixels);
    }
    wick_sample sample;
    wick_sheet_sample(sheet, (wick_clip_id){1}, wick_ms(1234), &sample);
    wick_sheet_destroy(sheet);
    return sheet != NULL;
}
