#include "diagnose/stack_table.h"

#include "base/text.h"
#include "evidence/machine_values.h"

#include <stdlib.h>

enum {
    PIDS_PER_RANK = 200 /* further apart than this, the ids may have wrapped around */
};

static bool may_be_rank(const GwStackOwner *owner)
{
    return owner->kind < GW_LAUNCHER;
}

/* A parent is a launcher if a child is a rank; otherwise its children only help it. */
static void judge_families(GwArena *arena, const GwStackOwners *owners)
{
    GwMap by_pid = {0};
    GW_EACH (owner, *owners)
        if ((*owner)->pid >= 0)
            gw_map_set(arena, &by_pid, gw_process_key((*owner)->host, (*owner)->pid), *owner);
    for (int pass = 0; pass < 2; pass++)
        GW_EACH (item, *owners) {
            GwStackOwner *child = *item,
                         *parent = gw_map_get(&by_pid, gw_process_key(child->host, child->parent));
            if (!parent || parent->kind == GW_LAUNCHER || !may_be_rank(child))
                continue;
            bool other_rank = child->rank >= 0 && child->rank != parent->rank;
            bool wraps = parent->kind == GW_UNREAD && (child->kind != GW_UNREAD || child->rank >= 0);
            if (pass == 0 && !gw_may_wait_for_peers(parent->kind) &&
                (gw_may_wait_for_peers(child->kind) || other_rank || wraps))
                parent->kind = GW_LAUNCHER;
            else if (pass == 1 && !other_rank && !gw_may_wait_for_peers(child->kind))
                child->kind = GW_HELPER;
        }
}

static bool are_different(const GwStackOwner *a, const GwStackOwner *b)
{
    return gw_hosts_differ(a->host, b->host) || (a->pid >= 0 && b->pid >= 0 && a->pid != b->pid) ||
           (a->thread && b->thread && !gw_equal(a->thread, b->thread));
}

static int claim_to_rank(const GwStackOwner *owner)
{
    return gw_may_wait_for_peers(owner->kind) * 4 + (*owner->path != '\0') * 2 + (owner->kind != GW_UNREAD);
}

/* False if two ranks have one number, which then counts nodes, or ranks within a node. */
static bool choose_one_a_rank(GwArena *arena, const GwStackOwners *owners, GwMap *chosen)
{
    GW_EACH (item, *owners) {
        GwStackOwner *owner = *item;
        uint64_t key = gw_hash_number(GW_HASH_SEED, owner->rank);
        const GwStackOwner *rival = gw_map_get(chosen, key);
        if (owner->rank < 0 || !may_be_rank(owner))
            continue;
        if (rival && gw_may_wait_for_peers(owner->kind) && gw_may_wait_for_peers(rival->kind) &&
            are_different(owner, rival))
            return false;
        if (!rival || claim_to_rank(owner) > claim_to_rank(rival))
            gw_map_set(arena, chosen, key, owner);
    }
    return true;
}

static void choose_ranks(GwStackTable *table, const GwStackOwners *owners)
{
    GwMap chosen = {0};
    bool numbered = choose_one_a_rank(table->arena, owners, &chosen);
    GW_EACH (item, *owners) {
        GwStackOwner *owner = *item;
        owner->rank = numbered ? owner->rank : GW_UNKNOWN;
        bool stranger =
            (numbered && chosen.count > 1 && !gw_may_wait_for_peers(owner->kind)) || owner->kind == GW_UNREAD;
        if (owner->kind == GW_LOADER)
            GW_PUSH(table->arena, table->loaders, owner);
        else if (owner->rank >= 0 ? gw_map_get(&chosen, gw_hash_number(GW_HASH_SEED, owner->rank)) == owner
                                  : may_be_rank(owner) && !stranger)
            GW_PUSH(table->arena, table->ranks, owner);
    }
}

static int compare_owners(const void *first, const void *second)
{
    const GwStackOwner *a = *(GwStackOwner *const *)first, *b = *(GwStackOwner *const *)second;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    if (a->pid != b->pid)
        return a->pid < b->pid ? -1 : 1;
    if (a->signal->origin.stream != b->signal->origin.stream)
        return a->signal->origin.stream->index < b->signal->origin.stream->index ? -1 : 1;
    return (a->signal->first_line > b->signal->first_line) - (a->signal->first_line < b->signal->first_line);
}

static int64_t stated_size(const GwReasoning *reasoning)
{
    const GwFact *size = gw_first_fact(reasoning->evidence, "world_size");
    return size && gw_number(size->value) <= GW_MAX_RANKS ? gw_number(size->value) : GW_UNKNOWN;
}

/* Whether a launcher's log says that it ended just these processes. */
static bool log_lists_all(const GwStackTable *table, const GwEvidence *evidence)
{
    GwMap ended = {0};
    GW_EACH (signal, evidence->signals)
        if (gw_equal(gw_signal_value(*signal, "rank_ending"), "stopped") && (*signal)->origin.scope.pid >= 0)
            gw_map_count(table->arena, &ended, gw_process_key(NULL, (*signal)->origin.scope.pid));
    GW_EACH (owner, table->ranks)
        if (!gw_map_get(&ended, gw_process_key(NULL, (*owner)->pid)))
            return false;
    return ended.count == table->ranks.count;
}

/* py-spy takes a launcher's children in no order, and gives up at the first that it cannot read, such as a
 * rank's child that is not Python. */
