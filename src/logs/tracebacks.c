#include "logs/tracebacks.h"

#include "base/text.h"
#include "base/utf8.h"
#include "logs/announcements.h"
#include "logs/calls.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SLOTS = 64,
    MOST_SIGNALS = 8,
    BETWEEN_FRAMES = 30, /* lines; a statement may have many */
    MESSAGE_LINES = 4,
    CHAIN_LINES = 40, /* from an exception to the sentence that links the next */
    STACK_LINES = 12, /* between a message and its stack, or two of its frames */
    OUTWARD_LINES = 200,
};

typedef struct GwTraceback {
    int rank, pid;
    int speaker;         /* one more than the rank whose logger wrote it with the line before, or 0 */
    int child;           /* the number in multiprocessing's name for its process, or 0 */
    int open;            /* headings that no exception has closed; processes without labels mix theirs */
    int64_t block, idle; /* its first line; lines since the last frame or exception */
    int64_t last_line;
    int64_t work; /* the job's, at the exception; more of it ends the message */
    bool linked, has_frames, in_message;
    bool quoted;     /* from another process, within the exception before it */
    bool announced;  /* as one that the program prints itself */
    bool excused;    /* by the line before it, as one that the program passes over */
    bool introduced; /* and that line leads up to it */
    bool retried;    /* that line says that there is another try */
    bool habitual;   /* the job has worked on after one that was announced like this */
    bool of_helper;  /* it ended a thread, a child process or an event loop's callback */
    bool by_library; /* it starts in a package, such as a server that answers each request for itself */
    bool in_a_file;  /* some frame is, and not only in code that was given as a string */
    bool stamped;    /* its frames have times, as a container's or the journal's lines all do */
    bool dismissed, fatal;
    bool mixed;         /* with another process's */
    uint64_t exception; /* a hash of the last in its chain */
    uint64_t logged;    /* the same of the one that the program printed just before; or 0 */
    bool repeats; /* that one is the same as the one before, as when closing a file fails as writing it did */
    GwFate fate;
    /* What a logger put before the heading, and may put before every line. */
    size_t prefix_size;
    uint64_t prefix_shape;
    char frame[160], file[512], function[96];
    char script[96];     /* the user's file in which an uncaught one starts */
    char assertion[160]; /* the last frame's statement, if it is one */
    int64_t frame_line, assertion_line;
    GwCalls calls;
    GwSignal *signals[MOST_SIGNALS];
    size_t signal_count;
} Traceback;

static const char heading[] = "Traceback (most recent call last)";
static const char *const links[] = {"During handling of the above exception",
                                    "The above exception was the direct cause", NULL};

static void set_fate(Traceback *trace, GwFate fate)
{
    trace->fate = fate;
    for (size_t i = 0; i < trace->signal_count; i++)
        trace->signals[i]->fate = fate;
}

/* A traceback starts in the function that caught the exception, so one that starts at the top was not caught.
 */
static GwFate fate_by_first_frame(const GwFrame *frame)
{
    const char *function = frame->function;
    if (!function ||
        (!frame->own && gw_glob("_bootstrap|_wrap|worker|_process_worker|_worker_loop", function)))
        return GW_FATE_UNKNOWN;
    /* A notebook shows what ends a cell in a form of its own. */
    if (frame->path && strstr(frame->path, "/ipykernel_") && gw_equal(function, "<module>"))
        return GW_CAUGHT;
    /* A debugger catches what ends its script. */
    if (frame->path && gw_glob("*pydevd.py|*/pdb.py", frame->path))
        return GW_UNCAUGHT;
    return gw_glob("<module>|_run_module_as_main|<cell", function) ? GW_UNCAUGHT : GW_CAUGHT;
}

static void open_trace(Traceback *trace, const GwOrigin *line, size_t prefix_size, bool linked)
{
    bool mixed = trace->open > 0 && trace->idle < MESSAGE_LINES;
    if (!mixed && !(linked && trace->block))
        *trace = (Traceback){
            .rank = trace->rank,
            .pid = trace->pid,
            .block = line->line,
            .logged = trace->fate == GW_CAUGHT && trace->idle < MESSAGE_LINES ? trace->exception : 0};
    trace->open = mixed ? trace->open + (trace->open < MOST_SIGNALS) : 1;
    trace->mixed |= mixed;
    trace->idle = 0;
    trace->repeats = trace->linked = trace->has_frames = trace->in_message = false;
    trace->prefix_size = prefix_size;
    trace->prefix_shape = gw_hash_shape(GW_HASH_SEED, line->text, prefix_size);
}

