"""The guilty ranks are named, and no innocent one."""

import json
import re
from pathlib import Path

import pytest
from job_lines import OUT_OF_MEMORY, first, traceback
from recorded import entries, failure, job, records
from support import diagnose, ids, result, run, write

GLOO = "RuntimeError: [../third_party/gloo/gloo/transport/tcp/"
CLOSED = GLOO + "pair.cc:547] Connection closed by peer [10.0.0.2]:4021"
TIMED_OUT = GLOO + "unbound_buffer.cc:78] Timed out waiting 20000ms for recv operation to complete"
KEY_ERROR = "KeyError: 'label'"
WATCHDOG = (
    "[E311 {time}.000100 ProcessGroupNCCL.cpp:563] [Rank {rank}] Watchdog caught collective operation timeout: "
    "WorkNCCL(SeqNum=91, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600012 milliseconds\n"
)


def labelled(label, text):
    return "".join(label + line for line in text.splitlines(keepends=True))


def trace(error, rank=None):
    text = f'Traceback (most recent call last):\n  File "fit.py", line 9, in <module>\n    main()\n{error}\n'
    return text if rank is None else labelled(f"[rank{rank}]: ", text)


def traces(error, *ranks):
    return "".join(trace(error, rank) for rank in ranks)


def watchdog(rank, time="04:20:00"):
    return WATCHDOG.format(rank=rank, time=time)


def torchrun(codes, *, first=0, stopped=(), quoted=None, lists_stopped=True):
    """The launcher's last words. `codes` maps local ranks to exit codes, with the "root cause" first."""
    stopped = [*stopped, *(local for local, code in codes.items() if code == -15)]
    log = "".join(f"W0311 04:20:01.1 40 api.py:897] Sending process {50 + n} closing signal SIGTERM\n" for n in stopped)
    root, *others = (local for local in codes if lists_stopped or local not in stopped)
    log += f"E0311 04:20:01.2 40 api.py:869] failed (exitcode: {codes[root]}) local_rank: {root} (pid: {50 + root})\n"

    def entry(local):
        error = (quoted or {}).get(local)
        return (
            f"[{local}]:\n  time      : 2025-03-11_04:20:01\n  host      : gpu{first}\n"
            f"  rank      : {first + local} (local_rank: {local})\n  exitcode  : {codes[local]} (pid: {50 + local})\n"
            f"  error_file: <N/A>\n  traceback : {trace(error) if error else 'To enable traceback see: the docs'}\n"
        )

    log += "torch.distributed.elastic.multiprocessing.errors.ChildFailedError:\nFailures:\n"
    return log + "".join(map(entry, others)) + "Root Cause (first observed failure):\n" + entry(root)


def blamed(diagnosis):
    cause = diagnosis["causes"][0]
    assert cause["rank"] == (cause["ranks"] or [None])[0]
    return cause["id"], cause["ranks"]


def fingerprint(rank, shape):
    return f"Rank {rank} is running collective: CollectiveFingerPrint(OpType=ALLREDUCE, TensorShape=[{shape}])"


def mismatch(shapes, *reporters):
    def report(rank):
        other = next(n for n, shape in enumerate(shapes) if shape != shapes[rank])
        calls = f"{fingerprint(rank, shapes[rank])}, but {fingerprint(other, shapes[other])}."
        return trace(f"RuntimeError: Detected mismatch between collectives on ranks. {calls}", rank)

    return "".join(map(report, reporters)) + torchrun(dict.fromkeys(range(len(shapes)), 1))


def dump_signal(rank, joined):
    return (
        f"[rank{rank}]:[E311 04:20:01.0 ProcessGroupNCCL.cpp:1746] [PG ID 0 PG GUID 0(default_pg) Rank {rank}] "
        "Received a dump signal due to a collective timeout from rank 0 and we will try our best to dump the debug "
        f"info. Last enqueued NCCL work: {joined}, last completed NCCL work: 90.\n"
    )


def spawned(index, error):
    return (
        trace("torch.multiprocessing.spawn.ProcessRaisedException:")
        + f"\n-- Process {index} terminated with the following error:\n"
        + trace(error).replace("<module>", "_wrap")
    )


def hydra(*ends):
    heading = "=" * 83 + "\n=   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES\n"
    entry = "=   RANK {0} PID 5{0} RUNNING AT gpu0\n=   KILLED BY SIGNAL: {1}\n"
    return "".join(heading + entry.format(rank, end) for rank, end in enumerate(ends))


DESYNC, EXCEPTION, HOST_MEMORY = "distributed.desync", "program.exception", "memory.host"
OTHER_SIZES = "RuntimeError: [2]: params[0] in this process with sizes [5] appears not to match sizes of the same param"
OTHER_SIZES += " in process 0."
BARRIER = "RuntimeError: [Rank 0]: Ranks 1, 3 failed to pass monitoredBarrier in 5000 ms"
WORLD = "[INFO] [launch.py:164:main] dist_world_size=3\n"

