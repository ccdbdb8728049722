#include "logs/loss.h"

#include "base/text.h"
#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

#define HIGH 2.0 /* times the usual */
#define NEWEST_SHARE 0.2
/* No sum of losses comes to either. */
#define HUGE_LOSS 1e18
#define HUGE_RISE 1e12

enum {
    STAYED = 3 /* values */
};

static const char nameless_rule[] = "reader.figures-stay-nan";

static void take_finite(GwLoss *loss, double value, int64_t step)
{
    bool high = loss->finite && loss->usual > 0 && value > loss->usual * HIGH;
    if (!high)
        loss->usual += (value - loss->usual) * (loss->finite ? NEWEST_SHARE : 1);
    loss->climb_step = !high ? 0 : loss->climb_step ? loss->climb_step : step > 0 ? step : 0;
    loss->finite++;
    loss->broken = 0;
}

static void state(GwEvidence *evidence, const GwOrigin *line, const char *name, int64_t step)
{
    char value[24];
    snprintf(value, sizeof value, "%lld", (long long)step);
    gw_evidence_add_fact(evidence, &(GwFact){*line, name, value});
}

/* Figures without a known name are seen here only when they are broken. Otherwise they are just work, as a
 * broken step is too, and a checkpoint after it. */
static bool recovered_unseen(const GwLoss *loss, const GwStream *stream)
{
    return loss->broken && gw_equal(loss->first.rule, nameless_rule) &&
           stream->life.work >= loss->work + STAYED;
}

static const char *rule_for(const char *text, bool finite)
{
    if (finite)
        return "reader.loss-exploded";
    if (gw_glob("*loss*|*mse*|*mae*|*nll*|*ppl*", text))
        return "reader.loss-stays-nan";
    return gw_find_nocase(text, "residual") ? "reader.residual-stays-nan" : nameless_rule;
}

void gw_loss_take(GwLoss *loss, GwEvidence *evidence, const GwOrigin *line, const char *value, int64_t step)
{
    bool finite = !gw_find_nocase(value, "nan") && !gw_find_nocase(value, "inf");
    double size = *value == '-' ? 0 : gw_read_decimal(&value);
    if (finite && !(loss->usual > 0 && size > HUGE_LOSS && size > loss->usual * HUGE_RISE)) {
        take_finite(loss, size, step);
        return;
    }
    if (recovered_unseen(loss, line->stream))
        loss->broken = 0;
    loss->work = line->stream->life.work;
    loss->last_line = line->line;
    /* One that went on to overflow is cited where it did. */
    if (loss->broken++ && (finite || !loss->exploded))
        return;
    loss->exploded = finite;
    if (finite && !loss->climb_step && step > 0)
        loss->climb_step = step;
    gw_utf8_copy(loss->text, sizeof loss->text, line->text);
    loss->first = gw_signal_make(line->stream, rule_for(line->text, finite), loss->text);
    loss->first.origin.line = line->line;
    loss->first.origin.time = line->time;
    loss->first.origin.scope.attempt = line->scope.attempt;
    loss->first.step = step;
    loss->failures = line->stream->failures;
    if (finite)
        return;
    if (step >= 0 && loss->finite)
        state(evidence, line, "nan_step", step);
    if (loss->climb_step && loss->climb_step <= step)
        state(evidence, line, "loss_climb_step", loss->climb_step);
}

void gw_loss_finish(const GwLoss *loss, GwEvidence *evidence, int64_t last_line)
{
    GwSignal signal = loss->first;
    const GwStream *stream = signal.origin.stream;
    if (!loss->broken || stream->failures != loss->failures || recovered_unseen(loss, stream))
        return;
    if (loss->broken < STAYED)
        signal.rule = "reader.loss-ends-nan";
    if (loss->broken >= STAYED || (loss->last_line == last_line && stream->life.work && !loss->exploded))
        gw_evidence_add_signal(evidence, &signal);
}
