/* Says, in words, what holds each transition back. */
#include "base/text.h"
#include "control/gates.h"
#include "control/parameters.h"

#include <stdio.h>

typedef struct inquiry {
    const wick_controller *controller;
    int layer;
    wick_time now;
    char text[512];
} inquiry;

/* Appends up to three pieces. */
static void say(inquiry *q, const char *a, const char *b, const char *c) {
    size_t used = strlen(q->text);
    snprintf(q->text + used, sizeof q->text - used, "%s%s%s", a, b, c);
}

static void say_number(inquiry *q, const char *before, double number, const char *after) {
    say(q, before, wk_format_number(number, 7).text, after);
}

static void say_condition(inquiry *q, const wk_condition *condition) {
    static const char *const operators[] = {"", "", " < ", " <= ", " > ", " >= ", " == ", " != "};
    const wk_parameter *parameter = &q->controller->rig->parameters[condition->parameter - 1];
    say(q, condition->comparison == WK_IS_FALSE ? "not " : "", parameter->name,
        operators[condition->comparison]);
    if (condition->comparison > WK_IS_FALSE) {
        say_number(q, "", condition->value, "");
        say_number(q, " (it is ", wk_parameter_value(q->controller, condition->parameter, q->now),
                   ")");
    } else if (parameter->type == WICK_PARAMETER_TRIGGER) {
        say(q, " (it has not been fired)", "", "");
    } else {
        say(q, " (it is ", condition->comparison == WK_IS_FALSE ? "true" : "false", ")");
    }
}

/* Names the conditions that fail, alternative by alternative. */
static void say_conditions(inquiry *q, wk_when when) {
    const char *joint = "needs ";
    for (int i = 0; i < when.count; i++) {
        if (!wk_condition_holds(q->controller, &when.conditions[i], q->now)) {
            say(q, joint, "", "");
            say_condition(q, &when.conditions[i]);
            joint = " and ";
        }
        joint = when.conditions[i].last ? ", or " : joint;
    }
}

static void say_gate(inquiry *q, wick_wait_reason gate, const wk_transition *transition,
                     const wk_gauge *gauge) {
    if (gate == WICK_WAIT_WINDOW) {
        say(q, "waits for window '", wk_sheet_label(q->controller->rig->sheet, transition->window),
            "' to open");
    } else if (gate == WICK_WAIT_AFTER && transition->has_after_time) {
        say_number(q, "waits until after ", wick_to_ms(transition->after_time), " ms");
        say_number(q, " (it is at ", wick_to_ms(gauge->age), " ms)");
    } else {
        bool after = gate == WICK_WAIT_AFTER;
        say_number(q, after ? "waits until after " : "waits for exit_time ",
                   (double)(after ? transition->after : transition->exit_time) / 1e6, "");
        double progress = wk_phase_value(wk_clip_phase(gauge->clip, gauge->progress));
        say(q, " (it is at ", wk_format_number(progress, 4).text, ")");
    }
}

static wick_wait_reason explain(inquiry *q, const wk_candidate *candidate, bool outranked) {
    const wick_controller *controller = q->controller;
    const wk_transition *transition = candidate->transition;
    if (candidate->barred && !candidate->running) {
        say(q, "may not interrupt the running fade", "", "");
        return WICK_WAIT_FADE;
    }
    if (!candidate->barred && !wk_when_holds(controller, transition->when, q->now)) {
        say_conditions(q, transition->when);
        return WICK_WAIT_CONDITION;
    }
    if (candidate->barred) {
        say(q, "is the running transition", "", "");
        return WICK_WAIT_FADE;
    }
    wk_gauge gauge = wk_gauge_read(controller, q->layer, candidate->on_leader, q->now);
    wk_spot spot = wk_head_spot(&wk_machine_at(controller, q->layer)->track.head,
                                controller->rig->sheet, q->now);
    wick_wait_reason gate = wk_gates_check(transition, &gauge, candidate->on_leader ? &spot : NULL);
    if (gate != WICK_WAIT_NONE) {
        say_gate(q, gate, transition, &gauge);
        return gate;
    }
    if (wk_candidate_loops(controller, q->layer, candidate, q->now)) {
        say(q, "leads to the state that is playing, and lacks to_self", "", "");
        return WICK_WAIT_SELF;
    }
    say(q,
        outranked ? "is outranked by an earlier one that holds"
                  : "holds, and waits for the next moment",
        "", "");
    return outranked ? WICK_WAIT_OUTRANKED : WICK_WAIT_NONE;
}

int wick_controller_why(const wick_controller *controller, const char *layer, wick_wait *waits,
                        int capacity) {
    const wick_rig *rig = controller->rig;
    inquiry q = {controller, wk_layer_index(rig, layer), wk_clock_now(&controller->clock), ""};
    if (q.layer < 0) {
        return 0;
    }
    int count = 0;
    int outranked_list = -1;
    bool one_holds = false;
    wk_candidates walk;
    wk_candidate candidate;
    for (wk_candidates_start(&walk, controller, q.layer, true);
         wk_candidates_next(&walk, &candidate); count++) {
        const wk_transition *transition = candidate.transition;
        q.text[0] = '\0';
        wick_wait_reason reason = explain(&q, &candidate, one_holds || walk.list == outranked_list);
        one_holds |= reason == WICK_WAIT_NONE;
        if ((reason == WICK_WAIT_SELF || candidate.running) &&
            !wk_when_tests_trigger(rig, transition->when)) {
            outranked_list = walk.list;
        }
        if (waits && count < capacity) {
            waits[count] = (wick_wait){
                .from = candidate.owner == WK_ANY ? "any" : wk_state_name(rig, candidate.owner),
                .to = transition->to == WK_EXIT ? "exit" : wk_state_name(rig, transition->to),
                .source = transition->source,
                .reason = reason};
            wk_escape_controls(waits[count].text, sizeof waits[count].text, q.text);
        }
    }
    return count;
}
