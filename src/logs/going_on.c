#include "logs/going_on.h"

#include "base/text.h"

#include <string.h>

enum {
    SIGNS_NEEDED = 2,
    SIGNS_OF_A_LOOP = 2
};

static int signs_needed_after(const GwSignal *signal, bool excused)
{
    if (excused && signal->fate == GW_CAUGHT && !signal->status)
        return 1;
    /* A handler around the whole job may still save what it has. */
    return SIGNS_NEEDED + (signal->fate != GW_CAUGHT || signal->role == GW_ROLE_ERROR || signal->status);
}

void gw_going_on_ask(GwGoingOn *going_on, const GwSignal *signal, GwSignal *kept)
{
    int64_t block = signal->block ? signal->block : signal->origin.line;
    if (going_on->block != block)
        gw_going_on_drop(going_on);
    going_on->block = block;
    going_on->scope = signal->origin.scope;
    going_on->signs = 0;
    going_on->excused = gw_pairs_get(&signal->values, "excused");
    int needed = signs_needed_after(signal, going_on->excused);
    /* A traceback's heading does not yet show whether it was caught. */
    if (signal->role != GW_ROLE_ECHO && needed > going_on->signs_needed)
        going_on->signs_needed = needed;
    if (kept && going_on->signal_count < GW_SIGNALS_IN_DOUBT)
        going_on->signals[going_on->signal_count++] = kept;
}

void gw_going_on_pass_over(GwGoingOn *going_on, const GwOrigin *line)
{
    gw_going_on_drop(going_on);
    going_on->block = line->line;
    going_on->scope = line->scope;
    going_on->signs = 0;
    going_on->signs_needed = 1;
    going_on->excused = going_on->said_so = true;
}

/* Whether a line like this one came before the error, with other numbers. The same numbers may be the error's
 * own text, logged twice. */
static bool is_in_loop(GwGoingOn *going_on, const GwOrigin *line)
{
    uint64_t shape = gw_hash_shape(GW_HASH_SEED, line->text, strlen(line->text));
    uint64_t words = gw_hash_text(GW_HASH_SEED, line->text);
    for (const struct GwUsualLine *usual = going_on->usual; usual < going_on->usual + GW_USUAL_LINES; usual++)
        if (usual->shape == shape)
            return usual->first_line < going_on->block && usual->words != words;
    going_on->usual[going_on->shapes++ % GW_USUAL_LINES] = (struct GwUsualLine){shape, words, line->line};
    return false;
}

void gw_going_on_take(GwGoingOn *going_on, const GwOrigin *line, int signs, bool may_be_usual)
{
    bool has_figure = strpbrk(line->text, "0123456789");
    bool in_loop = may_be_usual && has_figure && is_in_loop(going_on, line);
    if (going_on->block && (going_on->scope.rank < 0 || line->scope.rank == going_on->scope.rank) &&
        line->scope.pid == going_on->scope.pid && going_on->signs < going_on->signs_needed)
        going_on->signs += in_loop ? SIGNS_OF_A_LOOP + signs
                           : signs ? signs
                                   : has_figure && going_on->signs_needed == 1 && !going_on->said_so;
}

void gw_going_on_drop(GwGoingOn *going_on)
{
    going_on->block = 0;
    going_on->signal_count = 0;
    going_on->signs_needed = 0;
    going_on->said_so = false;
}

bool gw_has_gone_on(const GwGoingOn *going_on)
{
    return going_on->signs_needed && going_on->signs >= going_on->signs_needed;
}

bool gw_going_on_settle(GwGoingOn *going_on)
{
    bool went_on = gw_has_gone_on(going_on);
    for (size_t i = 0; went_on && i < going_on->signal_count; i++)
        going_on->signals[i]->fate = GW_CAUGHT;
    gw_going_on_drop(going_on);
    return went_on;
}
