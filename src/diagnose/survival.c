#include "diagnose/survival.h"

#include "base/text.h"
#include "diagnose/blocks.h"
#include "diagnose/distance.h"
#include "diagnose/late_stops.h"
#include "diagnose/rank_names.h"
#include "diagnose/trust.h"

#include <string.h>

#define PLAIN_WEIGHT 0.7
#define ABOUT_AS_SURE 0.3

/* What stands at the end of the job. */
typedef struct {
    bool any;
    bool has_words;            /* any error says more than its level, however vaguely */
    bool stopped_from_outside; /* and not only by a launcher that ends a failed rank's peers */
    bool status_was_chosen;    /* by the program, so no exception ended it */
    const GwClue *own;         /* the weightiest error that can stand by itself */
    const GwClue *stop, *first_exit, *wait;
    const GwClue *crash; /* the first death by a signal that nobody sent to stop the job */
    const GwClue *last_uncaught, *last_caught;
    const GwClue *last_raised; /* in the user's code, and not known to be caught; or a sign of a hang */
    const GwClue *echo;        /* the last that points to a cause */
} Ending;

static bool tells_of_signal(const GwClue *clue)
{
    return clue->status ? gw_glob("SIGSEGV|SIGABRT|SIGBUS|SIGILL|SIGFPE|SIGKILL", clue->status->name)
                        : gw_starts(clue->signal->rule, "signal.");
}

static void add_to_ending(Ending *ending, const GwClue *clue)
{
    ending->any = true;
    ending->has_words |= clue->role == GW_ROLE_SYMPTOM && clue->weight > 0 && !gw_is_bare_word(clue);
    ending->wait = clue->role == GW_ROLE_VICTIM ? clue : ending->wait;
    int64_t status = gw_clue_ending(clue) ? gw_number(gw_pairs_get(&clue->signal->values, "code")) : 0;
    ending->status_was_chosen |= status > 1 && status <= GW_LAST_OWN_STATUS;
    if (!ending->first_exit && clue->role == GW_ROLE_ECHO && gw_looks_final(clue))
        ending->first_exit = clue;
    if (!ending->crash && clue->role == GW_ROLE_ECHO && !gw_is_stop(clue) && tells_of_signal(clue))
        ending->crash = clue;
    if ((clue->signal->frame || gw_cause_has(clue->favourite, GW_HANGS)) && clue->signal->fate != GW_CAUGHT &&
        clue->weight > 0 && !gw_is_stop(clue) &&
        (clue->role == GW_ROLE_ERROR || clue->role == GW_ROLE_SYMPTOM))
        ending->last_raised = clue;
    if (gw_is_stop(clue)) {
        ending->stop = clue;
        ending->stopped_from_outside |= !gw_clue_ending(clue);
    } else if (gw_tier_of(clue) >= GW_TIER_SYMPTOM && !gw_is_bare_word(clue)) {
        ending->own = !ending->own || clue->weight > ending->own->weight ? clue : ending->own;
        ending->last_uncaught = clue->signal->fate == GW_UNCAUGHT ? clue : ending->last_uncaught;
        ending->last_caught =
            clue->signal->fate == GW_CAUGHT && clue->signal->frame ? clue : ending->last_caught;
    } else if (clue->role == GW_ROLE_ECHO && clue->weight >= GW_DECIDED) {
        ending->echo = clue;
    }
}

/* A job that falls back to the CPU carries on, but not as its owner wanted. An exception that the program
 * caught is its own affair, as when it skips a plug-in. */
static bool lasts(const GwReasoning *reasoning, const GwClue *clue)
{
    const GwStream *stream = clue->origin->stream;
    if (clue->role != GW_ROLE_ERROR || !clue->favourite || !clue->favourite->properties.lasting ||
        clue->signal->block || clue->signal->fate == GW_UNCAUGHT ||
        clue->origin->scope.attempt < stream->attempt)
        return false;
    /* Whether a NaN has stayed is for the losses to show. */
    if (gw_cause_blames(clue->favourite, GW_BLAMES_PROGRAM))
        return clue->rule && clue->rule->live;
    return !gw_first_fact(reasoning->evidence, "gpu_in_use") ||
           gw_cause_blames(clue->favourite, GW_BLAMES_HARDWARE);
}

