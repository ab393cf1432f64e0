/* Aseprite tilesets that live in another file. */
#include "load/aseprite_writer.h"

#include "load/samples.h"
#include "sheet/sheet.h"
#include "support/sweep.h"

static void write_tiles(const char *name, int depth, int side, const char *tiles) {
    ase_start(1, 1, depth, 1);
    ase_add_tileset(4, side, tiles);
    ase_finish_as(name);
}

/* Draws tiles 2 and 1 of the tileset in `target`. */
static test_path write_user(const char *name, const char *target) {
    ase_start(4, 2, 32, 1);
    put(ase_chunk(0x2008), "4........41.......s41.......s", 2, 7, 0, "palette.ase", 1, 1, target);
    ase_add_tileset(4, 2, NULL);
    ase_add_layer((ase_layer){.name = "map", .flags = ASE_VISIBLE, .kind = 2});
    ase_add_tilemap((ase_cel){0}, (uint32_t[]){2, 1}, 2);
    return ase_finish_as(name);
}

static const char tiles[] = "../../ab/cd/ef/gh";

Test(tilesets, come_from_the_file_that_is_named) {
    write_tiles("art/tiles.ase", 32, 2, tiles);
    const wick_sheet *sheet = load_ok(write_user("a.ase", "art\\tiles.ase").text, NULL);
    cr_expect_str_eq(picture_of(sheet, 0), "efab/ghcd");
    cr_expect_str_eq(rules_raised(), "");
    cr_assert_eq(sheet->files.count, 2);
    cr_expect_str_eq(sheet->files.items[1], test_scratch("art/tiles.ase").text);
    sheet = load_ok(write_user("art/b.ase", "G:\\old\\tiles.ase").text, NULL);
    cr_expect_str_eq(picture_of(sheet, 0), "efab/ghcd");
    cr_expect_str_eq(rules_raised(), "image-found-elsewhere");
}

Test(tilesets, follow_a_chain_within_the_limits) {
    write_tiles("tiles.ase", 32, 2, tiles);
    write_user("b.ase", "tiles.ase");
    test_path path = write_user("a.ase", "b.ase");
    cr_expect_str_eq(picture_of(load_ok(path.text, NULL), 0), "efab/ghcd");
    load_fails(path.text, &(wick_load_options){.limits.nesting = 2}, "unreadable-file",
               "2 files deep");
    load_fails(path.text, &(wick_load_options){.limits.files = 2}, "unreadable-file",
               "limit of 2 files");
    cr_expect_eq(test_sweep(path.text, attempt_sheet).cut, 0);
}

Test(tilesets, a_bad_link_names_its_cause) {
    test_path path = write_user("a.ase", "b.ase");
    load_fails(path.text, NULL, "missing-image", "kept in 'b.ase', which is missing");
    write_user("b.ase", "./a.ase");
    load_fails(path.text, NULL, "unreadable-file", "needs itself");
    write_tiles("b.ase", 32, 1, "a/b");
    load_fails(path.text, NULL, "unreadable-file", "are 1x1 at 32 bits");
    write_tiles("b.ase", 8, 2, tiles);
    load_fails(path.text, NULL, "unreadable-file", "are 2x2 at 8 bits");
    ase_start(1, 1, 32, 1);
    ase_finish_as("b.ase");
    load_fails(path.text, NULL, "unreadable-file", "has no tileset 0");
    test_write_text("b.ase", "something else");
    load_fails(path.text, NULL, "unreadable-file", "b.ase: the Aseprite file is damaged");
}
