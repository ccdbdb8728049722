/* Gloo's ranks may fail to meet again after a restart. What needs mending is then the error that the restart
 * followed. */
#ifndef GW_DIAGNOSE_RECONNECTION_H
#define GW_DIAGNOSE_RECONNECTION_H

#include "diagnose/state.h"

/* Makes consequences of the errors of such a restart. */
void gw_judge_reconnection(GwReasoning *reasoning);

#endif
