#include "logs/attempts.h"

#include "logs/best_rule.h"

#include <string.h>

enum {
    SHORTEST_OPENING = 12,
    EARLY_LINES = 100 /* in which the first ones may come again within one run */
};

GwRun *gw_run_in_hand(GwRuns *runs, const GwOrigin *line, int rank)
{
    GwRun *run = gw_evidence_add_run(runs->evidence, runs->stream, runs->stream->attempt, rank);
    if (run && !run->first_line)
        run->first_line = line->line;
    if (run && !run->first_time.clock && !line->time.inherited)
        run->first_time = line->time;
    return run;
}

/* Every rank announces a restart, so one counts only if the attempt before it got somewhere. */
static void begin_attempt(GwRuns *runs, const GwOrigin *line, bool restarted)
{
    GwStream *stream = runs->stream;
    if (stream->failures == runs->failures_before && stream->life.work == runs->work_before)
        return;
    stream->attempt += stream->attempt < INT32_MAX - 1;
    stream->attempt_time = stream->last_time;
    stream->last_step = GW_UNKNOWN;
    runs->failures_before = stream->failures;
    runs->work_before = stream->life.work;
    runs->state = GW_GOING;
    runs->dead_rank = 0;
    runs->dead_peers = 0;
    runs->opening_due = false;
    /* A loop at the top of a script may repeat its first lines too. */
    if (restarted || !runs->going_on.open.needs_loop)
        runs->going_on = (GwGoingOn){0};
    runs->run = gw_run_in_hand(runs, line, GW_UNKNOWN);
    if (runs->run)
        runs->run->restarted = restarted;
}

/* A program that is started again begins as it did the first time. So do the slower peers of a rank that has
 * died. */
static bool repeats_opening(GwRuns *runs, const GwOutputLine *line)
{
    const char *text = line->origin->text;
    bool learning = runs->lines < GW_OPENING_LINES && !runs->stream->failures;
    if ((!learning && runs->state == GW_GOING && runs->lines > EARLY_LINES) || line->step >= 0 ||
        strlen(text) < SHORTEST_OPENING || !text[strspn(text, "-=*#_~ ")])
        return false;
    uint64_t shape = gw_hash_shape(GW_HASH_SEED, text, strlen(text));
    for (size_t i = 0; i < GW_OPENING_LINES; i++) {
        if (runs->opening[i].shape != shape)
            continue;
        if (runs->opening[i].is_work)
            return false;
        runs->opening[i].repeats |= runs->state == GW_GOING && !runs->stream->attempt;
        return runs->state == GW_JOB_ENDED || (runs->state == GW_PROCESS_ENDED && !runs->opening[i].repeats &&
                                               line->origin->scope.rank < 0 && runs->dead_rank <= 1);
    }
    if (learning)
        runs->opening[runs->lines].shape = shape;
    return false;
}

void gw_mark_work_in_opening(GwRuns *runs, const char *text)
{
    if (runs->lines > EARLY_LINES || runs->stream->failures)
        return;
    uint64_t shape = gw_hash_shape(GW_HASH_SEED, text, strlen(text));
    for (size_t i = 0; i < GW_OPENING_LINES; i++)
        runs->opening[i].is_work |= runs->opening[i].shape == shape;
}

/* After an error that it may have handled, a line comes sooner than a new process could write one. */
static bool goes_on_at_once(const GwRuns *runs, const GwOrigin *line)
{
    int64_t gap;
    return runs->going_on.open.signs_needed && !runs->going_on.open.needs_loop && runs->run &&
           !line->time.inherited && gw_time_between(runs->run->life_time, line->time, &gap) && gap >= 0 &&
           gap < GW_SECOND;
}

static uint64_t bit_of_rank(int rank)
{
    return rank >= 0 && rank < 64 ? UINT64_C(1) << rank : 0;
}

void gw_note_ranks_death(GwRuns *runs, const GwSignal *exception)
{
    int rank = exception->origin.scope.rank;
    if (exception->role == GW_ROLE_VICTIM)
        runs->dead_peers |= bit_of_rank(rank);
    else if (!runs->dead_rank)
        runs->dead_rank = rank + 1;
}

static bool has_died(const GwRuns *runs, int rank)
{
    return (runs->dead_rank && rank + 1 == runs->dead_rank) || runs->dead_peers & bit_of_rank(rank);
}

void gw_find_attempts_start(GwRuns *runs, const GwOutputLine *line)
{
    if (line->role == GW_ROLE_RESTART) {
        begin_attempt(runs, line->origin, true);
        return;
    }
    /* A process dies only once, and a new one may do so before it has said anything. */
    if (runs->restart_due && has_died(runs, line->origin->scope.rank) && line->part == GW_IN_TRACE &&
        gw_role_fails(line->role)) {
        begin_attempt(runs, line->origin, true);
        runs->opening_due = true;
    }
    if (line->part == GW_IN_TRACE || gw_role_fails(line->role))
        return;
    bool over = runs->state != GW_GOING || (runs->run && runs->run->ending);
    /* A launcher names the worker that failed once all have ended, so a step after that is a new worker's. */
    bool steps_anew = runs->state == GW_JOB_ENDED && line->step >= 0 &&
                      (line->step < runs->stream->last_step || runs->restart_due);
    GwMarks marks = gw_strongest_marks(line->hits);
    if (marks == GW_MARKS_TEARDOWN || (runs->opening_due && runs->state != GW_JOB_ENDED))
        return;
    bool repeats = repeats_opening(runs, line);
    if (repeats && (runs->going_on.open.recovers || goes_on_at_once(runs, line->origin)))
        runs->loop_line = line->origin->line;
    else if (repeats || steps_anew || (over && marks == GW_MARKS_START))
        begin_attempt(runs, line->origin, runs->restart_due && marks != GW_MARKS_START);
}

/* Before a launcher sums up, it may pass on its workers' last output, which looks like that of new ones. */
void gw_check_attempts_start(GwRuns *runs, GwSignal *signal)
{
    GwStream *stream = runs->stream;
    GwScope *scope = &signal->origin.scope;
    if (scope->pid <= 0 || !gw_pairs_get(&signal->values, "rank_ending"))
        return;
    if (!gw_pairs_get(&signal->values, "rank") && gw_pairs_get(&signal->values, "local_rank")) {
        runs->failed_worker.pid = scope->pid;
        runs->failed_worker.attempt = stream->attempt;
        runs->failed_worker.attempt_time = stream->attempt_time;
    } else if (scope->pid == runs->failed_worker.pid && stream->attempt > runs->failed_worker.attempt &&
               gw_pairs_get(&signal->values, "local_rank")) {
        scope->attempt = runs->failed_worker.attempt;
        stream->attempt_time = runs->failed_worker.attempt_time;
        gw_evidence_take_back_attempts(runs->evidence, stream, scope->attempt);
        runs->run = gw_run_in_hand(runs, &signal->origin, GW_UNKNOWN);
    }
}
