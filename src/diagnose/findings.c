#include "diagnose/findings.h"

#include "diagnose/advice.h"

#include "base/text.h"
#include "diagnose/culprit.h"
#include "diagnose/distance.h"
#include "diagnose/facts.h"
#include "diagnose/kernel.h"
#include "diagnose/other_lines.h"
#include "diagnose/outcome.h"
#include "diagnose/trust.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_CAUSES = 4,
    MOST_EVIDENCE = 4,
    LINES_OF_DOUBT = 5,
};

#define CERTAIN 0.93
#define CERTAIN_RIVAL 0.42
#define LIKELY 0.55
#define LIKELY_MARGIN 0.2
#define UNKNOWN_MESSAGE 0.46
#define WORTH_CITING 0.15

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
    if (!gw_looks_final(lead))
        return done || after.work ||
               after.lines >= (lead->signal->fate == GW_CAUGHT || !lead->status ? 1 : LINES_OF_DOUBT);
    /* Other ranks write on for a while, and a dead CUDA context does no more work. */
    return lead->signal->fate == GW_UNCAUGHT && lead->origin->scope.rank < 0 &&
           (lead->sticky
                ? after.work >= gw_after_caught_error.work || after.lines >= gw_after_caught_error.lines
                : after.work || after.lines > 1);
}

static bool is_caught_before_a_death(const GwReasoning *reasoning, const GwClue *lead)
{
    if (lead->signal->fate != GW_CAUGHT || lead->status)
        return false;
    GW_EACH (clue, reasoning->clues)
        if (gw_is_jobs_failure(clue) && clue->signal->fate == GW_UNCAUGHT && clue->signal->frame &&
            gw_tier_of(clue) >= GW_TIER_SYMPTOM && clue->origin->stream == lead->origin->stream &&
            clue->signal->block > lead->signal->last_line && clue->favourite != lead->favourite)
            return true;
    return false;
}

/* An error is tied to the ending if its run is the last, and no other uncaught error comes after it. */
static bool is_whole_story(const GwReasoning *reasoning, const GwClue *lead)
{
    const GwOrigin *origin = lead->origin;
    if (lead->machine)
        return !may_be_old(reasoning, origin);
    /* A traceback that starts at the top may be printed by a handler there. */
    const GwRun *run = gw_last_run(reasoning, origin->stream);
    if (lead->signal->block && !lead->sticky && run && run->ending == GW_SAID_DONE &&
        run->ending_line > origin->stream->lines - LINES_OF_DOUBT &&
        gw_life_after(lead).lines >= LINES_OF_DOUBT)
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

static GwConfidence confidence_of(const GwReasoning *reasoning, const GwCandidate *candidate)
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
    return best->score >= LIKELY && best->score - rival >= LIKELY_MARGIN ? GW_LIKELY : GW_POSSIBLE;
}

static bool same_kind(const GwClue *a, const GwClue *b)
{
    return a->rule == b->rule && a->status == b->status && a->standing == b->standing;
}

static bool is_cited(const GwCitations *citations, const GwOrigin *origin)
{
    GW_EACH (citation, *citations)
        if (citation->origin->stream == origin->stream && citation->origin->line == origin->line &&
            gw_equal(citation->origin->text, origin->text))
            return true;
    return false;
}

static void cite_line(GwReasoning *reasoning, GwFinding *finding, const GwOrigin *line)
{
    if (!is_cited(&finding->evidence, line))
        GW_PUSH(reasoning->arena, finding->evidence, (GwCitation){line, NULL, 1});
}

/* Cites a clue, and counts the lines that say the same with it. */
static void cite(GwReasoning *reasoning, GwFinding *finding, const GwClue *cited)
{
    int64_t count = 0;
    GW_EACH (clue, reasoning->clues)
        if (same_kind(clue, cited) && !gw_gpu_differ(&clue->origin->scope.gpu, &cited->origin->scope.gpu)) {
            count += clue->signal->count;
            if (clue != cited && !clue->cited)
                GW_PUSH(reasoning->arena, reasoning->diagnosis->repeats,
                        (GwRepeat){clue->origin, cited->origin});
            clue->cited = true;
        }
    GW_PUSH(reasoning->arena, finding->evidence, (GwCitation){cited->origin, NULL, count});
}

/* What a better line already accounts for is a consequence, even though it points the same way. */
static double worth_as_evidence(const GwClue *clue, const GwCandidate *candidate)
{
    const GwClue *lead = candidate->lead;
    double weight = clue->trust > 0 ? clue->trust * gw_weight_for(clue->meaning, candidate->cause) : 0;
    if (!lead || (clue->status && clue->status == lead->status && clue->meaning == lead->meaning))
        return 0;
    bool follows = lead->role == GW_ROLE_ERROR && clue->role != GW_ROLE_ERROR &&
                   clue->role != GW_ROLE_WARNING && !clue->machine;
    return follows && (lead->machine || !gw_clue_earlier(clue, lead)) ? 0 : weight;
}

