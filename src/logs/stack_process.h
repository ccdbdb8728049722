/* Gathers the threads of one process, and keeps those that tell where it is. */
#ifndef GW_LOGS_STACK_PROCESS_H
#define GW_LOGS_STACK_PROCESS_H

#include "logs/stack_labels.h"
#include "logs/stack_places.h"

typedef struct {
    GwThreadHeading heading;
    GwStackPlace place; /* without a path if there is no such thread */
} GwStackThread;

typedef struct {
    GwOrigin origin; /* of its first line; without a stream while there is no process */
    GwLife life;
    int64_t last_line;
    GwStackLabel label;
    int launches; /* processes, by its command line; 0 if that does not say */
    bool crashed, aborted, several_nodes;
    GwStackThread main;
    GwStackThread waiting; /* another, in a call that waits for peers */
    GwStackThread engine;  /* another that Python did not start, as autograd's */
    GwStackThread own;     /* another, in the user's code */
} GwStackProcess;

void gw_stack_process_add(GwStackProcess *process, GwStackThread thread);
/* Adds its signal, if it has anything to tell. */
void gw_stack_process_report(const GwStackProcess *process, GwArena *scratch, GwEvidence *evidence);

#endif
