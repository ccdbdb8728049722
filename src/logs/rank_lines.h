/* Keeps the last ordinary line of each rank of a small job, which shows what a silent one was doing. */
#ifndef GW_LOGS_RANK_LINES_H
#define GW_LOGS_RANK_LINES_H

#include "evidence/evidence.h"

/* Zeroed to begin with. */
typedef struct {
    struct GwRankLine {
        int64_t line, saved_line; /* 0 if the rank has said nothing */
        int attempt;
        char text[200];
    } last[GW_MAX_FACT_VALUES];
    int64_t gap_line; /* the last that followed a skipped stretch */
} GwRankLines;

void gw_rank_lines_take(GwRankLines *lines, const GwOrigin *line, int64_t rank);
/* States the facts `rank_spoke` and `rank_last_spoke`, for the stream's last run. */
void gw_rank_lines_finish(const GwRankLines *lines, GwEvidence *evidence, GwStream *stream);

#endif
