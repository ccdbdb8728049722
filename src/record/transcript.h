/* One recorded stream of text, put together again and read by the rules. */
#ifndef GW_RECORD_TRANSCRIPT_H
#define GW_RECORD_TRANSCRIPT_H

#include "record/replay_state.h"

/* The stream's state after text that came at one time and reported a new step. */
typedef struct {
    int64_t time, step, progress;
} GwAdvance;

typedef struct {
    GwEvidence evidence; /* its lines are the stream's own, and its times are the record's */
    GwStream *stream;    /* NULL if nothing was recorded */
    GW_LIST(GwAdvance) advances;
} GwTranscript;

/* Reads the `text` entries of the stream `recorded`, as the stream `name`. With `exit_status`, a complaint at
 * its end is read as the reason for that. */
void gw_transcript_read(GwTranscript *transcript, GwReplay *replay, const char *recorded, const char *name,
                        int exit_status);
/* Adds the facts, and the signals that `wanted` leaves, to the replay's evidence, and frees the transcript.
 */
void gw_transcript_finish(GwTranscript *transcript, GwReplay *replay,
                          bool (*wanted)(GwReplay *replay, GwSignal *signal));

#endif
