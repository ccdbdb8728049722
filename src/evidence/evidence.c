#include "evidence/evidence.h"

#include "base/text.h"
#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* One index serves every kind of look-up; each kind hashes from its own seed. */
enum {
    BY_RULE = 1,
    BY_SCOPE,
    BY_WORDING,
    WORDINGS,
    BY_FACT,
    FACT_VALUES,
    BY_RANK,
    BY_RUN,
    BY_TEXT,
    BY_WARNING
};

static uint64_t seed(int kind)
{
    return gw_hash_number(GW_HASH_SEED, kind);
}

void gw_evidence_free(GwEvidence *evidence)
{
    gw_arena_free(&evidence->arena);
    *evidence = (GwEvidence){0};
}

GwStream *gw_evidence_add_stream(GwEvidence *evidence, const char *name)
{
    GwStream *stream = gw_alloc(&evidence->arena, sizeof *stream);
    if (!stream)
        return NULL;
    stream->name = gw_printable(&evidence->arena, name);
    stream->rank = GW_UNKNOWN;
    stream->last_step = GW_UNKNOWN;
    stream->index = evidence->streams.count;
    GW_PUSH(&evidence->arena, evidence->streams, stream);
    return evidence->arena.failed ? NULL : stream;
}

static GwOrigin copy_origin(GwArena *arena, const GwOrigin *origin)
{
    GwOrigin copy = *origin;
    copy.text = gw_printable(arena, origin->text ? origin->text : "");
    copy.scope = gw_scope_copy(arena, &origin->scope);
    if (copy.focus < 0 || (size_t)copy.focus > strlen(copy.text))
        copy.focus = 0;
    return copy;
}

/* Thousands of ranks have the same frames. */
static const char *shared_copy(GwEvidence *evidence, const char *text)
{
    enum {
        WORTH_SHARING = 200
    };
    if (!text || strnlen(text, WORTH_SHARING) < WORTH_SHARING)
        return gw_printable(&evidence->arena, text);
    uint64_t key = gw_hash_text(seed(BY_TEXT), text);
    const char *copy = gw_map_get(&evidence->index, key);
    if (!copy)
        gw_map_set(&evidence->arena, &evidence->index, key,
                   (void *)(copy = gw_printable(&evidence->arena, text)));
    return copy;
}

static void copy_signal(GwEvidence *evidence, GwSignal *copy, const GwSignal *signal)
{
    GwArena *arena = &evidence->arena;
    *copy = *signal;
    copy->origin = copy_origin(arena, &signal->origin);
    copy->rule = gw_printable(arena, signal->rule);
    copy->status = gw_printable(arena, signal->status);
    copy->frame = gw_printable(arena, signal->frame);
    copy->location.file = gw_printable(arena, signal->location.file);
    copy->location.function = gw_printable(arena, signal->location.function);
    if (!signal->last_line) {
        copy->first_line = copy->last_line = signal->origin.line;
        copy->first_time = copy->last_time = signal->origin.time;
    }
    copy->values = (GwPairs){0};
    GW_EACH (pair, signal->values)
        GW_PUSH(arena, copy->values,
                (GwPair){gw_printable(arena, pair->name), shared_copy(evidence, pair->value)});
}

static GwSignal *fold(GwSignal *kept, const GwSignal *repeat)
{
    int64_t line = repeat->last_line ? repeat->last_line : repeat->origin.line;
    kept->count += repeat->count;
    if (kept->origin.stream != repeat->origin.stream || line < kept->last_line)
        return kept;
    kept->work_between += repeat->life.work > kept->life.work ? repeat->life.work - kept->life.work : 0;
    kept->life = repeat->life;
    kept->last_line = line;
    kept->last_time = repeat->last_line ? repeat->last_time : repeat->origin.time;
    kept->fate = repeat->fate ? repeat->fate : kept->fate;
    return kept;
}

/* True if the repeat should be the one cited: the job carried on after the one kept, or by the clock the
 * repeat came first. */
