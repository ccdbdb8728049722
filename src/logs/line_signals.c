#include "logs/line_signals.h"

#include "base/text.h"
#include "base/utf8.h"
#include "logs/announcements.h"
#include "logs/attempts.h"
#include "logs/frames.h"
#include "logs/line_origin.h"
#include "logs/second_reading.h"

#include <string.h>

enum {
    LONGEST_EXCEPTION = 160,
    LOGGED_LEVEL = 3,      /* the priority up to which a rule knows only that an error was logged */
    UNNAMED_EXCEPTION = 7, /* and only that there was an exception */
};

/* Status 1 is also that of an exception whose traceback went to another file, but mp.spawn would quote that.
 */
static bool was_on_purpose(const GwSignal *exit)
{
    return gw_pairs_get(&exit->values, "rank_ending") &&
           (!gw_equal(gw_pairs_get(&exit->values, "code"), "1") || gw_starts(exit->rule, "spawn."));
}

static void add_last_words(GwReader *reader, const GwOrigin *words, bool on_purpose)
{
    GwBestRule best =
        gw_read_as_error(&reader->scratch, reader->knowledge, reader->matcher, words->text, false);
    const GwRule *rule = best.winner
                             ? best.winner->rule
                             : gw_knowledge_rule(reader->knowledge,
                                                 on_purpose ? "reader.last-words" : "reader.last-complaint");
    GW_PUSH(&reader->scratch, best.values,
            (GwPair){"last_words", gw_utf8_shorten(&reader->scratch, words->text, LONGEST_EXCEPTION)});
    if (rule && !rule->disabled)
        gw_evidence_add_signal(reader->evidence, &(GwSignal){.origin = *words,
                                                             .rule = rule->id,
                                                             .role = rule->meaning.role,
                                                             .values = best.values,
                                                             .fate = GW_UNCAUGHT,
                                                             .count = 1,
                                                             .step = reader->stream->last_step,
                                                             .life = reader->stream->life});
}

void gw_add_words_before_exit(GwReader *reader, int status)
{
    GwSignal exit = {.origin = {.stream = reader->stream, .text = ""}, .role = GW_ROLE_ECHO};
    GW_PUSH(&reader->scratch, exit.values, (GwPair){"code", gw_format(&reader->scratch, "%d", status)});
    const GwOrigin *words = gw_last_words_before(&reader->last_words, &exit);
    if (words)
        add_last_words(reader, words, true);
}

static bool is_want_of_memory(const GwCause *cause)
{
    return cause && gw_starts(cause->id, "memory.");
}

/* `cause` is the rule's heaviest. */
static bool is_grave(const GwReader *reader, const GwBestRule *best, const GwCause *cause)
{
    if (best->winner->rule->machine)
        return false;
    if (best->status && !gw_equal(gw_pairs_get(&best->values, "library"), "exit"))
        return true;
    if (!cause && best->status)
        cause = gw_heaviest_cause(reader->knowledge, &best->status->meaning, NULL);
    return cause && (is_want_of_memory(cause) || gw_cause_has(cause, GW_KERNEL_FAULT) ||
                     gw_cause_blames(cause, GW_BLAMES_HARDWARE) || gw_cause_blames(cause, GW_BLAMES_DRIVER) ||
                     gw_cause_blames(cause, GW_BLAMES_PEERS) || gw_cause_blames(cause, GW_BLAMES_OUTSIDE));
}

static bool may_be_handled(const GwReader *reader, const GwSignal *signal)
{
    if (signal->block)
        return gw_tracebacks_may_be_handled(&reader->tracebacks);
    if (signal->fate)
        return signal->fate == GW_CAUGHT;
    const char *text = signal->origin.text, *level = strstr(text, "WARNING");
    level = level ? level : strstr(text, "ERROR");
    return level && level <= text + signal->origin.focus;
}

