#include "logs/matcher.h"

#include "base/text.h"
#include "knowledge/pattern.h"
#include "logs/shapes.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_CAPTURES = 64,
    WORK_LIMIT = 200000,
    WORTH_MACHINE_CODE = 4096, /* bytes; making it takes longer than interpreting an expression on fewer */
    IN_MACHINE_CODE,
    LONGEST_CAPTURE = 300,
    LONGEST_KERNEL = 4096, /* a symbol that is cut cannot be demangled */
    LONGEST_REMEMBERED = 1024
};
enum {
    MATCH,
    UNLESS,
    AFTER,
    PATTERNS
};

typedef struct {
    pcre2_code *patterns[PATTERNS];
    size_t work[PATTERNS]; /* bytes that each has been run on, up to WORTH_MACHINE_CODE; or IN_MACHINE_CODE */
    uint64_t last_line;    /* for which it was a candidate */
    uint64_t lone_line;    /* the last that fitted but for the lines before it */
    size_t lone_history;   /* how many those were */
} RuleState;

typedef struct {
    uint32_t rule;
    uint32_t start, end; /* of a match that captured nothing, which need not be run again; otherwise both 0 */
} Candidate;

/* Most rules that share a literal with a line do not match it. For a line like one before, only those that
 * did are tried. */
enum {
    WORTH_REMEMBERING = 500, /* lines */
    REMEMBERED = 1 << 10,
    MOST_REMEMBERED_RULES = 12
};

typedef struct {
    struct Shape {
        GwShape known;
        uint64_t rules; /* a hash of those that its first line matched */
    } shapes[REMEMBERED];
    struct Wording {
        uint64_t hash;
        size_t count;
        Candidate rules[MOST_REMEMBERED_RULES];
    } wordings[REMEMBERED];
} Memory;

struct GwMatcher {
    Memory *memory;
    const GwScanner *scanner;
    GwSearcher searcher;
    RuleState *rules;
    Candidate *candidates;
    size_t candidate_count;
    uint64_t line;
    pcre2_match_data *data;
    pcre2_match_context *limits;
    const GwRule *gave_up;
    bool out_of_memory;
};

void gw_history_add(GwHistory *history, const char *line)
{
    GwBuffer *slot = &history->lines[history->count++ % GW_MAX_WITHIN];
    size_t size = strlen(line);
    gw_buffer_resize(slot, 0);
    gw_buffer_add(slot, line, size < LONGEST_REMEMBERED ? size : LONGEST_REMEMBERED);
}

void gw_history_free(GwHistory *history)
{
    for (size_t i = 0; i < GW_MAX_WITHIN; i++)
        gw_buffer_free(&history->lines[i]);
}

GwMatcher *gw_matcher_new(const GwScanner *scanner)
{
    GwMatcher *matcher = calloc(1, sizeof *matcher);
    if (!matcher)
        return NULL;
    size_t count = scanner->knowledge->rules.count + 1;
    matcher->scanner = scanner;
    matcher->rules = calloc(count, sizeof *matcher->rules);
    matcher->candidates = calloc(count, sizeof *matcher->candidates);
    matcher->data = pcre2_match_data_create(MOST_CAPTURES, NULL);
    matcher->limits = pcre2_match_context_create(NULL);
    if (!matcher->rules || !matcher->candidates || !matcher->data || !matcher->limits) {
        gw_matcher_free(matcher);
        return NULL;
    }
    pcre2_set_match_limit(matcher->limits, WORK_LIMIT);
    pcre2_set_heap_limit(matcher->limits, 8 << 10); /* in KiB */
    return matcher;
}

void gw_matcher_free(GwMatcher *matcher)
{
    if (!matcher)
        return;
    for (size_t i = 0; matcher->rules && i < matcher->scanner->knowledge->rules.count; i++)
        for (size_t p = 0; p < PATTERNS; p++)
            pcre2_code_free(matcher->rules[i].patterns[p]);
    pcre2_match_data_free(matcher->data);
    pcre2_match_context_free(matcher->limits);
    gw_searcher_free(&matcher->searcher);
    free(matcher->memory);
    free(matcher->rules);
    free(matcher->candidates);
    free(matcher);
}

