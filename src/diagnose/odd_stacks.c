/* A rank that waits for no other is the one that the rest wait for, however many groups they form. But one
 * dump of a healthy job also shows ranks waiting for one that computes; and a rank that waits in C code, as
 * in work.wait() or loss.item(), shows only a line of the user's. docs/stacks.md has the rules in words. */
#include "diagnose/odd_stacks.h"

#include "base/text.h"

#include <string.h>

enum {
    WAITING_PER_ABSENT = 2,
    WAITING_PER_COMPUTING = 3,
    MOST_WITHOUT_GROUPS = 4 /* ranks; a larger job may have tensor, pipeline and data groups */
};

typedef struct {
    const GwStackTable *table;
    bool hung;
    GwStackGroups waiting, others;
} Search;

size_t gw_ranks_in(const GwStackGroups *groups)
{
    size_t count = 0;
    GW_EACH (group, *groups)
        count += (*group)->members.count;
    return count;
}

static bool any_rank(const GwStackGroups *groups, bool (*test)(const GwStackOwner *owner))
{
    GW_EACH (group, *groups)
        GW_EACH (owner, (*group)->members)
            if (test(*owner))
                return true;
    return false;
}

static bool is_halted(const GwStackOwner *owner)
{
    return owner->state == GW_STATE_STOPPED ||
           (owner->state == GW_STATE_IN_KERNEL && !gw_may_wait_for_peers(owner->kind));
}

static bool waits(const GwStackOwner *owner)
{
    return gw_may_wait_for_peers(owner->kind) && !is_halted(owner);
}

static bool is_blocked(const GwStackOwner *owner)
{
    return is_halted(owner) || (owner->kind >= GW_BLOCKED && owner->kind <= GW_LEAVING);
}

static bool progresses(const GwStackOwner *owner)
{
    return owner->moved || owner->state == GW_STATE_WORKING;
}

static bool may_have_moved(const GwStackOwner *owner)
{
    return !owner->still;
}

/* The user's own forward() may do anything. On a GPU the main thread is idle during the backward pass. */
static bool computes(const GwStackOwner *owner)
{
    return (owner->kind == GW_COMPUTING &&
            (owner->state == GW_STATE_ACTIVE || !gw_equal(owner->call, "forward"))) ||
           (owner->kind == GW_IN_BACKWARD && owner->state == GW_STATE_ACTIVE);
}

static bool is_active(const GwStackOwner *owner)
{
    return owner->state == GW_STATE_ACTIVE;
}

static bool may_be_passing(const GwStackOwner *owner)
{
    return owner->kind == GW_LOADING || owner->kind == GW_UNREAD ||
           (!is_blocked(owner) && owner->state != GW_STATE_IDLE);
}

/* Whether the group's innermost function is among the other's frames. */
static bool is_on_path_of(const GwStackGroup *group, const GwStackGroup *other)
{
    const char *bar = strrchr(group->first->path, '|'), *frame = bar ? bar + 1 : group->first->path;
    size_t size = strcspn(frame, ":") + 1;
    for (const char *at = other->first->path; *frame && at; at = strchr(at, '|')) {
        at += *at == '|';
        if (strncmp(at, frame, size) == 0)
            return true;
    }
    return false;
}

static bool is_on_any_path(const GwStackGroup *group, const GwStackGroups *others)
{
    enum {
        MOST_COMPARED = 64
    };
    for (size_t i = 0; i < others->count && i < MOST_COMPARED; i++)
        if (is_on_path_of(group, others->items[i]))
            return true;
    return false;
}

/* The root of a collective often waits in another line of the same function. */
static bool leaves_one_aside(const Search *search, const GwStackGroup *largest)
{
    size_t aside = 0;
    GW_EACH (group, search->table->groups)
        aside += is_on_path_of(*group, largest) ? 0 : (*group)->members.count;
    return search->hung && aside == 1 && largest->members.count > 1;
}

/* Many ranks at one line of the user's are taken to wait there. */
static bool waits_unseen(const Search *search, const GwStackGroup *largest)
{
    const GwStackOwner *first = largest->first;
    size_t rest = search->table->ranks.count - largest->members.count;
    if (!rest || (largest->members.count < 2 * rest && !leaves_one_aside(search, largest)) ||
        is_halted(first))
        return false;
    if (first->kind == GW_LEAVING)
        return rest == 1 && search->waiting.count == 1;
    if (search->waiting.count)
        return first->kind == GW_IN_OWN_CODE && is_on_any_path(largest, &search->waiting);
    return search->hung || (first->kind != GW_COMPUTING && first->kind != GW_UNREAD);
}

