#include "logs/test_report.h"

#include "base/text.h"

#include <string.h>

enum {
    LONGEST_PART = 200 /* lines; a paste may go on with anything */
};

bool gw_test_report_take(GwTestReport *report, const char *text)
{
    if (gw_starts(text, "===")) {
        bool is_last = gw_glob("* in *s =*|* in *) =*|*= test session starts =*", text);
        *report =
            (GwTestReport){.of_no_failure = gw_glob("*= XFAILURES =*|*= PASSES =*", text),
                           .looks_back = gw_glob("*= FAILURES =*", text) || (report->looks_back && !is_last)};
    } else if (*text == '_' && gw_glob("___* *test* ___*|_ _ _ _ _ _ *", text)) {
        report->in_source = true;
        report->lines = 0;
    } else if (!report->in_source && !report->of_no_failure && !report->looks_back) {
        return false;
    } else if (++report->lines > LONGEST_PART) {
        *report = (GwTestReport){0};
    } else if (gw_starts(text, "E ") || gw_starts(text, "---") || strstr(text, "Traceback (most recent")) {
        report->in_source = false;
    }
    return report->of_no_failure || report->in_source;
}
