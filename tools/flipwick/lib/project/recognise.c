#include "lib/project/recognise.h"

#include "base/text.h"
#include "lib/project/probe.h"
#include "lib/support/heap.h"
#include "lib/support/unique.h"
#include "load/formats/format.h"
#include "load/image/image.h"
#include "load/io/path.h"
#include "load/syntax/json.h"
#include "load/syntax/xml.h"

#include <string.h>

static bool note_path(void *context, const char *path) {
    cli_recogniser *r = context;
    wk_names_put(&r->read_by_sheets, r->arena, wk_path_simplify(r->arena, path), 1);
    return true;
}

/* Whether a sheet beside the image reads it. */
static bool is_accounted_for(cli_recogniser *r, cli_revision *revision, wk_load *load,
                             const char *image) {
    const wk_folder *folder = wk_folder_list(load, wk_path_folder(&load->arena, image));
    if (folder && !wk_names_find(&r->searched_folders, folder->path)) {
        wk_names_put(&r->searched_folders, r->arena, wk_arena_text(r->arena, folder->path), 1);
        cli_probe probe = {load->options, revision, load->listings, note_path, r};
        for (int i = 0; i < folder->count; i++) {
            const wk_folder_entry *entry = &folder->entries[i];
            if (!entry->is_folder &&
                wk_path_has_extension(entry->name, "atlas json pack tsj tsx txt xml")) {
                cli_probe_file(probe, wk_path_join(&load->arena, folder->path, entry->name));
            }
        }
    }
    return wk_names_find(&r->read_by_sheets, wk_path_simplify(&load->arena, image));
}

static bool parses_as_json(wk_load *load, const wk_file *file) {
    wk_json json;
    bool parses = wk_json_parse(load, file, &json);
    wk_json_free(&json);
    return parses;
}

/* Many programs allow comments, bare keys or a last comma. Such a file is whole, from bracket to
 * bracket, and says nothing of frames. */
static bool is_another_programs_json(const char *text) {
    const char *end = text + strlen(text);
    while (end > text && strchr(" \t\n", end[-1])) {
        end--;
    }
    char first = text[strspn(text, " \t\n")];
    return end > text && strchr("{[/", first) && strchr("}]", end[-1]) && strchr(text, ':') &&
           !strstr(text, "frame");
}

static bool is_garbled(wk_load *load, wk_file *file) {
    return file->size == 0 || wk_file_try_decode_text(load, file) != WICK_OK ||
           (wk_path_has_extension(file->path, "json") && !is_another_programs_json(file->text) &&
            !parses_as_json(load, file));
}

/* Nothing in it says that it was a sheet, but passing it over would hide the damage: a Git LFS
 * pointer, or garbled data beside an image of its name that no other sheet accounts for. */
static bool is_ruined_sheet(cli_recogniser *r, cli_revision *revision, wk_load *load,
                            wk_file *file) {
    if (!wk_path_has_extension(file->path, "json xml")) {
        return false;
    }
    if (file->size > 0 && wk_file_refuse_stub(load, file) != WICK_OK) {
        return true;
    }
    int stem_end = (int)(wk_path_extension(file->path) - file->path);
    const char *image = cli_arena_format(&load->arena, "%.*s.png", stem_end, file->path);
    return cli_kind_at(revision, image) == CLI_FILE_REGULAR && is_garbled(load, file) &&
           !is_accounted_for(r, revision, load, image);
}

/* Two files that pass for sheets, and whose errors would be of no use to their projects. A
 * DragonBones skeleton holds a copy of its atlas, which names no image and may be stale. KorGE's
 * .atlas holds just the name of a folder of images to pack. */
static bool is_for_another_engine(cli_revision *revision, wk_load *load, const wk_file *file) {
    const char *root = file->text ? wk_xml_root(file->text) : NULL;
    if (root) {
        return wk_starts_with(root, "<skeleton") && !strstr(root, "imagePath");
    }
    if (!file->text || !wk_path_has_extension(file->path, "atlas") || strchr(file->text, ':')) {
        return false;
    }
    const char *line = wk_arena_text_n(&load->arena, file->text, strcspn(file->text, "\n"));
    return *line &&
           cli_kind_at(revision, wk_path_beside(&load->arena, file->path, line)) == CLI_FILE_FOLDER;
}

/* Both give CLI_ITEM_KINDS for a file that is none of them. */
static cli_item_kind kind_by_content(cli_recogniser *r, cli_revision *revision, wk_load *load,
                                     wk_file *file) {
    static const cli_item_kind kinds[] = {[WK_FORMAT_IMAGE] = CLI_ITEM_IMAGE,
                                          [WK_FORMAT_SHEET] = CLI_ITEM_SHEET,
                                          [WK_FORMAT_RIG] = CLI_ITEM_RIG};
    const wk_format *format = wk_format_recognise(load, file);
    if (format) {
        return is_for_another_engine(revision, load, file) ? CLI_ITEM_KINDS : kinds[format->kind];
    }
    return is_ruined_sheet(r, revision, load, file) ? CLI_ITEM_SHEET : CLI_ITEM_KINDS;
}

static cli_item_kind kind_by_name(const char *path) {
    if (wk_path_has_extension(path, WK_IMAGE_EXTENSIONS)) {
        return CLI_ITEM_IMAGE;
    }
    bool may_be_sheet =
        wk_path_has_extension(path, "ase aseprite atlas json xml yaml yml tres tscn wick");
    return may_be_sheet ? CLI_ITEM_SHEET : CLI_ITEM_KINDS;
}

static cli_item_kind kind_at(cli_recogniser *r, cli_revision *revision, const char *path) {
    wick_load_options options = {
        .allocator = cli_allocator, .limits = *r->limits, .files = cli_files_at(revision)};
    wk_load load;
    wk_load_start(&load, &options, path);
    load.listings = r->listings ? r->listings : load.listings;
    wk_file file;
    bool is_read = wk_file_read(&load, path, (wick_source){0}, &file) == WICK_OK;
    cli_item_kind found = is_read ? kind_by_content(r, revision, &load, &file) : kind_by_name(path);
    wk_file_free(&load, &file);
    wk_load_finish(&load, NULL);
    return found;
}

/* Old bytes cost a run of git, and under LFS a download. Code, sound and the like are judged by the
 * file as it is now, if its name does not suggest art either. */
static bool was_surely_no_art(const cli_recogniser *r, const char *path) {
    cli_recogniser of_work_tree = {.limits = r->limits, .arena = r->arena};
    return !wk_path_has_extension(path, WK_IMAGE_EXTENSIONS
                                  " ase aseprite atlas json pack tsj tsx txt xml yaml yml") &&
           cli_kind_at(NULL, path) == CLI_FILE_REGULAR &&
           kind_at(&of_work_tree, NULL, path) == CLI_ITEM_KINDS;
}

bool cli_recognise(cli_recogniser *recogniser, cli_revision *revision, const char *path,
                   cli_item_kind *kind) {
    if (revision && was_surely_no_art(recogniser, path)) {
        return false;
    }
    cli_item_kind found = kind_at(recogniser, revision, path);
    if (found != CLI_ITEM_KINDS) {
        *kind = found;
    }
    return found != CLI_ITEM_KINDS;
}