GwSearcher *gw_matcher_searcher(GwMatcher *matcher)
{
    return &matcher->searcher;
}

static void add_candidate(void *context, size_t rule, size_t offset)
{
    (void)offset;
    GwMatcher *matcher = context;
    RuleState *state = &matcher->rules[rule];
    if (state->last_line == matcher->line)
        return;
    state->last_line = matcher->line;

    size_t at = matcher->candidate_count++;
    for (; at > 0 && matcher->candidates[at - 1].rule > rule; at--)
        matcher->candidates[at] = matcher->candidates[at - 1];
    matcher->candidates[at] = (Candidate){.rule = (uint32_t)rule};
}

/* The interpreter counts its work otherwise, so only the machine code may give up. */
static int match(GwMatcher *matcher, pcre2_code *code, size_t *work, const char *text, size_t size)
{
    if (*work < WORTH_MACHINE_CODE) {
        *work += size + 1;
        int result = *work < WORTH_MACHINE_CODE
                         ? pcre2_match(code, (PCRE2_SPTR)text, size, 0, 0, matcher->data, matcher->limits)
                         : PCRE2_ERROR_MATCHLIMIT;
        if (result >= PCRE2_ERROR_NOMATCH)
            return result;
        *work = pcre2_jit_compile(code, PCRE2_JIT_COMPLETE) == 0 ? IN_MACHINE_CODE : WORTH_MACHINE_CODE;
    }
    return (*work == IN_MACHINE_CODE ? pcre2_jit_match : pcre2_match)(code, (PCRE2_SPTR)text, size, 0, 0,
                                                                      matcher->data, matcher->limits);
}

/* Returns the pattern if it matched, with the result in the matcher's data. */
static const pcre2_code *run(GwMatcher *matcher, size_t index, int which, const char *text, size_t size)
{
    const GwRule *rule = gw_rule_at(matcher->scanner->knowledge, index);
    pcre2_code **code = &matcher->rules[index].patterns[which];
    if (!*code) {
        *code = gw_pattern_compile(which == MATCH    ? rule->match
                                   : which == UNLESS ? rule->unless
                                                     : rule->after,
                                   GW_DEBUG_ONLY("compiling an expression"));
        if (!*code) { /* memory ran out: the expression was checked when its rule was loaded */
            matcher->out_of_memory = true;
            return NULL;
        }
    }
    int result = match(matcher, *code, &matcher->rules[index].work[which], text, size);
    matcher->out_of_memory |= result == PCRE2_ERROR_NOMEMORY;
    if (result < PCRE2_ERROR_NOMATCH)
        matcher->gave_up = rule;
    return result >= 0 ? *code : NULL;
}

static void read_captures(GwMatcher *matcher, GwArena *arena, const pcre2_code *code, const char *text,
                          GwPairs *captures)
{
    uint32_t count, entry_size;
    PCRE2_SPTR entry;
    pcre2_pattern_info(code, PCRE2_INFO_NAMECOUNT, &count);
    pcre2_pattern_info(code, PCRE2_INFO_NAMEENTRYSIZE, &entry_size);
    pcre2_pattern_info(code, PCRE2_INFO_NAMETABLE, (void *)&entry);
    const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(matcher->data);
    for (; count > 0; count--, entry += entry_size) {
        size_t group = (size_t)(entry[0] << 8 | entry[1]);
        const char *name = (const char *)entry + 2;
        if (group >= MOST_CAPTURES || offsets[2 * group] >= offsets[2 * group + 1] ||
            gw_pairs_get(captures, name))
            continue;
        size_t size = offsets[2 * group + 1] - offsets[2 * group];
        size_t longest = gw_equal(name, "kernel") ? LONGEST_KERNEL : LONGEST_CAPTURE;
        GW_PUSH(
            arena, *captures,
            (GwPair){name, gw_strndup(arena, text + offsets[2 * group], size < longest ? size : longest)});
    }
}

