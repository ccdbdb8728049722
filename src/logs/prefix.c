#include "logs/prefix.h"

#include "base/split.h"
#include "base/text.h"
#include "logs/timestamp.h"

#include <string.h>

#define NAME_BYTES "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-"

/* Each peeler returns the text after its prefix, or NULL if that prefix is not there. */
typedef const char *Peeler(GwArena *arena, const char *text, GwLine *line);

static int read_int(const char **cursor)
{
    int64_t number = gw_read_number(cursor);
    return number < INT32_MAX ? (int)number : GW_UNKNOWN;
}

static const char *after(const char *text, const char *word)
{
    return text && gw_starts(text, word) ? text + strlen(word) : NULL;
}

static size_t name_size(const char *text)
{
    size_t size = 0;
    while (gw_is_alnum(text[size]) || text[size] == '.' || text[size] == '_' || text[size] == '-')
        size++;
    return size;
}

static bool ends_word(const char *text)
{
    return *text == ' ' || !*text;
}

static const char *peel_quote(GwArena *arena, const char *text, GwLine *line)
{
    (void)arena, (void)line;
    return *text == '>' ? text + 1 : NULL;
}

/* "trainer-1 | ". A word in capitals before a bar is a log level. */
static const char *peel_compose(GwArena *arena, const char *text, GwLine *line)
{
    (void)arena, (void)line;
    const char *rest = gw_is_lower(*text) ? after(text + name_size(text), " |") : NULL;
    return rest && ends_word(rest) ? rest : NULL;
}

/* "node01 kernel: " or "node01 slurmd[812]: ", after syslog's timestamp. */
static const char *peel_host_and_tag(GwArena *arena, const char *text, GwLine *line)
{
    size_t host = name_size(text);
    if (!host || text[host] != ' ')
        return NULL;
    const char *tag = text + host + 1, *rest = tag + strspn(tag, NAME_BYTES "/@()");
    if (*rest == '[' && gw_is_digit(rest[1]))
        rest = after(rest + 1 + strspn(rest + 1, "0123456789"), "]");
    else if (!gw_starts(tag, "kernel:") && line->time.clock != GW_CLOCK_YEAR)
        return NULL;
    if (!rest || rest == tag || *rest != ':' || !ends_word(rest + 1))
        return NULL;
    line->scope.host = gw_strndup(arena, text, host);
    line->from_kernel |= gw_starts(tag, "kernel:");
    return rest + 1;
}

/* Syslog's and journald's timestamps, Docker's, and a container runtime's with its "stderr F". */
static const char *peel_timestamp(GwArena *arena, const char *text, GwLine *line)
{
    GwLine peeled = *line;
    const char *rest = gw_read_timestamp(text, &peeled.time);
    if (!rest || !ends_word(rest))
        return NULL;
    bool iso = peeled.time.clock == GW_CLOCK_DATE && text[10] == 'T';
    if (!iso && !gw_is_lower(text[1]))
        return NULL;
    const char *tagged = *rest ? peel_host_and_tag(arena, rest + 1, &peeled) : NULL;
    if (!tagged && !iso)
        return NULL;
    *line = peeled;
    if (tagged)
        return tagged;
    bool from_runtime =
        (gw_starts(rest, " stdout ") || gw_starts(rest, " stderr ")) && (rest[8] == 'F' || rest[8] == 'P');
    return from_runtime && ends_word(rest + 9) ? rest + 9 : rest;
}

