/* Counts the signs of life of each run in a log, and notes how it ends. */
#ifndef GW_LOGS_RUNS_H
#define GW_LOGS_RUNS_H

#include "evidence/evidence.h"
#include "logs/best_rule.h"
#include "logs/closing.h"
#include "logs/going_on.h"
#include "logs/progress_lines.h"
#include "logs/tracebacks.h"

enum {
    GW_OPENING_LINES = 3,
    GW_RECENT_SHAPES = 8
};

/* What the reader made of a line of program output. */
typedef struct {
    const GwOrigin *origin;
    const GwHits *hits;
    GwRole role;
    int64_t step; /* GW_UNKNOWN unless it reports one */
    GwTracePart part;
} GwOutputLine;

/* Set the first group, and zero the rest. */
typedef struct {
    GwEvidence *evidence;
    GwStream *stream;

    GwRun *run; /* the whole of the attempt in hand */
    int64_t lines, failures_before, work_before;
    enum {
        GW_GOING,
        GW_PROCESS_ENDED,
        GW_JOB_ENDED
    } state;
    GwLife at_failure, at_ending, at_work;
    int64_t work_line;
    int64_t loop_line; /* the last that was like one of the first, but too soon to be a new run's */
    bool bar_is_full, restart_due;
    bool opening_due;    /* the attempt began with one rank's death, and the others have yet to start */
    int dead_rank;       /* one more than the first of this attempt to raise an exception, or 0 */
    uint64_t dead_peers; /* a bit for each of the lowest ranks that raised one because it lost another */
    bool awaits_work; /* a process has ended, and too little work has followed to say that the job did not */
    int64_t lines_awaiting;
    struct {
        int pid, attempt;
        GwTime attempt_time;
    } failed_worker; /* the last that a launcher named, before it restarts them all or gives up */
    struct {
        uint64_t shape;
        bool repeats; /* within one run, as when every rank prints it */
        bool is_work; /* such as a table's row */
    } opening[GW_OPENING_LINES];
    uint64_t recent[GW_RECENT_SHAPES];
    GwProgressLines progress;
    GwGoingOn going_on;
    GwClosing closing;
    int64_t lifeless, owed; /* lines since the last sign; skipped lines that wait for one */
} GwRuns;

void gw_runs_take(GwRuns *runs, const GwOutputLine *line);
/* `by_launcher` says that it tells of the whole job's end. */
void gw_runs_take_failure(GwRuns *runs, const GwSignal *signal, bool ends_process, bool by_launcher);
/* The last failure did not end its process after all. */
void gw_runs_go_on(GwRuns *runs);
/* For what shows that the job went on, though no line reports its work. */
void gw_runs_credit_work(GwRuns *runs, int64_t work);
void gw_runs_take_gap(GwRuns *runs, int64_t lines);
/* Whether to read on rather than skip. It is so for a bounded number of lines. */
bool gw_runs_await_work(const GwRuns *runs);
void gw_runs_finish(GwRuns *runs);

#endif
