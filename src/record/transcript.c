#include "record/transcript.h"

#include "base/text.h"
#include "scan/encoding.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int64_t offset, line, time;
    const char *text;
    size_t size;
} Piece;

/* A line as it is fed to the reader. */
typedef struct {
    int64_t end; /* the offset in the stream after it */
    int64_t number, time;
} Line;

typedef struct {
    GwTranscript *transcript;
    GwArena *arena;
    GwBuffer text;
    GW_LIST(Line) lines;
} Assembly;

static int compare_pieces(const void *a, const void *b)
{
    const Piece *first = a, *second = b;
    return (first->offset > second->offset) - (first->offset < second->offset);
}

/* A line came when the first piece that holds its end did. */
static void correct_times(Assembly *assembly, const Piece *piece)
{
    for (size_t i = assembly->lines.count; i-- > 0 && assembly->lines.items[i].end > piece->offset;) {
        Line *line = &assembly->lines.items[i];
        if (line->end <= piece->offset + (int64_t)piece->size && piece->time < line->time)
            line->time = piece->time;
    }
}

static void add_piece(Assembly *assembly, const Piece *piece)
{
    size_t count = assembly->lines.count;
    int64_t end = count ? assembly->lines.items[count - 1].end : 0;
    bool open = count && assembly->text.bytes[assembly->text.size - 1] != '\n';
    correct_times(assembly, piece);
    if (open && piece->offset > end) {
        gw_buffer_char(&assembly->text, '\n');
        open = false;
    }
    size_t at = piece->offset < end ? (size_t)(end - piece->offset) : 0;
    int64_t number = piece->line + (int64_t)gw_count_newlines(piece->text, at < piece->size ? at : 0);
    for (; at < piece->size; open = false) {
        const char *feed = memchr(piece->text + at, '\n', piece->size - at);
        size_t size = feed ? (size_t)(feed + 1 - piece->text) - at : piece->size - at;
        gw_buffer_add(&assembly->text, piece->text + at, size);
        at += size;
        assembly->lines.count -= open;
        GW_PUSH(assembly->arena, assembly->lines, (Line){piece->offset + (int64_t)at, number++, piece->time});
    }
}

static void assemble(Assembly *assembly, const GwEntries *entries, const char *recorded)
{
    GW_LIST(Piece) pieces = {0};
    GW_EACH (entry, *entries) {
        Piece piece = {gw_entry_number(*entry, "offset"), gw_entry_number(*entry, "line"),
                       gw_entry_number(*entry, "time"), gw_entry_text(*entry, "text"), 0};
        piece.size = piece.text ? strlen(piece.text) : 0;
        if (gw_entry_is(*entry, "text") && gw_equal(gw_entry_text(*entry, "stream"), recorded) &&
            piece.size && piece.offset >= 0 && piece.line > 0 && piece.line < INT64_C(1) << 43)
            GW_PUSH(assembly->arena, pieces, piece);
    }
    if (pieces.count)
        qsort(pieces.items, pieces.count, sizeof *pieces.items, compare_pieces);
    /* Blank lines first, or output that starts like binary data or like a saved result would be taken for it.
     */
    for (int i = 0; i < GW_SNIFF_SIZE; i++)
        gw_buffer_char(&assembly->text, '\n');
    GW_EACH (piece, pieces)
        if (!assembly->text.failed)
            add_piece(assembly, piece);
}

static Line *line_fed_as(const Assembly *assembly, int64_t number)
{
    int64_t index = number - GW_SNIFF_SIZE - 1, last = (int64_t)assembly->lines.count - 1;
    return &assembly->lines.items[index < 0 ? 0 : index > last ? last : index];
}

static void follow_line(void *context, int64_t number, const char *message, const GwHits *hits,
                        const GwBestRule *best)
{
    (void)message, (void)hits, (void)best;
    Assembly *assembly = context;
    GwTranscript *transcript = assembly->transcript;
    const GwStream *stream = transcript->evidence.streams.items[0];
    Line *line = line_fed_as(assembly, number);
    const GwAdvance *last =
        transcript->advances.count ? &transcript->advances.items[transcript->advances.count - 1] : NULL;
    if (stream->life.work == (last ? last->progress : 0))
        return;
    transcript->advances.count -= last && last->time >= line->time;
    GW_PUSH(assembly->arena, transcript->advances,
            (GwAdvance){line->time, stream->last_step, stream->life.work});
}

static void place(const Assembly *assembly, GwOrigin *origin)
{
    const Line *line = line_fed_as(assembly, origin->line);
    origin->line = line->number;
    origin->time = (GwTime){.micros = line->time, .clock = GW_CLOCK_DATE};
    origin->scope.poster = GW_POSTER_AUTHOR;
}

/* Threads print out of order. Among errors that came together, the job's own clock says which was first. */
static int64_t own_delay(const Assembly *assembly, GwSignal *const *signals, size_t count, size_t index)
{
    enum {
        NEIGHBOURS = 32
    };
    const GwOrigin *origin = &signals[index]->origin;
    int64_t came = line_fed_as(assembly, origin->line)->time, first_came = came, lead = 0, gap;
    for (size_t i = index > NEIGHBOURS ? index - NEIGHBOURS : 0; i < count && i < index + NEIGHBOURS; i++) {
        const GwOrigin *other = &signals[i]->origin;
        int64_t other_came = line_fed_as(assembly, other->line)->time;
        if (!gw_role_fails(signals[i]->role) || origin->time.inherited || other->time.inherited ||
            llabs(other_came - came) > GW_SECOND || !gw_time_between(other->time, origin->time, &gap) ||
            llabs(gap) > GW_SECOND)
            continue;
        lead = gap > lead ? gap : lead;
        first_came = other_came < first_came ? other_came : first_came;
    }
    return first_came + lead - came;
}

