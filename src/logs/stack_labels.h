/* Finds out whose stacks follow, from what people and scripts write above them. */
#ifndef GW_LOGS_STACK_LABELS_H
#define GW_LOGS_STACK_LABELS_H

#include "evidence/evidence.h"
#include "evidence/stack_values.h"

/* Unknown is NULL or GW_UNKNOWN. */
typedef struct {
    int rank, pid, parent;
    const char *host;
    /* These two only from gpuwhy's own headings. */
    GwStackState state;
    const char *waits_in;
    bool is_heading; /* it says little else */
} GwStackLabel;

#define GW_NO_LABEL ((GwStackLabel){.rank = GW_UNKNOWN, .pid = GW_UNKNOWN, .parent = GW_UNKNOWN})

/* "=== rank 3 (pid 812) ===", "==> stacks/rank3.txt <==", "rank 3 is process 812". */
GwStackLabel gw_read_stack_label(GwArena *arena, const char *line);
/* From an option such as --rank=3, or a title such as vLLM's; GW_UNKNOWN if there is neither. */
int gw_rank_in_command(const char *command);
/* From a launcher's option such as --nproc_per_node=4; 0 if there is none. */
int gw_processes_in_command(const char *command);
bool gw_command_spans_nodes(const char *command);

#endif
