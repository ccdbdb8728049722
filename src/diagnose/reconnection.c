#include "diagnose/reconnection.h"

#include "diagnose/blocks.h"
#include "diagnose/distance.h"
#include "diagnose/rank_table.h"

#include <string.h>

static bool is_after_all_work(const GwClue *clue)
{
    return gw_clue_fails(clue) && !gw_life_after(clue).work;
}

static bool fails_to_connect(const GwClue *clue)
{
    return is_after_all_work(clue) && strstr(clue->origin->text, "connectFullMesh");
}

/* The line in which the launcher named a worker that had failed by itself, and did not give up; or 0. */
static int64_t restart_line(const GwReasoning *reasoning, const GwClue *unconnected)
{
    bool raised = false;
    int64_t line = 0;
    GW_EACH (clue, reasoning->clues) {
        if (clue->origin->stream != unconnected->origin->stream || !gw_clue_fails(clue))
            continue;
        bool own = gw_is_ranks_error(clue) && clue->signal->fate == GW_UNCAUGHT && !fails_to_connect(clue);
        if (own && clue->signal->last_line > unconnected->origin->line)
            return 0;
        raised |= own;
        if (clue->origin->line > unconnected->origin->line || gw_clue_rank_value(clue, "local_rank") < 0)
            continue;
        bool in_summary = gw_clue_rank_value(clue, "rank") >= 0;
        bool by_signal = strstr(clue->origin->text, "exitcode: -") != NULL;
        line = !in_summary && (raised || by_signal) && is_after_all_work(clue) ? clue->origin->line : 0;
        raised = false;
    }
    return line;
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
