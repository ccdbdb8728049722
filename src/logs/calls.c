#include "logs/calls.h"

#include "base/text.h"

#include <string.h>

enum {
    LONGEST_PATH = 90,
    LONGEST_FUNCTION = 50,
};

/* A library's file from its package on; any other with its folder. */
static const char *telling_part(const char *path)
{
    const char *package = strstr(path, "-packages"), *start = path + strlen(path);
    if (package && package[strlen("-packages")])
        start = package + strlen("-packages/");
    /* Cython gives a file from its package on. */
    if (gw_ends(path, ".pyx") && gw_is_alpha(*path) && path[1] != ':')
        start = path;
    for (int slashes = 0; !package && start > path && (slashes += start[-1] == '/' || start[-1] == '\\') < 2;)
        start--;
    size_t size = strlen(start);
    return size > LONGEST_PATH ? start + size - LONGEST_PATH : start;
}

static void append(GwCalls *calls, const char *text, size_t most)
{
    for (; *text && most; text++, most--)
        calls->text[calls->size++] = (char)(*text == '\\' ? '/' : *text <= ' ' || *text > '~' ? '_' : *text);
    calls->text[calls->size] = '\0';
}

static void drop_middle(GwCalls *calls)
{
    char *from = strchr(calls->text + sizeof calls->text / 3, ' '), *to = from ? strchr(from + 1, ' ') : NULL;
    if (to)
        memmove(from, to, strlen(to) + 1);
    calls->size = to ? calls->size - (size_t)(to - from) : 0;
}

void gw_calls_add(GwCalls *calls, const char *path, const char *function)
{
    /* Every layer of a model and every decorator has one of these. */
    if (!path || *path == '<' ||
        (function && (gw_ends(function, "_call_impl") || gw_equal(function, "decorate_context"))))
        return;
    while (calls->size + LONGEST_PATH + LONGEST_FUNCTION + 3 > sizeof calls->text)
        drop_middle(calls);
    if (calls->size)
        calls->text[calls->size++] = ' ';
    append(calls, telling_part(path), LONGEST_PATH);
    append(calls, ":", 1);
    append(calls, function ? function : "", LONGEST_FUNCTION);
}
