#include "logs/stack_process.h"

#include "base/text.h"

static int claim_to_be_main(const GwStackProcess *process, const GwStackThread *thread)
{
    const GwStackPlace *place = &thread->place;
    bool named =
        thread->heading.is_main || (thread->heading.id >= 0 && thread->heading.id == process->label.pid);
    if (!place->path)
        return -1;
    /* gdb may show the same thread twice, and only py-bt has the user's lines. */
    return named || place->starts_program ? 3 + (*place->path != '\0') : place->starts_thread ? 0 : 1;
}

static void keep_other(GwStackProcess *process, const GwStackThread *thread)
{
    const GwStackPlace *place = &thread->place;
    if (!place->path)
        return;
    if (gw_waits_for_peers(place->kind) && *place->path)
        process->waiting = *thread;
    if (*place->path)
        *(place->starts_thread ? &process->own : &process->engine) = *thread;
}

void gw_stack_process_add(GwStackProcess *process, GwStackThread thread)
{
    if (!thread.place.cited.text)
        return;
    process->crashed |= thread.place.kind == GW_IN_CRASH;
    if (claim_to_be_main(process, &thread) >= claim_to_be_main(process, &process->main)) {
        keep_other(process, &process->main);
        process->main = thread;
    } else {
        keep_other(process, &thread);
    }
}

/* The main thread may only be waiting for the one that does the work. */
static const GwStackThread *telling_thread(const GwStackProcess *process)
{
    const GwStackPlace *main = &process->main.place;
    bool bystander = main->kind == GW_IN_LIBRARY || main->kind == GW_BLOCKED || main->kind == GW_LEAVING;
    if (main->kind == GW_IN_BACKWARD && process->engine.place.path)
        return &process->engine;
    if (bystander && process->waiting.place.path)
        return &process->waiting;
    return bystander && main->kind != GW_LEAVING && main->path && !*main->path && process->own.place.path
               ? &process->own
               : &process->main;
}

static GwPairs describe(const GwStackProcess *process, const GwStackThread *thread, GwArena *scratch)
{
    const GwStackLabel *label = &process->label;
    const GwStackPlace *place = &thread->place;
    const char *kind = gw_stack_kind_name(place->path ? place->kind : GW_UNREAD);
    const char *call = place->path ? place->call : label->waits_in;
    const char *address = label->pid < 0 ? process->main.heading.address : NULL;
    GwStackState state = label->state ? label->state : thread->heading.state;
    uint64_t hash = gw_hash_text(gw_hash_text(gw_hash_text(GW_HASH_SEED, place->path), call), address);
    const GwPair all[] = {
        {GW_STACK_KIND, kind},
        {GW_STACK_CALL, call},
        {GW_STACK_PATH, place->path && *place->path ? place->path : NULL},
        {GW_STACK_STATE, state ? gw_stack_state_name(state) : NULL},
        {GW_STACK_THREAD, address},
        {GW_STACK_PARENT, label->parent >= 0 ? gw_format(scratch, "%d", label->parent) : NULL},
        {GW_STACK_ABORTED, process->aborted ? "yes" : NULL},
        {GW_STACK_LIVE, label->state ? "yes" : NULL},
        {GW_STACK_NODES, process->several_nodes ? "yes" : NULL},
        {GW_STACK_LAUNCHES, process->launches ? gw_format(scratch, "%d", process->launches) : NULL},
        {GW_STACK_FINGERPRINT,
         gw_format(scratch, "%llx", (unsigned long long)gw_hash_number(hash, label->state))},
    };
    GwPairs values = {0};
    for (size_t i = 0; i < GW_COUNT(all); i++)
        if (all[i].value)
            GW_PUSH(scratch, values, all[i]);
    return values;
}

void gw_stack_process_report(const GwStackProcess *process, GwArena *scratch, GwEvidence *evidence)
{
    const GwStackThread *thread = telling_thread(process);
    const GwStackPlace *place = &thread->place;
    if (process->crashed || (!place->path && !process->label.state))
        return;
    GwSignal signal = {.origin = process->origin,
                       .rule = GW_STACK_RULE,
                       .role = GW_ROLE_IGNORE,
                       .values = describe(process, thread, scratch),
                       .location = place->location,
                       .count = 1,
                       .step = process->origin.stream->last_step,
                       .life = process->life,
                       .first_line = process->origin.line,
                       .last_line = process->last_line,
                       .first_time = process->origin.time,
                       .last_time = process->origin.time};
    GwOrigin *origin = &signal.origin;
    if (place->path) {
        origin->text = place->cited.text;
        origin->line = place->cited.line;
        origin->saved_line = place->cited.saved_line;
    }
    origin->voice = GW_VOICE_OUTPUT;
    origin->scope.rank = process->label.rank >= 0 ? process->label.rank : origin->scope.rank;
    origin->scope.pid = process->label.pid >= 0 ? process->label.pid : origin->scope.pid;
    origin->scope.host = process->label.host ? process->label.host : origin->scope.host;
    /* As for a file called proc_812.txt. */
    if (origin->scope.rank == origin->scope.pid)
        origin->scope.rank = GW_UNKNOWN;
    if (origin->scope.host)
        gw_evidence_add_rank(evidence, &origin->scope);
    gw_evidence_add_signal(evidence, &signal);
}