JOBS = {
    "one of three sleeps": (traces(TIMED_OUT, 0, 2) + torchrun({0: 1, 1: -15, 2: 1}), DESYNC, [1]),
    "the last of two sleeps": (traces(TIMED_OUT, 0) + torchrun({0: 1, 1: -15}), DESYNC, [1]),
    "the launcher has to kill it": (traces(TIMED_OUT, 0) + torchrun({0: 1, 1: -9}, stopped=[1]), DESYNC, [1]),
    "an old release labels nothing": (
        trace(TIMED_OUT) * 2 + torchrun({0: 1, 1: 1, 2: -15}, lists_stopped=False),
        DESYNC,
        [2],
    ),
    "two were ended before they spoke": (traces(TIMED_OUT, 0) + torchrun({0: 1, 1: -15, 2: -15}), DESYNC, []),
    "all wait": (traces(TIMED_OUT, 0, 1) + torchrun({0: 1, 1: 1}), DESYNC, []),
    "only rank 0's output is shown": (traces(TIMED_OUT, 0) + torchrun({0: 1, 1: -6}), DESYNC, []),
    "the size is unknown": (traces(TIMED_OUT, 0, 2), DESYNC, []),
    "the other node's log is missing": (traces(TIMED_OUT, 1) + torchrun({0: 1}, first=1), DESYNC, []),
    "a wait is wrapped in an exception": (
        trace(TIMED_OUT, 0) + trace("ValueError: the step failed", 0) + torchrun({0: 1, 1: -15}),
        DESYNC,
        [1],
    ),
    "one leaves early": (traces(CLOSED, 0, 2) + torchrun({0: 1, 2: 1}), DESYNC, [1]),
    "one exits without a word": (traces(CLOSED, 0, 2) + torchrun({1: 3, 0: -15, 2: -15}), EXCEPTION, [1]),
    "the killed one is not the root cause": (traces(CLOSED, 0) + torchrun({0: 1, 1: -15, 2: -9}), HOST_MEMORY, [2]),
    "one is killed on the second node": (traces(CLOSED, 4) + torchrun({1: -9, 0: 1}, first=4), HOST_MEMORY, [5]),
    "all are killed": (torchrun({0: -9, 1: -9}), HOST_MEMORY, []),
    "the root cause only exited first": (torchrun({0: 1, 1: -15}), EXCEPTION, []),
    "its error comes after the waits": (
        traces(CLOSED, 0, 1) + trace("RuntimeError: stale shard", 2) + torchrun({0: 1, 1: 1, 2: 1}),
        EXCEPTION,
        [2],
    ),
    "an error without a label": (trace(KEY_ERROR) + torchrun({1: 1, 0: -15}), EXCEPTION, [1]),
    "the summary quotes the errors": (torchrun({0: 1, 1: 1}, quoted={0: CLOSED, 1: KEY_ERROR}), EXCEPTION, [1]),
    "two have the error": (traces(OUT_OF_MEMORY, 3, 1) + traces(CLOSED, 0, 2), "memory.device", [3, 1]),
    "all have the error": (traces(KEY_ERROR, 0, 1, 2) + torchrun({0: 1, 1: 1, 2: 1}), EXCEPTION, []),
    "all have it, without labels": (trace(KEY_ERROR) * 2 + torchrun({0: 1, 1: -15}), EXCEPTION, []),
    "--tee counts within the node": (
        labelled("[default1]:", trace(KEY_ERROR)) + torchrun({1: 1, 0: -15}, first=8),
        EXCEPTION,
        [9],
    ),
    "srun's label is the node's": (
        labelled("1: ", trace(KEY_ERROR) + torchrun({2: 1, 0: -15}, first=4)) + "srun: error: gpu4: task 1: Aborted\n",
        EXCEPTION,
        [6],
    ),
    "a small group counts by itself": (
        WORLD + "[rank1]:" + watchdog(0) + "[rank2]:" + watchdog(1),
        DESYNC,
        [0],
    ),
    "a barrier names two": (trace(BARRIER, 0) + torchrun({0: 1, 1: -15, 2: -15, 3: -15}), DESYNC, [1, 3]),
    "a small group's barrier": (trace(BARRIER, 4), DESYNC, []),
    "the late one answers the watchdog": (
        watchdog(0) + dump_signal(0, 91) + dump_signal(1, 90) + dump_signal(2, 91),
        DESYNC,
        [1],
    ),
    "the minority differs": (mismatch([8, 4, 4], 0, 1, 2), DESYNC, [0]),
    "the minority did not report": (mismatch([4, 4, 8], 0), DESYNC, [2]),
    "only the minority reported": (mismatch([4, 8, 4], 1), DESYNC, []),
    "two against two": (mismatch([4, 8, 4, 8], 0, 1, 2, 3), DESYNC, []),
    "one against one": (mismatch([4, 8], 0, 1), DESYNC, []),
    "one model differs": (trace(OTHER_SIZES, 2) + traces(CLOSED, 0, 1), DESYNC, [2]),
    "rank 0's model differs": (traces(OTHER_SIZES, 1, 2) + traces(CLOSED, 0), DESYNC, [0]),
    "who reports a wrong size": (
        "what():  [enforce fail at pair.cc:446] op.preamble.length <= op.nbytes. 4096 vs 2048\n"
        + traces(CLOSED, 1, 2)
        + torchrun({0: -6, 1: -15, 2: -15}),
        DESYNC,
        [],
    ),
    "spawn quotes an error": (spawned(1, KEY_ERROR), EXCEPTION, [1]),
    "spawn quotes a wait": (spawned(0, TIMED_OUT), DESYNC, []),
    "spawn's process exits": (
        trace("torch.multiprocessing.spawn.ProcessExitedException: process 2 terminated with exit code 3"),
        EXCEPTION,
        [2],
    ),
    "Open MPI wraps its line": (
        "prterun noticed that process rank 2 with PID 52 on node gpu0 exited on\nsignal 9 (Killed).\n",
        HOST_MEMORY,
        [2],
    ),
    "Open MPI gives a status": ("  Process name: [prterun-gpu0-40@1,2]\n  Exit code:    3\n", EXCEPTION, [2]),
    "MPICH aborts": (
        trace(KEY_ERROR) + "application called MPI_Abort(MPI_COMM_WORLD, 1) - process 2\n",
        EXCEPTION,
        [2],
    ),
    "Intel MPI kills the others": (hydra("9 (Killed)", "6 (Aborted)", "9 (Killed)"), None, [1]),
    "srun lists its tasks": (
        traces(CLOSED, 0) + "srun: error: gpu0: task 2: Killed\nsrun: error: gpu0: tasks 0-1,3: Terminated\n",
        HOST_MEMORY,
        [2],
    ),
    "srun's task is a node": (traces(CLOSED, 0, 2) + "srun: error: gpu4: task 1: Killed\n", None, []),
    "DeepSpeed shows its last command": (
        WORLD + traces(CLOSED, 0, 2) + "[ERROR] ['fit.py', '--local_rank=2'] exits with return code = -9\n",
        HOST_MEMORY,
        [1],
    ),
    "Lightning names its child": (
        "[rank: 2] Child process with PID 52 terminated with code -9. Forcefully terminating all other processes\n",
        HOST_MEMORY,
        [2],
    ),
    "all are told to end": (
        WORLD + "slurmstepd: error: *** JOB 7 ON gpu0 CANCELLED AT 2025-03-11T04:20:00 ***\n" + traces(CLOSED, 0, 2),
        "job.stopped",
        [],
    ),
    "an error runs on from a step": (f"[rank0]: step 7 | loss 1.2[rank1]: {OUT_OF_MEMORY}\n", "memory.device", [1]),
    "a step runs on from an error": (f"[rank1]: {OUT_OF_MEMORY}[rank0]: saving\n", "memory.device", [1]),
}


