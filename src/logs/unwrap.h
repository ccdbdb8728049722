/* Cleans lines, and joins the pieces of lines that a terminal wrapped. That takes a look at many lines
 * at once, so they are held back in a window. The lines passed on end in a NUL and have no space at
 * either end. */
#ifndef GW_LOGS_UNWRAP_H
#define GW_LOGS_UNWRAP_H

#include "base/buffer.h"
#include "logs/rich.h"
#include "scan/raw_line.h"

enum {
    GW_WINDOW_LINES = 256
};

typedef struct {
    GwRawLine raw; /* but for its bytes, which are gone */
    size_t start, size, columns;
    bool runs_on, ends; /* known without the terminal's width */
} GwHeldLine;

/* Set `sink`, and zero the rest. */
typedef struct {
    GwLineSink sink;
    GwBuffer text, joined;
    GwHeldLine lines[GW_WINDOW_LINES];
    size_t count;
    bool from_powershell;
    GwRichMessage rich;
} GwUnwrapper;

static inline const char *gw_held_text(const GwUnwrapper *unwrapper, size_t index)
{
    return unwrapper->text.bytes + unwrapper->lines[index].start;
}

void gw_unwrap_take(void *unwrapper, const GwRawLine *raw);
/* Passes on what is held and frees the unwrapper. False if memory ran out at any point. */
bool gw_unwrap_finish(GwUnwrapper *unwrapper);

#endif
