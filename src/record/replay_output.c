#include "record/replay_output.h"

#include "base/text.h"
#include "record/transcript.h"

/* A buffer is written out after the error that ended the job, in one or two pieces. Steps that came on more
 * occasions than that show that the job went on. */
#define ADVANCES_TO_OUTLIVE 3
#define TIME_TO_DIE (10 * GW_SECOND)
/* The driver also logs errors that the program goes on to handle, so only those close to the crash count. */
#define DRIVER_WINDOW (5 * GW_SECOND)

static const char *stream_name(GwReplay *replay, const char *name)
{
    int rank = replay->scope.rank;
    return rank >= 0 ? gw_format(&replay->arena, "rank%d/%s", rank, name) : name;
}

static int64_t last_advance(const GwTranscript *transcript)
{
    return transcript->advances.count ? transcript->advances.items[transcript->advances.count - 1].time : 0;
}

static size_t advances_after(const GwTranscript *transcript, const GwSignal *signal)
{
    size_t count = transcript->advances.count, before = count;
    while (before && transcript->advances.items[before - 1].time > signal->origin.time.micros)
        before--;
    return count - before;
}

/* Steps that trail a failed job's last error in one go had been waiting in a buffer. */
static void discount_buffered_steps(GwTranscript *transcript)
{
    const GwSignal *last = NULL;
    GW_EACH (signal, transcript->evidence.signals)
        if (gw_role_fails((*signal)->role) && (*signal)->role != GW_ROLE_ECHO &&
            (!last || (*signal)->life.work >= last->life.work))
            last = *signal;
    if (!last || advances_after(transcript, last) >= ADVANCES_TO_OUTLIVE)
        return;
    const GwRun *run =
        gw_evidence_run(&transcript->evidence, transcript->stream, transcript->stream->attempt, GW_UNKNOWN);
    int64_t lines = last->life.lines;
    GW_EACH (signal, transcript->evidence.signals)
        if (run && run->life_time.micros - last->origin.time.micros < TIME_TO_DIE &&
            (*signal)->life.lines >= lines)
            (*signal)->life.lines = transcript->stream->life.lines;
    int64_t from = last->life.work;
    GW_EACH (signal, transcript->evidence.signals)
        if ((*signal)->life.work >= from && from < transcript->stream->life.work) {
            (*signal)->life.work = transcript->stream->life.work;
            (*signal)->step = transcript->stream->last_step;
        }
}

/* Steps usually go to one stream and errors to the other. */
static void lend_steps(GwTranscript *to, const GwTranscript *from)
{
    size_t count = from->advances.count;
    if (!to->stream || !count)
        return;
    const GwAdvance *advances = from->advances.items, *last = &advances[count - 1];
    bool fresher = last->time > last_advance(to) + GW_SECOND || !to->advances.count;
    GW_EACH (item, to->evidence.signals) {
        GwSignal *signal = *item;
        size_t before = count - advances_after(from, signal);
        const GwAdvance *then = count - before < ADVANCES_TO_OUTLIVE ? last
                                : before                             ? &advances[before - 1]
                                                                     : NULL;
        signal->life.work += then ? then->progress : 0;
        if (then && (fresher || signal->step < 0))
            signal->step = then->step;
    }
    to->stream->life.work += last->progress;
}

static bool is_about_gpus(const GwReplay *replay, const GwSignal *signal)
{
    const GwRule *rule = gw_knowledge_rule(replay->scanner->knowledge, signal->rule);
    const char *library = gw_pairs_get(&signal->values, "library");
    return signal->status || (library && !gw_equal(library, "exit")) || (rule && rule->meaning.sticky) ||
           gw_glob("*cuda*|*gpu*|*cudnn*|*cublas*|*nccl*", signal->origin.text);
}

static bool is_open_failure(const GwTranscript *transcript, const GwSignal *signal)
{
    return gw_role_fails(signal->role) &&
           transcript->stream->life.work - signal->life.work < GW_WORK_TO_OUTLIVE;
}

static void find_crash(GwReplay *replay, const GwTranscript *transcript)
{
    if (last_advance(transcript) > replay->progressed) {
        replay->progressed = last_advance(transcript);
        replay->step = transcript->stream->last_step;
    }
    GW_EACH (item, transcript->evidence.signals) {
        const GwSignal *signal = *item;
        int64_t time = signal->origin.time.micros;
        if (!is_open_failure(transcript, signal) || signal->role == GW_ROLE_ECHO)
            continue;
        replay->has_error = true;
        replay->has_gpu_error |= is_about_gpus(replay, signal);
        replay->crashed = time < replay->crashed ? time : replay->crashed;
    }
}

