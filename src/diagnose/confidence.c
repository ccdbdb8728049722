#include "diagnose/confidence.h"

#include "base/text.h"
#include "diagnose/distance.h"
#include "diagnose/rank_names.h"
#include "diagnose/trust.h"

enum {
    LINES_OF_DOUBT = 5
};

#define CERTAIN 0.93
#define CERTAIN_RIVAL 0.42
#define LIKELY_MARGIN 0.2

/* A kernel line whose date could not be read may be from any day. */
static bool may_be_old(const GwReasoning *reasoning, const GwOrigin *event)
{
    bool unread = false, dated = false;
    GW_EACH (fact, reasoning->evidence->facts)
        unread |= (*fact)->origin.stream == event->stream && gw_equal((*fact)->name, "unread_date");
    GW_EACH (clue, reasoning->clues)
        dated |= gw_is_jobs_failure(clue) && clue->origin->time.clock >= GW_CLOCK_YEAR;
    return unread && dated && !event->time.clock;
}

static bool is_at_the_end(const GwClue *clue)
{
    return gw_is_jobs_failure(clue) && !clue->went_on;
}

static bool is_followed_by_an_end(const GwReasoning *reasoning, const GwClue *lead)
{
    GW_EACH (clue, reasoning->clues)
        if (is_at_the_end(clue) && clue->signal->life.lines > lead->signal->life.lines &&
            (clue->signal->fate == GW_UNCAUGHT || (clue->role == GW_ROLE_ECHO && !clue->signal->block)))
            return true;
    return false;
}

/* The program caught it and wrote on, and no later line says that it gave up. */
static bool may_be_outlived(const GwReasoning *reasoning, const GwClue *lead)
{
    const GwStream *stream = lead->origin->stream;
    GwLife after = gw_life_after(lead);
    const GwRun *run = gw_last_run(reasoning, stream);
    bool shut_down =
        lead->general && run && run->ending == GW_SHUT_DOWN && run->ending_line > lead->signal->last_line;
    if (stream->kind != GW_LOG || lead->sticky ||
        (lead->signal->fate != GW_CAUGHT && !(lead->went_on && !lead->signal->block)) ||
        (!after.work && after.lines < LINES_OF_DOUBT && !shut_down))
        return false;
    return !is_followed_by_an_end(reasoning, lead);
}

/* The log goes on after the error, and no later line tells of an end. The program may have handled it, or a
 * new run may have begun. */
static bool is_left_open(const GwReasoning *reasoning, const GwClue *lead)
{
    const GwRun *run = gw_last_run(reasoning, lead->origin->stream);
    GwLife after = gw_life_after(lead);
    bool done = run && (run->ending == GW_SAID_DONE || run->ending == GW_SHUT_DOWN) &&
                run->ending_line > lead->signal->last_line;
    if (lead->origin->stream->kind != GW_LOG || is_followed_by_an_end(reasoning, lead))
        return false;
    bool may_be_handled =
        lead->signal->fate == GW_CAUGHT || !lead->status || lead->signal->count >= LINES_OF_DOUBT;
    if (!gw_looks_final(lead))
        return done || after.work || after.lines >= (may_be_handled ? 1 : LINES_OF_DOUBT);
    /* Other ranks write on for a while, and a dead CUDA context does no more work. */
    return lead->signal->fate == GW_UNCAUGHT && lead->origin->scope.rank < 0 &&
           (lead->sticky
                ? after.work >= gw_after_caught_error.work || after.lines >= gw_after_caught_error.lines
                : after.work || after.lines > 1);
}

static bool is_caught_before_a_death(const GwReasoning *reasoning, const GwClue *lead)
{
    if (lead->status || (lead->signal->fate != GW_CAUGHT && (lead->signal->block || lead->signal->fate)))
        return false;
    GW_EACH (clue, reasoning->clues)
        if (gw_is_jobs_failure(clue) && clue->signal->fate == GW_UNCAUGHT && clue->signal->frame &&
            gw_tier_of(clue) >= GW_TIER_SYMPTOM && clue->origin->stream == lead->origin->stream &&
            clue->signal->block > lead->signal->last_line && clue->favourite != lead->favourite &&
            (lead->signal->fate || clue->signal->life.lines > lead->signal->life.lines ||
             gw_is_nameless(clue)))
            return true;
    return false;
}

