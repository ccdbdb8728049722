/* What is kept of one process's stacks: a signal of the rule GW_STACK_RULE, with these values. They are
 * saved, so the words are permanent. knowledge/model/stack-frames.tsv says what each kind means. */
#ifndef GW_EVIDENCE_STACK_VALUES_H
#define GW_EVIDENCE_STACK_VALUES_H

#include <stdbool.h>

#define GW_STACK_RULE "stack.seen"
#define GW_STACK_PID_RULE "stack.rank-of-process" /* a line that gives a rank and its process id */

#define GW_STACK_KIND "kind"
#define GW_STACK_CALL "call"     /* the function that decided the kind */
#define GW_STACK_PATH "path"     /* the user's frames, outermost first, as "function file:line|..." */
#define GW_STACK_STATE "state"   /* a GwStackState */
#define GW_STACK_THREAD "thread" /* its address, where that is all that tells processes apart */
#define GW_STACK_PARENT "parent"
#define GW_STACK_ABORTED "aborted"     /* "yes": SIGABRT made it print them */
#define GW_STACK_LIVE "live"           /* "yes": gpuwhy took them */
#define GW_STACK_NODES "several_nodes" /* "yes": by its command line */
#define GW_STACK_LAUNCHES "launches"   /* how many processes its command line asks for */
#define GW_STACK_FINGERPRINT "code"    /* evidence folds only signals that have the same */

typedef enum {
    GW_IN_OWN_CODE,
    GW_IN_LIBRARY,
    GW_UNREAD, /* no stack could be had */
    GW_BLOCKED,
    GW_LOADING,
    GW_LEAVING,
    GW_COMPUTING,
    GW_IN_BACKWARD,
    GW_ON_DEVICE,
    GW_MAY_WAIT,
    GW_IN_COLLECTIVE,
    GW_IN_TRANSFER,
    GW_IN_RENDEZVOUS,
    GW_IN_SETUP,
    GW_LAUNCHER,
    GW_LOADER,
    GW_HELPER,
    GW_IN_CRASH,
} GwStackKind;

typedef enum {
    GW_STATE_UNKNOWN,
    GW_STATE_IDLE,
    GW_STATE_ACTIVE,
    GW_STATE_WORKING, /* it moves data, or its GPU does */
    GW_STATE_STOPPED,
    GW_STATE_IN_KERNEL,
} GwStackState;

const char *gw_stack_kind_name(GwStackKind kind);
const char *gw_stack_state_name(GwStackState state);
/* These give the first of their kind for NULL or an unknown name. */
GwStackKind gw_stack_kind_named(const char *name);
GwStackState gw_stack_state_named(const char *name);

static inline bool gw_waits_for_peers(GwStackKind kind)
{
    return kind >= GW_IN_COLLECTIVE && kind <= GW_IN_SETUP;
}

/* For peers, or for what may itself be waiting for them. */
static inline bool gw_may_wait_for_peers(GwStackKind kind)
{
    return kind >= GW_IN_BACKWARD && kind <= GW_IN_SETUP;
}

#endif
