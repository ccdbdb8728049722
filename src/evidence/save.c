#include "evidence/save.h"

#include "evidence/memory_report.h"
#include "evidence/series.h"
#include "evidence/trail.h"
#include "evidence/words.h"

static void put_text(json_t *object, const char *key, const char *text)
{
    if (text)
        json_object_set_new(object, key, json_string(text));
}

static void put_number(json_t *object, const char *key, int64_t number, int64_t absent)
{
    if (number != absent)
        json_object_set_new(object, key, json_integer(number));
}

static void put_flag(json_t *object, const char *key, bool flag)
{
    if (flag)
        json_object_set_new(object, key, json_true());
}

/* Releases the members. */
static void put_members(json_t *object, const char *key, json_t *members)
{
    if (json_object_size(members))
        json_object_set(object, key, members);
    json_decref(members);
}

static void put_time(json_t *object, const char *key, GwTime time)
{
    if (time.clock == GW_CLOCK_NONE)
        return;
    json_t *value =
        json_pack("{ss,sI}", "clock", gw_clock_name(time.clock), "micros", (json_int_t)time.micros);
    put_flag(value, "inherited", time.inherited);
    json_object_set_new(object, key, value);
}

static void put_word(json_t *object, const char *key, const char *const *words, unsigned value)
{
    put_text(object, key, value ? words[value] : NULL);
}

static void put_life(json_t *object, GwLife life)
{
    put_number(object, "progress", life.work, 0);
    put_number(object, "output", life.lines, 0);
}

json_t *gw_location_to_json(const GwLocation *location)
{
    return location->file ? json_pack("{ss,sI,ss?}", "file", location->file, "line",
                                      (json_int_t)location->line, "function", location->function)
                          : NULL;
}

static void put_scope(json_t *object, const GwScope *scope)
{
    put_number(object, "poster", scope->poster, GW_POSTER_AUTHOR);
    put_text(object, "host", scope->host);
    put_number(object, "boot", scope->boot, 0);
    put_number(object, "attempt", scope->attempt, 0);
    put_number(object, "pid", scope->pid, GW_UNKNOWN);
    put_number(object, "rank", scope->rank, GW_UNKNOWN);
    put_text(object, "pci", scope->gpu.pci);
    put_text(object, "uuid", scope->gpu.uuid);
    put_number(object, "gpu_index", scope->gpu.index, GW_UNKNOWN);
    put_number(object, "gpu_ordinal", scope->gpu.ordinal, GW_UNKNOWN);
}

static void put_origin(json_t *object, const GwOrigin *origin)
{
    put_number(object, "stream", (int64_t)origin->stream->index, GW_UNKNOWN);
    put_number(object, "line", origin->line, 0);
    put_number(object, "saved_line", origin->saved_line, 0);
    put_text(object, "text", origin->text);
    put_number(object, "focus", origin->focus, 0);
    put_text(object, "voice", origin->voice == GW_VOICE_PROSE ? "prose" : NULL);
    put_time(object, "time", origin->time);
    put_scope(object, &origin->scope);
}

static json_t *node_to_json(const GwFleetNode *node)
{
    json_t *object = json_object(), *traits = json_object(), *gpus = json_object();
    put_text(object, "name", node->name);
    put_text(object, "naming", node->naming == GW_NAMES_HOST ? NULL : gw_naming_name(node->naming));
    put_text(object, "file", node->file);
    put_text(object, "problem", node->problem);
    put_flag(object, "failed", node->failed);
    put_flag(object, "checked", node->checked);
    GW_EACH (trait, node->traits) {
        put_text(traits, trait->name, trait->value);
        put_text(gpus, trait->name, trait->gpu);
    }
    put_members(object, "traits", traits);
    put_members(object, "trait_gpus", gpus);
    return object;
}

static json_t *stream_to_json(const GwStream *stream, bool with_node)
{
    json_t *object = json_object();
    put_text(object, "name", stream->name);
    put_text(object, "host", stream->host);
    put_number(object, "rank", stream->rank, GW_UNKNOWN);
    put_number(object, "lines", stream->lines, 0);
    put_time(object, "first_time", stream->first_time);
    put_time(object, "last_time", stream->last_time);
    put_number(object, "last_step", stream->last_step, GW_UNKNOWN);
    put_word(object, "kind", gw_stream_kinds, stream->kind);
    put_life(object, stream->life);
    put_number(object, "failures", stream->failures, 0);
    put_number(object, "attempt", stream->attempt, 0);
    put_time(object, "attempt_time", stream->attempt_time);
    put_flag(object, "attempt_named", stream->attempt_named);
    if (with_node && stream->node)
        put_number(object, "node", (int64_t)stream->node->index, GW_UNKNOWN);
    if (stream->trails.count)
        json_object_set_new(object, "trails", gw_trails_to_json(stream));
    return object;
}

