#include "evidence/load.h"

#include "base/json.h"
#include "base/text.h"
#include "base/utf8.h"
#include "evidence/memory_report.h"
#include "evidence/save.h"
#include "evidence/series.h"
#include "evidence/trail.h"
#include "evidence/traits.h"
#include "evidence/words.h"

#include <string.h>

/* Reads fields, and remembers the first one that had the wrong type or range. */
typedef struct {
    GwResult result;
    GwArena scratch;
    GW_LIST(const GwFleetNode *) nodes; /* as they were saved */
    const char *bad_field;
} Loader;

/* Far above any real count or time, and small enough that sums of them cannot overflow. */
#define LARGEST_COUNT (INT64_C(1) << 44)
#define LARGEST_TIME (INT64_C(1) << 58)
#define LARGEST_STEP INT64_C(999999999999999999) /* as gw_read_number reads */

static void reject(Loader *loader, const char *key)
{
    if (!loader->bad_field)
        loader->bad_field = key;
}

static const GwJson *get_typed(Loader *loader, const GwJson *object, const char *key, GwJsonType type)
{
    const GwJson *value = gw_json_member(object, key);
    if (value && value->type == type)
        return value;
    if (value && value->type != GW_JSON_NULL)
        reject(loader, key);
    return NULL;
}

static const char *get_text(Loader *loader, const GwJson *object, const char *key)
{
    const GwJson *value = get_typed(loader, object, key, GW_JSON_TEXT);
    return value ? value->text : NULL;
}

static bool get_flag(Loader *loader, const GwJson *object, const char *key)
{
    const GwJson *value = get_typed(loader, object, key, GW_JSON_BOOLEAN);
    return value && value->number;
}

/* The first element or member. */
static const GwJson *get_first(Loader *loader, const GwJson *object, const char *key, GwJsonType type)
{
    const GwJson *value = get_typed(loader, object, key, type);
    return value ? value->first : NULL;
}

static GwPairs get_pairs(Loader *loader, const GwJson *object, const char *key)
{
    GwPairs pairs = {0};
    for (const GwJson *value = get_first(loader, object, key, GW_JSON_OBJECT); value; value = value->next)
        if (value->text)
            GW_PUSH(&loader->scratch, pairs, (GwPair){value->key, value->text});
        else
            reject(loader, key);
    return pairs;
}

static const char *need_text(Loader *loader, const GwJson *object, const char *key)
{
    const char *text = get_text(loader, object, key);
    if (!text)
        reject(loader, key);
    return text ? text : "";
}

static int64_t get_number(Loader *loader, const GwJson *object, const char *key, int64_t absent,
                          int64_t largest)
{
    const GwJson *value = get_typed(loader, object, key, GW_JSON_INTEGER);
    if (!value)
        return absent;
    if (value->number >= GW_UNKNOWN && value->number <= largest)
        return value->number;
    reject(loader, key);
    return absent;
}

static int get_int(Loader *loader, const GwJson *object, const char *key, int absent)
{
    return (int)get_number(loader, object, key, absent, INT32_MAX - 1);
}

static GwTime get_time(Loader *loader, const GwJson *object, const char *key)
{
    const GwJson *value = get_typed(loader, object, key, GW_JSON_OBJECT);
    GwTime time = {.micros = get_number(loader, value, "micros", 0, LARGEST_TIME),
                   .inherited = get_flag(loader, value, "inherited")};
    time.clock = gw_clock_named(get_text(loader, value, "clock"));
    return time;
}

/* A word that a later release may have added reads as the first. */
static unsigned get_word(Loader *loader, const GwJson *object, const char *key, const char *const *words)
{
    const char *word = get_text(loader, object, key);
    for (unsigned i = 0; word && words[i]; i++)
        if (gw_equal(words[i], word))
            return i;
    return 0;
}

static GwLife get_life(Loader *loader, const GwJson *object)
{
    return (GwLife){get_number(loader, object, "progress", 0, LARGEST_COUNT),
                    get_number(loader, object, "output", 0, LARGEST_COUNT)};
}

