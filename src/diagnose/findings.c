#include "diagnose/findings.h"

#include "diagnose/advice.h"
#include "diagnose/citations.h"
#include "diagnose/confidence.h"
#include "diagnose/culprit.h"
#include "diagnose/facts.h"
#include "diagnose/kernel.h"
#include "diagnose/other_lines.h"
#include "diagnose/outcome.h"
#include "diagnose/trust.h"
#include "diagnose/unmarked_runs.h"

enum {
    MOST_CAUSES = 4
};

#define UNKNOWN_MESSAGE 0.46

static void add_findings(GwReasoning *reasoning)
{
    GwDiagnosis *diagnosis = reasoning->diagnosis;
    GW_EACH (candidate, reasoning->candidates) {
        const GwFinding *first = diagnosis->causes.items;
        /* Beside a weak leader even a small chance is worth a place among the first three. */
        bool weak = first && first->score < GW_LIKELY_SCORE && diagnosis->causes.count < 3;
        if (candidate->score < (weak ? GW_OPEN / 2 : GW_OPEN) || diagnosis->causes.count == MOST_CAUSES ||
            (first && first->confidence == GW_CERTAIN))
            break;
        const GwClue *lead = candidate->lead ? candidate->lead : reasoning->root;
        GwFinding finding = {.cause = candidate->cause,
                             .confidence = gw_confidence_of(reasoning, candidate),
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
        gw_gather_evidence(reasoning, candidate, &finding);
        gw_advise(reasoning, &finding, candidate, &facts);
        if (!first)
            diagnosis->facts = facts.values;
        GW_PUSH(reasoning->arena, diagnosis->causes, finding);
    }
}

static bool is_telling_output(const GwClue *clue)
{
    return gw_clue_fails(clue) && !clue->machine && clue->origin->voice == GW_VOICE_OUTPUT &&
           !gw_is_bare_sign(clue) && !gw_ends_several_jobs(clue);
}

static bool is_any_output(const GwClue *clue)
{
    return gw_clue_fails(clue) && clue->origin->voice == GW_VOICE_OUTPUT &&
           !(gw_is_bare_sign(clue) && clue->weight <= 0);
}

/* That a message which we do not know is an ordinary bug, unless it closes a traceback, or other ranks show
 * that it began the failure. */
static bool is_mere_guess(const GwReasoning *reasoning)
{
    const GwCandidate *best = reasoning->candidates.items;
    return best && best->lead && best->lead->general && best->score < UNKNOWN_MESSAGE &&
           !gw_pairs_get(&best->lead->signal->values, "exception") && !reasoning->waiting_ranks &&
           !(best->lead->role == GW_ROLE_VICTIM && best->lead->signal->block) &&
           gw_cause_has(best->cause, GW_CATCH_ALL);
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
