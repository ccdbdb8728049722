#include "diagnose/citations.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_EVIDENCE = 4,
    NEAR_LINES = 30,
};

#define WORTH_CITING 0.15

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

/* Shows by itself a line that the first citation has counted. */
static void cite_one_of_kind(GwReasoning *reasoning, GwFinding *finding, const GwClue *clue)
{
    if (is_cited(&finding->evidence, clue->origin) || !finding->evidence.count ||
        finding->evidence.items[0].count <= clue->signal->count)
        return;
    finding->evidence.items[0].count -= clue->signal->count;
    GW_PUSH(reasoning->arena, finding->evidence, (GwCitation){clue->origin, NULL, clue->signal->count});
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
        if (gw_glob("rank_leaves|rank_last_spoke", (*fact)->name) &&
            gw_number((*fact)->value) == finding->culprit.rank &&
            !is_cited(&finding->evidence, &(*fact)->origin)) {
            GW_PUSH(
                reasoning->arena, finding->evidence,
                (GwCitation){&(*fact)->origin,
                             gw_format(reasoning->arena, "%s of rank %d.",
                                       gw_equal((*fact)->name, "rank_leaves") ? "A line" : "The last line",
                                       finding->culprit.rank),
                             1});
            return;
        }
}

/* All ranks may report a mismatch, and the guilty one's report says what it did. A timer or a stack only says
 * that a rank was slow, and it is the others' timeout that ended the job. */
static const GwClue *other_side(const GwReasoning *reasoning, const GwClue *lead, const GwCulprit *culprit)
{
    bool shows_hang = lead->role != GW_ROLE_VICTIM && (gw_cause_has(lead->favourite, GW_HANGS) ||
                                                       gw_pairs_get(&lead->signal->values, "stacks"));
    GW_EACH (clue, reasoning->clues) {
        bool of_culprit = culprit->ranks.count == 1 && clue->origin->scope.rank == culprit->rank &&
                          lead->origin->scope.rank != culprit->rank && same_kind(clue, lead);
        bool timed_out =
            shows_hang && clue->role == GW_ROLE_VICTIM && gw_cause_has(clue->favourite, GW_STALLS);
        if (gw_clue_fails(clue) && (of_culprit || timed_out))
            return clue;
    }
    return NULL;
}

/* Figures that broke do not say where. A warning beside them may. */
static const GwClue *warning_near(const GwReasoning *reasoning, const GwClue *lead)
{
    if (!lead->rule || !lead->rule->live || !gw_cause_blames(lead->favourite, GW_BLAMES_PROGRAM) ||
        lead->general)
        return NULL;
    GW_EACH (clue, reasoning->clues)
        if (clue->role == GW_ROLE_WARNING && clue->favourite == lead->favourite && !clue->cited &&
            clue->origin->stream == lead->origin->stream &&
            llabs(lead->origin->line - clue->origin->line) <= NEAR_LINES &&
            strstr(clue->origin->text, "Warning: "))
            return clue;
    return NULL;
}

/* The lines that complete what the first citation says. */
static void cite_around(GwReasoning *reasoning, const GwCandidate *candidate, GwFinding *finding,
                        const GwClue *lead)
{
    GW_EACH (clue, reasoning->clues)
        if (goes_with(clue, lead) && !is_cited(&finding->evidence, clue->origin))
            cite(reasoning, finding, clue);
    const GwClue *other = other_side(reasoning, lead, &finding->culprit);
    if (other && same_kind(other, lead))
        cite_one_of_kind(reasoning, finding, other);
    else if (other && !other->cited)
        cite(reasoning, finding, other);
    cite_one_of_kind(reasoning, finding, first_in_file(reasoning, lead));
    const GwClue *warning = warning_near(reasoning, lead);
    if (warning)
        cite(reasoning, finding, warning);
    const GwClue *closing = end_of_chain(reasoning, lead);
    if (closing)
        cite_line(reasoning, finding, closing->origin);
    if (lead->role == GW_ROLE_VICTIM && finding->culprit.ranks.count == 1)
        cite_last_line_of_rank(reasoning, finding);
    const GwFact *early_stop = gw_first_fact(reasoning->evidence, "stops_early");
    if (lead->role == GW_ROLE_VICTIM && reasoning->peer_left && early_stop)
        cite_line(reasoning, finding, &early_stop->origin);
    const GwClue *spelled = spelled_out(reasoning, lead);
    if (spelled)
        cite_line(reasoning, finding, spelled->origin);
    /* The error as its reporter quotes it, where the output has other words. */
    GW_EACH (clue, reasoning->clues)
        if (finding->evidence.count < 3 && clue->standing == GW_QUOTED && gw_role_fails(clue->role) &&
            clue->favourite == candidate->cause && clue->rule != lead->rule && !clue->general &&
            !gw_starts(clue->origin->text, "raise "))
            cite_line(reasoning, finding, clue->origin);
}

void gw_gather_evidence(GwReasoning *reasoning, const GwCandidate *candidate, GwFinding *finding)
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
    if (count)
        cite_around(reasoning, candidate, finding, chosen[0]);
    if (candidate->issues.count)
        cite_line(reasoning, finding, candidate->issues.items[0].line);
    GW_EACH (citation, candidate->inferred) {
        if (!is_cited(&finding->evidence, citation->origin))
            GW_PUSH(reasoning->arena, finding->evidence, *citation);
        else if (candidate == reasoning->candidates.items)
            GW_PUSH(reasoning->arena, reasoning->diagnosis->notes, citation->note);
    }
}
