/* Chooses the lines that are shown as the evidence for a cause. */
#ifndef GW_DIAGNOSE_CITATIONS_H
#define GW_DIAGNOSE_CITATIONS_H

#include "diagnose/state.h"

/* The finding must have its culprit. */
void gw_gather_evidence(GwReasoning *reasoning, const GwCandidate *candidate, GwFinding *finding);

#endif