/* "The CUDA error was:" and the line after it are one message, as are a number and its words below it,
 * and a C++ exception's type and its text. */
static bool goes_with(const GwClue *clue, const GwClue *lead)
{
    int64_t below = clue->origin->line - lead->origin->line;
    if (!gw_clue_fails(clue) || clue->origin->stream != lead->origin->stream)
        return false;
    if (below == -1 && strstr(lead->origin->text, "what():"))
        return strstr(clue->origin->text, "terminate called");
    if (clue->general || llabs(below) != 1)
        return false;
    if (below == -1)
        return gw_ends(clue->origin->text, ":");
    return gw_ends(lead->origin->text, ":") ||
           (clue->status == lead->status && clue->signal->status && !lead->signal->status);
}

/* Where clocks put another rank first, the line that a reader meets first is shown too. */
static const GwClue *first_in_file(const GwReasoning *reasoning, const GwClue *lead)
{
    GW_EACH (clue, reasoning->clues)
        if (same_kind(clue, lead) && clue->origin->stream == lead->origin->stream)
            return clue;
    return lead;
}

/* The exception that a reader sees last, where it says the same as an earlier one of its chain. */
static const GwClue *end_of_chain(const GwReasoning *reasoning, const GwClue *lead)
{
    const GwClue *last = NULL;
    GW_EACH (clue, reasoning->clues)
        if (lead->signal->block && clue->signal->block == lead->signal->block &&
            clue->origin->stream == lead->origin->stream && gw_clue_fails(clue) &&
            gw_pairs_get(&clue->signal->values, "exception") &&
            (!last || clue->origin->line > last->origin->line))
            last = clue;
    return last && last->favourite == lead->favourite && last->role != GW_ROLE_ECHO ? last : NULL;
}

/* A launcher first gives a signal as a number, and later by its name. */
static const GwClue *spelled_out(const GwReasoning *reasoning, const GwClue *lead)
{
    if (!lead->status || !gw_starts(lead->status->name, "SIG") ||
        strstr(lead->origin->text, lead->status->name))
        return NULL;
    GW_EACH (clue, reasoning->clues)
        if (gw_clue_fails(clue) && clue->status == lead->status &&
            strstr(clue->origin->text, lead->status->name))
            return clue;
    return NULL;
}

/* The others' lines say only that they waited. */
static void cite_last_line_of_rank(GwReasoning *reasoning, GwFinding *finding)
{
    GW_EACH (fact, reasoning->evidence->facts)
        if (gw_equal((*fact)->name, "rank_last_spoke") &&
            gw_number((*fact)->value) == finding->culprit.rank &&
            !is_cited(&finding->evidence, &(*fact)->origin)) {
            GW_PUSH(reasoning->arena, finding->evidence,
                    (GwCitation){
                        &(*fact)->origin,
                        gw_format(reasoning->arena, "The last line of rank %d.", finding->culprit.rank), 1});
            return;
        }
}

static void gather_evidence(GwReasoning *reasoning, const GwCandidate *candidate, GwFinding *finding)
{
    const GwClue *chosen[MOST_EVIDENCE] = {candidate->lead ? candidate->lead : reasoning->root};
    size_t count = chosen[0] != NULL;
    for (; count && count < MOST_EVIDENCE; count++) {
        double best = WORTH_CITING;
        GW_EACH (clue, reasoning->clues) {
            double worth = worth_as_evidence(clue, candidate);
            for (size_t i = 0; i < count; i++)
                worth = same_kind(clue, chosen[i]) ? 0 : worth;
            if (worth > best) {
                best = worth;
                chosen[count] = clue;
            }
        }
        if (!chosen[count])
            break;
    }
    for (size_t i = 0; i < count; i++)
        if (!chosen[i]->origin->line || !is_cited(&finding->evidence, chosen[i]->origin))
            cite(reasoning, finding, chosen[i]);
        else
            reasoning->clues.items[chosen[i] - reasoning->clues.items].cited = true;
    GW_EACH (clue, reasoning->clues)
        if (count && goes_with(clue, chosen[0]) && !is_cited(&finding->evidence, clue->origin))
            cite(reasoning, finding, clue);
    const GwClue *topmost = count ? first_in_file(reasoning, chosen[0]) : NULL;
    if (topmost && !is_cited(&finding->evidence, topmost->origin) && finding->evidence.count &&
        finding->evidence.items[0].count > topmost->signal->count) {
        finding->evidence.items[0].count -= topmost->signal->count;
        GW_PUSH(reasoning->arena, finding->evidence,
                (GwCitation){topmost->origin, NULL, topmost->signal->count});
    }
    const GwClue *closing = count ? end_of_chain(reasoning, chosen[0]) : NULL;
    if (closing)
        cite_line(reasoning, finding, closing->origin);
    if (count && chosen[0]->role == GW_ROLE_VICTIM && finding->culprit.ranks.count == 1)
        cite_last_line_of_rank(reasoning, finding);
    const GwClue *spelled = count ? spelled_out(reasoning, chosen[0]) : NULL;
    if (spelled)
        cite_line(reasoning, finding, spelled->origin);
    /* The error as its reporter quotes it, where the output has other words. */
    GW_EACH (clue, reasoning->clues)
        if (finding->evidence.count < 3 && count && clue->standing == GW_QUOTED &&
            gw_role_fails(clue->role) && clue->favourite == candidate->cause &&
            clue->rule != chosen[0]->rule && !clue->general && !gw_starts(clue->origin->text, "raise "))
            cite_line(reasoning, finding, clue->origin);
    if (candidate->issues.count)
        cite_line(reasoning, finding, candidate->issues.items[0].line);
    GW_EACH (citation, candidate->inferred) {
        if (!is_cited(&finding->evidence, citation->origin))
            GW_PUSH(reasoning->arena, finding->evidence, *citation);
        else if (candidate == reasoning->candidates.items)
            GW_PUSH(reasoning->arena, reasoning->diagnosis->notes, citation->note);
    }
}

