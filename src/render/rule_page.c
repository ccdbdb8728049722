#include "render/rule_page.h"

#include "base/text.h"
#include "base/utf8.h"
#include "knowledge/template.h"

#include <string.h>

enum {
    MOST_STEPS = 4,
    LONGEST_QUOTE = 180
};

static const double likely_weight = 0.7; /* below it, a cause's title and steps would mislead */

/* A value without a default is "<name>" in a sentence, and NAME in a command. */
static const char *with_blanks(GwArena *arena, const char *template, bool is_command)
{
    GwPairs values = {0};
    GwStrings names = gw_template_names(arena, template);
    GW_EACH (name, names) {
        char *capitals = gw_alloc(arena, strlen(*name) + 1);
        for (size_t i = 0; capitals && (*name)[i]; i++)
            capitals[i] = gw_upper((*name)[i]);
        if (capitals && strstr(template, gw_format(arena, "{%s}", *name)))
            GW_PUSH(arena, values, (GwPair){*name, is_command ? capitals : gw_format(arena, "<%s>", *name)});
    }
    return gw_template_fill(arena, template, &values, GW_FILL_TEXT);
}

static const char *sentence(GwArena *arena, const char *template)
{
    return with_blanks(arena, template, false);
}

const char *gw_quoted_message(GwArena *arena, const char *wording)
{
    return gw_format(arena, "\"%s\"", gw_utf8_shorten(arena, wording, LONGEST_QUOTE));
}

static const GwCause *likely_cause(const GwKnowledge *knowledge, const GwRule *rule)
{
    double weight = 0;
    const GwCause *cause = gw_heaviest_cause(knowledge, &rule->meaning, &weight);
    return gw_role_fails(rule->meaning.role) && weight >= likely_weight ? cause : NULL;
}

const char *gw_rule_gist(GwArena *arena, const GwKnowledge *knowledge, const GwRule *rule)
{
    const GwCause *cause = likely_cause(knowledge, rule);
    if (rule->meaning.summary || rule->meaning.reason)
        return sentence(arena, rule->meaning.summary ? rule->meaning.summary : rule->meaning.reason);
    if (cause)
        return gw_format(arena, "%s.", cause->title);
    cause = gw_heaviest_cause(knowledge, &rule->meaning, NULL);
    return cause ? gw_format(arena, "It has several causes. The likeliest: %s.", cause->title) : NULL;
}

/* "os is windows and steps >= 100"; NULL if they hold where nothing is known. */
static const char *conditions_in_words(GwArena *arena, const GwConditions *conditions)
{
    static const char *const signs[] = {"", " is ", " < ", " <= ", " > ", " >= "};
    const char *words = NULL;
    GW_EACH (condition, *conditions)
        if (!condition->negated)
            words = gw_format(arena, "%s%s%s%s%s", words ? words : "", words ? " and " : "", condition->name,
                              signs[condition->comparison],
                              condition->comparison == GW_IS_SET ? "" : sentence(arena, condition->value));
    return words;
}

/* Of a shared step's forms, the one that needs to know nothing about the job. Its text may be NULL. */
static GwAdvice spelt_out(GwArena *arena, const GwKnowledge *knowledge, GwAdvice advice)
{
    GW_EACH (offer, knowledge->offers)
        if (gw_equal(offer->name, advice.use) && !conditions_in_words(arena, &offer->advice.conditions)) {
            advice.text = advice.text ? advice.text : offer->advice.text;
            advice.command = advice.command ? advice.command : offer->advice.command;
            break;
        }
    return advice;
}

static const char *project_title(const GwKnowledge *knowledge, const GwIssue *issue)
{
    const GwProject *project = gw_project_named(knowledge, issue->project, strlen(issue->project));
    return project ? project->title : issue->project;
}

static GwActions own_steps(GwArena *arena, const GwKnowledge *knowledge, const GwRule *rule)
{
    GwActions steps = {0};
    const GwIssue *issue = rule->issue;
    GwAction update = {.text = issue && issue->fixed
                                   ? gw_format(arena, "Update %s to %s or later.",
                                               project_title(knowledge, issue), issue->fixed)
                                   : NULL};
    if (update.text && !issue->workaround_first)
        GW_PUSH(arena, steps, update);
    GW_EACH (action, rule->meaning.actions) {
        GwAdvice advice = spelt_out(arena, knowledge, *action);
        const char *text = sentence(arena, advice.text),
                   *when = conditions_in_words(arena, &advice.conditions);
        if (text)
            GW_PUSH(arena, steps,
                    (GwAction){.text = when ? gw_format(arena, "%s (Only if %s.)", text, when) : text,
                               .command = with_blanks(arena, advice.command, true)});
    }
    if (update.text && issue->workaround_first)
        GW_PUSH(arena, steps, update);
    return steps;
}

/* Those that need to know nothing about the job. */
static void add_general_steps(GwArena *arena, const GwKnowledge *knowledge, const GwCause *cause,
                              GwActions *steps)
{
    GW_EACH (action, cause->actions) {
        GwAdvice advice = spelt_out(arena, knowledge, *action);
        GwAction step = {.text = gw_template_fill(arena, advice.text, &(GwPairs){0}, GW_FILL_TEXT),
                         .command = gw_template_fill(arena, advice.command, &(GwPairs){0}, GW_FILL_TEXT)};
        if (steps->count < MOST_STEPS && step.text && !step.command == !advice.command &&
            !conditions_in_words(arena, &advice.conditions))
            GW_PUSH(arena, *steps, step);
    }
}

