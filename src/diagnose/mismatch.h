/* Finds the minority where ranks compared what they were doing and disagreed. */
#ifndef GW_DIAGNOSE_MISMATCH_H
#define GW_DIAGNOSE_MISMATCH_H

#include "diagnose/rank_table.h"

/* Empty unless more than half of the job is known to agree. */
GwRankList gw_find_minority(GwRankTable *table);
/* False if the line counts ranks within a smaller group, as its number for its own rank shows. */
bool gw_counts_in_whole_job(const GwClue *clue);
/* When every rank timed out: the one that waited at another line than most. */
GwRankList gw_find_odd_waiter(GwRankTable *table);
/* When every rank but one got more data than it expected, or one got a tensor for a number: that one. */
GwRankList gw_find_odd_size(GwRankTable *table, const GwClue *complaint);

#endif
