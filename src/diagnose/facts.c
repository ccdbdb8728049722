#include "diagnose/facts.h"

#include "base/split.h"
#include "base/text.h"
#include "base/words.h"
#include "diagnose/command.h"
#include "diagnose/compatibility.h"
#include "diagnose/failing_project.h"
#include "diagnose/installs.h"
#include "diagnose/kernel.h"
#include "diagnose/memory.h"
#include "diagnose/memory_verdict.h"
#include "diagnose/vendor.h"

#include <string.h>

static const char *number_text(GwArena *arena, int64_t number)
{
    return number < 0 ? NULL : gw_format(arena, "%lld", (long long)number);
}

static const char *describe_gpu(GwArena *arena, const GwCulprit *culprit)
{
    const GwGpuKey *gpu = &culprit->gpu;
    const char *name = culprit->gpu_name, *label = "The GPU";
    if (gpu->index >= 0 || gpu->ordinal >= 0)
        label = gw_format(arena, "GPU %d", gpu->index >= 0 ? gpu->index : gpu->ordinal);
    if (name && gpu->pci)
        return gw_format(arena, "%s (%s, %s)", label, name, gpu->pci);
    return name || gpu->pci ? gw_format(arena, "%s (%s)", label, name ? name : gpu->pci) : label;
}

static void add_culprit(GwFactSet *facts, const GwReasoning *reasoning, const GwCulprit *culprit)
{
    GwArena *arena = facts->arena;
    gw_facts_add(facts, "gpu", describe_gpu(arena, culprit), NULL);
    gw_facts_add(facts, "gpu_index", number_text(arena, culprit->gpu.index), NULL);
    gw_facts_add(facts, "gpu_pci", culprit->gpu.pci, NULL);
    gw_facts_add(facts, "gpu_uuid", culprit->gpu.uuid, NULL);
    gw_facts_add(facts, "host", culprit->host, NULL);
    gw_facts_add(facts, "rank", culprit->ranks.count > 1 ? NULL : number_text(arena, culprit->rank), NULL);
    if (reasoning->silent_ranks.count)
        gw_facts_add(facts, "silent_ranks", number_text(arena, (int64_t)reasoning->silent_ranks.count), NULL);
    gw_facts_add(facts, "peer_left", reasoning->peer_left ? "yes" : NULL, NULL);
    if (reasoning->waiting_ranks)
        gw_facts_add(facts, "waiting_ranks", gw_words_number(arena, (int64_t)reasoning->waiting_ranks), NULL);
}

static void add_lead(GwFactSet *facts, const GwClue *lead)
{
    const GwStatus *status = lead->status;
    gw_facts_add(facts, "root", lead->signal->rule, lead->origin);
    gw_facts_add(facts, "machine_leads", lead->machine ? "yes" : NULL, lead->origin);
    if (status) {
        int64_t printed = gw_number(gw_pairs_get(&lead->signal->values, "code"));
        gw_facts_add(facts, "root", status->name, lead->origin);
        gw_facts_add(facts, "root", status->like, lead->origin);
        gw_facts_add(facts, "status", status->name, lead->origin);
        gw_facts_add(facts, "status_code", number_text(facts->arena, status->code), lead->origin);
        if (printed >= 0 && printed == status->old_code && printed != status->code)
            gw_facts_add(facts, "old_code", number_text(facts->arena, printed), lead->origin);
    }
    /* Whom the line is about has been worked out more carefully than its captures say. */
    GW_EACH (value, lead->signal->values)
        if (!gw_glob("gpu|rank|host|status|step|calls", value->name))
            gw_facts_add(facts, value->name, value->value, lead->origin);
}

static void add_once(GwFactSet *facts, GwMap *seen, const char *name, const char *value,
                     const GwOrigin *origin)
{
    if (value && gw_map_count(facts->arena, seen, gw_hash_text(gw_hash_text(GW_HASH_SEED, name), value)) == 1)
        gw_facts_add(facts, name, value, origin);
}

