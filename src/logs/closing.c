#include "logs/closing.h"

#include "base/map.h"
#include "base/text.h"
#include "logs/best_rule.h"

#include <string.h>

enum {
    LOOP_REACH = 64, /* lines; further back, the scanner may have skipped them */
    MOST_AFTER = 2   /* lines of life */
};

/* Every rank may sign off, but with no work between. */
static bool is_of_loop(const GwClosing *closing, const struct GwClosingLine *line)
{
    for (size_t i = 0; i < GW_CLOSING_SHAPES; i++) {
        const struct GwClosingLine *before = &closing->recent[i];
        if (before->shape == line->shape && before->life.work < line->life.work &&
            line->line - before->line <= LOOP_REACH)
            return true;
    }
    return false;
}

/* A loop with long rounds gives scores and checkpoints too, beyond the reach in which it is seen to. */
static GwClosed said_by(const GwOrigin *line, const GwHits *hits)
{
    if (gw_count_marks(hits, GW_MARKS_CLOSING))
        return GW_SIGNED_OFF;
    GW_EACH (hit, *hits)
        if (hit->rule->marks == GW_MARKS_RESULT && !hit->rule->disabled &&
            !gw_pairs_get(&hit->captures, "score"))
            return gw_glob("*checkpoint*|*epoch*|*step*", line->text) ? GW_NOT_CLOSED : GW_SUMMED_UP;
    return GW_NOT_CLOSED;
}

void gw_closing_take(GwClosing *closing, const GwOrigin *line, const GwHits *hits)
{
    GwClosed says = said_by(line, hits);
    if (!says)
        return;
    struct GwClosingLine taken = {.shape = gw_hash_shape(GW_HASH_SEED, line->text, strlen(line->text)),
                                  .line = line->line,
                                  .failures = line->stream->failures,
                                  .life = line->stream->life};
    taken.says = is_of_loop(closing, &taken) ? GW_NOT_CLOSED : says;
    closing->recent[closing->count++ % GW_CLOSING_SHAPES] = taken;
}

struct GwClosingLine gw_closing_of(const GwClosing *closing, const GwStream *stream)
{
    struct GwClosingLine most = {0};
    for (size_t i = 0; i < GW_CLOSING_SHAPES; i++) {
        const struct GwClosingLine *line = &closing->recent[i];
        GwLife after = gw_life_since(stream->life, line->life);
        if (line->says > most.says && line->failures == stream->failures && !after.work &&
            after.lines <= MOST_AFTER)
            most = *line;
    }
    return most;
}