static bool follows(GwMatcher *matcher, GwArena *arena, size_t index, const GwHistory *history, GwHit *hit)
{
    RuleState *state = &matcher->rules[index];
    bool only_one_is_new = state->lone_line && state->lone_line + 1 == matcher->line &&
                           state->lone_history + 1 == history->count;
    size_t within = only_one_is_new ? 1 : (size_t)hit->rule->within;
    for (size_t back = 1; back <= within && back <= history->count; back++) {
        const GwBuffer *line = &history->lines[(history->count - back) % GW_MAX_WITHIN];
        const pcre2_code *code = run(matcher, index, AFTER, gw_buffer_string(line), line->size);
        if (code) {
            read_captures(matcher, arena, code, gw_buffer_string(line), &hit->captures);
            return true;
        }
    }
    state->lone_line = matcher->line;
    state->lone_history = history->count;
    return false;
}

/* For a message in ordinary words, such as "invalid argument". A path with "cuda" in it says too little. */
static bool speaks_of_gpu(const char *line)
{
    static const char *const words[] = {"cuda",          "gpu",      "nvml",     "nccl",   "cublas", "cudnn",
                                        "cufft",         "cusolver", "cusparse", "curand", "nvrtc",  "thrust",
                                        "kernel launch", ".cu:",     ".cu(",     ".cu ",   ".cuh"};
    for (size_t i = 0; i < GW_COUNT(words); i++)
        for (const char *at = line; (at = gw_find_nocase(at, words[i])); at++) {
            size_t rest = strcspn(at, " :'\"(");
            if (!memchr(at, '/', rest) && !memchr(at, '\\', rest))
                return true;
        }
    for (const char *at = line; (at = strstr(at, "cu")); at++)
        if (gw_is_upper(at[2]) && (at == line || !gw_is_alpha(at[-1])))
            return true;
    return false;
}

static bool locate_literal(const char *line, GwHit *hit)
{
    GW_EACH (literal, hit->rule->literals) {
        const char *at = gw_find_nocase(line, *literal);
        if (!at)
            continue;
        hit->start = (size_t)(at - line);
        hit->end = hit->start + strlen(*literal);
        /* A status's message is a phrase of its own, never part of a longer word. */
        return !hit->rule->status || ((at == line || !gw_is_alpha(at[-1])) && !gw_is_lower(line[hit->end]));
    }
    return false;
}

static bool confirm(GwMatcher *matcher, GwArena *arena, size_t index, const char *line, size_t size,
                    GwHit *hit)
{
    const GwRule *rule = hit->rule;
    if (rule->match) {
        const pcre2_code *code = run(matcher, index, MATCH, line, size);
        if (!code)
            return false;
        const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(matcher->data);
        hit->start = offsets[0];
        hit->end = offsets[1] > offsets[0] ? offsets[1] : offsets[0];
        read_captures(matcher, arena, code, line, &hit->captures);
    } else if (!locate_literal(line, hit)) {
        return false;
    }
    if (rule->needs_gpu_word && !speaks_of_gpu(line))
        return false;
    return !rule->unless || !run(matcher, index, UNLESS, line, size);
}

/* Leaves as candidates only the rules that fit the line itself. */
static GwHits try_candidates(GwMatcher *matcher, GwArena *arena, const char *line, size_t size,
                             const GwHistory *history)
{
    GwHits hits = {0};
    size_t fitting = 0;
    for (size_t i = 0; i < matcher->candidate_count; i++) {
        Candidate known = matcher->candidates[i];
        uint32_t index = known.rule;
        GwHit hit = {
            .rule = gw_rule_at(matcher->scanner->knowledge, index), .start = known.start, .end = known.end};
        if (!known.end && !confirm(matcher, arena, index, line, size, &hit))
            continue;
        matcher->candidates[fitting++] = hit.captures.count
                                             ? (Candidate){.rule = index}
                                             : (Candidate){index, (uint32_t)hit.start, (uint32_t)hit.end};
        if (!hit.rule->after || !history || follows(matcher, arena, index, history, &hit))
            GW_PUSH(arena, hits, hit);
    }
    matcher->candidate_count = fitting;
    return hits;
}