static void sort_groups(Search *search)
{
    const GwStackTable *table = search->table;
    GW_EACH (group, table->groups)
        if (waits((*group)->first))
            GW_PUSH(table->arena, search->waiting, *group);
    GwStackGroup *largest = table->groups.items[0];
    bool unseen = !waits(largest->first) && waits_unseen(search, largest);
    search->waiting.count = 0;
    GW_EACH (group, table->groups) {
        GwStackGroups *list =
            waits((*group)->first) || (unseen && *group == largest) ? &search->waiting : &search->others;
        GW_PUSH(table->arena, *list, *group);
    }
}

/* Of the ranks that are not seen to wait, some may do so all the same: those in the functions that the others
 * wait in, and those that have more company. */
static GwStackGroups choose_suspects(const Search *search)
{
    GwStackGroups suspects = {0};
    size_t fewest = SIZE_MAX;
    bool any_blocked = any_rank(&search->others, is_blocked), any_aside = any_blocked;
    GW_EACH (group, search->others)
        any_aside |= (*group)->first->kind != GW_UNREAD && !is_on_any_path(*group, &search->waiting);
    for (int pass = 0; pass < 2; pass++)
        GW_EACH (item, search->others) {
            const GwStackGroup *group = *item;
            bool blocked = is_blocked(group->first);
            if (!blocked && any_aside &&
                (group->first->kind == GW_UNREAD || is_on_any_path(group, &search->waiting)))
                continue;
            fewest = group->members.count < fewest ? group->members.count : fewest;
            if (pass == 1 && (blocked || group->members.count == fewest))
                GW_PUSH(search->table->arena, suspects, *item);
        }
    return suspects;
}

/* Whether a healthy job would often look like this. */
static bool looks_healthy(const Search *search, const GwStackGroups *suspects)
{
    size_t waiting = gw_ranks_in(&search->waiting), others = gw_ranks_in(&search->others);
    const GwStackOwner *waiter = search->waiting.items[0]->first;
    if (any_rank(&search->others, computes))
        return search->waiting.count > 1 || !gw_waits_for_peers(waiter->kind) ||
               waiting < WAITING_PER_COMPUTING * others;
    if (any_rank(suspects, is_active) && !waits(waiter))
        return is_active(waiter);
    return any_rank(suspects, may_be_passing) && waiting < 2 * others &&
           (search->others.count > 1 || is_on_any_path(suspects->items[0], &search->waiting));
}

static GwOddStacks judge_suspects(const Search *search)
{
    GwOddStacks found = {GW_STACKS_HOLD_UP, choose_suspects(search), search->waiting};
    if (!found.odd.count)
        return (GwOddStacks){0};
    const GwStackOwner *first = found.odd.items[0]->first;
    bool outnumber = gw_ranks_in(&found.odd) > gw_ranks_in(&found.waiting);
    if (!search->hung && looks_healthy(search, &found.odd))
        return (GwOddStacks){.verdict = GW_STACKS_AT_WORK};
    if (first->kind == GW_UNREAD && !is_halted(first) && outnumber)
        return (GwOddStacks){.verdict = GW_STACKS_WAIT_APART, .waiting = search->waiting};
    if (any_rank(&found.odd, progresses))
        found.verdict = GW_STACKS_LATE;
    else if (!is_halted(first) && (first->kind == GW_UNREAD || outnumber ||
                                   (!search->hung && (any_rank(&found.odd, may_be_passing) ||
                                                      !waits(found.waiting.items[0]->first)))))
        found.verdict = GW_STACKS_MAY_HOLD_UP;
    return found;
}

/* Whether, where their frames part, the first is further down the same function. */
static bool is_ahead(const char *path, const char *other)
{
    size_t same = 0;
    while (path[same] && path[same] == other[same])
        same++;
    while (same && gw_is_digit(path[same - 1]))
        same--;
    return same && path[same - 1] == ':' && gw_number(path + same) > gw_number(other + same);
}

/* With groups, a rank that skips a call leaves its partner alone in it, and is then with the majority itself.
 */
static GwStackGroup *odd_of_two(const GwStackGroups *groups)
{
    if (groups->count != 2 || groups->items[1]->members.count != 1 || groups->items[0]->members.count < 2)
        return NULL;
    const GwStackOwner *many = groups->items[0]->first, *one = groups->items[1]->first;
    bool transfers = (many->kind == GW_IN_TRANSFER || one->kind == GW_IN_TRANSFER) && *one->path;
    bool fits = is_ahead(one->path, many->path) || many->kind == GW_IN_BACKWARD ||
                (!transfers && (gw_ranks_in(groups) <= MOST_WITHOUT_GROUPS ||
                                (one->rank == 0 && !gw_equal(one->call, many->call))));
    return fits ? groups->items[1] : NULL;
}

