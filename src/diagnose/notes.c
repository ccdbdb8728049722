#include "diagnose/notes.h"

#include "base/text.h"
#include "base/words.h"

enum {
    MOST_RANKS_NAMED = 8
};

static const char *note_place(const GwReasoning *reasoning)
{
    const GwPairs *facts = &reasoning->diagnosis->facts;
    const char *frame = gw_pairs_get(facts, "frame"), *location = gw_pairs_get(facts, "location");
    const GwClue *root = reasoning->root;
    if (gw_pairs_get(facts, "machine_leads") || root->machine || root->role == GW_ROLE_VICTIM ||
        root->role == GW_ROLE_ECHO || !frame || gw_pairs_get(facts, "stuck_kind"))
        return NULL;
    const char *place = location ? gw_format(reasoning->arena, "%s, %s", frame, location) : frame;
    if (gw_killed_gpu_context(root) && !gw_equal(gw_pairs_get(facts, "CUDA_LAUNCH_BLOCKING"), "1"))
        return gw_format(
            reasoning->arena,
            "It came to light in %s. GPU errors are reported late, so the guilty call may be an earlier one.",
            place);
    return gw_format(reasoning->arena, "It failed in %s.", place);
}

static const char *note_old_code(const GwReasoning *reasoning)
{
    const GwPairs *facts = &reasoning->diagnosis->facts;
    const char *old = gw_pairs_get(facts, "old_code");
    if (!old)
        return NULL;
    return gw_format(reasoning->arena, "Error %s is the older number of today's %s, %s.", old,
                     gw_pairs_get(facts, "status_code"), gw_pairs_get(facts, "status"));
}

static const char *note_progress(const GwReasoning *reasoning)
{
    const GwClue *root = reasoning->root;
    int64_t step = root->signal->step, micros = 0;
    if (root->went_on)
        return NULL;
    GwTime end = root->origin->time;
    const GwStream *stream = root->origin->stream;
    /* Often only one rank logs its steps, and a rank that hangs stops its clock early. */
    GW_EACH (other, reasoning->evidence->streams)
        if (root->signal->step < 0 && (*other)->last_step > step && !root->origin->scope.attempt)
            step = (*other)->last_step;
    if (root->machine ||
        !gw_time_between(stream->attempt_time.clock ? stream->attempt_time : stream->first_time, end,
                         &micros) ||
        micros < GW_MINUTE)
        micros = 0;
    const char *duration = gw_words_duration(reasoning->arena, micros / GW_SECOND),
               *steps = gw_words_number(reasoning->arena, step);
    if (micros && step > 0)
        return gw_format(reasoning->arena, "The job ran for %s and reached step %s.", duration, steps);
    if (micros)
        return gw_format(reasoning->arena, "The job ran for %s.", duration);
    return step > 0 ? gw_format(reasoning->arena, "The job reached step %s.", steps) : NULL;
}

static const char *note_loss(const GwReasoning *reasoning)
{
    const GwPairs *facts = &reasoning->diagnosis->facts;
    const char *climbed = gw_pairs_get(facts, "loss_climb_step"), *broke = gw_pairs_get(facts, "nan_step");
    if (!broke)
        return NULL;
    broke = gw_words_number(reasoning->arena, gw_number(broke));
    if (!climbed)
        return gw_format(reasoning->arena,
                         "The loss became NaN or infinite at step %s, with no climb before it.", broke);
    return gw_format(reasoning->arena,
                     "The loss began to climb at step %s, and was NaN or infinite at step %s.",
                     gw_words_number(reasoning->arena, gw_number(climbed)), broke);
}

