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

static const char *next_part(const char *text)
{
    const char *quoted = strstr(text, "Error('"), *colon = strstr(text, ": ");
    return quoted ? quoted + strlen("Error('") : colon ? colon + strlen(": ") : NULL;
}

GwBestRule gw_read_as_error(GwArena *scratch, const GwKnowledge *knowledge, GwMatcher *matcher,
                            const char *text, bool has_header)
{
    const char *part = has_header && next_part(text) ? next_part(text) : text;
    for (int readings = part != text; part && readings < MOST_READINGS; readings++) {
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
        part = next_part(part);
    }
    return (GwBestRule){0};
}
