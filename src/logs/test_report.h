/* Follows pytest's report. It quotes the source around each failure, messages and all, and may also show what
 * the tests that did not fail raised or logged. */
#ifndef GW_LOGS_TEST_REPORT_H
#define GW_LOGS_TEST_REPORT_H

#include <stdbool.h>

/* Starts zeroed. */
typedef struct {
    bool of_no_failure; /* the section in hand */
    bool looks_back;    /* on tests that failed, so that nothing in it is new work */
    bool in_source;
    int lines; /* since the last heading */
} GwTestReport;

/* True if the line tells of no failure, whatever it says. */
bool gw_test_report_take(GwTestReport *report, const char *text);

#endif