static bool leads_all(const GwStackGroup *group, const GwStackGroups *groups)
{
    GW_EACH (other, *groups)
        if (*other != group && !is_ahead(group->first->path, (*other)->first->path))
            return false;
    return true;
}

/* Whether just one other rank is alone too, and as deep under the same callers: the two took different
 * branches. */
static bool has_lone_partner(const GwStackGroup *group, const GwStackGroups *groups)
{
    size_t count = groups->count;
    if (count < 3 || groups->items[count - 3]->members.count == 1 ||
        groups->items[count - 2]->members.count > 1)
        return false;
    const char *path = group->first->path,
               *other = groups->items[count - 1 - (groups->items[count - 1] == group)]->first->path;
    const char *last = strrchr(path, '|'), *others_last = strrchr(other, '|');
    size_t callers = last ? (size_t)(last - path) : 0;
    return callers == (others_last ? (size_t)(others_last - other) : 0) && strncmp(path, other, callers) == 0;
}

/* The one rank in an operation that no other is in. Unless more shows, it may only have been deserted there.
 */
static GwStackGroup *odd_operation(GwArena *arena, const GwStackGroups *groups)
{
    GwMap calls = {0}, shared = {0};
    GwStackGroup *odd = NULL;
    GW_EACH (group, *groups) {
        uint64_t key = gw_hash_text(GW_HASH_SEED, (*group)->first->call);
        if (gw_map_count(arena, &calls, key) > 1 || (*group)->members.count > 1)
            gw_map_count(arena, &shared, key);
    }
    GW_EACH (group, *groups) {
        const GwStackOwner *first = (*group)->first;
        if (first->kind != GW_IN_COLLECTIVE || gw_glob("*all*reduce*", first->call) ||
            gw_map_get(&shared, gw_hash_text(GW_HASH_SEED, first->call)))
            continue;
        if (odd)
            return NULL;
        odd = *group;
    }
    bool rare =
        odd && gw_glob("*barrier|*_object*", odd->first->call); /* these are seldom for a part of the job */
    return odd && shared.count && (rare || leads_all(odd, groups) || has_lone_partner(odd, groups)) ? odd
                                                                                                    : NULL;
}

static bool surely_waits(const GwStackOwner *owner)
{
    return gw_waits_for_peers(owner->kind);
}

static GwOddStacks judge_waiters(const Search *search)
{
    const GwStackTable *table = search->table;
    const GwStackGroups *groups = &search->waiting;
    GwOddStacks found = {groups->count > 1 ? GW_STACKS_WAIT_APART : GW_STACKS_WAIT_TOGETHER,
                         .waiting = *groups};
    if (!any_rank(groups, surely_waits) && (!search->hung || table->ranks.count == 1))
        return (GwOddStacks){.verdict = search->hung ? GW_STACKS_STAND_STILL : GW_STACKS_SAY_NOTHING};
    if (table->absent.count) {
        if (table->absent.count * WAITING_PER_ABSENT <= table->ranks.count)
            found.verdict = GW_STACKS_LACK_RANKS;
        return found;
    }
    GwStackGroup *odd = odd_of_two(groups);
    if (!odd && !(odd = odd_operation(table->arena, groups)))
        return found;
    found = (GwOddStacks){.verdict = GW_STACKS_ODD_CALL};
    GW_PUSH(table->arena, found.odd, odd);
    GW_EACH (group, *groups)
        if (*group != odd)
            GW_PUSH(table->arena, found.waiting, *group);
    return found;
}

GwOddStacks gw_find_odd_stacks(const GwStackTable *table, bool hung)
{
    Search search = {.table = table, .hung = hung || !any_rank(&table->groups, may_have_moved)};
    sort_groups(&search);
    const GwStackGroups *watched = search.waiting.count ? &search.waiting : &search.others;
    if (!hung && any_rank(watched, progresses))
        return (GwOddStacks){.verdict = GW_STACKS_AT_WORK};
    if (!search.waiting.count)
        return (GwOddStacks){.verdict = search.hung ? GW_STACKS_STAND_STILL : GW_STACKS_SAY_NOTHING};
    search.hung |= !any_rank(&search.waiting, may_have_moved);
    if (!search.hung && any_rank(&search.waiting, computes))
        return (GwOddStacks){.verdict = GW_STACKS_AT_WORK};
    return search.others.count ? judge_suspects(&search) : judge_waiters(&search);
}
