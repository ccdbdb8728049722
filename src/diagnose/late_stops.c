#include "diagnose/late_stops.h"

#include "diagnose/blocks.h"
#include "diagnose/distance.h"
#include "diagnose/rank_names.h"

enum {
    MOST_QUEUED = 3 /* steps */
};

static bool comes_soon_after(const GwClue *stop, const GwClue *death, int64_t most_work)
{
    GwProof lived = {.work = most_work + 1, .lines = gw_after_caught_error.lines};
    /* One line that takes a loop up again is credited with the work of several. */
    return !stop->signal->block && stop->origin->stream == death->origin->stream &&
           stop->origin->line > death->signal->last_line &&
           (stop->origin->line - death->signal->last_line <= lived.work ||
            !gw_has_life_between(death, stop, &lived));
}

static void demote_stops_after(GwReasoning *reasoning, const GwClue *death, int64_t most_work)
{
    GW_EACH (clue, reasoning->clues)
        if (gw_is_jobs_failure(clue) && gw_is_stop(clue) && comes_soon_after(clue, death, most_work))
            clue->role = GW_ROLE_ECHO;
}

/* A loop in unknown words shows as work only once it goes on after an error. */
static bool was_at_work(const GwClue *clue)
{
    GwLife before = clue->signal->life, after = gw_life_after(clue);
    return before.work ? after.work < before.work : after.work && after.lines < before.lines;
}

/* A thread or a child died in the user's code. The job used up what that had queued, and then only waited. */
static bool starved_the_job(const GwClue *clue, const GwClue *stop)
{
    const GwSignal *signal = clue->signal;
    return (clue->standing == GW_COUNTS || clue->standing == GW_OUTLIVED) &&
           (clue->role == GW_ROLE_ERROR || clue->role == GW_ROLE_SYMPTOM) && !gw_is_stop(clue) &&
           signal->frame && gw_pairs_get(&signal->values, "of_helper") && signal->count <= GW_FEW_LINES &&
           was_at_work(clue) && comes_soon_after(stop, clue, MOST_QUEUED);
}

/* A program that is told to end may crash on its way out. */
static void demote_crashes_after(GwReasoning *reasoning, const GwClue *stop)
{
    GwProof lived = {.work = MOST_QUEUED + 1, .lines = gw_after_caught_error.lines};
    GW_EACH (clue, reasoning->clues)
        if (gw_is_jobs_failure(clue) && clue->role == GW_ROLE_ECHO && !clue->signal->block &&
            gw_cause_blames(clue->favourite, GW_BLAMES_PROGRAM) &&
            !gw_cause_has(clue->favourite, GW_CATCH_ALL) && clue->origin->stream == stop->origin->stream &&
            clue->origin->line > stop->origin->line && !gw_has_life_between(stop, clue, &lived))
            gw_make_consequence(clue);
}

/* Or it may raise, because what it was using has been taken away. */
static void demote_exceptions_after(GwReasoning *reasoning, const GwClue *stop)
{
    GwProof lived = {.work = 1, .lines = GW_FEW_LINES};
    GW_EACH (clue, reasoning->clues)
        if (gw_is_jobs_failure(clue) && clue->signal->block > stop->signal->last_line &&
            gw_is_nameless(clue) && !stop->signal->block && clue->origin->stream == stop->origin->stream &&
            clue->origin->scope.attempt == stop->origin->scope.attempt &&
            !gw_has_life_between(stop, clue, &lived))
            gw_make_consequence(clue);
}

/* The deaths that starved the job count after all. Gives the last, or NULL. */
static const GwClue *recall_dead_helpers(GwReasoning *reasoning, const GwClue *end)
{
    const GwClue *helper = NULL;
    GW_EACH (clue, reasoning->clues)
        if (starved_the_job(clue, end)) {
            clue->standing = GW_COUNTS;
            helper = clue;
        }
    if (!helper)
        return NULL;
    GW_EACH (clue, reasoning->clues)
        if (clue->standing == GW_OUTLIVED && clue->origin->stream == helper->origin->stream &&
            clue->signal->block == helper->signal->block)
            clue->standing = GW_COUNTS;
    return helper;
}

static bool is_jobs_alarm(const GwClue *clue)
{
    return gw_is_jobs_failure(clue) && gw_is_alarm(clue);
}

void gw_judge_late_alarms(GwReasoning *reasoning)
{
    const GwClue *first = gw_earliest_clue(&reasoning->clues, is_jobs_alarm);
    if (!first || !recall_dead_helpers(reasoning, first))
        return;
    GW_EACH (clue, reasoning->clues)
        if (is_jobs_alarm(clue))
            gw_make_consequence(clue);
}

void gw_judge_late_stops(GwReasoning *reasoning, const GwClue *stop, const GwClue *raised)
{
    const GwClue *helper = recall_dead_helpers(reasoning, stop);
    if (helper)
        demote_stops_after(reasoning, helper, MOST_QUEUED);
    /* Under MPI the other ranks may finish a step or two before they miss the one that raised. */
    if (raised)
        demote_stops_after(reasoning, raised, gw_aborts_job(stop) ? MOST_QUEUED : 0);
    if (gw_clue_ending(stop))
        return;
    demote_crashes_after(reasoning, stop);
    demote_exceptions_after(reasoning, stop);
}
