/* Finds where one run of a job ends in a stream, and the next begins. */
#ifndef GW_LOGS_ATTEMPTS_H
#define GW_LOGS_ATTEMPTS_H

#include "logs/runs.h"

/* Before the line is placed in its attempt: begins the next if this line does. */
void gw_find_attempts_start(GwRuns *runs, const GwOutputLine *line);
/* Before a failure is kept: moves it to the attempt before, if it shows that none has begun since. */
void gw_check_attempts_start(GwRuns *runs, GwSignal *signal);
/* A first line that is like this report of work begins no run when it comes again. */
void gw_mark_work_in_opening(GwRuns *runs, const char *text);
/* Of the present attempt, or one rank's part of it; NULL if none could be kept. */
GwRun *gw_run_in_hand(GwRuns *runs, const GwOrigin *line, int rank);
/* For an exception that was not caught. */
void gw_note_ranks_death(GwRuns *runs, const GwSignal *exception);

#endif