/* Where there are ranks, the lines after one's error may be the others'. */
static bool is_of_one_process(const GwReader *reader, const GwSignal *signal)
{
    return !reader->evidence->ranks.count && signal->origin.scope.rank < 0 &&
           signal->role != GW_ROLE_VICTIM && signal->fate != GW_ENDED_CELL &&
           reader->runs.state != GW_JOB_ENDED && !gw_pairs_get(&signal->values, "rank_ending");
}

void gw_add_signal_of_line(GwReader *reader, const GwOrigin *line, GwBestRule *best, GwTracePart part)
{
    GwStream *stream = reader->stream;
    const GwRule *rule = best->winner->rule;
    GwSignal signal = {
        .origin = gw_origin_of_hit(reader, line, best->winner),
        .rule = rule->id,
        .status = best->status && !best->numbered ? best->status->name : NULL,
        .role = best->role,
        .count = 1,
        .step = stream->last_step,
        .life = stream->life,
    };
    bool fails = gw_role_fails(signal.role);
    const char *location =
        fails ? gw_source_location(&reader->scratch, line->text, best->winner->start) : NULL;
    if (location && !gw_pairs_get(&best->values, "location"))
        GW_PUSH(&reader->scratch, best->values, (GwPair){"location", location});
    bool retried = fails && part == GW_OUTSIDE_TRACE && !best->status && signal.role == GW_ROLE_SYMPTOM &&
                   strchr(line->text, '/') && gw_promises_retry(line->text);
    if (retried)
        GW_PUSH(&reader->scratch, best->values, (GwPair){"retried", "yes"});
    signal.values = best->values;
    bool general = rule->priority <= GW_PRIORITY_GENERAL, closes = gw_pairs_get(&signal.values, "exception");
    const GwCause *cause = gw_heaviest_cause(reader->knowledge, &rule->meaning, NULL);
    bool stopped = gw_cause_blames(cause, GW_BLAMES_OUTSIDE);
    bool ended = signal.role == GW_ROLE_ECHO && gw_equal(gw_pairs_get(&signal.values, "library"), "exit");
    /* A launcher's line may come straight after an exception, but is none of its text. */
    if (closes || (fails && !(part == GW_IN_MESSAGE && !general && (stopped || ended))))
        gw_tracebacks_describe(&reader->tracebacks, &reader->scratch, &signal);
    if (!signal.block && (rule->fatal || retried || gw_pairs_get(&signal.values, "excused")))
        signal.fate = rule->fatal ? GW_UNCAUGHT : GW_CAUGHT;
    if (reader->test_report.section.looks_back && gw_starts(line->text, "E "))
        signal.fate = GW_UNCAUGHT;
    if (fails)
        gw_check_attempts_start(&reader->runs, &signal);
    const GwOrigin *words = fails ? gw_last_words_before(&reader->last_words, &signal) : NULL;
    if (words)
        add_last_words(reader, words, was_on_purpose(&signal));
    GwSignal *kept = gw_evidence_add_signal(reader->evidence, &signal);
    /* A chain's repeat adds nothing to the count, unless the first was not known for an error. */
    if (kept && !kept->count)
        kept->count = 1;
    if (!fails) {
        uint64_t key = gw_hash_text(GW_HASH_SEED, signal.rule);
        if (kept && !gw_map_get(&reader->mild, key))
            gw_map_set(&reader->lasting, &reader->mild, key, kept);
        return;
    }
    bool exit = signal.role == GW_ROLE_ECHO && !signal.block;
    bool sticky = rule->meaning.sticky || (best->status && best->status->meaning.sticky);
    bool alone = is_of_one_process(reader, &signal) && !ended;
    bool wants_memory =
        alone && (signal.block || may_be_handled(reader, &signal)) && is_want_of_memory(cause);
    GwSeverity severity = sticky                                     ? GW_GRAVE
                          : wants_memory                             ? GW_WANT_OF_MEMORY
                          : is_grave(reader, best, cause)            ? GW_GRAVE
                          : !exit && may_be_handled(reader, &signal) ? GW_MAY_BE_HANDLED
                          : alone                                    ? GW_LOOKS_FINAL
                                                                     : GW_NOT_HANDLED;
    gw_going_on_take_failure(&reader->runs.going_on, &signal, kept, severity, reader->runs.state == GW_GOING);
    gw_runs_take_failure(&reader->runs, &signal,
                         signal.fate == GW_UNCAUGHT || exit || sticky || line->voice == GW_VOICE_PROSE,
                         rule->aborts || (!general && (stopped || (exit && ended))));
    gw_tracebacks_follow(&reader->tracebacks, kept);
    reader->vague = general ? kept : NULL;
    if (reader->forum.lines == 1)
        reader->title = kept;
}