@pytest.mark.parametrize(("log", "cause", "ranks"), JOBS.values(), ids=JOBS)
def test_who_is_blamed(log, cause, ranks):
    found, named = blamed(diagnose(log))
    assert (found, named) == (cause or found, ranks)


@pytest.mark.parametrize("code", [3, -9, -11])
def test_a_silent_death_is_the_key_evidence(code):
    cause = diagnose(traces(CLOSED, 0, 2) + torchrun({1: code, 0: 1, 2: -15}))["causes"][0]
    assert re.search(rf"exitcode ?: {code}\b", cause["evidence"][0]["text"])
    assert (cause["ranks"], cause["host"]) == ([1], "gpu0")


def test_torchruns_folders_count_within_their_node():
    for node, errors in {"a": [trace(TIMED_OUT, 0), trace(TIMED_OUT, 1)], "b": [trace(TIMED_OUT, 2), ""]}.items():
        for local, error in enumerate(errors):
            write(f"logs/job_{node}/attempt_0/{local}/stderr.log", error)
    assert blamed(result("logs")["diagnosis"]) == (DESYNC, [3])


def test_the_stack_that_is_in_no_collective():
    for rank, frame in enumerate(["_engine_run_backward (torch/autograd/graph.py:825)", "load (fit.py:29)"] * 2):
        if rank < 3:
            write(f"stacks/rank{rank}.txt", f'Thread 5{rank} (idle): "MainThread"\n    {frame}\n')
    write("stacks/job.log", "W0311 04:20:01.1 40 api.py:725] Received 15 death signal, shutting down workers\n")
    assert blamed(result("stacks")["diagnosis"]) == (DESYNC, [1])


@pytest.mark.parametrize(("last_words", "cause"), [("", DESYNC), (OUT_OF_MEMORY, "memory.device")])
def test_the_culprit_is_not_lost_past_the_limit_of_lines(last_words, cause):
    lines = (f"[rank{rank}]: {last_words if rank == 44000 else TIMED_OUT}\n" for rank in range(45000))
    saved = run("--json", write("job.log", "".join(lines))).stdout
    for output in (saved, run("--json", write("saved.json", saved)).stdout):
        diagnosis = json.loads(output)["diagnosis"]  # checking so much against the schema takes long
        assert blamed(diagnosis) == (cause, [44000])
        assert any("A limit was reached" in note for note in diagnosis["notes"])


def test_a_rank_past_the_limit_of_ranks_is_said_to_be():
    diagnosis = diagnose(trace(TIMED_OUT, 0) + trace(TIMED_OUT, 140000))
    assert "A limit was reached: only the first 131,072 ranks are told apart." in diagnosis["notes"]


def save_results(**logs):
    for name, log in logs.items():
        write(f"results/{name}.json", run("--json", "-", stdin=log.encode()).stdout)
    return result("results")["diagnosis"]


def out_of_memory_at(time):
    return f"[rank1]: 2025-03-{time} ERROR {OUT_OF_MEMORY}\n"


def test_results_of_one_time_are_one_job():
    assert ids(save_results(n0=watchdog(0), n1=out_of_memory_at("11 04:10:00"))) == ["memory.device"]


@pytest.mark.parametrize("time", ["04 04:10:00", "11 02:00:00", "12 04:10:00"])
def test_results_of_different_times_are_different_jobs(time):
    diagnosis = save_results(n0=watchdog(0), n1=out_of_memory_at(time))
    assert sorted(ids(diagnosis)) == [DESYNC, "memory.device"]
    assert diagnosis["fleet"]["job_causes"] == 0


def test_an_old_result_stays_out_of_a_jobs_story():
    diagnosis = save_results(n0=watchdog(0), n2=watchdog(2), n1=out_of_memory_at("04 04:10:00"))
    assert (ids(diagnosis)[0], ids(diagnosis)[-1]) == (DESYNC, "memory.device")
    assert any("another time" in note for note in diagnosis["notes"])


def launcher(*runs):
    """A job that leaves what torchrun would: the ranks' output in its folders, and only a summary on its own."""
    for name, attempt, local, file, text in runs:
        write(f"staged/{name}/attempt_{attempt}/{local}/{file}", text)
    write("summary", torchrun({0: 1, 1: 1}))
    return "mkdir -p logs; cp -r staged/* logs; cat summary >&2; exit 1"


