/* Which transitions may interrupt a fade. */
#include "control/fixture.h"

/* While A fades to B, t1 and t2 stand before and after the running transition in its list. */
#define FROM_A                                                                                     \
    "{from: A, to: C, when: t1}, "                                                                 \
    "{from: A, to: B, when: go, fade: 900ms, interrupt: %s, ordered: %s}, "                        \
    "{from: A, to: D, when: t2}, {from: B, to: E, when: t3}, {from: any, to: F, when: t4}"
#define FROM_ANY                                                                                   \
    "{from: any, to: C, when: t1}, "                                                               \
    "{from: any, to: B, when: go, fade: 900ms, interrupt: %s, ordered: %s}, "                      \
    "{from: any, to: D, when: t2}, {from: B, to: E, when: t3}, {from: A, to: F, when: t4}"

/* Where each of t1, t2, t3, t4, and t1 with t3, first leads; "-" if the fade runs on. */
static const char *outcomes(const char *rig, const char *source, bool ordered) {
    static char letters[6];
    const char *const triggers[] = {"t1", "t2", "t3", "t4", "t1"};
    for (int i = 0; i < 5; i++) {
        start(rig, source, ordered ? "true" : "false");
        fire("go");
        EXPECT_TEXT(after(100), "A>B");
        fire(triggers[i]);
        if (i == 4) {
            fire("t3");
        }
        const char *entered = step_for(0, WICK_EVENT_ENTER);
        letters[i] = *(*entered ? entered + strlen("0 enter ") : "-");
    }
    return letters;
}

#define EXPECT_OUTCOMES(transitions, source, when_ordered, when_unordered)                         \
    EXPECT_TEXT(outcomes(MACHINE(STATES, transitions), source, true), when_ordered);               \
    EXPECT_TEXT(outcomes(MACHINE(STATES, transitions), source, false), when_unordered)

Test(interruptions, of_a_states_own_transition) {
    EXPECT_OUTCOMES(FROM_A, "none", "---F-", "---F-");
    EXPECT_OUTCOMES(FROM_A, "current", "C--FC", "CD-FC");
    EXPECT_OUTCOMES(FROM_A, "next", "--EFE", "--EFE");
    EXPECT_OUTCOMES(FROM_A, "current_next", "C-EFC", "CDEFC");
    EXPECT_OUTCOMES(FROM_A, "next_current", "C-EFE", "CDEFE");
}

Test(interruptions, of_a_transition_from_any) {
    EXPECT_OUTCOMES(FROM_ANY, "none", "C---C", "CD--C");
    EXPECT_OUTCOMES(FROM_ANY, "current", "C---C", "CD-FC");
    EXPECT_OUTCOMES(FROM_ANY, "next", "C-E-C", "CDE-C");
    EXPECT_OUTCOMES(FROM_ANY, "current_next", "C-E-C", "CDEFC");
    EXPECT_OUTCOMES(FROM_ANY, "next_current", "C-E-C", "CDEFC");
}

Test(interruptions, the_running_transition_counts_only_with_to_self) {
    for (int i = 0; i < 8; i++) {
        start(MACHINE(STATES, "{from: %s, to: B, when: go, fade: 400ms, interrupt: current, "
                              "ordered: %s, to_self: %s}"),
              i & 4 ? "any" : "A", i & 2 ? "true" : "false", i & 1 ? "true" : "false");
        fire("go");
        step(100);
        fire("go");
        step(100);
        cr_expect(fabs(status().fade - (i & 1 ? 0.25 : 0.5)) < 1e-6, "case %d", i);
    }
}

Test(interruptions, a_states_list_ends_with_its_groups) {
    for (int ordered = 0; ordered <= 1; ordered++) {
        start(MACHINE("G: {states: {A: {}}}, B: {}, C: {}",
                      "{from: G, to: C, when: t1}, "
                      "{from: A, to: B, fade: 400ms, interrupt: current, ordered: %s}"),
              ordered ? "true" : "false");
        fire("t1");
        EXPECT_TEXT(after(100), ordered ? "A>B" : "C");
    }
}

Test(interruptions, a_trigger_that_may_not_interrupt_waits_for_the_fade) {
    start(MACHINE(STATES, "{from: A, to: B, fade: 400ms}, {from: B, to: C, when: go}"));
    fire("go");
    EXPECT_TEXT(step_for(500, WICK_EVENT_ENTER), "400 enter C");
}

Test(interruptions, one_can_follow_in_the_moment_that_the_fade_begins) {
    start(MACHINE(STATES, "{from: A, to: B, when: go, fade: 400ms, interrupt: next}, "
                          "{from: B, to: C, fade: 400ms}"));
    fire("go");
    EXPECT_TEXT(after(100), "A>C");
    EXPECT_TEXT(picture(), "0*0.75 5*0.25");
}