/* "[ 74.542031]", "[ +0.000316]", "[Fri Mar 3 04:27:08 2023]", "[2026-04-22T21:25:20.45Z]:". */
static const char *peel_kernel_time(GwArena *arena, const char *text, GwLine *line)
{
    if (*text++ != '[')
        return NULL;
    GwTime time;
    const char *rest = gw_read_timestamp(text, &time);
    if (rest) {
        if (*rest != ']' || (!gw_is_lower(text[1]) && !line->from_kernel))
            return NULL;
        line->time = time;
        return rest + 1 + (rest[1] == ':');
    }
    text += *text == ' ';
    bool relative = *text == '+';
    text += relative;
    int64_t seconds = gw_read_number(&text);
    if (seconds < 0 || seconds > INT32_MAX || *text++ != '.' || strspn(text, "0123456789") != 6 ||
        text[6] != ']')
        return NULL;
    if (!relative && line->time.clock == GW_CLOCK_NONE)
        line->time = (GwTime){.micros = seconds * GW_SECOND + gw_number(text), .clock = GW_CLOCK_UPTIME};
    /* journalctl may put the host after the uptime, unless it has named it before. */
    rest = text[7] == ' ' && !line->scope.host ? peel_host_and_tag(arena, text + 8, line) : NULL;
    line->from_kernel = true;
    return rest ? rest : text + 7;
}

/* "kernel: ", dmesg's "<4>" and "kern :warn : ", and /dev/kmsg's "4,1021,74542031,-;". */
static const char *peel_kernel_level(GwArena *arena, const char *text, GwLine *line)
{
    (void)arena;
    const char *rest = after(text, "kernel:");
    if (text[0] == '<' && gw_is_digit(text[1]) && text[2] == '>')
        rest = text + 3;
    if (gw_starts(text, "kern:") || gw_starts(text, "kern :")) {
        rest = strchr(strchr(text, ':') + 1, ':');
        rest = rest && rest - text < 16 ? rest + 1 : NULL;
    }
    const char *cursor = text;
    if (gw_read_number(&cursor) >= 0 && *cursor++ == ',' && gw_read_number(&cursor) >= 0 &&
        *cursor++ == ',') {
        int64_t micros = gw_read_number(&cursor);
        if (micros >= 0 && micros < INT32_MAX * GW_SECOND &&
            (gw_starts(cursor, ",-") || gw_starts(cursor, ",c")) && strchr(cursor, ';')) {
            line->time = (GwTime){.micros = micros, .clock = GW_CLOCK_UPTIME};
            rest = strchr(cursor, ';') + 1;
        }
    }
    line->from_kernel |= rest != NULL;
    return rest;
}

/* srun's "12: ". */
static const char *peel_task(GwArena *arena, const char *text, GwLine *line)
{
    (void)arena;
    const char *rest = text;
    int rank = read_int(&rest);
    if (rank < 0 || rest - text > 6 || rest[0] != ':' || !ends_word(rest + 1) || gw_starts(rest, ": 0x"))
        return NULL;
    /* Darknet's "2210: 0.81, ..." is a step, and YOLO's "0: 384x640" an image. */
    size_t figure = rest[1] ? strspn(rest + 2, "0123456789.") : 0;
    if (figure && (rest[2 + figure] == ',' || rest[2 + figure] == 'x'))
        return NULL;
    line->scope.rank = rank;
    return rest + 1;
}

/* pdsh's "node01: " or "10.0.0.1: ". Programs and devices name themselves in the same way. */
static const char *peel_host(GwArena *arena, const char *text, GwLine *line)
{
    size_t size = name_size(text);
    if (size < 3 || size > 64 || text[size] != ':' || !ends_word(text + size + 1) ||
        !gw_is_digit(text[size - 1]))
        return NULL;
    const char *host = gw_strndup(arena, text, size);
    bool address = strspn(host, "0123456789.") == size && size >= 7;
    bool name = gw_is_lower(*host) && strspn(host, "abcdefghijklmnopqrstuvwxyz0123456789-") == size &&
                !gw_glob("python*|nvidia*|nv*|mlx*|cuda*|cc1|gpu0|gpu1|gpu2|gpu3|gpu4|gpu5|gpu6|gpu7|eth*|ib*"
                         "|en*|fp*|bf*|int*|float*|top*|sha*|md5|rank*|step*|epoch*|loss*|conv*|layer*|acc*|"
                         "f1|device*|card*|i915|ipv*|*64|*-1?|gcc*|h26*|x26*",
                         host);
    if (!address && !name && !gw_glob("node*|host*|worker*|ip-*|gpu-*|dgx*", host))
        return NULL;
    /* Where Slurm may run several daemons on a machine, as on Debian, each adds its node to its name. */
    line->scope.host = gw_starts(host, "slurmstepd-") ? host + strlen("slurmstepd-") : host;
    return text + size + 1;
}

