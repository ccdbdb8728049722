#include "logs/rich.h"

#include "base/arena.h"
#include "base/text.h"

#include <string.h>

enum {
    LEAST_INDENT = 9 /* a level or a time, and a space */
};

static size_t without_spaces(const char *text, size_t size)
{
    while (size && text[size - 1] == ' ')
        size--;
    return size;
}

static size_t start_of_word(const char *text, size_t end)
{
    while (end && text[end - 1] != ' ')
        end--;
    return end;
}

/* The size of a "fit.py:41" that ends the text, or 0. */
static size_t size_of_place(const char *text, size_t size)
{
    static const char mark[] = ".py:";
    size_t digits = size;
    while (digits && gw_is_digit(text[digits - 1]))
        digits--;
    bool found = digits < size && digits > strlen(mark) &&
                 memcmp(text + digits - strlen(mark), mark, strlen(mark)) == 0;
    return found ? size - start_of_word(text, size) : 0;
}

bool gw_rich_ends_in_place(const char *text)
{
    return size_of_place(text, strlen(text));
}

/* With a time, the room for one, or a level. */
static bool begins_as_logged(const char *text)
{
    return *text == '[' || memcmp(text, "         ", LEAST_INDENT) == 0 ||
           (gw_is_upper(text[0]) && gw_is_upper(text[1]));
}

/* A box, or a traceback's heading or exception, is on a line of its own whatever room there was. */
static bool begins_anew(const char *word, size_t size)
{
    static const char *const openings[] = {"\xe2\x94", "\xe2\x95", "Traceback"};
    for (size_t i = 0; i < GW_COUNT(openings); i++)
        if (size >= strlen(openings[i]) && memcmp(word, openings[i], strlen(openings[i])) == 0)
            return true;
    size_t ending = strlen("Error:");
    return size > ending && memcmp(word + size - ending, "Error:", ending) == 0;
}

/* `end` is the column after the `size` bytes of text. */
static void end_piece(GwRichMessage *message, const char *text, size_t size, size_t end)
{
    size_t words = without_spaces(text, size);
    message->used = end - (size - words);
    message->last_word = message->used - (words - start_of_word(text, words));
}

static GwRichSeam take_piece(GwRichMessage *message, const char *text, size_t size, size_t end)
{
    size_t indent = 0, word = 0;
    while (indent < size && text[indent] == ' ')
        indent++;
    while (indent + word < size && text[indent + word] != ' ')
        word++;
    if (indent < LEAST_INDENT || indent < message->left || end > message->right) {
        *message = (GwRichMessage){0};
        return (GwRichSeam){0};
    }
    message->left = message->left ? message->left : indent;
    GwRichSeam seam = {.continues = indent == message->left && message->used + 1 + word > message->right &&
                                    !begins_anew(text + indent, word),
                       .splits_word = message->last_word == indent && message->used == message->right,
                       .cut = message->place};
    message->place = 0;
    message->line++;
    end_piece(message, text, size, end);
    return seam;
}

GwRichSeam gw_rich_take(GwRichMessage *message, const GwRawLine *raw, size_t columns)
{
    size_t size = without_spaces(raw->bytes, raw->size), place = size_of_place(raw->bytes, size);
    size_t end = columns + size > raw->size ? columns + size - raw->size : 0;
    if (place && end > place + LEAST_INDENT && size > LEAST_INDENT && begins_as_logged(raw->bytes)) {
        *message = (GwRichMessage){.line = raw->line, .right = end - place - 1, .place = place};
        end_piece(message, raw->bytes, size - place, end - place);
        return (GwRichSeam){0};
    }
    bool follows = message->line && raw->line == message->line + 1;
    return follows ? take_piece(message, raw->bytes, size, end) : (GwRichSeam){0};
}
