#include "diagnose/trust.h"

/* How much of its weights a clue keeps. */
#define FULL 1.0
#define MOST 0.8
#define RIVAL 0.6     /* a different error that the lead does not account for */
#define SIDELINE 0.42 /* a different error that the lead may account for */
#define FOLLOWER 0.3  /* what the lead would also produce */
#define TRACE 0.12

/* Weights that a line gives its heaviest cause. */
#define PLAIN_BUG 0.6 /* from a general rule: a bug such as a KeyError, which no GPU error produces */
#define WEIGHTY 0.7
#define ABOUT_AS_SURE 0.06 /* below the lead's */
#define CLEARLY_SURER 0.15 /* above the lead's */

/* Sets of tiers. */
enum {
    GENERAL = 1 << GW_TIER_GENERAL,
    VICTIM = 1 << GW_TIER_VICTIM,
    SYMPTOM = 1 << GW_TIER_SYMPTOM,
    ERROR = 1 << GW_TIER_ERROR,
    ENDING = 1 << GW_TIER_ECHO | 1 << GW_TIER_NAMES_NOTHING,
    WEAK = ENDING | GENERAL | VICTIM,
    STRONG = SYMPTOM | ERROR,
    ANY = WEAK | STRONG,
};

/* What may be so of a clue and the lead. */
enum {
    IS_LEAD = 1 << 0,
    AFTER_STICKY = 1 << 1,
    REFINES = 1 << 2,
    SAME_TIER = 1 << 3,
    SAME_PROCESS = 1 << 4,
    EARLIER = 1 << 5,
    SAME_CAUSE = 1 << 6,
    EXPLAINS = 1 << 7,  /* its cause would give the lead's signs */
    UNRELATED = 1 << 8, /* its cause is none that the lead can have */
    OWN_WORDS = 1 << 9, /* an error, and not just NVIDIA's status again */
    ANY_PROGRAMS = 1 << 10,
    NAMES_BUG = 1 << 11,
    IS_WEIGHTY = 1 << 12,
    OUTLIVED = 1 << 13,
    LEAD_TELLING = 1 << 14,
    LEAD_VAGUE = 1 << 15,
    LEAD_STICKY = 1 << 16,
    LEAD_OWN_BUG = 1 << 17,
    CHAINED = 1 << 18,
    WORKED_ON = 1 << 19,
};

/* The first row that fits applies, and a table's last row fits all. */
typedef struct {
    unsigned lead, clue; /* tiers */
    unsigned with, without;
    double share;
    const char *name;
} Row;

static const Row for_failures[] = {
    {ANY, ANY, IS_LEAD, 0, FULL, "it leads"},
    {ANY, ANY, CHAINED, 0, SIDELINE, "an earlier exception of a chain"},
    {ANY, ANY, AFTER_STICKY | OWN_WORDS | REFINES, 0, FULL, "it says what the sticky error was"},
    {ANY, ANY, AFTER_STICKY, 0, 0, "after a sticky error"},
    {ANY, STRONG, REFINES | LEAD_TELLING, SAME_TIER, FOLLOWER, "it repeats an explicit lead"},
    {ANY, STRONG, REFINES, 0, FULL, "it says the same or more"},
    {ANY, ERROR, LEAD_TELLING | SAME_PROCESS, 0, SIDELINE, "a second error in the same process"},
    {ANY, ERROR, 0, 0, RIVAL, "another error"},
    {ERROR, SYMPTOM, EARLIER, LEAD_TELLING, RIVAL, "a symptom before a vague error"},
    {ERROR, SYMPTOM, 0, 0, FOLLOWER, "a symptom beside an error"},
    {ANY, SYMPTOM, ANY_PROGRAMS, 0, FOLLOWER, "an exception beside a symptom"},
    {ANY, SYMPTOM, 0, 0, RIVAL, "another symptom"},
    {VICTIM, VICTIM, 0, 0, MOST, "another rank waits too"},
    {SYMPTOM, VICTIM, LEAD_VAGUE, LEAD_OWN_BUG, RIVAL, "a wait beside a vague symptom"},
    {ANY, VICTIM, 0, 0, TRACE, "a wait for the rank that failed"},
    {GENERAL, GENERAL, 0, 0, RIVAL, "another general sign"},
    {ANY, GENERAL, 0, 0, TRACE, "a general sign beside a better line"},
    {WEAK, ENDING, 0, 0, FULL, "how it ended, with nothing better"},
    {ANY, ENDING, LEAD_VAGUE | NAMES_BUG, LEAD_STICKY, RIVAL, "a telling end after a vague line"},
    {ANY, ANY, 0, 0, TRACE, "how it ended, beside a better line"},
};