static bool is_breakdown(const GwClue *clue)
{
    return gw_is_jobs_failure(clue) && clue->role == GW_ROLE_ERROR && clue->favourite &&
           clue->favourite->properties.lasting && gw_cause_blames(clue->favourite, GW_BLAMES_PROGRAM);
}

/* A job that went on without its GPU or a library, and whose figures then broke down, failed of that. */
static void prefer_breakdown(GwReasoning *reasoning)
{
    const GwClue *breakdown = gw_earliest_clue(&reasoning->clues, is_breakdown);
    GW_EACH (clue, reasoning->clues)
        if (breakdown && gw_is_jobs_failure(clue) && gw_clue_earlier(clue, breakdown) &&
            lasts(reasoning, clue) && gw_cause_blames(clue->favourite, GW_BLAMES_SETUP))
            clue->standing = GW_OUTLIVED;
}

/* Before any work, a program with no GPU may first notice it as a count of zero or an empty list. */
static bool was_noticed_late(const GwReasoning *reasoning, const GwClue *clue, const GwClue *last)
{
    return last && last->general && !gw_life_after(clue).work && lasts(reasoning, clue) &&
           gw_first_fact(reasoning->evidence, "vague_exception");
}

/* A program that warns or falls back carries on, so what ends the job afterwards may have a cause of its own.
 */
static bool was_only_warned_of(const GwReasoning *reasoning, const GwClue *clue, const Ending *ending)
{
    const GwClue *last = ending->last_uncaught ? ending->last_uncaught : ending->stop;
    if (!last || clue->signal->block || last->origin->line < clue->signal->last_line ||
        !(strstr(clue->origin->text, "Warning: ") || gw_find_nocase(clue->origin->text, "falling back")))
        return false;
    if (gw_is_nameless(last) && last->signal->frame && last->weight >= GW_DECIDED && !clue->status &&
        gw_cause_blames(clue->favourite, GW_BLAMES_PROGRAM))
        return !gw_first_fact(reasoning->evidence, "vague_exception");
    bool stands_alone =
        gw_cause_blames(last->favourite, GW_BLAMES_PROGRAM)
            ? last->weight >= GW_DECIDED
            : last->weight >= GW_TELLING && gw_cause_blames(clue->favourite, GW_BLAMES_PROGRAM);
    return last == ending->stop || (!last->general && !last->status && stands_alone &&
                                    !gw_cause_explains(clue->favourite, last->favourite));
}

/* The job went on without its GPU or a library, and then died of something that has nothing to do with it. */
static bool was_done_without(const GwReasoning *reasoning, const GwClue *clue, const GwClue *last)
{
    if (!last || !last->signal->block || clue->origin->stream != last->origin->stream ||
        last->signal->last_line < clue->signal->last_line || last->signal->block == clue->signal->block ||
        (clue->signal->block && clue->signal->fate != GW_CAUGHT) || !clue->favourite ||
        !clue->favourite->properties.lasting ||
        !(gw_cause_blames(clue->favourite, GW_BLAMES_SETUP) ||
          gw_cause_blames(clue->favourite, GW_BLAMES_DRIVER)))
        return false;
    if (last->status || last->weight < PLAIN_WEIGHT || gw_cause_explains(clue->favourite, last->favourite) ||
        gw_weight_for(last->meaning, clue->favourite) > 0)
        return false;
    return last->general ? gw_cause_has(last->favourite, GW_CATCH_ALL) &&
                               !gw_first_fact(reasoning->evidence, "vague_exception")
                         : last->role == GW_ROLE_ERROR && clue->weight < last->weight + ABOUT_AS_SURE;
}

/* It said that it falls back, and what it fell back to crashed. */
static bool fell_back_before_crash(const GwReasoning *reasoning, const GwClue *clue, const GwClue *crash)
{
    return crash && gw_clue_earlier(clue, crash) && lasts(reasoning, clue) &&
           gw_find_nocase(clue->origin->text, "falling back") &&
           !gw_cause_explains(clue->favourite, crash->favourite);
}