static void read_heading(Traceback *trace, GwArena *scratch, const GwOrigin *line, const char *at,
                         GwFate announced)
{
    size_t prefix_size = (size_t)(at - line->text);
    bool original = prefix_size >= strlen("Original ") && gw_starts(at - strlen("Original "), "Original ");
    bool quoted = trace->block && (original || (trace->linked && trace->quoted));
    open_trace(trace, line, prefix_size, trace->linked || quoted);
    trace->quoted = quoted;
    trace->dismissed = false;
    trace->fatal |= announced == GW_UNCAUGHT;
    trace->announced |= announced == GW_CAUGHT || gw_fate_announced_by(line->text);
    /* IPython puts the exception's name before its heading. */
    const char *name = gw_strndup(scratch, line->text, prefix_size - (prefix_size > 0));
    if (gw_ends(name, "Error") || gw_ends(name, "Exception"))
        set_fate(trace, GW_ENDED_CELL);
    else if (trace->announced && !trace->fate)
        set_fate(trace, GW_CAUGHT);
}

static void read_frame(Traceback *trace, const GwOrigin *line, const GwFrame *frame)
{
    /* A paste may start in the middle, and then its first frame says nothing. */
    if (!trace->open) {
        open_trace(trace, line, 0, trace->linked);
        trace->dismissed |= gw_equal(frame->function, "__del__");
    } else if (!trace->has_frames && !trace->quoted && trace->fate != GW_ENDED_CELL) {
        /* Of a chain it is the last traceback that says so. */
        GwFate fate = fate_by_first_frame(frame);
        trace->of_helper = (frame->function && gw_starts(frame->function, "_bootstrap")) ||
                           (frame->path && gw_glob("*asyncio/events.py|*asyncio\\events.py", frame->path));
        trace->by_library = !frame->own && !trace->of_helper;
        /* A package may catch an exception while it is imported. */
        bool logged =
            fate != GW_UNCAUGHT || trace->prefix_size || trace->habitual || strstr(line->text, "-packages");
        set_fate(trace, trace->fatal                                        ? GW_UNCAUGHT
                        : (trace->announced && logged) || trace->introduced ? GW_CAUGHT
                                                                            : fate);
        const char *script = trace->fate == GW_UNCAUGHT && frame->own ? frame->own : "";
        snprintf(trace->script, sizeof trace->script, "%.*s", (int)strcspn(script, ":"), script);
    }
    trace->has_frames = true;
    trace->in_a_file |= !gw_equal(frame->path, "<string>");
    trace->idle = trace->assertion_line = 0;
    gw_calls_add(&trace->calls, frame->path, frame->function);
    if (!frame->own)
        return;
    /* A comprehension has a frame of its own, but its reader knows only the function around it. */
    if (gw_glob("<*comp>|<genexpr>", frame->function ? frame->function : "") &&
        gw_equal(frame->location.file, trace->file))
        return;
    snprintf(trace->frame, sizeof trace->frame, "%s", frame->own);
    snprintf(trace->file, sizeof trace->file, "%s", frame->location.file ? frame->location.file : "");
    snprintf(trace->function, sizeof trace->function, "%s",
             frame->location.function ? frame->location.function : "");
    trace->frame_line = frame->location.line;
}

/* "KeyError: 'x'", "queue.Empty" or "socket.timeout: timed out", as against a statement. */
static bool is_exception(const char *text)
{
    static const char *const endings[] = {"Error",   "Exception", "Interrupt", "Exit",    "Iteration",
                                          "Warning", "Timeout",   "error",     "timeout", "Failure"};
    size_t size = 0, last = 0;
    for (; gw_is_alnum(text[size]) || text[size] == '_' || text[size] == '.'; size++) {
        size += gw_starts(text + size, ".<locals>.") ? strlen(".<locals>") : 0;
        last = text[size] == '.' ? size + 1 : last;
    }
    if (size == last || gw_is_digit(*text) ||
        (text[size] && !(text[size] == ':' && (!text[size + 1] || text[size + 1] == ' '))))
        return false;
    for (size_t i = 0; i < GW_COUNT(endings); i++)
        if (size - last >= strlen(endings[i]) + (!last && !gw_is_upper(*text)) &&
            gw_starts(text + size - strlen(endings[i]), endings[i]))
            return gw_is_upper(text[last]) || last;
    size_t capitals = 0;
    for (size_t i = last; i < size; i++)
        capitals += gw_is_upper(text[i]);
    bool class_name = gw_is_upper(text[last + (text[last] == '_')]) && capitals < size - last - 1;
    return class_name && (last ? !gw_starts(text, "self.") : capitals > 1 && text[size]);
}

