#include "logs/reader.h"

#include "base/text.h"
#include "knowledge/template.h"
#include "logs/attempts.h"
#include "logs/clean.h"
#include "logs/line_facts.h"
#include "logs/line_origin.h"
#include "logs/line_signals.h"
#include "logs/prefix.h"
#include "scan/path_scope.h"

#include <string.h>

enum {
    MOST_STEPS = 50000000 /* a bar that counts further counts bytes */
};

bool gw_reader_open(GwReader *reader, const GwKnowledge *knowledge, GwMatcher *matcher, GwEvidence *evidence,
                    const char *name)
{
    *reader = (GwReader){.knowledge = knowledge, .matcher = matcher, .evidence = evidence, .gpu = GW_NO_GPU};
    reader->stream = gw_evidence_add_stream(evidence, name);
    if (!reader->stream)
        return false;
    GwScope scope = gw_scope_from_path(&reader->scratch, reader->stream->name);
    reader->stream->host = gw_strdup(&evidence->arena, scope.host);
    reader->stream->rank = scope.rank;
    reader->stream->attempt_named = scope.attempt >= 0;
    reader->stream->attempt = scope.attempt = scope.attempt < 0 ? 0 : scope.attempt;
    reader->runs = (GwRuns){.evidence = evidence, .stream = reader->stream};
    gw_stacks_open(&reader->stacks, knowledge, evidence);
    gw_evidence_add_rank(evidence, &scope);
    return true;
}

/* The first value that the line gives a fact which changes with every step. */
static const char *reading_of(GwReader *reader, const GwHits *hits, const char *name)
{
    GW_EACH (hit, *hits) {
        const char *value = hit->rule->disabled || !hit->rule->facts.count
                                ? NULL
                                : gw_template_fill(&reader->scratch, gw_pairs_get(&hit->rule->facts, name),
                                                   &hit->captures, GW_FILL_TEXT);
        if (value && *value)
            return value;
    }
    return NULL;
}

static void warn_once(GwReader *reader, bool *warned, int64_t line, const char *problem)
{
    if (!*warned)
        gw_evidence_warn(reader->evidence, "%s:%lld: %s", reader->stream->name, (long long)line, problem);
    *warned = true;
}

static void read_columns(GwReader *reader, GwOrigin origin)
{
    GwPairs facts = gw_read_smi_csv(&reader->smi_csv, &reader->scratch, origin.text, &origin.scope.gpu);
    GW_EACH (fact, facts)
        gw_evidence_add_fact(reader->evidence, &(GwFact){origin, fact->name, fact->value});
}

/* A mail or a console that wraps at words may split a message. If the line before said only that something
 * failed, it is read again with this one. */
static void read_joined(GwReader *reader, const GwOrigin *origin)
{
    GwSignal *vague = reader->vague;
    if (!vague || vague->origin.line + 1 != origin->line ||
        !(gw_is_lower(*origin->text) || *origin->text == '\''))
        return;
    GwOrigin joined = vague->origin;
    size_t seam = strlen(joined.text);
    joined.text = gw_format(&reader->scratch, "%s %s", joined.text, origin->text);
    const GwRule *gave_up;
    GwHits hits =
        gw_matcher_match(reader->matcher, &reader->scratch, joined.text, &reader->history, &gave_up);
    GwBestRule best = gw_best_rule(&reader->scratch, reader->knowledge, &hits);
    const GwHit *winner = best.winner;
    if (winner && gw_role_fails(best.role) && winner->rule->priority > GW_PRIORITY_GENERAL &&
        !winner->rule->disabled && winner->start < seam && winner->end > seam)
        gw_add_signal_of_line(reader, &joined, &best, GW_OUTSIDE_TRACE);
}

static GwHits match_line(GwReader *reader, const GwOrigin *origin, bool may_be_prose)
{
    const GwRule *gave_up;
    GwHits hits =
        gw_matcher_match(reader->matcher, &reader->scratch, origin->text, &reader->history, &gave_up);
    if (gave_up)
        warn_once(reader, &reader->warned_of_work, gw_cited_line(origin),
                  gw_format(&reader->scratch, "rule %s needs too much work for this line and was passed over",
                            gave_up->id));
    size_t kept = 0;
    GW_EACH (hit, hits)
        if (may_be_prose || !hit->rule->prose)
            hits.items[kept++] = *hit;
    hits.count = kept;
    return hits;
}

