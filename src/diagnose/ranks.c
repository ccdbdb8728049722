#include "diagnose/ranks.h"

#include "base/text.h"
#include "base/words.h"
#include "diagnose/blame.h"
#include "diagnose/blocks.h"

enum {
    SIGNAL_STATUS = 128 /* a shell adds it to a signal's number */
};

static bool comes_after_waits(const GwRankTable *table, const GwClue *clue)
{
    const GwOrigin *origin = clue->origin, *wait = table->first_wait->origin;
    bool ordered = origin->stream == wait->stream || (origin->time.clock && wait->time.clock);
    return ordered && gw_clue_earlier(table->first_wait, clue);
}

static void judge_speech(const GwRankTable *table, GwClue *clue)
{
    const GwRankRow *row = gw_rank_row(table, gw_rank_of(table, clue));
    if (!row || !table->waiting || clue->role == GW_ROLE_VICTIM)
        return;
    if (!row->waits)
        clue->own = gw_all_but_one_wait(table) || !comes_after_waits(table, clue);
    else if (row->wait && ((clue->general && !clue->status && gw_clue_earlier(row->wait, clue)) ||
                           (gw_cause_has(clue->favourite, GW_HANGS) && gw_all_but_one_wait(table))))
        gw_make_consequence(clue);
}

/* Whether the job's own words tell what went wrong, so that its ending need not. */
static bool has_own_error(const GwRankTable *table)
{
    GW_EACH (clue, table->reasoning->clues) {
        const GwRankRow *row = gw_rank_row(table, gw_rank_of(table, clue));
        bool says = gw_is_jobs_failure(clue) && !gw_clue_ending(clue) && clue->weight > 0 &&
                    (clue->role == GW_ROLE_ERROR || clue->role == GW_ROLE_SYMPTOM);
        if (says &&
            (row ? !row->waits : !clue->general || !table->first_wait || !comes_after_waits(table, clue)))
            return true;
    }
    return false;
}

static bool tells_of_death(GwRankTable *table, const GwClue *clue, const GwMap *dead)
{
    GwRankList ranks = gw_read_rank_list(&table->arena, gw_pairs_get(&clue->signal->values, "ended_tasks"));
    int rank = ranks.count ? ranks.items[0] : gw_rank_of(table, clue);
    if (gw_rank_row(table, rank))
        return gw_map_get(dead, gw_hash_number(GW_HASH_SEED, rank));
    GwRankEnd end = gw_end_told_by(table, clue);
    return end == GW_END_DIED || (end == GW_END_GAVE_UP && !table->first_wait);
}

/* A bare number means nothing beside an error; with none, it is all there is. */
static void explain_bare_status(const GwKnowledge *knowledge, GwClue *clue)
{
    int64_t code = gw_number(gw_pairs_get(&clue->signal->values, "code")),
            signal = gw_number(gw_pairs_get(&clue->signal->values, "signal"));
    const GwStatus *status = signal > 0 ? gw_status_numbered(knowledge, "exit", signal, false) : NULL;
    const GwRule *rule = gw_knowledge_rule(knowledge, "run.rank-exited");
    if (status && !status->disabled)
        clue->meaning = &status->meaning;
    else if (code > 0 && code < SIGNAL_STATUS && rule && !rule->disabled)
        clue->meaning = &rule->meaning;
    clue->favourite = gw_heaviest_cause(knowledge, clue->meaning, &clue->weight);
}

static void make_first_error(GwClue *clue)
{
    clue->role = GW_ROLE_SYMPTOM;
    clue->own = true;
}

/* The process may have told of the same death itself, as faulthandler does, and with more detail. */
static void prefer_last_words(const GwRankTable *table, GwReasoning *reasoning, const GwClue *ending)
{
    GW_EACH (clue, reasoning->clues)
        if (gw_is_jobs_failure(clue) && clue->role == GW_ROLE_ECHO && !gw_clue_ending(clue) &&
            clue->favourite == ending->favourite && clue->weight >= GW_DECIDED &&
            gw_clue_earlier(clue, ending) &&
            (gw_rank_of(table, clue) < 0 || gw_rank_of(table, clue) == gw_rank_of(table, ending)))
            make_first_error(clue);
}