static GwLocation get_location(Loader *loader, const GwJson *object)
{
    const GwJson *value = get_typed(loader, object, "location", GW_JSON_OBJECT);
    return (GwLocation){get_text(loader, value, "file"), get_text(loader, value, "function"),
                        get_number(loader, value, "line", 0, INT64_MAX)};
}

static GwStream *get_stream(Loader *loader, const GwJson *object)
{
    int stream = get_int(loader, object, "stream", GW_UNKNOWN);
    if (stream >= 0 && (size_t)stream < loader->result.evidence.streams.count)
        return loader->result.evidence.streams.items[stream];
    reject(loader, "stream");
    return NULL;
}

static GwScope get_scope(Loader *loader, const GwJson *object)
{
    return (GwScope){
        .host = get_text(loader, object, "host"),
        .gpu.pci = get_text(loader, object, "pci"),
        .gpu.uuid = get_text(loader, object, "uuid"),
        .gpu.index = get_int(loader, object, "gpu_index", GW_UNKNOWN),
        .gpu.ordinal = get_int(loader, object, "gpu_ordinal", GW_UNKNOWN),
        .poster = get_int(loader, object, "poster", GW_POSTER_AUTHOR),
        .boot = get_int(loader, object, "boot", 0),
        .attempt = get_int(loader, object, "attempt", 0),
        .pid = get_int(loader, object, "pid", GW_UNKNOWN),
        .rank = get_int(loader, object, "rank", GW_UNKNOWN),
    };
}

static GwOrigin get_origin(Loader *loader, const GwJson *object)
{
    return (GwOrigin){
        .stream = get_stream(loader, object),
        .line = get_number(loader, object, "line", 0, LARGEST_COUNT),
        .saved_line = get_number(loader, object, "saved_line", 0, LARGEST_COUNT),
        .text = need_text(loader, object, "text"),
        .focus = get_int(loader, object, "focus", 0),
        .voice = gw_equal(get_text(loader, object, "voice"), "prose") ? GW_VOICE_PROSE : GW_VOICE_OUTPUT,
        .time = get_time(loader, object, "time"),
        .scope = get_scope(loader, object),
    };
}

static void load_node(Loader *loader, const GwJson *object)
{
    const char *named = get_text(loader, object, "naming");
    GwNaming naming = GW_NAMES_HOST;
    while (named && naming != GW_NAMES_FILE && !gw_equal(named, gw_naming_name(naming)))
        naming--;
    GwFleetNode node = gw_node_named(need_text(loader, object, "name"), naming);
    /* Streams refer to a node by its place, so two files of one name must stay two. */
    if (naming == GW_NAMES_FILE)
        node.key = gw_hash_number(node.key, (int64_t)loader->result.evidence.nodes.count);
    node.file = get_text(loader, object, "file");
    node.problem = get_text(loader, object, "problem");
    node.failed = get_flag(loader, object, "failed");
    node.checked = get_flag(loader, object, "checked");
    GwPairs traits = get_pairs(loader, object, "traits"), gpus = get_pairs(loader, object, "trait_gpus");
    GW_EACH (trait, traits)
        if (node.traits.count < GW_MAX_TRAITS)
            GW_PUSH(&loader->scratch, node.traits,
                    (GwTrait){trait->name, trait->value, gw_pairs_get(&gpus, trait->name)});
    GW_PUSH(&loader->scratch, loader->nodes, gw_evidence_add_node(&loader->result.evidence, &node));
}

