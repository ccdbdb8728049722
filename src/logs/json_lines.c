#include "logs/json_lines.h"

#include "base/text.h"
#include "logs/clean.h"
#include "logs/log_entry.h"
#include "logs/prefix.h"
#include "scan/block_scan.h"

#include <string.h>

enum {
    LONGEST_PREFIX = 160
};

static void pass_lines(const GwJsonLines *json_lines, GwArena *arena, GwRawLine raw, const char *prefix,
                       const GwBuffer *lines)
{
    for (size_t at = 0, size = 0; at < lines->size; at += size + 1) {
        size = gw_find_break(lines->bytes + at, lines->size - at);
        if (!size)
            continue;
        raw.bytes =
            *prefix ? gw_format(arena, "%s%.*s", prefix, (int)size, lines->bytes + at) : lines->bytes + at;
        raw.size = *prefix ? strlen(raw.bytes) : size;
        json_lines->sink.take(json_lines->sink.context, &raw);
        raw.after_gap = false;
        raw.skipped = 0;
    }
}

/* False if the value holds no text. */
static bool unpack(const GwJsonLines *json_lines, GwArena *arena, const GwJson *value, const char *prefix,
                   const GwRawLine *raw)
{
    GwLogEntry entry = gw_read_log_entry(arena, value);
    GwBuffer lines = {0};
    gw_write_log_entry(&lines, &entry);
    pass_lines(json_lines, arena, *raw, prefix, &lines);
    arena->failed |= lines.failed;
    gw_buffer_free(&lines);
    return entry.texts.count > 0;
}

/* What stands before the line's first brace, if that is only what launchers and containers put there; else
 * NULL. */
static const char *prefix_of_object(GwArena *arena, const char *text, size_t size)
{
    const char *brace = memchr(text, '{', size < LONGEST_PREFIX ? size : LONGEST_PREFIX);
    if (!brace || brace == text)
        return brace ? "" : NULL;
    if (brace[1] != '"')
        return NULL;
    GwBuffer clean = {0};
    gw_clean_line(text, (size_t)(brace - text) + 1, &clean);
    bool peels = gw_equal(gw_peel_prefixes(arena, gw_buffer_string(&clean)).message, "{");
    gw_buffer_free(&clean);
    return peels ? gw_strndup(arena, text, (size_t)(brace - text)) : NULL;
}

/* Jupyter writes one string a line. A cell's source is code, not output. */
static bool skip_in_notebook(GwJsonLines *json_lines, const char *text, size_t size)
{
    bool opens_source = size >= 9 && memcmp(text, "\"source\":", 9) == 0;
    if (opens_source || text[0] == ']')
        json_lines->in_source = opens_source && text[size - 1] == '[';
    return opens_source || json_lines->in_source || text[0] != '"';
}

/* A line of a notebook is a string, or a key and its value. */
static const GwJson *parse_member(GwArena *arena, const char *text, size_t size)
{
    const GwJson *value = gw_json_parse(arena, text, size);
    if (value)
        return value;
    const char *object = gw_format(arena, "{%.*s}", (int)size, text);
    return gw_json_parse(arena, object, strlen(object));
}

void gw_json_lines_take(void *context, const GwRawLine *raw)
{
    GwJsonLines *json_lines = context;
    const char *text = raw->bytes;
    size_t size = raw->size;
    if (!json_lines->begun && size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0) {
        text += 3;
        size -= 3;
    }
    json_lines->begun = true;
    for (; size && (*text == ' ' || *text == '\t'); size--)
        text++;
    while (size && (text[size - 1] == ' ' || text[size - 1] == ','))
        size--;
    if (raw->line <= 3 && size >= 8 &&
        (memcmp(text, "\"cells\":", 8) == 0 || memcmp(text, "\"nbforma", 8) == 0))
        json_lines->in_notebook = true;
    json_lines->in_source &= !raw->after_gap;
    if (json_lines->in_notebook && (!size || skip_in_notebook(json_lines, text, size)))
        return;

    GwArena arena = {0};
    const GwJson *value = NULL;
    const char *prefix = "";
    if (json_lines->in_notebook)
        value = parse_member(&arena, text, size);
    else if (size > 2 && text[size - 1] == '}' && (prefix = prefix_of_object(&arena, text, size)))
        value = gw_json_parse(&arena, text + strlen(prefix), size - strlen(prefix));
    if (!(value && unpack(json_lines, &arena, value, prefix, raw)) && !json_lines->in_notebook)
        json_lines->sink.take(json_lines->sink.context, raw);
    json_lines->failed |= arena.failed;
    gw_arena_free(&arena);
}