/* A library's thread dies of the shutdown that an error in the user's code begins, and may say so first. */
static bool is_bystander(const GwClue *clue, const GwClue *uncaught)
{
    return uncaught && uncaught->general && uncaught->signal->frame && clue->signal->fate == GW_CAUGHT &&
           !clue->signal->frame && gw_is_nameless(clue) && clue->signal->block != uncaught->signal->block;
}

/* The program said that it would skip it or try again, and a later traceback of its own ended it. It need not
 * say so of an ordinary exception that one of a known cause follows. */
static bool was_handled_before(const GwClue *clue, const GwClue *death)
{
    const GwSignal *signal = clue->signal;
    if (!death || death->signal->fate != GW_UNCAUGHT || !death->signal->frame || signal->fate != GW_CAUGHT ||
        clue->status || death->origin->stream != clue->origin->stream ||
        death->signal->block <= signal->last_line)
        return false;
    if (gw_is_nameless(clue) && !gw_pairs_get(&signal->values, "of_helper") && death->weight >= GW_DECIDED &&
        !gw_is_nameless(death))
        return true;
    return (gw_pairs_get(&signal->values, "retried") || gw_pairs_get(&signal->values, "excused")) &&
           (gw_cause_has(clue->favourite, GW_CATCH_ALL) || death->signal->life.lines > signal->life.lines) &&
           !gw_cause_explains(clue->favourite, death->favourite);
}

/* The program logged it and wrote on, and then died of a plain error that this one would not give. */
static bool was_logged_before(const GwClue *clue, const GwClue *death)
{
    return death && death->role == GW_ROLE_ERROR && death->weight >= GW_TELLING && death->signal->frame &&
           !clue->status && !clue->signal->block && clue->favourite != death->favourite &&
           !gw_cause_explains(clue->favourite, death->favourite) &&
           gw_has_life_between(clue, death, &gw_after_bare_word);
}

/* The script could not find a command, but a later one started, wrote, and ended in a way of its own. */
static bool was_of_earlier_command(const GwClue *clue, const Ending *ending)
{
    const GwClue *end = ending->crash ? ending->crash : ending->wait ? ending->wait : ending->first_exit;
    return (gw_starts(clue->signal->rule, "shell.") || gw_ends(clue->origin->text, ": command not found")) &&
           gw_has_life_between(clue, end, &gw_after_bare_word) &&
           !(ending->last_uncaught && ending->last_uncaught->favourite == clue->favourite);
}

/* For an error among the job's last lines: whether a later one, or a stop, came after the job had gone on. */
static bool was_overtaken(const GwReasoning *reasoning, const GwClue *clue, const Ending *ending)
{
    if (gw_is_stop(clue) || clue->role == GW_ROLE_VICTIM ||
        was_noticed_late(reasoning, clue, ending->last_uncaught))
        return false;
    /* A command that has ended is not the one that was interrupted. */
    if (gw_is_fatal_line(clue) && clue->origin->scope.rank < 0 && ending->stop &&
        ending->stop->signal->frame && ending->stop->signal->block > clue->signal->last_line)
        return true;
    if (was_handled_before(clue, ending->last_uncaught ? ending->last_uncaught : ending->echo))
        return true;
    if (gw_looks_final(clue))
        return !clue->sticky && ending->stopped_from_outside &&
               gw_has_life_between(clue, ending->stop,
                                   &(GwProof){.work = 1, .lines = gw_after_named_error.lines}) &&
               clue->origin->scope.rank < 0 && !clue->signal->block;
    if (was_only_warned_of(reasoning, clue, ending) || is_bystander(clue, ending->last_uncaught) ||
        was_done_without(reasoning, clue, ending->last_uncaught) ||
        was_logged_before(clue, ending->last_uncaught) || was_of_earlier_command(clue, ending))
        return true;
    const GwProof *proof =
        gw_proof_for(clue) == &gw_after_named_error ? &gw_after_caught_error : &gw_after_bare_word;
    /* Of a server's failed requests it is the last that matters. */
    if (gw_is_nameless(clue) && ending->last_caught &&
        ending->last_caught->origin->stream == clue->origin->stream &&
        ending->last_caught->signal->last_line > clue->signal->last_line &&
        gw_life_since(ending->last_caught->signal->life, clue->signal->life).lines >= GW_FEW_LINES)
        return true;
    return (ending->stopped_from_outside && gw_has_life_between(clue, ending->stop, proof)) ||
           (!clue->status && ending->last_uncaught &&
            gw_has_life_between(clue, ending->last_uncaught, proof) &&
            !gw_cause_explains(clue->favourite, ending->last_uncaught->favourite));
}

