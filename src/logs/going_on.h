/* Tells from a few lines whether a program went on after an error that it printed itself: it takes up its
 * loop again, or reports results, and does not say that it gives up. */
#ifndef GW_LOGS_GOING_ON_H
#define GW_LOGS_GOING_ON_H

#include "evidence/evidence.h"
#include "logs/matcher.h"

enum {
    GW_SIGNALS_IN_DOUBT = 8,
    GW_MOST_SIGNS = 3
};

typedef enum {
    GW_MAY_BE_HANDLED,
    GW_LOOKS_FINAL,    /* but a handler at the top of a script, or a parent, may take up a loop again */
    GW_WANT_OF_MEMORY, /* the same, and no word of the program's makes it less */
    GW_NOT_HANDLED,    /* by its own process; a parent may still go on without that */
    GW_GRAVE,          /* a GPU's error, a lost peer or a stop: only real work outlives it */
} GwSeverity;

/* What became of a line that tells of no failure. */
typedef struct {
    const GwOrigin *origin;
    const GwHits *hits;
    bool worked, next_item, in_series;
    bool is_step;   /* and no file saved or score given, which a dying job has too */
    bool ends_loop; /* a full bar, or the last of a count */
} GwLaterLine;

/* Zeroed to begin with. */
typedef struct {
    int64_t grave_until; /* the job's count of work */
    int64_t lost_until;  /* the same, for what not even a loop outlives */
    int lines_to_speak;  /* in which a program may still say that it recovers from the last failure */
    bool just_said;      /* the line in hand does */

    /* The last error, while it is an open question. */
    struct GwQuestion {
        int64_t line;
        int rank, pid;
        GwSignal *signals[GW_SIGNALS_IN_DOUBT];
        size_t signal_count;
        const GwRule *results[GW_MOST_SIGNS];
        size_t result_count, scores;
        int signs, signs_needed;
        bool caught, excused, recovers;
        bool needs_loop, has_series;
        int rounds; /* lines of a loop */
        int items;  /* those of a loop that ran before the error too */
        int bars;   /* that began and filled */
        bool bar_began;
        bool summed_up; /* since the last of them */
    } open;
} GwGoingOn;

/* `kept` may be NULL. `job_runs` says that no process had ended before this error. */
void gw_going_on_take_failure(GwGoingOn *going_on, const GwSignal *signal, GwSignal *kept,
                              GwSeverity severity, bool job_runs);
/* For each line, before anything else is done with it. Of a traceback's, leave out the hits. */
void gw_going_on_listen(GwGoingOn *going_on, const GwOrigin *line, const GwHits *hits, bool fails);
/* These two give the work that going on is worth, once it is shown, and else 0. The error then counts as
 * caught. */
int64_t gw_going_on_take(GwGoingOn *going_on, const GwLaterLine *line);
int64_t gw_going_on_finish(GwGoingOn *going_on);

#endif
