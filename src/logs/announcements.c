#include "logs/announcements.h"

#include "base/text.h"

#include <string.h>

enum {
    MOST_TRIES = 20 /* a larger total is one of steps or items */
};

GwFate gw_fate_announced_by(const char *line)
{
    static const char *const words[] = {"Exception in thread ", "ERROR", "WARNING", "--- Logging error",
                                        NULL};
    bool launcher = strstr(line, "elastic") || strstr(line, "exitcode");
    bool glog = (*line == 'E' || *line == 'W') && strspn(line + 1, "0123456789") == 4 && line[5] == ' ' &&
                !strstr(line, "torch/");
    return (glog || gw_contains_any(line, words) || gw_ends(line, " FAILED")) && !launcher ? GW_CAUGHT
                                                                                           : GW_FATE_UNKNOWN;
}

bool gw_warns_of_failure(const char *line)
{
    return strstr(line, "WARNING") && gw_glob("*failed*|*could not*|*unable to*|*cannot*", line);
}

bool gw_promises_retry(const char *line)
{
    if (!gw_glob("*fail*|*error*|*retr*", line) || gw_glob("*giving up*|*exceeded*|*exhausted*", line))
        return false;
    static const char *const before_count[] = {"(", "attempt ", "try "};
    for (size_t i = 0; i < GW_COUNT(before_count); i++)
        for (const char *at = line; (at = gw_find_nocase(at, before_count[i]));) {
            at += strlen(before_count[i]);
            int64_t made = gw_read_number(&at);
            int64_t allowed = *at == '/'              ? gw_number(at + 1)
                              : gw_starts(at, " of ") ? gw_number(at + strlen(" of "))
                                                      : 0;
            if (made >= 0 && allowed > 0 && allowed <= MOST_TRIES)
                return made < allowed;
        }
    return gw_glob("*retrying*|*will retry*", line);
}

/* "Process SpawnProcess-2:", perhaps after a progress bar. */
int gw_child_named_by(const char *line)
{
    if (!gw_ends(line, ":") ||
        !gw_glob("*Process Process-*:|*Process SpawnProcess-*:|*Process ForkProcess-*:", line))
        return 0;
    const char *after = strrchr(line, '-') + 1;
    int64_t number = gw_read_number(&after);
    return number > 0 && number < GW_MAX_RANKS && gw_equal(after, ":") ? (int)number : 0;
}
