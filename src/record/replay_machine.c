#include "record/replay_machine.h"

#include "base/text.h"
#include "base/words.h"
#include "evidence/machine_values.h"
#include "record/memory_trend.h"
#include "record/replay_series.h"
#include "record/transcript.h"

#include <stdlib.h>

/* NVML lists a GPU's processes only every half minute. */
#define ALL_RANKS_SEEN GW_MINUTE
#define JUST_BEFORE GW_MINUTE

static GwGpu *gpu_of(GwReplay *replay, const GwJson *entry)
{
    int index = gw_entry_int(entry, "gpu");
    return gw_gpu_bit(index) ? &replay->snapshot.gpus[index] : NULL;
}

void gw_replay_find_gpus(GwReplay *replay)
{
    GwGpuSet visible = 0, used = 0;
    GW_EACH (entry, replay->record->entries) {
        GwGpu *gpu = gw_entry_is(*entry, "gpu") ? gpu_of(replay, *entry) : NULL;
        if (!gpu)
            continue;
        /* A GPU that is lost no longer says what it is. */
        if (!*gpu->name || gw_entry_number(*entry, "status") == 0)
            gw_gpu_from_json(*entry, gpu);
        visible |= gw_json_is_true(*entry, "visible") ? gw_gpu_bit(gpu->index) : 0;
        used |= gw_json_is_true(*entry, "used") ? gw_gpu_bit(gpu->index) : 0;
        replay->snapshot.count =
            gpu->index >= replay->snapshot.count ? gpu->index + 1 : replay->snapshot.count;
    }
    bool settled = replay->ended - gw_entry_number(replay->record->start, "time") > ALL_RANKS_SEEN;
    replay->gpus = used && settled ? used : used | visible;
    for (int i = 0; i < replay->snapshot.count; i++)
        if (replay->gpus == gw_gpu_bit(i))
            replay->scope.gpu = gw_replay_gpu(replay, i);
}

static bool is_other_gpu(const GwReplay *replay, const GwGpuKey *key)
{
    for (int i = 0; i < replay->snapshot.count; i++) {
        GwGpuKey known = gw_replay_gpu(replay, i);
        if (gw_gpu_same(key, &known))
            return !(replay->gpus & gw_gpu_bit(i));
    }
    return false;
}

static bool is_jobs_process(const GwReplay *replay, int pid)
{
    GW_EACH (entry, replay->record->entries)
        if (pid >= 0 && gw_entry_is(*entry, "process") && gw_entry_int(*entry, "pid") == pid)
            return true;
    return false;
}

static int64_t xid_of(const GwSignal *signal)
{
    return gw_equal(gw_pairs_get(&signal->values, "library"), "xid")
               ? gw_number(gw_pairs_get(&signal->values, "code"))
               : GW_UNKNOWN;
}

static void add_value(GwReplay *replay, GwSignal *signal, const char *name, const char *value)
{
    if (value)
        GW_PUSH(&replay->arena, signal->values, (GwPair){name, value});
}

/* Adds what the record knows of the event. False for a line that is not the machine's. */
static bool describe_event(GwReplay *replay, GwSignal *signal)
{
    const GwRule *rule = gw_knowledge_rule(replay->scanner->knowledge, signal->rule);
    GwScope *scope = &signal->origin.scope;
    int64_t last_step = gw_replay_time(replay, replay->progressed).micros;
    scope->host = replay->scope.host;
    add_value(replay, signal, GW_JOB_ENDED_AS,
              !replay->failed            ? "succeeded"
              : gw_replay_killed(replay) ? "killed"
                                         : "failed");
    add_value(replay, signal, GW_JOB_LAST_STEP,
              replay->progressed ? gw_format(&replay->arena, "%lld", (long long)last_step) : NULL);
    add_value(replay, signal, GW_JOBS_PROCESS, is_jobs_process(replay, scope->pid) ? "yes" : NULL);
    add_value(replay, signal, GW_OTHER_GPU, is_other_gpu(replay, &scope->gpu) ? "yes" : NULL);
    return rule && rule->machine && signal->role != GW_ROLE_HARMLESS;
}

