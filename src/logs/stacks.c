/* Only py-spy says where a process begins. Under pystack and faulthandler the main thread comes last, and gdb
 * counts down to it. */
#include "logs/stacks.h"

#include "base/text.h"
#include "logs/stack_process.h"

#include <string.h>

enum {
    MOST_FRAMES = 512,
    MOST_WRITERS = 1 << 15,
    LINES_OF_REACH = 12,  /* from a heading to its stacks, and between two of a process's lines */
    LINES_OF_LOCALS = 200 /* the same, for gdb's `bt full` */
};

/* The lines that bear one launcher's label, or none. */
typedef struct GwStackWriter {
    GwStackProcess process;
    GwThreadHeading thread;
    GwSeenFrames frames;
    int64_t first_number; /* of gdb's threads */
    bool has_ended;       /* another thread would be another process's */
    bool wants_statement, in_variables;
    int other_lines;
    /* What was said for the next process. */
    GwStackLabel label;
    int64_t work_at_label;
    bool crashed, aborted;
} Writer;

void gw_stacks_open(GwStacks *stacks, const GwKnowledge *knowledge, GwEvidence *evidence)
{
    *stacks = (GwStacks){.known = {.arena = &stacks->arena, .knowledge = knowledge}, .evidence = evidence};
}

static void end_thread(GwStacks *stacks, Writer *writer)
{
    GwSeenFrames *frames = &writer->frames;
    GwThreadHeading *thread = &writer->thread;
    if (!frames->count)
        return;
    for (size_t i = 0; thread->tool == GW_PYSTACK && i < frames->count / 2; i++) {
        GwSeenFrame outer = frames->items[i];
        frames->items[i] = frames->items[frames->count - 1 - i];
        frames->items[frames->count - 1 - i] = outer;
    }
    GwStackPlace place = gw_place_of_thread(&stacks->known, frames);
    bool is_main = thread->is_main || place.starts_program;
    if (is_main && writer->process.label.pid < 0 && thread->id < INT32_MAX)
        writer->process.label.pid = (int)thread->id;
    gw_stack_process_add(&writer->process, (GwStackThread){*thread, place});
    writer->has_ended = is_main && thread->tool != GW_PY_SPY;
    frames->count = 0;
}

static void end_process(GwStacks *stacks, GwArena *scratch, Writer *writer)
{
    end_thread(stacks, writer);
    if (writer->process.origin.stream)
        gw_stack_process_report(&writer->process, scratch, stacks->evidence);
    writer->process = (GwStackProcess){0};
    writer->thread = (GwThreadHeading){0};
    writer->has_ended = false;
}

static void begin_process(GwStacks *stacks, GwArena *scratch, Writer *writer, const GwOrigin *line)
{
    end_process(stacks, scratch, writer);
    GwStackProcess *process = &writer->process;
    *process = (GwStackProcess){.origin = *line,
                                .life = line->stream->life,
                                .label = writer->label,
                                .crashed = writer->crashed,
                                .aborted = writer->aborted};
    process->origin.text = writer->label.state ? gw_strdup(&stacks->arena, line->text) : "";
    process->origin.scope = gw_scope_copy(&stacks->arena, &line->scope);
    /* A log that goes on after "rank 3" does not speak of the stacks at its end. */
    if (line->stream->life.work > writer->work_at_label)
        process->label = GW_NO_LABEL;
    writer->label = GW_NO_LABEL;
    writer->crashed = writer->aborted = false;
    writer->first_number = 0;
}

/* gpuwhy's own heading begins a process, since it may have no stack. */
static bool awaits_threads(const Writer *writer)
{
    return writer->process.label.state && !writer->thread.tool;
}

static bool begins_another(const Writer *writer, const GwThreadHeading *next)
{
    const GwThreadHeading *last = &writer->thread;
    if (!writer->process.origin.stream)
        return true;
    if (writer->process.label.state || !last->tool || next->tool == GW_GDB_PYTHON)
        return false;
    if (next->tool == GW_GDB)
        return writer->first_number == 1 ? next->number <= last->number : next->number >= last->number;
    /* Where py-spy's first lines were left out. */
    if (next->tool == GW_PY_SPY)
        return next->is_main && writer->process.main.heading.is_main;
    return writer->has_ended || next->tool != last->tool;
}

static void begin_thread(GwStacks *stacks, GwArena *scratch, Writer *writer, const GwOrigin *line,
                         GwThreadHeading heading)
{
    end_thread(stacks, writer);
    if (heading.tool == GW_GDB_PYTHON && writer->thread.tool == GW_GDB) {
        writer->thread.tool = GW_GDB_PYTHON;
        return;
    }
    if (begins_another(writer, &heading) || (heading.tool == GW_GDB_PYTHON && writer->has_ended))
        begin_process(stacks, scratch, writer, line);
    writer->thread = heading;
    writer->thread.address = gw_strdup(&stacks->arena, heading.address);
    writer->first_number = writer->first_number ? writer->first_number : heading.number;
}