/* An exception that the job worked on after does not kill it by a signal. */
static bool is_unrelated_to_crash(const GwClue *clue, const GwClue *crash)
{
    bool long_ago = clue->role == GW_ROLE_SYMPTOM && gw_life_after(clue).work >= gw_after_named_error.work;
    bool handled = clue->signal->fate == GW_CAUGHT || ((clue->general || long_ago) && !gw_looks_final(clue));
    return crash && handled && !clue->status && gw_life_after(clue).work &&
           !gw_cause_explains(clue->favourite, crash->favourite);
}

/* For an error before the job's last lines: whether they need it for an explanation. */
static bool led_to_ending(const GwReasoning *reasoning, const GwClue *clue, GwDistance distance,
                          const Ending *ending)
{
    const GwClue *own = ending->own;
    if ((ending->stopped_from_outside && !own) || (gw_is_habit(clue) && gw_life_after(clue).work))
        return false;
    if (is_unrelated_to_crash(clue, ending->crash) || was_of_earlier_command(clue, ending))
        return false;
    if (!own && ending->wait && distance == GW_BEFORE_THE_END &&
        gw_is_among_ranks_last_lines(reasoning, clue))
        return true;
    /* A launcher's farewell is long enough to pass for life. */
    if (gw_is_bare_word(clue))
        return !own && ending->first_exit && ending->first_exit->origin->stream == clue->origin->stream &&
               ending->first_exit->origin->line > clue->signal->last_line &&
               !gw_has_life_between(clue, ending->first_exit, &gw_after_bare_word);
    /* A build goes on with its other files before it reports that one failed. */
    if (!own && ending->echo && !clue->general && clue->favourite == ending->echo->favourite &&
        clue->origin->scope.attempt == clue->origin->stream->attempt && !gw_life_after(clue).work)
        return true;
    /* When one rank dies, the others empty their buffers of steps, and then only wait. */
    if (distance == GW_LONG_BEFORE)
        return !own && (clue->signal->fate == GW_UNCAUGHT || clue->sticky) &&
               clue->origin->scope.attempt == clue->origin->stream->attempt &&
               ((clue->signal->block && !ending->status_was_chosen) || clue->sticky);
    if (was_noticed_late(reasoning, clue, own))
        return true;
    if (ending->has_words && clue->role == GW_ROLE_SYMPTOM && !clue->status &&
        clue->signal->fate == GW_CAUGHT && gw_life_after(clue).work)
        return false;
    /* A crash with a stack of its own, after more work, needs no earlier error. */
    const GwClue *crash = ending->first_exit;
    if (!own && crash && crash->signal->frame && !crash->signal->block && gw_life_after(clue).work &&
        !gw_cause_explains(clue->favourite, crash->favourite))
        return false;
    return !own || (!clue->general && (clue->favourite == own->favourite || own->weight < GW_DECIDED ||
                                       gw_cause_explains(clue->favourite, own->favourite)));
}

/* A job outlives what its launcher restarts it after, but not the errors of one that wrote to the same file
 * before. */
static bool is_earlier_jobs(const GwReasoning *reasoning, const GwClue *clue)
{
    const GwRun *run = gw_last_run(reasoning, clue->origin->stream);
    return run && !run->restarted && clue->origin->scope.attempt < run->attempt;
}

