/* How sure an answer is: by its score, and by how firmly its error is tied to the end of the log. */
#ifndef GW_DIAGNOSE_CONFIDENCE_H
#define GW_DIAGNOSE_CONFIDENCE_H

#include "diagnose/state.h"

#define GW_LIKELY_SCORE 0.55

GwConfidence gw_confidence_of(const GwReasoning *reasoning, const GwCandidate *candidate);

#endif