/* "Process 812: python train.py", and under it perhaps "Parent Process 790: ...". */
static bool read_command(GwStacks *stacks, GwArena *scratch, Writer *writer, const GwOrigin *line)
{
    bool parent = gw_starts(line->text, "Parent Process ");
    const char *rest = line->text + (parent ? strlen("Parent ") : 0);
    rest = gw_starts(rest, "Process ") ? rest + strlen("Process ") : "";
    int64_t pid = gw_read_number(&rest);
    GwStackLabel *label = &writer->process.label;
    if (pid < 0 || pid >= INT32_MAX || *rest != ':')
        return false;
    if (parent) {
        label->parent = (int)pid;
    } else {
        if (!awaits_threads(writer))
            begin_process(stacks, scratch, writer, line);
        if (label->pid >= 0 && label->pid != pid)
            *label = GW_NO_LABEL;
        label->pid = (int)pid;
        if (label->rank < 0 && line->scope.rank < 0)
            label->rank = gw_rank_in_command(rest);
        writer->process.launches = gw_processes_in_command(rest);
    }
    writer->process.several_nodes |= gw_command_spans_nodes(rest);
    return true;
}

static bool read_frame(GwStacks *stacks, GwArena *scratch, Writer *writer, const GwOrigin *line)
{
    bool outermost = gw_starts(line->text, "#0 ");
    GwStackFrame frame = gw_read_stack_frame(scratch, outermost ? GW_GDB : writer->thread.tool, line->text);
    if (!frame.place.function || (!outermost && !writer->thread.tool))
        return false;
    /* A plain `bt` has no heading. */
    if (outermost && (writer->thread.tool != GW_GDB || writer->frames.count))
        begin_thread(stacks, scratch, writer, line,
                     (GwThreadHeading){.tool = GW_GDB, .id = GW_UNKNOWN, .number = 1, .is_main = true});
    GwSeenFrame seen = gw_see_frame(&stacks->known, &frame, line);
    bool kept = seen.frame && writer->frames.count < MOST_FRAMES;
    if (kept)
        GW_PUSH(&stacks->arena, writer->frames, seen);
    writer->wants_statement = kept && writer->thread.tool != GW_FAULTHANDLER && strstr(line->text, "File \"");
    return true;
}

static bool tells_of_signal(const char *text)
{
    return gw_starts(text, "Fatal Python error") || gw_starts(text, "Windows fatal exception") ||
           gw_starts(text, "Program terminated with signal") ||
           (strstr(text, " received signal SIG") && !strstr(text, "SIGINT") && !strstr(text, "SIGSTOP"));
}

static void report_pid(const GwStacks *stacks, const GwOrigin *line, const GwStackLabel *label)
{
    GwSignal signal = gw_signal_make(line->stream, GW_STACK_PID_RULE, "");
    signal.role = GW_ROLE_IGNORE;
    signal.origin.line = line->line;
    signal.origin.scope = line->scope;
    signal.origin.scope.rank = label->rank;
    signal.origin.scope.pid = label->pid;
    gw_evidence_add_signal(stacks->evidence, &signal);
}

/* False if the line says nothing of the stacks that may follow. */
static bool read_announcement(GwStacks *stacks, GwArena *scratch, Writer *writer, const GwOrigin *line,
                              GwStackLabel label)
{
    bool signalled = tells_of_signal(line->text);
    if (!signalled && !label.is_heading && !gw_glob("*Timeout (*)!", line->text))
        return false;
    if (!awaits_threads(writer) || label.state)
        end_process(stacks, scratch, writer);
    if (signalled) {
        writer->aborted = gw_equal(line->text, "Fatal Python error: Aborted");
        writer->crashed = !writer->aborted;
    } else if (label.is_heading) {
        /* Several in a row are ranks that say who they are as they start. */
        bool listed =
            writer->label.is_heading && !writer->other_lines && gw_is_alpha(*line->text) && label.pid >= 0;
        label.rank = listed ? GW_UNKNOWN : label.rank;
        label.pid = listed ? GW_UNKNOWN : label.pid;
        writer->label = label;
        writer->work_at_label = line->stream->life.work;
        writer->label.host = gw_strdup(&stacks->arena, label.host);
        writer->label.waits_in = gw_strdup(&stacks->arena, label.waits_in);
        if (label.state)
            begin_process(stacks, scratch, writer, line);
    }
    return true;
}

