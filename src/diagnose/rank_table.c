#include "diagnose/rank_table.h"

#include "base/text.h"
#include "diagnose/distance.h"
#include "evidence/machine_values.h"

#include <string.h>

enum {
    LONGEST_TRACEBACK = 100,      /* lines, with a launcher's before it */
    MOST_TASKS = 4 * GW_MAX_RANKS /* in all of srun's lines together */
};

static const GwRankName *name_of(const GwRankTable *table, const GwClue *clue)
{
    return &table->names.clues[clue - table->reasoning->clues.items];
}

int gw_rank_of(const GwRankTable *table, const GwClue *clue)
{
    return name_of(table, clue)->rank;
}

GwRankRow *gw_rank_row(const GwRankTable *table, int rank)
{
    return gw_map_get(&table->index, gw_hash_number(GW_HASH_SEED, rank));
}

const char *gw_host_of_rank(const GwRankTable *table, int rank)
{
    const GwRank *known = gw_evidence_rank(table->reasoning->evidence, rank);
    const GwRankRow *row = gw_rank_row(table, rank);
    return known && known->scope.host ? known->scope.host : row ? row->host : NULL;
}

static void make_room(GwRankTable *table, int64_t size)
{
    if (size > table->size && size <= GW_MAX_RANKS)
        table->size = (int)size;
}

static GwRankRow *add_row(GwRankTable *table, int rank)
{
    GwRankRow *row = gw_rank_row(table, rank);
    if (row || rank < 0 || rank >= GW_MAX_RANKS || !(row = gw_alloc(&table->arena, sizeof *row)))
        return row;
    row->rank = rank;
    make_room(table, rank + 1);
    gw_map_set(&table->arena, &table->index, gw_hash_number(GW_HASH_SEED, rank), row);
    GW_PUSH(&table->arena, table->rows, row);
    return row;
}

GwRankList gw_read_rank_list(GwArena *arena, const char *text)
{
    GwRankList list = {0};
    for (const char *at = text; at && *at;) {
        int64_t first = gw_read_number(&at), last = first;
        if (first < 0) {
            at++;
            continue;
        }
        if (*at == '-' && gw_is_digit(at[1])) {
            at++;
            last = gw_read_number(&at);
        }
        for (int64_t rank = first; rank <= last && last < GW_MAX_RANKS && list.count < GW_MAX_RANKS; rank++)
            GW_PUSH(arena, list, (int)rank);
    }
    return list;
}

GwRankEnd gw_end_told_by(const GwRankTable *table, const GwClue *clue)
{
    static const char *const words[] = {"", "stopped", "killed", "failed", "gave-up", "died"};
    const char *word = gw_clue_ending(clue), *code = gw_signal_value(clue->signal, "code");
    GwRankEnd end = GW_END_UNKNOWN;
    for (size_t i = 0; word && i < GW_COUNT(words); i++)
        end = gw_equal(word, words[i]) ? (GwRankEnd)i : end;
    if (name_of(table, clue)->stopped)
        return GW_END_STOPPED;
    /* An uncaught exception ends with 1, and the watchdog or a C++ exception with SIGABRT. */
    bool telling = code ? !gw_glob("0|1|255|-6|134|-15|143", code)
                        : clue->signal->status && !gw_glob("SIGABRT|SIGTERM", clue->signal->status);
    return (end == GW_END_FAILED || end == GW_END_GAVE_UP) && telling ? GW_END_DIED : end;
}

bool gw_is_ranks_error(const GwClue *clue)
{
    return gw_is_jobs_failure(clue) && (clue->role == GW_ROLE_ERROR || clue->role == GW_ROLE_SYMPTOM) &&
           !gw_clue_ending(clue) && !gw_cause_blames(clue->favourite, GW_BLAMES_PEERS) &&
           !gw_cause_blames(clue->favourite, GW_BLAMES_OUTSIDE);
}

bool gw_waits_for_gradients(const GwClue *wait)
{
    const char *calls = wait ? gw_pairs_get(&wait->signal->values, "calls") : NULL;
    return calls && strstr(calls, "backward");
}

bool gw_lost_local_peer(const GwRankTable *table)
{
    return table->first_wait && strstr(table->first_wait->origin->text, "[127.0.");
}

bool gw_all_but_one_wait(const GwRankTable *table)
{
    return table->waiting + 1 == (size_t)table->size;
}

static void keep_earlier(const GwClue **kept, const GwClue *clue)
{
    if (!*kept || gw_clue_earlier(clue, *kept))
        *kept = clue;
}

static void end_row(GwRankRow *row, GwRankEnd end, const char *host)
{
    if (!row)
        return;
    row->end = end > row->end ? end : row->end;
    row->host = row->host ? row->host : host;
}

/* A rank may also lose a worker of its own. */
static bool waits_for_peer(const GwRankTable *table, const GwClue *clue)
{
    if (clue->role != GW_ROLE_VICTIM)
        return false;
    GW_EACH (weight, clue->meaning->causes)
        if (gw_cause_blames(gw_knowledge_cause(table->reasoning->knowledge, weight->cause), GW_BLAMES_PEERS))
            return true;
    return !clue->meaning->causes.count;
}

