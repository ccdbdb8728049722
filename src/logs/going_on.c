#include "logs/going_on.h"

#include "base/text.h"
#include "logs/best_rule.h"

#include <string.h>

enum {
    SIGNS_NEEDED = 2,
    SIGNS_OF_A_LOOP = 2,
    SCORES_OF_A_LOOP = 3,
    ROUNDS_NEEDED = 2,
    SAID_AT_ONCE = 2, /* lines */
};

typedef struct GwQuestion Question;

static int signs_needed_after(const GwSignal *signal, bool excused)
{
    if (excused && signal->fate == GW_CAUGHT)
        return 1;
    /* A handler around the whole job may still save what it has. */
    return SIGNS_NEEDED + (signal->fate != GW_CAUGHT || signal->role == GW_ROLE_ERROR);
}

static void ask(Question *open, const GwSignal *signal, GwSignal *kept)
{
    open->rank = signal->origin.scope.rank;
    open->pid = signal->origin.scope.pid;
    open->signs = 0;
    open->result_count = open->scores = 0;
    open->caught = signal->fate == GW_CAUGHT;
    open->excused = gw_pairs_get(&signal->values, "excused") ||
                    (!signal->block && gw_pairs_get(&signal->values, "retried"));
    int needed = kept && kept->work_between >= GW_WORK_TO_OUTLIVE_CAUGHT
                     ? 1
                     : signs_needed_after(signal, open->excused);
    /* A traceback's heading does not yet show whether it was caught. */
    if (signal->role != GW_ROLE_ECHO && needed > open->signs_needed)
        open->signs_needed = needed;
    if (kept && open->signal_count < GW_SIGNALS_IN_DOUBT)
        open->signals[open->signal_count++] = kept;
}

void gw_going_on_take_failure(GwGoingOn *going_on, const GwSignal *signal, GwSignal *kept,
                              GwSeverity severity, bool job_runs)
{
    Question *open = &going_on->open;
    int64_t line = signal->block ? signal->block : signal->origin.line;
    if (severity == GW_GRAVE || severity == GW_WANT_OF_MEMORY)
        going_on->grave_until = signal->life.work + GW_WORK_TO_OUTLIVE_CAUGHT;
    if (severity == GW_GRAVE)
        going_on->lost_until = going_on->grave_until;
    bool grave = signal->life.work < going_on->grave_until, same = open->line == line;
    going_on->lines_to_speak = grave ? 0 : SAID_AT_ONCE;
    /* The line that says so may name the child's exit code. */
    if (!grave && going_on->just_said)
        return;
    bool by_signs = !grave && severity == GW_MAY_BE_HANDLED && (job_runs || (same && !open->needs_loop));
    bool by_loop = !by_signs && severity <= GW_WANT_OF_MEMORY && signal->life.work >= going_on->lost_until;
    if (!same || by_loop != open->needs_loop || (!by_signs && !by_loop))
        *open = (Question){0};
    if (by_signs || by_loop) {
        open->line = line;
        open->needs_loop = by_loop;
        ask(open, signal, kept);
    }
}

void gw_going_on_listen(GwGoingOn *going_on, const GwOrigin *line, const GwHits *hits, bool fails)
{
    going_on->just_said = (going_on->lines_to_speak || fails) && gw_count_marks(hits, GW_MARKS_RECOVERING);
    if (going_on->just_said)
        going_on->open = (Question){.rank = line->scope.rank,
                                    .pid = line->scope.pid,
                                    .signs_needed = 1,
                                    .excused = true,
                                    .recovers = true};
    else if (gw_count_marks(hits, GW_MARKS_GIVING_UP))
        going_on->open = (Question){0};
    going_on->lines_to_speak -= going_on->lines_to_speak > 0;
}

