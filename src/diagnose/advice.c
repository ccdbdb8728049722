#include "diagnose/advice.h"

#include "base/text.h"
#include "diagnose/known_issues.h"
#include "diagnose/steps.h"
#include "knowledge/template.h"

enum {
    MOST_ACTIONS = 4,
    MOST_USELESS = 4
};

static const char *fill(const GwFactSet *facts, const char *template)
{
    return gw_template_fill(facts->arena, template, &facts->values, GW_FILL_TEXT);
}

static const char *first_fitting(const GwFactSet *facts, const GwAdvices *advices)
{
    GW_EACH (advice, *advices) {
        const char *text = gw_facts_satisfy(facts, &advice->conditions) ? fill(facts, advice->text) : NULL;
        if (text)
            return text;
    }
    return NULL;
}

static void add_specific(GwSteps *steps, const GwMeaning *meaning, int rank, GwFinding *finding)
{
    if (!finding->summary)
        finding->summary = fill(steps->facts, meaning->summary);
    gw_steps_add_all(steps, &meaning->actions, rank);
}

/* A rule that knows the exact fault gets only the advice that is ranked above its own. */
static void add_offers(GwSteps *steps, const GwCause *cause, bool exact)
{
    GW_EACH (offer, steps->knowledge->offers) {
        bool wanted = false;
        GW_EACH (pattern, offer->causes)
            wanted |= gw_glob(*pattern, cause->id);
        if (wanted && (!exact || offer->advice.rank > GW_RANK_RULE))
            gw_steps_add(steps, &offer->advice, GW_RANK_OFFER);
    }
}

void gw_advise(const GwReasoning *reasoning, GwFinding *finding, const GwCandidate *candidate,
               const GwFactSet *facts)
{
    const GwCause *cause = candidate->cause;
    const GwClue *lead = candidate->lead && candidate->lead->favourite == cause ? candidate->lead : NULL;
    GwSteps steps = {.knowledge = reasoning->knowledge, .facts = facts};
    gw_tell_known_issues(finding, &steps, &candidate->issues);
    if (candidate->inference)
        add_specific(&steps, &candidate->inference->meaning, GW_RANK_INFERENCE, finding);
    if (lead && lead->rule && lead->meaning != &lead->rule->meaning)
        add_specific(&steps, &lead->rule->meaning, GW_RANK_RULE, finding);
    if (lead)
        add_specific(&steps, lead->meaning, GW_RANK_RULE, finding);
    if (!finding->summary)
        finding->summary = first_fitting(facts, &cause->headlines);
    if (!finding->summary)
        finding->summary = gw_format(facts->arena, "%s.", cause->title);
    const char *exact = lead && lead->rule ? fill(facts, lead->rule->detail) : NULL;
    if (!finding->detail)
        finding->detail = exact ? exact : first_fitting(facts, &cause->details);
    bool has_exact_steps = exact && lead->rule->meaning.actions.count;
    /* The cause's own steps cover its other forms, which may have nothing to do with a known issue. */
    bool is_general = !has_exact_steps && (lead || !finding->issue) &&
                      !(finding->issue && gw_cause_has(cause, GW_CATCH_ALL));
    add_offers(&steps, cause, !is_general);
    if (is_general)
        gw_steps_add_all(&steps, &cause->actions, GW_RANK_CAUSE);
    finding->actions = gw_steps_choose(&steps, MOST_ACTIONS);
    if (finding->issue) /* what is useless for its cause may be the fix for it */
        return;
    GwSteps useless = {.knowledge = reasoning->knowledge, .facts = facts};
    gw_steps_add_all(&useless, &cause->useless, GW_RANK_CAUSE);
    GwActions things = gw_steps_choose(&useless, MOST_USELESS);
    GW_EACH (thing, things)
        GW_PUSH(facts->arena, finding->useless, thing->text);
}

static bool separates(const GwSeparator *separator, const GwCause *cause)
{
    GW_EACH (pattern, separator->between)
        if (gw_glob(*pattern, cause->id))
            return true;
    return false;
}

/* The shared steps that say what to collect are in knowledge/advice/collecting.yaml. */
static void ask_for_more(const GwReasoning *reasoning, GwSteps *steps)
{
    const GwDiagnosis *diagnosis = reasoning->diagnosis;
    const GwFactSet *facts = steps->facts;
    bool recorded = gw_facts_get(facts, "recorded"), failed = diagnosis->verdict != GW_NO_FAILURE;
    bool of_machine = gw_facts_get(facts, "checked") || gw_facts_get(facts, "bug_report") ||
                      !reasoning->evidence->streams.count;
    if (diagnosis->stops_at_work && !recorded) {
        gw_steps_add_named(steps, "collect-standard-error");
        gw_steps_add_named(steps, "collect-stacks");
    } else if (recorded && failed && !diagnosis->ending) {
        /* A record holds the output, the GPUs' state and the kernel's log already. */
        gw_steps_add_named(steps, "record-again");
    } else if (!recorded && !diagnosis->ending && (failed || !of_machine)) {
        gw_steps_add_named(steps, failed ? "collect-library-logs" : "collect-whole-output");
        gw_steps_add_named(steps, "collect-machine-state");
    }
}

static void add_separator(const GwReasoning *reasoning, GwSteps *steps)
{
    const GwDiagnosis *diagnosis = reasoning->diagnosis;
    const GwFinding *first = &diagnosis->causes.items[0];
    for (size_t rival = 1; rival < diagnosis->causes.count && first->confidence != GW_CERTAIN; rival++)
        GW_EACH (separator, reasoning->knowledge->separators)
            if (separates(separator, first->cause) &&
                separates(separator, diagnosis->causes.items[rival].cause) &&
                gw_steps_add(steps, &separator->advice, GW_RANK_CAUSE))
                return;
}

void gw_advise_next(GwReasoning *reasoning, const GwFactSet *facts)
{
    GwDiagnosis *diagnosis = reasoning->diagnosis;
    const GwFinding *first = diagnosis->causes.items;
    GwSteps steps = {.knowledge = reasoning->knowledge, .facts = facts};
    if (!diagnosis->causes.count)
        ask_for_more(reasoning, &steps);
    else if (!first->issue)
        add_separator(reasoning, &steps);
    diagnosis->next = gw_steps_choose(&steps, MOST_ACTIONS);
    if (diagnosis->causes.count && first->version_check.text)
        GW_PUSH(facts->arena, diagnosis->next, first->version_check);
}
