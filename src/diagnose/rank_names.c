#include "diagnose/rank_names.h"

#include "base/text.h"
#include "evidence/machine_values.h"

#include <string.h>

enum {
    SEVERAL = -2,      /* as a first rank: they differ */
    LARGEST_NODE = 16, /* ranks */
};

/* What the launchers that wrote to one stream say. A node's first rank turns its local ranks into global. */
typedef struct {
    int first_rank, lowest_later_node, highest_entry;
    int entries, unlisted; /* ranks in its summary; and processes that it stopped, but did not list */
    int highest_label;     /* on the launcher's own lines */
    int highest_speaker;
    const char *host; /* of the entry being read */
    const char *first_host;
    bool several_hosts;
} Launch;

typedef struct {
    int first_rank;
} Folder;

typedef struct {
    GwArena *arena;
    const GwReasoning *reasoning;
    GwRankNames names;
    Launch *launches; /* beside the streams */
    GwMap entries, stopped, quotes, processes, folders;
    int first_rank;      /* in all summaries */
    size_t open_folders; /* whose first rank no line gives */
    const GwClue *last_quote;
    bool ranks_label_themselves, has_waits;
} Naming;

int gw_clue_rank_value(const GwClue *clue, const char *name)
{
    int64_t number = gw_number(gw_signal_value(clue->signal, name));
    return number < GW_MAX_RANKS ? (int)number : GW_UNKNOWN;
}

const char *gw_clue_ending(const GwClue *clue)
{
    const char *ending = gw_signal_value(clue->signal, "rank_ending");
    /* An older result's signals lack it. */
    return ending || !clue->rule ? ending : gw_pairs_get(&clue->rule->facts, "rank_ending");
}

static Launch *launch_of(const Naming *naming, const GwClue *clue)
{
    return &naming->launches[clue->origin->stream->index];
}

static GwRankName *name_of(const Naming *naming, const GwClue *clue)
{
    return &naming->names.clues[clue - naming->reasoning->clues.items];
}

/* Containers give their processes the same numbers. With one host, only some of its lines may name it. */
static uint64_t process_key(const Naming *naming, const GwClue *clue)
{
    const GwScope *scope = &clue->origin->scope;
    return gw_hash_text(gw_key_in_stream(clue, scope->pid),
                        launch_of(naming, clue)->several_hosts ? scope->host : NULL);
}

