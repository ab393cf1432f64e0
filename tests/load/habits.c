/* Text files as people really save them. Each must read like the clean one. */
#include "load/samples.h"

#include <iconv.h>
#include <locale.h>

static const char *const samples[] = {sample_texturepacker, sample_aseprite_json, sample_libgdx,
#if TEST_HAS_EXPAT
                                      sample_sparrow
#endif
};

static test_path save(const char *text, const char *encoding, const char *start,
                      const char *ending) {
    char lines[4096];
    snprintf(lines, sizeof lines, "%s", start);
    for (; *text; text += strcspn(text, "\n") + 1) {
        snprintf(lines + strlen(lines), 200, "%.*s%s", (int)strcspn(text, "\n"), text, ending);
    }
    static char saved[16384];
    char *in = lines;
    char *out = saved;
    size_t in_left = strlen(lines);
    size_t out_left = sizeof saved;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    cr_assert_neq(iconv(converter, &in, &in_left, &out, &out_left), (size_t)-1, "%s", encoding);
    iconv_close(converter);
    write_sample("page.txt", "", NULL, NULL);
    return test_write("SHEET.TXT", saved, (size_t)(out - saved));
}

static void expect_clean(test_path path) {
    const wick_sheet *sheet = load_ok(path.text, NULL);
    expect_sample_pictures(sheet);
    cr_expect_eq(clip_named(sheet, "été")->frame_count, 2);
    cr_expect_eq(clip_named(sheet, "剣😀")->frame_count, 1);
    cr_expect_str_empty(rules_raised());
}

Test(habits, any_unicode_encoding_with_or_without_a_mark) {
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                            "UTF-32BE"};
    for (int s = 0; s < WK_COUNT(samples); s++) {
        for (int e = 0; e < WK_COUNT(encodings); e++) {
            expect_clean(save(samples[s], encodings[e], "", "\r\n"));
            expect_clean(save(samples[s], encodings[e], "\xEF\xBB\xBF", "\n"));
        }
    }
}

Test(habits, any_line_ending_blank_lines_and_trailing_spaces) {
    static const char *const endings[] = {"\r\n", "\r", "\r\r\n", " \t\n", "\n\n", "\n \r\n"};
    for (int s = 0; s < WK_COUNT(samples); s++) {
        int line = wick_sheet_frame(load_ok(save(samples[s], "UTF-8", "", "\n").text, NULL), 2)
                       ->source.line;
        for (int e = 0; e < WK_COUNT(endings); e++) {
            test_path path = save(samples[s], "UTF-8", "\n \n", endings[e]);
            expect_clean(path);
            cr_expect_eq(wick_sheet_frame(load_ok(path.text, NULL), 2)->source.line,
                         2 + (e < 4 ? line : 2 * line - 1));
        }
    }
}

Test(habits, windows_1252) {
    test_path path = write_sample("a.atlas", sample_libgdx, "剣😀", "c\x9Cur \xE0 5\x80");
    cr_expect_eq(clip_named(load_ok(path.text, NULL), "cœur à 5€")->frame_count, 1);
}

Test(habits, broken_utf16_is_refused_with_its_line) {
    static const char lone_surrogate[] = "\xFF\xFE"
                                         "a\0\n\0\x00\xD8"
                                         "b\0";
    load_fails(test_write("a.atlas", lone_surrogate, sizeof lone_surrogate - 1).text, NULL,
               "unreadable-file", ":2: the file is damaged or is not text");
}

Test(habits, a_decimal_comma_locale) {
    if (!setlocale(LC_ALL, "de_DE.UTF-8") && !setlocale(LC_ALL, "fr_FR.UTF-8")) {
        cr_skip_test("no locale with a decimal comma is installed");
    }
    test_path path = write_sample("a.json", sample_texturepacker, NULL, NULL);
    cr_expect_eq(wick_sheet_frame(load_ok(path.text, NULL), 0)->pivot.x, 0.5F);
    SKIP_WITHOUT_EXPAT();
    path = write_sample("a.xml", sample_sparrow, NULL, NULL);
    cr_expect_eq(wick_sheet_frame(load_ok(path.text, NULL), 0)->pivot.x, 1.5F);
}