/* torchrun's "[rank3]:" and "[default3]:", mpirun's "[1,3]<stderr>:" and "[node01:4711]", kubectl's
 * "[pod/name/container]", and the "[host:name]:" that logs/json_lines.c writes. */
static const char *peel_bracket(GwArena *arena, const char *text, GwLine *line)
{
    const char *close = *text++ == '[' ? strchr(text, ']') : NULL, *cursor;
    if (!close)
        return NULL;
    size_t name = name_size(text);
    if ((cursor = after(text, "rank")) || (cursor = after(text, "default"))) {
        int rank = read_int(&cursor);
        if (rank < 0 || cursor != close || close[1] != ':')
            return NULL;
        *(*text == 'r' ? &line->scope.rank : &line->local_rank) = rank;
        line->rank_is_global |= *text == 'r';
        return close + 2;
    }
    if (gw_starts(close, "]<stdout>:") || gw_starts(close, "]<stderr>:")) {
        for (cursor = close; gw_is_digit(cursor[-1]);)
            cursor--;
        line->scope.rank = read_int(&cursor);
        return close + strlen("]<stdout>:");
    }
    if (gw_starts(text, "host:") && close[1] == ':') {
        line->scope.host = gw_strndup(arena, text + 5, (size_t)(close - text) - 5);
        return close + 2;
    }
    if (gw_starts(text, "pod/")) {
        line->scope.host = gw_strndup(arena, text + 4, name_size(text + 4));
        return close + 1;
    }
    cursor = text + name + 1;
    if (gw_is_alpha(*text) && text[name] == ':' && close - cursor >= 5 && !memchr(text, '.', name) &&
        read_int(&cursor) > 0 && cursor == close) {
        line->scope.host = gw_strndup(arena, text, name);
        line->scope.pid = (int)gw_number(text + name + 1);
        return close + 1;
    }
    return NULL;
}

/* Ray's and vLLM's "(Worker rank=3 pid=4711, ip=10.0.0.1) ". */
static const char *peel_actor(GwArena *arena, const char *text, GwLine *line)
{
    const char *close = *text == '(' ? strchr(text, ')') : NULL;
    if (!close || close - text > 120)
        return NULL;
    const char *label = gw_strndup(arena, text, (size_t)(close - text)), *field = strstr(label, "pid=");
    if (!field && !gw_starts(label, "(raylet"))
        return NULL;
    if (field && (field += 4))
        line->scope.pid = read_int(&field);
    if ((field = after(strstr(label, "rank="), "rank=")) || (field = after(strstr(label, "_TP"), "_TP")))
        line->scope.rank = read_int(&field);
    if ((field = after(strstr(label, "ip="), "ip=")))
        line->scope.host = gw_strndup(arena, field, name_size(field));
    return close + 1;
}

/* NCCL's own "node01:4711:4790 [3] ", and the line in which it says where a rank runs. */
static void read_nccl_header(GwArena *arena, GwLine *line)
{
    size_t host = name_size(line->message);
    const char *cursor = after(line->message + host, ":"), *field;
    int pid = host && cursor ? read_int(&cursor) : GW_UNKNOWN;
    if (pid < 0 || *cursor++ != ':' || read_int(&cursor) < 0 || !(cursor = after(cursor, " [")) ||
        !gw_is_digit(cursor[*cursor == '-']))
        return;
    line->scope.host = gw_strndup(arena, line->message, host);
    line->scope.pid = pid;
    line->scope.gpu.ordinal = read_int(&cursor);
    /* Only the first communicator spans all ranks; evidence keeps the first description of each. */
    if (!strstr(cursor, " nranks ") || !(field = after(strstr(cursor, " rank "), " rank ")))
        return;
    if (line->scope.rank < 0)
        line->scope.rank = read_int(&field);
    if ((field = after(strstr(cursor, " busId "), " busId ")))
        line->scope.gpu.pci = gw_pci_address(arena, field);
}