static void load_stream(Loader *loader, const GwJson *object)
{
    GwStream *stream = gw_evidence_add_stream(&loader->result.evidence, need_text(loader, object, "name"));
    if (!stream)
        return;
    stream->host = gw_printable(&loader->result.evidence.arena, get_text(loader, object, "host"));
    int node = get_int(loader, object, "node", GW_UNKNOWN);
    if (node >= 0 && (size_t)node < loader->nodes.count)
        stream->node = loader->nodes.items[node];
    else if (node >= 0)
        reject(loader, "node");
    stream->rank = get_int(loader, object, "rank", GW_UNKNOWN);
    stream->lines = get_number(loader, object, "lines", 0, LARGEST_COUNT);
    stream->first_time = get_time(loader, object, "first_time");
    stream->last_time = get_time(loader, object, "last_time");
    stream->last_step = get_number(loader, object, "last_step", GW_UNKNOWN, LARGEST_STEP);
    stream->kind = (GwStreamKind)get_word(loader, object, "kind", gw_stream_kinds);
    stream->life = get_life(loader, object);
    stream->failures = get_number(loader, object, "failures", 0, LARGEST_COUNT);
    stream->attempt = get_int(loader, object, "attempt", 0);
    stream->attempt_time = get_time(loader, object, "attempt_time");
    stream->attempt_named = get_flag(loader, object, "attempt_named");
    if (!gw_trails_from_json(&loader->result.evidence, stream,
                             get_first(loader, object, "trails", GW_JSON_ARRAY)))
        reject(loader, "trails");
}

static void load_signal(Loader *loader, const GwJson *object)
{
    GwSignal signal = {
        .origin = get_origin(loader, object),
        .rule = need_text(loader, object, "rule"),
        .status = get_text(loader, object, "status"),
        .role = gw_role_named(need_text(loader, object, "role")),
        .frame = get_text(loader, object, "frame"),
        .count = get_number(loader, object, "count", 1, INT64_C(1) << 36),
        .step = get_number(loader, object, "step", GW_UNKNOWN, LARGEST_STEP),
        .life = get_life(loader, object),
        .block = get_number(loader, object, "block", 0, LARGEST_COUNT),
        .fate = (GwFate)get_word(loader, object, "fate", gw_fates),
        .location = get_location(loader, object),
        .first_line = get_number(loader, object, "first_line", 0, LARGEST_COUNT),
        .last_line = get_number(loader, object, "last_line", 0, LARGEST_COUNT),
        .work_between = get_number(loader, object, "progress_between", 0, LARGEST_COUNT),
        .first_time = get_time(loader, object, "first_time"),
        .last_time = get_time(loader, object, "last_time"),
        .values = get_pairs(loader, object, "values"),
    };
    if (!loader->bad_field)
        gw_evidence_add_signal(&loader->result.evidence, &signal);
}

static void load_run(Loader *loader, const GwJson *object)
{
    GwRun run = {
        .stream = get_stream(loader, object),
        .attempt = get_int(loader, object, "attempt", 0),
        .rank = get_int(loader, object, "rank", GW_UNKNOWN),
        .first_line = get_number(loader, object, "first_line", 0, LARGEST_COUNT),
        .first_time = get_time(loader, object, "first_time"),
        .life_line = get_number(loader, object, "life_line", 0, LARGEST_COUNT),
        .life_time = get_time(loader, object, "life_time"),
        .life = get_life(loader, object),
        .restarted = get_flag(loader, object, "restarted"),
        .skipped = get_number(loader, object, "skipped", 0, LARGEST_COUNT),
        .last_step = get_number(loader, object, "last_step", GW_UNKNOWN, INT64_MAX),
        .ending = (GwRunEnding)get_word(loader, object, "ending", gw_run_endings),
        .ending_line = get_number(loader, object, "ending_line", 0, LARGEST_COUNT),
    };
    GwRun *kept = loader->bad_field
                      ? NULL
                      : gw_evidence_add_run(&loader->result.evidence, run.stream, run.attempt, run.rank);
    if (kept)
        *kept = run;
}

static void load_fact(Loader *loader, const GwJson *object)
{
    GwFact fact = {get_origin(loader, object), need_text(loader, object, "name"),
                   need_text(loader, object, "value")};
    GW_PUSH(&loader->scratch, loader->result.facts, fact);
}

static void load_series(Loader *loader, const GwJson *object)
{
    GwSeries series = {.origin = get_origin(loader, object),
                       .name = need_text(loader, object, "name"),
                       .unit = need_text(loader, object, "unit"),
                       .limit = get_number(loader, object, "limit", GW_UNKNOWN, LARGEST_COUNT)};
    if (!gw_points_from_json(&loader->scratch, gw_json_member(object, "points"), &series))
        reject(loader, "points");
    if (!loader->bad_field)
        gw_evidence_add_series(&loader->result.evidence, &series);
}

