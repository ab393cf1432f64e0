/* Unity's state machines and trees. */
#include "pipeline/unity_project.h"

#define RIG "out/Hero.rig.yaml"

#define ASSERT_RUNS(script) ASSERT_EXIT(FLIPWICK_INPUT(script, "trace", RIG), 0)

// clang-format off
#define THREE_STATES(machine_fields, first_transitions) \
    CONTROLLER \
    MACHINE(1, "Base", 2, "m_ChildStates: [" CHILD(2) "," CHILD(3) "," CHILD(4) "], " machine_fields) \
    STATE(2, "A", CLIP(a), "m_Transitions: [" first_transitions "]") \
    STATE(3, "B", CLIP(b), "") \
    STATE(4, "C", CLIP(c), "")

#define TREE(id, type, fields, children) \
    OBJECT(206, id, "BlendTree", "m_Name: T, m_BlendType: " #type ", m_BlendParameter: x, " \
           "m_BlendParameterY: y, m_Childs: [" children "], " fields)
#define MOTION(motion, fields) "{m_Motion: " motion ", " fields "},"

Test(unity, parameters_keep_their_types_defaults_and_odd_names) {
    unity_imported(
        OBJECT(91, 9100000, "AnimatorController",
               "m_AnimatorLayers: [{m_Name: Base, m_StateMachine: {fileID: 1}}], "
               "m_AnimatorParameters: [{m_Name: Run Speed, m_Type: 1, m_DefaultFloat: 0.3}, "
               "{m_Name: \"it's\", m_Type: 3, m_DefaultInt: -2}, "
               "{m_Name: not, m_Type: 4, m_DefaultBool: 1}]")
        MACHINE(1, "Base", 2, "m_ChildStates: [" CHILD(2) "," CHILD(3) "]")
        STATE(2, "A", CLIP(a), "m_Transitions: [" REF(-5) "]")
        STATE(3, "B", CLIP(b), "")
        TRANSITION(-5, 3, "m_Conditions: [" TEST(4, "Run Speed", 0.5) "," TEST(6, "\"it's\"", -2) ","
                          TEST(7, "\"it's\"", 1) "," TEST(2, "not", 0) "]"));
    ASSERT_RUNS("step 1ms\nexpect state A\nset not false\nstep 1ms\nexpect state B\n");
    ASSERT_RUNS("set not false\nset \"Run Speed\" 0.5\nstep 1ms\nexpect state A\n");
}

Test(unity, an_exit_time_of_zero_waits_for_the_next_loop) {
    unity_imported(THREE_STATES("", REF(5)) TRANSITION(5, 3, "m_HasExitTime: 1, m_ExitTime: 0"));
    ASSERT_RUNS("step 999ms\nexpect state A\nstep 1ms\nexpect state B\n");
}

Test(unity, a_transition_keeps_its_timing_and_cuts_the_picture) {
    unity_imported(THREE_STATES("m_AnyStateTransitions: [" REF(7) "]", REF(5) "," REF(6))
        TRANSITION(5, 3, "m_HasExitTime: 1, m_ExitTime: 0.73214287, m_TransitionDuration: 0.25, "
                         "m_HasFixedDuration: 1, m_TransitionOffset: 0.5, m_InterruptionSource: 4, "
                         "m_OrderedInterruption: 0, m_CanTransitionToSelf: 1")
        TRANSITION(6, 4, WHEN(3, "x", 0.1) ", m_ExitTime: 0.9, m_TransitionDuration: 0.1")
        TRANSITION(7, 4, WHEN(1, "go", 0) ", m_CanTransitionToSelf: 1"));
    const wk_transition *t = rig_at(RIG)->layers[0].transitions;
    cr_expect(t[0].from[0] == WK_ANY && t[0].to_self && t[0].fade == 0);
    cr_expect(t[1].exit_time == 732143 && t[1].fade == wick_ms(250) && t[1].offset == 500000);
    cr_expect(t[1].interrupt == WICK_INTERRUPT_NEXT_CURRENT && t[1].unordered && !t[1].to_self);
    cr_expect(!t[2].has_exit_time && t[2].fade_fraction == 100000);
    cr_expect(t[1].show_heaviest && t[2].show_heaviest);
}

Test(unity, transitions_that_unity_never_takes_become_warnings) {
    const char *warnings = unity_imported(
        THREE_STATES("", REF(5) "," REF(6) "," REF(7) "," REF(8) "," REF(9))
        TRANSITION(5, 3, WHEN(1, "on", 0) ", m_Mute: 1, m_Solo: 1")
        TRANSITION(6, 3, "")
        TRANSITION(7, 3, WHEN(1, "gone", 0))
        TRANSITION(8, 3, WHEN(6, "x", 0))
        TRANSITION(9, 99, WHEN(1, "on", 0)));
    cr_expect_eq(rig_at(RIG)->layers[0].transition_count, 0);
    cr_expect_eq(occurrences(warnings, "is left out"), 5, "%s", warnings);
    ASSERT_CONTAINS(warnings, "from 'A' to 'B' is left out: it is muted");
    ASSERT_CONTAINS(warnings, "no condition and no exit time");
    ASSERT_CONTAINS(warnings, "'gone', which is no parameter");
}

