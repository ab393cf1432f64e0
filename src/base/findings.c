#include "base/memory.h"
#include "base/text.h"

struct wick_findings {
    wk_arena arena;
    WK_ARRAY(wick_finding *) list;
};

wick_findings *wick_findings_create(const wick_allocator *allocator) {
    wick_findings *findings = wk_alloc_zeroed(allocator, 1, sizeof *findings);
    if (findings) {
        findings->arena.allocator = wk_allocator_or_default(allocator);
    }
    return findings;
}

void wick_findings_clear(wick_findings *findings) {
    if (findings) {
        wk_arena_free(&findings->arena);
        findings->list.count = 0;
    }
}

void wick_findings_destroy(wick_findings *findings) {
    if (findings) {
        wick_allocator allocator = findings->arena.allocator;
        wick_findings_clear(findings);
        wk_free(&allocator, findings->list.items);
        wk_free(&allocator, findings);
    }
}

static const char *copy_printable(wk_arena *arena, const char *text) {
    char escaped[2048];
    wk_escape_controls(escaped, sizeof escaped, text ? text : "");
    return wk_arena_text(arena, escaped);
}

wick_status wick_findings_add(wick_findings *findings, const wick_finding *finding) {
    if (!findings || !finding || !finding->rule || !finding->message) {
        return WICK_ERROR_ARGUMENT;
    }
    wk_arena *arena = &findings->arena;
    arena->failed = false;
    wick_finding *copy = WK_COPY(arena, finding, 1);
    if (!copy) {
        return WICK_ERROR_MEMORY;
    }
    copy->rule = wk_arena_text(arena, finding->rule);
    copy->source.file = wk_arena_text(arena, finding->source.file);
    copy->clip = wk_arena_text(arena, finding->clip);
    copy->message = copy_printable(arena, finding->message);
    copy->fix = copy_printable(arena, finding->fix);
    bool added = !arena->failed && WK_PUSH(&arena->allocator, &findings->list, copy);
    return added ? WICK_OK : WICK_ERROR_MEMORY;
}

int wick_findings_count(const wick_findings *findings) {
    return findings ? findings->list.count : 0;
}

const wick_finding *wick_findings_at(const wick_findings *findings, int index) {
    return index >= 0 && index < wick_findings_count(findings) ? findings->list.items[index] : NULL;
}
