#include "logs/unwrap.h"

#include "base/map.h"
#include "base/text.h"
#include "base/utf8.h"
#include "logs/clean.h"
#include "logs/powershell.h"

#include <string.h>

enum {
    NARROWEST = 40,
    WIDEST = 320,
    WINDOW_BYTES = 128 << 10,
    KEPT_END = 4 << 10,
    START_SIZE = 12,
    PADDING = 4,  /* spaces at its end, from which a line was filled to the edge rather than wrapped */
    CARRIED = 16, /* lines, so that the end of a full window splits no message */
};

static uint64_t start_shape(const GwUnwrapper *unwrapper, size_t index)
{
    size_t size = unwrapper->lines[index].size;
    return gw_hash_shape(GW_HASH_SEED, gw_held_text(unwrapper, index), size < START_SIZE ? size : START_SIZE);
}

/* Python underlines part of a statement, often to its last column. py-spy rules off each process. */
static bool is_underline(const char *text)
{
    return (gw_ends(text, "^") && text[strspn(text, " ~^")] == '\0') ||
           (gw_starts(text, "----") && text[strspn(text, "-")] == '\0');
}

/* Rich fills each line to the edge, and ends it with a border or with the place that logged it. */
static bool is_filled_by_rich(const GwUnwrapper *unwrapper, size_t index)
{
    enum {
        BORDER_SIZE = 3
    };
    const char *text = gw_held_text(unwrapper, index), *end = text + unwrapper->lines[index].size;
    if (end - text >= BORDER_SIZE &&
        (gw_starts(end - BORDER_SIZE, "\xe2\x94") || gw_starts(end - BORDER_SIZE, "\xe2\x95")))
        return true;
    const char *place = strrchr(text, ' ');
    bool was_padded = unwrapper->lines[index].columns > unwrapper->lines[index].size;
    return place && was_padded && gw_glob("*.py:*", place) && gw_is_digit(end[-1]);
}

/* Whether the next line could be the rest of this one. Lines that begin alike are separate messages. */
static bool may_continue(const GwUnwrapper *unwrapper, size_t first, size_t index)
{
    static const char *const starts[] = {"Traceback (", " File \"",      "File \"", "|",
                                         "+-",          "RuntimeError:", "[rank",   NULL};
    if (index + 1 >= unwrapper->count || unwrapper->lines[index].ends ||
        unwrapper->lines[index + 1].raw.line != unwrapper->lines[index].raw.line + 1)
        return false;
    if (is_underline(gw_held_text(unwrapper, index)) || is_underline(gw_held_text(unwrapper, index + 1)) ||
        is_filled_by_rich(unwrapper, index))
        return false;
    return !gw_starts_any(gw_held_text(unwrapper, index + 1), starts) &&
           start_shape(unwrapper, first) != start_shape(unwrapper, index + 1);
}

static bool may_split_word(char last, const char *next)
{
    bool new_sentence = gw_is_upper(*next) &&
                        (gw_is_lower(last) || last == ')' || (gw_is_digit(last) && gw_is_lower(next[1])));
    return last != '.' && !new_sentence && !strchr(" /[", *next);
}

/* A terminal shows in several lines that stop at the same column in different words and run on, and in hardly
 * any going further. For the usual widths one line is enough if it stops within a word, unless a program
 * prints many lines of just that length. */
