#include "logs/last_words.h"

#include "base/text.h"
#include "base/utf8.h"

#include <string.h>

enum {
    MOST_BETWEEN = 3,    /* lines, as other ranks print them */
    LONGEST_ENDING = 40, /* lines of a launcher's own */
};

static bool has_words(const char *text)
{
    while (*text && !gw_is_alnum(*text))
        text++;
    return *text;
}

void gw_last_words_take(GwLastWords *words, const GwOrigin *line, bool complains)
{
    words->lines_since += has_words(line->text);
    /* Open MPI 5 may announce an abort before it has passed on what the rank printed. */
    bool may_come_late = words->abort_announced && !words->is_spent && complains;
    if (words->job_is_ending && !may_come_late) {
        /* What follows a failure is its text or a launcher's, unless the job works on. */
        if (words->lines_since <= LONGEST_ENDING && line->stream->life.work - words->work <= MOST_BETWEEN)
            return;
        *words = (GwLastWords){0};
    }
    if (words->lines_since > MOST_BETWEEN)
        *words = (GwLastWords){0};
    /* "Stopping" says less than the line before it. */
    const char *space = strchr(line->text, ' ');
    if (!complains || (words->origin.line && !(space && has_words(space))))
        return;
    *words = (GwLastWords){.origin = *line};
    gw_utf8_copy(words->text, sizeof words->text, line->text);
    words->origin.text = words->text;
    words->origin.scope.host = line->stream->host;
    words->origin.scope.gpu = GW_NO_GPU;
}

static bool is_own_exit(const GwLastWords *words, const GwSignal *failure)
{
    const char *code = gw_pairs_get(&failure->values, "code");
    if (failure->status || gw_pairs_get(&failure->values, "signal"))
        return false;
    if (!code)
        return !words->others_waited && gw_equal(gw_pairs_get(&failure->values, "rank_ending"), "gave-up");
    /* A rank that waited in vain ends with 1. */
    return gw_number(code) > words->others_waited && gw_number(code) <= GW_LAST_OWN_STATUS;
}

const GwOrigin *gw_last_words_before(GwLastWords *words, const GwSignal *failure)
{
    words->job_is_ending = true;
    words->lines_since = 0;
    words->work = failure->origin.stream->life.work;
    words->others_waited |= failure->role == GW_ROLE_VICTIM;
    words->is_spent |= failure->role != GW_ROLE_ECHO && failure->role != GW_ROLE_VICTIM;
    words->abort_announced = !words->is_spent && strstr(failure->origin.text, "MPI_ABORT was invoked");
    if (!words->origin.line || words->is_spent)
        return NULL;
    /* A rank that left with status 0 shows only in the others' complaints. */
    bool was_missed = failure->role == GW_ROLE_VICTIM && words->origin.scope.rank >= 0 &&
                      words->origin.scope.rank != failure->origin.scope.rank &&
                      strstr(words->text, "[Errno ");
    words->is_spent = was_missed || (failure->role == GW_ROLE_ECHO && is_own_exit(words, failure));
    return words->is_spent ? &words->origin : NULL;
}
