#include "diagnose/stacks.h"

#include "base/text.h"
#include "diagnose/blocks.h"
#include "diagnose/distance.h"
#include "diagnose/rank_table.h"
#include "diagnose/stack_words.h"
#include "evidence/machine_values.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_HOSTS_NOTED = 4,
    STEPS_AFTER_DUMP = 3 /* fewer may have been waiting in a buffer */
};

/* What the job's other lines say. */
typedef struct {
    GwClue *ended_for_hang;
    bool timed_out;
    bool has_error;
    bool has_death; /* by a signal that may have been sent to end the hang */
    bool has_waits, finished;
    const char *culprit;
} Story;

/* One abort after another passes for one run after another. */
static bool is_current(const GwSignal *signal, int last_attempt)
{
    const GwStream *stream = signal->origin.stream;
    const GwScope *scope = &signal->origin.scope;
    return scope->poster <= GW_POSTER_AUTHOR &&
           (stream->attempt_named
                ? scope->attempt >= last_attempt
                : scope->attempt >= stream->attempt || gw_signal_value(signal, GW_STACK_ABORTED)) &&
           stream->life.work - signal->life.work < STEPS_AFTER_DUMP;
}

/* SIGABRT ends one process by accident, but several because somebody wants their stacks. */
static GwSignals take_samples(GwReasoning *reasoning, bool *aborted)
{
    GwSignals all = {0}, samples = {0};
    size_t kept = 0, aborts = 0;
    int last_attempt = 0;
    GW_EACH (clue, reasoning->clues) {
        if (gw_equal(clue->signal->rule, GW_STACK_RULE))
            GW_PUSH(reasoning->arena, all, clue->signal);
        else if (!gw_equal(clue->signal->rule, GW_STACK_PID_RULE))
            reasoning->clues.items[kept++] = *clue;
    }
    reasoning->clues.count = kept;
    GW_EACH (signal, all) {
        const GwStream *stream = (*signal)->origin.stream;
        last_attempt =
            stream->attempt_named && stream->attempt > last_attempt ? stream->attempt : last_attempt;
        aborts += gw_signal_value(*signal, GW_STACK_ABORTED) != NULL;
    }
    GW_EACH (signal, all)
        if (is_current(*signal, last_attempt) && (aborts > 1 || !gw_signal_value(*signal, GW_STACK_ABORTED)))
            GW_PUSH(reasoning->arena, samples, *signal);
    *aborted = aborts > 1;
    return samples;
}

/* A rule for one line of a dump, or a word such as "error" in a function's name or its source. */
static bool is_part_of_dump(const GwClue *clue, const GwMap *by_stream)
{
    const GwSignals *samples = gw_map_get(by_stream, gw_key_in_stream(clue, 0));
    if (gw_starts(clue->signal->rule, "py-spy."))
        return true;
    if (!samples || !(clue->general || clue->role == GW_ROLE_VICTIM) || clue->signal->block)
        return false;
    GW_EACH (sample, *samples)
        if (clue->origin->line >= (*sample)->first_line && clue->origin->line <= (*sample)->last_line &&
            (clue->origin->scope.rank < 0 || clue->origin->scope.rank == (*sample)->origin.scope.rank))
            return true;
    return false;
}

static GwClues other_clues(const GwReasoning *reasoning, const GwSignals *samples)
{
    GwClues others = {0};
    GwMap by_stream = {0};
    GW_EACH (sample, *samples) {
        uint64_t key = gw_key_in_stream(&(GwClue){.origin = &(*sample)->origin}, 0);
        GwSignals *list = gw_map_get(&by_stream, key);
        if (!list && (list = gw_alloc(reasoning->arena, sizeof *list)))
            gw_map_set(reasoning->arena, &by_stream, key, list);
        if (list)
            GW_PUSH(reasoning->arena, *list, *sample);
    }
    GW_EACH (clue, reasoning->clues)
        if (!is_part_of_dump(clue, &by_stream))
            GW_PUSH(reasoning->arena, others, *clue);
    return others;
}