static void load_memory(Loader *loader, const GwJson *object)
{
    GwMemoryReport report = {.origin = get_origin(loader, object)};
    if (!gw_memory_from_json(&loader->scratch, gw_json_member(object, "report"), &report))
        reject(loader, "report");
    if (!loader->bad_field)
        gw_evidence_add_memory(&loader->result.evidence, &report);
}

static void load_rank(Loader *loader, const GwJson *object)
{
    GwScope scope = get_scope(loader, object);
    GwRank *rank = gw_evidence_add_rank(&loader->result.evidence, &scope);
    if (rank)
        rank->waited |= get_flag(loader, object, "waited");
}

static void load_warning(Loader *loader, const GwJson *text)
{
    if (text->text)
        gw_evidence_warn(&loader->result.evidence, "%s", text->text);
}

static void load_each(Loader *loader, const GwJson *object, const char *key,
                      void (*load)(Loader *, const GwJson *))
{
    for (const GwJson *item = get_first(loader, object, key, GW_JSON_ARRAY); item && !loader->bad_field;
         item = item->next)
        load(loader, item);
}

bool gw_looks_like_result(const char *bytes, size_t size)
{
    char start[48];
    size_t used = 0;
    for (size_t i = 0; i < size && i < 256 && used + 1 < sizeof start; i++)
        if (bytes[i] > ' ' && bytes[i] <= '~')
            start[used++] = bytes[i];
    start[used] = '\0';
    /* The second form is a result whose keys a tool has sorted. */
    return (gw_starts(start, "{\"schema\":") && strstr(start, ",\"diagnosis\":")) ||
           gw_starts(start, "{\"diagnosis\":{\"") || gw_starts(start, "{\"checks\":[{\"id\":");
}

static bool load_result(Loader *loader, const GwJson *result, GwError *error)
{
    int schema = get_int(loader, result, "schema", GW_UNKNOWN);
    if (schema > GW_SCHEMA)
        return GW_FAIL(error, "saved by a newer gpuwhy (schema %d; this one reads %d)", schema, GW_SCHEMA);
    const GwJson *saved = get_typed(loader, result, "evidence", GW_JSON_OBJECT);
    if (schema < 1 || !saved)
        reject(loader, saved ? "schema" : "evidence");
    const GwJson *diagnosis = get_typed(loader, result, "diagnosis", GW_JSON_OBJECT);
    loader->result.failed = !gw_equal(get_text(loader, diagnosis, "verdict"), "no-failure");
    loader->result.checked = get_first(loader, result, "checks", GW_JSON_ARRAY) != NULL;
    load_each(loader, saved, "nodes", load_node);
    load_each(loader, saved, "streams", load_stream);
    load_each(loader, saved, "signals", load_signal);
    load_each(loader, saved, "runs", load_run);
    load_each(loader, saved, "facts", load_fact);
    load_each(loader, saved, "series", load_series);
    load_each(loader, saved, "memory", load_memory);
    load_each(loader, saved, "ranks", load_rank);
    load_each(loader, saved, "warnings", load_warning);
    loader->result.evidence.overflowed |= get_flag(loader, saved, "overflowed");
    if (loader->bad_field)
        return GW_FAIL(error, "damaged result: \"%s\" is missing or wrong", loader->bad_field);
    return true;
}

bool gw_evidence_load(GwEvidence *evidence, const GwSender *sender, const char *bytes, size_t size,
                      GwError *error)
{
    Loader loader = {.result.bytes = bytes};
    size_t stop;
    const GwJson *result = gw_json_parse_leniently(&loader.scratch, bytes, size, &stop);
    bool loaded = result ? load_result(&loader, result, error)
                         : GW_FAIL(error, "damaged result: it is not JSON at: %.40s", bytes + stop);
    if (loaded)
        gw_evidence_add_result(evidence, sender, &loader.result);
    evidence->arena.failed |= loader.scratch.failed;
    gw_evidence_free(&loader.result.evidence);
    gw_arena_free(&loader.scratch);
    return loaded;
}
