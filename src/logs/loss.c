#include "logs/loss.h"

#include "base/text.h"
#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

#define HIGH 2.0 /* times the usual */
#define NEWEST_SHARE 0.2

enum {
    STAYED = 3 /* values */
};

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

void gw_loss_take(GwLoss *loss, GwEvidence *evidence, const GwOrigin *line, const char *value, int64_t step)
{
    if (!gw_find_nocase(value, "nan") && !gw_find_nocase(value, "inf")) {
        take_finite(loss, *value == '-' ? 0 : gw_parse_size(value), step);
        return;
    }
    if (loss->broken++)
        return;
    gw_utf8_copy(loss->text, sizeof loss->text, line->text);
    loss->first = gw_signal_make(line->stream, "reader.loss-stays-nan", loss->text);
    loss->first.origin.line = line->line;
    loss->first.origin.time = line->time;
    loss->first.origin.scope.attempt = line->scope.attempt;
    loss->first.step = step;
    loss->failures = line->stream->failures;
    if (step >= 0 && loss->finite)
        state(evidence, line, "nan_step", step);
    if (loss->climb_step && loss->climb_step <= step)
        state(evidence, line, "loss_climb_step", loss->climb_step);
}

void gw_loss_finish(const GwLoss *loss, GwEvidence *evidence)
{
    if (loss->broken < STAYED || loss->first.origin.stream->failures != loss->failures)
        return;
    GwSignal signal = loss->first;
    if (!gw_find_nocase(loss->text, "loss") && gw_find_nocase(loss->text, "residual"))
        signal.rule = "reader.residual-stays-nan";
    gw_evidence_add_signal(evidence, &signal);
}