/* The recorder leaves out only what holds no error, so it counts as ordinary output. */
static int64_t left_out_before(const Assembly *assembly, const Line *line)
{
    int64_t count = line->number - 1 - (line - assembly->lines.items);
    return count > 0 ? count : 0;
}

static void place_all(const Assembly *assembly)
{
    GwEvidence *evidence = &assembly->transcript->evidence;
    size_t count = evidence->signals.count;
    int64_t *delays = gw_alloc(assembly->arena, (count + 1) * sizeof *delays);
    for (size_t i = 0; delays && i < count; i++)
        delays[i] = own_delay(assembly, evidence->signals.items, count, i);
    for (size_t i = 0; delays && i < count; i++) {
        GwSignal *signal = evidence->signals.items[i];
        place(assembly, &signal->origin);
        /* One signal stands for all its repeats, and it is the last that may have ended the job. */
        const Line *last = line_fed_as(assembly, signal->last_line);
        bool recurred = signal->count > 1 && last->time - signal->origin.time.micros > GW_SECOND / 2;
        signal->origin.time.micros = recurred ? last->time : signal->origin.time.micros + delays[i];
        signal->life.lines += left_out_before(assembly, last);
        signal->first_line = line_fed_as(assembly, signal->first_line)->number;
        signal->last_line = last->number;
        signal->block = signal->block ? line_fed_as(assembly, signal->block)->number : 0;
    }
    GW_EACH (fact, evidence->facts)
        place(assembly, &(*fact)->origin);
    GW_EACH (item, evidence->runs) {
        GwRun *run = *item;
        run->life_time =
            (GwTime){.micros = line_fed_as(assembly, run->life_line)->time, .clock = GW_CLOCK_DATE};
        run->first_time =
            (GwTime){.micros = line_fed_as(assembly, run->first_line)->time, .clock = GW_CLOCK_DATE};
        run->first_line = line_fed_as(assembly, run->first_line)->number;
        run->life_line = run->life_line ? line_fed_as(assembly, run->life_line)->number : 0;
        run->ending_line = run->ending_line ? line_fed_as(assembly, run->ending_line)->number : 0;
    }
    evidence->streams.items[0]->life.lines += left_out_before(assembly, line_fed_as(assembly, INT32_MAX));
}

void gw_transcript_read(GwTranscript *transcript, GwReplay *replay, const char *recorded, const char *name,
                        int exit_status)
{
    *transcript = (GwTranscript){0};
    Assembly assembly = {.transcript = transcript, .arena = &replay->arena};
    assemble(&assembly, &replay->record->entries, recorded);
    GwLog *log = assembly.lines.count && !assembly.text.failed && !replay->arena.failed
                     ? gw_log_open(replay->scanner, replay->matcher, &transcript->evidence, name)
                     : NULL;
    GwLogKind kind;
    if (log) {
        gw_log_trace(log, (GwTracer){follow_line, &assembly, true, exit_status});
        gw_log_feed(log, assembly.text.bytes, assembly.text.size);
    }
    if (log && gw_log_close(log, &kind, GW_DEBUG_ONLY("replaying the job's output")) &&
        transcript->evidence.streams.count) {
        transcript->stream = transcript->evidence.streams.items[0];
        transcript->stream->lines = assembly.lines.items[assembly.lines.count - 1].number;
        transcript->evidence.warnings.count = 0;
        place_all(&assembly);
    } else {
        replay->arena.failed |= assembly.lines.count > 0;
    }
    gw_buffer_free(&assembly.text);
}

void gw_transcript_finish(GwTranscript *transcript, GwReplay *replay,
                          bool (*wanted)(GwReplay *replay, GwSignal *signal))
{
    GwEvidence *evidence = &transcript->evidence;
    size_t kept = 0;
    GW_EACH (signal, evidence->signals)
        if (wanted(replay, *signal)) {
            (*signal)->origin.time = gw_replay_time(replay, (*signal)->origin.time.micros);
            (*signal)->first_time = (*signal)->last_time = (*signal)->origin.time;
            evidence->signals.items[kept++] = *signal;
        }
    evidence->signals.count = kept;
    GW_EACH (fact, evidence->facts)
        (*fact)->origin.time = gw_replay_time(replay, (*fact)->origin.time.micros);
    GW_EACH (item, evidence->runs) {
        GwRun *run = *item;
        run->first_time = gw_replay_time(replay, run->first_time.micros);
        run->life_time = gw_replay_time(replay, run->life_time.micros);
        if (replay->record->end && run->attempt == run->stream->attempt) {
            run->ending = replay->failed ? GW_EXITED_BADLY : GW_EXITED_WELL;
            run->ending_line = run->stream->lines;
        }
    }
    GwStream *stream = transcript->stream;
    if (stream) {
        stream->first_time = gw_replay_time(replay, gw_entry_number(replay->record->start, "time"));
        stream->last_time = gw_replay_time(replay, replay->ended);
        stream->attempt_time = (GwTime){0};
        gw_evidence_merge(replay->evidence, evidence);
    }
    gw_evidence_free(evidence);
}
