#include "diagnose/blocks.h"

#include "diagnose/trust.h"

enum {
    WEAKEST_PRIORITY = 2
};

bool gw_is_bare_word(const GwClue *clue)
{
    return clue->rule && clue->rule->priority <= WEAKEST_PRIORITY && !clue->status;
}

void gw_make_consequence(GwClue *clue)
{
    static const GwMeaning nothing = {0};
    clue->role = GW_ROLE_ECHO;
    clue->meaning = &nothing;
    clue->status = NULL;
    clue->favourite = NULL;
    clue->weight = 0;
}

/* Of a chain the last exception speaks for the block, unless an earlier one names more than an ordinary
 * error. */
static void mark_chains(GwReasoning *reasoning)
{
    GwMap last_of = {0};
    for (int pass = 0; pass < 2; pass++)
        GW_EACH (clue, reasoning->clues) {
            if (!clue->signal->block || !gw_role_fails(clue->role) || gw_tier_of(clue) < GW_TIER_SYMPTOM ||
                !gw_pairs_get(&clue->signal->values, "exception"))
                continue;
            uint64_t block = gw_key_in_stream(clue, clue->signal->block);
            const GwClue *last = gw_map_get(&last_of, block);
            if (pass == 0 && (!last || clue->origin->line > last->origin->line))
                gw_map_set(reasoning->arena, &last_of, block, clue);
            clue->chained = pass == 1 && last && last != clue &&
                            gw_cause_has(clue->favourite, GW_CATCH_ALL) && clue->general;
        }
}

/* What a rank raises because it lost another is no error of its own. */
static void mark_wrapped_waits(GwReasoning *reasoning)
{
    GwMap waits = {0};
    GW_EACH (clue, reasoning->clues) {
        uint64_t block = gw_key_in_stream(clue, clue->signal->block);
        const GwClue *wait = clue->signal->block ? gw_map_get(&waits, block) : NULL;
        if (clue->role == GW_ROLE_VICTIM && clue->signal->block && !wait)
            gw_map_set(reasoning->arena, &waits, block, clue);
        else if (wait && wait->origin->line < clue->origin->line && clue->role == GW_ROLE_SYMPTOM &&
                 gw_cause_blames(clue->favourite, GW_BLAMES_PEERS))
            gw_make_consequence(clue);
    }
}

/* A traceback that ends in a harmless exception is harmless from its heading on. */
static void drop_harmless_headings(GwReasoning *reasoning)
{
    GwMap harmless = {0};
    GW_EACH (clue, reasoning->clues)
        if (clue->role == GW_ROLE_HARMLESS && clue->signal->block)
            gw_map_set(reasoning->arena, &harmless, gw_key_in_stream(clue, clue->signal->block), clue);
    GW_EACH (clue, reasoning->clues) {
        const GwClue *closing = gw_map_get(&harmless, gw_key_in_stream(clue, clue->signal->block));
        if (closing && clue->role == GW_ROLE_ECHO && clue->signal->count <= closing->signal->count)
            clue->role = GW_ROLE_IGNORE;
    }
}

static void mark_introductions(GwReasoning *reasoning)
{
    GwMap caught = {0};
    GW_EACH (clue, reasoning->clues)
        if (clue->signal->block && clue->signal->fate == GW_CAUGHT) {
            gw_map_set(reasoning->arena, &caught, gw_key_in_stream(clue, clue->signal->block), clue);
            if (clue->origin->line == clue->signal->block) /* a heading, which may have come again */
                gw_map_set(reasoning->arena, &caught, gw_key_in_stream(clue, clue->signal->last_line), clue);
        }
    GW_EACH (clue, reasoning->clues)
        clue->introduces =
            !clue->signal->block && gw_map_get(&caught, gw_key_in_stream(clue, clue->origin->line + 1));
}

void gw_judge_blocks(GwReasoning *reasoning)
{
    drop_harmless_headings(reasoning);
    mark_wrapped_waits(reasoning);
    mark_chains(reasoning);
    mark_introductions(reasoning);
}

void gw_join_introductions(GwReasoning *reasoning)
{
    GwMap counting = {0};
    GW_EACH (clue, reasoning->clues)
        /* A heading that came again may count for the later traceback alone. */
        if (clue->standing == GW_COUNTS && clue->signal->block &&
            (clue->origin->line != clue->signal->block || clue->signal->count == 1))
            gw_map_set(reasoning->arena, &counting, gw_key_in_stream(clue, clue->signal->block), clue);
    GW_EACH (clue, reasoning->clues)
        if (clue->standing == GW_OUTLIVED && gw_is_bare_word(clue) &&
            (gw_map_get(&counting, gw_key_in_stream(clue, clue->signal->last_line + 1)) ||
             gw_map_get(&counting, gw_key_in_stream(clue, clue->signal->block))))
            clue->standing = GW_COUNTS;
}
