#include "logs/runs.h"

#include "base/text.h"
#include "logs/attempts.h"
#include "logs/best_rule.h"
#include "logs/rich.h"

#include <string.h>

enum {
    NEAR_GAP = 8,       /* lines */
    AFTER_ENDING = 100, /* lines, past which a run has evidently not ended */
    AFTER_CHILD = 5,    /* lines */
    AFTER_WORK = 2,
    MOST_RANK_RUNS = 4096,
    MOST_AWAITED = 50000, /* lines */
};

/* Tables, settings and lists of packages, which people paste after an error and programs print as they die.
 */
static bool is_listing(const char *text)
{
    enum {
        FEW_WORDS = 6
    };
    /* A logger's name or time says nothing of what follows it. */
    for (const char *end; *text == '[' && (end = strstr(text, "] ")); text = end + 2)
        if (memchr(text, ',', (size_t)(end - text)))
            break;
    size_t words = 1;
    for (const char *at = text; words <= FEW_WORDS && (at = strchr(at, ' ')); at++)
        words++;
    return words <= 2 || (words <= FEW_WORDS && strpbrk(text, ":=")) || strchr("-*#[{\"'", *text);
}

/* A listing that comes round again with its figures is a program reporting as it goes. */
static bool is_ordinary(GwRuns *runs, const GwOrigin *line)
{
    const char *text = line->text;
    if (strchr("|+=", *text) || gw_starts(text, "\xe2\x94") || gw_starts(text, "\xe2\x95") ||
        !text[strspn(text, "-=*#_~^. ")])
        return false;
    if ((line->time.clock && !line->time.inherited) || gw_glob("INFO:*|INFO *|DEBUG:*|DEBUG *", text) ||
        strstr(text, "100%|") || !is_listing(text))
        return true;
    if (!strpbrk(text, "0123456789"))
        return false;
    uint64_t shape = gw_hash_shape(GW_HASH_SEED, text, strlen(text));
    for (size_t i = 0; i < GW_RECENT_SHAPES; i++)
        if (runs->recent[i] == shape)
            return true;
    runs->recent[runs->lines % GW_RECENT_SHAPES] = shape;
    return false;
}

/* A full bar, or a list's only count at its end, as in "40/40". A step's line may count within an epoch. */
static bool is_last_item(const GwOutputLine *line)
{
    const char *text = line->origin->text, *slash = line->step < 0 ? strchr(text, '/') : NULL, *count = slash;
    while (slash && count > text && gw_is_digit(count[-1]))
        count--;
    return strstr(text, "100%") ||
           (count < slash && gw_number(count) == gw_number(slash + 1) && !strchr(slash + 1, '/'));
}

static void add_life(GwLife *life, GwLife more)
{
    life->work += more.work;
    life->lines += more.lines;
}

static void add_to_run(GwRun *run, const GwOutputLine *line, GwLife life)
{
    add_life(&run->life, life);
    run->life_line = line->origin->line;
    run->last_step = line->step >= 0 ? line->step : run->last_step;
    if (line->origin->time.clock && !line->origin->time.inherited)
        run->life_time = line->origin->time;
}

static void count(GwRuns *runs, const GwOutputLine *line, int64_t work)
{
    GwStream *stream = runs->stream;
    GwLife life = {work, 1 + (runs->lifeless <= NEAR_GAP ? runs->owed : 0)};
    runs->owed = runs->lifeless = 0;
    add_life(&stream->life, life);
    add_to_run(runs->run, line, life);
    int rank = line->origin->scope.rank;
    GwRun *own = rank >= 0 && stream->rank < 0 && runs->evidence->runs.count < MOST_RANK_RUNS
                     ? gw_run_in_hand(runs, line->origin, rank)
                     : NULL;
    if (own)
        add_to_run(own, line, (GwLife){work, 1});
    if (work) {
        runs->at_work = stream->life;
        runs->work_line = line->origin->line;
    }
    runs->bar_is_full = is_last_item(line) || (runs->bar_is_full && !work);
    GwLife since = gw_life_since(stream->life, runs->at_ending);
    if (since.work > AFTER_WORK || since.lines > AFTER_ENDING)
        runs->run->ending = GW_NO_ENDING;
    if (gw_outlives_any_error(gw_life_since(stream->life, runs->at_failure)))
        runs->state = GW_GOING;
    runs->awaits_work &= stream->life.work - runs->at_failure.work < GW_WORK_TO_OUTLIVE;
}