static bool wraps_at(const GwUnwrapper *unwrapper, size_t width)
{
    size_t running_on = 0, stopping = 0, alike = 0;
    bool splits_word = false;
    uint64_t shapes[3] = {0};
    for (size_t i = 0; i < unwrapper->count; i++) {
        const GwHeldLine *line = &unwrapper->lines[i];
        if (line->columns != width || line->size < START_SIZE)
            continue;
        if (!may_continue(unwrapper, i, i)) {
            stopping++;
            alike += i + 1 < unwrapper->count && start_shape(unwrapper, i) == start_shape(unwrapper, i + 1);
            continue;
        }
        const char *text = gw_held_text(unwrapper, i), *next = gw_held_text(unwrapper, i + 1);
        bool resumes = i && start_shape(unwrapper, i - 1) == start_shape(unwrapper, i + 1);
        splits_word |= !resumes && may_split_word(text[line->size - 1], next);
        uint64_t shape = gw_hash_shape(GW_HASH_SEED, text + line->size - START_SIZE, START_SIZE);
        if (shape != shapes[0] && shape != shapes[1])
            shapes[running_on < 2 ? running_on : 2] = shape, running_on++;
    }
    /* PowerShell may leave the last column empty. */
    bool usual = width == 72 || width == 80 || width == 100 || width == 120 || width == 132 ||
                 (unwrapper->from_powershell && (width == 79 || width == 119));
    return (running_on >= 3 && running_on > stopping / 2) || (usual && running_on > alike / 2 && splits_word);
}

static size_t find_width(const GwUnwrapper *unwrapper)
{
    size_t lines_of[WIDEST + 2] = {0}, longer = 0;
    for (size_t i = 0; i < unwrapper->count; i++)
        lines_of[unwrapper->lines[i].columns > WIDEST ? WIDEST + 1 : unwrapper->lines[i].columns]++;
    for (size_t width = WIDEST; width >= NARROWEST; width--) {
        longer += lines_of[width + 1];
        if (lines_of[width] > longer * 4 && wraps_at(unwrapper, width))
            return width;
    }
    return 0;
}

static void pass_on(GwUnwrapper *unwrapper, const GwHeldLine *first, char *text, size_t size)
{
    for (; size && *text == ' '; size--)
        text++;
    while (size && text[size - 1] == ' ')
        size--;
    text[size] = '\0';
    GwRawLine raw = first->raw;
    raw.bytes = text;
    raw.size = size;
    if (size)
        unwrapper->sink.take(unwrapper->sink.context, &raw);
}

/* Joins the line at `first` to its continuations, passes it on, and returns the index after them. A line
 * that is one column short lost the space at its end. */
static size_t pass_joined(GwUnwrapper *unwrapper, size_t first, size_t width)
{
    GwBuffer *joined = &unwrapper->joined;
    gw_buffer_resize(joined, 0);
    size_t index = first;
    for (;; index++) {
        const GwHeldLine *line = &unwrapper->lines[index];
        const char *text = gw_held_text(unwrapper, index);
        bool doubled_space = joined->size && joined->bytes[joined->size - 1] == ' ' && text[0] == ' ';
        gw_buffer_text(joined, text + doubled_space);
        bool at_edge = width && line->columns <= width && line->columns + 1 >= width;
        bool marked = line->runs_on && index + 1 < unwrapper->count;
        if (joined->size > GW_MAX_LINE || !(marked || (at_edge && may_continue(unwrapper, first, index))))
            break;
        /* A word is split only if it fills a line. */
        bool split = width ? line->columns == width : !strchr(text, ' ');
        if (!split && joined->size && joined->bytes[joined->size - 1] != ' ')
            gw_buffer_char(joined, ' ');
    }
    if (joined->bytes)
        pass_on(unwrapper, &unwrapper->lines[first], joined->bytes, joined->size);
    return index + 1;
}

static void keep_from(GwUnwrapper *unwrapper, size_t first)
{
    GwBuffer *text = &unwrapper->text;
    size_t start = first < unwrapper->count ? unwrapper->lines[first].start : text->size;
    unwrapper->count -= first;
    memmove(unwrapper->lines, unwrapper->lines + first, unwrapper->count * sizeof *unwrapper->lines);
    for (size_t i = 0; i < unwrapper->count; i++)
        unwrapper->lines[i].start -= start;
    if (start < text->size)
        memmove(text->bytes, text->bytes + start, text->size - start);
    gw_buffer_resize(text, text->size - start);
}

