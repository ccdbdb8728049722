#include "logs/second_reading.h"

#include "base/text.h"

#include <string.h>

enum {
    MOST_READINGS = 3,
    NAMES_A_CAUSE = 9 /* the least priority of such a rule */
};

static const char heading[] = "Error: ";

static bool names_a_cause(const GwBestRule *best)
{
    const GwRule *rule = best->winner ? best->winner->rule : NULL;
    return rule && (best->role == GW_ROLE_ERROR || best->role == GW_ROLE_SYMPTOM) && !best->status &&
           !rule->machine && !rule->disabled && rule->priority >= NAMES_A_CAUSE;
}

GwBestRule gw_read_as_error(GwArena *scratch, const GwKnowledge *knowledge, GwMatcher *matcher,
                            const char *text)
{
    const char *part = text;
    for (int readings = 0; part && readings < MOST_READINGS; readings++) {
        const GwRule *gave_up;
        GwHits hits = gw_matcher_match(matcher, scratch, gw_format(scratch, "%s%s", heading, part),
                                       &(GwHistory){0}, &gave_up);
        GwBestRule best = gw_best_rule(scratch, knowledge, &hits);
        if (names_a_cause(&best)) {
            GwHit *hit = &hits.items[best.winner - hits.items];
            hit->start = (size_t)(part - text);
            hit->end = strlen(text);
            return best;
        }
        const char *quoted = strstr(part, "Error('"), *colon = strstr(part, ": ");
        part = quoted ? quoted + strlen("Error('") : colon ? colon + strlen(": ") : NULL;
    }
    return (GwBestRule){0};
}