static GwSignal make_event(GwReplay *replay, const GwJson *entry, const char *rule, const char *what)
{
    const GwGpu *gpu = gpu_of(replay, entry);
    GwGpuKey key = gpu ? gw_replay_gpu(replay, gw_entry_int(entry, "gpu")) : GW_NO_GPU;
    GwSignal event = gw_signal_make(replay->nvml, rule,
                                    gpu ? gw_format(&replay->arena, "GPU %d: %s", key.index, what) : what);
    event.origin.time = gw_replay_time(replay, gw_entry_number(entry, "time"));
    event.origin.scope.gpu = key;
    describe_event(replay, &event);
    return event;
}

static GwSignal make_status_event(GwReplay *replay, const GwJson *entry, const char *rule,
                                  const char *library, const char *label, int64_t code)
{
    const GwStatus *status = gw_status_numbered(replay->scanner->knowledge, library, code, false);
    GwSignal event = make_event(replay, entry, rule,
                                gw_format(&replay->arena, "%s %lld. %s", label, (long long)code,
                                          status && status->description ? status->description : ""));
    add_value(replay, &event, "library", library);
    add_value(replay, &event, "code", gw_format(&replay->arena, "%lld", (long long)code));
    return event;
}

static bool is_in_kernel_log(const GwReplay *replay, const GwSignal *event)
{
    GW_EACH (item, replay->evidence->signals) {
        const GwOrigin *known = &(*item)->origin;
        if (xid_of(event) >= 0 && xid_of(*item) == xid_of(event) && known->stream != replay->nvml &&
            !gw_gpu_differ(&event->origin.scope.gpu, &known->scope.gpu) &&
            !gw_hosts_differ(replay->scope.host, known->scope.host) &&
            llabs(known->time.micros - event->origin.time.micros) < JUST_BEFORE)
            return true;
    }
    return false;
}

static void raise_event(GwReplay *replay, GwSignal event)
{
    /* The kernel's line for the same Xid says more. */
    GwSignal *kept =
        is_in_kernel_log(replay, &event) ? NULL : gw_evidence_add_signal(replay->evidence, &event);
    /* One signal stands for all its repeats, and has the time of the one at the crash. */
    if (kept && kept->origin.time.micros < gw_replay_time(replay, replay->crashed - JUST_BEFORE).micros)
        kept->origin.time = event.origin.time;
}

static void raise_nvml_events(GwReplay *replay)
{
    const GwJson *before[GW_MAX_GPUS] = {0};
    GW_EACH (item, replay->record->entries) {
        const GwJson *entry = *item;
        int64_t xid = gw_entry_number(entry, "xid"), status = gw_entry_number(entry, "status");
        if (gw_entry_is(entry, "xid") && xid >= 0)
            raise_event(replay, make_status_event(replay, entry, "probe.xid", "xid", "Xid", xid));
        if (!gw_entry_is(entry, "gpu") || !gpu_of(replay, entry))
            continue;
        const GwJson **last = &before[gw_entry_int(entry, "gpu")];
        if ((status == GW_NVML_GPU_IS_LOST || status == GW_NVML_RESET_REQUIRED) &&
            gw_entry_number(*last, "status") != status) {
            GwSignal event =
                make_status_event(replay, entry, "probe.nvml-gpu", "nvml", "NVML status", status);
            add_value(replay, &event, GW_FROM_THE_START, *last ? NULL : "yes");
            raise_event(replay, event);
        }
        int64_t errors = gw_entry_number(entry, "ecc_uncorrected"),
                earlier = gw_entry_number(*last, "ecc_uncorrected");
        if (earlier >= 0 && errors > earlier)
            raise_event(replay, make_event(replay, entry, "probe.ecc-uncorrected",
                                           gw_format(&replay->arena, "%s while the job ran",
                                                     gw_words_count(&replay->arena, errors - earlier,
                                                                    "uncorrected ECC error"))));
        *last = entry;
    }
}