static GwHits match_afresh(GwMatcher *matcher, GwArena *arena, const char *line, size_t size,
                           const GwHistory *history)
{
    matcher->candidate_count = 0;
    gw_find_literals(matcher->scanner->literal_index, line, size, add_candidate, matcher);
    return try_candidates(matcher, arena, line, size, history);
}

static GwHits match_from_memory(GwMatcher *matcher, GwArena *arena, const char *line, size_t size,
                                const GwHistory *history)
{
    GwLineParts parts;
    gw_take_apart(line, size, &parts);
    struct Shape *shape = &matcher->memory->shapes[(parts.shape >> 32) % REMEMBERED];
    if (shape->known.hash != parts.shape) {
        shape->known = (GwShape){.hash = parts.shape};
        shape->rules = 0;
    }
    uint64_t hash = gw_hash_number(gw_hash_wording(&shape->known, &parts), (int64_t)size);
    struct Wording *wording = &matcher->memory->wordings[(hash >> 32) % REMEMBERED];
    if (wording->hash == hash) {
        matcher->candidate_count = wording->count;
        memcpy(matcher->candidates, wording->rules, wording->count * sizeof *wording->rules);
        return try_candidates(matcher, arena, line, size, history);
    }
    GwHits hits = match_afresh(matcher, arena, line, size, history);
    if (matcher->candidate_count > MOST_REMEMBERED_RULES || matcher->gave_up)
        return hits;
    *wording = (struct Wording){.hash = hash, .count = matcher->candidate_count};
    memcpy(wording->rules, matcher->candidates, wording->count * sizeof *wording->rules);
    uint64_t rules = GW_HASH_SEED;
    for (size_t i = 0; i < wording->count; i++)
        rules = gw_hash_number(rules, wording->rules[i].rule);
    shape->rules = shape->rules ? shape->rules : rules;
    if (shape->rules == rules)
        gw_learn_counters(&shape->known, &parts);
    else /* a number has made a difference */
        shape->known = (GwShape){.hash = parts.shape};
    return hits;
}

static GwHits match_text(GwMatcher *matcher, GwArena *arena, const char *text, const GwHistory *history)
{
    if (++matcher->line == WORTH_REMEMBERING && !matcher->scanner->reads_all)
        matcher->memory = calloc(1, sizeof *matcher->memory);
    return (matcher->memory ? match_from_memory : match_afresh)(matcher, arena, text, strlen(text), history);
}

/* MPICH's "[3] " is too like other programs' own words to be peeled off, but a rule's start may lie behind
 * it. */
static size_t size_of_bare_label(const char *line)
{
    size_t digits = *line == '[' ? strspn(line + 1, "0123456789") : 0;
    return digits && gw_starts(line + 1 + digits, "] ") && gw_is_alpha(line[digits + 3]) ? digits + 3 : 0;
}

static void add_hits_behind(GwArena *arena, GwHits *hits, const GwHits *behind, size_t label)
{
    GW_EACH (hit, *behind) {
        bool known = false;
        GW_EACH (other, *hits)
            known |= other->rule == hit->rule;
        if (!known)
            GW_PUSH(arena, *hits, (GwHit){hit->rule, hit->start + label, hit->end + label, hit->captures});
    }
}

GwHits gw_matcher_match(GwMatcher *matcher, GwArena *arena, const char *line, const GwHistory *history,
                        const GwRule **gave_up)
{
    matcher->gave_up = NULL;
    matcher->out_of_memory = false;
    GwHits hits = match_text(matcher, arena, line, history);
    size_t label = size_of_bare_label(line);
    if (label) {
        GwHits behind = match_text(matcher, arena, line + label, history);
        add_hits_behind(arena, &hits, &behind, label);
    }
    *gave_up = matcher->gave_up;
    arena->failed |= matcher->out_of_memory;
    return hits;
}