static void take_clue(GwRankTable *table, const GwClue *clue)
{
    bool waits = waits_for_peer(table, clue);
    if (!gw_clue_ending(clue) && gw_is_stop(clue))
        keep_earlier(&table->stop, clue);
    if (clue->role == GW_ROLE_ECHO && !gw_clue_ending(clue))
        return;
    GwRankRow *row = add_row(table, gw_rank_of(table, clue));
    table->has_errors |= !gw_clue_ending(clue);
    table->aborted_at_work |= gw_equal(clue->signal->status, "SIGABRT") && clue->signal->life.work;
    if (waits) {
        keep_earlier(&table->first_wait, clue);
        table->stalled |= gw_cause_has(clue->favourite, GW_STALLS);
    }
    if (gw_clue_ending(clue))
        end_row(row, gw_end_told_by(table, clue),
                gw_signal_value(clue->signal, "host") ? clue->origin->scope.host
                                                      : name_of(table, clue)->host);
    else if (row)
        keep_earlier(waits ? &row->wait : &row->error, clue);
}

/* srun's tasks are the ranks unless each started several, and then there are more ranks than tasks. */
static void take_tasks(GwRankTable *table)
{
    typedef struct {
        const GwClue *clue;
        GwRankList tasks;
    } Line;
    GW_LIST(Line) lines = {0};
    int count = 0;
    size_t listed = 0;
    GW_EACH (clue, table->reasoning->clues) {
        if (!gw_is_jobs_failure(clue) || !gw_signal_value(clue->signal, "ended_tasks") || listed > MOST_TASKS)
            continue;
        Line line = {clue, gw_read_rank_list(&table->arena, gw_signal_value(clue->signal, "ended_tasks"))};
        GW_EACH (task, line.tasks)
            count = *task >= count ? *task + 1 : count;
        listed += line.tasks.count;
        GW_PUSH(&table->arena, lines, line);
    }
    if (table->names.nested || count < 2 || count < table->size)
        return;
    GW_EACH (line, lines)
        GW_EACH (task, line->tasks)
            end_row(add_row(table, *task), gw_end_told_by(table, line->clue), line->clue->origin->scope.host);
}

static bool is_of_last_run(const GwFact *fact)
{
    return gw_fact_is_ours(fact) && fact->origin.scope.attempt == fact->origin.stream->attempt;
}

const GwFact *gw_only_leaver(const GwRankTable *table)
{
    const GwFact *leaver = NULL;
    GW_EACH (fact, table->reasoning->evidence->facts) {
        if (!gw_equal((*fact)->name, "rank_leaves") || !is_of_last_run(*fact))
            continue;
        if (leaver)
            return NULL;
        leaver = *fact;
    }
    if (!leaver || !table->first_wait || table->stop || table->names.several_nodes)
        return NULL;
    const GwOrigin *wait = table->first_wait->origin;
    const GwRankRow *row = gw_rank_row(table, (int)gw_number(leaver->value));
    bool just_before = leaver->origin.stream == wait->stream && leaver->origin.line <= wait->line &&
                       wait->line - leaver->origin.line < LONGEST_TRACEBACK;
    return just_before && table->waiting && !(row && row->waits) ? leaver : NULL;
}

static void take_files(GwRankTable *table)
{
    const GwEvidence *evidence = table->reasoning->evidence;
    GW_EACH (stream, evidence->streams) {
        GwRankRow *row = add_row(table, table->names.streams[(*stream)->index]);
        if (!row)
            continue;
        row->filed = true;
        /* Its lines may have been folded into another rank's. */
        row->waits |= evidence->overflowed && (*stream)->failures && !row->error;
    }
    GW_EACH (rank, evidence->ranks) {
        GwRankRow *row = (*rank)->waited ? add_row(table, (*rank)->scope.rank) : NULL;
        if (row)
            row->waits = !row->error;
        table->folds_marked |= (*rank)->waited;
        make_room(table, (*rank)->scope.rank + 1);
    }
}

/* How many ranks, from 0 on with no gap, put their number on lines of their own. */
static int count_labels(GwRankTable *table)
{
    GwMap labels = {0};
    GW_EACH (fact, table->reasoning->evidence->facts)
        if (gw_glob("rank_spoke|rank_last_spoke", (*fact)->name) && gw_fact_is_ours(*fact))
            gw_map_count(&table->arena, &labels, gw_hash_number(GW_HASH_SEED, gw_number((*fact)->value)));
    GW_EACH (run, table->reasoning->evidence->runs)
        if ((*run)->rank >= 0 && (*run)->attempt == (*run)->stream->attempt && !table->names.nested)
            gw_map_count(&table->arena, &labels, gw_hash_number(GW_HASH_SEED, (*run)->rank));
    int count = 0;
    while (gw_map_get(&labels, gw_hash_number(GW_HASH_SEED, count)))
        count++;
    return (size_t)count == labels.count && count > 1 && count < GW_MAX_FACT_VALUES ? count : 0;
}

/* mp.spawn quotes one process, and says of each other that it ends it. Those may have timed out as well, so
 * their silence counts only if the one that is quoted was in step. */
