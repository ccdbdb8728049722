#include "logs/rank_lines.h"

#include "base/utf8.h"

#include <stdio.h>

void gw_rank_lines_take(GwRankLines *lines, const GwOrigin *line, int64_t rank)
{
    if (rank < 0 || rank >= GW_MAX_FACT_VALUES)
        return;
    struct GwRankLine *last = &lines->last[rank];
    last->line = line->line;
    last->saved_line = line->saved_line;
    last->attempt = line->scope.attempt;
    gw_utf8_copy(last->text, sizeof last->text, line->text);
}

void gw_rank_lines_finish(const GwRankLines *lines, GwEvidence *evidence, GwStream *stream)
{
    for (int rank = 0; rank < GW_MAX_FACT_VALUES; rank++) {
        const struct GwRankLine *last = &lines->last[rank];
        if (!last->line || last->attempt < stream->attempt)
            continue;
        char number[16];
        snprintf(number, sizeof number, "%d", rank);
        GwOrigin origin = {.stream = stream,
                           .line = last->line,
                           .saved_line = last->saved_line,
                           .text = last->text,
                           .scope = GW_NO_SCOPE};
        origin.scope.attempt = stream->attempt;
        gw_evidence_add_fact(
            evidence,
            &(GwFact){origin, last->line >= lines->gap_line ? "rank_last_spoke" : "rank_spoke", number});
    }
}
