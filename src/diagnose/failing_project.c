#include "diagnose/failing_project.h"

#include "base/text.h"

#include <string.h>

/* Python and PyTorch lie under every library, and mostly report their callers' mistakes. */
static bool is_foundation(const char *call)
{
    return gw_glob(
        "torch/*|python3*/*|Lib/*|importlib/*|asyncio/*|collections/*|concurrent/*|ctypes/*|email/*|"
        "encodings/*|http/*|json/*|logging/*|multiprocessing/*|pathlib/*|re/*|sqlite3/*|unittest/*|"
        "urllib/*|xml/*|zipfile/*",
        call);
}

/* Progress bars, launchers, pools, wrappers, settings and HTTP clients pass on what is wrong elsewhere. */
static bool passes_errors_on(const char *call)
{
    return gw_glob("tqdm/*|bin/*|Scripts/*|papermill/*|joblib/*|distributed/*|accelerate/launchers.py*|"
                   "accelerate/commands/*|accelerate/utils/operations.py*|accelerate/data_loader.py*|"
                   "omegaconf/*|yaml/*|loguru/*|requests/*|urllib3/*|httpx/*|httpcore/*|aiohttp/*|"
                   "aiohappyeyeballs/*",
                   call);
}

/* The user's own folder may be named like a library, as `datasets` often is. */
static bool is_in_users_file(const GwFactSet *facts, const char *call)
{
    const char *slash = strrchr(call, '/');
    GW_EACH (pair, facts->values)
        if (slash && gw_equal(pair->name, "traced_frame") &&
            !strncmp(slash + 1, pair->value, strcspn(pair->value, ":") + 1))
            return true;
    return false;
}

/* A library that we do not know gets its name and no package: a log must not choose what pip installs. */
static const char *unknown_library(GwArena *arena, const char *call)
{
    size_t size = gw_identifier_size(call);
    return size && call[size] == '/' ? gw_strndup(arena, call, size) : NULL;
}

/* The innermost call's project. Where none of the code is the user's, a library answers for its helpers. */
void gw_derive_failing_project(GwFactSet *facts, const GwKnowledge *knowledge)
{
    const GwProject *project = NULL;
    const char *innermost = NULL;
    GW_EACH (pair, facts->values) {
        if (!gw_equal(pair->name, "calls") || is_foundation(pair->value) || passes_errors_on(pair->value))
            continue;
        if (is_in_users_file(facts, pair->value))
            break;
        innermost = innermost ? innermost : pair->value;
        project = gw_project_named(knowledge, pair->value, strcspn(pair->value, "/"));
        if (project || gw_facts_get(facts, "frame"))
            break;
    }
    if (project) {
        gw_facts_add(facts, "failing_project", project->package ? project->title : NULL, NULL);
        gw_facts_add(facts, "failing_package", project->package, NULL);
    } else if (innermost) {
        gw_facts_add(facts, "failing_project", unknown_library(facts->arena, innermost), NULL);
    }
}