static void end_run(GwRuns *runs, const GwOutputLine *line, GwRunEnding ending)
{
    /* A shutdown has several lines, and it is the first that matters. */
    if (ending == GW_SHUT_DOWN && runs->run->ending)
        return;
    runs->run->ending = ending;
    runs->run->ending_line = line->origin->line;
    runs->at_ending = runs->stream->life;
}

static GwLineWork read_progress(GwRuns *runs, const GwOutputLine *line)
{
    const GwOrigin *origin = line->origin;
    /* A logger writes each line at once. */
    bool logged = (origin->time.clock && !origin->time.inherited) || gw_starts(origin->text, "INFO") ||
                  gw_rich_ends_in_place(origin->text);
    /* And a launcher names the worker that failed once all have ended and emptied their buffers. */
    bool may_be_buffered =
        runs->state != GW_GOING && !logged && !runs->going_on.open.recovers && !runs->restart_due;
    return gw_read_progress(&runs->progress,
                            &(GwSeenLine){.text = origin->text,
                                          .failures = runs->stream->failures,
                                          .may_be_buffered = may_be_buffered,
                                          .gives_result = gw_count_marks(line->hits, GW_MARKS_RESULT)});
}

void gw_runs_credit_work(GwRuns *runs, int64_t work)
{
    if (!work || !runs->run)
        return;
    runs->stream->life.work += work;
    runs->run->life.work += work;
    runs->state = GW_GOING;
}

void gw_runs_take(GwRuns *runs, const GwOutputLine *line)
{
    runs->lines++;
    runs->lifeless++;
    runs->lines_awaiting += runs->awaits_work;
    if (!runs->run || !runs->run->first_time.clock)
        runs->run = gw_run_in_hand(runs, line->origin, GW_UNKNOWN);
    bool in_trace = line->part == GW_IN_TRACE || line->part == GW_CLOSES_TRACE;
    gw_going_on_listen(&runs->going_on, line->origin, in_trace ? &(GwHits){0} : line->hits,
                       gw_role_fails(line->role));
    if (!runs->run || gw_role_fails(line->role))
        return;
    GwMarks marks = gw_strongest_marks(line->hits);
    bool stepped = line->step >= 0 && line->step != runs->stream->last_step;
    runs->stream->last_step = line->step >= 0 ? line->step : runs->stream->last_step;
    /* Straight after a process has ended, a success is another's. Later, that was only a child. */
    bool goes_on =
        runs->state == GW_GOING || (runs->state == GW_PROCESS_ENDED &&
                                    gw_life_since(runs->stream->life, runs->at_failure).lines >= AFTER_CHILD);
    bool unmarked = !marks || marks >= GW_MARKS_START;
    bool may_report = unmarked && !line->role && line->step < 0 && line->part != GW_IN_TRACE;
    bool known_work = stepped || marks == GW_MARKS_WORK;
    GwLineWork progress = may_report ? read_progress(runs, line) : (GwLineWork){.reports = known_work};
    if (progress.reports || progress.counts_up)
        gw_mark_work_in_opening(runs, line->origin->text);
    if (line->role == GW_ROLE_SUCCESS && (goes_on || marks == GW_MARKS_DONE))
        count(runs, line, GW_WORK_TO_OUTLIVE);
    else if (progress.reports)
        count(runs, line, progress.reports);
    else if (unmarked && line->part == GW_OUTSIDE_TRACE && line->role != GW_ROLE_IGNORE &&
             is_ordinary(runs, line->origin))
        count(runs, line, 0);
    if (line->part != GW_IN_TRACE && marks != GW_MARKS_TEARDOWN && !line->role)
        gw_runs_credit_work(
            runs, gw_going_on_take(
                      &runs->going_on,
                      &(GwLaterLine){.origin = line->origin,
                                     .hits = line->hits,
                                     .worked = progress.reports,
                                     .is_step = stepped || (may_report && progress.reports),
                                     .next_item = progress.next_item || runs->loop_line == line->origin->line,
                                     .in_series = progress.in_series,
                                     .ends_loop = progress.reports && runs->bar_is_full}));
    if (unmarked && !stepped && !in_trace && !line->role)
        gw_closing_take(&runs->closing, line->origin, line->hits);
    if (marks == GW_MARKS_DONE || marks == GW_MARKS_SHUTDOWN)
        end_run(runs, line, marks == GW_MARKS_DONE ? GW_SAID_DONE : GW_SHUT_DOWN);
}

