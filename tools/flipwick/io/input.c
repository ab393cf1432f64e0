#include "io/input.h"

#include "flipwick/sdl.h"
#include "io/heap.h"
#include "io/messages.h"
#include "io/output.h"
#include "load/file.h"

static wick_status read_and_protect(void *user, const char *path, size_t limit,
                                    const wick_allocator *allocator, void **data, size_t *size) {
    cli_protect_input(path);
    return wk_file_system().read(user, path, limit, allocator, data, size);
}

wick_files cli_files(void) {
    wick_files files = wk_file_system();
    files.read = read_and_protect;
    return files;
}

/* What is given on the command line wins, number by number. */
static wick_grid override_grid(wick_grid grid, const cli_arguments *arguments) {
    const wick_grid *given = &arguments->grid;
    if (given->cell_width > 0) {
        grid.cell_width = given->cell_width;
        grid.cell_height = given->cell_height;
    }
    grid.margin = cli_flag(arguments, "--margin") ? given->margin : grid.margin;
    grid.spacing = cli_flag(arguments, "--spacing") ? given->spacing : grid.spacing;
    return grid;
}

/* What the nearest flipwick.yaml says of a file. */
static wick_grid configured_grid(const char *path) {
    (void)path;
    return (wick_grid){0};
}

wick_load_options cli_options_for(const cli_arguments *arguments, const char *path) {
    return (wick_load_options){.files = cli_files(),
                               .decoder = wick_sdl_decoder(),
                               .image = cli_value(arguments, "--image"),
                               .grid = override_grid(configured_grid(path), arguments)};
}

wick_rig *cli_open(const cli_arguments *arguments, const char *path) {
    wick_load_options options = cli_options_for(arguments, path);
    options.findings = cli_need(wick_findings_create(NULL));
    wick_error error;
    wick_rig *rig = wick_rig_load(path, &options, &error);
    if (cli_print_findings(options.findings) == 0 && !rig) {
        cli_error("%s", error.message);
    }
    wick_findings_destroy(options.findings);
    return rig;
}
