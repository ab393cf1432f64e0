/* Weights against tables computed outside this project. */
#include "blend/weigh.h"
#include "support/files.h"

#include <cJSON.h>
#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>

#define MOST 64

typedef struct sample {
    int count;
    wick_vec2 nodes[MOST];
    float in[MOST];
} sample;

static void read_floats(const cJSON *array, float *numbers) {
    cr_assert_leq(cJSON_GetArraySize(array), MOST);
    for (const cJSON *item = array->child; item; item = item->next) {
        *numbers++ = (float)item->valuedouble;
    }
}

static sample read_sample(const cJSON *nodes, const cJSON *in) {
    sample read = {0};
    cr_assert_leq(cJSON_GetArraySize(nodes), MOST);
    for (const cJSON *node = nodes->child; node; node = node->next) {
        float at[MOST] = {0};
        read_floats(node, at);
        read.nodes[read.count++] = (wick_vec2){at[0], at[1]};
    }
    read_floats(in, read.in);
    return read;
}

static wick_status linear(const sample *s, float *weights) {
    float thresholds[MOST];
    for (int i = 0; i < s->count; i++) {
        thresholds[i] = s->nodes[i].x;
    }
    return wick_weights_1d(thresholds, s->count, s->in[0], weights);
}

static wick_status direct(const sample *s, float *weights) {
    return wick_weights_direct(s->in, s->count, true, weights);
}

static wick_status simple(const sample *s, float *weights) {
    wick_vec2 value = {s->in[0], s->in[1]};
    return wick_weights_simple_directional(s->nodes, s->count, value, weights);
}

static wick_status directional(const sample *s, float *weights) {
    wick_vec2 value = {s->in[0], s->in[1]};
    return wick_weights_freeform_directional(s->nodes, s->count, value, weights);
}

static wick_status cartesian(const sample *s, float *weights) {
    wick_vec2 value = {s->in[0], s->in[1]};
    return wick_weights_freeform_cartesian(s->nodes, s->count, value, weights);
}

static void match_table(const char *file, wick_status (*weigh)(const sample *, float *)) {
    char *text = test_read(test_reference(file).text, NULL);
    cJSON *table = cJSON_Parse(text);
    cr_assert_not_null(table);
    double tolerance = cJSON_GetObjectItem(table, "tolerance")->valuedouble;
    int compared = 0;
    for (cJSON *layout = cJSON_GetObjectItem(table, "cases")->child; layout;
         layout = layout->next) {
        const char *name = cJSON_GetObjectItem(layout, "name")->valuestring;
        for (cJSON *row = cJSON_GetObjectItem(layout, "samples")->child; row; row = row->next) {
            sample s =
                read_sample(cJSON_GetObjectItem(layout, "nodes"), cJSON_GetObjectItem(row, "in"));
            float expected[MOST] = {0};
            float weights[MOST] = {0};
            read_floats(cJSON_GetObjectItem(row, "out"), expected);
            cr_assert_eq(weigh(&s, weights), WICK_OK);
            for (int i = 0; i < s.count; i++, compared++) {
                cr_expect(fabsf(weights[i] - expected[i]) <= tolerance,
                          "%s at (%g, %g): weight %d is %g, not %g", name, s.in[0], s.in[1], i,
                          weights[i], expected[i]);
            }
        }
    }
    cr_assert_gt(compared, 0);
    cJSON_Delete(table);
    free(text);
}

Test(oracle, linear_inside_the_thresholds) {
    match_table("oracle/1d_playcanvas.json", linear);
}

Test(oracle, linear_beyond_the_ends) {
    match_table("oracle/1d_outside_formula.json", linear);
}

Test(oracle, direct) {
    match_table("oracle/direct_playcanvas.json", direct);
}

Test(oracle, simple_directional) {
    match_table("oracle/simple_directional_unityfit_formula.json", simple);
}

Test(oracle, freeform_directional) {
    match_table("oracle/directional_unityfit_formula.json", directional);
}

Test(oracle, freeform_cartesian) {
    match_table("oracle/cartesian_playcanvas.json", cartesian);
}

Test(oracle, freeform_cartesian_with_many_motions) {
    match_table("oracle/cartesian_formula.json", cartesian);
}
