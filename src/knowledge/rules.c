#include "knowledge/rules.h"

#include "base/text.h"
#include "knowledge/index.h"

#include <stdatomic.h>
#include <string.h>

typedef struct GwRuleSlot {
    GwRule *_Atomic rule; /* NULL until a packed one has been read */
    const char *packed, *path, *framework;
    GwRuleReader read;
} Slot;

/* What threads change in knowledge that is otherwise read-only. */
typedef struct GwRuleStore {
    atomic_bool busy, failed;
    GwArena arena, scratch;
} Store;

void gw_check_id(GwFields *fields, const GwNode *node, const char *id)
{
    if (id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789.-_")])
        gw_fields_reject(fields, node,
                         "the id \"%s\" may have only lower-case letters, digits, \".\", \"-\" and \"_\"",
                         id);
}

static void check_rule(GwFields *fields, const GwNode *node, const GwRule *rule)
{
    GwRole role = rule->meaning.role;
    size_t shortest = rule->nearby ? 2 : 4;
    GW_EACH (literal, rule->literals)
        if (strlen(*literal) < shortest || strlen(*literal) > GW_MAX_LITERAL)
            gw_fields_reject(fields, gw_node_get(node, "literal"),
                             "the literal \"%s\" must have %zu to %d bytes", *literal, shortest,
                             GW_MAX_LITERAL);
    if (!rule->live && !rule->literals.count)
        gw_fields_reject(fields, node, "\"literal\" is missing");
    if (!rule->live && (!rule->samples || !rule->samples->count))
        gw_fields_reject(fields, node, "a rule needs \"samples\": lines that it must match");
    if (role == GW_ROLE_NONE &&
        (rule->meaning.causes.count || (!rule->facts.count && rule->gpu == GW_GPU_NONE && !rule->marks)))
        gw_fields_reject(fields, node, "\"role\" is missing");
    if ((role == GW_ROLE_WARNING || role == GW_ROLE_HARMLESS) && !rule->meaning.reason)
        gw_fields_reject(fields, node, "a %s rule needs a \"reason\"", gw_role_name(role));
    gw_check_id(fields, node, rule->id);
}

const char *gw_read_examples(GwFields *fields, const GwNode *node)
{
    GwBuffer examples = {0};
    gw_tree_examples(node, &examples);
    return fields->packed ? node->text : gw_buffer_finish(&examples, fields->arena);
}

GwRule gw_read_rule(GwFields *fields, const GwNode *node, const char *framework)
{
    static const char *const keys[] = {"id",      "literal",  "match",       "role",    "causes",  "facts",
                                       "samples", "source",   "near_misses", "unless",  "after",   "within",
                                       "sticky",  "machine",  "reason",      "summary", "actions", "gpu",
                                       "library", "priority", "nearby",      "live",    "detail",  "marks",
                                       "fatal",   "aborts",   "voice",       NULL};
    if (!gw_fields_allow(fields, node, keys))
        return (GwRule){.id = ""};
    /* In the order of GwMarks. */
    static const char *const marks[] = {
        "nothing", "work",         "done",       "shutdown",  "teardown",  "start",   "gpu-in-use",
        "result",  "passing-over", "recovering", "giving-up", "complaint", "closing", NULL};
    static const char *const voices[] = {"any", "prose", NULL};
    const char *gpu = gw_field_text(fields, node, "gpu"), *marked = gw_field_text(fields, node, "marks"),
               *voice = gw_field_text(fields, node, "voice");
    GwRule rule = {
        .detail = gw_field_text(fields, node, "detail"),
        .id = gw_field_required(fields, node, "id"),
        .framework = framework,
        .library = gw_field_text(fields, node, "library"),
        .literals = gw_field_strings(fields, node, "literal"),
        .match = gw_field_text(fields, node, "match"),
        .unless = gw_field_text(fields, node, "unless"),
        .after = gw_field_text(fields, node, "after"),
        .within = (int)gw_field_number(fields, node, "within", 3, 1, GW_MAX_WITHIN),
        .priority = (int)gw_field_number(fields, node, "priority", GW_PRIORITY_DEFAULT, 0, 1000),
        .machine = gw_field_flag(fields, node, "machine"),
        .nearby = gw_field_flag(fields, node, "nearby"),
        .fatal = gw_field_flag(fields, node, "fatal"),
        .aborts = gw_field_flag(fields, node, "aborts"),
        .prose = voice && gw_field_choice(fields, node, "voice", voice, voices),
        .marks = marked ? (GwMarks)gw_field_choice(fields, node, "marks", marked, marks) : GW_MARKS_NOTHING,
        .live = gw_field_flag(fields, node, "live"),
        .gpu = gw_equal(gpu, "opens")     ? GW_GPU_OPENS
               : gw_equal(gpu, "current") ? GW_GPU_CURRENT
                                          : GW_GPU_NONE,
        .facts = gw_field_pairs(fields, node, "facts"),
        .meaning = gw_field_meaning(fields, node),
        .samples = gw_field_node(fields, node, "samples", GW_NODE_LIST),
        .near_misses = gw_field_node(fields, node, "near_misses", GW_NODE_LIST),
    };
    if (gpu && rule.gpu == GW_GPU_NONE)
        gw_fields_reject(fields, gw_node_get(node, "gpu"), "\"gpu\" must be opens or current");
    rule.examples = gw_read_examples(fields, node);
    if (!fields->packed)
        check_rule(fields, node, &rule);
    return rule;
}

static Slot *slot_named(const GwKnowledge *knowledge, const char *id)
{
    return gw_map_get(&knowledge->index, gw_key(GW_KEY_RULE, id));
}

static Slot *add_slot(GwKnowledge *knowledge, const char *id)
{
    Slot *slot = gw_alloc(&knowledge->arena, sizeof *slot);
    if (slot) {
        GW_PUSH(&knowledge->arena, knowledge->rules, slot);
        gw_map_set(&knowledge->arena, &knowledge->index, gw_key(GW_KEY_RULE, id), slot);
    }
    return slot;
}

void gw_keep_rule(GwKnowledge *knowledge, const GwRule *rule, bool replaces)
{
    GwRule *copy = gw_alloc(&knowledge->arena, sizeof *copy);
    Slot *slot = replaces ? slot_named(knowledge, rule->id) : NULL;
    if (copy && (slot || (slot = add_slot(knowledge, rule->id)))) {
        *copy = *rule;
        atomic_store(&slot->rule, copy);
    }
}

void gw_keep_packed_rule(GwKnowledge *knowledge, const GwNode *node, const char *path, const char *framework,
                         GwRuleReader read)
{
    if (!knowledge->rule_store)
        knowledge->rule_store = gw_alloc(&knowledge->arena, sizeof(Store));
    Slot *slot = knowledge->rule_store ? add_slot(knowledge, node->key) : NULL;
    if (slot) {
        slot->packed = node->text;
        slot->path = path;
        slot->framework = framework;
        slot->read = read;
    }
}

static void unpack(Store *store, Slot *slot)
{
    GwFields fields = {.arena = &store->arena,
                       .path = slot->path,
                       .error = GW_DEBUG_ONLY("reading a packed rule"),
                       .packed = true};
    GwNode node;
    gw_arena_reset(&store->scratch);
    gw_tree_unpack(&store->scratch, slot->packed, &node);
    GwRule *rule = gw_alloc(&store->arena, sizeof *rule);
    if (rule)
        *rule = slot->read(&fields, &node, slot->framework);
    if (store->arena.failed || store->scratch.failed)
        atomic_store(&store->failed, true);
    else
        atomic_store(&slot->rule, rule);
}

/* NULL if memory ran out. */
static GwRule *rule_in(const GwKnowledge *knowledge, Slot *slot)
{
    Store *store = knowledge->rule_store;
    if (!atomic_load(&slot->rule)) {
        while (atomic_exchange(&store->busy, true))
            continue; /* for the microseconds that one rule takes */
        if (!atomic_load(&slot->rule))
            unpack(store, slot);
        atomic_store(&store->busy, false);
    }
    return atomic_load(&slot->rule);
}

const GwRule *gw_rule_at(const GwKnowledge *knowledge, size_t index)
{
    static const GwRule empty = {.id = ""};
    const GwRule *rule = rule_in(knowledge, knowledge->rules.items[index]);
    return rule ? rule : &empty;
}

const GwRule *gw_knowledge_rule(const GwKnowledge *knowledge, const char *id)
{
    Slot *slot = slot_named(knowledge, id);
    return slot ? rule_in(knowledge, slot) : NULL;
}

bool gw_knowledge_failed(const GwKnowledge *knowledge)
{
    return knowledge->rule_store && atomic_load(&knowledge->rule_store->failed);
}

bool gw_disable_rule(GwKnowledge *knowledge, const char *id)
{
    GW_EACH (slot, knowledge->rules) {
        GwRule *rule = rule_in(knowledge, *slot);
        if (rule && gw_equal(rule->id, id))
            rule->disabled = true;
    }
    return slot_named(knowledge, id) != NULL;
}

void gw_free_rules(GwKnowledge *knowledge)
{
    if (knowledge->rule_store) {
        gw_arena_free(&knowledge->rule_store->arena);
        gw_arena_free(&knowledge->rule_store->scratch);
    }
}