/* mpirun labels each write, and an unbuffered Python writes a line in pieces. */
static const char *without_inner_labels(GwArena *arena, const char *whole, const char *message)
{
    const char *end = message > whole ? strstr(whole, "]<std") : NULL, *start = end;
    if (!end || end > message || !strstr(message, "]<std"))
        return message;
    while (start > whole && *start != '[')
        start--;
    const char *label = gw_strndup(arena, start, (size_t)(end - start) + strlen("]<stdout>:"));
    GwStrings pieces = {0};
    for (const char *next; *label && (next = strstr(message, label)); message = next + strlen(label))
        GW_PUSH(arena, pieces, gw_strndup(arena, message, (size_t)(next - message)));
    GW_PUSH(arena, pieces, message);
    return gw_join(arena, &pieces, "");
}

GwLine gw_peel_prefixes(GwArena *arena, const char *text)
{
    static Peeler *const peelers[] = {peel_quote, peel_bracket,   peel_kernel_time,
                                      peel_actor, peel_timestamp, peel_kernel_level,
                                      peel_task,  peel_compose,   peel_host};
    enum {
        MOST_PREFIXES = 24
    };
    GwLine line = {.scope = GW_NO_SCOPE, .local_rank = GW_UNKNOWN};
    const char *whole = text;
    size_t next = 0;
    for (int peeled = 0; next < GW_COUNT(peelers) && peeled < MOST_PREFIXES && *text;) {
        /* Drivers name themselves as hosts and containers do, so nothing of that kind follows the kernel's
         * prefix. */
        bool possible =
            !line.from_kernel || peelers[next] == peel_kernel_time || peelers[next] == peel_kernel_level;
        const char *rest = possible ? peelers[next](arena, text, &line) : NULL;
        next = rest ? 0 : next + 1;
        if (rest) {
            text = rest + (*rest == ' ');
            peeled++;
        }
    }
    line.message = without_inner_labels(arena, whole, text);
    read_nccl_header(arena, &line);
    GwTime own;
    if (!line.from_kernel && gw_find_timestamp(text, &own) &&
        (own.clock >= line.time.clock || own.clock >= GW_CLOCK_YEAR))
        line.time = own;
    return line;
}

/* tqdm ends its bar with times, as in "[00:41<00:40, 20.1s/it]", and with no new line. */
static const char *after_bar(const char *times)
{
    const char *at = times + 1 + strspn(times + 1, "0123456789:");
    if (*at != '<' || at - times <= (int)strlen("0:00") || !(gw_is_digit(at[1]) || at[1] == '?'))
        return NULL;
    for (int depth = 1; depth && *at; at++)
        depth += (*at == '[') - (*at == ']');
    at += *at == ' ';
    return gw_is_alnum(*at) || (*at && strchr("[{/", *at)) ? at : NULL;
}

const char *gw_cut_glued_line(GwArena *arena, GwLine *line)
{
    for (const char *at = line->message; *at && (at = strchr(at + 1, '['));) {
        const char *cursor = gw_starts(at, "[rank") ? at + strlen("[rank") : after(at, "[default");
        if (cursor && read_int(&cursor) >= 0 && gw_starts(cursor, "]:")) {
            line->message = gw_strndup(arena, line->message, (size_t)(at - line->message) - (at[-1] == ' '));
            return at;
        }
        if ((cursor = after_bar(at))) {
            line->message =
                gw_strndup(arena, line->message, (size_t)(cursor - line->message) - (cursor[-1] == ' '));
            return cursor;
        }
    }
    return NULL;
}

GwLine gw_peel_glued_line(GwArena *arena, const char *text, const GwLine *before)
{
    GwLine line = gw_peel_prefixes(arena, text);
    if (line.scope.rank >= 0 || line.scope.pid >= 0)
        return line;
    line.scope = before->scope;
    line.local_rank = before->local_rank;
    line.rank_is_global = before->rank_is_global;
    line.time = line.time.clock ? line.time : before->time;
    return line;
}
