#include "logs/timestamp.h"

#include "base/text.h"

#include <string.h>

typedef struct {
    int year, month, day;
    int64_t micros;
} Moment;

static bool read_digits(const char **cursor, int least, int most, int *value)
{
    int count = 0;
    for (*value = 0; count < most && gw_is_digit(**cursor); count++)
        *value = *value * 10 + (*(*cursor)++ - '0');
    return count >= least;
}

/* The position of a three-letter name in a run of them, from 1; 0 if it is not there. */
static int read_name(const char **cursor, const char *names)
{
    for (size_t i = 0; gw_is_upper(**cursor) && names[i]; i += 3)
        if (**cursor == names[i] && strncmp(*cursor, names + i, 3) == 0) {
            *cursor += 3;
            return (int)(i / 3) + 1;
        }
    return 0;
}

static bool read_minutes(const char **cursor, Moment *moment)
{
    int hour, minute;
    if (!read_digits(cursor, 2, 2, &hour) || *(*cursor)++ != ':' || !read_digits(cursor, 2, 2, &minute) ||
        hour > 23 || minute > 59)
        return false;
    moment->micros = hour * GW_HOUR + minute * GW_MINUTE;
    return true;
}

static bool read_clock(const char **cursor, Moment *moment)
{
    int second;
    if (!read_minutes(cursor, moment) || *(*cursor)++ != ':' || !read_digits(cursor, 2, 2, &second))
        return false;
    moment->micros += second * GW_SECOND;
    if ((**cursor == '.' || **cursor == ',') && gw_is_digit((*cursor)[1])) {
        (*cursor)++;
        for (int64_t scale = GW_SECOND / 10; gw_is_digit(**cursor); scale /= 10)
            moment->micros += (*(*cursor)++ - '0') * scale;
    }
    return true;
}

static bool read_field(const char **cursor, char field, Moment *moment)
{
    switch (field) {
    case 'Y':
        return read_digits(cursor, 4, 4, &moment->year) && moment->year >= 1970 && moment->year < 2200;
    case 'y':
        return read_digits(cursor, 2, 2, &moment->year) && (moment->year += 2000);
    case 'm':
        return read_digits(cursor, 2, 2, &moment->month) && moment->month >= 1 && moment->month <= 12;
    case 'n': /* c10 leaves the zero out of "0311" */
        return read_digits(cursor, 1, 1, &moment->month) && moment->month >= 1;
    case 'd':
        return read_digits(cursor, 1, 2, &moment->day) && moment->day >= 1 && moment->day <= 31;
    case 'b':
        return (moment->month = read_name(cursor, "JanFebMarAprMayJunJulAugSepOctNovDec"));
    case 'a':
        return read_name(cursor, "MonTueWedThuFriSatSun");
    case 'T':
        return read_clock(cursor, moment);
    case 'M':
        return read_minutes(cursor, moment) && **cursor == ']';
    case 'L':
        return **cursor && strchr("IWEFD", *(*cursor)++);
    case '-':
        return **cursor && strchr("-/", *(*cursor)++);
    case '_':
        return **cursor && strchr(" T-_:", *(*cursor)++);
    default:
        return *(*cursor)++ == field;
    }
}

