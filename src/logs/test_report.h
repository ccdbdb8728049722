/* Follows a session of pytest or unittest. Tests that pass may print any error; the report quotes the source
 * around each failure, messages and all, and may also show what the other tests raised or logged. */
#ifndef GW_LOGS_TEST_REPORT_H
#define GW_LOGS_TEST_REPORT_H

#include <stdbool.h>

/* Starts zeroed. */
typedef struct {
    bool names_tests; /* and so gives each its verdict as it goes */
    bool has_failed;  /* one of those verdicts, or the report, has said so */
    struct GwReportSection {
        bool of_no_failure, of_warnings;
        bool looks_back; /* on tests that failed, so that nothing in it is new work */
        bool in_source;
        int lines; /* since the last heading */
    } section;
} GwTestReport;

typedef struct {
    bool is_no_failure; /* whatever it says */
    int work;           /* that it shows to have been done since the errors before it */
} GwTestLine;

GwTestLine gw_test_report_take(GwTestReport *report, const char *text, bool in_traceback);

#endif
