#include "diagnose/blame.h"

#include "base/text.h"
#include "diagnose/distance.h"
#include "diagnose/mismatch.h"

#include <stdlib.h>
#include <string.h>

/* More silent ranks than this share is an excerpt, or logs that were not collected. */
enum {
    WAITING_PER_SILENT = 3
};

static const GwRankList nobody = {0};

static GwRankList ranks_that_ended(GwRankTable *table, GwRankEnd least, GwRankEnd most)
{
    GwRankList ranks = {0};
    GW_EACH (row, table->rows)
        if (!(*row)->waits && !(*row)->lags && (*row)->end >= least && (*row)->end <= most)
            GW_PUSH(&table->arena, ranks, (*row)->rank);
    return ranks;
}

GwRankList gw_dead_ranks(GwRankTable *table)
{
    GwRankList dead =
        ranks_that_ended(table, table->nameless_waits ? GW_END_DIED : GW_END_GAVE_UP, GW_END_DIED);
    if (dead.count)
        return dead;
    GwRankList failed = ranks_that_ended(table, GW_END_FAILED, GW_END_GAVE_UP);
    if (failed.count && !table->nameless_waits)
        return failed.count == 1 && (table->waiting || (table->aborted_at_work && !table->has_errors))
                   ? failed
                   : nobody;
    return table->stalled ? nobody : ranks_that_ended(table, GW_END_KILLED, GW_END_KILLED);
}

static bool is_silent(const GwRankRow *row)
{
    return !row || row->lags || (!row->waits && !row->error);
}

/* Whether its lines would be among those that were read. */
static bool is_within_earshot(const GwRankTable *table, int rank)
{
    const GwRankRow *row = gw_rank_row(table, rank);
    if (row && (row->filed || row->end))
        return true;
    return table->waiting > 1 ||
           (!table->names.several_nodes && table->first_wait->origin->stream->kind != GW_THREAD);
}

GwRankList gw_silent_ranks(GwRankTable *table)
{
    GwRankList silent = {0};
    size_t filed = 0, lagging = 0;
    /* Ranks that are all told to end do so one after another, and the later ones lose their connections. */
    if (table->stop && !table->stalled)
        return nobody;
    for (int rank = 0; table->first_wait && table->waiting && rank < table->size; rank++) {
        const GwRankRow *row = gw_rank_row(table, rank);
        if (!is_silent(row))
            continue;
        GW_PUSH(&table->arena, silent, rank);
        filed += row && row->filed;
        lagging += row && row->lags;
    }
    if (table->reasoning->evidence->overflowed && !table->folds_marked && filed < silent.count)
        return nobody;
    if (silent.count == 1 && table->size_known && is_within_earshot(table, silent.items[0]))
        return silent;
    bool heard = (table->size_known && filed == silent.count) || lagging == silent.count;
    return silent.count * (heard ? 1 : WAITING_PER_SILENT) <= table->waiting ? silent : nobody;
}

/* Of several silent ranks, some may have been ended before they could report. Not so a whole node's. */
static GwRankList absent_ranks(GwRankTable *table)
{
    GwRankList lagging = {0};
    GW_EACH (row, table->rows)
        if ((*row)->lags)
            GW_PUSH(&table->arena, lagging, (*row)->rank);
    if (lagging.count)
        return lagging.count <= table->waiting ? lagging : nobody;
    GwRankList silent = gw_silent_ranks(table);
    if (silent.count < 2)
        return silent;
    const char *host = gw_host_of_rank(table, silent.items[0]);
    bool whole_node = host != NULL;
    for (int rank = 0; whole_node && rank < table->size; rank++)
        whole_node = gw_equal(gw_host_of_rank(table, rank), host) == is_silent(gw_rank_row(table, rank));
    return whole_node ? silent : nobody;
}

/* A barrier names the missing ranks one by one, and then all together. */
static bool begins_list(const char *ranks, const char *list)
{
    return gw_starts(list, ranks) && !gw_is_digit(list[strlen(ranks)]);
}

static GwRankList named_ranks(GwRankTable *table)
{
    const char *named = NULL;
    /* A line names whom one rank waits for; the dumps, whom that one waits for in turn. */
    GW_EACH (clue, table->reasoning->clues)
        if (gw_starts(clue->signal->rule, "flight.") && gw_pairs_get(&clue->signal->values, "culprit"))
            return gw_read_rank_list(&table->arena, gw_pairs_get(&clue->signal->values, "culprit"));
    GW_EACH (clue, table->reasoning->clues) {
        const char *culprit = gw_pairs_get(&clue->signal->values, "culprit");
        if (!culprit || !gw_clue_fails(clue) || (clue->role == GW_ROLE_ECHO && !clue->favourite) ||
            !gw_counts_in_whole_job(clue))
            continue;
        if (named && !begins_list(named, culprit) && !begins_list(culprit, named))
            return nobody;
        named = named && begins_list(culprit, named) ? named : culprit;
    }
    return gw_read_rank_list(&table->arena, named);
}