/* Two files saved are no more of a sign than one. But a job that is dying has few scores to give. */
static bool is_new_kind(Question *open, const GwHit *hit)
{
    const GwRule *rule = hit->rule;
    if (gw_pairs_get(&hit->captures, "score") && ++open->scores == SCORES_OF_A_LOOP)
        return true;
    for (size_t i = 0; i < open->result_count; i++)
        if (open->results[i] == rule)
            return false;
    if (open->result_count < GW_MOST_SIGNS)
        open->results[open->result_count++] = rule;
    return true;
}

static int signs_in(Question *open, const GwLaterLine *line)
{
    int signs = line->next_item ? SIGNS_OF_A_LOOP : line->in_series && !open->has_series;
    open->has_series |= line->in_series;
    bool gives_result = false;
    GW_EACH (hit, *line->hits) {
        GwMarks marks = hit->rule->disabled ? GW_MARKS_NOTHING : hit->rule->marks;
        gives_result |= marks == GW_MARKS_RESULT;
        signs += (marks == GW_MARKS_RESULT || marks == GW_MARKS_PASSING_OVER) && is_new_kind(open, hit);
    }
    if (signs || gives_result)
        return signs;
    /* A script says that it is done whatever became of its commands. */
    if (open->recovers)
        return line->worked;
    return line->worked || gw_count_marks(line->hits, GW_MARKS_DONE) ||
           (open->signs_needed == 1 && strpbrk(line->origin->text, "0123456789"));
}

/* A bar is drawn at once, so one that begins after the error and fills is new work, unless it only loads. */
static bool fills_new_bar(Question *open, const char *text)
{
    bool fills = open->bar_began && strstr(text, "100%|");
    open->bar_began = !fills && (open->bar_began || gw_starts(text, "0%|") || strstr(text, " 0%|"));
    return fills && !gw_glob("*load*|*fetch*|*sync*", text);
}

/* Python empties a script's buffer before it prints what ended it, so these lines are new work. */
static void follow_loop(Question *open, const GwLaterLine *line)
{
    bool is_round = line->is_step || line->next_item || line->in_series;
    open->rounds += is_round + ((line->in_series && !line->next_item) || line->ends_loop);
    open->items += line->next_item;
    open->summed_up &= !is_round;
    open->summed_up |= !is_round && (gw_count_marks(line->hits, GW_MARKS_RESULT) ||
                                     gw_count_marks(line->hits, GW_MARKS_DONE));
}

static bool has_gone_on(const Question *open)
{
    if (open->bars >= ROUNDS_NEEDED)
        return true;
    if (open->needs_loop)
        return (open->rounds >= ROUNDS_NEEDED && open->summed_up) ||
               (open->caught && open->items >= GW_WORK_TO_OUTLIVE);
    return open->signs_needed && open->signs >= open->signs_needed;
}

int64_t gw_going_on_take(GwGoingOn *going_on, const GwLaterLine *line)
{
    Question *open = &going_on->open;
    const GwScope *scope = &line->origin->scope;
    if (open->line && open->rank < 0 && scope->rank < 0 && scope->pid == open->pid)
        open->bars += fills_new_bar(open, line->origin->text);
    if (open->needs_loop && scope->rank < 0 && scope->pid == open->pid)
        follow_loop(open, line);
    if (open->needs_loop || open->signs >= open->signs_needed || going_on->just_said ||
        (open->rank >= 0 && scope->rank != open->rank) || scope->pid != open->pid)
        return 0;
    open->signs += signs_in(open, line);
    /* Results before a later failure may be those of a job that is dying, unless it said that it goes on. */
    bool at_once = open->excused || (open->caught && line->next_item);
    return at_once && open->signs >= open->signs_needed ? gw_going_on_finish(going_on) : 0;
}

int64_t gw_going_on_finish(GwGoingOn *going_on)
{
    Question open = going_on->open;
    going_on->open = (Question){0};
    if (!has_gone_on(&open))
        return 0;
    for (size_t i = 0; i < open.signal_count; i++)
        open.signals[i]->fate = GW_CAUGHT;
    return open.recovers || open.needs_loop ? GW_WORK_TO_OUTLIVE : GW_WORK_TO_OUTLIVE_CAUGHT;
}
