/* The rules, statuses, causes and tables; docs/rules.md describes every field. Once finished, knowledge is
 * read-only and may be shared between threads. */
#ifndef GW_KNOWLEDGE_KNOWLEDGE_H
#define GW_KNOWLEDGE_KNOWLEDGE_H

#include "base/map.h"
#include "evidence/role.h"
#include "knowledge/tree.h"

enum {
    GW_PRIORITY_GIST = 9,
    GW_PRIORITY_GENERAL = 10, /* and below: signs that any program may give */
    GW_PRIORITY_MESSAGE = 25,
    GW_PRIORITY_DEFAULT = 50,
    GW_MAX_WITHIN = 30,
    GW_MAX_LITERAL = 200,
    GW_MAX_PATTERN = 8192,
};

typedef enum {
    GW_IS_SET,
    GW_EQUALS,
    GW_LESS,
    GW_AT_MOST,
    GW_MORE,
    GW_AT_LEAST
} GwComparison;

typedef struct {
    const char *name, *value;
    GwComparison comparison;
    bool negated;
} GwCondition;
typedef GW_LIST(GwCondition) GwConditions;

/* A headline, an action or a thing that will not help, and when to show it. */
typedef struct {
    const char *text, *command;
    GwConditions conditions;
    const char *use;  /* in place of a text: the name of the shared step to give */
    const char *does; /* of the steps that do the same, only the first is shown; may be NULL */
    int rank;         /* the highest comes first; 0 for the usual one of the step's source */
} GwAdvice;
typedef GW_LIST(GwAdvice) GwAdvices;

typedef struct {
    const char *cause; /* may end in `*` */
    int weight;
} GwWeight;
typedef GW_LIST(GwWeight) GwWeights;

/* Where an entry is written, for messages. */
typedef struct {
    const char *path;
    int line;
    bool packed; /* into this build, and so checked already */
} GwPlace;

/* What a rule, a status or an inference says. */
typedef struct {
    GwPlace place;
    GwRole role;
    bool sticky;
    GwWeights causes;
    const char *reason, *summary;
    GwAdvices actions;
} GwMeaning;

typedef struct {
    const char *library, *name, *description, *like;
    int64_t code, old_code; /* -1 for none */
    GwStrings aliases, messages, common_messages;
    bool rare, disabled;
    GwMeaning meaning;
} GwStatus;

typedef enum {
    GW_GPU_NONE,
    GW_GPU_OPENS,
    GW_GPU_CURRENT
} GwGpuUse;

/* What a line that tells of no failure says about its run. */
typedef enum {
    GW_MARKS_NOTHING,
    GW_MARKS_WORK,
    GW_MARKS_DONE,
    GW_MARKS_SHUTDOWN,
    GW_MARKS_TEARDOWN,
    GW_MARKS_START,
    GW_MARKS_GPU_IN_USE,
    GW_MARKS_RESULT,
    GW_MARKS_PASSING_OVER,
    GW_MARKS_RECOVERING,
    GW_MARKS_GIVING_UP,
    GW_MARKS_COMPLAINT,
    GW_MARKS_CLOSING,
} GwMarks;

/* A known bug or trap. Its rule finds the line, and the rule's meaning has the headline and the steps. */
typedef struct {
    const char *project, *link;
    const char *since, *fixed; /* the first release with it, and the first without; either may be NULL */
    GwConditions conditions;
    bool anywhere;         /* its line need not be one of the failure's */
    bool workaround_first; /* ahead of the update */
} GwIssue;

typedef struct {
    const char *id, *framework, *library;
    const GwIssue *issue; /* NULL for an ordinary rule */
    GwStrings literals;
    const char *match, *unless, *after, *detail;
    int within, priority;
    bool machine, nearby, live, disabled, fatal, aborts, prose;
    GwMarks marks;
    GwGpuUse gpu;
    GwPairs facts;
    GwMeaning meaning;
    const GwStatus *status; /* for a rule made from a status's message */
    bool needs_gpu_word;
    const GwNode *samples, *near_misses;
    const char *examples; /* the lines of its samples, which a packed rule has too; may be NULL */
} GwRule;

