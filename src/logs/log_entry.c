#include "logs/log_entry.h"

#include "base/text.h"
#include "logs/timestamp.h"
#include "scan/block_scan.h"
#include "scan/raw_line.h"

#include <string.h>

enum {
    DEEPEST = 8,
    MOST_FIGURES = 6,
    LONGEST_ITEM = 80
};

typedef struct {
    GwArena *arena;
    GwLogEntry entry;
    GwTime second_time;
    const char *figures; /* from fields of their own, as " step=3 loss=0.5" */
    int figure_count;
    bool has_count, has_loss;
    bool is_event; /* of a program's structured logger, and not a line that a service passed on */
    bool is_error;
} Reading;

static bool ends_nocase(const char *text, const char *suffix)
{
    size_t size = strlen(text), wanted = strlen(suffix);
    return size >= wanted && gw_equal_nocase(text + size - wanted, suffix);
}

GwFieldKind gw_field_kind(const char *name)
{
    static const struct {
        const char *name;
        GwFieldKind kind;
    } fields[] = {
        {"log", GW_FIELD_MESSAGE},
        {"msg", GW_FIELD_MESSAGE},
        {"text", GW_FIELD_MESSAGE},
        {"textpayload", GW_FIELD_MESSAGE},
        {"line", GW_FIELD_MESSAGE},
        {"event", GW_FIELD_MESSAGE},
        {"body", GW_FIELD_MESSAGE},
        {"_raw", GW_FIELD_MESSAGE},
        {"err", GW_FIELD_TEXT},
        {"error", GW_FIELD_TEXT},
        {"exception", GW_FIELD_TEXT},
        {"exc", GW_FIELD_TEXT},
        {"exc_info", GW_FIELD_TEXT},
        {"exc_text", GW_FIELD_TEXT},
        {"traceback", GW_FIELD_TEXT},
        {"py_callstack", GW_FIELD_TEXT},
        {"stderr", GW_FIELD_TEXT},
        {"stdout", GW_FIELD_TEXT},
        {"output", GW_FIELD_TEXT},
        {"reason", GW_FIELD_TEXT},
        {"time", GW_FIELD_TIME},
        {"timestamp", GW_FIELD_TIME},
        {"@timestamp", GW_FIELD_TIME},
        {"ts", GW_FIELD_TIME},
        {"asctime", GW_FIELD_TIME},
        {"_time", GW_FIELD_TIME},
        {"__realtime_timestamp", GW_FIELD_TIME},
        {"date", GW_FIELD_SECOND_TIME},
        {"datetime", GW_FIELD_SECOND_TIME},
        {"tsns", GW_FIELD_SECOND_TIME},
        {"timegenerated", GW_FIELD_SECOND_TIME},
        {"host", GW_FIELD_HOST},
        {"hostname", GW_FIELD_HOST},
        {"_hostname", GW_FIELD_HOST},
        {"host.name", GW_FIELD_HOST},
        {"node", GW_FIELD_HOST},
        {"rank", GW_FIELD_RANK},
        {"global_rank", GW_FIELD_RANK},
        {"_boot_id", GW_FIELD_BOOT},
        {"_transport", GW_FIELD_TRANSPORT},
        {"_source", GW_FIELD_PAYLOAD},
        {"fields", GW_FIELD_PAYLOAD},
        {"attributes", GW_FIELD_PAYLOAD},
        {"content", GW_FIELD_PAYLOAD},
        {"jsonpayload", GW_FIELD_PAYLOAD},
        {"labels", GW_FIELD_PAYLOAD},
        {"stream", GW_FIELD_PAYLOAD},
        {"result", GW_FIELD_PAYLOAD},
    };
    char initial = gw_lower(*name);
    for (size_t i = 0; i < GW_COUNT(fields); i++)
        if (*fields[i].name == initial && gw_equal_nocase(fields[i].name, name))
            return fields[i].kind;
    if (ends_nocase(name, "message"))
        return GW_FIELD_MESSAGE;
    if (ends_nocase(name, "timestamp") && !gw_find_nocase(name, "monotonic") &&
        !gw_find_nocase(name, "boottime"))
        return GW_FIELD_SECOND_TIME;
    return gw_starts_nocase(name, "stack") || gw_starts_nocase(name, "detail") ? GW_FIELD_TEXT
                                                                               : GW_FIELD_OTHER;
}

/* "3/4/2026 4:22 PM": whichever day that is, the time tells which way the entries run. */
static GwTime find_time_of_day(const char *text)
{
    const char *at = strchr(text, ':');
    if (!at || at - text < 2 || !gw_is_digit(at[-1]) || !gw_is_digit(at[1]))
        return (GwTime){0};
    int64_t hour = gw_number(at - 1 - gw_is_digit(at[-2])), minute = gw_number(at + 1);
    int64_t second = at[2] && at[3] == ':' ? gw_number(at + 4) : 0;
    if (hour > 23 || minute > 59 || second < 0 || second > 59)
        return (GwTime){0};
    if (gw_glob("*AM|*PM", at))
        hour = hour % 12 + (gw_glob("*PM", at) ? 12 : 0);
    return gw_time_make(0, 0, 0, hour * GW_HOUR + minute * GW_MINUTE + second * GW_SECOND);
}

