/* Peels off the prefixes that launchers, container runtimes and system logs stack in front of a line. */
#ifndef GW_LOGS_PREFIX_H
#define GW_LOGS_PREFIX_H

#include "evidence/clock.h"
#include "evidence/scope.h"

/* A line, and what its prefixes and its own header say about it. */
typedef struct {
    const char *message;
    GwScope scope;
    GwTime time;
    int local_rank;      /* on its host */
    bool rank_is_global; /* PyTorch labelled it; a rank in the message may count within a smaller group */
    bool from_kernel;
} GwLine;

GwLine gw_peel_prefixes(GwArena *arena, const char *text);
/* One rank may write before another has ended its line, and any line may follow a progress bar. Ends the
 * message where the next starts, and returns that place; NULL if there is none. */
const char *gw_cut_glued_line(GwArena *arena, GwLine *line);
/* That rest is of the same process as the line before it, unless it says otherwise. */
GwLine gw_peel_glued_line(GwArena *arena, const char *text, const GwLine *before);

#endif
