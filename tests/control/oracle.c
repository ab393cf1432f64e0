/* Channels through layers, against tables computed outside this project. */
#include "control/fixture.h"
#include "support/files.h"

#include <cJSON.h>
#include <stdlib.h>

static double number(const cJSON *object, const char *key) {
    return cJSON_GetObjectItem(object, key)->valuedouble;
}

/* A channel "v" that rests at the base value, and for each layer a clip that holds its value. */
static wick_sheet *sheet_for(const cJSON *input) {
    wick_sheet_builder *builder = test_builder(NULL);
    wick_sheet_builder_add_channel(builder, "v", (float)number(input, "base"));
    char name[] = "A";
    for (cJSON *layer = cJSON_GetObjectItem(input, "layers")->child; layer; layer = layer->next) {
        wick_key key = {0, (float)number(layer, "value")};
        wick_curve_def curve = {"v", &key, .key_count = 1};
        test_add_clip(builder, (wick_clip_def){name, .length = MS(100), .curves = &curve, 1});
        name[0]++;
    }
    return wick_sheet_builder_finish(builder, NULL);
}

static wick_rig *rig_for(const wick_sheet *sheet, const cJSON *input, bool normalize) {
    wick_rig_builder *builder = wick_rig_builder_create(sheet, NULL, NULL);
    wick_rig_builder_set_normalize_weights(builder, normalize);
    char name[] = "A";
    for (cJSON *layer = cJSON_GetObjectItem(input, "layers")->child; layer; layer = layer->next) {
        const char *admitted = cJSON_IsTrue(cJSON_GetObjectItem(layer, "masked_out")) ? "x" : "v";
        const char *mode = cJSON_GetObjectItem(layer, "mode")->valuestring;
        wick_layer_def def = {name, WICK_LIST(wick_state_def, {name, .clip = name}),
                              .additive = strcmp(mode, "additive") == 0, .mask_channels = &admitted,
                              1};
        wick_rig_builder_add_layer(builder, &def);
        name[0]++;
    }
    wick_error error;
    wick_rig *rig = wick_rig_builder_finish(builder, &error);
    cr_assert_not_null(rig, "%s", error.message);
    return rig;
}

static float evaluate(const cJSON *input, bool normalize) {
    wick_sheet *sheet = sheet_for(input);
    wick_rig *rig = rig_for(sheet, input, normalize);
    wick_controller *controller = wick_controller_create(rig, NULL);
    wick_layer_id id = {1};
    for (cJSON *layer = cJSON_GetObjectItem(input, "layers")->child; layer; layer = layer->next) {
        EXPECT_OK(wick_controller_set_weight_id(controller, id, (float)number(layer, "weight"), 0));
        id.value++;
    }
    wick_controller_update(controller, MS(16), NULL);
    float value = wick_controller_channel(controller, NULL, wick_sheet_find_channel(sheet, "v"));
    wick_controller_destroy(controller);
    wick_rig_destroy(rig);
    wick_sheet_destroy(sheet);
    return value;
}

static void match_table(const char *file, bool normalize) {
    char *text = test_read(test_reference(file).text, NULL);
    cJSON *table = cJSON_Parse(text);
    cr_assert_not_null(table);
    int compared = 0;
    for (cJSON *group = cJSON_GetObjectItem(table, "cases")->child; group; group = group->next) {
        for (cJSON *row = cJSON_GetObjectItem(group, "samples")->child; row; row = row->next) {
            const cJSON *input = cJSON_GetObjectItem(row, "in");
            const cJSON *output = cJSON_GetObjectItem(row, "out")->child;
            double expected = output ? output->valuedouble : number(input, "base");
            double got = evaluate(input, normalize);
            cr_expect(fabs(got - expected) <= number(table, "tolerance"), "row %d: %.8g, not %.8g",
                      compared, got, expected);
            compared++;
        }
    }
    cr_assert_gt(compared, 0);
    cJSON_Delete(table);
    free(text);
}

Test(oracle, layers_in_order) {
    match_table("oracle/layers_playcanvas.json", false);
}

Test(oracle, layers_with_normalised_weights) {
    match_table("oracle/layers_normalized_formula.json", true);
}