static void read_time(GwArena *arena, const GwJson *value, GwTime *time)
{
    const char *text = value->text;
    GwTime found = {0};
    if (time->clock == GW_CLOCK_DATE)
        return;
    if (value->type == GW_JSON_INTEGER)
        text = gw_format(arena, "%lld", (long long)value->number);
    else if (value->type == GW_JSON_REAL && value->real > 0 && value->real < 9e18)
        text = gw_format(arena, "%lld", (long long)(value->real < 9e12 ? value->real * 1e6 : value->real));
    if (!text)
        return;
    /* Datadog quotes a CSV's texts twice. */
    text += *text == '"';
    if ((gw_read_epoch(text, &found) || gw_read_timestamp(text, &found)) && found.clock == GW_CLOCK_DATE)
        *time = found;
    else if (!time->clock)
        *time = find_time_of_day(text);
}

/* journalctl writes a message with colour, or with anything else unprintable, as the numbers of its bytes. */
static bool holds_bytes(const GwJson *member)
{
    return member->type == GW_JSON_ARRAY && member->first && member->first->type == GW_JSON_INTEGER &&
           gw_equal(member->key, "MESSAGE");
}

/* Such as "part-003.gz". */
static bool names_an_item(const GwJson *member)
{
    return member->text && member->size <= LONGEST_ITEM && strpbrk(member->text, "0123456789") &&
           !strpbrk(member->text, " \n\r") &&
           gw_glob("*file*|*path|shard|part*|item|sample|name", member->key);
}

static bool names_a_signal(const GwJson *member)
{
    return member->text && gw_glob("SIGTERM|SIGUSR1|SIGUSR2|SIGHUP", member->text);
}

static void read_figure(Reading *reading, const GwJson *member)
{
    if ((names_an_item(member) || names_a_signal(member)) && ++reading->figure_count <= MOST_FIGURES)
        reading->figures = gw_format(reading->arena, "%s %s=%s", reading->figures, member->key, member->text);
    bool whole = member->type == GW_JSON_INTEGER;
    bool count = whole && gw_glob("step|global_step|iteration|epoch", member->key);
    bool loss = member->type == GW_JSON_REAL && gw_glob("loss|train_loss", member->key);
    if ((!whole && member->type != GW_JSON_REAL) ||
        gw_glob("pid|t|lineno|line_*|thread*|process*", member->key) ||
        (!count && !loss && ++reading->figure_count > MOST_FIGURES))
        return;
    reading->has_count |= count;
    reading->has_loss |= loss;
    reading->figures =
        whole ? gw_format(reading->arena, "%s %s=%lld", reading->figures, member->key,
                          (long long)member->number)
              : gw_format(reading->arena, "%s %s=%g", reading->figures, member->key, member->real);
}

static void read_fields(Reading *reading, const GwJson *object, int depth);

static void read_field(Reading *reading, const GwJson *member, int depth)
{
    GwLogEntry *entry = &reading->entry;
    /* Elasticsearch may give each field as an array of one. */
    const GwJson *value = member->type == GW_JSON_ARRAY && member->first ? member->first : member;
    switch (gw_field_kind(member->key)) {
    case GW_FIELD_MESSAGE:
        reading->is_event |= value->text && gw_glob("event|msg", member->key);
        entry->has_message |= value->text || gw_equal(member->key, "MESSAGE");
        break;
    case GW_FIELD_TIME:
        read_time(reading->arena, value, &entry->time);
        break;
    case GW_FIELD_SECOND_TIME:
        read_time(reading->arena, value, &reading->second_time);
        break;
    case GW_FIELD_HOST:
        value = value->type == GW_JSON_OBJECT ? gw_json_member(value, "name") : value;
        if (!entry->host && value && value->text && *value->text && !strpbrk(value->text, " ]\n\r"))
            entry->host = value->text;
        break;
    case GW_FIELD_RANK:
        if (entry->rank < 0)
            entry->rank = value->type == GW_JSON_INTEGER ? value->number : gw_number(value->text);
        break;
    case GW_FIELD_BOOT:
        entry->boot = value->text;
        break;
    case GW_FIELD_TRANSPORT:
        entry->from_kernel = gw_equal(value->text, "kernel");
        break;
    case GW_FIELD_PAYLOAD:
        read_fields(reading, member, depth + 1);
        break;
    default:
        reading->is_error |= value->text && gw_glob("level|levelname|severity", member->key) &&
                             gw_glob("error|critical|fatal", value->text);
        read_figure(reading, member);
        break;
    }
}

static void read_fields(Reading *reading, const GwJson *object, int depth)
{
    if (object->type != GW_JSON_OBJECT || depth >= DEEPEST)
        return;
    for (const GwJson *member = object->first; member; member = member->next)
        read_field(reading, member, depth);
}

