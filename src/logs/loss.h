/* Follows a run's loss, to tell where it began to climb and whether it stayed NaN. */
#ifndef GW_LOGS_LOSS_H
#define GW_LOGS_LOSS_H

#include "evidence/evidence.h"

/* Zeroed to begin with. */
typedef struct {
    double usual;       /* a running mean of the values that were not high */
    int64_t finite;     /* values seen */
    int64_t climb_step; /* of the first in the present series of high ones; 0 for none */
    int64_t broken;     /* values in a row that were NaN, infinite or absurdly high */
    bool exploded;      /* and all of them finite */
    GwSignal first;     /* of those, with its text in `text` */
    char text[256];
    int64_t failures;        /* the stream's, then */
    int64_t last_line, work; /* of the last of those, and the stream's work by then */
} GwLoss;

void gw_loss_take(GwLoss *loss, GwEvidence *evidence, const GwOrigin *line, const char *value, int64_t step);
/* Raises an error if the loss never came back, or broke on the last line, and nothing else went wrong since.
 */
void gw_loss_finish(const GwLoss *loss, GwEvidence *evidence, int64_t last_line);

#endif
