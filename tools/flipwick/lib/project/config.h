/* flipwick.yaml: what a project says of its files. The nearest one above a file applies. */
#ifndef CLI_PROJECT_CONFIG_H
#define CLI_PROJECT_CONFIG_H

#include "base/names.h"
#include "flipwick/check.h"
#include "flipwick/load.h"
#include "lib/project/revision.h"

#define CLI_CONFIG_NAME "flipwick.yaml"

enum {
    CLI_MOST_RULES = 64
};

/* Zero, or a false `has_` flag, is "nothing said". */
typedef struct cli_settings {
    bool has_ignore, ignore;
    bool has_sequence, sequence;
    bool has_margin, has_spare;
    wick_grid grid;
    wick_grid_options grid_options; /* `has_spacing_down` stands for both spacings */
    wick_color_key color_key;
    const char *palette; /* a path to open */
    int texture_side, padding;
    wick_rule_setting rules[CLI_MOST_RULES]; /* each rule once at most */
    int rule_count;
} cli_settings;

/* Replaces a rule's setting, or adds it. */
void cli_settings_set_rule(cli_settings *settings, const wick_rule *rule, wick_severity severity);

/* Lays all that `over` says on top of `settings`. */
void cli_settings_merge(cli_settings *settings, const cli_settings *over);

/* One item of `files`. With clips or frames it is a waiver, and its rules are off for just those.
 */
typedef struct cli_config_entry {
    const char *match;
    wick_source source;
    cli_settings settings;
    const char **clips;
    int *frames;
    int clip_count, frame_count;
    bool has_matched; /* some file that was asked about */
    int same_key;     /* the last entry before it under its key in `starts` or `ends`; or 0 */
} cli_config_entry;

typedef struct cli_config {
    const char *path;
    size_t folder_length; /* of its folder's absolute path, with the slash after it */
    bool is_within_root;  /* if not, it is the user's own, and --root does not apply to it */
    const char *baseline; /* a path to open, or NULL */
    bool gitignore;
    bool has_mistake;
    cli_settings settings;
    cli_config_entry *entries;
    int entry_count;
    /* A project may have an entry for each file, so not all of them are tried on each. An entry is
     * filed under the text before its first wildcard or after its last, whichever is longer. These
     * give the last entry under each text, counting from 1. */
    wk_names starts, ends;
} cli_config;

/* The flipwick.yaml files of one run, each read once, when first needed. */
typedef struct cli_configs {
    wk_arena arena;
    wick_findings *findings;           /* gets their mistakes; may be NULL */
    cli_revision *revision;            /* at which they are read; NULL for the work tree */
    WK_ARRAY(const cli_config *) read; /* so far */
    wk_names folders;                  /* to positions in `nearest`, from 1 */
    WK_ARRAY(const cli_config *) nearest;
} cli_configs;

void cli_configs_start(cli_configs *configs, wick_findings *findings);
void cli_configs_free(cli_configs *configs);

/* The one that applies to a file or folder, and the one for what is in a folder. NULL if none. */
const cli_config *cli_config_for(cli_configs *configs, const char *path);
const cli_config *cli_config_in(cli_configs *configs, const char *folder);

/* Whether a `match` is for a path, which is given from the folder of its flipwick.yaml. */
bool cli_config_matches(const char *pattern, const char *relative, bool is_folder);

/* Whether a waiver for the file at `path` covers a finding. */
bool cli_config_waives(cli_configs *configs, const char *path, const wick_finding *finding);

/* The settings for a file or folder. Their text lives as long as `configs`. */
cli_settings cli_settings_for(cli_configs *configs, const char *path);

/* Lays on `settings` only the entries of `files` that match. */
void cli_settings_add_entries(cli_configs *configs, const char *path, cli_settings *settings);

/* Reads the file at `config->path`, reporting every mistake and keeping the rest. */
void cli_config_read(cli_configs *configs, cli_config *config);

/* "error", "warning" and "off", by wick_severity, and then NULL. */
extern const char *const cli_severity_names[];

/* "did you mean 'blank-frame'?", or where to look. Held in `spelling`. */
const char *cli_rule_suggestion(wk_spelling *spelling, const char *wrong);

#endif