/* Passes on all but the last `carried` lines, and those of them that are joined to one before. */
static void flush(GwUnwrapper *unwrapper, size_t carried)
{
    size_t width = unwrapper->count ? find_width(unwrapper) : 0, index = 0;
    if (unwrapper->from_powershell)
        width = gw_powershell_mark_wraps(unwrapper, width);
    while (index + carried < unwrapper->count) {
        const GwHeldLine *line = &unwrapper->lines[index];
        if (width || line->runs_on) {
            index = pass_joined(unwrapper, index, width);
        } else {
            pass_on(unwrapper, line, unwrapper->text.bytes + line->start, line->size);
            index++;
        }
    }
    keep_from(unwrapper, index);
}

/* Moves a piece, which is the last text held, to the end of the line before it. */
static void join_rich_piece(GwUnwrapper *unwrapper, const GwHeldLine *piece, GwRichSeam seam)
{
    GwHeldLine *line = &unwrapper->lines[unwrapper->count - 1];
    char *text = unwrapper->text.bytes + line->start;
    size_t size = gw_utf8_floor(text, line->size - (text[line->size - 1] == ' ') - seam.cut);
    size -= size && text[size - 1] == ' ';
    /* The piece begins with a space, and a NUL follows it. */
    size_t added = piece->size - seam.splits_word;
    memmove(text + size, unwrapper->text.bytes + piece->start + seam.splits_word, added + 1);
    line->size = size + added;
    line->ends = true;
    gw_buffer_resize(&unwrapper->text, line->start + line->size + 1);
}

void gw_unwrap_take(void *context, const GwRawLine *raw)
{
    GwUnwrapper *unwrapper = context;
    GwBuffer *text = &unwrapper->text;
    if (raw->after_gap || text->size > WINDOW_BYTES)
        flush(unwrapper, 0);
    else if (unwrapper->count == GW_WINDOW_LINES)
        flush(unwrapper, CARRIED);
    GwHeldLine line = {.raw = *raw, .start = text->size};
    line.ends = raw->size > PADDING && memcmp(raw->bytes + raw->size - PADDING, "    ", PADDING) == 0;
    line.columns = gw_clean_line(raw->bytes, raw->size, text);
    if (text->size - line.start > GW_MAX_LINE) {
        size_t cut_from = gw_utf8_floor(text->bytes, line.start + GW_MAX_LINE - KEPT_END);
        size_t cut_to = gw_utf8_floor(text->bytes, text->size - KEPT_END);
        memmove(text->bytes + cut_from, text->bytes + cut_to, text->size - cut_to);
        gw_buffer_resize(text, text->size - (cut_to - cut_from));
        line.raw.cut = true;
    }
    line.size = text->size - line.start;
    gw_buffer_char(text, '\0');
    /* What PowerShell makes of an empty line. */
    if (text->failed || (unwrapper->from_powershell && !raw->after_gap &&
                         gw_equal(text->bytes + line.start, "System.Management.Automation.RemoteException")))
        return;
    GwRichSeam seam = gw_rich_take(&unwrapper->rich, raw, line.columns);
    size_t size_before = unwrapper->count ? unwrapper->lines[unwrapper->count - 1].size : 0;
    if (seam.continues && size_before > seam.cut && size_before + line.size <= GW_MAX_LINE) {
        join_rich_piece(unwrapper, &line, seam);
        return;
    }
    unwrapper->lines[unwrapper->count++] = line;
    unwrapper->from_powershell |= gw_powershell_undress(unwrapper);
}

bool gw_unwrap_finish(GwUnwrapper *unwrapper)
{
    flush(unwrapper, 0);
    bool failed = unwrapper->text.failed || unwrapper->joined.failed;
    gw_buffer_free(&unwrapper->text);
    gw_buffer_free(&unwrapper->joined);
    return !failed;
}
