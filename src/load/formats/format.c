/* The table of formats. */
#include "load/formats/readers.h"

#include "load/formats/rig_file/rig_file.h"
#include "load/image/image.h"
#include "load/io/path.h"

#include <string.h>

/* The first to recognise a file reads it. */
static const wk_format *const formats[] = {
    &wk_bundle_format,
    &wk_aseprite_format,
    &wk_gif_format,
    &wk_grid_format,
    &wk_rig_format,
    &wk_json_format,
    &wk_sparrow_format,
    &wk_libgdx_format,
    &wk_tiled_xml_format,
    &wk_tiled_json_format,
    NULL,
};

static const wk_format *by_content(const wk_file *file, bool is_text) {
    for (const wk_format *const *format = formats; *format; format++) {
        if ((*format)->is_text == is_text && (*format)->recognise(file)) {
            return *format;
        }
    }
    return NULL;
}

static const wk_format *by_extension(const wk_file *file) {
    for (const wk_format *const *format = formats; *format; format++) {
        if ((*format)->extensions && wk_path_has_extension(file->path, (*format)->extensions)) {
            return *format;
        }
    }
    return NULL;
}

const char *wk_describe_lookalike(const wk_file *file) {
    /* A mark of each, and what it is. */
    static const char *const kinds[][2] = {
        {"\"SPRITES\"", "this is an Adobe Animate texture atlas, which holds body parts and no "
                        "frames; use Generate Sprite Sheet instead"},
        {"<plist", "this is a property list, as Cocos2d uses, and those are not read"},
        {" image: \"/", "this is a Defold atlas, which only lists images for its editor to pack"},
        {"extrude_borders:", "this is a Defold atlas with no images"}};
    for (int i = 0; file->text && i < WK_COUNT(kinds); i++) {
        if (strstr(file->text, kinds[i][0])) {
            return kinds[i][1];
        }
    }
    return NULL;
}

const wk_format *wk_format_recognise(wk_load *load, wk_file *file) {
    const wk_format *format = by_content(file, false);
    if (!format && wk_file_try_decode_text(load, file) == WICK_OK) {
        format = by_content(file, true);
    }
    if (format || wk_image_is_unsupported(file) || wk_describe_lookalike(file)) {
        return format;
    }
    return by_extension(file);
}