static bool supersedes(const GwSignal *repeat, const GwSignal *kept)
{
    int64_t gap;
    if (!gw_role_fails(repeat->role) || kept->origin.stream != repeat->origin.stream)
        return false;
    if (gw_outlives_any_error(gw_life_since(repeat->life, kept->life)) ||
        (repeat->fate == GW_UNCAUGHT && kept->fate == GW_CAUGHT) ||
        (repeat->frame && !kept->frame && repeat->block && (repeat->block == kept->block || !kept->block)))
        return true;
    if (repeat->origin.time.inherited || !gw_time_between(kept->origin.time, repeat->origin.time, &gap))
        return false;
    return gap < 0 && gap > -GW_MINUTE;
}

/* Each copy takes memory, so after a number of them the text stays as it is. */
static void supersede(GwEvidence *evidence, GwSignal *kept, const GwSignal *repeat, uint64_t key)
{
    enum {
        MOST_COPIES = 64
    };
    GwSignal before = *kept;
    if (gw_map_count(&evidence->arena, &evidence->index, gw_hash_number(key, WORDINGS)) <= MOST_COPIES)
        copy_signal(evidence, kept, repeat);
    kept->count = before.count;
    kept->life = before.life;
    kept->work_between = before.work_between;
    kept->first_line = before.first_line;
    kept->first_time = before.first_time;
    kept->origin.line = repeat->origin.line;
    kept->origin.saved_line = repeat->origin.saved_line;
    kept->origin.time = repeat->origin.time;
    kept->block = repeat->block;
    kept->step = repeat->step;
}

GwSignal *gw_evidence_add_signal(GwEvidence *evidence, const GwSignal *signal)
{
    GwArena *arena = &evidence->arena;
    const GwOrigin *origin = &signal->origin;
    uint64_t by_rule = gw_hash_text(gw_hash_text(seed(BY_RULE), signal->rule), signal->status);
    by_rule = gw_hash_text(gw_hash_number(by_rule, origin->voice), gw_pairs_get(&signal->values, "code"));
    by_rule = gw_hash_number(by_rule, origin->scope.poster);
    GwSignal *first = gw_map_get(&evidence->index, by_rule);
    if (first && signal->role == GW_ROLE_HARMLESS)
        return fold(first, signal);

    uint64_t by_scope = gw_scope_hash(gw_hash_number(by_rule, BY_SCOPE), &origin->scope);
    by_scope = gw_hash_number(gw_hash_number(by_scope, (int64_t)origin->stream->index), origin->scope.pid);
    /* Hours apart is another incident: an Xid from last week must not hide today's. */
    if (origin->time.clock >= GW_CLOCK_YEAR && !origin->time.inherited)
        by_scope = gw_hash_number(by_scope, origin->time.micros / (6 * GW_HOUR));
    uint64_t by_wording =
        gw_hash_shape(gw_hash_number(by_scope, BY_WORDING), origin->text, strlen(origin->text));
    GwSignal *kept = gw_map_get(&evidence->index, by_wording);
    if (kept) {
        if (supersedes(signal, kept))
            supersede(evidence, kept, signal, by_wording);
        return fold(kept, signal);
    }
    bool names_cause = signal->role != GW_ROLE_ECHO && signal->role != GW_ROLE_WARNING;
    /* Folded into another node's, an error would leave its own node looking healthy. */
    bool may_fold = first && !(origin->stream->node && signal->role == GW_ROLE_ERROR);
    if (evidence->signals.count >= (names_cause ? GW_MAX_SIGNALS : GW_MAX_ECHOES) && may_fold) {
        GwRank *rank = signal->role == GW_ROLE_VICTIM ? gw_evidence_add_rank(evidence, &origin->scope) : NULL;
        if (rank)
            rank->waited = true;
        evidence->overflowed |= names_cause;
        return fold(first, signal);
    }
    if (evidence->signals.count >= 2 * GW_MAX_SIGNALS) {
        evidence->overflowed = true;
        return NULL;
    }
    kept = gw_map_get(&evidence->index, by_scope);
    if (kept &&
        gw_map_count(arena, &evidence->index, gw_hash_number(by_scope, WORDINGS)) >= GW_MAX_WORDINGS) {
        if (supersedes(signal, kept))
            supersede(evidence, kept, signal, by_scope + 1);
        return fold(kept, signal);
    }

    GwSignal *copy = gw_alloc(arena, sizeof *copy);
    if (!copy)
        return NULL;
    copy_signal(evidence, copy, signal);
    GW_PUSH(arena, evidence->signals, copy);
    gw_map_set(arena, &evidence->index, by_wording, copy);
    gw_map_set(arena, &evidence->index, by_scope, copy);
    if (!first)
        gw_map_set(arena, &evidence->index, by_rule, copy);
    return copy;
}

