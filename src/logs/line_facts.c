#include "logs/line_facts.h"

#include "base/text.h"
#include "dumps/allocator_lines.h"
#include "knowledge/template.h"
#include "logs/line_origin.h"
#include "logs/listed_values.h"
#include "logs/timestamp.h"

#include <string.h>

enum {
    MOST_SAID = 500,
    MOST_ISSUE_COPIES = 200, /* each takes memory, so after these the text stays as it is */
};

static GwFact lasting_copy(GwReader *reader, const GwFact *fact)
{
    GwArena *arena = &reader->lasting;
    GwFact copy = {fact->origin, fact->name, gw_strdup(arena, fact->value)};
    copy.origin.text = gw_strdup(arena, fact->origin.text);
    copy.origin.scope = gw_scope_copy(arena, &fact->origin.scope);
    return copy;
}

/* The failure is at the end, so the last line that shows an issue is the one to keep. */
static void note_issue(GwReader *reader, const GwOrigin *line, const GwHit *hit)
{
    GwFact fact = {gw_origin_of_hit(reader, line, hit), "issue_line", hit->rule->id};
    GW_EACH (known, reader->issues)
        if (gw_equal(known->value, fact.value) && known->origin.scope.poster == fact.origin.scope.poster) {
            if (reader->issue_copies++ < MOST_ISSUE_COPIES)
                *known = lasting_copy(reader, &fact);
            known->origin.line = line->line;
            known->origin.saved_line = line->saved_line;
            return;
        }
    GW_PUSH(&reader->lasting, reader->issues, lasting_copy(reader, &fact));
}

static void add_stated(GwReader *reader, const GwRule *rule, const GwFact *stated)
{
    GwPairs listed = {0};
    if (gw_equal(stated->name, "lists"))
        listed = gw_equal(stated->value, "versions")
                     ? gw_listed_versions(&reader->scratch, reader->knowledge, stated->origin.text)
                     : gw_listed_settings(&reader->scratch, stated->origin.text);
    else
        GW_PUSH(&reader->scratch, listed, (GwPair){stated->name, stated->value});
    GW_EACH (pair, listed) {
        GwFact fact = {stated->origin, pair->name, pair->value};
        if (!rule->prose)
            gw_evidence_add_fact(reader->evidence, &fact);
        else if (reader->said.count < MOST_SAID)
            GW_PUSH(&reader->lasting, reader->said, lasting_copy(reader, &fact));
    }
}

void gw_add_facts_of_hit(GwReader *reader, const GwOrigin *line, const GwHit *hit)
{
    const GwRule *rule = hit->rule;
    if (rule->issue)
        note_issue(reader, line, hit);
    bool names_framework =
        rule->framework && rule->meaning.role != GW_ROLE_HARMLESS; /* importing one is enough for those */
    if (!rule->facts.count && !names_framework && rule->gpu != GW_GPU_OPENS &&
        rule->marks != GW_MARKS_GPU_IN_USE)
        return;
    GwFact fact = {gw_origin_of_hit(reader, line, hit), "framework", rule->framework};
    if (rule->gpu == GW_GPU_OPENS)
        gw_describe_gpu_from_here(reader, &fact.origin.scope.gpu, line->line);
    if (rule->marks == GW_MARKS_GPU_IN_USE)
        gw_evidence_add_fact(reader->evidence, &(GwFact){fact.origin, "gpu_in_use", "yes"});
    GwPairs allocator = {0};
    GW_EACH (pair, rule->facts) {
        GwFact stated = {fact.origin, pair->name,
                         gw_template_fill(&reader->scratch, pair->value, &hit->captures, GW_FILL_TEXT)};
        if (!stated.value || !*stated.value || gw_equal(pair->name, "step") || gw_equal(pair->name, "loss") ||
            gw_equal(pair->name, "rank_label"))
            continue;
        if (gw_equal(pair->name, "snapshot_time"))
            gw_read_timestamp(stated.value, &stated.origin.time);
        if (gw_starts(pair->name, GW_ALLOCATOR_FACT))
            GW_PUSH(&reader->scratch, allocator,
                    (GwPair){pair->name + strlen(GW_ALLOCATOR_FACT), stated.value});
        else
            add_stated(reader, rule, &stated);
    }
    gw_add_allocator_line(reader->evidence, &reader->scratch, &fact.origin, &allocator);
    if (names_framework) {
        fact.origin.scope.gpu = GW_NO_GPU;
        fact.origin.scope.host = NULL;
        gw_evidence_add_fact(reader->evidence, &fact);
    }
}

/* Words in a log that sound like a person's may be a model's. A person adds theirs before it or after it. */
static bool may_be_a_persons(const GwReader *reader, const GwOrigin *line)
{
    enum {
        FEW = 3
    };
    bool postscript = reader->forum.last_line - line->line < FEW && reader->forum.prose_lines <= FEW &&
                      reader->runs.run && !gw_ended_well(reader->runs.run);
    return line->line <= FEW ||
           (line->line > reader->runs.work_line && (reader->stream->failures || postscript));
}

/* A log has one author, whatever some of its lines looked like. */
void gw_settle_input_kind(GwReader *reader)
{
    GwEvidence *evidence = reader->evidence;
    GwStream *stream = reader->stream;
    bool thread = gw_is_thread(&reader->forum), worked = gw_outlives_any_error(stream->life);
    if (thread && stream->kind == GW_LOG)
        stream->kind = GW_THREAD;
    GW_EACH (fact, reader->issues)
        gw_evidence_add_fact(evidence, fact);
    GW_EACH (fact, reader->said)
        if (thread || !worked || may_be_a_persons(reader, &fact->origin))
            gw_evidence_add_fact(evidence, fact);
    if (thread || !reader->forum.has_posters)
        return;
    GW_EACH (signal, evidence->signals)
        if ((*signal)->origin.stream == stream)
            (*signal)->origin.scope.poster = GW_POSTER_AUTHOR;
    GW_EACH (fact, evidence->facts)
        if ((*fact)->origin.stream == stream)
            (*fact)->origin.scope.poster = GW_POSTER_AUTHOR;
}