Test(unity, solo_silences_the_rest_of_its_list) {
    const char *warnings = unity_imported(THREE_STATES("", REF(5) "," REF(6))
        TRANSITION(5, 3, WHEN(1, "on", 0))
        TRANSITION(6, 4, WHEN(1, "on", 0) ", m_Solo: 1"));
    ASSERT_CONTAINS(warnings, "solo");
    ASSERT_RUNS("set on true\nstep 1ms\nexpect state C\n");
}

Test(unity, sub_machines_are_entered_and_left_by_their_routes) {
    const char *warnings = unity_imported(CONTROLLER
        MACHINE(1, "Base", 2, "m_ChildStates: [" CHILD(3) "," CHILD(2) "], "
                "m_ChildStateMachines: [{m_StateMachine: " REF(10) "}], "
                "m_StateMachineTransitions: [{first: " REF(10) ", second: [" REF(23) "]}]")
        STATE(2, "Idle", CLIP(a), "m_Transitions: [" REF(20) "]")
        STATE(3, "exit", CLIP(a), "")
        MACHINE(10, "Air", 11, "m_ChildStates: [" CHILD(11) "," CHILD(12) "], "
                "m_EntryTransitions: [" REF(21) "]")
        STATE(11, "Jump", CLIP(b), "m_Transitions: [" REF(22) "]")
        STATE(12, "Idle", CLIP(c), "")
        STATE(13, "Deleted", CLIP(lost), "")
        TRANSITION(20, 0, WHEN(1, "go", 0) ", m_DstStateMachine: " REF(10))
        OBJECT(1109, 21, "AnimatorTransition", WHEN(3, "y", 0) ", m_DstState: " REF(12))
        TRANSITION(22, 0, "m_IsExit: 1, m_HasExitTime: 1, m_ExitTime: 1")
        OBJECT(1109, 23, "AnimatorTransition", WHEN(1, "on", 0) ", m_DstState: " REF(3)));
    ASSERT_CONTAINS(warnings, "becomes 'Air.Idle'");
    ASSERT_RUNS("fire go\nstep 1ms\nexpect state Jump\nstep 1s\nexpect state Idle\n");
    ASSERT_RUNS("fire go\nset on true\nstep 1001ms\nexpect state Base.exit\n");
    ASSERT_RUNS("set y 1\nfire go\nstep 1ms\nexpect state Air.Idle\n");
}

Test(unity, the_first_any_state_transition_that_holds_keeps_its_state) {
    const char *warnings = unity_imported(THREE_STATES("m_AnyStateTransitions: [" REF(5) "," REF(6) "]", "")
        TRANSITION(5, 3, WHEN(4, "y", 0) ", m_CanTransitionToSelf: 1")
        TRANSITION(6, 4, WHEN(1, "on", 0) ", m_CanTransitionToSelf: 1"));
    cr_expect_eq(occurrences(warnings, "on every frame"), 2, "%s", warnings);
    ASSERT_RUNS("set y -1\nset on true\nstep 1ms\nexpect state B\nset y -2\nstep 2s\nexpect state B\n"
                "set y 0\nstep 1ms\nexpect state C\n");
}

Test(unity, leading_up_to_the_layer_passes_by_a_machines_exits_as_unity_5_wrote_them) {
    unity_imported(CONTROLLER
        MACHINE(1, "Base", 2, "m_ChildStates: [" CHILD(2) "," CHILD(3) "], "
                "m_ChildStateMachines: [{m_StateMachine: " REF(10) "}], "
                "m_StateMachineTransitions: {data: {first: " REF(10) ", second: [" REF(23) "]}}")
        STATE(2, "Idle", CLIP(a), "")
        STATE(3, "Land", CLIP(b), "")
        MACHINE(10, "Air", 11, "m_ChildStates: [" CHILD(11) "]")
        STATE(11, "Jump", CLIP(c), "m_Transitions: [" REF(21) "," REF(22) "]")
        TRANSITION(21, 0, WHEN(1, "go", 0) ", m_DstStateMachine: " REF(1))
        TRANSITION(22, 0, WHEN(1, "on", 0) ", m_IsExit: 1")
        OBJECT(1109, 23, "AnimatorTransition", "m_DstState: " REF(3)));
    ASSERT_RUNS("play Jump\nstep 1ms\nfire go\nstep 1ms\nexpect state Idle\n");
    ASSERT_RUNS("play Jump\nstep 1ms\nset on true\nstep 1ms\nexpect state Land\n");
}