/* Healthy runs print warnings too, so one counts in full only for a cause that the error can have. */
static const Row for_warnings[] = {
    {ANY, ANY, LEAD_TELLING | SAME_CAUSE, 0, RIVAL, "a warning of the same"},
    {ANY, ANY, LEAD_TELLING, 0, TRACE, "a warning beside an explicit error"},
    {ANY, ANY, OUTLIVED, 0, FOLLOWER, "a warning long before"},
    {STRONG, ANY, UNRELATED | WORKED_ON, 0, FOLLOWER, "a warning of something else, with work after it"},
    {STRONG, ANY, UNRELATED, EXPLAINS, RIVAL, "a warning of something else"},
    {ANY, ANY, 0, 0, FULL, "a warning that fits"},
};

/* The kernel sees what a job cannot: its account outweighs a vague error, though not an explicit one. In
 * these two the job's line is the lead and the machine's is the clue, and a row scales all lines of one
 * source. */
static const Row for_the_job[] = {
    {ANY, ERROR, IS_WEIGHTY, LEAD_TELLING | SAME_CAUSE, SIDELINE, "the machine knows better"},
    {ANY, STRONG, EXPLAINS, LEAD_TELLING, SIDELINE, "the machine accounts for it"},
    {ANY, ANY, 0, 0, FULL, NULL},
};

static const Row for_the_machine[] = {
    {ANY, ERROR, LEAD_TELLING, SAME_CAUSE | EXPLAINS, RIVAL, "the job's error is explicit"},
    {ANY, ANY, LEAD_TELLING, SAME_CAUSE | EXPLAINS, FOLLOWER, "the job's error is explicit"},
    {STRONG, WEAK, 0, 0, FOLLOWER, "the job says more"},
    {ANY, ANY, 0, 0, FULL, NULL},
};

GwTier gw_tier_of(const GwClue *clue)
{
    if (clue->role == GW_ROLE_VICTIM)
        return GW_TIER_VICTIM;
    if (clue->own && clue->role == GW_ROLE_SYMPTOM)
        return GW_TIER_SYMPTOM;
    if (clue->weight <= 0)
        return GW_TIER_NAMES_NOTHING;
    if (clue->role == GW_ROLE_ECHO)
        return GW_TIER_ECHO;
    if (clue->role == GW_ROLE_ERROR)
        return GW_TIER_ERROR;
    return clue->general && clue->weight < PLAIN_BUG ? GW_TIER_GENERAL : GW_TIER_SYMPTOM;
}

/* Whether the clue says more exactly what the lead says vaguely, or shows the lead to be a disguise. */
static bool refines(const GwClue *clue, const GwClue *lead)
{
    if (!clue->favourite || clue->weight <= GW_DECIDED)
        return false;
    /* A line that names its cause outright is overruled only by one that is about as sure. */
    if (clue->role == GW_ROLE_ERROR && gw_cause_explains(clue->favourite, lead->favourite) &&
        clue->weight >= WEIGHTY && clue->weight >= lead->weight - ABOUT_AS_SURE)
        return true;
    if (clue->favourite == lead->favourite)
        return true;
    return lead->weight < GW_TELLING && clue->weight >= lead->weight + CLEARLY_SURER && !clue->general &&
           (clue->weight >= GW_TELLING || gw_weight_for(lead->meaning, clue->favourite) > 0);
}

/* After a sticky error every call of that process fails, in whatever words its library has. */
static bool follows_sticky(const GwClue *clue, const GwClue *lead)
{
    return lead->sticky && !gw_processes_differ(&clue->origin->scope, &lead->origin->scope) &&
           !gw_clue_earlier(clue, lead) &&
           (clue->role != GW_ROLE_ERROR || !gw_cause_explains(clue->favourite, lead->favourite));
}

