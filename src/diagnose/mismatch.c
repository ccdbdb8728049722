/* PyTorch checks in two ways. Each rank may compare itself with all others in their order, and report its own
 * call and the first rank whose call differs; or each compares itself with rank 0, and those that agree go on
 * and wait. The launcher may end a rank before it reports. */
#include "diagnose/mismatch.h"

#include "base/text.h"

#include <string.h>

typedef enum {
    UNHEARD,
    AGREES,
    DIFFERS
} Side;

static const char *call_of(const GwClue *clue)
{
    return gw_pairs_get(&clue->signal->values, "own_call");
}

bool gw_counts_in_whole_job(const GwClue *clue)
{
    int in_group = gw_clue_rank_value(clue, "rank");
    return in_group < 0 || in_group == clue->origin->scope.rank;
}

static bool is_report(const GwRankTable *table, const GwClue *clue)
{
    return gw_is_jobs_failure(clue) && gw_rank_of(table, clue) >= 0 && gw_counts_in_whole_job(clue) &&
           (call_of(clue) || gw_clue_rank_value(clue, "other_rank") >= 0);
}

/* The report of the call that most ranks are known to make. */
static const GwClue *commonest_call(GwRankTable *table)
{
    GwMap calls = {0};
    const GwClue *commonest = NULL;
    size_t most = 0;
    GW_EACH (clue, table->reasoning->clues) {
        if (!is_report(table, clue) || !call_of(clue))
            continue;
        size_t count = gw_map_count(&table->arena, &calls, gw_hash_text(GW_HASH_SEED, call_of(clue)));
        int before = gw_clue_rank_value(clue, "other_rank");
        count = before > (int)count ? (size_t)before : count;
        commonest = count > most ? clue : commonest;
        most = count > most ? count : most;
    }
    return commonest;
}

static void compare_calls(const GwRankTable *table, const GwClue *common, unsigned char *sides)
{
    int other = gw_clue_rank_value(common, "other_rank");
    for (int rank = 0; rank <= other && rank < table->size; rank++)
        sides[rank] = rank < other ? AGREES : DIFFERS;
    GW_EACH (clue, table->reasoning->clues)
        if (is_report(table, clue) && call_of(clue))
            sides[gw_rank_of(table, clue)] = gw_equal(call_of(clue), call_of(common)) ? AGREES : DIFFERS;
}

static void compare_with_first(const GwRankTable *table, unsigned char *sides)
{
    int reports = 0;
    GW_EACH (row, table->rows)
        /* All that differ say so at once, before another can find that one of them has gone. */
        sides[(*row)->rank] =
            (*row)->waits || (table->waiting && (*row)->end == GW_END_STOPPED) ? AGREES : UNHEARD;
    sides[0] = AGREES;
    GW_EACH (clue, table->reasoning->clues)
        if (is_report(table, clue)) {
            reports += sides[gw_rank_of(table, clue)] != DIFFERS;
            sides[gw_rank_of(table, clue)] = DIFFERS;
        }
    for (int rank = 0; reports * 2 > table->size && rank < table->size; rank++)
        sides[rank] = sides[rank] == DIFFERS ? AGREES : rank == 0 ? DIFFERS : UNHEARD;
}

GwRankList gw_find_minority(GwRankTable *table)
{
    GwRankList minority = {0};
    unsigned char *sides = gw_alloc(&table->arena, (size_t)table->size + 1);
    const GwClue *common = commonest_call(table);
    if (!sides)
        return minority;
    if (common)
        compare_calls(table, common, sides);
    else
        compare_with_first(table, sides);
    int agreeing = 0;
    for (int rank = 0; rank < table->size; rank++) {
        agreeing += sides[rank] == AGREES;
        if (sides[rank] == DIFFERS)
            GW_PUSH(&table->arena, minority, rank);
    }
    return agreeing * 2 > table->size ? minority : (GwRankList){0};
}

/* Two ranks have no majority. But if one is in the backward pass, which every step has, the other has left
 * the loop or made a call of its own. */
static GwRankList find_odd_of_two(GwRankTable *table)
{
    GwRankList odd = {0};
    size_t in_step = 0;
    GW_EACH (row, table->rows) {
        if (gw_waits_for_gradients((*row)->wait))
            in_step++;
        else if (!(*row)->wait || gw_pairs_get(&(*row)->wait->signal->values, "calls"))
            GW_PUSH(&table->arena, odd, (*row)->rank);
    }
    return table->size_known && in_step == 1 ? odd : (GwRankList){0};
}