static void follow_run(GwReader *reader, GwOrigin *origin, const GwHits *hits, GwRole role, GwTracePart part,
                       int64_t label)
{
    int64_t step = gw_number(reading_of(reader, hits, "step"));
    GwOutputLine line = {origin, hits, role, step < MOST_STEPS ? step : GW_UNKNOWN, part};
    gw_find_attempts_start(&reader->runs, &line);
    if (origin->scope.attempt != reader->stream->attempt)
        reader->loss = (GwLoss){0};
    origin->scope.attempt = reader->stream->attempt;
    gw_runs_take(&reader->runs, &line);
    if (!gw_role_fails(role) && part == GW_OUTSIDE_TRACE) {
        gw_last_words_take(&reader->last_words, origin, !role && gw_count_marks(hits, GW_MARKS_COMPLAINT));
        gw_rank_lines_take(&reader->rank_lines, origin, reader->rank_is_global ? origin->scope.rank : label);
    }
    /* A step that is skipped leaves the model as it was. */
    const char *loss = gw_role_fails(role) || gw_count_marks(hits, GW_MARKS_PASSING_OVER)
                           ? NULL
                           : reading_of(reader, hits, "loss");
    if (loss)
        gw_loss_take(&reader->loss, reader->evidence, origin, loss, reader->stream->last_step);
}

static void read_message(GwReader *reader, GwOrigin *origin, const GwLine *line, bool logged)
{
    GwTraceLine trace = gw_tracebacks_read(&reader->tracebacks, &reader->scratch, reader->evidence, origin,
                                           line->time.clock != GW_CLOCK_NONE);
    /* A statement that a traceback quotes is a person's words, however like the error they are. */
    if (trace.part == GW_IN_TRACE && strstr(origin->text, ": raise "))
        origin->voice = GW_VOICE_PROSE;
    bool prose = origin->voice == GW_VOICE_PROSE && trace.part != GW_IN_TRACE;
    GwHits hits =
        match_line(reader, origin,
                   prose || (!logged && trace.part != GW_IN_TRACE && !gw_starts_as_output(origin->text)));
    GwBestRule best = gw_best_rule(&reader->scratch, reader->knowledge, &hits);
    int64_t label = gw_number(reading_of(reader, &hits, "rank_label"));
    if (origin->scope.rank < 0 && label >= 0 && label < GW_MAX_RANKS && trace.part == GW_OUTSIDE_TRACE &&
        best.role != GW_ROLE_ECHO)
        origin->scope.rank = (int)label;
    reader->tracebacks.speaker = origin->scope.rank + 1;
    GwHit exception;
    if (trace.exception)
        gw_read_as_exception(reader, origin, &trace, &exception, &best);
    else if (trace.part == GW_OUTSIDE_TRACE)
        gw_read_past_level(reader, origin, &best);
    /* A rule that was switched off still claims its line, or a more general one would report it. */
    GwRole role = best.winner && !best.winner->rule->disabled ? best.role : GW_ROLE_NONE;
    /* A logger may put its level before each frame, and the source may name any exception. */
    if (trace.part == GW_IN_TRACE && role == GW_ROLE_SYMPTOM &&
        best.winner->rule->priority <= (trace.quotes_source ? GW_PRIORITY_GENERAL : 0))
        role = GW_ROLE_NONE;
    if (trace.shows_value && gw_role_fails(role))
        role = GW_ROLE_NONE;
    GwTestLine test = gw_test_report_take(&reader->test_report, origin->text, trace.part != GW_OUTSIDE_TRACE);
    gw_runs_credit_work(&reader->runs, test.work);
    if (test.is_no_failure && gw_role_fails(role))
        role = GW_ROLE_IGNORE;
    bool passes_over =
        gw_count_marks(&hits, GW_MARKS_PASSING_OVER) || gw_count_marks(&hits, GW_MARKS_RECOVERING);
    if (passes_over && gw_tracebacks_pass_over(&reader->tracebacks, &trace))
        gw_runs_go_on(&reader->runs);
    if (trace.heading && role == GW_ROLE_IGNORE)
        gw_tracebacks_dismiss(&reader->tracebacks);
    if (trace.dismissed && gw_role_fails(role) && !best.status &&
        (role == GW_ROLE_SYMPTOM || best.winner->rule->priority < GW_PRIORITY_MESSAGE))
        role = GW_ROLE_IGNORE;
    if (origin->voice == GW_VOICE_OUTPUT && !line->from_kernel && !reader->test_report.section.looks_back &&
        !(role && best.winner->rule->machine) &&
        (origin->scope.poster <= GW_POSTER_AUTHOR || !gw_is_thread(&reader->forum)))
        follow_run(reader, origin, &hits, role, trace.part, label);
    for (int opening = 1; opening >= 0; opening--)
        GW_EACH (hit, hits)
            if (!hit->rule->disabled && (hit->rule->gpu == GW_GPU_OPENS) == opening)
                gw_add_facts_of_hit(reader, origin, hit);
    if (reader->tracer.line)
        reader->tracer.line(reader->tracer.context, origin->line, origin->text, &hits, &best);
    if (role && trace.part == GW_OUTSIDE_TRACE && passes_over)
        gw_excuse_if_ordinary(reader, &best);
    if (trace.assertion && gw_role_fails(role))
        gw_add_assertion(reader, origin, &trace, best);
    if (role && best.winner->rule->fatal && (trace.part == GW_OUTSIDE_TRACE || trace.part == GW_IN_MESSAGE) &&
        !gw_role_fails(role))
        reader->tracebacks.announced = GW_UNCAUGHT;
    if (role == GW_ROLE_BOOT)
        reader->boot += reader->boot < INT32_MAX - 1;
    else if (gw_role_fails(role) || role == GW_ROLE_WARNING || role == GW_ROLE_HARMLESS)
        gw_add_signal_of_line(reader, origin, &best, trace.part);
}

