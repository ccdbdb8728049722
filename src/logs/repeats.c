#include "logs/repeats.h"

#include "base/text.h"
#include "logs/clean.h"
#include "logs/prefix.h"
#include "logs/shapes.h"

#include <stdlib.h>

enum {
    FOLLOWED = 8,       /* errors of one shape, after which the job has shown that it lives with them */
    FAMILIAR = 64,      /* lines of one shape, after which its neighbours tell nothing new */
    MOST_FACTS = 20000, /* lines of one shape; one for each rank is usual */
    SHAPES = 1 << 10,
    WORDINGS = 1 << 13,
};

typedef struct {
    GwShape known;
    int64_t seen, to_read, counted;
    GwSignal *warning; /* that those were counted with */
} Shape;

/* A shape with the numbers that may matter. */
typedef struct {
    uint64_t hash;
    GwAttention attention;
    uint64_t warning; /* its rule's key; 0 if it is none */
} Wording;

typedef struct GwSeenLines {
    Shape shapes[SHAPES];
    Wording wordings[WORDINGS];
} SeenLines;

static Shape *shape_slot(SeenLines *seen, const GwLineParts *line)
{
    return &seen->shapes[(line->shape >> 32) % SHAPES];
}

static Wording *wording_slot(SeenLines *seen, uint64_t hash)
{
    return &seen->wordings[(hash >> 32) % WORDINGS];
}

/* Whether it can tell of a failure, depending on which of its rules' `after` hold. */
static bool may_fail_by_neighbours(GwReader *reader, const GwHits *hits)
{
    GwHits unconditional = {0};
    GW_EACH (hit, *hits) {
        GwRole role = hit->rule->meaning.role;
        if (hit->rule->after && (gw_role_fails(role) || role == GW_ROLE_STATUS))
            return true;
        if (!hit->rule->after)
            GW_PUSH(&reader->scratch, unconditional, *hit);
    }
    return gw_role_fails(gw_best_rule(&reader->scratch, reader->knowledge, &unconditional).role);
}

/* Matches the line without its neighbours, and records nothing. */
static void appraise(GwReader *reader, const char *bytes, size_t size, Wording *wording)
{
    GwArena *scratch = &reader->scratch;
    GwBuffer clean = {0};
    gw_arena_reset(scratch);
    gw_clean_line(bytes, size, &clean);
    const char *text = gw_buffer_finish(&clean, scratch);
    text += *text == ' ';
    wording->attention = GW_READ_ON;
    /* In a JSON record the message is escaped, and its rule may not know it so. */
    if (*text == '"' || gw_starts(text, "{\""))
        return;
    const GwRule *gave_up;
    GwLine line = gw_peel_prefixes(scratch, text);
    GwHits hits = gw_matcher_match(reader->matcher, scratch, line.message, NULL, &gave_up);
    for (const char *rest; !gave_up && (rest = gw_cut_glued_line(scratch, &line));) {
        line = gw_peel_prefixes(scratch, rest);
        GwHits more = gw_matcher_match(reader->matcher, scratch, line.message, NULL, &gave_up);
        GW_EACH (hit, more)
            GW_PUSH(scratch, hits, *hit);
    }
    GwBestRule best = gw_best_rule(scratch, reader->knowledge, &hits);
    bool has_facts = gave_up != NULL, looks_back = false;
    GW_EACH (hit, hits) {
        looks_back |= hit->rule->after && hit->rule->meaning.role != GW_ROLE_NONE;
        has_facts |= !hit->rule->nearby;
    }
    if (gw_role_fails(best.role) || (looks_back && may_fail_by_neighbours(reader, &hits)))
        return;
    if (looks_back) {
        wording->attention = GW_READ_IN_FULL;
        return;
    }
    wording->attention = best.winner ? GW_READ_BRIEFLY : has_facts ? GW_READ_ALONE : GW_PASS_OVER;
    if (best.winner && (best.role == GW_ROLE_HARMLESS || best.role == GW_ROLE_WARNING) && !best.status)
        wording->warning = gw_hash_text(GW_HASH_SEED, best.winner->rule->id);
}

static GwSignal *warning_of(const GwRepeats *repeats, const Wording *wording)
{
    return wording->warning ? gw_map_get(&repeats->reader->mild, wording->warning) : NULL;
}

static GwAttention judge(void *context, const char *bytes, size_t size)
{
    GwRepeats *repeats = context;
    if (!repeats->seen)
        repeats->seen = calloc(1, sizeof *repeats->seen);
    if (!repeats->seen || size > GW_MAX_LINE || gw_may_head_thread(bytes, size))
        return GW_READ_ON;
    if (repeats->reader->nccl_trace.communicators.count && gw_begins_communicator(bytes, size))
        return GW_READ_ALONE;
    GwLineParts line;
    gw_take_apart(bytes, size, &line);
    Shape *shape = shape_slot(repeats->seen, &line);
    if (shape->known.hash != line.shape)
        *shape = (Shape){.known.hash = line.shape};
    /* Most of its kind have been errors, so it is read whatever its numbers. */
    if (++shape->seen > FAMILIAR && shape->to_read > FAMILIAR && shape->to_read > shape->seen / 2) {
        shape->to_read++;
        return GW_READ_BRIEFLY;
    }
    uint64_t hash = gw_hash_wording(&shape->known, &line);
    Wording *wording = wording_slot(repeats->seen, hash);
    if (wording->hash != hash) {
        *wording = (Wording){.hash = hash};
        appraise(repeats->reader, bytes, size, wording);
        if (wording->attention != GW_READ_ON)
            gw_learn_counters(&shape->known, &line);
    }
    if (wording->attention == GW_READ_ON)
        return ++shape->to_read > FAMILIAR ? GW_READ_BRIEFLY
               : shape->to_read > FOLLOWED ? GW_READ_IN_FULL
                                           : GW_READ_ON;
    GwSignal *warning = warning_of(repeats, wording);
    if (warning && (warning->role == GW_ROLE_HARMLESS || shape->seen > FAMILIAR)) {
        warning->count++;
        shape->warning = warning;
        shape->counted++;
        repeats->counted++;
        return GW_PASS_OVER;
    }
    if (wording->attention == GW_PASS_OVER ||
        (wording->attention == GW_READ_ALONE && shape->seen > MOST_FACTS))
        return GW_PASS_OVER;
    return shape->seen == 1 ? GW_READ_IN_FULL : shape->seen > FAMILIAR ? GW_READ_ALONE : wording->attention;
}

static void give_back(void *context, const char *bytes, size_t size)
{
    GwRepeats *repeats = context;
    gw_trace_watch(&repeats->trace, bytes, size);
    if (!repeats->counted || size > GW_MAX_LINE)
        return;
    GwLineParts line;
    gw_take_apart(bytes, size, &line);
    Shape *shape = shape_slot(repeats->seen, &line);
    if (shape->known.hash != line.shape || !shape->counted)
        return;
    shape->counted--;
    shape->warning->count--;
    repeats->counted--;
}

static bool wants_more(void *context)
{
    return gw_runs_await_work(&((GwRepeats *)context)->reader->runs);
}

static bool wants_all(void *context)
{
    return gw_trace_wants_all(&((GwRepeats *)context)->trace);
}

GwLineJudge gw_repeats_judge(GwRepeats *repeats)
{
    return (GwLineJudge){judge, give_back, wants_more, wants_all, repeats};
}

void gw_repeats_free(GwRepeats *repeats)
{
    free(repeats->seen);
    repeats->seen = NULL;
}
