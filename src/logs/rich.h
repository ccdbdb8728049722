/* Rich lays a logged message out in a column, with the place that logged it at the right edge, and wraps it
 * between words:
 *
 *   [04:22:41] ERROR    CUDA out of memory. Tried to       fit.py:41
 *                       allocate 2.00 GiB
 */
#ifndef GW_LOGS_RICH_H
#define GW_LOGS_RICH_H

#include "scan/raw_line.h"

/* The message in hand. Zeroed to begin with; all but `line` count columns. */
typedef struct {
    int64_t line;       /* its last so far */
    size_t left, right; /* its edges; the left one shows on its second line */
    size_t last_word, used;
    size_t place; /* the size of the place that ends the last line, or 0 */
} GwRichMessage;

typedef struct {
    bool continues, splits_word;
    size_t cut; /* bytes at the end of the line before that are not the message's */
} GwRichSeam;

/* How this line, which is `columns` wide, joins the one before. */
GwRichSeam gw_rich_take(GwRichMessage *message, const GwRawLine *raw, size_t columns);

/* Rich ends each logged line with its place in the source. */
bool gw_rich_ends_in_place(const char *text);

#endif
