#include "diagnose/distance.h"

#include "base/text.h"
#include "diagnose/blocks.h"

enum {
    FEW_STREAMS = 8
};

const GwProof gw_after_bare_word = {1, GW_FEW_LINES, GW_MINUTE, 0};
const GwProof gw_after_caught_error = {2, 20, GW_MINUTE, GW_FEW_LINES};
const GwProof gw_after_named_error = {3, 60, 2 * GW_MINUTE, 20};
static const GwProof after_habit = {1, 20, GW_MINUTE, 0};
static const GwProof after_retry = {1, 2, GW_MINUTE, 0};
static const GwProof after_alarm = {1, 60, 2 * GW_MINUTE, 0};

bool gw_is_stop(const GwClue *clue)
{
    return gw_cause_blames(clue->favourite, GW_BLAMES_OUTSIDE) && clue->weight >= GW_DECIDED;
}

bool gw_looks_final(const GwClue *clue)
{
    bool exit = clue->role == GW_ROLE_ECHO && !clue->signal->block && !gw_is_bare_word(clue) &&
                !(clue->introduces && !clue->status);
    return clue->signal->fate == GW_UNCAUGHT || clue->sticky || exit || gw_is_stop(clue);
}

/* The job printed it time and again, with other lines between. */
static bool is_routine(const GwClue *clue)
{
    const GwSignal *signal = clue->signal;
    return clue->role == GW_ROLE_SYMPTOM && !signal->block && gw_is_nameless(clue) &&
           signal->count >= GW_FEW_LINES &&
           signal->last_line - signal->first_line > signal->count * GW_FEW_LINES;
}

bool gw_is_habit(const GwClue *clue)
{
    const GwSignal *signal = clue->signal;
    bool ordinary =
        clue->role == GW_ROLE_SYMPTOM || !clue->favourite || gw_cause_has(clue->favourite, GW_CATCH_ALL);
    /* A step between one time and the next; but several ranks may each have it, so a few steps are enough. */
    int64_t steps = signal->count - 1 < GW_FEW_LINES ? signal->count - 1 : GW_FEW_LINES;
    return signal->fate == GW_CAUGHT && !clue->status &&
           (gw_pairs_get(&signal->values, "excused") ||
            (ordinary && signal->count >= GW_FEW_LINES && signal->life.work >= steps));
}

/* The program put the error's words on a line of its own, as something that it skips. */
static bool is_logged_as_skipped(const GwClue *clue)
{
    return !clue->status && !clue->signal->block && gw_glob("[skip*|*] skip*|skip*", clue->origin->text);
}

/* An ordinary exception in a library's own thread, such as a tracker's monitor. */
static bool is_in_background(const GwClue *clue)
{
    const GwSignal *signal = clue->signal;
    return signal->fate == GW_CAUGHT && !signal->frame && gw_pairs_get(&signal->values, "of_helper") &&
           gw_is_nameless(clue);
}

bool gw_is_alarm(const GwClue *clue)
{
    return gw_equal(clue->signal->rule, "python.faulthandler-timeout");
}

/* It went off time and again, and the job was still at work before the last time. */
static bool is_periodic_alarm(const GwClue *clue)
{
    return gw_is_alarm(clue) && clue->signal->count >= GW_FEW_LINES &&
           clue->origin->line == clue->signal->last_line;
}

const GwProof *gw_proof_for(const GwClue *clue)
{
    if (gw_is_alarm(clue))
        return &after_alarm;
    /* The traceback below it has its own. */
    if (gw_is_bare_word(clue) && clue->introduces)
        return &after_retry;
    if (gw_is_bare_word(clue) || is_routine(clue) || is_logged_as_skipped(clue) || is_in_background(clue))
        return &gw_after_bare_word;
    /* The next try would have said so if it had failed too. */
    if (clue->signal->fate == GW_CAUGHT && gw_pairs_get(&clue->signal->values, "retried"))
        return &after_retry;
    if (gw_is_habit(clue) || clue->outlived_before)
        return &after_habit;
    bool named =
        clue->role == GW_ROLE_ERROR || !(clue->general || gw_cause_has(clue->favourite, GW_CATCH_ALL));
    return named && (clue->signal->fate != GW_CAUGHT || clue->status) ? &gw_after_named_error
                                                                      : &gw_after_caught_error;
}