/* What befell most ranks, with none left waiting for them, is the job's failure and no rank's. */
static GwRankList unless_common(const GwRankTable *table, GwRankList ranks)
{
    return ranks.count < 2 || table->waiting || ranks.count * 2 <= (size_t)table->size ? ranks : nobody;
}

static uint64_t kind_of(const GwClue *clue)
{
    uint64_t kind = gw_hash_text(GW_HASH_SEED, clue->status ? clue->status->name : clue->signal->rule);
    const char *words = clue->origin->text + clue->origin->focus;
    return clue->general && !clue->status ? gw_hash_shape(kind, words, strlen(words)) : kind;
}

/* With a NULL model, any error will do. */
static GwRankList ranks_with_error(GwRankTable *table, const GwClue *model)
{
    GwRankList ranks = {0};
    GwMap seen = {0};
    uint64_t kind = model ? kind_of(model) : 0;
    GW_EACH (clue, table->reasoning->clues) {
        const GwRankRow *row = gw_is_jobs_failure(clue) ? gw_rank_row(table, gw_rank_of(table, clue)) : NULL;
        bool alike = row && (model ? kind_of(clue) == kind : gw_is_ranks_error(clue) && clue->weight > 0);
        if (alike && (!row->waits || clue == model) &&
            gw_map_count(&table->arena, &seen, gw_hash_number(GW_HASH_SEED, row->rank)) == 1)
            GW_PUSH(&table->arena, ranks, row->rank);
    }
    return ranks;
}

/* A chain of exceptions may repeat itself, one may be logged and raised again, and C++ gives an exception's
 * type and text, but these are one process's. */
static int64_t count_copies(const GwRankTable *table, const GwClue *model)
{
    int64_t copies = 0;
    GW_EACH (clue, table->reasoning->clues) {
        bool in_chain = clue != model && model->signal->block &&
                        clue->signal->block == model->signal->block &&
                        clue->origin->stream == model->origin->stream && clue->signal->count == 1 &&
                        !gw_equal(clue->origin->text, model->origin->text);
        bool is_its_text =
            gw_starts(clue->origin->text, "what():") && gw_starts(model->origin->text, "terminate called");
        if (gw_is_jobs_failure(clue) && clue->rule == model->rule && clue->status == model->status &&
            !in_chain && !is_its_text)
            copies += clue->signal->count -
                      (clue->signal->count > 1 && gw_pairs_get(&clue->signal->values, "raised_again"));
    }
    return copies;
}

/* A rank ends once in each run, so this many runs that nothing told apart have failed alike. */
static int64_t count_runs(const GwRankTable *table)
{
    int64_t fewest = 0;
    GW_EACH (clue, table->reasoning->clues)
        if (gw_is_jobs_failure(clue) && gw_clue_ending(clue) && gw_rank_of(table, clue) >= 0 &&
            (!fewest || clue->signal->count < fewest))
            fewest = clue->signal->count;
    return fewest ? fewest : 1;
}

static bool several_aborted(const GwRankTable *table)
{
    return gw_first_fact(table->reasoning->evidence, "several_ranks_aborted") != NULL;
}

static GwRankList behind_nameless_error(GwRankTable *table, const GwClue *lead)
{
    GwRankList ranks = ranks_with_error(table, NULL);
    if (ranks.count)
        return unless_common(table, ranks);
    if (several_aborted(table))
        return nobody;
    ranks = gw_dead_ranks(table);
    /* A launcher's "root cause" is only who exited first; but if as many did as had the error, it is theirs.
     */
    if (!ranks.count && gw_is_ranks_error(lead)) {
        ranks = ranks_that_ended(table, GW_END_FAILED, GW_END_GAVE_UP);
        bool each_had_it =
            !table->first_wait && count_copies(table, lead) == (int64_t)ranks.count * count_runs(table);
        ranks.count = ranks.count == 1 || each_had_it ? ranks.count : 0;
    }
    if (!ranks.count)
        return absent_ranks(table);
    bool more_had_it = gw_is_ranks_error(lead) && !table->waiting &&
                       count_copies(table, lead) > (int64_t)ranks.count * count_runs(table);
    return more_had_it ? nobody : unless_common(table, ranks);
}

