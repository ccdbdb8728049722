/* A program that exits on purpose often says why, in words that no rule takes for an error. This keeps such a
 * line until a launcher or a scheduler shows that an exit came straight after it. */
#ifndef GW_LOGS_LAST_WORDS_H
#define GW_LOGS_LAST_WORDS_H

#include "evidence/evidence.h"

/* Zeroed to begin with. */
typedef struct {
    GwOrigin origin; /* its line is 0 while there is none */
    char text[320];
    int lines_since; /* it, or the last failure */
    int64_t work;    /* the job's, at that failure */
    bool job_is_ending, others_waited, abort_announced;
    bool is_spent; /* it has been given, or a real error came after it */
} GwLastWords;

/* For each line that tells of no failure and is no part of a traceback. */
void gw_last_words_take(GwLastWords *words, const GwOrigin *line, bool complains);
/* For each failure. Gives the words once, if this one is the exit that they explain; else NULL. */
const GwOrigin *gw_last_words_before(GwLastWords *words, const GwSignal *failure);

#endif