static bool has_later_attempt(const GwReasoning *reasoning, const GwStream *stream)
{
    uint64_t folder = gw_folder_of_attempts(stream);
    GW_EACH (other, reasoning->evidence->streams)
        if (folder && (*other)->attempt > stream->attempt && gw_folder_of_attempts(*other) == folder)
            return true;
    return false;
}

/* An error is tied to the ending if its run is the last, and no other uncaught error comes after it. */
static bool is_whole_story(const GwReasoning *reasoning, const GwClue *lead)
{
    const GwOrigin *origin = lead->origin;
    if (lead->machine)
        return !may_be_old(reasoning, origin);
    if (gw_first_fact(reasoning->evidence, "several_tests_failed") ||
        has_later_attempt(reasoning, origin->stream) ||
        (gw_pairs_get(&lead->signal->values, "excused") && !is_followed_by_an_end(reasoning, lead)))
        return false;
    /* A traceback that starts at the top may be printed by a handler there. */
    const GwRun *run = gw_last_run(reasoning, origin->stream);
    if (lead->signal->block && !lead->sticky && run && run->ending == GW_SAID_DONE &&
        run->ending_line > origin->stream->lines - LINES_OF_DOUBT &&
        gw_life_after(lead).lines >= LINES_OF_DOUBT)
        return false;
    /* Of all things, a package or a download is what programs most often miss and do without. */
    if (lead->favourite && gw_glob("setup.package|setup.download", lead->favourite->id) &&
        origin->stream->kind == GW_LOG &&
        (lead->signal->fate == GW_CAUGHT ||
         origin->stream->lines - lead->signal->last_line >= LINES_OF_DOUBT) &&
        !is_followed_by_an_end(reasoning, lead))
        return false;
    bool ended = gw_earliest_clue(&reasoning->clues, is_at_the_end);
    if (origin->scope.attempt < origin->stream->attempt ||
        (lead->went_on && (lead != reasoning->root || !ended)) || may_be_outlived(reasoning, lead) ||
        is_left_open(reasoning, lead) || is_caught_before_a_death(reasoning, lead))
        return false;
    GW_EACH (clue, reasoning->clues)
        if (gw_is_jobs_failure(clue) && clue->signal->fate != GW_CAUGHT && clue->trust > 0 &&
            clue->weight >= GW_DECIDED && clue->role != GW_ROLE_VICTIM &&
            (clue->role != GW_ROLE_ECHO || (gw_cause_blames(clue->favourite, GW_BLAMES_OUTSIDE) &&
                                            !lead->signal->block && !lead->sticky)) &&
            clue->origin->stream == origin->stream && clue->signal->block > lead->signal->last_line &&
            clue->favourite != lead->favourite &&
            (clue->signal->life.lines > lead->signal->life.lines || clue->role == GW_ROLE_ECHO) &&
            !gw_cause_explains(lead->favourite, clue->favourite))
            return false;
    return true;
}

/* Someone started the job again, perhaps after mending it, and that run has not failed so far. */
static bool is_before_a_new_start(const GwReasoning *reasoning, const GwClue *lead)
{
    const GwRun *run = gw_last_run(reasoning, lead->origin->stream);
    return run && !lead->machine && !run->restarted && lead->origin->scope.attempt < run->attempt &&
           run->life.lines >= GW_FEW_LINES;
}

GwConfidence gw_confidence_of(const GwReasoning *reasoning, const GwCandidate *candidate)
{
    const GwCandidate *best = reasoning->candidates.items;
    double rival = reasoning->candidates.count > 1 ? best[1].score : 0;
    if (candidate != best)
        return GW_POSSIBLE;
    /* Hints can add up to a high score, but certainty takes a line that says it. */
    bool shown = best->lead && best->lead->origin->voice == GW_VOICE_OUTPUT &&
                 gw_weight_for(best->lead->meaning, best->cause) >= GW_TELLING;
    /* A headline that names a known issue is only as sure as the version that it rests on. */
    shown &= !best->issues.count || best->issues.items[0].version;
    if (shown && best->score >= CERTAIN && rival <= CERTAIN_RIVAL && is_whole_story(reasoning, best->lead))
        return GW_CERTAIN;
    if (best->lead && ((best->lead->general && may_be_outlived(reasoning, best->lead)) ||
                       is_before_a_new_start(reasoning, best->lead)))
        return GW_POSSIBLE;
    return best->score >= GW_LIKELY_SCORE && best->score - rival >= LIKELY_MARGIN ? GW_LIKELY : GW_POSSIBLE;
}