static const char *without_prefix(const Traceback *trace, const char *text)
{
    if (trace->prefix_size && strnlen(text, trace->prefix_size) == trace->prefix_size &&
        gw_hash_shape(GW_HASH_SEED, text, trace->prefix_size) == trace->prefix_shape)
        text += trace->prefix_size;
    return gw_starts(text, "| ") ? text + 2 : text; /* in a group of exceptions */
}

/* A notebook numbers the source that it quotes, and Rich puts it in a box. */
static bool is_quoted_source(const char *text)
{
    const char *after = text + strspn(text, "-> ");
    return gw_starts(text, "\xe2\x94\x82") || (gw_read_number(&after) > 0 && (*after == ' ' || !*after));
}

static GwTraceLine read_inside(Traceback *trace, const GwOrigin *origin, bool stamped)
{
    const char *line = origin->text;
    const char *text = without_prefix(trace, line);
    if (is_exception(text)) {
        /* A line of code that a script or a grader runs ends only its own process. */
        if (trace->has_frames && !trace->in_a_file && !trace->fatal && trace->fate == GW_UNCAUGHT)
            set_fate(trace, GW_CAUGHT);
        uint64_t exception = gw_hash_text(GW_HASH_SEED, text);
        trace->repeats = exception == trace->exception && !trace->mixed && !trace->quoted;
        trace->exception = exception;
        trace->open--;
        trace->idle = 0;
        trace->in_message = true;
        trace->work = origin->stream->life.work;
        bool bare = trace->assertion_line && gw_equal(text, "AssertionError");
        return (GwTraceLine){.part = GW_CLOSES_TRACE,
                             .exception = text,
                             .assertion = bare ? trace->assertion : NULL,
                             .assertion_line = trace->assertion_line,
                             .dismissed = trace->dismissed};
    }
    /* Loguru shows the values in a frame, and also the frames above the one that caught the exception. */
    bool shows_value = strstr(text, "\xe2\x94\x94 ");
    if (trace->announced && !trace->fatal && shows_value)
        set_fate(trace, GW_CAUGHT);
    if (gw_starts(text, "assert ")) {
        gw_utf8_copy(trace->assertion, sizeof trace->assertion, text);
        trace->assertion_line = origin->line;
    }
    bool quotes_source = is_quoted_source(text);
    if (!quotes_source && ++trace->idle > BETWEEN_FRAMES)
        trace->open = 0;
    /* Another thread may log in the middle. */
    return (GwTraceLine){.part = stamped && text == line && (trace->prefix_size || !trace->stamped)
                                     ? GW_OUTSIDE_TRACE
                                     : GW_IN_TRACE,
                         .quotes_source = quotes_source,
                         .shows_value = shows_value};
}

static GwTraceLine read_after(Traceback *trace, const GwOrigin *line, bool stamped)
{
    bool adjacent = llabs(line->line - trace->last_line) <= 1;
    bool follows_exception = trace->in_message && !trace->idle;
    trace->quoted = strstr(line->text, "terminated with the following error") != NULL;
    trace->linked = ++trace->idle < CHAIN_LINES && (trace->quoted || gw_contains_any(line->text, links));
    trace->in_message &= adjacent && !stamped && trace->work == line->stream->life.work &&
                         !gw_glob("INFO:*|DEBUG:*|WARNING:*|ERROR:*:*", line->text) &&
                         !strstr(line->text, "Warning:") && !strstr(line->text, "%|") &&
                         trace->idle <= MESSAGE_LINES;
    trace->block = trace->idle < CHAIN_LINES ? trace->block : 0;
    return (GwTraceLine){.part = trace->linked       ? GW_IN_TRACE
                                 : trace->in_message ? GW_IN_MESSAGE
                                                     : GW_OUTSIDE_TRACE,
                         .follows = follows_exception ? trace : NULL};
}

