#include "pipeline/helpers.h"

/* The states' ids are 1 to 4 in this order, and the layer is number 5. */
static const char rig[] =
    "flipwick: 1\nsheet: a.png\nclips: {run: {frames: 0}}\n"
    "parameters: {speed: float, hit: trigger}\n"
    "layers:\n"
    "  - name: base\n"
    "    states:\n"
    "      idle: {clip: run}\n"
    "      air:\n"
    "        exit: [{to: idle, when: speed < 1}]\n"
    "        states: {jump: {}, \"a\\\"]; <b>&\\\\N\\nend\": {}}\n"
    "    transitions:\n"
    "      - {from: [idle, any], to: air, when: speed > 2 and hit, fade: 80ms}\n"
    "      - {from: jump, to: exit, after: 1}\n"
    "      - {from: air, to: idle, exit_time: 0.5}\n";

static const char *drawn(const char *format) {
    write_gradient("a.png", 4, 4, 0);
    test_write_text("a.rig.yaml", rig);
    test_run run = FLIPWICK("graph", "a.rig.yaml", "--format", format);
    ASSERT_EXIT(run, 0);
    return run.out;
}

Test(graph, graphviz_has_groups_conditions_and_escaped_names) {
    const char *dot = drawn("dot");
    ASSERT_CONTAINS(dot, "subgraph cluster2 { label=\"air\";");
    ASSERT_CONTAINS(dot, "state1 [label=\"idle\\n(run)\"];");
    ASSERT_CONTAINS(dot, "state4 [label=\"a\\\"]; <b>&amp;\\\\N\\\\x0aend\"];");
    ASSERT_CONTAINS(dot, "state1 -> entry2 [label=\"speed > 2 and hit\\nfade 80ms\"];");
    ASSERT_CONTAINS(dot, "any5 -> entry2");
    ASSERT_CONTAINS(dot, "state3 -> exit2 [label=\"after 1\"];");
    ASSERT_CONTAINS(dot, "exit2 -> state1 [label=\"speed < 1\", style=dashed];");
    ASSERT_CONTAINS(dot, "[label=\"exit time 0.5\", ltail=cluster2];");
    cr_expect_eq(occurrences(dot, "{"), occurrences(dot, "}"));
}

Test(graph, so_has_mermaid) {
    const char *text = drawn("mermaid");
    ASSERT_CONTAINS(text, "subgraph cluster2[\"air\"]\n");
    ASSERT_CONTAINS(text, "state4[\"a#34;#93;#59; #60;b#62;#38;#92;N#92;x0aend\"]\n");
    ASSERT_CONTAINS(text, "state1 -->|\"speed #62; 2 and hit<br>fade 80ms\"| entry2\n");
    ASSERT_CONTAINS(text, "cluster2 -->|\"exit time 0.5\"| state1\n");
    ASSERT_CONTAINS(text, "entry5 -.-> state1\n");
    cr_expect_eq(occurrences(text, "subgraph "), occurrences(text, " end\n"));
}

Test(graph, a_sheet_has_nothing_to_draw) {
    write_gradient("a.png", 4, 4, 0);
    test_run run = FLIPWICK("graph", "a.png");
    ASSERT_EXIT(run, 2);
    ASSERT_CONTAINS(run.err, "no state machine");
    ASSERT_EXIT(FLIPWICK("graph", "a.png", "--format", "svg"), 2);
}

Test(graph, mermaid_finds_no_statement_or_markdown_in_a_name) {
    test_write_text("odd.rig.yaml",
                    "flipwick: 1\nsheet: a.png\nlayers: [{name: direction LR, states: "
                    "{__b__: {}, 1. x: {}, '- y': {}, walk_e: {}}}]");
    write_gradient("a.png", 4, 4, 0);
    test_run run = FLIPWICK("graph", "odd.rig.yaml", "--format", "mermaid");
    ASSERT_CONTAINS(run.out, "\"#100;irection LR\"");
    ASSERT_CONTAINS(run.out, "\"#95;#95;b#95;#95;\"");
    ASSERT_CONTAINS(run.out, "\"1#46; x\"");
    ASSERT_CONTAINS(run.out, "\"#45; y\"");
    ASSERT_CONTAINS(run.out, "\"walk_e\"");
}