typedef struct {
    const char *id, *because, *cite;
    GwConditions conditions;
    bool tell, failure;
    GwMeaning meaning;
    const GwNode *scenarios;
} GwInference;

typedef enum {
    GW_BLAMES_NOBODY,
    GW_BLAMES_HARDWARE,
    GW_BLAMES_DRIVER,
    GW_BLAMES_SETUP,
    GW_BLAMES_PROGRAM,
    GW_BLAMES_RESOURCES,
    GW_BLAMES_PEERS,
    GW_BLAMES_OUTSIDE,
} GwBlame;

typedef enum {
    GW_MACHINE_STATE,
    GW_KERNEL_FAULT,
    GW_INTERMITTENT,
    GW_REPEATS,
    GW_REMOVES_GPU,
    GW_TWO_ENDED,
    GW_HIDES_DRIVER,
    GW_SOME_PROGRAMS,
    GW_OUT_OF_REACH,
    GW_LAUNCH_LIMITS,
    GW_CATCH_ALL,
    GW_OOM_KILL,
    GW_HANGS,
    GW_STALLS,
} GwCauseTrait;

typedef struct {
    GwBlame blames;
    bool lasting, states_lasting;
    unsigned traits; /* a bit for each GwCauseTrait */
    GwStrings experiments;
} GwCauseProperties;

/* Gives properties to all the causes that it names. */
typedef struct {
    GwPlace place;
    GwStrings causes, except;
    GwCauseProperties properties;
} GwPropertyRow;

typedef struct {
    GwPlace place;
    const char *id, *title, *retry;
    GwCauseProperties properties;
    GwStrings explains;
    GwAdvices headlines, details, actions, useless;
    struct {
        const char *why, *confirm, *fix, *useless;
    } page;
} GwCause;

typedef struct {
    GwPlace place;
    GwStrings between;
    GwAdvice advice;
} GwSeparator;

/* A step of an `advice` list: for these causes, or, with a name, for whatever uses it. */
typedef struct {
    GwPlace place;
    GwStrings causes;
    const char *name;
    GwAdvice advice;
    const GwNode *samples;
} GwOffer;

typedef enum {
    GW_KEEP_STEP,
    GW_LEAVE_OUT_STEP,
    GW_LEAVE_OUT_COMMAND,
    GW_PUT_STEP_LAST,
} GwStepChange;

/* What becomes of the steps that do not suit a user. */
typedef struct {
    GwPlace place;
    GwStrings words, commands, except; /* globs; the first and last are over the text and the command */
    GwConditions conditions;
    GwStepChange change;
    const char *note; /* follows the step's text; may be NULL */
    const char *does; /* takes the place of the step's own; may be NULL */
} GwStepLimit;

/* Software whose version a log may state. That is the fact ID_version. */
typedef struct {
    const char *id, *title, *version_fact;
    const char *package, *version_command; /* its name for pip, and how to see its version; may be NULL */
    GwStrings names;                       /* others that a log gives it */
    bool listed;                           /* any version after one of its names is its own */
} GwProject;

typedef enum {
    GW_TYPE_TEXT,
    GW_TYPE_FLAG,
    GW_TYPE_NUMBER,
    GW_TYPE_VERSION,
    GW_TYPE_SIZE,
    GW_TYPE_CHOICE,
    GW_TYPE_CAUSE,
    GW_TYPE_RULE,
} GwFactType;

/* Their names, and then NULL. */
extern const char *const gw_fact_types[];

/* The declaration of a fact. */
typedef struct {
    const char *name, *meaning;
    const char *topic; /* what its file is `about`; may be NULL */
    GwFactType type;
    GwStrings values; /* of a choice */
} GwFactKind;