@pytest.mark.parametrize("option", ["--log-dir logs", "--log_dir=logs"])
def test_run_reads_this_attempts_rank_logs_into_the_record(option):
    write("logs/none_old/attempt_0/0/stderr.log", trace(OUT_OF_MEMORY))
    script = launcher(
        ("none_new", 9, 0, "stderr.log", trace(OUT_OF_MEMORY)),
        ("none_new", 10, 0, "stderr.log", trace(CLOSED)),
        ("none_new", 10, 1, "stderr.log", "loading a shard\n" * 50000 + trace(KEY_ERROR)),
    )
    diagnosis = failure(f": torchrun {option}; {script}")
    assert blamed(diagnosis) == (EXCEPTION, [1])
    cited = diagnosis["causes"][0]["evidence"][0]
    assert (cited["file"], cited["line"]) == ("logs/none_new/attempt_10/1/stderr.log", 50004)
    assert sum(len(entry["text"]) for entry in entries(records()[0], "text")) < 140 << 10
    Path("logs").rename("gone")
    assert result(records()[0])["diagnosis"]["causes"] == diagnosis["causes"]


def test_run_reads_a_ranks_error_file():
    error = {"message": {"message": OUT_OF_MEMORY, "extraInfo": {"py_callstack": trace(OUT_OF_MEMORY)}}}
    script = launcher(("none_new", 0, 1, "error.json", json.dumps(error)))
    assert blamed(failure(f": torchrun --log-dir logs; {script}")) == ("memory.device", [1])


def test_run_does_not_take_another_jobs_rank_logs():
    script = launcher(("ours_a", 0, 1, "stderr.log", trace(KEY_ERROR)), ("b_b", 0, 0, "stderr.log", OUT_OF_MEMORY))
    assert blamed(failure(f": torchrun --rdzv-id ours --log-dir logs; {script}")) == (EXCEPTION, [1])
    Path("logs").rename("gone")
    said = " ".join(job(f": torchrun --log-dir logs; {script}", status=1).stderr.split())
    assert "2 runs wrote here meanwhile, so none was read" in said


def test_a_long_summary_is_no_sign_of_life():
    codes = {70: 1, **dict.fromkeys(range(70), 1)}
    diagnosis = diagnose(trace(KEY_ERROR, 70) + torchrun(codes, quoted={0: CLOSED}))
    assert (blamed(diagnosis), diagnosis["survived"]) == ((EXCEPTION, [70]), [])


def test_where_all_time_out_the_one_at_another_line_is_guilty():
    elsewhere = trace(TIMED_OUT, 2).replace("line 9", "line 14")
    ending = torchrun({0: 1, 1: 1, 2: 1, 3: 1})
    assert diagnose(traces(TIMED_OUT, 0, 1, 3) + elsewhere + ending)["causes"][0]["ranks"] == [2]
    assert diagnose(traces(TIMED_OUT, 0, 1, 2, 3) + ending)["causes"][0]["ranks"] == []


@pytest.mark.parametrize("complaining, guilty", [((0, 1), [2]), ((1,), [])])
def test_the_rank_from_which_all_others_got_too_much_is_guilty(complaining, guilty):
    too_much = "what():  [enforce fail at pair.cc:464] op.preamble.length <= op.nbytes. 48 vs 32\n"
    log = "".join(labelled(f"[rank{rank}]: ", too_much) for rank in complaining)
    ending = torchrun({1: -6, 0: -6 if 0 in complaining else -15, 2: -15})
    assert diagnose(log + ending)["causes"][0]["ranks"] == guilty


def test_the_key_that_a_store_waits_for_names_the_late_rank():
    late = "torch.distributed.DistStoreError: wait timeout after 6000ms, keys: /default_pg/0//cpu//0/1"
    cause = diagnose(trace(late) * 2 + torchrun({2: 1, 0: 1, 1: -15}))["causes"][0]
    assert (cause["id"], cause["ranks"]) == ("distributed.desync", [1])


def test_the_one_process_that_ended_by_itself_is_guilty_though_none_waited():
    ended = trace("torch.multiprocessing.spawn.ProcessExitedException: process 3 terminated with signal SIGABRT")
    assert diagnose("step 3 | loss 1.78\n" + ended)["causes"][0]["ranks"] == [3]
    assert diagnose(ended)["causes"][0]["ranks"] == []


def test_a_rank_that_logs_its_error_and_leaves_quietly_is_guilty():
    logged = "2025-03-11 04:20:00,700 ERROR [rank 2] the manifest has no clips\n"
    caught = trace(KEY_ERROR).replace("<module>", "main")
    assert diagnose(logged + caught + traces(CLOSED, 0, 1) + torchrun({1: 1, 0: 1}))["causes"][0]["ranks"] == [2]


@pytest.mark.parametrize(
    "label", ["04:19:01 | INFO | r{} | ready\n", "04:19:01 [rank {}/3] ready\n", "[R{}] ready\n", "Rank {}: ready\n"]
)
def test_a_rank_that_spoke_and_then_left_with_0_is_named(label):
    ending = traces(CLOSED, 0, 1) + torchrun({0: 1, 1: 1})
    first = diagnose("".join(label.format(rank) for rank in range(3)) + ending)["causes"][0]
    assert (first["id"], first["ranks"]) == ("distributed.desync", [2])
    assert first["summary"] == "Rank 2 left while the others still waited for it."
    assert (first["evidence"][1]["line"], first["evidence"][1]["reason"]) == (3, "The last line of rank 2.")


