/* Measures how much of a job's life came after an error. */
#ifndef GW_DIAGNOSE_DISTANCE_H
#define GW_DIAGNOSE_DISTANCE_H

#include "diagnose/state.h"

enum {
    GW_FEW_LINES = 3
};

/* Any one of these after an error shows that the job carried on. */
typedef struct {
    int64_t work, lines;
    int64_t time;       /* with a few lines */
    int64_t until_done; /* lines before the job says that it is done */
} GwProof;

extern const GwProof gw_after_bare_word, gw_after_caught_error, gw_after_named_error;

typedef enum {
    GW_AT_THE_END,
    GW_BEFORE_THE_END,
    GW_LONG_BEFORE
} GwDistance;

/* A scheduler or a person ended the job. */
bool gw_is_stop(const GwClue *clue);
/* A timer that prints the stacks, and need not end the job. */
bool gw_is_alarm(const GwClue *clue);
/* It usually ends its process. */
bool gw_looks_final(const GwClue *clue);
/* The job said that it passes over this exception, or caught it time and again and worked on. */
bool gw_is_habit(const GwClue *clue);
const GwProof *gw_proof_for(const GwClue *clue);
GwLife gw_life_after(const GwClue *clue);
/* False if `later` is NULL, or not later in the same stream. */
bool gw_has_life_between(const GwClue *clue, const GwClue *later, const GwProof *proof);
const GwRun *gw_last_run(const GwReasoning *reasoning, const GwStream *stream);
bool gw_is_among_ranks_last_lines(const GwReasoning *reasoning, const GwClue *clue);
GwDistance gw_distance_of(const GwReasoning *reasoning, const GwClue *clue);

#endif
