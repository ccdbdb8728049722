#include "diagnose/machine_relevance.h"

#include "base/text.h"
#include "diagnose/bearing.h"
#include "diagnose/card_faults.h"
#include "diagnose/distance.h"
#include "diagnose/machine_history.h"
#include "diagnose/machine_windows.h"
#include "diagnose/recorded_events.h"
#include "evidence/machine_values.h"

typedef struct {
    const GwClue *crash; /* NULL if it has not failed */
    GwTime time;
    GwAccount account;
} Job;

static Job describe_job(GwReasoning *reasoning)
{
    Job job = {.crash = gw_earliest_clue(&reasoning->clues, gw_is_jobs_failure)};
    if (job.crash)
        job.time = job.crash->origin->time;
    GW_EACH (clue, reasoning->clues) {
        GwTime time = clue->origin->time;
        if (!gw_is_jobs_failure(clue))
            continue;
        gw_account_add(reasoning->arena, &job.account, clue);
        if ((!job.time.clock || job.time.inherited) && time.clock && !time.inherited)
            job.time = time;
    }
    return job;
}

/* A job's ranks say which hosts and GPUs it had, but only if all of them said so. */
static bool at_other_place(const GwReasoning *reasoning, const GwClue *event, const GwClue *crash)
{
    const GwScope *place = &event->origin->scope, *job = &crash->origin->scope;
    if (place->pid >= 0 && place->pid == job->pid)
        return false;
    if (!reasoning->evidence->ranks.count)
        return !gw_hosts_differ(place->host, job->host) && gw_gpu_differ(&place->gpu, &job->gpu);
    bool host_known = false, all_placed = true;
    GW_EACH (item, reasoning->evidence->ranks) {
        const GwScope *rank = &(*item)->scope;
        all_placed &= rank->host && !gw_is_digit(rank->host[0]);
        if (gw_hosts_differ(place->host, rank->host))
            continue;
        host_known = true;
        if (!gw_gpu_differ(&place->gpu, &rank->gpu))
            return false;
    }
    /* Highest rank seen, plus one: fewer descriptions than that, and some ranks are unaccounted for. */
    bool complete = !gw_evidence_rank(reasoning->evidence, (int)reasoning->evidence->ranks.count) &&
                    gw_evidence_rank(reasoning->evidence, (int)reasoning->evidence->ranks.count - 1);
    return complete && (host_known || (all_placed && reasoning->evidence->streams.count > 2));
}

/* Where the job's own clock can tell, it is left to do so. */
static bool may_be_jobs_time(const GwMachineView *view, const Job *job, const GwClue *event)
{
    int64_t age = gw_age(view, event->signal->last_time);
    if (job->time.clock >= GW_CLOCK_YEAR && !job->time.inherited &&
        event->origin->time.clock >= GW_CLOCK_YEAR)
        return true;
    if (view->job_ended.clock)
        return gw_is_near_in_time(event, view->job_ended);
    if (gw_fault_stands(view, event))
        return true;
    /* A test may be run at any time, but a report is taken because of a failure. */
    return view->look == GW_BUG_REPORT &&
           (age >= 0 ? age <= GW_FRESH : !gw_signal_value(event->signal, GW_EARLIER_BOOT));
}

/* The job's own word comes first: a machine that was looked at afterwards may choose among the causes that
 * the job leaves open, and no more. */
static void hold_against_job(const GwMachineView *view, const Job *job)
{
    static const char *const no_bearing = "This does not account for the job's error.";
    GW_EACH (item, view->now)
        if ((*item)->standing == GW_COUNTS && !gw_bears_on(&job->account, *item)) {
            (*item)->standing = GW_UNRELATED;
            (*item)->why_not = no_bearing;
        }
    GW_EACH (item, view->past)
        if (!gw_bears_on(&job->account, *item))
            gw_set_history_aside(*item, no_bearing);
        else if (!may_be_jobs_time(view, job, *item))
            gw_set_history_aside(*item, "Nothing ties this to the time of the crash.");
}

static void judge_machine(GwReasoning *reasoning, const GwMachineView *view, const Job *job)
{
    gw_judge_present(reasoning, view);
    if (job->crash)
        hold_against_job(view, job);
    else
        gw_judge_history(reasoning, view);
    if (view->look == GW_BUG_REPORT || view->look == GW_PASTED)
        gw_sum_up_cards(reasoning, view);
}

static void judge_time_and_place(GwReasoning *reasoning, const Job *job)
{
    GW_EACH (clue, reasoning->clues) {
        if (!clue->machine || clue->standing != GW_COUNTS || clue->role == GW_ROLE_HARMLESS)
            continue;
        if (gw_is_at_other_time(clue, job->time))
            clue->standing = GW_OTHER_TIME;
        else if (at_other_place(reasoning, clue, job->crash))
            clue->standing = GW_OTHER_PLACE;
    }
}

static bool went_on_without(const GwReasoning *reasoning, const GwClue *tool)
{
    GwLife after = gw_life_after(tool);
    return after.work >= gw_after_named_error.work || after.lines >= gw_after_caught_error.lines ||
           gw_ended_well(gw_last_run(reasoning, tool->origin->stream));
}

/* A job's script often calls nvidia-smi, which a node may lack whether or not it has a GPU. */
static void forgive_missing_tools(GwReasoning *reasoning)
{
    GW_EACH (clue, reasoning->clues)
        if (clue->machine && clue->standing == GW_COUNTS && clue->role == GW_ROLE_SYMPTOM &&
            clue->weight < GW_DECIDED && gw_cause_blames(clue->favourite, GW_BLAMES_DRIVER) &&
            clue->origin->stream->kind == GW_LOG && went_on_without(reasoning, clue))
            clue->standing = GW_OUTLIVED;
}

void gw_judge_machine_clues(GwReasoning *reasoning)
{
    /* A history's boots are no attempts of a job. */
    GW_EACH (clue, reasoning->clues)
        if (clue->origin->stream->kind == GW_MACHINE_PAST)
            clue->standing = GW_COUNTS;
    forgive_missing_tools(reasoning);
    Job job = describe_job(reasoning);
    GwMachineViews views = gw_view_machines(reasoning);
    GW_EACH (view, views)
        judge_machine(reasoning, *view, &job);
    gw_judge_recorded_events(reasoning);
    if (job.crash) {
        judge_time_and_place(reasoning, &job);
    } else {
        GwMachineView pasted = gw_view_pasted_machine(reasoning);
        judge_machine(reasoning, &pasted, &job);
    }
}