static bool has_fact(const GwReasoning *reasoning, const char *name, const char *value)
{
    GW_EACH (fact, reasoning->evidence->facts)
        if (gw_equal((*fact)->name, name) && gw_equal((*fact)->value, value) && gw_fact_is_ours(*fact))
            return true;
    return false;
}

static Story read_story(const GwReasoning *reasoning, const GwClues *clues)
{
    Story story = {.has_error =
                       has_fact(reasoning, "hang_state", "in-driver") || has_fact(reasoning, "nvml", "hung")};
    GW_EACH (clue, *clues) {
        if (!gw_clue_fails(clue) || gw_is_stop(clue))
            continue;
        const char *culprit = gw_signal_value(clue->signal, "culprit");
        bool peers = clue->role == GW_ROLE_VICTIM || gw_cause_blames(clue->favourite, GW_BLAMES_PEERS);
        bool sent = clue->role == GW_ROLE_ECHO &&
                    (!clue->status || gw_glob("SIGABRT|SIGKILL", clue->status->name) ||
                     gw_equal(gw_signal_value(clue->signal, "code"), "1")) &&
                    !gw_equal(clue->signal->rule, "signal.segfault");
        story.culprit = culprit ? culprit : story.culprit;
        story.timed_out |= gw_cause_has(clue->favourite, GW_STALLS);
        story.has_waits |= peers;
        if (gw_cause_has(clue->favourite, GW_HANGS))
            story.ended_for_hang = clue;
        else if (!peers && (clue->weight >= GW_DECIDED || gw_signal_value(clue->signal, "exception")))
            *(sent ? &story.has_death : &story.has_error) = true;
    }
    GW_EACH (run, reasoning->evidence->runs)
        story.finished |= (*run)->rank < 0 && (*run)->attempt == (*run)->stream->attempt &&
                          gw_ended_well(*run) &&
                          (*run)->ending_line + STEPS_AFTER_DUMP > (*run)->stream->lines;
    return story;
}