GwLife gw_life_after(const GwClue *clue)
{
    const GwStream *stream = clue->origin->stream;
    GwLife life = gw_life_since(stream->life, clue->signal->life);
    /* What follows an error in a thread is whatever else the poster pasted. */
    life.lines = stream->kind == GW_THREAD ? 0 : life.lines;
    return life;
}

bool gw_has_life_between(const GwClue *clue, const GwClue *later, const GwProof *proof)
{
    if (!later || later->origin->stream != clue->origin->stream ||
        later->origin->line < clue->signal->last_line)
        return false;
    GwLife life = gw_life_since(later->signal->life, clue->signal->life);
    return life.work >= proof->work ||
           (life.lines >= proof->lines && clue->origin->stream->kind != GW_THREAD);
}

const GwRun *gw_last_run(const GwReasoning *reasoning, const GwStream *stream)
{
    return gw_evidence_run(reasoning->evidence, stream, stream->attempt, GW_UNKNOWN);
}

/* An error without a time of its own may have come long after the last line that had one. */
static bool lived_for(const GwRun *run, const GwClue *clue, int64_t time)
{
    int64_t gap;
    return run && !clue->signal->last_time.inherited &&
           gw_time_between(clue->signal->last_time, run->life_time, &gap) && gap >= time;
}

static bool is_done(const GwRun *run)
{
    return run && (run->ending == GW_SAID_DONE || run->ending == GW_EXITED_WELL);
}

static const GwRun *run_of_rank(const GwReasoning *reasoning, const GwClue *clue)
{
    const GwOrigin *origin = clue->origin;
    return origin->scope.rank >= 0 ? gw_evidence_run(reasoning->evidence, origin->stream,
                                                     origin->stream->attempt, origin->scope.rank)
                                   : NULL;
}

/* Where each line says whose it is, the others' steps do not show that this rank lived. */
static bool rank_fell_silent(const GwReasoning *reasoning, const GwClue *clue)
{
    const GwRun *own = run_of_rank(reasoning, clue);
    return own && own->life.work >= GW_FEW_LINES && own->life_line < clue->signal->last_line;
}

bool gw_is_among_ranks_last_lines(const GwReasoning *reasoning, const GwClue *clue)
{
    const GwRun *own = run_of_rank(reasoning, clue);
    return clue->origin->scope.rank >= 0 &&
           (!own || (own->life_line <= clue->signal->last_line + GW_FEW_LINES &&
                     own->last_step <= clue->signal->step));
}

/* Standard output and standard error are often two files. */
static bool lived_in_other_file(const GwReasoning *reasoning, const GwClue *clue)
{
    const GwStream *own = clue->origin->stream;
    if (reasoning->evidence->streams.count > FEW_STREAMS)
        return false;
    GW_EACH (item, reasoning->evidence->streams) {
        const GwStream *other = *item;
        const GwRun *run = gw_last_run(reasoning, other);
        if (other != own && other->kind == GW_LOG && other->rank == own->rank && other->node == own->node &&
            !other->failures && (other->life.work || other->life.lines >= gw_after_caught_error.lines) &&
            (lived_for(run, clue, gw_proof_for(clue)->time) ||
             (is_done(run) && gw_proof_for(clue) != &gw_after_named_error)))
            return true;
    }
    return false;
}

/* A server that is told to stop says so, and then interrupts its own workers. */
static bool is_part_of_shutdown(const GwRun *run, const GwClue *clue)
{
    return run && run->ending == GW_SHUT_DOWN && gw_is_stop(clue) &&
           (run->ending_line < clue->signal->block || gw_equal(clue->signal->rule, "life.signal-caught"));
}

/* Once the work is over, requests are cut short, peers go away, and libraries' threads lose their files. */
static bool came_after_the_work(const GwRun *run, const GwClue *clue)
{
    if (!run || (run->ending != GW_SAID_DONE && run->ending != GW_SHUT_DOWN) ||
        run->ending_line > clue->signal->first_line || clue->signal->fate == GW_UNCAUGHT)
        return false;
    return clue->role == GW_ROLE_VICTIM || gw_is_bare_word(clue) ||
           (clue->signal->fate == GW_CAUGHT && !clue->status &&
            (run->ending == GW_SHUT_DOWN || (clue->general && !clue->signal->frame)));
}