static void add_throttling(GwReplay *replay, GwStream *stream, int index, GwReading reasons)
{
    const char *why = reasons & GW_THROTTLE_POWER_BRAKE ? "the power supply asked for it"
                      : reasons & (GW_THROTTLE_SOFT_THERMAL | GW_THROTTLE_HARD_THERMAL) ? "it was too hot"
                                                                                        : NULL;
    if (!why)
        return;
    GwFact fact = gw_fact_make(
        stream, "throttled", reasons & GW_THROTTLE_POWER_BRAKE ? "power" : "heat",
        gw_format(&replay->arena, "GPU %d lowered its clocks in the last minute: %s", index, why));
    fact.origin.scope.gpu = gw_replay_gpu(replay, index);
    gw_evidence_add_fact(replay->evidence, &fact);
}

/* As they were just before the crash: afterwards a GPU is cool and empty. */
static void add_gpu_facts(GwReplay *replay, GwStream *stream, const GwJson *driver)
{
    int64_t taken[GW_MAX_GPUS] = {0};
    GwReading throttle[GW_MAX_GPUS] = {0};
    GW_EACH (entry, replay->record->entries) {
        GwGpu *gpu = gw_entry_is(*entry, "sample") ? gpu_of(replay, *entry) : NULL;
        int64_t time = gw_entry_number(*entry, "time"), reasons = gw_entry_number(*entry, "throttle");
        int index = gw_entry_int(*entry, "gpu");
        if (gpu && (!taken[index] || (time > taken[index] && time <= replay->crashed))) {
            gw_sample_from_json(*entry, &gpu->sample);
            taken[index] = time;
        }
        if (gpu && reasons > 0 && time >= replay->crashed - JUST_BEFORE)
            throttle[index] |= reasons;
    }
    GwSnapshot *ours = gw_alloc(&replay->arena, sizeof *ours);
    if (!ours)
        return;
    for (int i = 0; i < replay->snapshot.count; i++)
        if (replay->gpus & gw_gpu_bit(i)) {
            ours->gpus[ours->count++] = replay->snapshot.gpus[i];
            add_throttling(replay, stream, i, throttle[i]);
        }
    ours->outcome.kind = ours->count && ours->count == replay->snapshot.count ? GW_WORKED : GW_NOT_RUN;
    ours->driver_cuda = gw_entry_int(driver, "cuda");
    snprintf(ours->driver_version, sizeof ours->driver_version, "%s",
             gw_entry_text(driver, "version") ? gw_entry_text(driver, "version") : "");
    replay->add_gpu_facts(replay->evidence, stream, ours);
}

void gw_replay_machine(GwReplay *replay)
{
    const GwJson *driver = gw_last_entry(&replay->record->entries, "driver");
    const GwJson *no_log = gw_last_entry(&replay->record->entries, "no-kernel-log");
    GwStream *stream = replay->nvml = gw_replay_stream(replay, "nvml");
    if (!stream)
        return;
    GwTranscript kernel;
    gw_transcript_read(&kernel, replay, "kernel", "dmesg", 0);
    stream->kind = GW_MACHINE_PAST;
    if (kernel.stream)
        kernel.stream->kind = GW_MACHINE_PAST;
    gw_transcript_finish(&kernel, replay, describe_event);
    raise_nvml_events(replay);
    add_gpu_facts(replay, stream, driver);
    const char *state = gw_entry_text(driver, "state"), *problem = gw_entry_text(driver, "problem");
    if (gw_equal(state, "refused"))
        state = gw_format(&replay->arena, "%d", gw_entry_int(driver, "status"));
    gw_replay_fact(replay, stream, "nvml", state, problem ? problem : "NVML answered");
    bool watched = !no_log;
    GW_EACH (entry, replay->record->entries)
        watched |= gw_entry_is(*entry, "gpu") && gw_json_is_true(*entry, "reports_xids");
    gw_replay_fact(replay, stream, "xids_watched", watched && replay->snapshot.count ? "yes" : NULL,
                   "Xids were watched for while the job ran");
    gw_replay_series(replay, stream);
    gw_replay_memory_trends(replay, stream);
}
