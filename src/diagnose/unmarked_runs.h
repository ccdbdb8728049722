/* Finds the earlier runs in a file where no opening line or banner marks a new one, by how they ended. */
#ifndef GW_DIAGNOSE_UNMARKED_RUNS_H
#define GW_DIAGNOSE_UNMARKED_RUNS_H

#include "diagnose/state.h"

void gw_set_unmarked_runs_aside(GwReasoning *reasoning);
/* A status that came more than once, though a scheduler gives each job's only once. */
bool gw_ends_several_jobs(const GwClue *clue);

#endif