const GwSignal *gw_signal_with_frame(const GwReasoning *reasoning, const GwClue *lead)
{
    if (!lead || lead->signal->frame)
        return lead ? lead->signal : NULL;
    /* A message outside any traceback, such as a device's assertion, comes to light in the next one. */
    const GwSignal *next = NULL;
    GW_EACH (clue, reasoning->clues) {
        const GwSignal *signal = clue->signal;
        if (clue->standing != lead->standing || !gw_role_fails(clue->role) || clue->role == GW_ROLE_VICTIM ||
            clue->origin->stream != lead->origin->stream ||
            gw_processes_differ(&clue->origin->scope, &lead->origin->scope))
            continue;
        bool fits = lead->signal->block
                        ? signal->block == lead->signal->block && signal->frame
                        : clue->origin->line > lead->origin->line &&
                              (signal->frame || (signal->block && clue->role != GW_ROLE_ECHO));
        if (fits && (!next || signal->origin.line < next->origin.line))
            next = signal;
    }
    return next && next->frame ? next : NULL;
}

static void add_calls(GwFactSet *facts, GwMap *seen, const GwClue *clue)
{
    GwStrings calls = gw_split(facts->arena, gw_pairs_get(&clue->signal->values, "calls"), ' ');
    if (calls.count && clue->signal->frame)
        add_once(facts, seen, "traced_frame", clue->signal->frame, clue->origin);
    for (size_t i = calls.count; i > 0; i--) {
        if (!gw_facts_get(facts, "last_call"))
            gw_facts_add(facts, "last_call", calls.items[i - 1], clue->origin);
        add_once(facts, seen, "calls", calls.items[i - 1], clue->origin);
    }
}

/* The words and frames of the leading error, and of the traceback that brought it to light. */
static void add_traceback(GwFactSet *facts, const GwReasoning *reasoning, const GwClue *lead)
{
    GwMap seen = {0};
    int64_t block = lead->signal->block;
    gw_facts_add(facts, "message", lead->origin->text, lead->origin);
    add_calls(facts, &seen, lead);
    GW_EACH (clue, reasoning->clues) {
        if (clue->standing != lead->standing || clue->origin->stream != lead->origin->stream ||
            !clue->signal->block || gw_processes_differ(&clue->origin->scope, &lead->origin->scope))
            continue;
        if (!block && clue->origin->line > lead->origin->line && clue->role != GW_ROLE_VICTIM)
            block = clue->signal->block;
        if (clue == lead || clue->signal->block != block)
            continue;
        add_once(facts, &seen, "message", clue->origin->text, clue->origin);
        add_calls(facts, &seen, clue);
    }
}

static void add_clues(GwFactSet *facts, const GwReasoning *reasoning, const GwClue *lead)
{
    GwMap seen = {0};
    bool vague = true;
    const GwSignal *framed = gw_signal_with_frame(reasoning, lead);
    int64_t steps = lead ? lead->signal->step : GW_UNKNOWN;
    GW_EACH (clue, reasoning->clues) {
        if (clue->standing != GW_COUNTS)
            continue;
        add_once(facts, &seen, "saw", clue->signal->rule, clue->origin);
        if (clue->status) {
            add_once(facts, &seen, "saw", clue->status->name, clue->origin);
            add_once(facts, &seen, "saw", clue->status->like, clue->origin);
        }
        if (!gw_clue_fails(clue))
            continue;
        vague &= clue->weight * clue->trust < GW_TELLING;
        if (clue->machine)
            add_once(facts, &seen, "machine_failed", "yes", clue->origin);
    }
    if (reasoning->root && reasoning->root->signal->step > steps)
        steps = reasoning->root->signal->step;
    GW_EACH (stream, reasoning->evidence->streams) {
        if (!reasoning->root && (*stream)->last_step > steps)
            steps = (*stream)->last_step;
        if ((*stream)->kind == GW_LOG && gw_outlives_any_error((*stream)->life))
            add_once(facts, &seen, "ran", "yes", NULL);
    }
    gw_facts_add(facts, "failed", reasoning->root ? "yes" : NULL, NULL);
    gw_facts_add(facts, "vague", vague ? "yes" : NULL, NULL);
    gw_facts_add(facts, "frame", framed ? framed->frame : NULL, NULL);
    gw_facts_add(facts, "steps", steps < 0 ? NULL : gw_words_number(facts->arena, steps), NULL);
}

