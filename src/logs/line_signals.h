/* Makes a signal of what the best rule for a line found, with what the line's place adds to that. */
#ifndef GW_LOGS_LINE_SIGNALS_H
#define GW_LOGS_LINE_SIGNALS_H

#include "logs/reader.h"

/* The line that closes a traceback is an error, even of a class that no rule knows. `hit` is room for one. */
void gw_read_as_exception(GwReader *reader, const GwOrigin *line, const GwTraceLine *trace, GwHit *hit,
                          GwBestRule *best);
/* Where a rule knew only that an error was logged, looks for a better one in the text. */
void gw_read_past_level(GwReader *reader, const GwOrigin *line, GwBestRule *best);
/* For an error whose own line says that the program goes on. */
void gw_excuse_if_ordinary(GwReader *reader, GwBestRule *best);
void gw_add_signal_of_line(GwReader *reader, const GwOrigin *line, GwBestRule *best, GwTracePart part);
/* After the last line of a job that is known to have exited with that status. */
void gw_add_words_before_exit(GwReader *reader, int status);
/* An assertion without a message says what failed only in its statement. */
void gw_add_assertion(GwReader *reader, const GwOrigin *closing, const GwTraceLine *trace, GwBestRule best);

#endif