void gw_evidence_add_fact(GwEvidence *evidence, const GwFact *fact)
{
    GwArena *arena = &evidence->arena;
    GwScope scope = fact->origin.scope;
    scope.rank = GW_UNKNOWN;
    const GwFleetNode *node = fact->origin.stream->node;
    const char *whose = scope.host || !node ? scope.host : node->name;
    uint64_t key = gw_hash_text(gw_hash_text(gw_hash_text(seed(BY_FACT), fact->name), fact->value), whose);
    key = gw_hash_number(gw_scope_hash(key, &scope), fact->origin.voice);
    if (gw_map_get(&evidence->index, key) || evidence->facts.count >= GW_MAX_FACTS)
        return;
    uint64_t values = gw_hash_text(gw_hash_text(seed(FACT_VALUES), fact->name), whose);
    if (gw_map_count(arena, &evidence->index, values) > GW_MAX_FACT_VALUES)
        return;
    GwFact *copy = gw_alloc(arena, sizeof *copy);
    if (!copy)
        return;
    copy->origin = copy_origin(arena, &fact->origin);
    copy->name = gw_printable(arena, fact->name);
    copy->value = gw_printable(arena, fact->value);
    GW_PUSH(arena, evidence->facts, copy);
    gw_map_set(arena, &evidence->index, key, copy);
}

const GwRank *gw_evidence_rank(const GwEvidence *evidence, int rank)
{
    return gw_map_get(&evidence->index, gw_hash_number(seed(BY_RANK), rank));
}

GwRank *gw_evidence_add_rank(GwEvidence *evidence, const GwScope *scope)
{
    GwArena *arena = &evidence->arena;
    if (scope->rank < 0 || scope->rank >= GW_MAX_RANKS)
        return NULL;
    uint64_t key = gw_hash_number(seed(BY_RANK), scope->rank);
    GwRank *rank = gw_map_get(&evidence->index, key);
    if (!rank) {
        rank = gw_alloc(arena, sizeof *rank);
        if (!rank)
            return NULL;
        rank->scope = GW_NO_SCOPE;
        GW_PUSH(arena, evidence->ranks, rank);
        gw_map_set(arena, &evidence->index, key, rank);
    }
    GwScope *known = &rank->scope;
    /* A restart may move a rank, and only the last attempt is diagnosed. */
    if (scope->attempt > known->attempt && scope->attempt < 1000) {
        *rank = (GwRank){.scope = GW_NO_SCOPE};
        known->attempt = scope->attempt;
    }
    known->rank = scope->rank;
    if (!known->host)
        known->host = gw_printable(arena, scope->host);
    if (!known->gpu.pci)
        known->gpu.pci = gw_printable(arena, scope->gpu.pci);
    if (known->gpu.ordinal < 0)
        known->gpu.ordinal = scope->gpu.ordinal;
    if (known->pid < 0)
        known->pid = scope->pid;
    return rank;
}

static uint64_t run_key(const GwStream *stream, int attempt, int rank)
{
    return gw_hash_number(gw_hash_number(gw_hash_number(seed(BY_RUN), (int64_t)stream->index), attempt),
                          rank);
}

