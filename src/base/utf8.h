/* UTF-8, and making any bytes safe to print. */
#ifndef GW_BASE_UTF8_H
#define GW_BASE_UTF8_H

#include "base/arena.h"

#include <stdint.h>

/* Decodes one character and returns its size. A byte that is not UTF-8 is read as Windows-1252. */
size_t gw_utf8_decode(const char *bytes, size_t size, uint32_t *character);
/* Writes at most 4 bytes and returns how many. */
size_t gw_utf8_encode(uint32_t character, char *out);
/* The nearest offset at or before `offset` that starts a character. */
size_t gw_utf8_floor(const char *text, size_t offset);
/* Copies as many whole characters as fit in `room` bytes with the NUL after them. */
void gw_utf8_copy(char *to, size_t room, const char *text);
/* At most `most` bytes of whole characters, and "..." if there were more. */
const char *gw_utf8_shorten(GwArena *arena, const char *text, size_t most);
size_t gw_utf8_length(const char *text, size_t size);
/* True for what a terminal would act on or hide: controls, direction overrides, zero-width marks. */
bool gw_is_control(uint32_t character);
/* A copy in valid UTF-8 with each control character replaced by `?`. NULL stays NULL. */
const char *gw_printable(GwArena *arena, const char *text);

#endif