static bool may_recur(const GwClue *clue)
{
    return gw_is_jobs_failure(clue) && !gw_looks_final(clue);
}

/* The same for one kind of error within one attempt. */
static uint64_t kind_of(const GwClue *clue)
{
    uint64_t key = gw_hash_text(gw_key_in_stream(clue, clue->origin->scope.attempt), clue->signal->rule);
    return gw_hash_text(key, clue->signal->status);
}

static void mark_outlived_before(GwReasoning *reasoning)
{
    GwMap first_of = {0};
    GW_EACH (clue, reasoning->clues) {
        const GwClue *first = gw_map_get(&first_of, kind_of(clue));
        if (may_recur(clue) && (!first || clue->signal->life.work < first->signal->life.work))
            gw_map_set(reasoning->arena, &first_of, kind_of(clue), clue);
    }
    GW_EACH (clue, reasoning->clues) {
        const GwClue *first = may_recur(clue) ? gw_map_get(&first_of, kind_of(clue)) : NULL;
        clue->outlived_before =
            first && (clue->signal->life.work - first->signal->life.work >= gw_after_named_error.work ||
                      clue->signal->work_between >= gw_after_named_error.work);
    }
}

static bool is_heading(const GwClue *clue)
{
    return clue->role == GW_ROLE_ECHO && clue->origin->line == clue->signal->block;
}

/* A traceback's heading says less of it than its exception does, and goes with that. */
static void measure_distances(GwReasoning *reasoning, GwDistance *distances)
{
    GwMap nearest = {0};
    GW_EACH (clue, reasoning->clues) {
        GwDistance *distance = &distances[clue - reasoning->clues.items];
        if (!gw_is_jobs_failure(clue))
            continue;
        *distance = gw_distance_of(reasoning, clue);
        uint64_t block = gw_key_in_stream(clue, clue->signal->block);
        const GwDistance *known = gw_map_get(&nearest, block);
        if (clue->signal->block && !is_heading(clue) && (!known || *distance < *known))
            gw_map_set(reasoning->arena, &nearest, block, distance);
    }
    GW_EACH (clue, reasoning->clues) {
        GwDistance *distance = &distances[clue - reasoning->clues.items];
        const GwDistance *closing = gw_map_get(&nearest, gw_key_in_stream(clue, clue->signal->last_line));
        if (gw_is_jobs_failure(clue) && is_heading(clue) && closing && *distance == GW_AT_THE_END)
            *distance = *closing;
    }
}

void gw_judge_survival(GwReasoning *reasoning)
{
    GwDistance *distances = gw_alloc(reasoning->arena, (reasoning->clues.count + 1) * sizeof *distances);
    Ending ending = {0};
    if (!distances)
        return;
    gw_judge_blocks(reasoning);
    mark_outlived_before(reasoning);
    measure_distances(reasoning, distances);
    GW_EACH (clue, reasoning->clues)
        if (gw_is_jobs_failure(clue) && distances[clue - reasoning->clues.items] == GW_AT_THE_END)
            add_to_ending(&ending, clue);
    GW_EACH (clue, reasoning->clues) {
        if (!gw_is_jobs_failure(clue))
            continue;
        GwDistance distance = distances[clue - reasoning->clues.items];
        bool counts = distance == GW_AT_THE_END ? !was_overtaken(reasoning, clue, &ending)
                      : ending.any              ? led_to_ending(reasoning, clue, distance, &ending)
                                                : lasts(reasoning, clue);
        counts &= !fell_back_before_crash(reasoning, clue, ending.crash);
        clue->went_on = distance != GW_AT_THE_END;
        clue->standing = counts                             ? GW_COUNTS
                         : is_earlier_jobs(reasoning, clue) ? GW_EARLIER_ATTEMPT
                                                            : GW_OUTLIVED;
    }
    prefer_breakdown(reasoning);
    gw_judge_late_alarms(reasoning);
    if (ending.stop)
        gw_judge_late_stops(reasoning, ending.stop, ending.last_raised);
    gw_join_introductions(reasoning);
}
