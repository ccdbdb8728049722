#include "logs/progress_lines.h"

#include "base/map.h"
#include "base/text.h"

#include <string.h>

enum {
    UNIX_DIGITS = 10, /* from which a number may be a time */
    FEWEST_LETTERS = 4,
    LONG_COUNT = 10,
    SHORTEST_DIGEST = 16,
    STEADY_RISES = 6, /* after the first; ids and sizes seldom make so many by chance */
    LINES_TO_KNOW = 2 /* before a count is seen to rise */
};

typedef struct {
    struct GwProgressLine line;
    unsigned letters, count;
    unsigned fractions; /* a bit for each number */
    const char *starts[GW_PROGRESS_NUMBERS];
} Parts;

/* A job that is dying has each of its ranks say something, and one that is stuck counts its tries. */
static bool numbers_a_party(const char *text, const char *number)
{
    enum {
        LONGEST_LABEL = 16
    };
    char label[LONGEST_LABEL + 1] = {0};
    while (number > text && !gw_is_alnum(number[-1]))
        number--;
    size_t size = number - text < LONGEST_LABEL ? (size_t)(number - text) : LONGEST_LABEL;
    memcpy(label, number - size, size);
    return gw_glob(
        "*rank|*gpu|*cuda|*device|*worker|*node|*process|*pid|*thread|*cpu|*core|*layer|*attempt|*try",
        label);
}

/* A day without a time, as in "partition 2025-03-11", is a number like any other. Gives 0 for anything else.
 */
static double day_at(const char *text)
{
    enum {
        DAY_SIZE = 10
    };
    if (strspn(text, "0123456789-") != DAY_SIZE || text[4] != '-' || text[7] != '-' ||
        (text[DAY_SIZE] && gw_is_digit(text[DAY_SIZE + 1]) && strchr(" T_", text[DAY_SIZE])))
        return 0;
    return (double)((gw_number(text) * 100 + gw_number(text + 5)) * 100 + gw_number(text + 8));
}

/* Whether the next digit lies in a checksum, whose letters differ in each line. Then `words` ends before
 * that. */
static size_t size_of_digest(const char *text, size_t *words)
{
    size_t start = *words;
    while (start && text[start - 1] >= 'a' && text[start - 1] <= 'f')
        start--;
    size_t size = strspn(text + start, "0123456789abcdef");
    if (size < SHORTEST_DIGEST || size == strspn(text + start, "0123456789"))
        return 0;
    *words = start;
    return size;
}

/* Times, addresses and versions are part of the shape, but no numbers. */
static Parts take_apart(const char *text)
{
    Parts parts = {.line.shape = GW_HASH_SEED};
    for (const char *at = text; *at;) {
        size_t words = strcspn(at, "0123456789"), digest = size_of_digest(at, &words);
        for (size_t i = 0; i < words; i++)
            if (gw_is_alpha(at[i])) {
                parts.line.shape = parts.line.shape * 31 + (unsigned char)at[i];
                parts.letters++;
            }
        at += words + digest;
        if (digest || !*at)
            continue;
        const char *start = at;
        double value = gw_read_decimal(&at);
        bool fraction = gw_is_digit(at[-1]) && memchr(start, '.', (size_t)(at - start));
        bool joined = *at && strchr(":-.", *at) && gw_is_digit(at[1]);
        at += joined ? strspn(at, "0123456789:-.,") : 0;
        value = joined ? day_at(start) : value;
        if ((joined && value <= 0) || strspn(start, "0123456789") >= UNIX_DIGITS ||
            parts.count == GW_PROGRESS_NUMBERS)
            continue;
        parts.fractions |= (unsigned)fraction << parts.count;
        parts.starts[parts.count] = start;
        parts.line.numbers[parts.count++] = value;
    }
    return parts;
}

/* The place of the count in "shard 7/90 encoded", or -1. */
static int count_before_total(const Parts *parts)
{
    static const char *const before_total[] = {"/", " / ", " of ", NULL};
    for (unsigned i = 0; i + 1 < parts->count; i++) {
        const char *after = parts->starts[i] + strspn(parts->starts[i], "0123456789");
        if (parts->line.counts >> i & 1 && gw_starts_any(after, before_total) &&
            parts->line.numbers[i] <= parts->line.numbers[i + 1])
            return (int)i;
    }
    return -1;
}

static bool speaks_of_no_success(const char *text)
{
    return gw_glob("*fail*|*kill*|*terminat*|*stop*|*exit*|*abort*|*clos*|*cancel*|*destroy*|*join*|*start*|"
                   "*connect*|*load*|*refus*|*denied*|*skip*|*expir*|*remov*|*delet*|*alloc*|*free*|*releas*",
                   text);
}

/* As in "embedded 120 sequences". */
static bool counts_things_done(const Parts *parts, const char *text)
{
    const char *count = parts->starts[0];
    return parts->line.counts == 1 && count - text > 3 && gw_starts(count - 3, "ed ") &&
           gw_glob(" *s", count + strspn(count, "0123456789")) &&
           !gw_glob("*second*|*minute*|*hour*|*time*|*byte*|*error*", count);
}

static bool reports_success(const char *text, const Parts *parts)
{
    return (gw_glob("* ok|* done|*ed|*ed *=*|progress *=*", text) || counts_things_done(parts, text) ||
            (count_before_total(parts) >= 0 && gw_glob("*ed *", text))) &&
           !speaks_of_no_success(text);
}

static bool is_idle(const char *text)
{
    return gw_glob("*wait*|*retr*|*sleep*|*heartbeat*|*alive*|*downloading*|*download *", text);
}