static void add_bytes(Reading *reading, const GwJson *array)
{
    size_t size = 0;
    for (const GwJson *byte = array->first; byte; byte = byte->next)
        size++;
    char *bytes = gw_alloc(reading->arena, size + 1), *at = bytes;
    for (const GwJson *byte = array->first; bytes && byte; byte = byte->next)
        *at++ = (char)(byte->type == GW_JSON_INTEGER ? byte->number : '?');
    if (bytes)
        GW_PUSH(reading->arena, reading->entry.texts, (GwEntryText){bytes, size});
}

static void gather_texts(Reading *reading, const GwJson *value, bool is_text, int depth);

/* A service's message is often a logger's or Docker's own line of JSON. */
static void add_text(Reading *reading, const GwJson *value, int depth)
{
    size_t before = reading->entry.texts.count;
    const GwJson *inner =
        *value->text == '{' ? gw_json_parse(reading->arena, value->text, value->size) : NULL;
    if (inner) {
        read_fields(reading, inner, depth + 1);
        gather_texts(reading, inner, false, depth + 1);
    }
    if (reading->entry.texts.count == before)
        GW_PUSH(reading->arena, reading->entry.texts, (GwEntryText){value->text, value->size});
}

static void gather_texts(Reading *reading, const GwJson *value, bool is_text, int depth)
{
    if (value->text && (is_text || strstr(value->text, "Traceback (most recent call last)")))
        add_text(reading, value, depth);
    if (holds_bytes(value)) {
        add_bytes(reading, value);
        return;
    }
    for (const GwJson *child = value->first; child && depth < DEEPEST; child = child->next) {
        GwFieldKind kind = child->key ? gw_field_kind(child->key) : GW_FIELD_OTHER;
        gather_texts(reading, child, child->key ? kind == GW_FIELD_MESSAGE || kind == GW_FIELD_TEXT : is_text,
                     depth + 1);
    }
}

/* Nothing in it shows an error. Some loggers make an entry of each line of a traceback. */
static bool is_plain_line(const GwEntryText *text)
{
    return gw_find_break(text->bytes, text->size) == text->size &&
           !gw_glob("*Error*|*Exception*| *|Traceback*", text->bytes);
}

/* A structured logger keeps a line's level and a step's figures out of its message. */
static void complete_message(Reading *reading)
{
    GwEntryText *texts = reading->entry.texts.items;
    size_t count = reading->entry.texts.count;
    bool has_figures = reading->is_event ? *reading->figures : reading->has_count && reading->has_loss;
    bool adds_level = reading->is_event && reading->is_error && count && count <= 2 &&
                      is_plain_line(&texts[0]) && is_plain_line(&texts[count - 1]);
    if (!adds_level && !(count == 1 && has_figures && !reading->is_error))
        return;
    const char *message = gw_strndup(reading->arena, texts->bytes, texts->size);
    message = adds_level ? gw_format(reading->arena, "[ERROR] %s%s%s", message, count > 1 ? ": " : "",
                                     count > 1 ? texts[1].bytes : "")
                         : gw_format(reading->arena, "%s%s", message, reading->figures);
    *texts = (GwEntryText){message, strlen(message)};
    reading->entry.texts.count = 1;
}

GwLogEntry gw_read_log_entry(GwArena *arena, const GwJson *value)
{
    /* Beside its source, a hit of Elasticsearch's repeats the same texts. */
    const GwJson *source = gw_json_typed(value, "_source", GW_JSON_OBJECT);
    Reading reading = {
        .arena = arena, .figures = "", .entry = {.rank = -1, .has_message = value->text != NULL}};
    read_fields(&reading, source ? source : value, 0);
    gather_texts(&reading, source ? source : value, true, 0);
    complete_message(&reading);
    if (reading.entry.time.clock < reading.second_time.clock)
        reading.entry.time = reading.second_time;
    return reading.entry;
}

static void write_prefix(GwBuffer *out, const GwLogEntry *entry)
{
    if (entry->time.clock == GW_CLOCK_DATE)
        gw_write_timestamp(out, entry->time);
    if (entry->host)
        gw_buffer_format(out, "[host:%.64s]: ", entry->host);
    if (entry->rank >= 0)
        gw_buffer_format(out, "[rank%lld]: ", (long long)entry->rank);
    if (entry->from_kernel)
        gw_buffer_text(out, "kernel: ");
}

void gw_write_log_entry(GwBuffer *out, const GwLogEntry *entry)
{
    GwBuffer prefix = {0};
    size_t start = out->size;
    write_prefix(&prefix, entry);
    GW_EACH (text, entry->texts) {
        for (size_t at = 0, length; at < text->size; at += length + 1) {
            length = gw_find_break(text->bytes + at, text->size - at);
            /* Or a text of many short lines would grow a hundredfold. */
            if (length && out->size - start < GW_MAX_RAW_LINE)
                gw_buffer_add(out, prefix.bytes, prefix.size);
            gw_buffer_add(out, text->bytes + at, length + (at + length < text->size));
        }
        if (text->size && text->bytes[text->size - 1] != '\n')
            gw_buffer_char(out, '\n');
    }
    out->failed |= prefix.failed;
    gw_buffer_free(&prefix);
}
