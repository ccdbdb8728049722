/* Follows stack traces, so that each is one thing: a Python traceback with the chain before it, its frame in
 * the user's code and the exception that closes it; or a message with the stack below it. */
#ifndef GW_LOGS_TRACEBACKS_H
#define GW_LOGS_TRACEBACKS_H

#include "logs/frames.h"

typedef enum {
    GW_OUTSIDE_TRACE,
    GW_IN_TRACE,     /* a heading, a frame or quoted source */
    GW_CLOSES_TRACE, /* the exception */
    GW_IN_MESSAGE,   /* the exception's text may go on here */
} GwTracePart;

typedef struct {
    GwTracePart part;
    const char *exception; /* on the closing line: from its type on */
    const char *assertion; /* the statement, if the exception is an AssertionError with no message */
    int64_t assertion_line;
    bool heading, dismissed, quotes_source;
    bool shows_value;            /* of a variable, as Loguru does below each statement */
    struct GwTraceback *follows; /* the one whose exception is on the line before; may be NULL */
} GwTraceLine;

/* Zeroed to begin with. */
typedef struct {
    struct GwTraceback *slots; /* processes print theirs at the same time */
    struct GwTraceback *current;
    int64_t lines;
    GwFate announced;       /* by the line before */
    int speaker;            /* one more than the rank on that line, or 0 */
    bool passed_over;       /* that line said that the program goes on without something */
    int child;              /* the last that multiprocessing named, before its traceback; or 0 */
    int64_t children_named; /* whose tracebacks have yet to begin */
    char line_before[256];  /* its end; empty if it was part of a traceback */
    uint64_t
        frameless; /* a hash of the exception with which a chain may begin, as a file's buffer raises it */
    uint64_t announcement;        /* a hash of the last words with which the job logged a traceback itself */
    int64_t work_at_announcement; /* when it first used them */
    GwSignal *traced;             /* the signal that a stack may follow */
    int64_t traced_at, framed_at; /* when its stack last went on, and gave it a frame */
    bool in_crashed_thread;
} GwTracebacks;

/* Is given each line. `stamped` says that it has a time of its own. */
GwTraceLine gw_tracebacks_read(GwTracebacks *tracebacks, GwArena *scratch, GwEvidence *evidence,
                               const GwOrigin *line, bool stamped);
/* After a heading: the traceback tells of nothing that failed, as when a destructor raises. */
void gw_tracebacks_dismiss(GwTracebacks *tracebacks);
/* The line says that the program goes on without something. True if the exception just before it therefore
 * ended no process after all. */
bool gw_tracebacks_pass_over(GwTracebacks *tracebacks, const GwTraceLine *line);
/* Whether the user's program may have printed the traceback on that line itself. */
bool gw_tracebacks_may_be_handled(const GwTracebacks *tracebacks);
/* Gives a failure on that line its block, its fate and its frame. */
void gw_tracebacks_describe(const GwTracebacks *tracebacks, GwArena *scratch, GwSignal *signal);
/* Is told of the signal that the evidence kept for it, which later lines may say more about. */
void gw_tracebacks_follow(GwTracebacks *tracebacks, GwSignal *kept);
void gw_tracebacks_free(GwTracebacks *tracebacks);

#endif