/* Who reports a mismatch or a broken link is not thereby its cause, even if it then ends first. */
static GwRankList behind_complaint(GwRankTable *table, const GwClue *lead)
{
    GwRankList ranks = gw_pairs_get(&lead->signal->values, "too_much") ? gw_find_odd_size(table, lead)
                                                                       : gw_find_minority(table);
    return ranks.count ? ranks : unless_common(table, ranks_that_ended(table, GW_END_DIED, GW_END_DIED));
}

/* These calls are often made under "if rank == 0". The peer that it lost had then ended as it should. */
static bool may_have_called_alone(const GwRankTable *table)
{
    const GwRankRow *first = gw_rank_row(table, 0);
    const char *calls = first && first->wait ? gw_pairs_get(&first->wait->signal->values, "calls") : NULL;
    return calls && table->waiting == 1 && !table->stalled && table->names.launched &&
           gw_glob("*gather*|*barrier*", calls);
}

static GwRankList behind_wait(GwRankTable *table)
{
    GwRankList ranks = gw_dead_ranks(table);
    if (ranks.count)
        return unless_common(table, ranks);
    ranks = may_have_called_alone(table) ? nobody : absent_ranks(table);
    const GwFact *leaver = ranks.count ? NULL : gw_only_leaver(table);
    if (leaver && gw_number(leaver->value) < GW_MAX_RANKS)
        GW_PUSH(&table->arena, ranks, (int)gw_number(leaver->value));
    return ranks.count ? ranks : gw_find_odd_waiter(table);
}

/* mpirun names a rank only if the signal did not reach mpirun too. */
static GwRankList signalled_alone(GwRankTable *table)
{
    int64_t stops = 0;
    GW_EACH (clue, table->reasoning->clues)
        stops += gw_is_jobs_failure(clue) && gw_is_stop(clue) ? clue->signal->count : 0;
    if (stops != 1 || table->has_errors)
        return nobody;
    GwRankList ended = ranks_that_ended(table, GW_END_GAVE_UP, GW_END_GAVE_UP);
    return ended.count == 1 ? ended : nobody;
}

static bool follows_own_wait(const GwRankTable *table, const GwClue *lead)
{
    const GwRankRow *row = gw_rank_row(table, gw_rank_of(table, lead));
    return row && row->waits && !lead->sticky && (lead->weight < GW_TELLING || lead->role == GW_ROLE_ECHO);
}

static GwRankList find_guilty(GwRankTable *table, const GwClue *lead)
{
    const GwClue *root = table->reasoning->root;
    /* Stacks without labels show that one rank held the others up, and the timeouts which one. */
    bool waits = lead->role == GW_ROLE_VICTIM || follows_own_wait(table, lead) ||
                 (table->stalled && table->waiting && gw_pairs_get(&lead->signal->values, "stacks"));
    if ((waits || lead->role == GW_ROLE_ECHO) && root && root != lead && !root->machine &&
        (root->role == GW_ROLE_ERROR || root->role == GW_ROLE_SYMPTOM))
        return find_guilty(table, root);
    if (waits || gw_pairs_get(&lead->signal->values, "culprit") ||
        (lead->role != GW_ROLE_ECHO && gw_cause_blames(lead->favourite, GW_BLAMES_PEERS))) {
        GwRankList named = named_ranks(table);
        return named.count ? named : waits ? behind_wait(table) : behind_complaint(table, lead);
    }
    GwRankList signalled = gw_is_stop(lead) && lead->role == GW_ROLE_ECHO ? signalled_alone(table) : nobody;
    if (signalled.count)
        return signalled;
    if (gw_clue_ending(lead))
        return several_aborted(table) ? nobody : behind_wait(table);
    if (gw_cause_blames(lead->favourite, GW_BLAMES_OUTSIDE))
        return nobody;
    if (gw_rank_of(table, lead) < 0)
        return behind_nameless_error(table, lead);
    GwRankList ranks = ranks_with_error(table, lead);
    if (!ranks.count) /* a bare "Killed" under its label */
        GW_PUSH(&table->arena, ranks, gw_rank_of(table, lead));
    return unless_common(table, ranks);
}

static int compare_ranks(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

GwRankList gw_guilty_ranks(GwRankTable *table, const GwClue *lead)
{
    GwRankList ranks = find_guilty(table, lead);
    if (ranks.count)
        qsort(ranks.items, ranks.count, sizeof *ranks.items, compare_ranks);
    int own = gw_rank_of(table, lead);
    for (size_t i = ranks.count; i-- > 1;)
        if (ranks.items[i] == own) {
            ranks.items[i] = ranks.items[i - 1];
            ranks.items[i - 1] = own;
        }
    return ranks;
}