const char *gw_read_timestamp(const char *text, GwTime *time)
{
    /* Letters as in strftime; M is a time without seconds before a bracket, L is glog's level, and - and _
     * are any date and date-time separator. */
    static const char *const numeric[] = {"Y-m-d_T", "m/d/Y_T", "m/d/y_T", "m-d T", "Ymd_T",
                                          "T",       "d.m.Y T", "Y-m-d M", NULL};
    static const char *const named[] = {"Lnd T",   "Lmd T", "LYmd T",     "a b d T Y",
                                        "a b d T", "b d T", "b d, Y @ T", NULL};
    if (!gw_is_digit(*text) && !gw_is_upper(*text))
        return NULL;
    for (const char *const *format = gw_is_digit(*text) ? numeric : named; *format; format++) {
        Moment moment = {0};
        const char *cursor = text, *field = *format;
        while (*field && read_field(&cursor, *field, &moment))
            field++;
        if (*field || gw_is_digit(*cursor))
            continue;
        *time = gw_time_make(moment.year, moment.month, moment.day, moment.micros);
        /* The zone is passed over: the lines beside this one are in local time and do not say which. */
        if (*cursor == 'Z')
            return cursor + 1;
        if ((*cursor == '+' || *cursor == '-') && strspn(cursor + 1, "0123456789:") >= 4)
            return cursor + 1 + strspn(cursor + 1, "0123456789:");
        return cursor;
    }
    return NULL;
}

bool gw_find_timestamp(const char *line, GwTime *time)
{
    enum {
        HEADER = 48,
        LONGEST_DATE = 12
    };
    GwTime bracketed;
    const char *bracket = *line == '[' ? gw_read_timestamp(line + 1, &bracketed) : NULL;
    if (bracket && *bracket == ']') {
        *time = bracketed;
        return true;
    }
    for (const char *colon = strchr(line, ':'); colon; colon = strchr(colon + 1, ':')) {
        if (colon - line < 2 || !gw_is_digit(colon[-1]) || !gw_is_digit(colon[1]) || !colon[2] ||
            colon[3] != ':')
            continue;
        const char *clock = colon - 2;
        for (const char *start = clock - line > LONGEST_DATE ? clock - LONGEST_DATE : line; start <= clock;
             start++) {
            GwTime found;
            const char *end = gw_read_timestamp(start, &found);
            if (!end || end < clock)
                continue;
            /* A bare time of day is often a duration, and a date far into a line is often the build's. */
            bool framed = start == line || (start[-1] == '[' && *end == ']');
            bool precise = found.micros % GW_SECOND != 0;
            if (found.clock == GW_CLOCK_DAY ? !framed : start - line > HEADER && !precise)
                break;
            *time = found;
            return true;
        }
    }
    return false;
}

const char *gw_read_epoch(const char *text, GwTime *time)
{
    enum {
        SECOND_DIGITS = 10,
        MICRO_DIGITS = 16,
        NANO_DIGITS = 19
    };
    size_t digits = strspn(text, "0123456789");
    if (digits < SECOND_DIGITS || digits > NANO_DIGITS || (digits - SECOND_DIGITS) % 3 != 0)
        return NULL;
    const char *end = text + digits;
    if (*end == '.' && gw_is_digit(end[1]))
        end += 1 + strspn(end + 1, "0123456789");
    int64_t micros = 0;
    for (int place = 0; place < MICRO_DIGITS; place++) {
        text += text < end && *text == '.';
        micros = micros * 10 + (text < end ? *text++ - '0' : 0);
    }
    if (micros < 1400000000 * GW_SECOND || micros > 2600000000 * GW_SECOND)
        return NULL;
    *time = (GwTime){.micros = micros, .clock = GW_CLOCK_DATE};
    return end;
}

/* Not by gmtime_r, which opens the time zone's file. */
void gw_write_timestamp(GwBuffer *out, GwTime time)
{
    int year = 1970 + (int)(time.micros / (366 * GW_DAY)), month = 12;
    while (gw_time_make(year + 1, 1, 1, 0).micros <= time.micros)
        year++;
    while (month > 1 && gw_time_make(year, month, 1, 0).micros > time.micros)
        month--;
    int64_t rest = time.micros - gw_time_make(year, month, 1, 0).micros;
    gw_buffer_format(out, "%d-%02d-%02dT%02d:%02d:%02d.%06dZ ", year, month, (int)(rest / GW_DAY) + 1,
                     (int)(rest / GW_HOUR % 24), (int)(rest / GW_MINUTE % 60), (int)(rest / GW_SECOND % 60),
                     (int)(rest % GW_SECOND));
}
