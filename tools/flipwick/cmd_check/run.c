/* Loads and checks each item: rigs, then the sheets that no rig took in, then lone images. */
#include "base/stem.h"
#include "check/checker.h"
#include "cmd_check/results.h"
#include "lib/project/input.h"
#include "lib/project/unused_matches.h"
#include "lib/support/heap.h"
#include "lib/support/messages.h"
#include "load/image/image.h"
#include "load/io/path.h"

#include <stdlib.h>
#include <string.h>

typedef struct run {
    cli_inventory *inventory;
    const cli_settings *overrides;
    check_results *results;
    const cli_item *item; /* being checked, or NULL */
    wick_findings *fresh; /* not yet given their severities */
    bool *covered;        /* by item: a rig's checks took it in */
    wk_names broken;      /* the paths, less their extensions, of files that gave no sheet */
    const char *palette_path;
    wick_image palette;
    bool lacked_palette, checked_a_sheet;
} run;

static wick_check_options options_of(const cli_settings *settings) {
    return (wick_check_options){.rules = settings->rules,
                                .rule_count = settings->rule_count,
                                .texture_side = settings->texture_side,
                                .padding = settings->padding};
}

static wick_severity severity_of(const wick_finding *finding, const cli_settings *settings,
                                 bool from_load) {
    const wick_rule *rule = wick_rule_find(finding->rule);
    bool stops_load = from_load && finding->severity == WICK_SEVERITY_ERROR;
    if (!rule || (stops_load && rule->severity != WICK_SEVERITY_ERROR)) {
        return finding->severity; /* two states of one name are worse than two frames */
    }
    if (settings->ignore && !stops_load) {
        return WICK_SEVERITY_OFF;
    }
    for (int i = 0; i < settings->rule_count; i++) {
        if (settings->rules[i].rule == rule->id) {
            return settings->rules[i].severity;
        }
    }
    return finding->severity;
}

/* A waiver may match the finding's own file, or the sheet or rig that reads it. */
static bool is_waived(const run *r, const wick_finding *finding) {
    cli_configs *configs = &r->inventory->configs;
    return (finding->source.file && cli_config_waives(configs, finding->source.file, finding)) ||
           (r->item && cli_config_waives(configs, r->item->path, finding));
}

/* Moves the fresh findings to the results. What is said of a finding's own file goes on top of
 * `base`. */
static void collect(run *r, const cli_settings *base, bool from_load) {
    cli_settings settings = *base;
    const char *file = NULL;
    for (int i = 0; i < wick_findings_count(r->fresh); i++) {
        const wick_finding *finding = wick_findings_at(r->fresh, i);
        if (finding->source.file && (!file || strcmp(file, finding->source.file) != 0)) {
            file = finding->source.file;
            settings = *base;
            settings.ignore = false;
            cli_settings_add_entries(&r->inventory->configs, file, &settings);
            cli_settings_merge(&settings, r->overrides);
        }
        wick_severity severity = severity_of(finding, &settings, from_load);
        if (severity != WICK_SEVERITY_OFF && !is_waived(r, finding)) {
            check_results_add(r->results, finding, severity);
        }
    }
    wick_findings_clear(r->fresh);
}

/* Keeps the latest, which most sheets share. */
static const wick_image *palette_at(run *r, const char *path) {
    if (!r->palette_path || strcmp(r->palette_path, path) != 0) {
        free(r->palette.pixels);
        r->palette = (wick_image){0};
        r->palette_path = path;
        wick_load_options options = cli_options_with(r->inventory->arguments, NULL);
        options.findings = r->fresh;
        wk_load load;
        wk_load_start(&load, &options, path);
        wk_image_load(&load, path, (wick_source){0}, &r->palette);
        wk_load_finish(&load, NULL);
        collect(r, r->overrides, true);
    }
    return r->palette.pixels ? &r->palette : NULL;
}

