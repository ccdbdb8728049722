/* A handler often prints only the text of what it caught, and rules know that text after its class's name. */
#ifndef GW_LOGS_SECOND_READING_H
#define GW_LOGS_SECOND_READING_H

#include "logs/best_rule.h"

/* Reads a line that is known to tell of a failure as an exception's text: all of it, what repr() quotes, and
 * what follows its colons. The winner is NULL unless a rule names a cause. Its place is one in `text`. After
 * a logger's header, all of it is read only if it has no such part. */
GwBestRule gw_read_as_error(GwArena *scratch, const GwKnowledge *knowledge, GwMatcher *matcher,
                            const char *text, bool has_header);

#endif