static bool is_tidying(const char *text)
{
    return gw_glob("*remov*|*delet*|*unlink*|*closing*|*closed*|*clean*|*releas*|*freeing*|*stopping*", text);
}

/* The slower ranks of a job that is dying may still be at it. */
static bool is_setting_up(const char *text)
{
    return gw_glob("*loading*|* loaded*|*init*|*connect*|*start*|*build*|*compil*|*nccl*|*join*", text);
}

static bool is_about_items(const char *text)
{
    return !is_idle(text) && !is_tidying(text) && !gw_glob("*mem*|*elapsed*|*util*|*throughput*", text);
}

/* A count that stops short may be a dead job's buffer, and a dying job has only a few things to go through.
 */
static bool ends_long_count(const Parts *parts, const char *text)
{
    int at = count_before_total(parts);
    return at >= 0 && parts->line.numbers[at] == parts->line.numbers[at + 1] &&
           parts->line.numbers[at] >= LONG_COUNT && parts->line.rises == STEADY_RISES &&
           is_about_items(text) && !is_setting_up(text) && !speaks_of_no_success(text) &&
           !gw_glob("*shut*|*sync*|*sav*|*writing*|*not *|*trace*", text);
}

static struct GwProgressLine *slot_for(GwProgressLines *progress, uint64_t shape)
{
    struct GwProgressLine *oldest = progress->last;
    for (struct GwProgressLine *line = progress->last; line < progress->last + GW_PROGRESS_SHAPES; line++) {
        if (line->shape == shape)
            return line;
        oldest = line->seen < oldest->seen ? line : oldest;
    }
    return oldest;
}

/* How a line differs from the last of its shape. */
typedef struct {
    bool measures;   /* a decimal figure changed */
    bool other_item; /* a whole number did, and not a rank's */
} Change;

static Change follow_series(Parts *parts, const struct GwProgressLine *before, const char *text)
{
    struct GwProgressLine *line = &parts->line;
    unsigned changed = 0;
    bool other_item = false;
    for (unsigned i = 0; i < parts->count; i++) {
        line->rose |= (unsigned)(line->numbers[i] > before->numbers[i]) << i;
        changed |= (unsigned)(line->numbers[i] != before->numbers[i]) << i;
        if (!line->counts && (line->rose & before->rose) >> i & 1 && !numbers_a_party(text, parts->starts[i]))
            line->counts = 1U << i;
        other_item |= (changed & ~parts->fractions) >> i & 1 && !numbers_a_party(text, parts->starts[i]);
    }
    bool starts_over = before->counts & changed & ~line->rose;
    /* Several ranks may each report the same round. */
    line->rose |= before->rose & ~changed;
    line->rises = line->counts                ? before->rises + (before->rises < STEADY_RISES)
                  : before->counts & ~changed ? before->rises
                                              : 0;
    line->outlived_end = before->outlived_end || (before->met_end && starts_over);
    line->first_failures = before->first_failures;
    return (Change){.measures = changed & parts->fractions & ~line->counts, .other_item = other_item};
}

static bool reads_as_work(const Parts *parts, const GwSeenLine *line, Change change)
{
    const char *text = line->text;
    if (!parts->line.counts)
        return change.measures && line->gives_result;
    return change.measures || line->gives_result || reports_success(text, parts) ||
           ends_long_count(parts, text);
}

GwLineWork gw_read_progress(GwProgressLines *progress, const GwSeenLine *line)
{
    const char *text = line->text;
    /* The number that rises in Python's warnings is that of a line of source. */
    if (strstr(text, "Warning: "))
        return (GwLineWork){0};
    Parts parts = take_apart(text);
    /* Other bare numbers may be a tensor that an error prints. */
    bool is_row = parts.count > 1 && !(parts.fractions & 1) && !text[strspn(text, "0123456789.eE+-| ")];
    if (!parts.count || (parts.letters < FEWEST_LETTERS && !is_row))
        return (GwLineWork){0};
    struct GwProgressLine *slot = slot_for(progress, parts.line.shape), before = *slot;
    bool known = before.shape == parts.line.shape;
    parts.line.seen = ++progress->lines;
    parts.line.first_failures = parts.line.failures = line->failures;
    Change change = known ? follow_series(&parts, &before, text) : (Change){0};

    bool next_item = change.other_item && parts.line.first_failures < line->failures;
    bool of_items = (next_item || parts.line.counts) && line->failures && is_about_items(text);
    /* Whatever its words, a loop that starts over after a process has ended is a new one's work. */
    bool resumed =
        parts.line.outlived_end && parts.line.rises == STEADY_RISES && of_items && !is_setting_up(text);
    bool counts = (!line->may_be_buffered || parts.line.outlived_end) &&
                  (resumed || reads_as_work(&parts, line, change)) && !is_idle(text);
    int owed = known && before.failures == line->failures ? before.uncounted : 0;
    parts.line.uncounted = counts || line->may_be_buffered ? 0 : owed + (owed < LINES_TO_KNOW);
    *slot = parts.line;
    return (GwLineWork){.reports = counts ? 1 + owed : 0,
                        .next_item = next_item && of_items,
                        .counts_up = parts.line.counts,
                        .in_series = parts.line.counts && of_items && !is_row};
}

void gw_progress_take_end(GwProgressLines *progress)
{
    for (struct GwProgressLine *line = progress->last; line < progress->last + GW_PROGRESS_SHAPES; line++) {
        line->met_end = true;
        line->outlived_end = false;
    }
}