enum {
    AUTHORITIES = 4
};

/* The author's output, then the author's words, then what an unnamed poster says, who may be the author. */
static int authority(const GwFact *fact)
{
    return (fact->origin.scope.poster == GW_POSTER_AUTHOR ? 0 : 2) + (fact->origin.voice == GW_VOICE_PROSE);
}

static void add_facts(GwFactSet *facts, const GwEvidence *evidence, const GwCulprit *culprit)
{
    GwMap seen = {0}, settled = {0};
    for (int level = 0; level < AUTHORITIES; level++)
        GW_EACH (item, evidence->facts) {
            const GwFact *fact = *item;
            const GwScope *scope = &fact->origin.scope;
            if (authority(fact) != level || !gw_fact_is_ours(fact) ||
                gw_hosts_differ(scope->host, culprit->host) || gw_gpu_differ(&scope->gpu, &culprit->gpu))
                continue;
            uint64_t name = gw_hash_text(GW_HASH_SEED, fact->name);
            const GwFact *best = gw_map_get(&settled, name);
            if (!best)
                gw_map_set(facts->arena, &settled, name, *item);
            if (!best || authority(best) == level)
                add_once(facts, &seen, fact->name, fact->value, &fact->origin);
        }
}

static void add_snapshot_age(GwFactSet *facts, const GwClue *root)
{
    const GwOrigin *snapshot = gw_facts_origin(facts, "snapshot_time");
    int64_t gap;
    if (root && snapshot && root->origin->time.clock >= GW_CLOCK_YEAR && !root->origin->time.inherited &&
        gw_time_between(root->origin->time, snapshot->time, &gap))
        gw_facts_add(facts, "snapshot_hours",
                     number_text(facts->arena, ((gap < 0 ? -gap : gap) + GW_HOUR / 2) / GW_HOUR), snapshot);
}

GwFactSet gw_facts_for(const GwReasoning *reasoning, const GwClue *lead, const GwCulprit *culprit)
{
    GwFactSet facts = {.arena = reasoning->arena};
    add_culprit(&facts, reasoning, culprit);
    if (lead)
        add_lead(&facts, lead);
    if (lead)
        add_traceback(&facts, reasoning, lead);
    add_clues(&facts, reasoning, lead);
    /* Of several frameworks, the one whose line leads is the one to give advice for. */
    if (lead && lead->rule)
        gw_facts_add(&facts, "framework", lead->rule->framework, lead->origin);
    add_facts(&facts, reasoning->evidence, culprit);
    add_snapshot_age(&facts, reasoning->root);
    gw_derive_compatibility(&facts, reasoning->knowledge);
    gw_derive_vendor(&facts, reasoning->evidence, lead ? lead->origin : NULL);
    gw_derive_memory(&facts);
    gw_derive_memory_verdict(&facts, reasoning, lead);
    gw_derive_kernel(&facts, reasoning, lead);
    gw_derive_shell(&facts);
    gw_derive_installs(&facts, reasoning->knowledge);
    gw_derive_failing_project(&facts, reasoning->knowledge);
    gw_facts_set_ranking(&facts, reasoning);
    return facts;
}

void gw_facts_set_ranking(GwFactSet *facts, const GwReasoning *reasoning)
{
    while (facts->values.count && facts->origins.count &&
           gw_glob("top|cause|undecided", facts->values.items[facts->values.count - 1].name)) {
        facts->values.count--;
        facts->origins.count--;
    }
    GW_EACH (candidate, reasoning->candidates) {
        if (candidate->score <= 0)
            break;
        if (candidate == reasoning->candidates.items)
            gw_facts_add(facts, "top", candidate->cause->id, NULL);
        if (candidate == reasoning->candidates.items && candidate->score < GW_DECIDED)
            gw_facts_add(facts, "undecided", "yes", NULL);
        if (candidate->score >= GW_OPEN / 2)
            gw_facts_add(facts, "cause", candidate->cause->id, NULL);
    }
}
