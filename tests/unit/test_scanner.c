/* The scanner never changes an answer: on seeded random logs it gives what reading every line gives. */
#include "support.h"

#include "base/text.h"
#include "fleet/fleet.h"
#include "logs/log.h"

#include <string.h>

enum {
    ROUNDS = 220
};

static const char *const errors[] = {
    "Traceback (most recent call last):\n  File \"serve.py\", line 52, in handle\n    out = model(x)\n"
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB",
    "Traceback (most recent call last):\n  File \"fit.py\", line 90, in <module>\n    main()\n"
    "  File \"fit.py\", line 9, in main\n    batch['labels']\nKeyError: 'labels'",
    "Exception in thread Thread-2:\nTraceback (most recent call last):\n  File \"feed.py\", line 7, in run\n"
    "    load()\nshards.ShardMissing: shard 12",
    "RuntimeError: CUDA error: an illegal memory access was encountered",
    "solver.cu:80: CUDA error: no kernel image is available for execution on the device",
    "slurmstepd: error: *** JOB 4711 ON gpu07 CANCELLED AT 2025-03-11T04:22:41 DUE TO TIME LIMIT ***",
    "warning: Cuda API error detected: cudaLaunchKernel returned (0x9)",
    /* Only `nearby` rules know these. */
    "2025-03-11 04:22:41 ERROR the tracker gave no answer",
    "cuda stream sync failed.",
};

static void add_output(GwBuffer *log, uint64_t *seed, size_t lines, int64_t *step)
{
    uint32_t style = next_random(seed) % 6;
    for (size_t i = 0; i < lines; i++) {
        uint32_t number = next_random(seed);
        if (style == 0 || (style == 1 && number % 4 == 0))
            gw_buffer_format(log, "step %lld | loss 2.%u | test error: 0.%u\n", (long long)++*step,
                             number % 999, number % 97);
        else if (style == 2)
            gw_buffer_format(log, "INFO: 127.0.0.1:%u - \"POST /v1/embed HTTP/1.1\" 200 OK\n",
                             number % 60000);
        else if (style == 3)
            gw_buffer_text(log, "warning: Cuda API error detected: cudaLaunchKernel returned (0x0)\n");
        else if (style == 4 && number % 50 == 0)
            gw_buffer_format(log, "gpu07:%u:4188 [0] NCCL INFO NET/Plugin: Could not find: libnccl-net.so.\n",
                             number % 9999);
        else
            gw_buffer_format(log, "the loader has opened shard %u of the bf16 set\n", number);
    }
}

static void add_deep_traceback(GwBuffer *log, size_t depth)
{
    gw_buffer_text(
        log, "Traceback (most recent call last):\n  File \"fit.py\", line 90, in <module>\n    main()\n");
    for (size_t i = 0; i < depth; i++)
        gw_buffer_format(log, "  File \"net.py\", line %zu, in forward\n    return self.inner(x)\n", i + 1);
    gw_buffer_text(log, "net.TooDeep: no layer left\n");
}

static void write_log(GwBuffer *log, uint64_t seed)
{
    static const size_t lengths[] = {0, 1, 5, 19, 30, 70, 150, 260, 700, 3000};
    int64_t step = 0;
    add_output(log, &seed, 2500, &step);
    for (uint32_t parts = 1 + next_random(&seed) % 4; parts > 0; parts--) {
        uint32_t which = next_random(&seed) % (GW_COUNT(errors) + 1);
        if (which < GW_COUNT(errors))
            gw_buffer_format(log, "%s\n", errors[which]);
        else
            add_deep_traceback(log, next_random(&seed) % 400);
        for (uint32_t stretches = next_random(&seed) % 4; stretches > 0; stretches--)
            add_output(log, &seed, lengths[next_random(&seed) % GW_COUNT(lengths)], &step);
    }
    if (next_random(&seed) % 4 == 0)
        gw_buffer_text(log, "Training finished\n");
}

static const char *answer(GwArena *arena, const GwScanner *scanner, const GwBuffer *text)
{
    GwEvidence evidence = {0};
    GwDiagnosis diagnosis;
    GwError error = {0};
    GwLogKind kind;
    GwBuffer out = {0};
    GwMatcher *matcher = gw_matcher_new(scanner);
    GwLog *log = gw_log_open(scanner, matcher, &evidence, "job.log");
    gw_log_feed(log, text->bytes, text->size);
    assert_true(gw_log_close(log, &kind, &error));
    gw_diagnose(&diagnosis, &evidence, scanner->knowledge);
    gw_buffer_format(&out, "%s, %s, first error on line %lld", gw_verdict_name(diagnosis.verdict),
                     gw_outcome_name(diagnosis.outcome),
                     (long long)(diagnosis.first_error ? diagnosis.first_error->line : 0));
    GW_EACH (cause, diagnosis.causes)
        gw_buffer_format(&out, "; %s, %s, line %lld, from line %lld", cause->cause->id,
                         gw_confidence_name(cause->confidence),
                         (long long)cause->evidence.items[0].origin->line, (long long)cause->location.line);
    GW_EACH (survived, diagnosis.survived)
        gw_buffer_format(&out, "; outlived line %lld", (long long)survived->line.origin->line);
    gw_diagnosis_free(&diagnosis);
    gw_evidence_free(&evidence);
    gw_matcher_free(matcher);
    return gw_buffer_finish(&out, arena);
}

TEST(the_scanner_gives_the_answer_of_a_full_read)
{
    const GwScanner *scanner = &built_in_rules()->scanner;
    GwScanner full = *scanner;
    full.reads_all = true;
    size_t recovered = 0, failed = 0, differing = 0;
    for (uint64_t round = 1; round <= ROUNDS; round++) {
        GwArena arena = {0};
        GwBuffer log = {0};
        write_log(&log, round);
        const char *scanned = answer(&arena, scanner, &log), *read = answer(&arena, &full, &log);
        if (!gw_equal(scanned, read)) {
            print_error("seed %d\n  scanned: %s\n  read:    %s\n", (int)round, scanned, read);
            differing++;
        }
        recovered += strstr(read, "recovered") != NULL;
        failed += strstr(read, "failed") != NULL;
        gw_buffer_free(&log);
        gw_arena_free(&arena);
    }
    assert_int_equal(differing, 0);
    assert_true(recovered > ROUNDS / 10 && failed > ROUNDS / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_scanner_gives_the_answer_of_a_full_read)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