const GwRun *gw_evidence_run(const GwEvidence *evidence, const GwStream *stream, int attempt, int rank)
{
    const GwRun *run = gw_map_get(&evidence->index, run_key(stream, attempt, rank));
    return run && run->stream ? run : NULL;
}

GwRun *gw_evidence_add_run(GwEvidence *evidence, GwStream *stream, int attempt, int rank)
{
    uint64_t key = run_key(stream, attempt, rank);
    GwRun *run = gw_map_get(&evidence->index, key);
    if (run && run->stream)
        return run;
    if (evidence->runs.count >= GW_MAX_RUNS || !(run = gw_alloc(&evidence->arena, sizeof *run)))
        return NULL;
    *run = (GwRun){.stream = stream, .attempt = attempt, .rank = rank, .last_step = GW_UNKNOWN};
    GW_PUSH(&evidence->arena, evidence->runs, run);
    gw_map_set(&evidence->arena, &evidence->index, key, run);
    return run;
}

static bool take_back(GwOrigin *origin, const GwStream *stream)
{
    if (origin->stream != stream || origin->scope.attempt <= stream->attempt)
        return false;
    origin->scope.attempt = stream->attempt;
    return true;
}

void gw_evidence_take_back_attempts(GwEvidence *evidence, GwStream *stream, int last)
{
    stream->attempt = last;
    for (size_t i = evidence->signals.count; i-- && take_back(&evidence->signals.items[i]->origin, stream);)
        continue;
    for (size_t i = evidence->facts.count; i-- && take_back(&evidence->facts.items[i]->origin, stream);)
        continue;
    for (; evidence->runs.count; evidence->runs.count--) {
        GwRun *run = evidence->runs.items[evidence->runs.count - 1];
        if (run->stream != stream || run->attempt <= last)
            break;
        run->stream = NULL; /* the index cannot forget it */
    }
}

void gw_evidence_warn(GwEvidence *evidence, const char *format, ...)
{
    char text[1024] = "more inputs had problems like these";
    if (evidence->warnings.count < GW_MAX_WARNINGS) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(text, sizeof text, format, arguments);
        va_end(arguments);
    }
    if (evidence->warnings.count <= GW_MAX_WARNINGS &&
        gw_map_count(&evidence->arena, &evidence->index, gw_hash_text(seed(BY_WARNING), text)) == 1)
        GW_PUSH(&evidence->arena, evidence->warnings, gw_printable(&evidence->arena, text));
}

static GwOrigin live_origin(GwStream *stream, const char *text)
{
    GwOrigin origin = {.stream = stream, .text = text, .scope = GW_NO_SCOPE};
    origin.scope.host = stream->host;
    return origin;
}

GwSignal gw_signal_make(GwStream *stream, const char *rule, const char *text)
{
    return (GwSignal){.origin = live_origin(stream, text),
                      .rule = rule,
                      .role = GW_ROLE_ERROR,
                      .count = 1,
                      .step = GW_UNKNOWN,
                      .life = stream->life};
}

GwFact gw_fact_make(GwStream *stream, const char *name, const char *value, const char *text)
{
    return (GwFact){.origin = live_origin(stream, text), .name = name, .value = value};
}

bool gw_fact_is_ours(const GwFact *fact)
{
    const GwOrigin *origin = &fact->origin;
    /* Compiler flags in a reply or a sentence are somebody's example. */
    if (gw_equal(fact->name, "built_archs"))
        return origin->scope.poster == GW_POSTER_AUTHOR && origin->voice == GW_VOICE_OUTPUT;
    if ((gw_equal(fact->name, "nan_step") || gw_equal(fact->name, "loss_climb_step")) &&
        origin->scope.attempt < origin->stream->attempt)
        return false;
    return origin->scope.poster <= GW_POSTER_AUTHOR;
}

const GwFact *gw_first_fact(const GwEvidence *evidence, const char *name)
{
    GW_EACH (fact, evidence->facts)
        if (gw_equal((*fact)->name, name) && gw_fact_is_ours(*fact))
            return *fact;
    return NULL;
}
