#include "diagnose/reconnection.h"

#include "diagnose/blocks.h"
#include "diagnose/distance.h"
#include "diagnose/rank_table.h"

#include <string.h>

static bool fails_to_connect(const GwClue *clue)
{
    return gw_clue_fails(clue) && strstr(clue->origin->text, "connectFullMesh") &&
           clue->origin->scope.attempt == clue->origin->stream->attempt;
}

/* The line in which the launcher named the worker that failed, with no work since; or 0. */
static int64_t restart_line(const GwReasoning *reasoning, const GwClue *unconnected)
{
    const GwStream *stream = unconnected->origin->stream;
    const GwRun *run = gw_last_run(reasoning, stream);
    const GwClue *crash = NULL;
    int64_t line = 0;
    GW_EACH (clue, reasoning->clues) {
        if (clue->origin->stream != stream || !gw_clue_fails(clue))
            continue;
        bool own = gw_is_ranks_error(clue) && clue->signal->fate == GW_UNCAUGHT && !fails_to_connect(clue);
        if (own && clue->signal->last_line > unconnected->origin->line)
            return 0;
        crash = own ? clue : crash;
        if (crash && clue->origin->line < unconnected->origin->line &&
            gw_clue_rank_value(clue, "local_rank") >= 0 && clue->signal->life.work == stream->life.work)
            line = clue->origin->line;
    }
    return crash && run && (run->restarted || crash->origin->scope.attempt == stream->attempt) ? line : 0;
}

void gw_judge_reconnection(GwReasoning *reasoning)
{
    const GwClue *unconnected = gw_earliest_clue(&reasoning->clues, fails_to_connect);
    int64_t line = unconnected ? restart_line(reasoning, unconnected) : 0;
    GW_EACH (clue, reasoning->clues)
        if (line && clue->origin->stream == unconnected->origin->stream && clue->origin->line > line &&
            gw_clue_fails(clue))
            gw_make_consequence(clue);
}