static json_t *signal_to_json(const GwSignal *signal)
{
    json_t *object = json_object();
    put_text(object, "rule", signal->rule);
    put_text(object, "role", gw_role_name(signal->role));
    put_text(object, "status", signal->status);
    put_origin(object, &signal->origin);
    put_text(object, "frame", signal->frame);
    put_number(object, "count", signal->count, 1);
    put_number(object, "step", signal->step, GW_UNKNOWN);
    put_life(object, signal->life);
    put_number(object, "block", signal->block, 0);
    put_word(object, "fate", gw_fates, signal->fate);
    if (signal->location.file)
        json_object_set_new(object, "location", gw_location_to_json(&signal->location));
    if (signal->first_line != signal->last_line) {
        put_number(object, "first_line", signal->first_line, 0);
        put_number(object, "last_line", signal->last_line, 0);
        put_number(object, "progress_between", signal->work_between, 0);
        put_time(object, "first_time", signal->first_time);
        put_time(object, "last_time", signal->last_time);
    }
    json_t *values = json_object();
    GW_EACH (pair, signal->values)
        put_text(values, pair->name, pair->value);
    put_members(object, "values", values);
    return object;
}

static json_t *run_to_json(const GwRun *run)
{
    json_t *object = json_object();
    put_number(object, "stream", (int64_t)run->stream->index, GW_UNKNOWN);
    put_number(object, "attempt", run->attempt, 0);
    put_number(object, "rank", run->rank, GW_UNKNOWN);
    put_number(object, "first_line", run->first_line, 0);
    put_time(object, "first_time", run->first_time);
    put_number(object, "life_line", run->life_line, 0);
    put_time(object, "life_time", run->life_time);
    put_life(object, run->life);
    put_flag(object, "restarted", run->restarted);
    put_number(object, "skipped", run->skipped, 0);
    put_number(object, "last_step", run->last_step, GW_UNKNOWN);
    put_word(object, "ending", gw_run_endings, run->ending);
    put_number(object, "ending_line", run->ending_line, 0);
    return object;
}

static json_t *fact_to_json(const GwFact *fact)
{
    json_t *object = json_object();
    put_text(object, "name", fact->name);
    put_text(object, "value", fact->value);
    put_origin(object, &fact->origin);
    return object;
}

static json_t *series_to_json(const GwSeries *series)
{
    json_t *object = json_object();
    put_text(object, "name", series->name);
    put_text(object, "unit", series->unit);
    put_number(object, "limit", series->limit, GW_UNKNOWN);
    put_origin(object, &series->origin);
    json_object_set_new(object, "points", gw_points_to_json(series));
    return object;
}

int gw_json_append_alike(json_t *array, json_t *object)
{
    const json_t *last = json_array_get(array, json_array_size(array) - 1);
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        json_t *same = json_object_get(last, json_object_iter_key(at));
        if (json_equal(same, json_object_iter_value(at)))
            json_object_iter_set(object, at, same);
    }
    return json_array_append_new(array, object);
}

json_t *gw_evidence_to_json(const GwEvidence *evidence)
{
    json_t *streams = json_array(), *signals = json_array(), *facts = json_array();
    json_t *ranks = json_array(), *warnings = json_array();
    /* A result that is read alone is its own node again. */
    bool with_nodes =
        evidence->nodes.count > 1 || (evidence->nodes.count && !gw_evidence_has_result(evidence));
    int failed = 0;
    GW_EACH (stream, evidence->streams)
        failed |= gw_json_append_alike(streams, stream_to_json(*stream, with_nodes));
    GW_EACH (signal, evidence->signals)
        failed |= gw_json_append_alike(signals, signal_to_json(*signal));
    GW_EACH (fact, evidence->facts)
        failed |= gw_json_append_alike(facts, fact_to_json(*fact));
    GW_EACH (rank, evidence->ranks) {
        json_t *object = json_object();
        put_scope(object, &(*rank)->scope);
        if ((*rank)->waited)
            json_object_set_new(object, "waited", json_true());
        failed |= json_array_append_new(ranks, object);
    }
    GW_EACH (warning, evidence->warnings)
        failed |= json_array_append_new(warnings, json_string(*warning));
    json_t *object = json_pack("{so,so,so,so,so,sb}", "streams", streams, "signals", signals, "facts", facts,
                               "ranks", ranks, "warnings", warnings, "overflowed", evidence->overflowed);
    if (evidence->runs.count)
        failed |= json_object_set_new(object, "runs", json_array());
    GW_EACH (run, evidence->runs)
        failed |= gw_json_append_alike(json_object_get(object, "runs"), run_to_json(*run));
    if (evidence->series.count)
        failed |= json_object_set_new(object, "series", json_array());
    GW_EACH (series, evidence->series)
        failed |= json_array_append_new(json_object_get(object, "series"), series_to_json(*series));
    if (evidence->memory.count)
        failed |= json_object_set_new(object, "memory", json_array());
    GW_EACH (report, evidence->memory) {
        json_t *saved = json_pack("{so}", "report", gw_memory_to_json(*report, true));
        put_origin(saved, &(*report)->origin);
        failed |= json_array_append_new(json_object_get(object, "memory"), saved);
    }
    if (with_nodes)
        failed |= json_object_set_new(object, "nodes", json_array());
    for (size_t i = 0; with_nodes && i < evidence->nodes.count; i++)
        failed |=
            gw_json_append_alike(json_object_get(object, "nodes"), node_to_json(evidence->nodes.items[i]));
    if (!failed)
        return object;
    json_decref(object);
    return NULL;
}
