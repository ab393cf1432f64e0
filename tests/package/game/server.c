/* Plays a clip that is built in code, with the core alone. */
#include <flipwick/flipwick.h>

int main(void) {
    wick_sheet_builder *builder = wick_sheet_builder_create(NULL, NULL);
    wick_sheet_builder_add_clip(
        builder, &(wick_clip_def){.name = "wait", .length = WICK_SECOND, .repeat = 1});
    wick_sheet *sheet = wick_sheet_builder_finish(builder, NULL);

    wick_animator timer = wick_animator_make(sheet);
    wick_animator_play(&timer, "wait", NULL);
    wick_animator_update(&timer, wick_ms(999), NULL);
    bool early = wick_animator_finished(&timer);
    wick_animator_update(&timer, wick_ms(1), NULL);
    bool on_time = !early && wick_animator_finished(&timer);
    wick_sheet_destroy(sheet);
    return on_time ? 0 : 1;
}
