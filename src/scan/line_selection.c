#include "scan/line_selection.h"

#include "evidence/evidence.h"

#include <string.h>

enum {
    HEAD_BYTES = 64 << 10,
    TAIL_BYTES = 32 << 10,
    BEFORE_BYTES = 8 << 10,
    AFTER_ERROR = GW_LINES_TO_OUTLIVE + 100, /* lines; more than the later stages hold back */
    AFTER_REPEAT = 16,                       /* lines, for an error that has come often */
    DEEP_STACK = 50,                         /* lines */
    AFTER_FRAME = 8,                         /* lines, so that a stack is read to its end */
    USUAL_LINE = 128,                        /* bytes; a progress bar is redrawn without a line feed */
    KEPT_END = 4 << 10,                      /* of a line that is too long */
};

static bool is_break(char byte)
{
    return byte == '\n' || byte == '\r';
}

static size_t line_start(const char *bytes, size_t floor, size_t offset)
{
    while (offset > floor && !is_break(bytes[offset - 1]))
        offset--;
    return offset;
}

static bool is_frame(const char *bytes, size_t size)
{
    return memmem(bytes, size, "File \"", 6) || memmem(bytes, size, "frame #", 7) ||
           (size > 4 && memmem(bytes, size < 24 ? size : 24, " 0x", 3)) || memmem(bytes, size, "[0x", 3);
}

/* A deep traceback's exception may hold no candidate, so the lines after an error count from its last frames.
 */
static void follow_stack(GwLineSelector *selector, const char *bytes, size_t size)
{
    int wanted = selector->still_wanted;
    bool after_error = wanted > AFTER_REPEAT + 1 && wanted < AFTER_ERROR - DEEP_STACK;
    if ((after_error || (wanted > 0 && wanted <= 2)) && is_frame(bytes, size))
        selector->still_wanted = after_error ? AFTER_ERROR : AFTER_FRAME + 1;
}

static int64_t lines_in_gap(const GwLineSelector *selector)
{
    int64_t lines = selector->newlines - selector->last_line,
            by_size = (int64_t)(selector->gap_bytes / USUAL_LINE);
    return !selector->in_gap ? 0 : lines > by_size / 4 ? lines : by_size;
}

/* Passes on the line at the start of the bytes, and returns its size with its terminator. */
static size_t pass_on(GwLineSelector *selector, const char *bytes, size_t size, bool cut)
{
    size_t length = gw_find_break(bytes, size);
    if (length) {
        selector->judge.give_back(selector->judge.context, bytes, length);
        GwRawLine raw = {bytes, length, selector->newlines + 1, selector->in_gap, cut, lines_in_gap(selector),
                         0};
        selector->sink.take(selector->sink.context, &raw);
        selector->in_gap = false;
        selector->gap_bytes = 0;
        selector->last_line = raw.line;
        if (selector->in_error)
            follow_stack(selector, bytes, length);
        if (selector->still_wanted == 1 && selector->in_error &&
            selector->judge.wants_more(selector->judge.context))
            selector->still_wanted += AFTER_ERROR;
        selector->still_wanted -= selector->still_wanted > 0;
        selector->in_error &= selector->still_wanted > 0;
    }
    if (length < size)
        selector->newlines += bytes[length++] == '\n';
    selector->offset += length;
    return length;
}

/* The caller counts the lines. Only the last `keep` bytes and the one before them can be wanted again. */
static void pass_over(GwLineSelector *selector, const char *bytes, size_t size, size_t keep)
{
    GwBuffer *text = &selector->passed_over;
    selector->gap_bytes += size;
    if (size > keep) {
        selector->passed_over_more = true;
        gw_buffer_resize(text, 0);
        bytes += size - keep - 1;
        size = keep + 1;
    } else if (text->size > 4 * TAIL_BYTES) {
        selector->passed_over_more = true;
        memmove(text->bytes, text->bytes + text->size - TAIL_BYTES - 1, TAIL_BYTES + 1);
        gw_buffer_resize(text, TAIL_BYTES + 1);
    }
    gw_buffer_add(text, bytes, size);
}

/* Passes on the last whole lines that were passed over, within both limits. */
static void look_back(GwLineSelector *selector, size_t most_bytes, size_t most_lines)
{
    const char *bytes = gw_buffer_string(&selector->passed_over);
    size_t size = selector->passed_over.size, start = size;
    size_t floor = size > most_bytes ? size - most_bytes - 1 : 0;
    for (size_t lines = 0; start > floor && lines < most_lines;) {
        size_t previous = line_start(bytes, floor, start - 1);
        if (size - previous > most_bytes)
            break;
        lines += !is_break(bytes[previous]);
        start = previous;
    }
    selector->gap_bytes -= size - start;
    selector->in_gap |= start > 0 || selector->passed_over_more;
    selector->newlines -= (int64_t)gw_count_newlines(bytes + start, size - start);
    while (start < size)
        start += pass_on(selector, bytes + start, size - start, false);
    gw_buffer_resize(&selector->passed_over, 0);
    selector->passed_over_more = false;
}

