#include "logs/stack_labels.h"

#include "base/text.h"

#include <string.h>

enum {
    LONGEST_LABEL = 240,
    MOST_OTHER_WORDS = 6
};

static int small_number(const char *text)
{
    int64_t number = gw_number(text);
    return number < INT32_MAX ? (int)number : GW_UNKNOWN;
}

static bool is_local(const char *line, const char *word)
{
    static const char *const kinds[] = {"local", "node", "lora", "group", "tp", "pp", "dp"};
    size_t before = (size_t)(word - line);
    for (size_t i = 0; i < GW_COUNT(kinds); i++)
        if (before > strlen(kinds[i]) && gw_starts_nocase(word - 1 - strlen(kinds[i]), kinds[i]))
            return true;
    return false;
}

/* What follows the word, which may be glued to it or set off by a sign; NULL if the line lacks the word. */
static const char *value_of(const char *line, const char *word)
{
    for (const char *at = line; (at = gw_find_nocase(at, word)); at++) {
        const char *value = at + strlen(word);
        if ((at == line || !gw_is_alpha(at[-1])) && !gw_is_alpha(*value) && !is_local(line, at))
            return value + strspn(value, " _-.=:#");
    }
    return NULL;
}

static const char *name_after(GwArena *arena, const char *line, const char *word)
{
    const char *name = strstr(line, word);
    name = name ? name + strlen(word) : "";
    size_t size = strcspn(name, " ,;:()[]=");
    return size ? gw_strndup(arena, name, size) : NULL;
}

static bool has_few_other_words(GwArena *arena, const char *line, size_t most)
{
    static const char usual[] =
        "rank|pid|process|global|local|stack|stacks|trace|traceback|dump|dumping|of|for|on|"
        "py|spy|pystack|gdb|python|thread|threads|host|node|worker|gpu";
    size_t others = 0;
    while (*line && others <= most) {
        size_t size = 0;
        while (gw_is_alpha(line[size]))
            size++;
        others += size && !gw_glob(usual, gw_strndup(arena, line, size));
        line += size ? size : 1;
    }
    return others <= most;
}

GwStackLabel gw_read_stack_label(GwArena *arena, const char *line)
{
    static const char *const ornaments[] = {"==", "--", "#", "**", "::", "$ ", "+ ", NULL};
    GwStackLabel label = GW_NO_LABEL;
    bool ornate = gw_starts_any(line, ornaments);
    if (strnlen(line, LONGEST_LABEL) == LONGEST_LABEL ||
        ((label.rank = small_number(value_of(line, "rank"))) < 0 && !ornate))
        return label;
    label.rank = label.rank < GW_MAX_RANKS ? label.rank : GW_UNKNOWN;
    label.pid = small_number(value_of(line, "pid"));
    label.pid = label.pid < 0 ? small_number(value_of(line, "process")) : label.pid;
    label.host = name_after(arena, line, " host ");
    if (gw_starts(line, "=== gpuwhy: ")) {
        label.parent = small_number(value_of(line, "parent"));
        label.state = gw_stack_state_named(name_after(arena, line, " state "));
        label.waits_in = name_after(arena, line, " in ");
    }
    size_t allowed = ornate ? MOST_OTHER_WORDS : gw_ends(line, ":") ? 2 : 0;
    label.is_heading =
        (label.rank >= 0 || label.pid >= 0) && (label.state || has_few_other_words(arena, line, allowed));
    return label;
}

static int number_after(const char *command, const char *word)
{
    const char *at = strstr(command, word);
    return at ? small_number(at + strlen(word) + strspn(at + strlen(word), " =")) : GW_UNKNOWN;
}

int gw_rank_in_command(const char *command)
{
    static const char *const words[] = {" --rank",       " --global-rank", " --global_rank", " --local-rank",
                                        " --local_rank", "::Worker_TP",    "::scheduler_TP"};
    for (size_t i = 0; i < GW_COUNT(words); i++) {
        int rank = number_after(command, words[i]);
        if (rank >= 0 && rank < GW_MAX_RANKS &&
            !(strstr(words[i], "local") && gw_command_spans_nodes(command)))
            return rank;
    }
    return GW_UNKNOWN;
}

int gw_processes_in_command(const char *command)
{
    static const char *const counts[] = {" --nproc_per_node", " --nproc-per-node", " --num_processes",
                                         " --num_gpus"};
    for (size_t i = 0; i < GW_COUNT(counts); i++)
        if (number_after(command, counts[i]) > 0)
            return number_after(command, counts[i]);
    return 0;
}

bool gw_command_spans_nodes(const char *command)
{
    static const char *const counts[] = {" --nnodes", " --num_nodes", " --num-nodes", " --num_machines",
                                         " --nodes"};
    for (size_t i = 0; i < GW_COUNT(counts); i++)
        if (number_after(command, counts[i]) > 1)
            return true;
    return number_after(command, " --node_rank") > 0 || number_after(command, " --node-rank") > 0;
}