def test_a_peer_that_may_be_on_another_node_is_not_said_to_have_left():
    first = diagnose(traces(CLOSED, 0, 1) + torchrun({0: 1, 1: 1}))["causes"][0]
    assert (first["id"], first["ranks"]) == ("program.exception", [])


def test_an_exception_that_a_rank_logged_before_it_left_is_the_cause():
    logged = json.dumps({"rank": 2, "event": "manifest", "exc": "KeyError('the label of clip 4')"}) + "\n"
    first = diagnose(logged + traces(CLOSED, 0, 1) + torchrun({0: 1, 1: 1}))["causes"][0]
    assert (first["id"], first["ranks"]) == ("program.exception", [2])


def test_a_time_of_day_before_a_bracket_is_no_host_and_process():
    (signal,) = result(write("job.log", f"12:14:57 [rank 1/3] {OUT_OF_MEMORY}\n"))["evidence"]["signals"]
    assert "host" not in signal and "pid" not in signal


def test_an_error_on_a_line_that_the_program_labelled_is_that_ranks_though_the_others_stepped_on():
    log = "".join(f"04:19:01 [rank {rank}] INFO step 1 loss 2.5\n" for rank in range(3))
    log += "04:19:02 [rank 1] ERROR cannot go on: KeyError('label')\n"
    log += "".join(f"04:19:02 [rank 0] INFO step {step} loss 2.5\n" for step in (2, 3))
    first = diagnose(log + traces(CLOSED, 0, 2))["causes"][0]
    assert (first["id"], first["ranks"], first["evidence"][0]["line"]) == ("program.exception", [1], 4)


def test_the_line_that_spells_out_a_ranks_signal_is_cited():
    log = torchrun({1: -11, 0: -15}).replace("-11 (pid: 51)", "-11 (pid: 51) (SIGSEGV)")
    assert any("SIGSEGV" in line["text"] for line in diagnose(log)["causes"][0]["evidence"][:3])


def test_a_system_error_that_a_rank_told_of_before_it_left_is_the_cause():
    words = "[rank 2] cannot go on: [Errno 2] No such file or directory: 'part17.bin'\n[rank 2] closing its files\n"
    first = diagnose(words + traces(CLOSED, 0, 1) + torchrun({0: 1, 1: 1}))["causes"][0]
    assert (first["id"], first["ranks"], first["evidence"][0]["line"]) == ("program.exception", [2], 1)


@pytest.mark.parametrize(
    "error",
    [
        "04:19:01 | r0 | ERROR | a bad row: ValueError('no number')\n",
        "04:19:01 | r0 | ERROR | plots are off\n"
        + trace("ModuleNotFoundError: No module named 'plotly'").replace("<module>", "main"),
    ],
)
def test_an_error_that_one_rank_worked_on_after_is_not_blamed_for_anothers_crash(error):
    work = "".join(f"04:19:02 | r0 | INFO | step {step} loss 2.5\n" for step in range(3))
    log = error + work + traces(CLOSED, 0) + torchrun({1: -11, 0: -15})
    assert blamed(diagnose(log)) == ("program.host-crash", [1])


def test_a_spawned_rank_that_exits_with_1_has_said_why():
    exited = "torch.multiprocessing.spawn.ProcessExitedException: process 2 terminated with exit code 1"
    diagnosis = diagnose("the manifest has no entries\n" + trace(exited))
    assert blamed(diagnosis) == ("program.exception", [2]) and "no entries" in diagnosis["causes"][0]["summary"]


def test_a_ranks_own_word_of_its_crash_leads_though_another_stepped_on():
    crash = 'Fatal Python error: Segmentation fault\n\nCurrent thread 0x7f (most recent call first):\n  File "fit.py", line 11 in read\n'
    log = "step 4 loss 2.5\n" + crash + "step 5 loss 2.5\n" + traces(CLOSED, 0) + torchrun({1: -11, 0: -15})
    first = diagnose(log)["causes"][0]
    assert (first["ranks"], first["evidence"][0]["line"], first["location"]["function"]) == ([1], 2, "read")


def test_a_launchers_script_is_no_library_to_update():
    launcher = (
        'Traceback (most recent call last):\n  File "/env/bin/torchrun", line 8, in <module>\n    sys.exit(main())\n'
    )
    log = traces(CLOSED, 0) + torchrun({1: -11, 0: -15}).replace(
        "torch.distributed.elastic.m", launcher + "torch.distributed.elastic.m"
    )
    first = diagnose(log)["causes"][0]
    assert first["id"] == "program.host-crash" and not any("Update bin" in step["text"] for step in first["actions"])


def test_a_traceback_is_of_the_rank_whose_logger_introduced_it():
    def logged(rank, error):
        return f"16:46:19.207 | ERROR | r{rank} | the step failed\n" + trace(error).replace("<module>", "fit")

    assert blamed(diagnose(logged(1, KEY_ERROR) + logged(2, CLOSED) + logged(0, CLOSED))) == (EXCEPTION, [1])


def test_a_rank_that_was_ended_without_a_report_had_the_same_model_as_the_first():
    differs = "RuntimeError: [1]: params[2] in this process with sizes [9] appears not to match sizes of the same param in process 0."
    ending = torchrun({1: 1, 0: -15, 2: -15})
    assert blamed(diagnose(trace(differs, 1) + trace(CLOSED, 0) + ending))[1] == [1]
    assert blamed(diagnose(trace(differs, 1) + ending))[1] == []