Test(unity, a_state_keeps_its_playback) {
    const char *warnings = unity_imported(CONTROLLER
        MACHINE(1, "Base", 2, "m_ChildStates: [" CHILD(2) "," CHILD(3) "," CHILD(4) "]")
        STATE(2, "A", CLIP(a), "m_Speed: -1.5, m_CycleOffset: 1.25, m_Tag: Ground, "
              "m_SpeedParameterActive: 1, m_SpeedParameter: x, m_TimeParameter: y")
        STATE(3, "B", CLIP(b), "m_TimeParameterActive: 1, m_TimeParameter: y, m_Mirror: 1, "
              "m_StateMachineBehaviours: [" REF(9) "]")
        STATE(4, "C", REF(0), ""));
    const wk_state *states = rig_at(RIG)->states;
    cr_expect(states[0].speed == -1.5f && states[0].cycle_offset == 250000);
    cr_expect(states[0].speed_by == 1 && states[0].time_by == 0 && states[1].time_by == 2);
    cr_expect_str_eq(states[0].tags[0], "Ground");
    ASSERT_CONTAINS(warnings, "the mirror of state 'B'");
    ASSERT_CONTAINS(warnings, "the script on 'B'");
    ASSERT_CONTAINS(warnings, "state 'C' sets no sprite");
}

Test(unity, the_three_planar_trees_pick_by_unitys_own_coordinates) {
    static const wick_tree_type types[] = {WICK_TREE_SIMPLE_DIRECTIONAL,
                                           WICK_TREE_FREEFORM_DIRECTIONAL,
                                           WICK_TREE_FREEFORM_CARTESIAN};
    for (int i = 0; i < 3; i++) {
        unity_imported(formatted(PLAYING(REF(5)) TREE(5, %d, "",
            MOTION(CLIP(a), "m_Position: {x: 0, y: 1}")
            MOTION(CLIP(b), "m_Position: {x: 1, y: -1}, m_TimeScale: 2")
            MOTION(CLIP(c), "m_Position: {x: -1, y: -1}")), i + 1));
        const wk_motion *tree = rig_at(RIG)->states[0].motion;
        cr_expect(tree->type == types[i] && tree->children[1].speed == 2);
        ASSERT_RUNS("set y 1\nstep 1ms\nexpect clip a\nset x -1\nset y -1\nstep 1ms\nexpect clip c\n");
    }
}

Test(unity, trees_nest_and_their_thresholds_are_put_in_order) {
    const char *warnings = unity_imported(PLAYING(REF(5))
        TREE(5, 0, "", MOTION(REF(6), "m_Threshold: 2") MOTION(CLIP(a), "m_Threshold: 0")
                       MOTION(REF(0), "m_Threshold: 2"))
        TREE(6, 4, "m_NormalizedBlendValues: 1", MOTION(CLIP(b), "m_DirectBlendParameter: y")
                                                 MOTION(CLIP(c), "m_DirectBlendParameter: new")));
    const wk_motion *inner = &rig_at(RIG)->states[0].motion->children[1];
    cr_expect(inner->type == WICK_TREE_DIRECT && inner->normalize);
    ASSERT_CONTAINS(warnings, "two motions at 2");
    ASSERT_CONTAINS(warnings, "has no motion");
    ASSERT_CONTAINS(warnings, "parameter 'new'");
    ASSERT_RUNS("step 1ms\nexpect clip a\nset x 2\nset new 1\nstep 1ms\nexpect clip c\n");
}

Test(unity, layers_keep_their_modes_and_weights_and_may_be_synced) {
    const char *warnings = unity_imported(
        OBJECT(91, 9100000, "AnimatorController", "m_AnimatorLayers: ["
               "{m_Name: Base, m_StateMachine: {fileID: 1}, m_DefaultWeight: 0}, "
               "{m_Name: Empty, m_StateMachine: {fileID: 5}}, "
               "{m_Name: Hurt, m_SyncedLayerIndex: 0, m_BlendingMode: 1, m_DefaultWeight: 0.5, "
               "m_Mask: {fileID: 7}, m_Motions: [{m_State: {fileID: 2}, m_Motion: " CLIP(b) "}]}]")
        MACHINE(1, "Base", 2, "m_ChildStates: [" CHILD(2) "]")
        MACHINE(5, "Empty", 0, "")
        STATE(2, "S", CLIP(a), ""));
    const wick_rig *rig = rig_at(RIG);
    cr_assert_eq(rig->layer_count, 2);
    cr_expect(rig->layers[0].weight == 1 && rig->layers[1].weight == 0.5f && rig->layers[1].additive);
    cr_expect_str_eq(rig->states[1].def->clip, "b");
    ASSERT_CONTAINS(warnings, "layer 'Empty' has no states");
    ASSERT_CONTAINS(warnings, "avatar mask");
}

Test(unity, an_override_controller_swaps_clips) {
    unity_write_project(THREE_STATES("", ""));
    unity_write_asset("Red.overrideController", "red",
        OBJECT(221, 22100000, "AnimatorOverrideController",
               "m_Controller: {fileID: 9100000, guid: hero}, m_Clips: ["
               "{m_OriginalClip: " CLIP(a) ", m_OverrideClip: " CLIP(c) "}, "
               "{m_OriginalClip: " CLIP(b) ", m_OverrideClip: " REF(0) "}]"));
    ASSERT_EXIT(FLIPWICK("import", "Assets/Red.overrideController", "-o", "out"), 0);
    const wick_rig *rig = rig_at("out/Red.rig.yaml");
    cr_expect_str_eq(rig->states[0].def->clip, "c");
    cr_expect_str_eq(rig->states[1].def->clip, "b");
}
// clang-format on
