#include "diagnose/relevance.h"

#include "base/text.h"
#include "diagnose/distance.h"
#include "diagnose/machine_relevance.h"
#include "diagnose/old_dumps.h"
#include "diagnose/rank_names.h"
#include "diagnose/reconnection.h"
#include "diagnose/survival.h"
#include "diagnose/unmarked_runs.h"

static bool is_authors(const GwClue *clue)
{
    return gw_clue_fails(clue) && clue->origin->scope.poster <= GW_POSTER_AUTHOR;
}

static bool is_output(const GwClue *clue)
{
    return gw_clue_fails(clue) && clue->origin->voice == GW_VOICE_OUTPUT &&
           (clue->weight > 0 || !clue->general);
}

static void judge_posters(GwReasoning *reasoning)
{
    if (gw_earliest_clue(&reasoning->clues, is_authors))
        GW_EACH (clue, reasoning->clues)
            if (clue->origin->scope.poster > GW_POSTER_AUTHOR)
                clue->standing = GW_OTHER_POSTER;
    /* What the author says of the machine ("dmesg shows Xid 79") may be all that we get of it. */
    if (gw_earliest_clue(&reasoning->clues, is_output))
        GW_EACH (clue, reasoning->clues)
            if (clue->standing == GW_COUNTS && clue->origin->voice == GW_VOICE_PROSE &&
                !(clue->machine && clue->origin->scope.poster == GW_POSTER_AUTHOR))
                clue->standing = GW_QUOTED;
}

static void judge_attempts(GwReasoning *reasoning)
{
    /* Attempts count within a stream, unless the file's name gave its attempt. */
    struct {
        int attempt, boot;
    } *last = gw_alloc(reasoning->arena, (reasoning->evidence->streams.count + 1) * sizeof *last);
    int last_named = 0;
    if (!last)
        return;
    GW_EACH (clue, reasoning->clues) {
        const GwScope *scope = &clue->origin->scope;
        size_t stream = clue->origin->stream->index;
        if (!gw_clue_fails(clue) || (clue->role == GW_ROLE_ECHO && clue->weight == 0))
            continue;
        if (scope->attempt > last[stream].attempt)
            last[stream].attempt = scope->attempt;
        if (scope->boot > last[stream].boot)
            last[stream].boot = scope->boot;
        if (clue->origin->stream->attempt_named && scope->attempt > last_named)
            last_named = scope->attempt;
    }
    GW_EACH (clue, reasoning->clues) {
        const GwScope *scope = &clue->origin->scope;
        const GwStream *stream = clue->origin->stream;
        if (clue->standing == GW_COUNTS && clue->role != GW_ROLE_HARMLESS &&
            (scope->attempt < (stream->attempt_named ? last_named : last[stream->index].attempt) ||
             scope->boot < last[stream->index].boot))
            clue->standing = GW_EARLIER_ATTEMPT;
    }
}

static bool may_precede_restart(const GwClue *clue)
{
    return gw_equal(gw_clue_ending(clue), "stopped") ||
           (gw_clue_rank_value(clue, "local_rank") >= 0 && gw_clue_rank_value(clue, "rank") < 0);
}

/* Each attempt of one torchrun has files of its own, so the work after a restart is in another. */
static void judge_restarts(GwReasoning *reasoning)
{
    GwMap working = {0};
    GW_EACH (stream, reasoning->evidence->streams) {
        uint64_t folder = gw_folder_of_attempts(*stream);
        const GwStream *last = gw_map_get(&working, folder);
        if (folder &&
            ((*stream)->life.work >= gw_after_caught_error.work ||
             gw_ended_well(gw_last_run(reasoning, *stream))) &&
            (!last || (*stream)->attempt > last->attempt))
            gw_map_set(reasoning->arena, &working, folder, *stream);
    }
    bool outlived = false, gave_up = false;
    GW_EACH (clue, reasoning->clues) {
        const GwStream *later = gw_map_get(&working, gw_folder_of_attempts(clue->origin->stream));
        if (later && gw_is_jobs_failure(clue) && clue->origin->stream->attempt < later->attempt) {
            clue->standing = GW_OUTLIVED;
            outlived = true;
        }
        gave_up |= gw_is_jobs_failure(clue) && !may_precede_restart(clue);
    }
    /* The launcher's own output names the worker that failed, whether it then gives up or not. */
    GW_EACH (clue, reasoning->clues)
        if (outlived && !gave_up && gw_is_jobs_failure(clue))
            clue->standing = GW_OUTLIVED;
}

void gw_judge_relevance(GwReasoning *reasoning)
{
    judge_posters(reasoning);
    gw_judge_reconnection(reasoning);
    judge_attempts(reasoning);
    judge_restarts(reasoning);
    gw_set_unmarked_runs_aside(reasoning);
    gw_set_old_dumps_aside(reasoning);
    gw_judge_survival(reasoning);
    gw_judge_machine_clues(reasoning);
}