static int compare_numbers(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* NULL if they are not all known. */
static const char *guilty_ranks(const GwStackTable *table, const GwOddStacks *found)
{
    GwRankList ranks = {0};
    GwBuffer text = {0};
    GW_EACH (group, found->odd)
        GW_EACH (owner, (*group)->members)
            GW_PUSH(table->arena, ranks, (*owner)->rank);
    for (size_t i = 0; found->verdict == GW_STACKS_LACK_RANKS && i < table->absent.count; i++)
        GW_PUSH(table->arena, ranks, table->absent.items[i]);
    if (ranks.count)
        qsort(ranks.items, ranks.count, sizeof *ranks.items, compare_numbers);
    if (!ranks.count || ranks.items[0] < 0)
        return NULL;
    GW_EACH (rank, ranks)
        gw_buffer_format(&text, "%s%d", text.size ? "," : "", *rank);
    return gw_buffer_finish(&text, table->arena);
}

static bool name_the_same(GwArena *arena, const char *ours, const char *theirs)
{
    GwRankList a = gw_read_rank_list(arena, ours), b = gw_read_rank_list(arena, theirs);
    return a.count && a.count == b.count && memcmp(a.items, b.items, a.count * sizeof *a.items) == 0;
}

static const char *rule_for(const GwOddStacks *found)
{
    static const char *const rules[] = {
        [GW_STACKS_STAND_STILL] = "stack.stands-still", [GW_STACKS_WAIT_TOGETHER] = "stack.all-wait",
        [GW_STACKS_WAIT_APART] = "stack.wait-apart",    [GW_STACKS_LACK_RANKS] = "stack.rank-absent",
        [GW_STACKS_ODD_CALL] = "stack.odd-call",        [GW_STACKS_LATE] = "stack.late",
        [GW_STACKS_MAY_HOLD_UP] = "stack.may-hold-up",  [GW_STACKS_HOLD_UP] = "stack.holds-up"};
    if (found->verdict != GW_STACKS_WAIT_TOGETHER)
        return rules[found->verdict];
    const GwStackGroup *group = found->waiting.items[0];
    return group->first->kind == GW_IN_RENDEZVOUS ? "py-spy.in-rendezvous"
           : group->first->kind == GW_IN_SETUP    ? "py-spy.in-ddp-setup"
           : group->members.count == 1            ? "stack.wait-apart"
                                                  : rules[found->verdict];
}

static void put_value(GwArena *arena, GwSignal *signal, const char *name, const char *value)
{
    if (value)
        GW_PUSH(arena, signal->values, (GwPair){name, value});
}

static void place_at(GwArena *arena, GwSignal *signal, const GwStackOwner *owner)
{
    signal->location = owner->signal->location;
    signal->frame = gw_words_of_place(arena, owner);
    put_value(arena, signal, "stuck_in", owner->kind == GW_UNREAD ? NULL : signal->frame);
    put_value(arena, signal, "stuck_kind", gw_stack_kind_name(owner->kind));
    put_value(arena, signal, "stuck_state", gw_stack_state_name(owner->state));
    put_value(arena, signal, "stuck_pid", owner->pid >= 0 ? gw_format(arena, "%d", owner->pid) : NULL);
}

static void add_clue(GwReasoning *reasoning, const GwStackTable *table, const GwOddStacks *found,
                     const char *culprit)
{
    GwArena *arena = reasoning->arena;
    const GwStackOwner *owner = (found->odd.count ? found->odd.items : table->groups.items)[0]->first;
    GwSignal *signal =
        gw_conclude(arena, &reasoning->clues, reasoning->knowledge, rule_for(found), &owner->signal->origin);
    if (!signal)
        return;
    signal->origin.scope.rank = GW_UNKNOWN;
    if (found->odd.count || found->verdict == GW_STACKS_STAND_STILL)
        place_at(arena, signal, owner);
    if (!found->odd.count)
        signal->origin.scope.host = NULL;
    put_value(arena, signal, "culprit", culprit);
    put_value(arena, signal, "stacks", gw_words_of_verdict(table, found));
    /* Whatever ended the job afterwards, the hang came first. */
    GW_EACH (other, reasoning->clues)
        if (gw_is_jobs_failure(other) && (gw_is_stop(other) || other->role == GW_ROLE_ECHO))
            gw_make_consequence(other);
}

/* The line that says that the job hung gets the place. */
static void locate_hang(GwArena *arena, GwClue *clue, const GwStackOwner *owner)
{
    GwSignal *copy = gw_alloc(arena, sizeof *copy);
    if (!copy)
        return;
    *copy = *clue->signal;
    copy->values = (GwPairs){0};
    GW_EACH (value, clue->signal->values)
        GW_PUSH(arena, copy->values, *value);
    place_at(arena, copy, owner);
    clue->signal = copy;
}

static void note_loader(const GwStackTable *table, const GwStackOwner *rank, GwStrings *notes)
{
    GW_EACH (item, table->loaders) {
        const GwStackOwner *loader = *item;
        bool ours = loader->parent >= 0 ? loader->parent == rank->pid : loader->rank == rank->rank;
        /* A forked worker begins with its parent's frames. */
        if (rank->kind == GW_LOADING && ours &&
            gw_glob("*__getitem*|*__iter__*|*__next__*|*collate*", loader->path)) {
            GwStackOwner worker = *loader;
            worker.call = loader->signal->location.function ? loader->signal->location.function : "";
            GW_PUSH(table->arena, *notes,
                    gw_format(table->arena, "A worker of its data loader is in %s.",
                              gw_words_of_place(table->arena, &worker)));
            return;
        }
    }
}

static void write_notes(const GwStackTable *table, const GwOddStacks *found, bool told, GwStrings *notes)
{
    const GwStackOwner *first = (found->odd.count ? found->odd.items : table->groups.items)[0]->first;
    bool all_said = told && found->waiting.count <= 1 && table->groups.count <= 2 &&
                    found->verdict != GW_STACKS_ODD_CALL &&
                    (found->waiting.count || table->groups.count == 1);
    if (!all_said)
        gw_list_stack_groups(table, notes);
    note_loader(table, first, notes);
    if (table->numbered_by_pid)
        GW_PUSH(table->arena, *notes,
                "The stacks name no ranks, so the processes are numbered in the order that their launcher "
                "started "
                "them. That holds if the job has one node.");
    if (!told && found->verdict <= GW_STACKS_AT_WORK && first->kind != GW_UNREAD && !first->still)
        GW_PUSH(table->arena, *notes,
                first->before
                    ? "The stacks change from one look to the next, so the job is at work."
                    : "A job at work has such stacks too. If it seems to hang, take them again a minute "
                      "later and give gpuwhy both, or use gpuwhy --pid.");
}

static void note_gpus(GwReasoning *reasoning)
{
    size_t noted = 0;
    GW_EACH (fact, reasoning->evidence->facts)
        if (gw_equal((*fact)->name, "gpus_at_look") && noted++ < MOST_HOSTS_NOTED)
            GW_PUSH(reasoning->arena, reasoning->diagnosis->notes, (*fact)->value);
}

static bool has_left(const GwOddStacks *found)
{
    return found->verdict == GW_STACKS_LACK_RANKS ||
           (found->odd.count && found->odd.items[0]->first->kind == GW_LEAVING);
}

static bool deserves_clue(const GwOddStacks *found, const GwStackOwner *first, const Story *story)
{
    if (found->verdict == GW_STACKS_STAND_STILL)
        return !story->ended_for_hang && !story->has_waits && gw_signal_value(first->signal, GW_STACK_LIVE) &&
               first->state != GW_STATE_ACTIVE;
    if (found->verdict < GW_STACKS_ODD_CALL && (story->has_waits || story->has_death))
        return false;
    return found->verdict > GW_STACKS_STAND_STILL &&
           (!story->finished || story->timed_out || has_left(found));
}

void gw_judge_stacks(GwReasoning *reasoning)
{
    bool aborted;
    GwSignals samples = take_samples(reasoning, &aborted);
    GwStackTable table = samples.count ? gw_stack_table(reasoning, &samples) : (GwStackTable){0};
    if (!table.groups.count || reasoning->arena->failed)
        return;
    GwClues others = other_clues(reasoning, &samples);
    Story story = read_story(reasoning, &others);
    const GwStackOwner *first = table.groups.items[0]->first;
    GwOddStacks found = gw_find_odd_stacks(&table, story.ended_for_hang || story.timed_out ||
                                                       has_fact(reasoning, "hang", "yes"));
    if (story.has_error || reasoning->arena->failed ||
        (aborted && (story.has_waits || found.verdict < GW_STACKS_LATE)))
        return;
    /* There is nothing to compare one process with, so the rules for its lines stand. */
    if (table.ranks.count == 1 && !first->before && !first->still && !story.ended_for_hang &&
        read_story(reasoning, &reasoning->clues).has_waits)
        return;
    reasoning->clues = others;
    const char *culprit = guilty_ranks(&table, &found);
    bool told = deserves_clue(&found, first, &story) &&
                (!story.culprit || name_the_same(reasoning->arena, culprit, story.culprit));
    if (told) {
        add_clue(reasoning, &table, &found, story.culprit ? story.culprit : culprit);
    } else if (story.ended_for_hang && table.groups.count == 1 && first->kind != GW_UNREAD) {
        locate_hang(reasoning->arena, story.ended_for_hang, first);
        told = true;
    }
    if (told || !story.finished)
        write_notes(&table, &found, told, &reasoning->diagnosis->notes);
    note_gpus(reasoning);
}
