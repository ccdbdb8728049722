#include "logs/test_report.h"

#include "base/text.h"
#include "evidence/evidence.h"

#include <string.h>

enum {
    LONGEST_PART = 200, /* lines; a paste may go on with anything */
};

typedef struct GwReportSection Section;

/* With -q, the last line has no rule of "=" around it. */
static bool is_tally(const char *text)
{
    return *text == '='
               ? gw_glob("* in *s =*|* in *) =*", text)
               : gw_is_digit(*text) && gw_glob("* passed* in *s|* failed* in *s|* passed* in *s (*)", text);
}

static void read_section(Section *section, const char *text)
{
    if (is_tally(text))
        *section = (Section){0};
    if (gw_starts(text, "===")) {
        *section =
            (Section){.of_no_failure = gw_glob("*= XFAILURES =*|*= PASSES =*", text),
                      .of_warnings = gw_glob("*= warnings summary *", text),
                      .looks_back = section->looks_back || gw_glob("*= FAILURES =*|*= ERRORS =*", text)};
    } else if (*text == '_' && gw_glob("___* *test* ___*|_ _ _ _ _ _ *", text)) {
        section->in_source = true;
        section->lines = 0;
    } else if (!section->in_source && !section->of_no_failure && !section->looks_back &&
               !section->of_warnings) {
        return;
    } else if (++section->lines > LONGEST_PART) {
        *section = (Section){0};
    } else if (gw_starts(text, "E ") || gw_starts(text, "---") || strstr(text, "Traceback (most recent")) {
        section->in_source = false;
    }
}

static bool ends_in_verdict(const char *text, const char *verdict)
{
    const char *at = strstr(text, verdict);
    return at && (!at[strlen(verdict)] || gw_glob(" [*%]", at + strlen(verdict)));
}

/* What a test prints comes between its name and its verdict. Once one has failed, the errors so far may be
 * its own. */
static int read_verdict(GwTestReport *report, const char *text)
{
    report->names_tests |= strstr(text, ".py::") != NULL;
    if (!report->names_tests || report->has_failed)
        return 0;
    report->has_failed = ends_in_verdict(text, "FAILED") || ends_in_verdict(text, "ERROR");
    return ends_in_verdict(text, "PASSED") ? GW_WORK_TO_OUTLIVE : 0;
}

GwTestLine gw_test_report_take(GwTestReport *report, const char *text, bool in_traceback)
{
    Section *section = &report->section;
    if (*text == '=' && strstr(text, "= test session starts ="))
        *report = (GwTestReport){0};
    read_section(section, text);
    bool reports_failure = section->looks_back || ((*text == 'E' || *text == 'F') &&
                                                   gw_glob("ERROR: test* (*)|FAIL: test* (*)", text));
    int work =
        reports_failure && !report->has_failed ? GW_WORK_TO_OUTLIVE_CAUGHT : read_verdict(report, text);
    report->has_failed |= reports_failure;
    return (GwTestLine){
        section->of_no_failure || section->in_source || (section->of_warnings && in_traceback), work};
}