static void check_sheet(run *r, const wick_rig *rig, const wick_sheet *sheet,
                        cli_settings settings) {
    for (int i = 0; i < sheet->files.count; i++) {
        cli_settings_add_entries(&r->inventory->configs, sheet->files.items[i], &settings);
        const cli_item *item = cli_inventory_find(r->inventory, sheet->files.items[i]);
        if (item && item->is_used) {
            r->covered[item - r->inventory->items.items] = true;
        }
    }
    cli_settings_merge(&settings, r->overrides);
    wick_check_options options = options_of(&settings);
    options.findings = r->fresh;
    r->checked_a_sheet = true;
    if (wick_check_severity(&options, "off-palette") != WICK_SEVERITY_OFF) {
        options.palette = settings.palette ? palette_at(r, settings.palette) : NULL;
        r->lacked_palette |= !settings.palette;
    }
    if (wk_check_sheet_of(rig, sheet, &options, NULL) == WICK_ERROR_MEMORY) {
        cli_out_of_memory();
    }
    collect(r, &settings, false);
}

static const char *without_extension(run *r, const char *path) {
    wk_arena *arena = &r->results->arena;
    return wk_path_join(arena, wk_path_folder(arena, path), wk_stem(arena, path, 0));
}

static void report_unchecked(run *r, const char *path) {
    if (!wk_names_find(&r->broken, without_extension(r, path))) {
        wk_report report = {.findings = r->fresh, .file = path};
        wk_report_warning(&report, "unchecked-image", (wick_source){0},
                          "give its 'cell' in flipwick.yaml, mark its folder as a 'sequence' "
                          "there, or 'ignore' it",
                          "the image decodes, but nothing says how it is cut into frames");
    }
}

static bool has_error(const wick_findings *findings, const char *rule) {
    for (int i = 0; i < wick_findings_count(findings); i++) {
        const wick_finding *finding = wick_findings_at(findings, i);
        if (finding->severity == WICK_SEVERITY_ERROR && (!rule || !strcmp(finding->rule, rule))) {
            return true;
        }
    }
    return false;
}

/* A clip whose file did not load is left hollow, and its events and boxes go with it. */
static bool lost_a_clip(const wick_rig *rig, const wick_findings *findings) {
    bool lost_a_file =
        has_error(findings, "missing-image") || has_error(findings, "unreadable-file");
    for (int i = 0; rig && lost_a_file && i < rig->sheet->clips.count; i++) {
        const wick_clip_def *clip = rig->sheet->clips.items[i].resolved;
        if (clip->frame_count == 0 && clip->curve_count == 0) {
            return true;
        }
    }
    return false;
}

/* Switches off the rules that would only echo the errors of the load. */
static cli_settings without_echoes(cli_settings settings, const wick_rig *rig,
                                   const wick_findings *findings) {
    if (has_error(findings, "invalid-rig") || has_error(findings, "parameter-type")) {
        cli_settings_set_rule(&settings, wick_rule_find("dead-transition"), WICK_SEVERITY_OFF);
        cli_settings_set_rule(&settings, wick_rule_find("instant-cycle"), WICK_SEVERITY_OFF);
    }
    if (has_error(findings, NULL) && wick_sheet_frame_count(wick_rig_sheet(rig)) == 0) {
        cli_settings_set_rule(&settings, wick_rule_find("missing-required"), WICK_SEVERITY_OFF);
        cli_settings_set_rule(&settings, wick_rule_find("parts-disagree"), WICK_SEVERITY_OFF);
    }
    if (lost_a_clip(rig, findings)) {
        cli_settings_set_rule(&settings, wick_rule_find("missing-required"), WICK_SEVERITY_OFF);
    }
    return settings;
}

static bool is_lone_picture(const cli_item *item, const wick_sheet *sheet) {
    if (item->kind == CLI_ITEM_IMAGE) {
        return wk_sheet_is_uncut(sheet);
    }
    return item->kind == CLI_ITEM_SHEET && strcmp(sheet->format, "gif") == 0 &&
           sheet->frames.count == 1;
}

