/* Explaining libyaml's errors to people who write YAML by hand. */
#ifndef WK_LOAD_YAML_PROBLEM_H
#define WK_LOAD_YAML_PROBLEM_H

#include "load/yaml.h"

#include <yaml.h>

#define WK_YAML_ALIAS_FIX "if it is meant as text, such as a pattern, put it in quotes"

/* Reports why `parser`, which was given `text`, failed. */
void wk_yaml_report_problem(const wk_yaml_reader *reader, const yaml_parser_t *parser,
                            const char *text, size_t length, const char *file);

#endif