static const char *issue_in_words(GwArena *arena, const GwKnowledge *knowledge, const GwIssue *issue)
{
    const char *when = conditions_in_words(arena, &issue->conditions);
    return gw_format(arena,
                     "A known issue in %s%s%s%s%s%s%s. The message may have other causes too. Source: %s",
                     project_title(knowledge, issue), issue->since ? " since " : "",
                     issue->since ? issue->since : "", issue->fixed ? ", fixed in " : "",
                     issue->fixed ? issue->fixed : "", when ? ", where " : "", when ? when : "", issue->link);
}

static const char *role_in_words(GwRole role)
{
    static const char *const words[GW_ROLE_STATUS + 1] = {
        [GW_ROLE_VICTIM] =
            "The rank that prints this was waiting for another. Look for the rank that failed first.",
        [GW_ROLE_ECHO] =
            "This only says that something failed. The error itself is usually printed before it.",
        [GW_ROLE_WARNING] = "It is a warning, and ends no job by itself.",
        [GW_ROLE_HARMLESS] = "It is harmless."};
    return words[role];
}

void gw_outline_usual_causes(GwOutline *outline, const GwKnowledge *knowledge, const GwMeaning *meaning)
{
    GwSection causes = {.kind = GW_CAUSES, .indent = 4};
    for (int weight = 100; weight > 0; weight--)
        GW_EACH (item, meaning->causes) {
            const GwCause *cause = item->weight == weight ? gw_knowledge_cause(knowledge, item->cause) : NULL;
            if (cause)
                GW_PUSH(&outline->arena, causes.points, (GwItem){.text = cause->title, .cause = cause->id});
        }
    if (causes.points.count)
        gw_outline_paragraph(outline, 2, GW_PLAIN,
                             outline->interactive
                                 ? "Causes, likeliest first:"
                                 : "Causes, likeliest first (gpuwhy code ID explains each):");
    gw_outline_add(outline, NULL, causes);
}

void gw_outline_rule(GwOutline *outline, const GwKnowledge *knowledge, const GwRule *rule,
                     const char *wording)
{
    GwArena *arena = &outline->arena;
    const char *gist = gw_rule_gist(arena, knowledge, rule);
    gw_outline_add(outline, NULL,
                   (GwSection){.kind = GW_HEADLINE,
                               .text = gist ? gw_format(arena, "%s: %s", rule->id, gist) : rule->id});
    if (wording)
        gw_outline_paragraph(outline, 2, GW_FAINT, gw_quoted_message(arena, wording));
    const char *const paragraphs[] = {
        role_in_words(rule->meaning.role), rule->meaning.summary ? rule->meaning.reason : NULL, rule->detail,
        gist || gw_role_fails(rule->meaning.role) ? NULL : "This rule names no cause of its own."};
    for (size_t i = 0; i < GW_COUNT(paragraphs); i++)
        if (paragraphs[i])
            gw_outline_paragraph(outline, 2, GW_PLAIN, sentence(arena, paragraphs[i]));
    if (rule->issue)
        gw_outline_paragraph(outline, 2, GW_PLAIN, issue_in_words(arena, knowledge, rule->issue));
    gw_outline_usual_causes(outline, knowledge, &rule->meaning);
    GwActions steps = own_steps(arena, knowledge, rule);
    const GwCause *cause = likely_cause(knowledge, rule);
    if (cause && !rule->detail)
        add_general_steps(arena, knowledge, cause, &steps);
    gw_outline_add(outline, cause || rule->meaning.causes.count < 2 ? "Do this" : "If it is the first",
                   (GwSection){.kind = GW_STEPS, .steps = steps});
}

json_t *gw_causes_to_json(const GwMeaning *meaning)
{
    json_t *causes = json_array();
    GW_EACH (weight, meaning->causes)
        if (weight->weight > 0)
            json_array_append_new(causes, json_string(weight->cause));
    return causes;
}

json_t *gw_rule_to_json(const GwKnowledge *knowledge, const GwRule *rule)
{
    GwArena arena = {0};
    json_t *messages = json_array(), *actions = json_array();
    GW_EACH (literal, rule->literals)
        json_array_append_new(messages, json_string(*literal));
    GwActions steps = own_steps(&arena, knowledge, rule);
    GW_EACH (step, steps)
        json_array_append_new(actions, json_pack("{ss,ss?}", "text", step->text, "command", step->command));
    json_t *json =
        json_pack("{ss,ss?,so,ss?,ss?,ss?,so,so}", "id", rule->id, "role", gw_role_name(rule->meaning.role),
                  "messages", messages, "summary", sentence(&arena, rule->meaning.summary), "detail",
                  sentence(&arena, rule->detail), "reason", sentence(&arena, rule->meaning.reason), "causes",
                  gw_causes_to_json(&rule->meaning), "actions", actions);
    if (rule->issue)
        json_object_set_new(json, "issue",
                            json_pack("{ss,ss?,ss?,ss}", "project", rule->issue->project, "since",
                                      rule->issue->since, "fixed", rule->issue->fixed, "link",
                                      rule->issue->link));
    gw_arena_free(&arena);
    return json;
}