static int count_spawned(const GwRankTable *table)
{
    if (!table->stalled || table->names.several_nodes || !gw_waits_for_gradients(table->first_wait))
        return 0;
    int peers = 0;
    GW_EACH (fact, table->reasoning->evidence->facts)
        peers += gw_equal((*fact)->name, "stopped_peer") && is_of_last_run(*fact);
    return peers && peers < GW_MAX_FACT_VALUES ? peers + 1 : 0;
}

static void take_size(GwRankTable *table)
{
    make_room(table, table->names.launched);
    table->size_known = table->names.launched > 0;
    GW_EACH (item, table->reasoning->evidence->facts) {
        const GwFact *fact = *item;
        bool peers = gw_equal(fact->name, "peer_ranks");
        if ((!peers && !gw_equal(fact->name, "world_size")) || !gw_fact_is_ours(fact))
            continue;
        make_room(table, gw_number(fact->value) + peers);
        table->stated_size = true;
        table->size_known |= gw_number(fact->value) + peers == table->size;
    }
    int spawned = count_spawned(table);
    make_room(table, spawned);
    table->size_known |= spawned && spawned == table->size;
    table->labelled = count_labels(table);
    make_room(table, table->labelled);
    table->stated_size |= table->labelled > 0;
    table->size_known |= table->labelled && table->labelled == table->size;
}

/* Once one rank times out, PyTorch has every rank say how far it got, the late one too. */
static void find_laggards(GwRankTable *table)
{
    int64_t stuck_in = GW_UNKNOWN;
    GW_EACH (clue, table->reasoning->clues) {
        int64_t joined = gw_number(gw_signal_value(clue->signal, "collectives_joined")),
                finished = gw_number(gw_signal_value(clue->signal, "collectives_finished"));
        if (gw_clue_fails(clue) && joined > finished && finished >= stuck_in)
            stuck_in = finished + 1;
    }
    GW_EACH (clue, table->reasoning->clues) {
        GwRankRow *row = gw_clue_fails(clue) ? gw_rank_row(table, gw_rank_of(table, clue)) : NULL;
        const char *joined = gw_signal_value(clue->signal, "collectives_joined");
        if (row && gw_equal(joined, gw_signal_value(clue->signal, "collectives_finished")) &&
            gw_number(joined) < stuck_in)
            row->lags = true;
    }
    /* One that timed out itself was held up in another group. */
    GW_EACH (clue, table->reasoning->clues) {
        GwRankRow *row = gw_clue_fails(clue) ? gw_rank_row(table, gw_rank_of(table, clue)) : NULL;
        if (row && gw_signal_value(clue->signal, "seq_num"))
            row->lags = false;
    }
}

/* A rank that fails by itself may lose its connections while it ends. */
static bool erred_first(const GwRankRow *row)
{
    const GwClue *error = row->error;
    return error && gw_is_ranks_error(error) && !gw_cause_has(error->favourite, GW_HANGS) &&
           error->weight >= GW_DECIDED && gw_clue_earlier(error, row->wait) &&
           (!error->signal->block || error->signal->block != row->wait->signal->block);
}

static void find_waiting(GwRankTable *table)
{
    size_t filed = 0;
    table->nameless_waits = table->first_wait != NULL;
    GW_EACH (item, table->rows) {
        GwRankRow *row = *item;
        /* Where ranks time out, one that fails without a word has had its words go elsewhere. */
        bool unheard =
            table->stalled && !row->error && (row->end == GW_END_FAILED || row->end == GW_END_GAVE_UP);
        row->waits = !row->lags && (row->wait ? !erred_first(row) : row->waits || unheard);
        table->waiting += row->waits;
        table->nameless_waits &= !row->wait;
        filed += row->filed;
    }
    table->size_known |= filed > 1 && filed == (size_t)table->size;
}

/* A launcher lists every rank that failed or that it ended. If each of those had lost a peer on this machine,
 * the next rank exists and ended well. One that waits alone may instead have made a call too many. */
static void add_rank_that_left(GwRankTable *table)
{
    if (table->waiting < 2 || table->waiting != (size_t)table->size || table->names.launched != table->size ||
        table->stalled || table->stop || table->stated_size || table->names.several_nodes ||
        !gw_lost_local_peer(table))
        return;
    GW_EACH (row, table->rows)
        if (!(*row)->wait || (*row)->error)
            return;
    make_room(table, table->size + 1);
}

bool gw_rank_table_open(GwRankTable *table, const GwReasoning *reasoning)
{
    *table = (GwRankTable){.reasoning = reasoning};
    table->names = gw_name_ranks(&table->arena, reasoning);
    if (!table->names.clues)
        return false;
    GW_EACH (clue, reasoning->clues)
        if (gw_is_jobs_failure(clue))
            take_clue(table, clue);
    take_files(table);
    take_size(table);
    take_tasks(table);
    find_laggards(table);
    find_waiting(table);
    add_rank_that_left(table);
    return !table->arena.failed;
}

void gw_rank_table_close(GwRankTable *table)
{
    table->reasoning->arena->failed |= table->arena.failed;
    gw_arena_free(&table->arena);
}
