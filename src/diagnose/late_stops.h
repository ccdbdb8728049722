/* A job whose process or thread has died may hang until it is cancelled or its time is up. */
#ifndef GW_DIAGNOSE_LATE_STOPS_H
#define GW_DIAGNOSE_LATE_STOPS_H

#include "diagnose/state.h"

/* Makes such stops consequences of the death. `raised` is the last exception in the user's code at the job's
 * end, and may be NULL. */
void gw_judge_late_stops(GwReasoning *reasoning, const GwClue *stop, const GwClue *raised);
/* The same for timers that went off after a thread or a child had died. */
void gw_judge_late_alarms(GwReasoning *reasoning);

#endif
