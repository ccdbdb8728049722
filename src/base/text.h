/* Comparing and reading text, whatever the locale. */
#ifndef GW_BASE_TEXT_H
#define GW_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline bool gw_is_digit(char c)
{
    return c >= '0' && c <= '9';
}
static inline bool gw_is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}
static inline bool gw_is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}
static inline bool gw_is_alpha(char c)
{
    return gw_is_lower(c) || gw_is_upper(c);
}
static inline bool gw_is_alnum(char c)
{
    return gw_is_alpha(c) || gw_is_digit(c);
}
static inline char gw_lower(char c)
{
    return (char)(gw_is_upper(c) ? c + ('a' - 'A') : c);
}
static inline char gw_upper(char c)
{
    return (char)(gw_is_lower(c) ? c - ('a' - 'A') : c);
}
static inline bool gw_is_hex(char c)
{
    return gw_is_digit(c) || (gw_lower(c) >= 'a' && gw_lower(c) <= 'f');
}

/* How many letters, digits and underscores the text starts with. */
size_t gw_identifier_size(const char *text);

/* NULL equals nothing, not even NULL. */
bool gw_equal(const char *a, const char *b);
bool gw_equal_nocase(const char *a, const char *b);
bool gw_starts(const char *text, const char *prefix);
bool gw_starts_nocase(const char *text, const char *prefix);
bool gw_ends(const char *text, const char *suffix);
const char *gw_find_nocase(const char *text, const char *part);
/* These take a NULL-terminated array. */
bool gw_starts_any(const char *text, const char *const *prefixes);
bool gw_contains_any(const char *text, const char *const *parts);
/* Ignores case; `*` stands for any run, and `|` separates alternatives. */
bool gw_glob(const char *pattern, const char *text);

/* Reads up to 18 digits and moves the cursor past them; -1 if there are none. */
int64_t gw_read_number(const char **cursor);
/* The number that the text starts with; -1 for none, and for NULL. */
int64_t gw_number(const char *text);
/* Orders dotted numbers field by field: 535.9 < 535.104, R2021a < R2021b. A missing field is 0. */
int gw_compare_versions(const char *a, const char *b);
/* As gw_compare_versions, on no more than the first `fields` fields. */
int gw_compare_fields(const char *a, const char *b, int fields);
/* Reads "12", "0.5" or "1.2E-03" and moves past it; -1 if no digit is there. */
double gw_read_decimal(const char **cursor);
/* "7.79 GiB", "8113MiB", "8.59e+09" in bytes; -1 if it is no size. */
double gw_parse_size(const char *text);
/* "90", "90s", "5m", "1.5h" in seconds; -1 if it is no duration. */
double gw_parse_duration(const char *text);

#endif