def test_of_ranks_whose_timers_ran_out_the_guilty_one_did_not_then_time_out():
    timers = "".join(f"[default{rank}]:Timeout (0:00:05)!\n" for rank in (2, 0, 1))
    diagnosis = diagnose(timers + traces(TIMED_OUT, 0, 2) + torchrun({0: 1, 2: 1}, stopped=[1]))
    assert blamed(diagnosis) == ("job.hung", [1])
    assert any("Timed out" in line["text"] for line in diagnosis["causes"][0]["evidence"])


def test_if_all_that_a_launcher_lists_lost_a_local_peer_the_next_rank_left():
    closed = CLOSED.replace("10.0.0.2", "127.0.0.1")
    assert blamed(diagnose(traces(closed, 0, 1) + torchrun({0: 1, 1: 1})))[1] == [2]
    assert blamed(diagnose(traces(closed, 0) + torchrun({0: 1})))[1] == []
    assert blamed(diagnose(traces(CLOSED, 0, 1) + torchrun({0: 1, 1: 1})))[1] == []


def spawned(index, error, peers):
    log = "".join(f"W0311 04:20:01.1 40 spawn.py:165] Terminating process {pid} via signal SIGTERM\n" for pid in peers)
    quote = f"ProcessRaisedException:\n\n-- Process {index} terminated with the following error:\n"
    return log + trace("torch.multiprocessing.spawn." + quote + trace(error).replace("<module>", "_wrap"))


@pytest.mark.parametrize(
    "error, call, peers, guilty",
    [
        (TIMED_OUT, "backward", [51], [1]),
        (TIMED_OUT, "barrier", [51], []),
        (TIMED_OUT, "backward", [51, 52], []),
        (CLOSED, "backward", [51], []),
    ],
)
def test_the_one_peer_that_spawn_ended_is_guilty_if_the_other_timed_out_in_step(error, call, peers, guilty):
    frame = f'  File "/env/site-packages/torch/x.py", line 5, in {call}\n'
    assert blamed(diagnose(spawned(0, frame + error, peers)))[1] == guilty


def test_the_one_rank_that_says_it_leaves_is_the_one_that_the_others_lost():
    leaves = "[{}] the shard is used up, stopping\n"
    diagnosis = diagnose(leaves.format(1) + spawned(2, CLOSED, [50]))
    assert blamed(diagnosis)[1] == [1]
    assert diagnosis["causes"][0]["evidence"][1]["line"] == 1
    assert blamed(diagnose(leaves.format(1) + leaves.format(0) + spawned(2, CLOSED, [50])))[1] == []
    assert blamed(diagnose(leaves.format(2) + spawned(2, CLOSED, [50])))[1] == []


def test_an_exception_that_was_logged_and_then_quoted_by_spawn_is_of_that_rank():
    logged = (trace(KEY_ERROR) + trace(CLOSED)).replace("<module>", "fit")
    assert blamed(diagnose(logged + spawned(1, KEY_ERROR, [50]))) == (EXCEPTION, [1])


def test_a_rank_that_dies_again_before_it_says_anything_is_in_a_new_attempt():
    opening = "starting from the last checkpoint\n"
    restart = "E0311 04:20:01.2 40 api.py:869] failed (exitcode: 1) local_rank: 1 (pid: 41)\n"
    earlier = opening + trace(OUT_OF_MEMORY, 1) + trace(CLOSED, 0) + restart
    diagnosis = diagnose(earlier + trace(KEY_ERROR, 1) + opening + trace(CLOSED, 0) + torchrun({1: 1, 0: -15}))
    assert blamed(diagnosis) == (EXCEPTION, [1])
    assert diagnosis["causes"][0]["evidence"][0]["text"] == KEY_ERROR


def test_steps_that_resume_after_a_launcher_has_named_a_failed_worker_are_a_new_attempts():
    def steps(*numbers):
        return "".join(f"step {number} | loss 2.5\n" for number in numbers)

    restart = "E0311 04:20:01.2 40 api.py:869] failed (exitcode: -6) local_rank: 1 (pid: 41)\n"
    log = steps(1, 2) + trace(CLOSED, 0) + restart + steps(3, 4) + trace(KEY_ERROR, 0) + trace(CLOSED, 1)
    assert blamed(diagnose(log + torchrun({0: 1, 1: -15}))) == (EXCEPTION, [0])


def waiting(error, rank, line, call):
    frames = f'  File "fit.py", line {line}, in <module>\n  File "/env/site-packages/torch/x.py", line 5, in {call}\n'
    return labelled(f"[rank{rank}]: ", f"Traceback (most recent call last):\n{frames}{error}\n")


def test_of_two_ranks_that_time_out_the_one_in_the_backward_pass_is_innocent():
    def timeouts(call):
        return waiting(TIMED_OUT, 1, 20, call) + waiting(TIMED_OUT, 0, 26, "all_gather") + torchrun({1: 1, 0: 1})

    assert blamed(diagnose(timeouts("backward")))[1] == [0]
    assert blamed(diagnose(timeouts("barrier")))[1] == []


@pytest.mark.parametrize(
    "sizes, lines, guilty", [("9856 vs 4", (20, 20), [0]), ("9856 vs 4", (20, 26), []), ("192 vs 96", (20, 20), [])]
)
def test_a_rank_that_got_a_tensor_for_a_number_is_guilty_if_the_others_agree(sizes, lines, guilty):
    log = f"  what():  [enforce fail at gloo/transport/tcp/pair.cc:446] op.preamble.length <= op.nbytes. {sizes}\n"
    log += waiting(CLOSED, 1, lines[0], "backward") + waiting(CLOSED, 2, lines[1], "backward")
    assert blamed(diagnose(log + torchrun({0: -6, 1: -15, 2: -15})))[1] == guilty