/* The frames of C++, MATLAB and faulthandler come after the message that they belong to. */
static bool read_stack(GwTracebacks *tracebacks, GwEvidence *evidence, const GwOrigin *line,
                       const GwFrame *frame)
{
    bool thread = !frame->kind && gw_ends(line->text, "(most recent call first):");
    GwSignal *signal = tracebacks->lines - tracebacks->traced_at <= STACK_LINES ? tracebacks->traced : NULL;
    if (thread)
        tracebacks->in_crashed_thread = !strstr(line->text, "Thread 0x");
    /* gfortran says on the next line whose function it was. */
    if (signal && tracebacks->framed_at + 1 == tracebacks->lines && gw_starts(line->text, "at ") &&
        strstr(line->text, "/libgfortran/"))
        signal->frame = NULL;
    if (!thread && !frame->kind)
        return false;
    tracebacks->traced_at = signal ? tracebacks->lines : tracebacks->traced_at;
    if (!signal || !frame->own || (frame->kind == GW_FRAME_DUMPED && !tracebacks->in_crashed_thread))
        return true;
    if (!signal->frame || (frame->kind == GW_FRAME_OUTWARD && signal->count == 1 &&
                           line->line - signal->origin.line < OUTWARD_LINES)) {
        GwArena *arena = &evidence->arena;
        tracebacks->framed_at = tracebacks->lines;
        signal->frame = gw_printable(arena, frame->own);
        signal->location = (GwLocation){gw_printable(arena, frame->location.file),
                                        gw_printable(arena, frame->location.function), frame->location.line};
    }
    return true;
}

static Traceback *slot_for(GwTracebacks *tracebacks, const GwScope *scope, bool claims)
{
    if (!tracebacks->slots && claims)
        tracebacks->slots = calloc(SLOTS, sizeof *tracebacks->slots);
    int label = scope->rank >= 0 ? scope->rank : scope->pid;
    Traceback *trace = tracebacks->slots ? &tracebacks->slots[label < 0 ? 0 : 1 + label % (SLOTS - 1)] : NULL;
    if (trace && (trace->rank != scope->rank || trace->pid != scope->pid) && claims)
        *trace = (Traceback){.rank = scope->rank, .pid = scope->pid};
    return trace && trace->rank == scope->rank && trace->pid == scope->pid && (claims || trace->block) ? trace
                                                                                                       : NULL;
}

static void keep_end(GwTracebacks *tracebacks, const char *text)
{
    size_t size = strlen(text) + 1, room = sizeof tracebacks->line_before;
    memcpy(tracebacks->line_before, text + (size > room ? size - room : 0), size > room ? room : size);
}

static void read_line_before(GwTracebacks *tracebacks, Traceback *trace, const GwOrigin *heading_line)
{
    const char *before = tracebacks->line_before;
    bool excused = tracebacks->passed_over || gw_warns_of_failure(before) || gw_ends(before, ": FAILED");
    if (gw_starts_any(before, links))
        trace->exception = tracebacks->frameless;
    trace->excused |= excused;
    trace->introduced |=
        excused && (gw_glob("*:|*trial * failed*|*: FAILED", before) || strstr(before, "ERROR"));
    trace->retried |= gw_promises_retry(before);
    if (trace->block == heading_line->line)
        trace->child = tracebacks->children_named == 1 ? tracebacks->child : 0;
    tracebacks->children_named -= tracebacks->children_named > 0;
    tracebacks->child = 0;
    if (trace->open > 1)
        trace->speaker = trace->child = 0;
    else if ((tracebacks->announced == GW_CAUGHT || gw_ends(before, ":")) &&
             trace->block == heading_line->line)
        trace->speaker = tracebacks->speaker;
    if (tracebacks->announced != GW_CAUGHT)
        return;
    const GwStream *stream = heading_line->stream;
    uint64_t words = gw_hash_number(gw_hash_shape(GW_HASH_SEED, before, strlen(before)), stream->attempt);
    if (words != tracebacks->announcement)
        tracebacks->work_at_announcement = stream->life.work;
    tracebacks->announcement = words;
    trace->habitual = stream->life.work > tracebacks->work_at_announcement;
}

