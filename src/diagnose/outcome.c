#include "diagnose/outcome.h"

#include "base/text.h"
#include "base/words.h"
#include "diagnose/advice.h"
#include "diagnose/culprit.h"
#include "diagnose/facts.h"

enum {
    MOST_SURVIVED = 200,
    MOST_ADVISED = 8
};

static void advise_on(GwReasoning *reasoning, const GwClue *clue, GwSurvived *survived)
{
    GwFinding finding = {.cause = clue->favourite, .culprit = gw_find_culprit(reasoning, clue)};
    GwFactSet facts = gw_facts_for(reasoning, clue, &finding.culprit);
    gw_advise(reasoning, &finding, &(GwCandidate){.cause = clue->favourite, .lead = clue}, &facts);
    if (finding.actions.count)
        survived->step = finding.actions.items[0];
}

/* A general rule that sees only some of a log's lines would give a list that depends on which. */
static bool is_worth_listing(const GwClue *clue)
{
    return clue->standing == GW_OUTLIVED && !clue->chained &&
           !(clue->rule && clue->rule->nearby && !gw_pairs_get(&clue->signal->values, "exception"));
}

/* Lines are listed only if none says more. */
typedef enum {
    ERROR_ITSELF,
    ITS_ECHO,
    BARE_SIGN
} Telling;

static Telling telling_of(const GwClue *clue)
{
    if (clue->role != GW_ROLE_ECHO && clue->role != GW_ROLE_VICTIM)
        return ERROR_ITSELF;
    return clue->weight > 0 ? ITS_ECHO : BARE_SIGN;
}

static void list_survived(GwReasoning *reasoning, Telling telling)
{
    GwDiagnosis *diagnosis = reasoning->diagnosis;
    GwMap listed = {0};
    GW_EACH (clue, reasoning->clues) {
        if (!is_worth_listing(clue) || telling != telling_of(clue))
            continue;
        uint64_t kind = gw_hash_text(gw_hash_text(GW_HASH_SEED, clue->signal->rule),
                                     clue->status ? clue->status->name : NULL);
        size_t *position = gw_map_get(&listed, kind);
        if (position && *position < diagnosis->survived.count) {
            GwCitation *line = &diagnosis->survived.items[*position].line;
            line->count += clue->signal->count;
            GW_PUSH(reasoning->arena, diagnosis->repeats, (GwRepeat){clue->origin, line->origin});
        } else if (diagnosis->survived.count < MOST_SURVIVED &&
                   (position = gw_alloc(reasoning->arena, sizeof *position))) {
            GwSurvived survived = {.line = {clue->origin, NULL, clue->signal->count},
                                   .cause = clue->weight >= GW_DECIDED ? clue->favourite : NULL};
            survived.summary = survived.cause ? survived.cause->title : NULL;
            if (survived.cause && diagnosis->survived.count < MOST_ADVISED)
                advise_on(reasoning, clue, &survived);
            *position = diagnosis->survived.count;
            gw_map_set(reasoning->arena, &listed, kind, position);
            GW_PUSH(reasoning->arena, diagnosis->survived, survived);
        }
    }
}

static GwJobOutcome outcome_of_run(const GwRun *run)
{
    return gw_ended_well(run)                       ? GW_JOB_FINISHED
           : run && run->ending == GW_STOPS_AT_WORK ? GW_JOB_CUT_OFF
                                                    : GW_JOB_UNKNOWN;
}

static int weight_of_ending(const GwRun *run)
{
    return gw_ended_well(run) ? 2 : run->ending == GW_STOPS_AT_WORK;
}

/* Often only one rank, or one of a job's two files, says how far it got. */
static const GwRun *most_telling_run(const GwEvidence *evidence)
{
    const GwRun *best = NULL;
    GW_EACH (item, evidence->runs) {
        const GwRun *run = *item;
        int order = best ? weight_of_ending(run) - weight_of_ending(best) : 1;
        if (run->rank < 0 && run->attempt == run->stream->attempt && run->stream->kind == GW_LOG &&
            (order > 0 || (order == 0 && run->last_step > best->last_step)))
            best = run;
    }
    return best;
}

static const char *describe_ending(GwArena *arena, const GwRun *run, bool outlived)
{
    const char *step = run && run->last_step > 0 ? gw_words_number(arena, run->last_step) : NULL;
    switch (run ? run->ending : GW_NO_ENDING) {
    case GW_SAID_DONE:
    case GW_EXITED_WELL:
        return outlived ? "The job finished, and outlived errors on the way." : "The job finished.";
    case GW_SHUT_DOWN:
        return outlived ? "The job outlived errors, and then shut down in good order."
                        : "The job shut down in good order.";
    case GW_STOPS_AT_WORK:
        return gw_format(arena, "%s log just stops %s%s%s", outlived ? "The job outlived errors. Its" : "The",
                         step ? "at step " : "in the middle of the work", step ? step : "",
                         outlived ? "." : ", with no error.");
    default:
        return outlived ? "The job outlived errors." : NULL;
    }
}

static GwJobOutcome outcome_of_failure(const GwReasoning *reasoning, const GwRun *run)
{
    const GwDiagnosis *diagnosis = reasoning->diagnosis;
    const GwCause *cause = diagnosis->causes.count ? diagnosis->causes.items[0].cause : NULL;
    bool ended_by_error = false, any = false, only_hang = true;
    GW_EACH (clue, reasoning->clues) {
        any |= gw_is_jobs_failure(clue);
        only_hang &= !gw_is_jobs_failure(clue) || gw_starts(clue->signal->rule, "calls.") ||
                     (clue->role == GW_ROLE_ECHO && gw_pairs_get(&diagnosis->facts, "interrupted_at_start"));
        /* A record that stops short says no more than the log does. */
        bool only_stops = !cause && !clue->origin->line && run && run->ending == GW_STOPS_AT_WORK;
        ended_by_error |= gw_is_jobs_failure(clue) && !clue->went_on && !only_stops;
    }
    if (gw_cause_has(cause, GW_HANGS) || gw_pairs_get(&diagnosis->facts, "stacks") || (only_hang && any))
        return GW_JOB_HUNG;
    if (ended_by_error)
        return gw_cause_blames(cause, GW_BLAMES_OUTSIDE) ? GW_JOB_STOPPED : GW_JOB_FAILED;
    if (!any && gw_pairs_get(&diagnosis->facts, "hang"))
        return GW_JOB_HUNG;

    return outcome_of_run(run);
}

void gw_write_outcome(GwReasoning *reasoning)
{
    GwDiagnosis *diagnosis = reasoning->diagnosis;
    const GwRun *run = most_telling_run(reasoning->evidence);
    for (Telling telling = ERROR_ITSELF; telling <= BARE_SIGN && !diagnosis->survived.count; telling++)
        list_survived(reasoning, telling);
    if (diagnosis->verdict != GW_NO_FAILURE) {
        diagnosis->outcome = outcome_of_failure(reasoning, run);
        if (diagnosis->outcome == GW_JOB_FINISHED)
            GW_PUSH(reasoning->arena, diagnosis->notes, "The job went on and finished all the same.");
        return;
    }

    diagnosis->ending = describe_ending(reasoning->arena, run, diagnosis->survived.count);
    diagnosis->outcome = diagnosis->survived.count ? GW_JOB_RECOVERED : outcome_of_run(run);
    diagnosis->stops_at_work = outcome_of_run(run) == GW_JOB_CUT_OFF;
}