/* Ranks in one step may wait at two lines, since DDP exchanges buffers and gradients. */
static GwRankList find_outside_the_step(GwRankTable *table)
{
    GwRankList outside = {0};
    GW_EACH (row, table->rows) {
        const char *calls = (*row)->wait ? gw_pairs_get(&(*row)->wait->signal->values, "calls") : NULL;
        if (!calls)
            return (GwRankList){0};
        if (!gw_waits_for_gradients((*row)->wait) && !strstr(calls, "parallel/distributed.py:forward"))
            GW_PUSH(&table->arena, outside, (*row)->rank);
    }
    return outside;
}

static GwRankList find_at_other_line(GwRankTable *table)
{
    GwRankList odd = {0};
    GwMap places = {0};
    const char *usual = NULL;
    GW_EACH (row, table->rows) {
        const char *place = (*row)->wait ? (*row)->wait->signal->frame : NULL;
        if (!place)
            return odd;
        if (gw_map_count(&table->arena, &places, gw_hash_text(GW_HASH_SEED, place)) * 2 > (size_t)table->size)
            usual = place;
    }
    GW_EACH (row, table->rows)
        if (usual && !gw_equal((*row)->wait->signal->frame, usual))
            GW_PUSH(&table->arena, odd, (*row)->rank);
    return odd;
}

static bool is_same_call(const GwSignal *one, const GwSignal *other)
{
    return one->frame && gw_equal(one->frame, other->frame) &&
           gw_equal(gw_pairs_get(&one->values, "calls"), gw_pairs_get(&other->values, "calls"));
}

/* Ranks that are in one call together finish it. So if all timed out at one line, but for one that found them
 * gone there, that one came late. */
static GwRankList find_latecomer(GwRankTable *table)
{
    GwRankList late = {0};
    if (!table->size_known || !table->stalled || table->rows.count != (size_t)table->size)
        return late;
    GW_EACH (item, table->rows) {
        const GwClue *wait = (*item)->wait;
        if (!wait || !is_same_call(wait->signal, table->first_wait->signal))
            return (GwRankList){0};
        if (!gw_cause_has(wait->favourite, GW_STALLS))
            GW_PUSH(&table->arena, late, (*item)->rank);
    }
    return late.count == 1 ? late : (GwRankList){0};
}

GwRankList gw_find_odd_waiter(GwRankTable *table)
{
    GwRankList late = find_latecomer(table);
    if (late.count)
        return late;
    if (table->size == 2 && table->waiting == 2 && table->stalled)
        return find_odd_of_two(table);
    if (table->size < 3 || !table->size_known || !table->stalled || table->rows.count != (size_t)table->size)
        return (GwRankList){0};
    GwRankList odd = find_at_other_line(table);
    odd = odd.count == 1 ? odd : find_outside_the_step(table);
    return odd.count == 1 ? odd : (GwRankList){0};
}

/* A rank that expected a number and got a whole tensor was in another call than its neighbour. If all others
 * wait at one place, it is the one that had gone elsewhere. */
static GwRankList find_odd_receiver(GwRankTable *table, const GwClue *complaint)
{
    enum {
        FEW_NUMBERS = 16, /* bytes */
        WHOLE_TENSOR = 256
    };
    int64_t expected = gw_number(gw_pairs_get(&complaint->signal->values, "expected_bytes"));
    GwRankList aborted = {0};
    const char *place = NULL;
    if (expected < 0 || expected > FEW_NUMBERS ||
        gw_number(gw_pairs_get(&complaint->signal->values, "too_much")) < WHOLE_TENSOR)
        return aborted;
    if (table->size == 2)
        return find_odd_of_two(table);
    GW_EACH (item, table->rows) {
        const GwRankRow *row = *item;
        if (!row->wait)
            GW_PUSH(&table->arena, aborted, row->rank);
        else if (!row->wait->signal->frame || (place && !gw_equal(place, row->wait->signal->frame)))
            return (GwRankList){0};
        else
            place = row->wait->signal->frame;
    }
    bool all_heard = table->size_known && table->waiting > 1 && gw_all_but_one_wait(table);
    return all_heard && aborted.count == 1 ? aborted : (GwRankList){0};
}

GwRankList gw_find_odd_size(GwRankTable *table, const GwClue *complaint)
{
    GwRankList odd = {0};
    GwMap complaining = {0};
    GW_EACH (clue, table->reasoning->clues)
        if (gw_is_jobs_failure(clue) && clue->rule == complaint->rule)
            gw_map_count(&table->arena, &complaining, gw_hash_number(GW_HASH_SEED, gw_rank_of(table, clue)));
    for (int rank = 0; rank < table->size && odd.count < 2; rank++)
        if (!gw_map_get(&complaining, gw_hash_number(GW_HASH_SEED, rank)))
            GW_PUSH(&table->arena, odd, rank);
    return table->size_known && table->size > 2 && odd.count == 1 ? odd : find_odd_receiver(table, complaint);
}