GwTraceLine gw_tracebacks_read(GwTracebacks *tracebacks, GwArena *scratch, GwEvidence *evidence,
                               const GwOrigin *line, bool stamped)
{
    GwFrame frame = gw_read_frame(scratch, line->text);
    const char *at = strstr(line->text, "C++ Traceback") ? NULL : strstr(line->text, heading);
    bool claims = at || frame.kind == GW_FRAME_BEFORE;
    Traceback *trace = slot_for(tracebacks, &line->scope, claims);
    GwTraceLine read = {.part = GW_IN_TRACE, .heading = at != NULL};
    int child = gw_child_named_by(line->text);
    tracebacks->child = child ? child : tracebacks->child;
    tracebacks->children_named += child > 0;
    tracebacks->lines++;
    evidence->arena.failed |= claims && !trace;
    if (trace && at) {
        read_heading(trace, scratch, line, at, tracebacks->announced);
        read_line_before(tracebacks, trace, line);
    } else if (trace && claims)
        read_frame(trace, line, &frame);
    else if (!read_stack(tracebacks, evidence, line, &frame))
        read = !trace        ? (GwTraceLine){0}
               : trace->open ? read_inside(trace, line, stamped)
                             : read_after(trace, line, stamped);
    if (trace && claims)
        trace->stamped = stamped;
    if (trace)
        trace->last_line = line->line;
    tracebacks->current = read.part == GW_OUTSIDE_TRACE ? NULL : trace;
    /* These stand between a logger's line and the traceback from a pool's worker. */
    if (gw_ends(line->text, "RemoteTraceback:") || gw_equal(line->text, "\"\"\""))
        return read;
    tracebacks->announced =
        read.part == GW_OUTSIDE_TRACE ? gw_fate_announced_by(line->text) : GW_FATE_UNKNOWN;
    tracebacks->passed_over = false;
    if (read.part == GW_OUTSIDE_TRACE && !gw_starts_any(line->text, links))
        tracebacks->frameless = is_exception(line->text) ? gw_hash_text(GW_HASH_SEED, line->text) : 0;
    keep_end(tracebacks, read.part == GW_OUTSIDE_TRACE || read.part == GW_IN_MESSAGE ? line->text : "");
    return read;
}

void gw_tracebacks_dismiss(GwTracebacks *tracebacks)
{
    if (tracebacks->current)
        tracebacks->current->dismissed = true;
}

bool gw_tracebacks_pass_over(GwTracebacks *tracebacks, const GwTraceLine *line)
{
    Traceback *before = line->follows;
    tracebacks->passed_over = line->part == GW_OUTSIDE_TRACE;
    /* A handler at the top of a script prints the traceback, and then says what it does about it. */
    if (!before || before->fate != GW_UNCAUGHT || before->fatal)
        return false;
    set_fate(before, GW_CAUGHT);
    return true;
}

bool gw_tracebacks_may_be_handled(const GwTracebacks *tracebacks)
{
    const Traceback *trace = tracebacks->current;
    return trace && !trace->fatal && (!trace->by_library || trace->introduced) &&
           trace->fate != GW_ENDED_CELL && (trace->fate == GW_CAUGHT || trace->announced);
}

void gw_tracebacks_describe(const GwTracebacks *tracebacks, GwArena *scratch, GwSignal *signal)
{
    const Traceback *trace = tracebacks->current;
    if (!trace)
        return;
    signal->block = trace->block;
    if (signal->origin.scope.rank < 0 && trace->speaker)
        signal->origin.scope.rank = trace->speaker - 1;
    if (trace->repeats && gw_role_fails(signal->role) && gw_pairs_get(&signal->values, "exception"))
        signal->count = 0;
    signal->fate = trace->fate;
    signal->frame = *trace->frame ? trace->frame : NULL;
    if (*trace->script && gw_pairs_get(&signal->values, "exception"))
        GW_PUSH(scratch, signal->values, (GwPair){"script", trace->script});
    if (trace->calls.size && gw_pairs_get(&signal->values, "exception"))
        GW_PUSH(scratch, signal->values, (GwPair){"calls", trace->calls.text});
    if (trace->child)
        GW_PUSH(scratch, signal->values, (GwPair){"child", gw_format(scratch, "%d", trace->child)});
    if (trace->excused)
        GW_PUSH(scratch, signal->values, (GwPair){"excused", "yes"});
    if (trace->of_helper)
        GW_PUSH(scratch, signal->values, (GwPair){"of_helper", "yes"});
    if (trace->logged && trace->logged == trace->exception && trace->fate != GW_CAUGHT && !trace->mixed)
        GW_PUSH(scratch, signal->values, (GwPair){"raised_again", "yes"});
    if (trace->retried)
        GW_PUSH(scratch, signal->values, (GwPair){"retried", "yes"});
    if (*trace->file)
        signal->location =
            (GwLocation){trace->file, *trace->function ? trace->function : NULL, trace->frame_line};
}

void gw_tracebacks_follow(GwTracebacks *tracebacks, GwSignal *kept)
{
    Traceback *trace = tracebacks->current;
    if (trace && kept && trace->signal_count < MOST_SIGNALS)
        trace->signals[trace->signal_count++] = kept;
    if (!kept || kept->role != GW_ROLE_ECHO || !tracebacks->traced ||
        kept->life.work > tracebacks->traced->life.work ||
        tracebacks->lines - tracebacks->traced_at > STACK_LINES)
        tracebacks->traced = kept;
    tracebacks->traced_at = tracebacks->lines;
}

void gw_tracebacks_free(GwTracebacks *tracebacks)
{
    free(tracebacks->slots);
}
