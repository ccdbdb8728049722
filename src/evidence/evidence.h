/* What the sources observed: signals (something happened) and facts (something is so).
 *
 * Evidence owns a copy of all that is added to it, as valid UTF-8 with no control characters, so its
 * text is safe to print. Repeats fold into a count, and the limits below bound its size. */
#ifndef GW_EVIDENCE_EVIDENCE_H
#define GW_EVIDENCE_EVIDENCE_H

#include "base/list.h"
#include "base/map.h"
#include "evidence/clock.h"
#include "evidence/node.h"
#include "evidence/role.h"
#include "evidence/scope.h"

enum {
    GW_MAX_SIGNALS = 40000,  /* past it, a signal folds into the first of its rule */
    GW_MAX_ECHOES = 10000,   /* the same, sooner, for what names no cause */
    GW_MAX_WORDINGS = 8,     /* different texts kept for one rule and scope */
    GW_MAX_FACT_VALUES = 64, /* for one fact name on one host */
    GW_MAX_FACTS = 20000,
    GW_MAX_RANKS = 1 << 17,
    GW_MAX_WARNINGS = 100,
    GW_MAX_RUNS = 1 << 17,
    GW_LAST_OWN_STATUS = 125, /* those above it are a shell's */
    /* After an error, this much life shows that the job carried on, however final the error looked. */
    GW_WORK_TO_OUTLIVE = 8,
    GW_LINES_TO_OUTLIVE = 200,
    GW_WORK_TO_OUTLIVE_CAUGHT = 3, /* enough for an error that was caught */
};

typedef enum {
    GW_LOG,
    GW_THREAD,       /* people's words around pasted output */
    GW_MACHINE_NOW,  /* what a machine answers at present */
    GW_MACHINE_PAST, /* what it has logged, for weeks and about all its users */
} GwStreamKind;

/* Signs of life, counted from the start of a stream. */
typedef struct {
    int64_t work;  /* steps, requests served, files saved */
    int64_t lines; /* of those and of other ordinary output; not of errors, their stacks or a teardown */
} GwLife;

typedef struct GwTrail GwTrail; /* evidence/trail.h */

/* One file, archive member or live source. */
typedef struct {
    const char *name;
    const char *host;
    GwStreamKind kind;
    const GwFleetNode *node; /* whose result it came from; NULL if it was read directly */
    int rank;
    size_t index;
    int64_t lines;
    GwTime first_time, last_time;
    int64_t last_step;
    GwLife life;
    int64_t failures;    /* lines that said something failed */
    int attempt;         /* the last one begun */
    GwTime attempt_time; /* when */
    bool attempt_named;  /* by the file's name, so that it compares with other streams' */
    GW_LIST(const GwTrail *) trails;
} GwStream;

typedef enum {
    GW_VOICE_OUTPUT, /* a program printed it */
    GW_VOICE_PROSE,  /* a person wrote it */
} GwVoice;

typedef struct {
    GwStream *stream;
    int64_t line;       /* from 1; 0 for a source without lines */
    int64_t saved_line; /* in the file, if `line` is only its place in time among an export's lines; else 0 */
    const char *text;
    int focus; /* where in the text the telling part starts */
    GwVoice voice;
    GwTime time;
    GwScope scope;
} GwOrigin;

/* What became of an error in its own process, as far as its block shows. */
typedef enum {
    GW_FATE_UNKNOWN,
    GW_CAUGHT,     /* the program printed it itself, or it ended only a side thread */
    GW_UNCAUGHT,   /* it ended the process */
    GW_ENDED_CELL, /* of a notebook, which goes on with the next */
} GwFate;

/* A place in the user's code. */
typedef struct {
    const char *file;     /* NULL if it is unknown */
    const char *function; /* may be NULL */
    int64_t line;
} GwLocation;

typedef struct {
    GwOrigin origin; /* of the repeat to cite: the first since the job last carried on */
    const char *rule;
    const char *status; /* the NVIDIA status that the line names in words; a bare number is in `values` */
    GwRole role;        /* as it was read, for when the rule is no longer known */
    GwPairs values;
    const char *frame; /* the user's own stack frame, in words */
    GwLocation location;
    int64_t block; /* the first line of the traceback or chain of them that it is part of; 0 for none */
    GwFate fate;
    int64_t count;
    int64_t step; /* the last one before it */
    GwLife life;  /* the stream's, when this last occurred */
    int64_t first_line, last_line;
    int64_t work_between; /* those two lines */
    GwTime first_time, last_time;
} GwSignal;

typedef struct {
    GwOrigin origin;
    const char *name, *value;
} GwFact;