/* A launcher's output comes from other ranks and hosts, and says so where it can. */
static bool claim(GwReplay *replay, GwSignal *signal)
{
    GwScope *scope = &signal->origin.scope;
    const GwJson *command = gw_json_first(replay->record->start, "command", GW_JSON_ARRAY);
    const char *launcher = command ? command->text : NULL;
    bool remote = launcher && gw_glob("*srun|*mpirun*|*mpiexec*|*ssh|*kubectl", launcher);
    if (!scope->host && !remote && scope->rank == replay->scope.rank) {
        scope->host = replay->scope.host;
        if (!gw_gpu_differ(&scope->gpu, &replay->scope.gpu))
            gw_gpu_complete(&scope->gpu, &replay->scope.gpu);
    }
    return true;
}

/* What the job prints while it is being ended for a hang is our doing. */
static void forget_after_hang(const GwReplay *replay, GwTranscript *transcript)
{
    int64_t hang = gw_entry_number(gw_last_entry(&replay->record->entries, "hang"), "time");
    GwEvidence *evidence = &transcript->evidence;
    while (hang >= 0 && evidence->signals.count &&
           evidence->signals.items[evidence->signals.count - 1]->origin.time.micros > hang)
        evidence->signals.count--;
}

/* Beside an error of the job's own the driver's statuses add nothing, but its reasons for them do. */
static bool explains_crash(GwReplay *replay, GwSignal *signal)
{
    int64_t *time = &signal->origin.time.micros;
    bool near = *time >= replay->crashed - DRIVER_WINDOW &&
                (*time <= replay->crashed + DRIVER_WINDOW || *time >= replay->ended - DRIVER_WINDOW);
    if (!replay->failed || !near ||
        (replay->has_error && (signal->status || signal->role != GW_ROLE_ERROR || !replay->has_gpu_error)))
        return false;
    /* The file is read every few seconds, but the driver wrote before the job could. */
    *time = *time < replay->crashed ? *time : replay->crashed - 1;
    signal->step = replay->step;
    return claim(replay, signal);
}

static void read_rank_logs(GwReplay *replay)
{
    GW_EACH (entry, replay->record->entries) {
        const char *name = gw_entry_text(*entry, "stream"), *text = gw_entry_text(*entry, "text");
        if (gw_entry_is(*entry, "left-out") && text)
            gw_evidence_warn(replay->evidence, "%s", text);
        if (!name || !gw_json_is_true(*entry, "file"))
            continue;
        GwTranscript file;
        gw_transcript_read(&file, replay, name, name, 0);
        forget_after_hang(replay, &file);
        find_crash(replay, &file);
        gw_transcript_finish(&file, replay, claim);
    }
}

static int own_exit_status(const GwReplay *replay)
{
    const GwJson *end = replay->record->end;
    int status = gw_entry_int(end, "status");
    bool ended_by_others = gw_entry_text(end, "ended_for") || gw_entry_int(end, "received") > 0;
    return replay->failed && !ended_by_others && !replay->follows_another && status > 0 ? status : 0;
}

static bool is_last_words(const GwSignal *signal)
{
    return gw_pairs_get(&signal->values, "last_words");
}

static bool ends_in_error(const GwTranscript *transcript)
{
    GW_EACH (signal, transcript->evidence.signals)
        if (is_open_failure(transcript, *signal) && !is_last_words(*signal))
            return true;
    return false;
}

/* A complaint may be the last thing on one stream, and the job go on, or fail, on the other. */
static void doubt_last_words(const GwReplay *replay, GwTranscript *transcript, const GwTranscript *other)
{
    GwEvidence *evidence = &transcript->evidence;
    size_t kept = 0;
    GW_EACH (signal, evidence->signals)
        if (!is_last_words(*signal) ||
            (!ends_in_error(other) && advances_after(other, *signal) < ADVANCES_TO_OUTLIVE &&
             replay->ended - (*signal)->origin.time.micros < TIME_TO_DIE))
            evidence->signals.items[kept++] = *signal;
    evidence->signals.count = kept;
}

void gw_replay_output(GwReplay *replay)
{
    GwTranscript out, err, driver;
    int status = own_exit_status(replay);
    gw_transcript_read(&out, replay, "output", stream_name(replay, "output"), status);
    if (!out.stream)
        gw_transcript_read(&out, replay, "stdout", stream_name(replay, "stdout"), status);
    gw_transcript_read(&err, replay, "stderr", stream_name(replay, "stderr"), status);
    forget_after_hang(replay, &out);
    forget_after_hang(replay, &err);
    if (replay->failed) {
        discount_buffered_steps(&out);
        discount_buffered_steps(&err);
    }
    lend_steps(&err, &out);
    lend_steps(&out, &err);
    doubt_last_words(replay, &err, &out);
    doubt_last_words(replay, &out, &err);
    find_crash(replay, &out);
    find_crash(replay, &err);
    gw_transcript_finish(&out, replay, claim);
    gw_transcript_finish(&err, replay, claim);
    read_rank_logs(replay);
    gw_transcript_read(&driver, replay, "driver", stream_name(replay, GW_DRIVER_LOG_FILE), 0);
    gw_transcript_finish(&driver, replay, explains_crash);
}