static void count_hosts(Naming *naming, const GwClue *clue)
{
    Launch *launch = launch_of(naming, clue);
    const char *host = clue->origin->scope.pid >= 0 ? clue->origin->scope.host : NULL;
    launch->several_hosts |= gw_hosts_differ(launch->first_host, host);
    launch->first_host = launch->first_host ? launch->first_host : host;
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static int agree(int known, int first_rank)
{
    return known == GW_UNKNOWN || known == first_rank ? first_rank : SEVERAL;
}

static bool is_speech(const GwClue *clue)
{
    return clue->role != GW_ROLE_ECHO && !gw_clue_ending(clue);
}

static void read_entry(Naming *naming, GwClue *clue, int rank, int first_rank)
{
    Launch *launch = launch_of(naming, clue);
    launch->first_rank = agree(launch->first_rank, first_rank);
    launch->highest_entry = larger(launch->highest_entry, rank);
    if (first_rank && (!launch->lowest_later_node || first_rank < launch->lowest_later_node))
        launch->lowest_later_node = first_rank;
    naming->first_rank = agree(naming->first_rank, first_rank);
    naming->names.several_nodes |= first_rank > 0;
    name_of(naming, clue)->host = launch->host;
    if (clue->origin->scope.pid >= 0 && !gw_map_get(&naming->entries, process_key(naming, clue))) {
        gw_map_set(naming->arena, &naming->entries, process_key(naming, clue), clue);
        launch->entries++;
    }
}

static void read_launcher(Naming *naming, GwClue *clue)
{
    Launch *launch = launch_of(naming, clue);
    int rank = gw_clue_rank_value(clue, "rank"), local = gw_clue_rank_value(clue, "local_rank");
    bool stops = gw_equal(gw_clue_ending(clue), "stopped") && clue->origin->scope.pid >= 0 && rank < 0;
    bool inner = local >= 0 || stops || gw_signal_value(clue->signal, "ended_process");
    naming->names.nested |= inner;
    if (clue->role == GW_ROLE_ECHO && gw_signal_value(clue->signal, "host"))
        launch->host = clue->origin->scope.host;
    if (inner && rank < 0)
        launch->highest_label = larger(launch->highest_label, clue->origin->scope.rank);
    if (local >= 0 && rank >= local)
        read_entry(naming, clue, rank, rank - local);
    if (stops)
        gw_map_set(naming->arena, &naming->stopped, process_key(naming, clue), clue);
}

/* Older releases list only the ranks that ended by themselves. */
static void count_launched(Naming *naming)
{
    GW_EACH (clue, naming->reasoning->clues)
        if (naming->stopped.count && gw_map_get(&naming->stopped, process_key(naming, clue)) == clue)
            launch_of(naming, clue)->unlisted += !gw_map_get(&naming->entries, process_key(naming, clue));
    for (size_t i = 0; i < naming->reasoning->evidence->streams.count; i++) {
        const Launch *launch = &naming->launches[i];
        int counted = launch->first_rank >= 0 ? launch->first_rank + launch->entries + launch->unlisted : 0;
        naming->names.launched = larger(naming->names.launched, larger(counted, launch->highest_entry + 1));
    }
}

uint64_t gw_folder_of_attempts(const GwStream *stream)
{
    const char *end = stream->attempt_named && stream->rank >= 0 ? strstr(stream->name, "attempt_") : NULL;
    if (!end)
        return 0;
    uint64_t key = GW_HASH_SEED;
    for (const char *at = stream->name; at < end; at++)
        key = gw_hash_number(key, *at);
    return key;
}

static Folder *folder_of(Naming *naming, const GwStream *stream)
{
    uint64_t key = gw_folder_of_attempts(stream);
    if (!key)
        return NULL;
    Folder *folder = gw_map_get(&naming->folders, key);
    if (!folder && (folder = gw_alloc(naming->arena, sizeof *folder))) {
        folder->first_rank = GW_UNKNOWN;
        naming->open_folders++;
        gw_map_set(naming->arena, &naming->folders, key, folder);
    }
    return folder;
}

static void read_speaker(Naming *naming, const GwClue *clue)
{
    const GwStream *stream = clue->origin->stream;
    Launch *launch = launch_of(naming, clue);
    int rank = clue->origin->scope.rank;
    Folder *folder = rank > stream->rank ? folder_of(naming, stream) : NULL;
    launch->highest_speaker = larger(launch->highest_speaker, rank);
    naming->ranks_label_themselves |= launch->highest_label >= 0 && rank > launch->highest_label;
    if (folder && folder->first_rank == GW_UNKNOWN) {
        folder->first_rank = rank - stream->rank;
        naming->open_folders--;
        naming->names.several_nodes = true;
    }
}

static int rank_of_stream(Naming *naming, const GwStream *stream)
{
    const Folder *folder = folder_of(naming, stream);
    if (!folder)
        return naming->launches[stream->index].highest_label >= 0 ? GW_UNKNOWN : stream->rank;
    if (folder->first_rank >= 0)
        return folder->first_rank + stream->rank;
    if (naming->folders.count == 1)
        return naming->first_rank == SEVERAL ? GW_UNKNOWN : larger(naming->first_rank, 0) + stream->rank;
    /* On the first node, and only there, the two numbers are the same. */
    bool first_node = naming->names.several_nodes ? naming->open_folders == 1 : naming->first_rank == 0;
    return first_node ? stream->rank : GW_UNKNOWN;
}

static void read_places(Naming *naming)
{
    const GwEvidence *evidence = naming->reasoning->evidence;
    const char *host = NULL;
    GW_EACH (rank, evidence->ranks) {
        const GwScope *scope = &(*rank)->scope;
        naming->names.several_nodes |= gw_hosts_differ(host, scope->host) || scope->rank >= LARGEST_NODE;
        host = host ? host : scope->host;
        if (scope->pid < 0)
            continue;
        uint64_t key = gw_hash_number(GW_HASH_SEED, scope->pid);
        gw_map_set(naming->arena, &naming->processes, gw_hash_text(key, scope->host), *rank);
        if (gw_map_count(naming->arena, &naming->processes, gw_hash_number(key, 0)) == 1)
            gw_map_set(naming->arena, &naming->processes, key, *rank);
        else
            gw_map_set(naming->arena, &naming->processes, key, naming);
    }
    GW_EACH (fact, evidence->facts)
        naming->names.several_nodes |=
            gw_fact_is_ours(*fact) &&
            (gw_equal((*fact)->name, "several_nodes") ||
             (gw_equal((*fact)->name, "world_size") && gw_number((*fact)->value) > LARGEST_NODE));
}

static int rank_of_process(const Naming *naming, const GwScope *scope)
{
    uint64_t key = gw_hash_number(GW_HASH_SEED, scope->pid);
    const GwRank *rank = gw_map_get(&naming->processes, gw_hash_text(key, scope->host));
    if (!rank && gw_map_get(&naming->processes, key) != naming) /* which stands for several */
        rank = gw_map_get(&naming->processes, key);
    return rank && !gw_hosts_differ(scope->host, rank->scope.host) ? rank->scope.rank : GW_UNKNOWN;
}

static int rank_of_ending(const Naming *naming, const GwClue *clue)
{
    int rank = gw_clue_rank_value(clue, "rank"), local = gw_clue_rank_value(clue, "local_rank"),
        first_rank = launch_of(naming, clue)->first_rank;
    if (rank >= 0)
        return local >= 0 || !naming->names.nested ? rank : GW_UNKNOWN;
    const GwClue *entry = gw_map_get(&naming->entries, process_key(naming, clue));
    if (entry)
        return gw_clue_rank_value(entry, "rank");
    if (local >= 0 && first_rank >= 0)
        return first_rank + local;
    rank = rank_of_process(naming, &clue->origin->scope);
    bool one_node = !naming->names.several_nodes && launch_of(naming, clue)->highest_label <= 0;
    return rank < 0 && one_node ? gw_clue_rank_value(clue, "ended_process") : rank;
}

static int rank_of_speaker(const Naming *naming, const GwClue *clue)
{
    const GwStream *stream = clue->origin->stream;
    const Launch *launch = launch_of(naming, clue);
    int rank = clue->origin->scope.rank;
    if (rank < 0 || gw_signal_value(clue->signal, "rank"))
        return rank;
    /* PyTorch labels either all tracebacks or none. */
    if (rank <= launch->highest_label && (stream->rank < 0 || rank == stream->rank))
        return naming->ranks_label_themselves && clue->signal->block ? rank : GW_UNKNOWN;
    if (rank == stream->rank)
        return naming->names.streams[stream->index];
    if (launch->highest_speaker >= launch->lowest_later_node)
        return rank;
    return launch->first_rank > 0 ? launch->first_rank + rank : GW_UNKNOWN;
}

static int rank_of_quote(const Naming *naming, const GwClue *clue)
{
    const GwClue *heading = gw_map_get(&naming->quotes, gw_key_in_stream(clue, clue->signal->block));
    if (heading && clue->signal->count <= heading->signal->count)
        return name_of(naming, heading)->rank;
    /* A process that logs its exception and raises it again is quoted with the second copy. */
    heading = naming->last_quote;
    bool logged_too = heading && heading->origin->stream == clue->origin->stream &&
                      clue->signal->count == 2 && clue->signal->first_line < heading->origin->line &&
                      clue->signal->last_line > heading->origin->line && clue->role != GW_ROLE_VICTIM &&
                      clue->role != GW_ROLE_ECHO && naming->has_waits;
    return logged_too ? name_of(naming, heading)->rank : GW_UNKNOWN;
}

/* Where each node has its own file, a launcher that lists one rank and stopped none says whose traceback that
 * is. */
static int only_rank_of_node(const Naming *naming, const GwClue *clue)
{
    const Launch *launch = launch_of(naming, clue);
    bool alone = launch->entries == 1 && !launch->unlisted && launch->first_rank >= 0;
    bool by_node = naming->names.several_nodes && naming->reasoning->evidence->streams.count > 1;
    return alone && by_node && is_speech(clue) && clue->signal->fate == GW_UNCAUGHT && clue->signal->frame &&
                   clue->signal->count == 1
               ? launch->highest_entry
               : GW_UNKNOWN;
}

/* multiprocessing numbers a program's children from 1, in the order in which it made them. They are its ranks
 * if one lost a peer, and the first is among them. */
static bool children_are_ranks(const Naming *naming)
{
    bool waits = false;
    GW_EACH (clue, naming->reasoning->clues)
        waits |= clue->role == GW_ROLE_VICTIM && gw_is_jobs_failure(clue) &&
                 gw_signal_value(clue->signal, "of_helper");
    return waits && !naming->names.several_nodes && !naming->names.nested &&
           !naming->reasoning->evidence->ranks.count &&
           gw_first_fact(naming->reasoning->evidence, "first_child_failed");
}

static void name_clues(Naming *naming)
{
    GW_EACH (clue, naming->reasoning->clues) {
        GwRankName *name = name_of(naming, clue);
        name->rank = GW_UNKNOWN;
        naming->has_waits |= clue->role == GW_ROLE_VICTIM && gw_is_jobs_failure(clue);
        if (!gw_clue_ending(clue) || !gw_is_jobs_failure(clue))
            continue;
        name->rank = rank_of_ending(naming, clue);
        name->stopped = gw_map_get(&naming->stopped, process_key(naming, clue)) != NULL;
        if (gw_signal_value(clue->signal, "rank_quoted") && clue->signal->block) {
            gw_map_set(naming->arena, &naming->quotes, gw_key_in_stream(clue, clue->signal->block), clue);
            naming->last_quote = clue;
        }
    }
    bool children = children_are_ranks(naming);
    GW_EACH (clue, naming->reasoning->clues) {
        if (gw_clue_ending(clue) || clue->machine)
            continue;
        int rank = rank_of_quote(naming, clue);
        rank = rank < 0 ? rank_of_speaker(naming, clue) : rank;
        rank = rank < 0 ? rank_of_process(naming, &clue->origin->scope) : rank;
        rank = rank < 0 ? only_rank_of_node(naming, clue) : rank;
        if (rank < 0 && children && clue->signal->count == 1 && gw_clue_rank_value(clue, "child") > 0)
            rank = gw_clue_rank_value(clue, "child") - 1;
        name_of(naming, clue)->rank = rank < GW_MAX_RANKS ? rank : GW_UNKNOWN;
    }
}

GwRankNames gw_name_ranks(GwArena *arena, const GwReasoning *reasoning)
{
    size_t streams = reasoning->evidence->streams.count;
    Naming naming = {.arena = arena,
                     .reasoning = reasoning,
                     .names.clues = gw_alloc(arena, (reasoning->clues.count + 1) * sizeof(GwRankName)),
                     .names.streams = gw_alloc(arena, (streams + 1) * sizeof(int)),
                     .launches = gw_alloc(arena, (streams + 1) * sizeof(Launch)),
                     .first_rank = GW_UNKNOWN};
    if (!naming.names.clues || !naming.names.streams || !naming.launches)
        return (GwRankNames){0};
    GW_EACH (stream, reasoning->evidence->streams) {
        naming.launches[(*stream)->index] =
            (Launch){.first_rank = GW_UNKNOWN, .highest_entry = GW_UNKNOWN, .highest_label = GW_UNKNOWN};
        folder_of(&naming, *stream);
    }
    GW_EACH (clue, reasoning->clues)
        count_hosts(&naming, clue);
    GW_EACH (clue, reasoning->clues)
        if (gw_is_jobs_failure(clue))
            read_launcher(&naming, clue);
    GW_EACH (clue, reasoning->clues)
        if (gw_is_jobs_failure(clue) && is_speech(clue))
            read_speaker(&naming, clue);
    count_launched(&naming);
    read_places(&naming);
    GW_EACH (stream, reasoning->evidence->streams)
        naming.names.streams[(*stream)->index] = rank_of_stream(&naming, *stream);
    name_clues(&naming);
    return naming.names;
}