typedef struct {
    GwArena arena;
    GW_LIST(struct GwRuleSlot *) rules; /* for gw_rule_at */
    struct GwRuleStore *rule_store;
    GW_LIST(GwStatus *) statuses;
    GW_LIST(GwInference *) inferences;
    GW_LIST(GwCause *) causes;
    GW_LIST(GwPropertyRow) property_rows;
    GW_LIST(GwSeparator) separators;
    GW_LIST(GwOffer) offers;
    GW_LIST(GwStepLimit) step_limits;
    GW_LIST(GwProject *) projects;
    GW_LIST(GwFactKind *) facts;
    GW_LIST(GwNode) tables; /* each with its name as the key */
    GwStrings disabled;
    bool edited;    /* it holds more than what was packed */
    size_t folders; /* how many have been added; whoever adds one counts it */
    GwMap index;
} GwKnowledge;

/* Start from a zeroed GwKnowledge, add files, then finish it. */

/* Of the packed files, those whose paths start with `folder`; "" for all. */
bool gw_knowledge_add_packed(GwKnowledge *knowledge, const char *packed, const char *folder, GwError *error);
/* Reads YAML, or a table if the path ends in .tsv, and checks its expressions. With `pack`, also appends
 * the file's packed form to it. */
bool gw_knowledge_add_file(GwKnowledge *knowledge, const char *path, const char *bytes, size_t size,
                           GwBuffer *pack, GwError *error);
bool gw_knowledge_finish(GwKnowledge *knowledge, GwError *error);
void gw_knowledge_free(GwKnowledge *knowledge);

/* A packed rule is read when it is first asked for, so that starting does not take longer with each rule. If
 * memory runs out then, it is an empty rule, and gw_knowledge_failed says so. */
const GwRule *gw_rule_at(const GwKnowledge *knowledge, size_t index);
bool gw_knowledge_failed(const GwKnowledge *knowledge);

/* Each look-up gives NULL for what is not known. */
const GwRule *gw_knowledge_rule(const GwKnowledge *knowledge, const char *id);
const GwCause *gw_knowledge_cause(const GwKnowledge *knowledge, const char *id);
const GwFactKind *gw_knowledge_fact(const GwKnowledge *knowledge, const char *name);
/* By its id, its package or another of its names. Case and the kind of dash do not matter. */
const GwProject *gw_project_named(const GwKnowledge *knowledge, const char *name, size_t size);
const GwStatus *gw_status_named(const GwKnowledge *knowledge, const char *name);
/* `old` selects the numbering before CUDA 10.1 and cuDNN 9. */
const GwStatus *gw_status_numbered(const GwKnowledge *knowledge, const char *library, int64_t code, bool old);
/* The likeliest meaning of a number as a log or a user writes it. `cuda_version` may be NULL. */
const GwStatus *gw_status_for_code(const GwKnowledge *knowledge, const char *library, const char *code,
                                   const char *cuda_version);

/* The share of 1 that a meaning gives a cause; negative if it speaks against it. */
double gw_weight_for(const GwMeaning *meaning, const GwCause *cause);
/* The heaviest cause of a meaning that names it in full; NULL if it speaks for none. */
const GwCause *gw_heaviest_cause(const GwKnowledge *knowledge, const GwMeaning *meaning, double *weight);
/* These are false for a NULL cause. */
bool gw_cause_blames(const GwCause *cause, GwBlame blame);
bool gw_cause_has(const GwCause *cause, GwCauseTrait trait);
/* Whether the first would also give the other's signs. Either may be NULL. */
bool gw_cause_explains(const GwCause *cause, const GwCause *other);

#define GW_EACH_RULE(rule, knowledge)                                                                        \
    for (size_t rule_index = 0; rule_index < (knowledge)->rules.count; rule_index++)                         \
        for (const GwRule *(rule) = gw_rule_at((knowledge), rule_index); (rule); (rule) = NULL)

/* The knowledge that was packed into this build. */
extern const unsigned char gw_packed_knowledge[];

#endif
