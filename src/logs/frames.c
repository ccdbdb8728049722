#include "logs/frames.h"

#include "base/demangle.h"
#include "base/source_path.h"
#include "base/text.h"

#include <string.h>

static GwFrame python_frame(GwArena *arena, const char *path, int64_t line, const char *function)
{
    GwFrame frame = {.kind = GW_FRAME_BEFORE, .path = path};
    if (function)
        frame.function = gw_strndup(arena, function, strcspn(function, " ("));
    if (line < 0 || gw_is_library_path(path))
        return frame;
    frame.own = gw_format(arena, "%s:%lld", gw_base_name(path), (long long)line);
    if (function && gw_is_alpha(function[function[0] == '_']))
        frame.own = gw_format(arena, "%s (%s)", frame.own, frame.function);
    frame.location = (GwLocation){path, frame.function, line};
    return frame;
}

/* `File "a.py", line 4, in f`; faulthandler's, which lacks the second comma; IPython's `File a.py:4, in f()`
 * and `Cell In[9], line 3`; and Rich's `a.py:4 in f` in a box. */
static GwFrame read_python(GwArena *arena, const char *line)
{
    static const char box[] = "\xe2\x94\x82 ";
    const char *path = strstr(line, "File \""), *rest = path ? strstr(path, "\", line ") : NULL;
    if (rest) {
        const char *after = rest + strlen("\", line ");
        int64_t number = gw_read_number(&after);
        bool dumped = gw_starts(after, " in ");
        const char *function = dumped || gw_starts(after, ", in ") ? strchr(after, 'n') + 2 : NULL;
        GwFrame frame =
            python_frame(arena, gw_strndup(arena, path + 6, rest > path + 6 ? (size_t)(rest - path) - 6 : 0),
                         number, function);
        frame.kind = dumped ? GW_FRAME_DUMPED : frame.kind;
        return frame;
    }
    path = gw_starts(line, "File ") ? line + strlen("File ")
           : gw_starts(line, box)   ? line + strlen(box)
                                    : NULL;
    if (path && (rest = strstr(path, ".py:")) && gw_is_digit(rest[4])) {
        const char *function = strstr(rest, " in ");
        /* Rich gives whole paths, and in a narrow box it wraps them, or puts the function on the next line.
         */
        bool is_cut = gw_starts(line, box) && *path != '/' && path[1] != ':';
        bool is_named = function && !gw_starts(function + 4, "\xe2\x94\x82");
        return python_frame(arena, gw_strndup(arena, path, (size_t)(rest + 3 - path)),
                            is_cut ? GW_UNKNOWN : gw_number(rest + 4), is_named ? function + 4 : NULL);
    }
    if (gw_starts(line, "Cell In") && (rest = strstr(line, "], line ")))
        return (GwFrame){.kind = GW_FRAME_BEFORE,
                         .own = gw_strndup(arena, line, strspn(line, "Cel In[0123456789],i")),
                         .location = {.file = gw_strndup(arena, line, (size_t)(rest + 1 - line)),
                                      .line = gw_number(rest + strlen("], line "))},
                         .function = "<module>"};
    return (GwFrame){0};
}

/* `Error in name (line 106)`. Nothing tells MathWorks' functions from the user's, but the user's are
 * outermost. */
static GwFrame read_matlab(GwArena *arena, const char *line)
{
    const char *number = gw_starts(line, "Error in ") ? strstr(line, " (line ") : NULL;
    if (!number || number <= line + 9)
        return (GwFrame){0};
    const char *name = gw_strndup(arena, line + 9, (size_t)(number - line) - 9);
    if (strpbrk(name, "./> "))
        return (GwFrame){.kind = GW_FRAME_OUTWARD, .own = NULL};
    return (GwFrame){.kind = GW_FRAME_OUTWARD,
                     .own = gw_format(arena, "%s, line %lld", name, (long long)gw_number(number + 7))};
}

/* Where the function's name starts in a frame of dmlc, glibc, glog, PyTorch or gdb; NULL for other lines. */
static const char *native_function(const char *line)
{
    const char *cursor = line, *open;
    if (gw_starts(line, "frame #") && (cursor = strstr(line, ": ")))
        return cursor + 2;
    if (gw_starts(line, "@ 0x") && (cursor = strchr(line + 2, ' ')))
        return cursor + 1;
    if (line[0] == '#' && gw_is_digit(line[1]) && (cursor = strchr(line, ' '))) {
        open = gw_starts(cursor, " 0x") ? strstr(cursor, " in ") : NULL;
        return open ? open + 4 : cursor + 1;
    }
    bool has_address = gw_ends(line, "]") && (strstr(line, ") [0x") || strstr(line, ")[0x"));
    if (!has_address)
        return NULL;
    open = strchr(gw_starts(line, "[bt] (") ? line + 6 : line, '(');
    return open ? open + 1 : NULL;
}

static GwFrame read_native(GwArena *arena, const char *line)
{
    static const char machinery[] =
        "*LogMessage*|*StackTrace*|*Backtrace*|*Error*|*Exception*|*EnforceNotMet*|*check*|*assert*|*abort*|*"
        "raise*|*terminate*|*Handler*|std::*|google::*|absl::*|c10::*|c10d::*|__*|_start|clone*|start_thread|"
        "cuda*|Py*|_Py*|gsignal|unknown";
    const char *start = native_function(line);
    if (!start)
        return (GwFrame){0};
    const char *name = gw_demangle(arena, gw_strndup(arena, start, strcspn(start, "+) ")), false);
    name = gw_plain_function(arena, name ? name : gw_strndup(arena, start, strcspn(start, "+")));
    bool named = gw_is_alpha(name[0]) && !gw_glob(machinery, name);
    return (GwFrame){.kind = GW_FRAME_AFTER, .own = named ? name : NULL};
}

GwFrame gw_read_frame(GwArena *arena, const char *line)
{
    GwFrame frame = read_python(arena, line);
    if (!frame.kind)
        frame = read_matlab(arena, line);
    return frame.kind ? frame : read_native(arena, line);
}

const char *gw_source_location(GwArena *arena, const char *line, size_t end)
{
    static const char *const endings[] = {".cu", ".cuh", ".cc", ".cpp", ".c", ".h", ".hpp"};
    static const char *const joints[] = {":", "(", " (", " at line ", " on line ", ", line ", " line "};
    const char *found = NULL;
    for (const char *dot = strchr(line, '.'); dot && !(found && (size_t)(dot - line) > end);
         dot = strchr(dot + 1, '.')) {
        const char *start = dot;
        for (size_t e = 0; e < GW_COUNT(endings); e++)
            for (size_t j = 0; gw_starts(dot, endings[e]) && j < GW_COUNT(joints); j++) {
                const char *joint = dot + strlen(endings[e]);
                if (!gw_starts(joint, joints[j]) || !gw_is_digit(joint[strlen(joints[j])]))
                    continue;
                while (start > line && (gw_is_alnum(start[-1]) || strchr("_-.", start[-1])))
                    start--;
                found = gw_format(arena, "%.*s:%lld", (int)(joint - start), start,
                                  (long long)gw_number(joint + strlen(joints[j])));
            }
    }
    return found;
}
