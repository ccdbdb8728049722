#include "logs/best_rule.h"

#include "base/text.h"
#include "knowledge/template.h"

static bool beats(const GwHit *hit, const GwHit *other)
{
    if (!other || hit->rule->priority != other->rule->priority)
        return !other || hit->rule->priority > other->rule->priority;
    return hit->end - hit->start > other->end - other->start;
}

static const GwStatus *status_in_words(const GwKnowledge *knowledge, const GwHit *hit)
{
    const char *name = gw_pairs_get(&hit->captures, "status");
    const char *signal = gw_pairs_get(&hit->captures, "signal_number");
    if (signal)
        return gw_status_numbered(knowledge, "exit", gw_number(signal), false);
    return name ? gw_status_named(knowledge, name) : hit->rule->status;
}

static const char *code_of(const GwHit *hit)
{
    return hit->rule->library ? gw_pairs_get(&hit->captures, "code") : NULL;
}

static const GwStatus *status_of(const GwKnowledge *knowledge, const GwHit *hit)
{
    const GwStatus *status = status_in_words(knowledge, hit);
    return status || !code_of(hit) ? status
                                   : gw_status_for_code(knowledge, hit->rule->library, code_of(hit), NULL);
}

static void set_once(GwArena *arena, GwPairs *values, const char *name, const char *value)
{
    if (value && !gw_pairs_get(values, name))
        GW_PUSH(arena, *values, (GwPair){name, value});
}

static void gather_values(GwArena *arena, const GwHits *hits, const GwHit *number, GwBestRule *best)
{
    if (number) {
        set_once(arena, &best->values, "library", number->rule->library);
        set_once(arena, &best->values, "code", code_of(number));
    }
    GW_EACH (capture, best->winner->captures)
        set_once(arena, &best->values, capture->name, capture->value);
    GW_EACH (hit, *hits)
        GW_EACH (fact, hit->rule->facts)
            set_once(arena, &best->values, fact->name,
                     gw_template_fill(arena, fact->value, &hit->captures, GW_FILL_TEXT));
}

/* A framework's wrapper names no cause, but the message inside it may have a gist. */
static const GwHit *look_inside(const GwHits *hits, const GwHit *wrapper)
{
    const GwHit *inner = NULL;
    if (!gw_role_fails(wrapper->rule->meaning.role) || wrapper->rule->meaning.causes.count)
        return wrapper;
    GW_EACH (hit, *hits)
        if (hit->rule->priority >= GW_PRIORITY_GIST && hit->rule->meaning.causes.count &&
            gw_role_fails(hit->rule->meaning.role) && hit->rule->meaning.role != GW_ROLE_ECHO &&
            beats(hit, inner))
            inner = hit;
    return inner ? inner : wrapper;
}

GwBestRule gw_best_rule(GwArena *arena, const GwKnowledge *knowledge, const GwHits *hits)
{
    GwBestRule best = {0};
    const GwHit *words = NULL, *number = NULL;
    GW_EACH (hit, *hits) {
        const GwStatus *status = status_of(knowledge, hit);
        bool success =
            status && status->meaning.role == GW_ROLE_IGNORE && hit->rule->meaning.role == GW_ROLE_STATUS;
        if (hit->rule->meaning.role == GW_ROLE_NONE || success)
            continue;
        if (beats(hit, best.winner))
            best.winner = hit;
        if (status_in_words(knowledge, hit) && beats(hit, words))
            words = hit;
        if (code_of(hit) && beats(hit, number))
            number = hit;
    }
    if (!best.winner)
        return best;
    /* Numbers changed meaning between releases, so words are trusted over them; an Xid never did. */
    if (number == best.winner &&
        (gw_equal(number->rule->library, "xid") || gw_equal(number->rule->library, "exit")))
        words = NULL;
    if (words || number)
        best.status = status_of(knowledge, words ? words : number);
    else
        best.winner = look_inside(hits, best.winner);
    best.numbered = !words;
    best.role = best.winner->rule->meaning.role;
    if (best.role == GW_ROLE_STATUS)
        best.role = best.status && best.status->meaning.role ? best.status->meaning.role : GW_ROLE_SYMPTOM;
    gather_values(arena, hits, number, &best);
    return best;
}

int gw_count_marks(const GwHits *hits, GwMarks marks)
{
    int count = 0;
    GW_EACH (hit, *hits)
        count += hit->rule->marks == marks && !hit->rule->disabled;
    return count;
}

GwMarks gw_strongest_marks(const GwHits *hits)
{
    const GwRule *best = NULL;
    GW_EACH (hit, *hits)
        if (hit->rule->marks && !hit->rule->disabled && (!best || hit->rule->priority > best->priority))
            best = hit->rule;
    return best ? best->marks : GW_MARKS_NOTHING;
}