/* The job reported its work until this error and never again, so the output after it is not that work. A dead
 * CUDA context does none in any case. */
static bool ended_the_work(const GwClue *clue, GwLife after)
{
    const GwSignal *signal = clue->signal;
    bool same_run = clue->origin->scope.attempt == clue->origin->stream->attempt;
    return gw_looks_final(clue) && same_run && !after.work &&
           (clue->sticky || (signal->life.work >= GW_FEW_LINES && signal->count <= GW_FEW_LINES));
}

/* The steps stop at a grave error, and a handler around them saves and sums up what there is. */
static bool cut_the_steps_short(const GwRun *run, const GwClue *clue, const GwProof *proof)
{
    const GwSignal *signal = clue->signal;
    return proof == &gw_after_named_error && signal->block && signal->step >= GW_FEW_LINES &&
           run->last_step == signal->step;
}

/* The processes of a job that is aborted empty their buffers, which may hold many steps. */
static bool is_followed_only_by_buffers(const GwRun *run, const GwClue *clue, GwLife after)
{
    return gw_aborts_job(clue) && clue->origin->scope.attempt == clue->origin->stream->attempt &&
           after.lines < GW_LINES_TO_OUTLIVE && !is_done(run) && !lived_for(run, clue, GW_MINUTE);
}

GwDistance gw_distance_of(const GwReasoning *reasoning, const GwClue *clue)
{
    const GwStream *stream = clue->origin->stream;
    const GwRun *run = gw_last_run(reasoning, stream);
    const GwProof *proof = gw_proof_for(clue);
    GwLife life = gw_life_after(clue);
    bool done = is_done(run) && run->ending_line >= clue->signal->last_line;
    bool shut_down = run && run->ending == GW_SHUT_DOWN && run->ending_line >= clue->signal->last_line;
    /* Each cell of a notebook is a piece of work by itself. */
    if (clue->signal->fate == GW_ENDED_CELL || (gw_looks_final(clue) && rank_fell_silent(reasoning, clue)))
        return GW_AT_THE_END;
    if (is_followed_only_by_buffers(run, clue, life))
        return GW_AT_THE_END;
    if (life.work >= GW_WORK_TO_OUTLIVE || (life.lines >= GW_LINES_TO_OUTLIVE && !ended_the_work(clue, life)))
        return GW_LONG_BEFORE;
    if (is_part_of_shutdown(run, clue) || is_periodic_alarm(clue))
        return GW_BEFORE_THE_END;
    if (clue->origin->scope.attempt < stream->attempt && run &&
        (run->ending == GW_STOPS_AT_WORK || run->life.work >= gw_after_caught_error.work) &&
        run->life.lines >= GW_FEW_LINES)
        return GW_LONG_BEFORE;
    /* A program that refuses to start leaves nothing in a buffer. Steps after a crash at work are other
     * ranks'. */
    if (gw_is_fatal_line(clue) && (clue->role != GW_ROLE_ECHO || !clue->signal->life.work) && life.work)
        return GW_BEFORE_THE_END;
    /* A script says that it is done whatever became of its commands. */
    if (gw_looks_final(clue))
        return (done || shut_down) && (life.work >= gw_after_caught_error.work ||
                                       (clue->origin->scope.attempt < stream->attempt &&
                                        life.lines >= gw_after_caught_error.lines))
                   ? GW_LONG_BEFORE
                   : GW_AT_THE_END;

    bool went_on =
        life.work >= proof->work || life.lines >= proof->lines ||
        (life.lines >= GW_FEW_LINES && lived_for(run, clue, proof->time)) ||
        (done && ((life.work && !cut_the_steps_short(run, clue, proof)) || life.lines >= proof->until_done ||
                  (run->ending == GW_EXITED_WELL && !clue->signal->block))) ||
        (shut_down && life.work);
    return went_on || came_after_the_work(run, clue) || lived_in_other_file(reasoning, clue)
               ? GW_BEFORE_THE_END
               : GW_AT_THE_END;
}
