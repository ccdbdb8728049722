/* Turns cleaned lines into signals and facts. */
#ifndef GW_LOGS_READER_H
#define GW_LOGS_READER_H

#include "logs/best_rule.h"
#include "logs/forum.h"
#include "logs/last_words.h"
#include "logs/loss.h"
#include "logs/nccl_trace.h"
#include "logs/rank_lines.h"
#include "logs/ras_text.h"
#include "logs/runs.h"
#include "logs/smi_csv.h"
#include "logs/stacks.h"
#include "logs/test_report.h"
#include "logs/tracebacks.h"
#include "scan/raw_line.h"

/* Is told what each line that was read yielded; for testing rules. */
typedef struct GwTracer {
    void (*line)(void *context, int64_t number, const char *message, const GwHits *hits,
                 const GwBestRule *best);
    void *context;
    bool as_printed; /* the lines come straight from a job, so they are no export */
    int exit_status; /* with which that job then ended; 0 if it did not fail so */
} GwTracer;

typedef struct {
    const GwKnowledge *knowledge;
    GwMatcher *matcher;
    GwEvidence *evidence;
    GwStream *stream;
    GwTracer tracer;
    GwArena scratch; /* for the line in hand */
    GwArena lasting;
    GwMap mild; /* by rule, the first signal that told of no failure */
    GwForum forum;
    GwHistory history;
    GwSmiCsv smi_csv;
    int64_t last_line; /* that was not empty */
    int boot;
    bool rank_is_global; /* of the line in hand */
    GwTracebacks tracebacks;
    GwTestReport test_report;
    GwStacks stacks;
    GwRasText ras;
    GwNcclTrace nccl_trace;
    GwRuns runs;
    GwLoss loss;
    GwLastWords last_words;
    GwRankLines rank_lines;
    GW_LIST(GwFact) said;   /* by rules for prose, which wait until the input's kind is known */
    GW_LIST(GwFact) issues; /* the last line of each known issue */
    size_t issue_copies;
    GwTime time;  /* the last wall-clock time seen */
    GwGpuKey gpu; /* the one being described */
    char gpu_pci[24], gpu_uuid[64];
    int64_t gpu_line;
    GwSignal *vague; /* the last failure, if only a general rule knew it */
    GwSignal *title; /* a signal on the first line */
    bool warned_of_cut, warned_of_work;
} GwReader;

/* False when memory runs out. */
bool gw_reader_open(GwReader *reader, const GwKnowledge *knowledge, GwMatcher *matcher, GwEvidence *evidence,
                    const char *name);
void gw_reader_take(void *reader, const GwRawLine *raw);
/* Takes a line that another reader has put together, and cleans it first. `saved_line` may be 0. False if
 * memory ran out. */
bool gw_reader_say(GwReader *reader, const char *text, int64_t line, int64_t saved_line);
void gw_reader_close(GwReader *reader);

#endif
