/* Tells a program's closing words from the lines of its loop: they come after the work, and for the first
 * time. */
#ifndef GW_LOGS_CLOSING_H
#define GW_LOGS_CLOSING_H

#include "evidence/evidence.h"
#include "logs/matcher.h"

enum {
    GW_CLOSING_SHAPES = 8
};

typedef enum {
    GW_NOT_CLOSED,
    GW_SUMMED_UP,  /* by a result that its loop does not give */
    GW_SIGNED_OFF, /* in words that say that the work is over */
} GwClosed;

/* Zeroed to begin with. */
typedef struct {
    struct GwClosingLine {
        uint64_t shape;
        int64_t line, failures;
        GwLife life; /* of its stream, with this line */
        GwClosed says;
    } recent[GW_CLOSING_SHAPES];
    size_t count;
} GwClosing;

void gw_closing_take(GwClosing *closing, const GwOrigin *line, const GwHits *hits);
/* The line that says most of those that the stream ends with. It says GW_NOT_CLOSED if there is none. */
struct GwClosingLine gw_closing_of(const GwClosing *closing, const GwStream *stream);

#endif
