/* What the reasoner's stages share. diagnosis.c runs them in order. */
#ifndef GW_DIAGNOSE_STATE_H
#define GW_DIAGNOSE_STATE_H

#include "diagnose/clues.h"
#include "diagnose/diagnosis.h"
#include "diagnose/fact_set.h"

/* A known issue that fits the failure. */
typedef struct {
    const GwRule *rule;
    const GwProject *project;
    const GwOrigin *line;
    const char *version; /* the user's, which is affected; NULL if the log does not give it */
} GwIssueFit;
typedef GW_LIST(GwIssueFit) GwIssueFits;

/* How one cause stands. */
typedef struct {
    const GwCause *cause;
    double score;
    const GwClue *lead;           /* the clue that gives it most */
    const GwInference *inference; /* the one that gave it most */
    GwIssueFits issues;           /* the closest fit first */
    GwCitations inferred;
    GwReasons reasons;
} GwCandidate;

typedef struct {
    GwArena *arena;
    const GwEvidence *evidence;
    const GwKnowledge *knowledge;
    GwDiagnosis *diagnosis;
    GwClues clues;
    GwClue *root; /* the job's line that leads; the machine's if the job has none */
    GwClue *machine_root;
    GW_LIST(GwCandidate) candidates; /* best first, once weighed */
    GW_LIST(int) silent_ranks;
    size_t waiting_ranks;
    bool peer_left; /* with status 0, while the others still needed it */
    bool environment_fails;
} GwReasoning;

#endif
