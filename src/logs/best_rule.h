/* Settles what one line says when several rules match it. */
#ifndef GW_LOGS_BEST_RULE_H
#define GW_LOGS_BEST_RULE_H

#include "logs/matcher.h"

typedef struct {
    const GwHit *winner; /* NULL if no rule with a role matched */
    const GwStatus *status;
    bool numbered; /* the status is known only by its number */
    GwRole role;
    GwPairs values; /* the winner's captures, the status's `library` and `code`, and the line's facts */
} GwBestRule;

GwBestRule gw_best_rule(GwArena *arena, const GwKnowledge *knowledge, const GwHits *hits);
/* How many of the rules that a line matches mark it so. */
int gw_count_marks(const GwHits *hits, GwMarks marks);
GwMarks gw_strongest_marks(const GwHits *hits);

#endif
