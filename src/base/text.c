#include "base/text.h"

#include <string.h>

size_t gw_identifier_size(const char *text)
{
    size_t size = 0;
    while (gw_is_alnum(text[size]) || text[size] == '_')
        size++;
    return size;
}

bool gw_equal(const char *a, const char *b)
{
    return a && b && *a == *b && strcmp(a, b) == 0;
}

bool gw_equal_nocase(const char *a, const char *b)
{
    return a && b && gw_starts_nocase(a, b) && !a[strlen(b)];
}

bool gw_starts(const char *text, const char *prefix)
{
    for (; *prefix; text++, prefix++)
        if (*text != *prefix)
            return false;
    return true;
}

bool gw_starts_nocase(const char *text, const char *prefix)
{
    for (; *prefix; text++, prefix++)
        if (gw_lower(*text) != gw_lower(*prefix))
            return false;
    return true;
}

bool gw_ends(const char *text, const char *suffix)
{
    size_t size = strlen(text), suffix_size = strlen(suffix);
    return size >= suffix_size && strcmp(text + size - suffix_size, suffix) == 0;
}

const char *gw_find_nocase(const char *text, const char *part)
{
    const char initials[] = {gw_lower(*part), gw_upper(*part), '\0'};
    if (!*part)
        return *text ? text : NULL;
    while ((text = strpbrk(text, initials)) && !gw_starts_nocase(text, part))
        text++;
    return text;
}

bool gw_starts_any(const char *text, const char *const *prefixes)
{
    for (; *prefixes; prefixes++)
        if ((**prefixes == *text || !**prefixes) && gw_starts(text, *prefixes))
            return true;
    return false;
}

bool gw_contains_any(const char *text, const char *const *parts)
{
    for (; *parts; parts++)
        if (strstr(text, *parts))
            return true;
    return false;
}

static bool glob_one(const char *pattern, const char *end, const char *text)
{
    const char *after_star = NULL, *resume = NULL;
    while (*text) {
        if (pattern < end && *pattern == '*') {
            after_star = ++pattern;
            resume = text;
        } else if (pattern < end && gw_lower(*pattern) == gw_lower(*text)) {
            pattern++;
            text++;
        } else if (after_star == end) {
            return true;
        } else if (after_star) {
            pattern = after_star;
            for (resume++; *resume && *pattern != '*' && gw_lower(*resume) != gw_lower(*pattern);)
                resume++;
            text = resume;
        } else {
            return false;
        }
    }
    while (pattern < end && *pattern == '*')
        pattern++;
    return pattern == end;
}

bool gw_glob(const char *pattern, const char *text)
{
    for (;;) {
        const char *end = pattern + strcspn(pattern, "|");
        if (glob_one(pattern, end, text))
            return true;
        if (!*end)
            return false;
        pattern = end + 1;
    }
}

int64_t gw_read_number(const char **cursor)
{
    if (!gw_is_digit(**cursor))
        return -1;
    int64_t number = 0;
    for (int digits = 0; digits < 18 && gw_is_digit(**cursor); digits++)
        number = number * 10 + (*(*cursor)++ - '0');
    return number;
}

int64_t gw_number(const char *text)
{
    return text ? gw_read_number(&text) : -1;
}

/* Leaves the cursor on the next field, or on "" after the last. */
static int64_t version_field(const char **cursor)
{
    int64_t number = gw_read_number(cursor);
    const char *next = *cursor;
    if (number < 0) {
        *cursor = "";
        return gw_is_lower(next[0]) ? next[0] - 'a' + 1 : 0;
    }
    if (next[0] == '.' && gw_is_digit(next[1]))
        *cursor = next + 1;
    else if (!gw_is_lower(next[0]) || next[1])
        *cursor = "";
    return number;
}

int gw_compare_fields(const char *a, const char *b, int fields)
{
    a += strcspn(a, "0123456789");
    b += strcspn(b, "0123456789");
    while (fields-- > 0 && (*a || *b)) {
        int64_t left = version_field(&a), right = version_field(&b);
        if (left != right)
            return left < right ? -1 : 1;
    }
    return 0;
}

int gw_compare_versions(const char *a, const char *b)
{
    return gw_compare_fields(a, b, 8);
}

/* strtod would follow the caller's locale. */
double gw_read_decimal(const char **cursor)
{
    const char *at = *cursor;
    if (!gw_is_digit(*at))
        return -1;
    double value = 0, scale = 1;
    while (gw_is_digit(*at))
        value = value * 10 + (*at++ - '0');
    if (*at == '.')
        for (at++; gw_is_digit(*at); at++) {
            scale /= 10;
            value += (*at - '0') * scale;
        }
    if (gw_lower(at[0]) == 'e' && (at[1] == '+' || at[1] == '-') && gw_is_digit(at[2])) {
        double factor = at[1] == '+' ? 10 : 0.1;
        at += 2;
        for (int64_t power = gw_read_number(&at); power > 0 && value > 1e-30 && value < 1e30; power--)
            value *= factor;
    }
    *cursor = at;
    return value;
}

double gw_parse_size(const char *text)
{
    static const char units[] = "kmgtpe";
    double size = text ? gw_read_decimal(&text) : -1;
    if (!text || size < 0)
        return -1;
    text += *text == ' ';
    const char *unit = *text ? strchr(units, gw_lower(*text)) : NULL;
    for (const char *step = units; unit && step <= unit; step++)
        size *= 1024;
    return size;
}

double gw_parse_duration(const char *text)
{
    double amount = gw_read_decimal(&text);
    if (amount < 0 || (text[0] && text[1]))
        return -1;
    switch (text[0]) {
    case '\0':
    case 's':
        return amount;
    case 'm':
        return amount * 60;
    case 'h':
        return amount * 3600;
    default:
        return -1;
    }
}
