/* One task a node. Each begins its output with "NODE|NODELIST|", so that a node which says no more, or
 * nothing at all, is still known. srun labels each line with its task's number, and breaks those over 1 KiB.
 */
#include "machine/srun.h"

#include "base/hostlist.h"
#include "base/map.h"
#include "base/split.h"
#include "base/text.h"
#include "machine/slurm.h"
#include "os/debug_log.h"
#include "os/environment.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* The status is in the output; any other than 0 would only make srun complain. The shell also hides a crash:
 * once a signal has ended one task, srun may drop the rest of the others' output. */
#define WRAPPER "printf '%s|%s|\\n' \"$SLURMD_NODENAME\" \"$SLURM_STEP_NODELIST\"; \"$@\" 2>&1; exit 0"

typedef GW_LIST(GwBuffer) Tasks;

/* The value of an option, in any of its spellings; NULL if it is not given. */
static const char *option_value(const GwStrings *options, const char *letter, const char *name)
{
    const char *value = NULL;
    for (size_t i = 0; i < options->count; i++) {
        const char *option = options->items[i];
        if (gw_equal(option, letter) || gw_equal(option, name))
            value = i + 1 < options->count ? options->items[i + 1] : "";
        else if (letter && gw_starts(option, letter))
            value = option + strlen(letter);
        else if (gw_starts(option, name) && gw_starts(option + strlen(name), "="))
            value = option + strlen(name) + 1;
    }
    return value;
}

/* Asking for a node that is busy or down would leave srun waiting. sinfo stars the default partition. */
static bool list_partition(GwArena *arena, const GwStrings *options, GwStrings *idle, GwNodeOutputs *outputs,
                           GwError *error)
{
    const char *wanted = option_value(options, "-p", "--partition");
    wanted = wanted ? wanted : getenv("SLURM_PARTITION");
    const char *argv[] = {"sinfo", "--noheader", "--Node", "--format=%N %P %T", wanted ? "--partition" : NULL,
                          wanted,  NULL};
    const char *text = gw_slurm_ask(arena, argv, error);
    GwStrings lines = gw_split(arena, text, '\n');
    GW_EACH (line, lines) {
        GwStrings fields = gw_split(arena, *line, ' ');
        if (fields.count != 3 || (!wanted && !gw_ends(fields.items[1], "*")))
            continue;
        if (gw_equal(fields.items[2], "idle"))
            GW_PUSH(arena, *idle, fields.items[0]);
        else
            GW_PUSH(arena, *outputs,
                    (GwNodeOutput){fields.items[0], NULL,
                                   gw_format(arena, "not checked: its state is %s", fields.items[2])});
    }
    return text && (idle->count || outputs->count ||
                    GW_FAIL(error, "Slurm lists no node in %s; name some with -p or -w",
                            wanted ? wanted : "a default partition"));
}

/* Adds nothing if srun knows the nodes already. Given only --jobid it would take one node. */
static bool choose_nodes(GwArena *arena, const GwStrings *options, GwStrings *nodes, GwNodeOutputs *outputs,
                         GwError *error)
{
    const char *job = option_value(options, NULL, "--jobid");
    if (option_value(options, "-N", "--nodes") || option_value(options, "-w", "--nodelist") ||
        option_value(options, "-F", "--nodefile") || (!job && getenv("SLURM_JOB_ID")))
        return true;
    if (!job)
        return list_partition(arena, options, nodes, outputs, error);
    const char *list = gw_slurm_ask(
        arena, (const char *[]){"squeue", "--noheader", "--format=%N", "--jobs", job, NULL}, error);
    return list && (!*list || gw_hostlist_expand(arena, list, nodes, error));
}

static void gather(GwArena *arena, FILE *stream, Tasks *tasks)
{
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, stream) > 0) {
        const char *text = line + strspn(line, " ");
        int64_t task = gw_read_number(&text);
        if (task < 0 || task >= GW_MAX_HOSTS || !gw_starts(text, ": "))
            continue;
        while (tasks->count <= (size_t)task && !arena->failed)
            GW_PUSH(arena, *tasks, (GwBuffer){0});
        if (!arena->failed)
            gw_buffer_add(&tasks->items[task], text + 2, strcspn(text + 2, "\n"));
    }
    free(line);
}

/* srun stays in our process group, so that Ctrl-C reaches it and it gives its nodes back. An allocation's
 * count of tasks would override one a node. */
