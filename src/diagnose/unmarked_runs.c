#include "diagnose/unmarked_runs.h"

#include "base/text.h"
#include "diagnose/rank_names.h"
#include "evidence/machine_values.h"

enum {
    LINES_OF_A_START = 10
};

/* What one stream's errors say. */
typedef struct {
    const GwClue *last;   /* the last exception that may have ended a process */
    int64_t last_of_many; /* the last line that shows several processes at work together */
    bool launched;
    int64_t earlier_end;
} Story;

static bool is_death(const GwClue *clue)
{
    return clue->signal->block && clue->signal->frame && clue->signal->fate != GW_CAUGHT &&
           clue->signal->fate != GW_ENDED_CELL && gw_signal_value(clue->signal, "exception") &&
           clue->weight > 0 &&
           (clue->role != GW_ROLE_ECHO || gw_cause_blames(clue->favourite, GW_BLAMES_OUTSIDE));
}

static bool is_launchers(const GwClue *clue)
{
    return clue->role == GW_ROLE_ECHO && !clue->general && !is_death(clue) && !clue->signal->frame;
}

bool gw_ends_several_jobs(const GwClue *clue)
{
    return clue->signal->count > 1 && gw_equal(gw_signal_value(clue->signal, "library"), "exit") &&
           !gw_clue_ending(clue) && !gw_signal_value(clue->signal, "ended_tasks");
}

static bool shows_many(const GwClue *clue)
{
    return clue->origin->scope.rank >= 0 || clue->role == GW_ROLE_VICTIM ||
           (clue->signal->block && clue->origin->scope.pid >= 0) ||
           gw_cause_blames(clue->favourite, GW_BLAMES_PEERS) ||
           gw_equal(gw_signal_value(clue->signal, "library"), "nccl");
}

static bool ends_earlier_run(const Story *story, const GwClue *clue)
{
    const GwSignal *signal = clue->signal, *last = story->last->signal;
    if (signal->last_line >= last->last_line || signal->last_line < story->last_of_many ||
        signal->block == last->block)
        return false;
    if (is_launchers(clue))
        return !signal->block && gw_equal(gw_signal_value(clue->signal, "library"), "exit") &&
               gw_life_since(last->life, signal->life).lines >= LINES_OF_A_START;
    /* One process dies only once. Another program may have failed for want of what this one was to write. */
    return !story->launched && !story->last_of_many && is_death(clue) &&
           gw_signal_value(clue->signal, "script") &&
           gw_equal(gw_signal_value(clue->signal, "script"), gw_signal_value(story->last->signal, "script"));
}

void gw_set_unmarked_runs_aside(GwReasoning *reasoning)
{
    Story *stories = gw_alloc(reasoning->arena, (reasoning->evidence->streams.count + 1) * sizeof *stories);
    if (!stories)
        return;
    GW_EACH (clue, reasoning->clues) {
        Story *story = &stories[clue->origin->stream->index];
        int64_t line = clue->signal->last_line;
        if (!gw_is_jobs_failure(clue) || clue->origin->stream->kind != GW_LOG)
            continue;
        if (is_death(clue) && (!story->last || line > story->last->signal->last_line))
            story->last = clue;
        if (shows_many(clue) && line > story->last_of_many)
            story->last_of_many = line;
        story->launched |= is_launchers(clue) && !gw_ends_several_jobs(clue);
    }
    GW_EACH (clue, reasoning->clues) {
        Story *story = &stories[clue->origin->stream->index];
        if (story->last && gw_is_jobs_failure(clue) && clue->signal->last_line > story->earlier_end &&
            ends_earlier_run(story, clue))
            story->earlier_end = clue->signal->last_line;
    }
    GW_EACH (clue, reasoning->clues) {
        int64_t end = stories[clue->origin->stream->index].earlier_end;
        if (end && clue->standing == GW_COUNTS && !clue->machine && clue->role != GW_ROLE_HARMLESS &&
            clue->signal->last_line <= end)
            clue->standing = GW_EARLIER_ATTEMPT;
    }
}