static bool may_be_cut_short(const GwStackOwners *owners, const GwEvidence *evidence)
{
    const GwStackOwner *last = owners->items[owners->count - 1];
    if (last->parent < 0 || gw_signal_value(last->signal, GW_STACK_LIVE))
        return false;
    GW_EACH (signal, evidence->signals)
        if (gw_equal((*signal)->rule, "py-spy.cannot-read") &&
            (*signal)->origin.stream == last->signal->origin.stream)
            return true;
    return last->kind == GW_BLOCKED && gw_glob("_try_wait|_wait|wait|*communicate|select", last->call);
}

static bool has_every_rank(const GwStackTable *table, const GwStackOwners *owners,
                           const GwStackOwner *launcher, const GwReasoning *reasoning)
{
    int64_t size = stated_size(reasoning);
    if (size < 0 && launcher)
        size = gw_number(gw_signal_value(launcher->signal, GW_STACK_LAUNCHES));
    return size < 0 ? !may_be_cut_short(owners, reasoning->evidence) : (size_t)size == table->ranks.count;
}

/* A launcher starts its ranks in order. That gives their numbers only if it is the job's one launcher. */
static void number_by_pid(GwStackTable *table, const GwStackOwners *owners, const GwReasoning *reasoning)
{
    const GwStackOwners *ranks = &table->ranks;
    const GwStackOwner *launcher = NULL, *first = ranks->items[0], *last = ranks->items[ranks->count - 1];
    GW_EACH (item, *owners) {
        const GwStackOwner *owner = *item;
        if (gw_signal_value(owner->signal, GW_STACK_NODES) || gw_hosts_differ(owner->host, first->host) ||
            (owner->kind == GW_LAUNCHER && *owner->call && owner->pid > first->pid))
            return;
        if (owner->kind == GW_LAUNCHER && (first->parent < 0 || first->parent == owner->pid))
            launcher = owner;
    }
    GW_EACH (owner, *ranks)
        if ((*owner)->parent != first->parent)
            return;
    bool launched = launcher ? first->pid > launcher->pid : log_lists_all(table, reasoning->evidence);
    table->numbered_by_pid = launched && ranks->count > 1 && last->rank < 0 &&
                             has_every_rank(table, owners, launcher, reasoning) &&
                             (size_t)(last->pid - first->pid) <= ranks->count * PIDS_PER_RANK;
    for (size_t i = 0; table->numbered_by_pid && i < ranks->count; i++)
        ranks->items[i]->rank = (int)i;
}

static void find_absent(GwStackTable *table, const GwEvidence *evidence, int64_t size)
{
    const GwStackOwners *ranks = &table->ranks;
    if (ranks->items[0]->rank < 0)
        return;
    GW_EACH (stream, evidence->streams)
        size = (*stream)->rank >= size && (*stream)->rank < 2 * (int64_t)ranks->count ? (*stream)->rank + 1
                                                                                      : size;
    GW_EACH (signal, evidence->signals)
        if (gw_equal((*signal)->rule, GW_STACK_PID_RULE) && (*signal)->origin.scope.rank >= size)
            size = (*signal)->origin.scope.rank + 1;
    size_t next = 0;
    for (int rank = 0; rank < GW_MAX_RANKS && (rank < size || next < ranks->count); rank++) {
        if (next < ranks->count && ranks->items[next]->rank == rank)
            next++;
        else
            GW_PUSH(table->arena, table->absent, rank);
    }
}

static int compare_groups(const void *first, const void *second)
{
    const GwStackGroup *a = *(GwStackGroup *const *)first, *b = *(GwStackGroup *const *)second;
    return a->members.count != b->members.count ? (a->members.count < b->members.count ? 1 : -1)
                                                : compare_owners(&a->first, &b->first);
}

static void fold(GwStackTable *table)
{
    GwMap index = {0};
    GW_EACH (item, table->ranks) {
        GwStackOwner *owner = *item;
        bool halted = owner->state >= GW_STATE_STOPPED;
        uint64_t key =
            gw_hash_text(gw_hash_text(GW_HASH_SEED, owner->path), *owner->path ? NULL : owner->call);
        key = gw_hash_number(gw_hash_number(key, owner->kind), halted ? owner->state : 0);
        GwStackGroup *group = gw_map_get(&index, key);
        if (!group && (group = gw_alloc(table->arena, sizeof *group))) {
            group->first = owner;
            gw_map_set(table->arena, &index, key, group);
            GW_PUSH(table->arena, table->groups, group);
        }
        if (group)
            GW_PUSH(table->arena, group->members, owner);
    }
    if (table->groups.count)
        qsort(table->groups.items, table->groups.count, sizeof *table->groups.items, compare_groups);
}

GwStackTable gw_stack_table(const GwReasoning *reasoning, const GwSignals *samples)
{
    GwStackTable table = {.arena = reasoning->arena};
    GwStackOwners owners = gw_stack_owners(reasoning, samples);
    judge_families(table.arena, &owners);
    choose_ranks(&table, &owners);
    if (!table.ranks.count)
        return table;
    qsort(table.ranks.items, table.ranks.count, sizeof *table.ranks.items, compare_owners);
    number_by_pid(&table, &owners, reasoning);
    find_absent(&table, reasoning->evidence, stated_size(reasoning));
    fold(&table);
    return table;
}