def test_a_rank_that_lost_its_loaders_worker_did_not_wait_for_a_peer():
    sharer = '  File "/env/lib/python3.12/multiprocessing/resource_sharer.py", line 57, in detach\n'
    lost = trace("ConnectionResetError: [Errno 104] Connection reset by peer").replace("    main()\n", sharer)
    log = "ERROR: Unexpected segmentation fault encountered in worker.\n" + labelled("[rank1]: ", lost)
    assert blamed(diagnose(log + trace(CLOSED, 0) + torchrun({1: 1, 0: -15}))) == ("program.host-crash", [1])


def test_the_first_lines_of_slower_ranks_begin_no_new_run():
    opening = "resuming from the checkpoint of shard {}\n"
    log = opening.format(2) + trace(KEY_ERROR, 2) + opening.format(0) + opening.format(1)
    diagnosis = diagnose(log + torchrun({2: 1, 0: -15, 1: -15}))
    assert (blamed(diagnosis), diagnosis["first_error"]["text"]) == ((EXCEPTION, [2]), KEY_ERROR)


def test_a_timers_stacks_say_where_the_rank_was_that_the_others_timed_out_for():
    def stack(rank, *frames):
        lines = "".join(f'  File "{file}", line 7 in {function}\n' for file, function in frames)
        return labelled(f"[default{rank}]:", "Timeout (0:00:05)!\nThread 0x7f12 (most recent call first):\n" + lines)

    gathers = [("/env/site-packages/torch/distributed/distributed_c10d.py", "all_gather"), ("/work/fit.py", "main")]
    log = stack(0, *gathers) + stack(1, ("/work/fit.py", "read_shard"), ("/work/fit.py", "main")) + stack(2, *gathers)
    diagnosis = diagnose(log + traces(TIMED_OUT, 0, 2) + torchrun({0: 1, 2: 1, 1: -15}))
    assert blamed(diagnosis)[1] == [1] and "read_shard" in diagnosis["causes"][0]["summary"]


def test_a_launchers_own_traceback_under_sruns_label_is_no_second_death_of_that_rank():
    heading = "torch.distributed.elastic.multiprocessing.errors.ChildFailedError:"
    ending = torchrun({0: 1, 1: -15}).replace(heading, trace(heading).replace("fit.py", "/env/bin/torchrun"))
    diagnosis = diagnose(labelled("0: ", trace(OUT_OF_MEMORY, 0) + ending))
    assert blamed(diagnosis) == ("memory.device", [0])


def test_output_that_a_launcher_passes_on_before_its_summary_is_of_the_same_attempt():
    heading = "torch.distributed.elastic.multiprocessing.errors.ChildFailedError:"
    late = "[default0]:step 1 | loss 2.5\n[default0]:step 2 | loss 2.4\n"
    diagnosis = diagnose(trace(KEY_ERROR, 1) + torchrun({1: 1, 0: -15}).replace(heading, late + heading))
    assert blamed(diagnosis) == (EXCEPTION, [1])
    assert not [note for note in diagnosis["notes"] if "attempt" in note]


def test_a_barrier_names_the_missing_ranks_one_by_one_and_then_together():
    said = "[E311 04:20:00.1 ProcessGroupGloo.cpp:67] [Rank 0]: {} failed to pass monitoredBarrier in 5000 ms\n".format
    assert blamed(diagnose(said("Rank 1") + said("Rank 3") + said("Ranks 1, 3")))[1] == [1, 3]
    assert blamed(diagnose(said("Rank 1") + said("Ranks 12, 13")))[1] == []


def test_half_of_the_ranks_may_be_guilty_but_no_more():
    assert blamed(diagnose(traces(KEY_ERROR, 0, 2) + torchrun({0: 1, 2: 1, 1: -15, 3: -15})))[1] == [0, 2]
    assert blamed(diagnose(traces(KEY_ERROR, 0, 1, 2) + torchrun({0: 1, 2: 1, 1: 1, 3: -15})))[1] == []


def test_the_rank_that_waits_outside_the_training_step_is_the_odd_one():
    def waits(rank, line, file, function):
        frames = (
            f'  File "fit.py", line {line}, in main\n  File "/env/site-packages/torch/{file}", line 9, in {function}\n'
        )
        return labelled(f"[rank{rank}]: ", f"Traceback (most recent call last):\n{frames}{TIMED_OUT}\n")

    forward, ending = waits(0, 23, "nn/parallel/distributed.py", "forward"), torchrun({0: 1, 1: 1, 2: 1})
    barrier = waits(1, 30, "distributed/distributed_c10d.py", "barrier")
    assert blamed(diagnose(forward + barrier + waits(2, 25, "_tensor.py", "backward") + ending))[1] == [1]
    elsewhere = waits(2, 33, "distributed/distributed_c10d.py", "all_reduce")
    undecided = diagnose(forward + barrier + elsewhere + ending)
    assert blamed(undecided)[1] == []
    assert "rank 0 in fit.py:23 (main); rank 1 in fit.py:30 (main); rank 2" in " ".join(undecided["notes"])


@pytest.mark.parametrize("guilty, waiting, ranks", [(2, (1, 3), [1]), (1, (2,), [0]), (3, (2, 4), []), (2, (), [])])
def test_multiprocessings_children_are_ranks_if_one_lost_a_peer_and_the_first_is_among_them(guilty, waiting, ranks):
    def child(number, error):
        start = '  File "/usr/lib/python3.12/multiprocessing/process.py", line 314, in _bootstrap\n'
        return f"Process Process-{number}:\n04:20:00 INFO another's line\n" + trace(error).replace(
            "  File", start + "  File"
        )

    log = child(guilty, KEY_ERROR) + "".join(child(number, CLOSED) for number in waiting)
    assert blamed(diagnose(log)) == (EXCEPTION, ranks)