static bool run_srun(GwArena *arena, const GwStrings *argv, Tasks *tasks, GwError *error)
{
    const char *const *variables = gw_environment_without(arena, "SLURM_NTASKS*|SLURM_NPROCS");
    int ends[2];
    pid_t pid;
    posix_spawn_file_actions_t actions;
    if (arena->failed || pipe2(ends, O_CLOEXEC) != 0)
        return GW_FAIL(error, "cannot start srun: %s", strerror(errno));
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    int problem =
        posix_spawnp(&pid, "srun", &actions, NULL, (char *const *)argv->items, (char *const *)variables);
    posix_spawn_file_actions_destroy(&actions);
    if (!problem)
        gw_debug_started(pid, "srun");
    close(ends[1]);
    FILE *stream = fdopen(ends[0], "r");
    if (stream && !problem) {
        void (*usual)(int) = signal(SIGINT, SIG_IGN);
        gather(arena, stream, tasks);
        signal(SIGINT, usual);
    }
    if (stream)
        fclose(stream);
    else
        close(ends[0]);
    siginfo_t end;
    if (!problem && waitid(P_PID, (id_t)pid, &end, WEXITED) == 0)
        gw_debug_ended(pid, end.si_code != CLD_EXITED, end.si_status);
    return !problem ||
           GW_FAIL(error, "%s", problem == ENOENT ? "Slurm's srun is not on PATH" : strerror(problem));
}

/* Returns how many nodes spoke. */
static size_t sort_out(GwArena *arena, Tasks *tasks, GwStrings *expected, GwNodeOutputs *outputs)
{
    GwMap spoke = {0};
    GW_EACH (task, *tasks) {
        const char *text = gw_buffer_finish(task, arena), *list = strchr(text, '|'),
                   *end = list ? strchr(list + 1, '|') : NULL;
        const char *node = end ? gw_strndup(arena, text, (size_t)(list - text)) : NULL;
        if (!node || gw_map_count(arena, &spoke, gw_hash_text(GW_HASH_SEED, node)) > 1)
            continue;
        if (!expected->count)
            gw_hostlist_expand(arena, gw_strndup(arena, list + 1, (size_t)(end - list - 1)), expected,
                               GW_DEBUG_ONLY("reading srun's list of nodes"));
        GW_PUSH(arena, *outputs, (GwNodeOutput){node, end + 1, NULL});
    }
    size_t count = spoke.count;
    GW_EACH (node, *expected)
        if (gw_map_count(arena, &spoke, gw_hash_text(GW_HASH_SEED, *node)) == 1)
            GW_PUSH(arena, *outputs, (GwNodeOutput){*node, NULL, "srun brought no output from it"});
    return count;
}

bool gw_slurm_run_everywhere(GwArena *arena, const GwStrings *options, const GwStrings *command, int minutes,
                             GwNodeOutputs *outputs, GwError *error)
{
    static const char *const before[] = {
        "srun", "--job-name=gpuwhy", "--ntasks-per-node=1", "--kill-on-bad-exit=0", "--no-kill", "--wait=0"};
    static const char *const after[] = {"--label", "--input=none", "/bin/sh", "-c", WRAPPER, "sh"};
    GwStrings argv = {0}, expected = {0};
    Tasks tasks = {0};
    for (size_t i = 0; i < GW_COUNT(before); i++)
        GW_PUSH(arena, argv, before[i]);
    GW_PUSH(arena, argv, gw_format(arena, "--time=%d", minutes));
    if (!choose_nodes(arena, options, &expected, outputs, error))
        return false;
    if (expected.count)
        GW_PUSH(arena, argv, gw_format(arena, "--nodelist=%s", gw_hostlist_fold(arena, &expected)));
    else if (outputs->count)
        return true;
    GW_EACH (option, *options)
        GW_PUSH(arena, argv, *option);
    for (size_t i = 0; i < GW_COUNT(after); i++)
        GW_PUSH(arena, argv, after[i]);
    GW_EACH (argument, *command)
        GW_PUSH(arena, argv, *argument);
    GW_PUSH(arena, argv, NULL);
    return run_srun(arena, &argv, &tasks, error) &&
           (sort_out(arena, &tasks, &expected, outputs) || GW_FAIL(error, "srun ran the check on no node"));
}