static void add_findings(GwReasoning *reasoning)
{
    GwDiagnosis *diagnosis = reasoning->diagnosis;
    GW_EACH (candidate, reasoning->candidates) {
        const GwFinding *first = diagnosis->causes.items;
        /* Beside a weak leader even a small chance is worth a place among the first three. */
        bool weak = first && first->score < LIKELY && diagnosis->causes.count < 3;
        if (candidate->score < (weak ? GW_OPEN / 2 : GW_OPEN) || diagnosis->causes.count == MOST_CAUSES ||
            (first && first->confidence == GW_CERTAIN))
            break;
        const GwClue *lead = candidate->lead ? candidate->lead : reasoning->root;
        GwFinding finding = {.cause = candidate->cause,
                             .confidence = confidence_of(reasoning, candidate),
                             .score = candidate->score,
                             .culprit = gw_find_culprit(reasoning, lead),
                             .signal = lead ? lead->signal : NULL,
                             .rule = candidate->inference ? candidate->inference->id
                                     : lead               ? lead->signal->rule
                                                          : NULL,
                             .status = lead ? lead->status : NULL,
                             .reasons = candidate->reasons};
        const GwSignal *framed = lead ? gw_signal_with_frame(reasoning, lead) : NULL;
        if (framed && !lead->machine && lead->role != GW_ROLE_VICTIM)
            finding.location = framed->location;
        GwFactSet facts = gw_facts_for(reasoning, lead, &finding.culprit);
        gw_name_kernel(&finding, &facts);
        gather_evidence(reasoning, candidate, &finding);
        gw_advise(reasoning, &finding, candidate, &facts);
        if (!first)
            diagnosis->facts = facts.values;
        GW_PUSH(reasoning->arena, diagnosis->causes, finding);
    }
}

static bool is_telling_output(const GwClue *clue)
{
    return gw_clue_fails(clue) && !clue->machine && clue->origin->voice == GW_VOICE_OUTPUT &&
           !gw_is_bare_sign(clue);
}

static bool is_any_output(const GwClue *clue)
{
    return gw_clue_fails(clue) && clue->origin->voice == GW_VOICE_OUTPUT &&
           !(gw_is_bare_sign(clue) && clue->weight <= 0);
}

/* That a message which we do not know is an ordinary bug, unless other ranks show that it began the failure.
 */
static bool is_mere_guess(const GwReasoning *reasoning)
{
    const GwCandidate *best = reasoning->candidates.items;
    return best && best->lead && best->lead->general && best->score < UNKNOWN_MESSAGE &&
           !reasoning->waiting_ranks && gw_cause_has(best->cause, GW_CATCH_ALL);
}

void gw_write_findings(GwReasoning *reasoning)
{
    static bool (*const choices[])(const GwClue *) = {is_telling_output, is_any_output, gw_clue_fails};
    GwDiagnosis *diagnosis = reasoning->diagnosis;
    GwClue *first = NULL;
    for (size_t i = 0; !first && i < GW_COUNT(choices); i++)
        first = gw_earliest_clue(&reasoning->clues, choices[i]);
    diagnosis->first_error = first ? first->origin : NULL;
    if ((first && !is_mere_guess(reasoning)) || reasoning->environment_fails)
        add_findings(reasoning);
    diagnosis->verdict = diagnosis->causes.count ? GW_EXPLAINED : first ? GW_UNEXPLAINED : GW_NO_FAILURE;
    if (first && diagnosis->verdict == GW_UNEXPLAINED)
        first->cited = true;
    gw_list_other_lines(reasoning);
    gw_write_outcome(reasoning);
    gw_advise_next(reasoning, &(GwFactSet){.arena = reasoning->arena, .values = diagnosis->facts});
}
