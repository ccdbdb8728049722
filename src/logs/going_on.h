/* Tells from a few lines whether a program went on after a traceback that it printed itself: it takes up its
 * loop again, or reports results, and does not say that it gives up. */
#ifndef GW_LOGS_GOING_ON_H
#define GW_LOGS_GOING_ON_H

#include "evidence/evidence.h"

enum {
    GW_USUAL_LINES = 16,
    GW_SIGNALS_IN_DOUBT = 8
};

/* Zeroed to begin with. */
typedef struct {
    struct GwUsualLine {
        uint64_t shape, words;
        int64_t first_line;
    } usual[GW_USUAL_LINES];
    size_t shapes;

    /* The last traceback, while it is an open question. */
    int64_t block;
    GwScope scope;
    GwSignal *signals[GW_SIGNALS_IN_DOUBT];
    size_t signal_count;
    int signs, signs_needed;
    bool excused, said_so;
} GwGoingOn;

/* For each failure of a traceback that the program may have handled. `kept` may be NULL. */
void gw_going_on_ask(GwGoingOn *going_on, const GwSignal *signal, GwSignal *kept);
/* Something has just failed, perhaps a whole process, and this line says that the job goes on without it. */
void gw_going_on_pass_over(GwGoingOn *going_on, const GwOrigin *line);
/* For each line that is no failure and no part of a traceback, with the signs that rules saw in it. */
void gw_going_on_take(GwGoingOn *going_on, const GwOrigin *line, int signs, bool may_be_usual);
void gw_going_on_drop(GwGoingOn *going_on);
bool gw_has_gone_on(const GwGoingOn *going_on);
/* Closes the question. If the program went on, the traceback's signals become caught ones. */
bool gw_going_on_settle(GwGoingOn *going_on);

#endif
