#include "base/utf8.h"

#include <string.h>

static uint32_t from_windows_1252(unsigned char byte)
{
    switch (byte) {
    case 0x85:
        return 0x2026;
    case 0x91:
    case 0x92:
        return 0x2019;
    case 0x93:
    case 0x94:
        return 0x201d;
    case 0x96:
    case 0x97:
        return 0x2013;
    default:
        return byte;
    }
}

size_t gw_utf8_decode(const char *bytes, size_t size, uint32_t *character)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned char lead = (unsigned char)bytes[0];
    size_t length = lead >= 0xf8 ? 1 : lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 1;
    *character = from_windows_1252(lead);
    if (length == 1 || length > size)
        return 1;
    uint32_t value = lead & (0xffU >> (length + 1));
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 1;
        value = value << 6 | (uint32_t)(bytes[i] & 0x3f);
    }
    if (value < smallest[length] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff))
        return 1;
    *character = value;
    return length;
}

size_t gw_utf8_encode(uint32_t character, char *out)
{
    if (character < 0x80) {
        out[0] = (char)character;
        return 1;
    }
    size_t length = character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        out[i] = (char)(0x80 | (character & 0x3f));
    out[0] = (char)((0xff00U >> length) | character);
    return length;
}

size_t gw_utf8_floor(const char *text, size_t offset)
{
    while (offset > 0 && (text[offset] & 0xc0) == 0x80)
        offset--;
    return offset;
}

void gw_utf8_copy(char *to, size_t room, const char *text)
{
    size_t size = gw_utf8_floor(text, strnlen(text, room - 1));
    memcpy(to, text, size);
    to[size] = '\0';
}

const char *gw_utf8_shorten(GwArena *arena, const char *text, size_t most)
{
    size_t size = gw_utf8_floor(text, strnlen(text, most));
    return gw_format(arena, "%.*s%s", (int)size, text, text[size] ? "..." : "");
}

size_t gw_utf8_length(const char *text, size_t size)
{
    size_t length = 0;
    for (size_t i = 0; i < size; i++)
        length += (text[i] & 0xc0) != 0x80;
    return length;
}

bool gw_is_control(uint32_t c)
{
    return c < 0x20 || (c >= 0x7f && c < 0xa0) || c == 0xad || c == 0x61c || (c >= 0x200b && c <= 0x200f) ||
           (c >= 0x2028 && c <= 0x202e) || (c >= 0x2060 && c <= 0x2069) || c == 0xfeff;
}

const char *gw_printable(GwArena *arena, const char *text)
{
    if (!text)
        return NULL;
    size_t size = strlen(text), plain = 0;
    while (text[plain] >= ' ' && text[plain] <= '~')
        plain++;
    if (plain == size)
        return gw_strndup(arena, text, size);
    char *copy = gw_alloc(arena, plain + (size - plain) * 3 + 1);
    if (!copy)
        return "";
    for (size_t at = 0, used = 0; at < size;) {
        uint32_t character;
        at += gw_utf8_decode(text + at, size - at, &character);
        used += gw_utf8_encode(gw_is_control(character) ? '?' : character, copy + used);
    }
    return copy;
}
