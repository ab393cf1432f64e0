/* Only the loaders know which files a sheet or rig reaches, through wildcards and guesses at an
 * image's name. So the file is loaded, with hooks that note each path and withhold whatever holds
 * only pixels. Loaders go on past a file that they cannot read, and so ask for all the rest. */
#include "lib/project/probe.h"

#include "load/formats/format.h"
#include "load/formats/rig_file/rig_file.h"
#include "load/image/image.h"
#include "load/io/path.h"

#include <string.h>

/* An Aseprite file reads another only for a tile set, and then holds that file's name. */
static bool names_an_aseprite_file(const char *data, size_t size) {
    static const char ending[] = ".ase";
    for (size_t i = 0; i + strlen(ending) <= size; i++) {
        if (data[i] == '.' && memcmp(data + i, ending, strlen(ending)) == 0) {
            return true;
        }
    }
    return false;
}

static wick_status read_for_probe(void *user, const char *path, size_t limit,
                                  const wick_allocator *allocator, void **data, size_t *size) {
    const cli_probe *probe = user;
    if (!probe->visit(probe->context, path) || wk_path_has_extension(path, WK_IMAGE_EXTENSIONS)) {
        bool is_absent = cli_kind_at(probe->revision, path) == CLI_FILE_ABSENT;
        return is_absent ? WICK_ERROR_NOT_FOUND : WICK_ERROR_IO;
    }
    const wick_files *files = &probe->options.files;
    wick_status status = files->read(files->user, path, limit, allocator, data, size);
    if (status == WICK_OK && wk_path_has_extension(path, "ase aseprite") &&
        !names_an_aseprite_file(*data, *size)) {
        wk_free(allocator, *data);
        return WICK_ERROR_IO;
    }
    return status;
}

static wick_status list_for_probe(void *user, const char *folder,
                                  void (*visit)(void *context, const char *name, bool is_folder),
                                  void *context) {
    const wick_files *files = &((const cli_probe *)user)->options.files;
    return files->list(files->user, folder, visit, context);
}

void cli_probe_file(cli_probe probe, const char *path) {
    wick_load_options options = probe.options;
    options.files = (wick_files){read_for_probe, list_for_probe, &probe};
    wk_load load;
    wk_load_start(&load, &options, path);
    load.listings = probe.listings;
    wk_sheet_request request = wk_sheet_request_of(&load, path);
    wick_rig_destroy(wk_load_rig(&load, &request));
    wk_load_finish(&load, NULL);
}