static void judge_endings(GwRankTable *table, GwReasoning *reasoning)
{
    GwMap dead = {0};
    const GwClue *first = NULL;
    GwRankList ranks = gw_dead_ranks(table);
    GW_EACH (rank, ranks)
        gw_map_count(&table->arena, &dead, gw_hash_number(GW_HASH_SEED, *rank));
    bool unexplained = !has_own_error(table), only_waits = unexplained && table->first_wait;
    GW_EACH (clue, reasoning->clues) {
        GwRankEnd end = gw_is_jobs_failure(clue) ? gw_end_told_by(table, clue) : GW_END_UNKNOWN;
        /* The launcher may pass on a signal that it got itself, and then its line does tell the cause. */
        if (!end || clue->role != GW_ROLE_ECHO || (end == GW_END_STOPPED && !clue->status))
            continue;
        if (end == GW_END_STOPPED || !tells_of_death(table, clue, &dead)) {
            const GwRankRow *row = gw_rank_row(table, gw_rank_of(table, clue));
            if (end == GW_END_STOPPED || ranks.count || (row && row->waits) || (only_waits && table->stalled))
                gw_make_consequence(clue);
            continue;
        }
        if (unexplained && clue->weight <= 0)
            explain_bare_status(reasoning->knowledge, clue);
        if (only_waits && clue->weight > 0) {
            make_first_error(clue);
            first = first ? first : clue;
        }
    }
    if (first)
        prefer_last_words(table, reasoning, first);
}

/* Someone ends a job that hangs, but the hang is what needs explaining. */
static void judge_stop(GwRankTable *table, GwReasoning *reasoning)
{
    if (!table->stalled || !gw_silent_ranks(table).count)
        return;
    GW_EACH (clue, reasoning->clues)
        if (gw_is_jobs_failure(clue) && clue->role == GW_ROLE_ECHO &&
            gw_cause_blames(clue->favourite, GW_BLAMES_OUTSIDE))
            gw_make_consequence(clue);
}

/* The rank that holds the store answers nobody until all have joined, so the others take it for missing. */
static void judge_complaints_of_host(GwReasoning *reasoning)
{
    const GwFact *host = gw_first_fact(reasoning->evidence, "rank_awaits_others");
    GW_EACH (clue, reasoning->clues)
        if (host && gw_is_jobs_failure(clue) && clue->origin->scope.attempt == host->origin.scope.attempt &&
            gw_equal(gw_pairs_get(&clue->signal->values, "culprit"), host->value))
            gw_make_consequence(clue);
}

void gw_judge_ranks(GwReasoning *reasoning)
{
    GwRankTable table;
    judge_complaints_of_host(reasoning);
    if (gw_rank_table_open(&table, reasoning)) {
        GW_EACH (clue, reasoning->clues)
            if (gw_is_jobs_failure(clue) && !gw_clue_ending(clue))
                judge_speech(&table, clue);
        judge_endings(&table, reasoning);
        judge_stop(&table, reasoning);
    }
    gw_rank_table_close(&table);
}

static void note_limits(GwReasoning *reasoning, const GwRankTable *table)
{
    GwArena *arena = reasoning->arena;
    bool too_many = false;
    GW_EACH (clue, reasoning->clues)
        too_many |= gw_is_jobs_failure(clue) && clue->origin->scope.rank >= GW_MAX_RANKS;
    if (too_many)
        GW_PUSH(arena, reasoning->diagnosis->notes,
                gw_format(arena, "A limit was reached: only the first %s ranks are told apart.",
                          gw_words_number(arena, GW_MAX_RANKS)));
    else if (reasoning->evidence->overflowed && table->rows.count > 1)
        GW_PUSH(arena, reasoning->diagnosis->notes,
                gw_format(arena,
                          "A limit was reached: past %s different lines, those that repeat an earlier rank's "
                          "are only counted.",
                          gw_words_number(arena, GW_MAX_SIGNALS)));
}

/* A launcher names the first of its processes to fail. If that one had only lost a peer which the same
 * launcher started, the peer had ended well. */
static bool has_peer_left(const GwRankTable *table, const GwRankList *silent)
{
    if (!table->first_wait || table->stalled || table->stop || has_own_error(table))
        return false;
    bool waiter_failed = false;
    GW_EACH (row, table->rows)
        waiter_failed |= (*row)->waits && ((*row)->end == GW_END_FAILED || (*row)->end == GW_END_GAVE_UP);
    bool same_machine =
        gw_lost_local_peer(table) || (silent->count == 1 && silent->items[0] < table->labelled);
    return waiter_failed && same_machine;
}

void gw_find_silent_ranks(GwReasoning *reasoning)
{
    GwRankTable table;
    if (gw_rank_table_open(&table, reasoning)) {
        GwRankList silent = gw_silent_ranks(&table);
        const GwClue *root = reasoning->root;
        bool any_dead = gw_dead_ranks(&table).count;
        bool died = any_dead || (root && root->own && gw_clue_ending(root));
        /* A closed connection is a peer that died, unless torchrun saw it exit and had no complaint. */
        died |= !table.stalled && silent.count && silent.items[0] >= table.names.launched;
        reasoning->waiting_ranks = table.waiting;
        reasoning->peer_left = !any_dead && has_peer_left(&table, &silent);
        /* Silence speaks for a hang only in a rank that lives. */
        for (size_t i = 0; i < silent.count && !died; i++)
            GW_PUSH(reasoning->arena, reasoning->silent_ranks, silent.items[i]);
        note_limits(reasoning, &table);
    }
    gw_rank_table_close(&table);
}