static const char *note_waiting(const GwReasoning *reasoning)
{
    GwArena *arena = reasoning->arena;
    size_t silent = reasoning->silent_ranks.count;
    if (reasoning->waiting_ranks < 2 && !silent)
        return NULL;
    bool timeouts = false;
    GW_EACH (clue, reasoning->clues)
        timeouts = timeouts || (gw_clue_fails(clue) && clue->role == GW_ROLE_VICTIM &&
                                gw_glob("*timeout*|*timed out*", clue->origin->text));
    GwBuffer note = {0};
    gw_buffer_format(&note, "%s %s.", gw_words_count(arena, (int64_t)reasoning->waiting_ranks, "rank"),
                     timeouts ? "timed out waiting" : "lost contact with a peer");
    for (size_t i = 0; i < silent && i < MOST_RANKS_NAMED; i++)
        gw_buffer_format(&note, "%s%d",
                         i            ? ", "
                         : silent > 1 ? " Ranks "
                                      : " Rank ",
                         reasoning->silent_ranks.items[i]);
    if (silent > MOST_RANKS_NAMED)
        gw_buffer_format(&note, " and %zu more", silent - MOST_RANKS_NAMED);
    if (silent)
        gw_buffer_text(&note, " reported no timeout or error");
    GW_EACH (item, reasoning->evidence->streams)
        if (silent && (*item)->rank == reasoning->silent_ranks.items[0] && (*item)->last_step >= 0) {
            gw_buffer_format(&note, "; %s ends at step %s", (*item)->name,
                             gw_words_number(arena, (*item)->last_step));
            break;
        }
    gw_buffer_text(&note, silent ? "." : "");
    return gw_buffer_finish(&note, arena);
}

/* A few ranks that wait at different lines show the user the branch, whichever of them took it. */
static const char *note_places_of_waits(const GwReasoning *reasoning)
{
    enum {
        MOST_PLACES = 4
    };
    GwMap places = {0};
    GwStrings parts = {0};
    if (reasoning->root->role != GW_ROLE_VICTIM || !gw_cause_has(reasoning->root->favourite, GW_STALLS))
        return NULL;
    GW_EACH (clue, reasoning->clues) {
        const char *frame = clue->signal->frame;
        if (gw_clue_fails(clue) && clue->role == GW_ROLE_VICTIM && frame && clue->signal->block &&
            clue->origin->scope.rank >= 0 &&
            gw_map_count(reasoning->arena, &places, gw_hash_text(GW_HASH_SEED, frame)) == 1)
            GW_PUSH(reasoning->arena, parts,
                    gw_format(reasoning->arena, "rank %d in %s", clue->origin->scope.rank, frame));
    }
    if (parts.count < 2 || parts.count > MOST_PLACES)
        return NULL;
    GwBuffer note = {0};
    for (size_t i = 0; i < parts.count; i++)
        gw_buffer_format(&note, "%s%s", i ? "; " : "The ranks waited at different lines: ", parts.items[i]);
    gw_buffer_char(&note, '.');
    return gw_buffer_finish(&note, reasoning->arena);
}

static const char *note_attempts(const GwReasoning *reasoning)
{
    const GwClue *root = reasoning->root;
    GwMap attempts = {0}, alike = {0};
    GW_EACH (clue, reasoning->clues) {
        if (clue->standing != GW_EARLIER_ATTEMPT || clue->machine || !gw_role_fails(clue->role))
            continue;
        uint64_t attempt = gw_hash_number(GW_HASH_SEED, clue->origin->scope.attempt);
        gw_map_count(reasoning->arena, &attempts, attempt);
        if (clue->role == root->role && clue->favourite == root->favourite &&
            ((clue->favourite && !clue->general && !root->general) || clue->rule == root->rule))
            gw_map_count(reasoning->arena, &alike, attempt);
    }
    if (!attempts.count)
        return NULL;
    const char *earlier = gw_words_count(reasoning->arena, (int64_t)attempts.count, "earlier attempt");
    if (alike.count == attempts.count || !alike.count)
        return gw_format(reasoning->arena, "This is the last attempt; %s failed %s.", earlier,
                         alike.count ? "in the same way" : "differently");
    return gw_format(reasoning->arena, "This is the last attempt; of %s, %zu failed in the same way.",
                     earlier, alike.count);
}

void gw_write_notes(GwReasoning *reasoning)
{
    static const char *(*const writers[])(const GwReasoning *) = {
        note_place,    note_old_code, note_waiting, note_places_of_waits,
        note_attempts, note_loss,     note_progress};
    GwStrings notes = {0};
    for (size_t i = 0; reasoning->root && i < GW_COUNT(writers); i++) {
        const char *note = writers[i](reasoning);
        if (note)
            GW_PUSH(reasoning->arena, notes, note);
    }
    GW_EACH (note, reasoning->diagnosis->notes)
        if (!gw_strings_have(&notes, *note))
            GW_PUSH(reasoning->arena, notes, *note);
    reasoning->diagnosis->notes = notes;
}
