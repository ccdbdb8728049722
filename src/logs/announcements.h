/* What a line says of the traceback that may come after it. */
#ifndef GW_LOGS_ANNOUNCEMENTS_H
#define GW_LOGS_ANNOUNCEMENTS_H

#include "evidence/evidence.h"

GwFate gw_fate_announced_by(const char *line);
bool gw_warns_of_failure(const char *line);
/* "retrying", or a count of tries with some left, as in "failed (1/4)" or "attempt 2 of 5". */
bool gw_promises_retry(const char *line);
/* The number in multiprocessing's name for the process that failed, or 0. */
int gw_child_named_by(const char *line);

#endif