static void check_item(run *r, const cli_item *item) {
    cli_settings settings = cli_settings_for(&r->inventory->configs, item->path);
    cli_settings_merge(&settings, r->overrides);
    wick_rig *rig = cli_inventory_load(r->inventory, item->path, r->fresh);
    if (item->is_unsupported) {
        wick_findings_clear(r->fresh);
        return;
    }
    if (!rig) {
        wk_names_put(&r->broken, &r->results->arena, without_extension(r, item->path), 1);
    } else if (item->kind == CLI_ITEM_IMAGE && !settings.sequence &&
               wick_findings_count(r->fresh) == 0 && wk_sheet_is_uncut(rig->sheet)) {
        report_unchecked(r, item->path);
    }
    /* Projects are full of blank placeholders, and a picture that is no frame cannot flicker. */
    if (rig && !item->is_named && is_lone_picture(item, rig->sheet)) {
        cli_settings_set_rule(&settings, wick_rule_find("blank-frame"), WICK_SEVERITY_OFF);
    }
    cli_settings for_rig = without_echoes(settings, rig, r->fresh);
    collect(r, &settings, true);
    for (int i = 0; i < wick_rig_sheet_count(rig); i++) {
        check_sheet(r, rig, wick_rig_sheet_at(rig, i), settings);
    }
    wick_check_options options = options_of(&for_rig);
    options.findings = r->fresh;
    if (rig && wk_check_rig_alone(rig, &options, NULL) == WICK_ERROR_MEMORY) {
        cli_out_of_memory();
    }
    collect(r, &settings, false);
    wick_rig_destroy(rig);
}

/* A palette is an image that flipwick.yaml describes. */
static void mark_palette(run *r, const cli_item *item) {
    cli_settings settings = cli_settings_for(&r->inventory->configs, item->path);
    cli_settings_merge(&settings, r->overrides);
    cli_item *palette =
        settings.palette ? cli_inventory_find(r->inventory, settings.palette) : NULL;
    if (palette) {
        palette->is_used = true;
    }
}

/* Either half of off-palette alone checks nothing, which must not look like a pass. */
static void warn_of_palettes(const run *r) {
    if (r->lacked_palette) {
        cli_warning("off-palette is on for files that have no palette, and passed them over; give "
                    "one with --palette, or in flipwick.yaml");
    } else if (r->overrides->palette && r->checked_a_sheet && !r->palette_path) {
        cli_warning("--palette has no effect while its rule is off; add --rule off-palette=error");
    }
}

static void visit_item(run *r, const cli_item *item) {
    if (item->kind == CLI_ITEM_IMAGE && item->is_used) {
        return;
    }
    r->item = item;
    bool is_covered = r->covered[item - r->inventory->items.items];
    if (item->kind == CLI_ITEM_IMAGE || item->kind == CLI_ITEM_RIG || !is_covered) {
        check_item(r, item);
    }
    if (item->is_unsupported) {
        CLI_PUSH(&r->results->skipped, item->path);
    } else {
        CLI_PUSH(&r->results->files, wk_path_simplify(&r->results->arena, item->path));
    }
}

/* A run over single files is no place to hear of the rest of the project. */
static void check_configs(run *r) {
    cli_configs *configs = &r->inventory->configs;
    for (int i = 0; r->inventory->has_folder && i < configs->read.count; i++) {
        const cli_config *config = configs->read.items[i];
        cli_report_unused_matches(config, r->fresh);
        collect(r, &config->settings, false);
    }
}

void check_inventory(cli_inventory *inventory, const cli_settings *overrides,
                     check_results *results) {
    int count = inventory->items.count;
    run r = {inventory, overrides, results, .fresh = cli_need(wick_findings_create(&cli_allocator)),
             .covered = CLI_NEW(bool, count)};
    for (int i = 0; i < count; i++) {
        mark_palette(&r, &inventory->items.items[i]);
    }
    for (int i = 0; i < inventory->skipped.count; i++) {
        CLI_PUSH(&results->skipped, inventory->skipped.items[i]);
    }
    int done = 0;
    for (cli_item_kind kind = 0; kind < CLI_ITEM_KINDS; kind++) {
        for (int i = 0; i < count; i++) {
            const cli_item *item = &inventory->items.items[i];
            if (item->kind != kind) {
                continue;
            }
            cli_progress("checking file", ++done, count);
            visit_item(&r, item);
        }
    }
    r.item = NULL;
    check_configs(&r);
    /* A mistake in flipwick.yaml is always an error. */
    for (int i = 0; i < wick_findings_count(inventory->configs.findings); i++) {
        check_results_add(results, wick_findings_at(inventory->configs.findings, i),
                          WICK_SEVERITY_ERROR);
    }
    warn_of_palettes(&r);
    check_results_settle(results);
    wick_findings_destroy(r.fresh);
    free(r.palette.pixels);
    free(r.covered);
}
