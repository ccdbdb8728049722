/* Joins signals to the knowledge, and orders them in time. */
#ifndef GW_DIAGNOSE_CLUES_H
#define GW_DIAGNOSE_CLUES_H

#include "base/text.h"
#include "evidence/evidence.h"
#include "knowledge/knowledge.h"

/* Weights, as shares of 1. */
#define GW_TELLING 0.85 /* a line that gives a cause this much is not vague */
#define GW_DECIDED 0.5  /* a cause with this much is likelier than all others together */
#define GW_OPEN 0.14    /* a cause below this is not worth a reader's time */

typedef enum {
    GW_COUNTS,
    GW_QUOTED, /* prose that speaks of an error which the output shows itself */
    GW_OTHER_POSTER,
    GW_EARLIER_ATTEMPT,
    GW_OUTLIVED,
    GW_OTHER_TIME,
    GW_OTHER_PLACE,
    GW_UNRELATED, /* for the reason in `why_not` */
} GwStanding;

/* A signal, with what the knowledge says of it. */
typedef struct {
    const GwSignal *signal;
    const GwOrigin *origin;
    const GwRule *rule; /* NULL if it is no longer known */
    const GwStatus *status;
    const GwMeaning *meaning;            /* the rule's, or the status's where the rule names no cause */
    const GwCause *favourite;            /* its heaviest cause */
    double weight;                       /* and how heavy that is */
    double trust;                        /* how much of its weights count */
    const char *trust_row, *balance_row; /* the names of the rows that say so; the second may be NULL */
    GwRole role;
    GwStanding standing;
    const char
        *why_not; /* a sentence on why it does not count, in place of its standing's usual one; may be NULL */
    bool sticky, machine, general, cited;
    bool chained;         /* a later exception of its block says as much */
    bool introduces;      /* a traceback that the program caught */
    bool went_on;         /* the job carried on after it, though it still counts */
    bool outlived_before; /* the job has worked on after an earlier line of the same rule */
    bool own;             /* its rank failed by itself, while others only waited */
} GwClue;

typedef GW_LIST(GwClue) GwClues;

/* One for each signal whose rule and status are not switched off. */
GwClues gw_gather_clues(GwArena *arena, const GwEvidence *evidence, const GwKnowledge *knowledge);
/* Adds a clue of a live rule, for what the reasoner has worked out, and returns its signal for the caller to
 * give values. NULL if the id is NULL, or the rule is switched off. */
GwSignal *gw_conclude(GwArena *arena, GwClues *clues, const GwKnowledge *knowledge, const char *id,
                      const GwOrigin *origin);
bool gw_clue_earlier(const GwClue *a, const GwClue *b);
/* The earliest clue that passes the test; NULL if none does. */
GwClue *gw_earliest_clue(const GwClues *clues, bool (*test)(const GwClue *clue));

static inline bool gw_clue_fails(const GwClue *clue)
{
    return clue->standing == GW_COUNTS && gw_role_fails(clue->role);
}

static inline bool gw_is_jobs_failure(const GwClue *clue)
{
    return gw_clue_fails(clue) && !clue->machine;
}

/* "Aborted" and an exit status belong to the failure, but say nothing of it. */
static inline bool gw_is_bare_sign(const GwClue *clue)
{
    return clue->general && clue->role == GW_ROLE_ECHO;
}

/* No rule or status knows it, and it may have any cause. */
static inline bool gw_is_nameless(const GwClue *clue)
{
    return clue->general && !clue->status && gw_cause_has(clue->favourite, GW_CATCH_ALL);
}

/* A line, outside any traceback, after which its program ends. */
static inline bool gw_is_fatal_line(const GwClue *clue)
{
    return clue->rule && clue->rule->fatal && !clue->signal->block;
}

/* A line with which a launcher or a runtime ends the whole job. */
static inline bool gw_aborts_job(const GwClue *clue)
{
    return clue->rule && clue->rule->aborts;
}

static inline bool gw_killed_gpu_context(const GwClue *clue)
{
    return clue->sticky && !gw_aborts_job(clue) && !gw_cause_blames(clue->favourite, GW_BLAMES_PEERS);
}

/* A map key for a number, such as a line's or a process's, that is unique only within the clue's stream. */
static inline uint64_t gw_key_in_stream(const GwClue *clue, int64_t number)
{
    return gw_hash_number(gw_hash_number(GW_HASH_SEED, (int64_t)clue->origin->stream->index), number);
}

#endif