static bool wants_next(const GwLineSelector *selector)
{
    return selector->still_wanted > 0 || selector->offset < HEAD_BYTES || selector->scanner->reads_all ||
           selector->judge.wants_all(selector->judge.context);
}

static size_t pass_on_candidate(GwLineSelector *selector, const char *bytes, size_t size, bool cut,
                                GwAttention attention)
{
    static const struct {
        size_t before;
        int after;
    } neighbours[] = {[GW_READ_ALONE] = {0, 0},
                      [GW_READ_BRIEFLY] = {4, 2},
                      [GW_READ_IN_FULL] = {32, AFTER_REPEAT},
                      [GW_READ_ON] = {128, AFTER_ERROR}};
    look_back(selector, BEFORE_BYTES, neighbours[attention].before);
    selector->in_error |= attention != GW_READ_ALONE;
    if (selector->still_wanted <= neighbours[attention].after)
        selector->still_wanted = neighbours[attention].after + 1;
    return pass_on(selector, bytes, size, cut);
}

/* The start is read whatever it holds, so judging it would only double the work. */
static GwAttention judge(const GwLineSelector *selector, const char *bytes, size_t size, size_t ahead)
{
    if (selector->offset + ahead < HEAD_BYTES || selector->scanner->reads_all)
        return GW_READ_ON;
    return selector->judge.judge(selector->judge.context, bytes, size);
}

/* A line that is too long keeps its start and, moving along, its end. */
static void extend_partial(GwLineSelector *selector, const char *bytes, size_t size)
{
    GwBuffer *partial = &selector->partial;
    gw_buffer_add(partial, bytes, size);
    if (partial->size > GW_MAX_RAW_LINE) {
        memmove(partial->bytes + GW_MAX_RAW_LINE - KEPT_END, partial->bytes + partial->size - KEPT_END,
                KEPT_END);
        gw_buffer_resize(partial, GW_MAX_RAW_LINE);
        selector->partial_cut = true;
    }
}

/* No scan saw the whole of a line that spans blocks, so it is searched here. */
static void finish_partial(GwLineSelector *selector, const char *terminator, size_t terminator_size)
{
    GwBuffer *partial = &selector->partial;
    bool candidate =
        selector->partial_cut ||
        gw_find_candidate(selector->scanner->literal_index, partial->bytes, partial->size) < partial->size;
    GwAttention attention = candidate ? judge(selector, partial->bytes, partial->size, 0) : GW_PASS_OVER;
    gw_buffer_add(partial, terminator, terminator_size);
    const char *bytes = gw_buffer_string(partial);
    if (attention != GW_PASS_OVER) {
        pass_on_candidate(selector, bytes, partial->size, selector->partial_cut, attention);
    } else if (wants_next(selector)) {
        pass_on(selector, bytes, partial->size, false);
    } else {
        pass_over(selector, bytes, partial->size, TAIL_BYTES);
        selector->newlines += terminator_size && *terminator == '\n';
    }
    gw_buffer_resize(partial, 0);
    selector->partial_cut = false;
}

/* Deals with whole lines that hold no candidate. */
static void cross(GwLineSelector *selector, const char *bytes, size_t size, size_t keep)
{
    size_t at = 0;
    while (at < size && wants_next(selector))
        at += pass_on(selector, bytes + at, size - at, false);
    pass_over(selector, bytes + at, size - at, keep);
}

void gw_selector_feed(GwLineSelector *selector, const char *bytes, size_t size, const GwBlockScan *scan)
{
    int64_t newlines_before = selector->newlines;
    size_t at = gw_find_break(bytes, size);
    extend_partial(selector, bytes, at);
    if (at == size)
        return;
    finish_partial(selector, bytes + at++, 1);
    size_t end = line_start(bytes, at, size);
    GW_EACH (mark, scan->marks) {
        if (mark->offset < at || mark->offset >= end)
            continue;
        size_t start = line_start(bytes, at, mark->offset);
        GwAttention attention =
            judge(selector, bytes + start, gw_find_break(bytes + start, end - start), start - at);
        if (attention == GW_PASS_OVER)
            continue;
        cross(selector, bytes + at, start - at, BEFORE_BYTES);
        selector->newlines = newlines_before + mark->newlines;
        at = start + pass_on_candidate(selector, bytes + start, end - start, false, attention);
    }
    cross(selector, bytes + at, end - at, TAIL_BYTES);
    selector->newlines = newlines_before + (int64_t)scan->newlines;
    extend_partial(selector, bytes + end, size - end);
}

int64_t gw_selector_finish(GwLineSelector *selector)
{
    bool unterminated = selector->partial.size > 0;
    finish_partial(selector, "", 0);
    look_back(selector, TAIL_BYTES, SIZE_MAX);
    bool failed = selector->partial.failed || selector->passed_over.failed;
    gw_buffer_free(&selector->partial);
    gw_buffer_free(&selector->passed_over);
    return failed ? -1 : selector->newlines + unterminated;
}
