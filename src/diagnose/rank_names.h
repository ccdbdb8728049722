/* Tells which rank of the whole job each clue is about.
 *
 * The number on a line is not always that. torchrun's folders, its --tee labels and its "failed" line count
 * within the node; srun's labels and a file's name count launchers where each task is one; and the traceback
 * that a launcher quotes has no number at all. */
#ifndef GW_DIAGNOSE_RANK_NAMES_H
#define GW_DIAGNOSE_RANK_NAMES_H

#include "diagnose/state.h"

typedef struct {
    int rank;         /* or GW_UNKNOWN */
    const char *host; /* where a launcher's summary says that it ran; may be NULL */
    bool stopped;     /* the launcher had told the process to end */
} GwRankName;

typedef struct {
    GwRankName *clues; /* beside the reasoning's; NULL if memory ran out */
    int *streams;      /* beside the evidence's: the rank whose own file it is, or GW_UNKNOWN */
    /* The ranks that torchrun says it ran are among those below this; 0 without its summary. */
    int launched;
    bool several_nodes;
    bool nested; /* a launcher started the ranks, so that the tasks of srun or mpirun are not the ranks */
} GwRankNames;

GwRankNames gw_name_ranks(GwArena *arena, const GwReasoning *reasoning);

/* A number that the line holds; GW_UNKNOWN if it has none, or one too large for a rank. */
int gw_clue_rank_value(const GwClue *clue, const char *name);
/* The fact `rank_ending` of a launcher's line; NULL for other lines. */
const char *gw_clue_ending(const GwClue *clue);
/* A key for one torchrun's folder, which holds attempt_N/LOCAL_RANK; 0 for a stream that is in none. */
uint64_t gw_folder_of_attempts(const GwStream *stream);

#endif