static bool read_quotation(GwStacks *stacks, Writer *writer, const char *text)
{
    size_t name = 0;
    while (gw_is_alnum(text[name]) || text[name] == '_' || text[name] == '.')
        name++;
    bool opens = gw_equal(text, "Arguments:") || gw_equal(text, "Locals:");
    bool statement = writer->wants_statement && !opens && !strstr(text, "File \"") && !strchr("=<[#", *text);
    writer->wants_statement = false;
    writer->in_variables =
        writer->frames.count && (opens || (writer->in_variables && name && gw_starts(text + name, ": ")));
    if (statement && writer->frames.count)
        gw_see_statement(&stacks->known, &writer->frames.items[writer->frames.count - 1], text);
    return statement || writer->in_variables;
}

static void read_other(GwStacks *stacks, GwArena *scratch, Writer *writer, const GwOrigin *line)
{
    const char *detached = gw_starts(line->text, "[Inferior ") ? strstr(line->text, "(process ") : NULL;
    if (detached)
        writer->process.label.pid = (int)(gw_number(detached + strlen("(process ")) & INT32_MAX);
    writer->other_lines += !gw_starts(line->text, "[New ");
    if (writer->other_lines > LINES_OF_REACH)
        writer->label = GW_NO_LABEL;
    if (writer->other_lines > LINES_OF_LOCALS)
        writer->crashed = writer->aborted = false;
    if (detached || gw_starts(line->text, "Traceback (") ||
        writer->other_lines > (writer->thread.tool == GW_GDB ? LINES_OF_LOCALS : LINES_OF_REACH))
        end_process(stacks, scratch, writer);
}

static Writer *writer_of(GwStacks *stacks, const GwScope *scope, bool needed)
{
    uint64_t key =
        gw_hash_text(gw_hash_number(gw_hash_number(GW_HASH_SEED, scope->rank), scope->pid), scope->host);
    Writer *writer = gw_map_get(&stacks->by_label, key);
    if (writer || !needed || stacks->writers.count >= MOST_WRITERS ||
        !(writer = gw_alloc(&stacks->arena, sizeof *writer)))
        return writer;
    writer->label = GW_NO_LABEL;
    gw_map_set(&stacks->arena, &stacks->by_label, key, writer);
    GW_PUSH(&stacks->arena, stacks->writers, writer);
    return writer;
}

/* py-spy cannot pause a process that is stopped. It numbers its reasons, which then look like ranks' lines.
 */
static void read_refusal(GwStacks *stacks, GwArena *scratch, const GwOrigin *line)
{
    GwOrigin unlabelled = *line;
    unlabelled.scope.rank = line->stream->rank;
    Writer *writer = writer_of(stacks, &unlabelled.scope, false);
    if (!writer || !writer->process.origin.stream || writer->thread.tool)
        return;
    writer->process.label.state = GW_STATE_STOPPED;
    writer->process.origin.text = line->text;
    writer->process.origin.line = writer->process.last_line = line->line;
    end_process(stacks, scratch, writer);
}

bool gw_stacks_read(GwStacks *stacks, GwArena *scratch, const GwOrigin *line)
{
    static const char *const openings[] = {"Process ", "#0 ", "Fatal Python", "Windows fatal", "Program ",
                                           "Thread ",  NULL};
    GwThreadHeading heading = gw_read_thread_heading(scratch, line->text);
    GwStackLabel label = heading.tool ? GW_NO_LABEL : gw_read_stack_label(scratch, line->text);
    Writer *writer = writer_of(stacks, &line->scope,
                               heading.tool || label.is_heading || gw_starts_any(line->text, openings));
    if (label.rank >= 0 && label.pid >= 0 && !label.state)
        report_pid(stacks, line, &label);
    if (gw_starts(line->text, "unexpected waitpid result") && strstr(line->text, "SIGSTOP"))
        read_refusal(stacks, scratch, line);
    if (!writer)
        return false;
    writer->wants_statement &= !heading.tool && !label.is_heading;
    if (read_quotation(stacks, writer, line->text))
        return true;
    if (heading.tool) {
        begin_thread(stacks, scratch, writer, line, heading);
    } else if (!read_command(stacks, scratch, writer, line) && !read_frame(stacks, scratch, writer, line) &&
               !read_announcement(stacks, scratch, writer, line, label)) {
        read_other(stacks, scratch, writer, line);
        return false;
    }
    writer->other_lines = 0;
    writer->process.last_line = line->line;
    return false;
}

void gw_stacks_close(GwStacks *stacks, GwArena *scratch)
{
    GW_EACH (writer, stacks->writers)
        end_process(stacks, scratch, *writer);
    stacks->evidence->arena.failed |= stacks->arena.failed;
    gw_arena_free(&stacks->arena);
}