static void quote_exception(GwReader *reader, const char *exception, GwBestRule *best)
{
    if (!gw_pairs_get(&best->values, "exception"))
        GW_PUSH(&reader->scratch, best->values,
                (GwPair){"exception", gw_utf8_shorten(&reader->scratch, exception, LONGEST_EXCEPTION)});
}

static bool knows_no_more_than(const GwBestRule *best, int priority)
{
    return best->winner && best->role == GW_ROLE_SYMPTOM && !best->status &&
           best->winner->rule->priority <= priority && !best->winner->rule->disabled;
}

void gw_read_as_exception(GwReader *reader, const GwOrigin *line, const GwTraceLine *trace, GwHit *hit,
                          GwBestRule *best)
{
    const GwRule *any = gw_knowledge_rule(reader->knowledge, "reader.exception");
    const char *exception = trace->exception;
    if (any && (!best->winner || knows_no_more_than(best, UNNAMED_EXCEPTION)) &&
        !gw_starts(exception, "SystemExit")) {
        *hit = (GwHit){.rule = any, .start = (size_t)(exception - line->text), .end = strlen(line->text)};
        best->winner = hit;
        best->role = any->meaning.role;
    }
    /* Python passes over Ctrl-C in a destructor, but the loader's workers got it too. */
    const GwRule *interrupt = trace->dismissed && gw_starts(exception, "KeyboardInterrupt")
                                  ? gw_knowledge_rule(reader->knowledge, "reader.ignored-interrupt")
                                  : NULL;
    if (interrupt) {
        *hit = (GwHit){.rule = interrupt, .end = strlen(line->text)};
        *best = (GwBestRule){.winner = hit, .role = interrupt->meaning.role};
    }
    quote_exception(reader,
                    trace->assertion ? gw_format(&reader->scratch, "%s: %s", exception, trace->assertion)
                                     : exception,
                    best);
}

void gw_read_past_level(GwReader *reader, const GwOrigin *line, GwBestRule *best)
{
    if (!knows_no_more_than(best, UNNAMED_EXCEPTION) ||
        (!knows_no_more_than(best, LOGGED_LEVEL) && !strstr(line->text, "Error('")))
        return;
    GwBestRule named =
        gw_read_as_error(&reader->scratch, reader->knowledge, reader->matcher, line->text, true);
    if (named.winner && named.winner->rule->priority > GW_PRIORITY_GENERAL)
        *best = named;
}

void gw_excuse_if_ordinary(GwReader *reader, GwBestRule *best)
{
    if (best->role == GW_ROLE_SYMPTOM && !best->status &&
        gw_cause_has(gw_heaviest_cause(reader->knowledge, &best->winner->rule->meaning, NULL), GW_CATCH_ALL))
        GW_PUSH(&reader->scratch, best->values, (GwPair){"excused", "yes"});
}

void gw_add_assertion(GwReader *reader, const GwOrigin *closing, const GwTraceLine *trace, GwBestRule best)
{
    if (closing->saved_line)
        return;
    GwOrigin statement = *closing;
    GwHit hit = {.rule = best.winner->rule};
    statement.text = trace->assertion;
    statement.line = trace->assertion_line;
    best.winner = &hit;
    best.values = (GwPairs){.count = 0};
    quote_exception(reader, gw_format(&reader->scratch, "%s: %s", trace->exception, trace->assertion), &best);
    gw_add_signal_of_line(reader, &statement, &best, GW_IN_TRACE);
}