void gw_runs_take_failure(GwRuns *runs, const GwSignal *signal, bool ends_process, bool by_launcher)
{
    runs->stream->failures++;
    runs->at_failure = signal->life;
    /* A launcher that gives up says more after it has named the process that failed. */
    runs->restart_due = by_launcher && signal->role == GW_ROLE_ECHO &&
                        gw_pairs_get(&signal->values, "local_rank") && runs->state != GW_JOB_ENDED;
    if (signal->fate == GW_UNCAUGHT && gw_pairs_get(&signal->values, "exception"))
        gw_note_ranks_death(runs, signal);
    runs->awaits_work |= ends_process || by_launcher;
    if (ends_process || by_launcher)
        gw_progress_take_end(&runs->progress);
    if (by_launcher)
        runs->state = GW_JOB_ENDED;
    else if (ends_process && runs->state == GW_GOING)
        runs->state = GW_PROCESS_ENDED;
}

void gw_runs_go_on(GwRuns *runs)
{
    runs->state = runs->state == GW_PROCESS_ENDED ? GW_GOING : runs->state;
}

/* A skipped stretch holds no error, so it is ordinary output, unless it lies inside a listing or a teardown.
 */
void gw_runs_take_gap(GwRuns *runs, int64_t lines)
{
    if (!runs->run)
        return;
    runs->run->skipped += lines;
    if (runs->lifeless <= NEAR_GAP) {
        runs->stream->life.lines += lines;
        runs->run->life.lines += lines;
        /* What has not been read may be work. */
        runs->stream->life.work += runs->awaits_work && !gw_runs_await_work(runs);
    } else {
        runs->owed = lines;
        runs->lifeless = 0;
    }
}

static void end_by_last_lines(GwRuns *runs)
{
    struct GwClosingLine closing = gw_closing_of(&runs->closing, runs->stream);
    /* A handler may save a file or two and sign off as the job dies. */
    bool worked_on =
        !runs->stream->failures || closing.life.work - runs->at_failure.work >= GW_WORK_TO_OUTLIVE_CAUGHT;
    if (closing.says == GW_SIGNED_OFF && worked_on) {
        runs->run->ending = GW_SAID_DONE;
        runs->run->ending_line = closing.line;
    } else if (!closing.says && !runs->bar_is_full && runs->lifeless <= AFTER_WORK &&
               runs->stream->life.lines - runs->at_work.lines <= AFTER_WORK) {
        runs->run->ending = GW_STOPS_AT_WORK;
    }
}

void gw_runs_finish(GwRuns *runs)
{
    GwRun *run = runs->run;
    if (run && !run->ending && run->life.work)
        end_by_last_lines(runs);
    gw_runs_credit_work(runs, gw_going_on_finish(&runs->going_on));
}

bool gw_runs_await_work(const GwRuns *runs)
{
    return runs->awaits_work && runs->lines_awaiting < MOST_AWAITED;
}