/* Where one rank of a job ran. */
typedef struct {
    GwScope scope;
    bool waited; /* by a line that a limit folded into another rank's */
} GwRank;

/* What a run says of its own end. Errors are signals, and the reasoner weighs them. */
typedef enum {
    GW_NO_ENDING,
    GW_SAID_DONE,
    GW_SHUT_DOWN,   /* it began to stop in good order */
    GW_EXITED_WELL, /* these two are known from outside */
    GW_EXITED_BADLY,
    GW_STOPS_AT_WORK, /* its last lines are work in progress */
} GwRunEnding;

/* One attempt in a stream; or, where lines carry their rank, one rank's part of it. */
typedef struct {
    GwStream *stream;
    int attempt, rank;
    bool restarted;                /* by its launcher, so that it goes on with the attempt before */
    int64_t first_line, life_line; /* its start, and its last sign of life */
    GwTime first_time, life_time;
    GwLife life;     /* its own */
    int64_t skipped; /* lines that the scanner passed over; they count as ordinary output */
    int64_t last_step;
    GwRunEnding ending;
    int64_t ending_line;
} GwRun;

typedef struct GwSeries GwSeries;             /* evidence/series.h */
typedef struct GwMemoryReport GwMemoryReport; /* evidence/memory_report.h */

typedef struct {
    GwArena arena;
    GW_LIST(GwStream *) streams;
    GW_LIST(GwSignal *) signals;
    GW_LIST(GwFact *) facts;
    GW_LIST(GwRank *) ranks;
    GW_LIST(GwRun *) runs;
    GW_LIST(GwSeries *) series;
    GW_LIST(GwMemoryReport *) memory;
    GW_LIST(GwFleetNode *) nodes;
    bool crowded;       /* with results: see evidence/nodes.h */
    GwStrings warnings; /* about input that could not be read in full */
    bool overflowed;    /* signals of different scopes were folded together */
    GwMap index;
} GwEvidence;

/* A zeroed GwEvidence is empty. The functions that add return NULL when nothing could be kept. */
void gw_evidence_free(GwEvidence *evidence);

GwStream *gw_evidence_add_stream(GwEvidence *evidence, const char *name);
/* Returns the signal that now holds it, which may be an earlier one. */
GwSignal *gw_evidence_add_signal(GwEvidence *evidence, const GwSignal *signal);
void gw_evidence_add_fact(GwEvidence *evidence, const GwFact *fact);
GwRank *gw_evidence_add_rank(GwEvidence *evidence, const GwScope *scope);
void gw_evidence_warn(GwEvidence *evidence, const char *format, ...) GW_PRINTF(2, 3);
/* Finds the run, or adds it. A rank of GW_UNKNOWN stands for the whole attempt. */
GwRun *gw_evidence_add_run(GwEvidence *evidence, GwStream *stream, int attempt, int rank);
/* For the stream being read: what was added since attempt `last` belongs to that one after all. */
void gw_evidence_take_back_attempts(GwEvidence *evidence, GwStream *stream, int last);

/* NULL for a source that has none, such as a result of the first format. */
const GwRun *gw_evidence_run(const GwEvidence *evidence, const GwStream *stream, int attempt, int rank);
const GwRank *gw_evidence_rank(const GwEvidence *evidence, int rank);
/* False for another poster's machine, or somebody's example. */
bool gw_fact_is_ours(const GwFact *fact);
/* The first of ours with that name, or NULL. */
const GwFact *gw_first_fact(const GwEvidence *evidence, const char *name);

/* Adds all of `from`, except streams that `into` already holds with the same name and content. */
void gw_evidence_merge(GwEvidence *into, const GwEvidence *from);

static inline bool gw_ended_well(const GwRun *run)
{
    return run &&
           (run->ending == GW_SAID_DONE || run->ending == GW_SHUT_DOWN || run->ending == GW_EXITED_WELL);
}

static inline int64_t gw_cited_line(const GwOrigin *origin)
{
    return origin->saved_line ? origin->saved_line : origin->line;
}

static inline GwLife gw_life_since(GwLife now, GwLife then)
{
    return (GwLife){now.work - then.work, now.lines - then.lines};
}

static inline bool gw_outlives_any_error(GwLife life)
{
    return life.work >= GW_WORK_TO_OUTLIVE || life.lines >= GW_LINES_TO_OUTLIVE;
}

/* For a live source: a signal or fact with no line, whose scope and values the caller may fill in. */
GwSignal gw_signal_make(GwStream *stream, const char *rule, const char *text);
GwFact gw_fact_make(GwStream *stream, const char *name, const char *value, const char *text);

#endif
