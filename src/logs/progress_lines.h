/* Knows a program's reports of its progress without knowing its words: lines of one shape, in which a count
 * keeps rising and a measured figure changes or the item is said to be done, as in "gen 12 | return 181.2" or
 * {"tokens": 512, "nll": 4.59}, or as in a table's rows with the step first.
 */
#ifndef GW_LOGS_PROGRESS_LINES_H
#define GW_LOGS_PROGRESS_LINES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    GW_PROGRESS_SHAPES = 8,
    GW_PROGRESS_NUMBERS = 6 /* of a line; later ones are not compared */
};

/* Starts zeroed. */
typedef struct {
    struct GwProgressLine {
        uint64_t shape;
        int64_t seen;
        int64_t first_failures, failures; /* when it was first and last seen */
        int uncounted;
        int rises; /* of its count in a row, up to a few */
        double numbers[GW_PROGRESS_NUMBERS];
        unsigned rose;              /* a bit for each whose last change was a rise */
        unsigned counts;            /* the bit of the one that keeps rising */
        bool met_end, outlived_end; /* a process ended after it; the next line started over */
    } last[GW_PROGRESS_SHAPES];
    int64_t lines;
} GwProgressLines;

typedef struct {
    const char *text;
    int64_t failures;     /* so far in its stream */
    bool may_be_buffered; /* by a process that has ended; then it counts only if its count has started over */
    bool gives_result;    /* by a rule, so that a rising count or a changing figure is enough */
} GwSeenLine;

typedef struct {
    int reports;    /* the third line of a kind adds those before it too, if nothing has failed since */
    bool next_item; /* a line like it came before the last failure, with another count */
    bool counts_up; /* it is the third or a later one of its kind whose count rises */
    bool in_series; /* the same after a failure, if it is about items of work */
} GwLineWork;

GwLineWork gw_read_progress(GwProgressLines *progress, const GwSeenLine *line);
void gw_progress_take_end(GwProgressLines *progress);

#endif