static unsigned relation_of(const GwClue *clue, const GwClue *lead)
{
    const struct {
        unsigned relation;
        bool holds;
    } tests[] = {
        {IS_LEAD, clue == lead},
        {CHAINED, clue->chained},
        {AFTER_STICKY, !clue->machine && follows_sticky(clue, lead)},
        {REFINES, refines(clue, lead)},
        {SAME_TIER, gw_tier_of(clue) == gw_tier_of(lead)},
        {SAME_PROCESS, !clue->machine && !gw_processes_differ(&clue->origin->scope, &lead->origin->scope)},
        {EARLIER, gw_clue_earlier(clue, lead)},
        {SAME_CAUSE, clue->favourite == lead->favourite},
        {EXPLAINS, gw_cause_explains(clue->favourite, lead->favourite)},
        {UNRELATED, clue->favourite && lead->favourite && gw_weight_for(lead->meaning, clue->favourite) <= 0},
        {OWN_WORDS, clue->role == GW_ROLE_ERROR && !clue->status},
        {ANY_PROGRAMS, clue->general},
        {NAMES_BUG, clue->weight >= PLAIN_BUG},
        {IS_WEIGHTY, clue->weight >= WEIGHTY},
        {OUTLIVED, gw_outlives_any_error(gw_life_since(clue->origin->stream->life, clue->signal->life))},
        {WORKED_ON, clue->origin->stream->life.work > clue->signal->life.work},
        {LEAD_TELLING, lead->weight >= GW_TELLING},
        {LEAD_VAGUE, lead->weight < PLAIN_BUG},
        {LEAD_STICKY, lead->sticky},
        {LEAD_OWN_BUG, lead->own && lead->general},
    };
    unsigned relation = 0;
    for (size_t i = 0; i < GW_COUNT(tests); i++)
        relation |= tests[i].holds ? tests[i].relation : 0;
    return relation;
}

static const Row *find_row(const Row *row, const GwClue *clue, const GwClue *lead)
{
    unsigned relation = relation_of(clue, lead);
    while (!(row->lead >> gw_tier_of(lead) & 1) || !(row->clue >> gw_tier_of(clue) & 1) ||
           (relation & row->with) != row->with || (relation & row->without))
        row++;
    return row;
}

static bool is_unnamed_gpu_error(const GwClue *clue)
{
    return gw_clue_fails(clue) && clue->weight <= 0 &&
           (clue->role == GW_ROLE_SYMPTOM || clue->role == GW_ROLE_ERROR);
}

static bool is_unnamed_exception(const GwClue *clue)
{
    return clue->rule && clue->rule->live && gw_cause_has(clue->favourite, GW_CATCH_ALL);
}

/* A later exception of the same chain may say what the first did not. */
static bool names_cause_of(const GwClue *clue, const GwClue *unnamed)
{
    return clue->signal->block && clue->signal->block == unnamed->signal->block &&
           clue->origin->stream == unnamed->origin->stream && clue->favourite && !gw_is_nameless(clue);
}

static void scale(GwClue *clue, double share, const char *why)
{
    clue->trust *= share;
    clue->balance_row = why ? why : clue->balance_row;
}

void gw_assign_trust(const GwClues *clues, const GwClue *job, const GwClue *machine)
{
    const GwClue *unnamed = gw_earliest_clue(clues, is_unnamed_gpu_error);
    const GwClue *strongest = !job || (machine && machine->weight > job->weight) ? machine : job;
    const Row *of_job = job && machine ? find_row(for_the_job, machine, job) : NULL;
    const Row *of_machine = job && machine ? find_row(for_the_machine, machine, job) : NULL;
    GW_EACH (clue, *clues) {
        const GwClue *lead = clue->machine ? machine : job;
        bool fails = gw_clue_fails(clue) && lead;
        if (!fails && !(strongest && clue->standing == GW_COUNTS && clue->role == GW_ROLE_WARNING))
            continue;
        const Row *row = fails ? find_row(for_failures, clue, lead) : find_row(for_warnings, clue, strongest);
        const Row *balance = clue->machine ? of_machine : of_job;
        clue->trust = row->share;
        clue->trust_row = row->name;
        if (fails && unnamed && clue->general && !names_cause_of(clue, unnamed) &&
            (gw_tier_of(clue) <= GW_TIER_GENERAL || is_unnamed_exception(clue)))
            scale(clue, FOLLOWER, "beside a GPU error of no known cause");
        if (clue->origin->voice == GW_VOICE_PROSE)
            scale(clue, MOST, "a person wrote it");
        if (fails && balance)
            scale(clue, balance->share, balance->name);
    }
}