static void take_line(GwReader *reader, GwLine line, const GwRawLine *raw)
{
    reader->rank_is_global = line.rank_is_global;
    if (!*line.message)
        return;
    reader->last_line = raw->line;
    bool logged = line.from_kernel || line.scope.rank >= 0 || line.scope.pid >= 0 ||
                  (line.time.clock && strlen(line.message) > 40);
    GwForumLine kind = gw_forum_read(&reader->forum, line.message, raw->line, logged);
    GwOrigin origin = gw_origin_of_line(reader, &line, raw->line, kind);
    origin.saved_line = raw->saved_line;
    if (gw_stacks_read(&reader->stacks, &reader->scratch, &origin) || kind == GW_FORUM_FURNITURE)
        return;
    read_columns(reader, origin);
    read_joined(reader, &origin);
    read_message(reader, &origin, &line, logged);
    gw_ras_text_read(&reader->ras, &origin);
    gw_nccl_trace_read(&reader->nccl_trace, &origin);
    /* Newer Pythons underline each statement of a traceback, which would halve a rule's reach. */
    if (line.message[strspn(line.message, "~^")])
        gw_history_add(&reader->history, line.message);
}

void gw_reader_take(void *context, const GwRawLine *raw)
{
    GwReader *reader = context;
    gw_arena_reset(&reader->scratch);
    if (raw->cut)
        warn_once(reader, &reader->warned_of_cut, raw->saved_line ? raw->saved_line : raw->line,
                  gw_format(&reader->scratch, "a line longer than %d KiB was cut to its start and end",
                            GW_MAX_LINE >> 10));
    if (raw->after_gap) {
        reader->history.count = 0;
        reader->test_report.section = (struct GwReportSection){0};
        reader->last_words.origin.line = 0;
        reader->rank_lines.gap_line = raw->line;
        gw_runs_take_gap(&reader->runs, raw->skipped);
        reader->nccl_trace.has_gap |= reader->nccl_trace.communicators.count > 0;
    }
    GwLine line = gw_peel_prefixes(&reader->scratch, raw->bytes);
    for (const char *rest; (rest = gw_cut_glued_line(&reader->scratch, &line));) {
        take_line(reader, line, raw);
        line = gw_peel_glued_line(&reader->scratch, rest, &line);
    }
    take_line(reader, line, raw);
}

bool gw_reader_say(GwReader *reader, const char *text, int64_t line, int64_t saved_line)
{
    GwBuffer clean = {0};
    gw_clean_line(text, strnlen(text, GW_MAX_LINE), &clean);
    if (clean.size)
        gw_reader_take(reader, &(GwRawLine){clean.bytes, clean.size, line, .saved_line = saved_line});
    bool taken = !clean.failed;
    gw_buffer_free(&clean);
    return taken;
}

void gw_reader_close(GwReader *reader)
{
    gw_stacks_close(&reader->stacks, &reader->scratch);
    gw_ras_text_close(&reader->ras, reader->evidence);
    gw_nccl_trace_close(&reader->nccl_trace, reader->evidence);
    if (reader->tracer.exit_status)
        gw_add_words_before_exit(reader, reader->tracer.exit_status);
    gw_runs_finish(&reader->runs);
    gw_rank_lines_finish(&reader->rank_lines, reader->evidence, reader->stream);
    gw_loss_finish(&reader->loss, reader->evidence, reader->last_line);
    gw_settle_input_kind(reader);
    /* A thread's title often names the error, in the poster's words. */
    if (reader->title && reader->forum.has_title && reader->title->count == 1 &&
        reader->stream->failures > 1 && reader->title->origin.time.clock == GW_CLOCK_NONE &&
        !gw_glob("*: CUDA*|*Error: *", reader->title->origin.text))
        reader->title->origin.voice = GW_VOICE_PROSE;
    reader->evidence->arena.failed |= reader->scratch.failed || reader->lasting.failed;
    gw_tracebacks_free(&reader->tracebacks);
    gw_history_free(&reader->history);
    gw_arena_free(&reader->scratch);
    gw_arena_free(&reader->lasting);
}