def test_a_rank_that_stops_early_alone_is_told_to_share_the_decision():
    lost = CLOSED.replace("10.0.0.2", "127.0.0.1")
    cause = diagnose("no gain, stopping early\n" + traces(lost, 1, 2) + torchrun({1: 1, 2: 1}))["causes"][0]
    assert cause["ranks"] == [0]
    assert "stop together" in cause["actions"][0]["text"]
    assert 1 in [line["line"] for line in cause["evidence"]]


def test_a_restart_that_cannot_connect_leaves_the_error_before_it_to_mend():
    restart = "E0311 04:20:01.2 40 api.py:869] failed (exitcode: 1) local_rank: 1 (pid: 41)\n"
    ending = trace("RuntimeError: Gloo connectFullMesh failed with timed out connecting") + torchrun({0: 1, 1: -15})
    assert blamed(diagnose(trace(KEY_ERROR, 1) + trace(CLOSED, 0) + restart + ending)) == (EXCEPTION, [1])
    assert ids(diagnose(trace(CLOSED, 0) + restart + ending))[0] == "distributed.network"
    assert ids(diagnose(restart.replace("exitcode: 1", "exitcode: -11") + ending))[0] == "program.host-crash"
    assert ids(diagnose(trace(KEY_ERROR, 1) + torchrun({1: 1, 0: -15}) + ending))[0] == "distributed.network"


def test_a_traceback_without_a_label_is_of_the_only_rank_that_its_nodes_launcher_lists(tmp_path):
    waited = trace("torch.distributed.DistStoreError: wait timeout after 10000ms, keys: /default_pg/0//cpu//0/1")
    write(tmp_path / "first.log", waited + torchrun({0: 1}))
    write(tmp_path / "second.log", trace(KEY_ERROR) + torchrun({0: 1}, first=1))
    assert blamed(result(tmp_path)["diagnosis"]) == (EXCEPTION, [1])


@pytest.mark.parametrize("last_line, confidence", [("finished\n", None), ("starting up\n", "likely")])
def test_an_error_that_a_later_attempts_files_follow_is_never_certain(tmp_path, last_line, confidence):
    write(tmp_path / "console.log", "E0311 04:20:01.2 40 api.py:869] failed (exitcode: 1) local_rank: 0 (pid: 41)\n")
    write(tmp_path / "run/attempt_0/0/stderr.log", trace(OUT_OF_MEMORY, 0))
    write(tmp_path / "run/attempt_1/0/stdout.log", last_line)
    causes = result(tmp_path)["diagnosis"]["causes"]
    assert (causes[0]["confidence"] if causes else None) == confidence


@pytest.mark.parametrize("call, ranks", [("all_gather", []), ("barrier", []), ("backward", [1])])
def test_rank_0_may_have_made_alone_the_call_in_which_it_lost_its_peer(call, ranks):
    inside = f'  File "/env/site-packages/torch/a.py", line 9, in {call}\n' + CLOSED.replace("10.0.0.2", "127.0.0.1")
    assert blamed(diagnose("[rank 0/2] ready\n" + trace(inside, 0) + torchrun({0: 1})))[1] == ranks


def test_source_lines_with_a_containers_times_are_no_output_of_their_rank():
    log = traces(CLOSED.replace("10.0.0.2", "127.0.0.1"), 0, 1).replace(
        "main()", "loss = step(model, batch) + penalty(model) * 2"
    )
    log += torchrun({0: 1, 1: 1})
    assert blamed(diagnose(labelled("2025-03-11T04:20:01.000000000Z ", log))) == blamed(diagnose(log))
    assert blamed(diagnose(log))[1] == [2]


def test_the_rank_that_waits_for_clients_is_not_the_missing_one():
    missed = trace("torch.distributed.DistStoreError: wait timeout after 10000ms, keys: /default_pg/0//cpu//0/0")
    waits = trace(
        "torch.distributed.DistStoreError: Timed out after 11 seconds waiting for clients. 2/3 clients joined."
    )
    assert blamed(diagnose(missed))[1] == [0]
    assert blamed(diagnose(missed + waits)) == ("distributed.network", [])


def test_the_rank_that_found_its_peer_gone_from_the_same_call_came_late():
    def wait(rank, function, error):
        lines = traceback(f"RuntimeError: [gloo/transport/tcp/pair.cc:78] {error}", function).splitlines()
        return "".join(f"[rank{rank}]: {line}\n" for line in lines)

    def blamed(function):
        log = "[Gloo] Rank 0 is connected to 1 peer ranks. Expected number of connected peer ranks is : 1\n"
        log += wait(0, "average", "Timed out waiting 8000ms for recv operation to complete")
        return first(log + wait(1, function, "Connection closed by peer [10.4.0.12]:40211")).get("ranks")

    assert blamed("average") == [1]
    assert not blamed("evaluate")


def test_a_rank_that_lost_its_peer_and_then_raises_again_has_been_restarted():
    killed = "E0311 04:19:01.2 40 api.py:869] failed (exitcode: -9) local_rank: 1 (pid: 41)\n"
    log = trace(CLOSED, 0) + killed + trace("OSError: [Errno 22] Invalid argument", 0) + torchrun({0: 1, 1: -15})
    assert blamed(diagnose(log)) == (EXCEPTION, [0])


@pytest.mark.parametrize("copies, ranks", [(2, [2, 3]), (1, []), (3, [])])
def test_as_many_unlabelled_errors_as_failed_ranks_are_theirs(copies, ranks):
    log = trace(KEY_ERROR) * copies + torchrun({2: 1, 3: 1, 0: -15, 1: -15})
    assert blamed(diagnose(log)) == (EXCEPTION, ranks)
