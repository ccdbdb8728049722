"""Stack dumps of all ranks: who holds the others up, and when nobody does."""

import pytest
from stack_dumps import (
    BACKWARD,
    COMPUTES,
    HEARTBEAT,
    LAUNCHER,
    READS,
    STANDARD,
    THREAD,
    TOOLS,
    WORKER,
    c10d,
    faulthandler,
    gdb,
    inside,
    library,
    own,
    py_spy,
    py_spy_json,
    waits,
)
from support import advice, diagnose, ids, result, run, write

STALLED = [waits(), waits(), READS, waits()]
STEPS = "".join(f"step {step} loss 0.5\n" for step in range(20))
TIMEOUT = "[rank0]: RuntimeError: [gloo/transport/tcp/unbound_buffer.cc:81] Timed out waiting 5000ms for recv operation to complete\n"


def dumps(stacks, tool=py_spy, name="rank{}.txt", **options):
    """A stack of None is left out, and a text stands as it is."""
    for rank, stack in enumerate(stacks):
        if stack is not None:
            write(
                "dumps/" + name.format(rank),
                (stack if isinstance(stack, str) else tool(100 + rank, stack, **options)).encode(),
            )
    return result("dumps")["diagnosis"]


def together(stacks, tool=py_spy, heading="=== rank {} ===\n"):
    return "".join(heading.format(rank) + tool(100 + rank, stack) for rank, stack in enumerate(stacks))


def blamed(diagnosis):
    first = diagnosis["causes"][0]
    assert first["id"] == "distributed.desync"
    return first["ranks"], first["location"] and (first["location"]["function"], first["location"]["line"])


@pytest.mark.parametrize("tool", TOOLS)
def test_the_odd_rank_and_its_line_are_named_from_a_folder_or_one_file(tool):
    for diagnosis in dumps(STALLED, tool), diagnose(together(STALLED, tool)):
        assert blamed(diagnosis) == ([2], ("read_shard", 29)) and diagnosis["outcome"] == "hung"
        (cause,) = diagnosis["causes"]
        assert cause["summary"] == "3 ranks wait in all_reduce (train.py:48); rank 2 is in read_shard (data.py:29)."
    assert "read_shard" in together(STALLED, tool).split("\n")[cause["evidence"][0]["line"] - 1]


@pytest.mark.parametrize("tool", TOOLS)
def test_a_large_job_is_read_whole_even_in_the_midst_of_a_log(tool):
    text = together([READS if rank == 613 else waits() for rank in range(1024)], tool)
    diagnosis = diagnose(text if tool is py_spy_json else STEPS * 400 + text + "waiting\n" * 150)
    assert diagnosis["causes"][0]["summary"].startswith("1,023 ranks wait in all_reduce (train.py:48); rank 613 is in")


@pytest.mark.parametrize(
    "heading", ["==> dumps/rank{}.txt <==\n", "Rank {}:\n", "--- RANK={} on gpu7 ---\n", "[rank {}]\n"]
)
def test_headings_give_the_ranks(heading):
    assert blamed(diagnose(together(STALLED, faulthandler, heading)))[0] == [2]


@pytest.mark.parametrize("label", ["{}: ", "[rank{}]: ", "[default{}]:", "[1,{}]<stderr>:"])
def test_a_launchers_labels_untangle_ranks_that_print_at_once(label):
    ranks = [
        [label.format(rank) + line for line in faulthandler(7, stack).split("\n")] for rank, stack in enumerate(STALLED)
    ]
    lines = [rank[i] for i in range(20) for rank in ranks if i < len(rank)]
    assert blamed(diagnose("\n".join(lines))) == ([2], ("read_shard", 29))


@pytest.mark.parametrize("name, ranks", [("stack_{}.txt", [2]), ("node{}.txt", []), ("{}7.txt", [])])
def test_a_number_in_a_files_name_is_a_rank_only_if_the_files_count_from_0(name, ranks):
    assert blamed(dumps(STALLED, name=name)) == (ranks, ("read_shard", 29))


def test_the_log_or_the_command_line_ties_a_process_to_its_rank():
    text = together(STALLED, heading="")
    assert "process 102 is in read_shard" in diagnose(text)["causes"][0]["summary"]
    assert blamed(diagnose("".join(f"rank {3 - i} has pid {100 + i}\n" for i in range(4)) + STEPS, text))[0] == [1]
    text = "".join(py_spy(100 + i, stack, command=f"python t.py --rank={3 - i}") for i, stack in enumerate(STALLED))
    assert blamed(diagnose(text))[0] == [1]


def test_ranks_that_say_who_they_are_do_not_head_the_stacks_after_them():
    log = "".join(f"rank {rank} pid {100 + rank}\n" for rank in range(4))
    assert blamed(diagnose(log + together([READS, waits(), waits(), waits()], faulthandler, "")))[0] == []


@pytest.mark.parametrize("command, ranks", [("torchrun train.py", [2]), ("torchrun --nnodes 2 train.py", [])])
def test_under_its_one_launcher_the_order_of_a_process_is_its_rank(command, ranks):
    parts = [py_spy(90, LAUNCHER, command=command)]
    for rank, stack in enumerate(STALLED):
        parts += [py_spy(100 + rank, stack, parent=90), py_spy(200 + rank, WORKER, parent=100 + rank)]
    assert blamed(diagnose(("-" * 80 + "\n").join(parts))) == (ranks, ("read_shard", 29))


@pytest.mark.parametrize(
    "command, stuck, last_line, ranks",
    [
        ("torchrun --nproc-per-node 3 train.py", READS, "", [1]),
        ("torchrun --nproc-per-node 4 train.py", READS, "", []),
        ("python train.py", READS, "Error: Failed to find python version from target process\n", []),
        ("python train.py", [("_try_wait", STANDARD + "subprocess.py", 2011), *READS], "", []),
    ],
)
def test_the_order_is_no_rank_where_py_spy_may_have_stopped_short(command, stuck, last_line, ranks):
    parts = [py_spy(90, LAUNCHER, command=command)]
    parts += [py_spy(pid, stack, parent=90) for pid, stack in ((103, waits()), (101, waits()), (102, stuck))]
    diagnosis = diagnose("\n".join(parts) + last_line)
    assert blamed(diagnosis) == (ranks, ("read_shard", 29))
    assert ranks or "102" in diagnosis["causes"][0]["summary"]


def test_so_it_is_if_torchruns_log_lists_the_same_processes():
    line = "W0301 10:00:00.743000 90 torch/distributed/elastic/multiprocessing/api.py:1028] Sending process {} closing signal SIGTERM\n"
    for count, ranks in (4, [2]), (8, []):
        assert (
            blamed(diagnose("".join(line.format(100 + i) for i in range(count)), together(STALLED, heading="")))[0]
            == ranks
        )


def test_a_label_that_two_waiting_processes_share_is_no_rank():
    text = "".join(
        f"{i // 2}: {line}\n" for i, stack in enumerate(STALLED) for line in py_spy(100 + i, stack).split("\n")
    )
    assert blamed(diagnose(text))[0] == []


def test_ranks_that_wait_in_other_groups_are_innocent_however_alone():
    stacks = [waits("recv", 20), waits("all_reduce", 30), READS, waits("send", 35), *[waits()] * 3, inside("save", 70)]
    assert blamed(dumps(stacks))[0] == [2, 7]


def test_ranks_that_wait_in_a_line_of_their_own_are_innocent():
    unseen = inside("train", 50)[::2]
    assert blamed(dumps([unseen, unseen, READS, unseen]))[0] == [2]
    assert blamed(dumps([unseen, waits(), READS, waits()]))[0] == [2]
    assert blamed(dumps([unseen, unseen, waits("barrier", 55), unseen]))[0] == [2]


@pytest.mark.parametrize(
    "stacks, ranks",
    [
        ([waits(), waits("all_gather", 46), waits(), waits()], [1]),
        ([*[BACKWARD] * 7, waits("barrier", 30)], [7]),
        ([waits("barrier", 60), waits("recv", 20), *[waits()] * 6], [0]),
        ([waits("all_gather", 44), waits("all_reduce", 46), *[waits()] * 6], [0]),
        # The partner of a rank that skipped a call is the one that is left alone.
        ([waits(), waits("all_reduce", 46), *[waits()] * 6], []),
        ([waits(), waits("broadcast", 30), *[waits()] * 5, [*c10d("all_reduce"), *inside("layer", 9)]], []),
        ([waits("send", 20), *[waits("recv", 30)] * 3], []),
        ([waits(), waits("barrier", 60)], []),
        ([waits()] * 4, []),
    ],
)
def test_where_all_wait_only_a_call_that_cannot_be_a_partners_is_blamed(stacks, ranks):
    diagnosis = dumps(stacks)
    assert blamed(diagnosis)[0] == ranks and diagnosis["causes"][0]["confidence"] == "possible"


def test_a_rank_that_left_its_loop_or_has_no_stack_is_named():
    leaves = [*c10d("destroy_process_group"), own("<module>", 95)]
    assert blamed(dumps([waits(), None, waits(), waits()])) == ([1], None)
    assert blamed(dumps([waits(), leaves, waits(), waits()])) == ([1], ("<module>", 95))


def test_py_spys_own_errors_are_not_the_jobs():
    stopped = """Process 101: python train.py

Error: Failed to get stack traces

Caused by:
    0: Failed to suspend process
    1: unexpected waitpid result PtraceEvent(Pid(101), SIGSTOP, 128) to 101
"""
    diagnosis = dumps([waits(), waits(), waits(), stopped])
    assert blamed(diagnosis)[0] == [3] and "kill -CONT 101" in advice(diagnosis["causes"][0])


def test_variables_are_not_errors():
    variables = '        Locals:\n            PicklingError: 0\n            last: "CUDA error: out of memory"\n'
    assert blamed(diagnose(together(STALLED).replace("(data.py:29)\n", "(data.py:29)\n" + variables)))[0] == [2]


def test_the_thread_that_does_the_work_speaks_for_its_process():
    joins = [("join", STANDARD + "threading.py", 1), own("<module>", 91)]
    threaded = py_spy(100, joins, side=[*c10d("all_reduce"), own("train", 48), *THREAD])
    hooked = py_spy(101, BACKWARD, side=[own("clip_hook", 7)])
    assert blamed(dumps([threaded, hooked, BACKWARD])) == ([1], ("clip_hook", 7))


def test_a_rank_that_waits_for_data_has_its_worker_shown():
    loads = [library("_try_get_data", "torch/utils/data/dataloader.py"), *READS[1:]]
    assert blamed(dumps([waits(), py_spy(101, loads) + py_spy(201, WORKER, parent=101), waits()])) == (
        [1],
        ("train", 40),
    )
    assert "A worker of its data loader is in __getitem__ (data.py:17)" in run("dumps").stdout


def test_gdb_names_the_line_of_an_mpi_program():
    def rank(pid, *calls):
        return gdb(pid, *calls, "main (argc=1, argv=0x7ffd278c0568) at heat.c:80")

    waiting = ["opal_progress () from /lib/libopen-pal.so.40", "PMPI_Allreduce () from /lib/libmpi.so.40"]
    stuck = ["__GI___libc_read (fd=3) at ../sysdeps/unix/sysv/linux/read.c:26", "read_grid (n=4) at io.c:12"]
    assert blamed(dumps([rank(100, *waiting), rank(101, *stuck), rank(102, *waiting)])) == ([1], ("read_grid", 12))
    crash = "Program received signal SIGSEGV, Segmentation fault.\n" + rank(101, *stuck)
    assert ids(dumps([rank(100, *waiting), crash, rank(102, *waiting)]))[0] == "program.host-crash"


@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize(
    "stacks", [[READS], [COMPUTES, BACKWARD, BACKWARD, BACKWARD], [waits(), COMPUTES, READS, waits()], [READS] * 4]
)
def test_a_job_at_work_has_no_failure(stacks, tool):
    assert dumps(stacks, tool)["verdict"] == "no-failure"


def test_a_second_look_tells_slow_from_stuck_from_healthy():
    spins = [waits(), waits(), inside("tune", 7), waits()]
    first = together(spins, faulthandler)
    looks = {"possible": first, "likely": first * 2}
    assert all(diagnose(text)["causes"][0]["confidence"] == grade for grade, text in looks.items())
    slow = diagnose(first + together(STALLED, faulthandler))["causes"][0]
    assert (slow["ranks"], slow["confidence"]) == ([2], "possible") and "py-spy top" in advice(slow)
    assert diagnose(together([waits(line=30)] * 4) + together(STALLED))["verdict"] == "no-failure"


def test_the_log_overrules_the_stacks():
    stacks = together(STALLED, faulthandler)
    assert diagnose(stacks + STEPS)["verdict"] == "no-failure"
    assert diagnose(STEPS + "Training complete\n", stacks)["verdict"] == "no-failure"
    error = "[rank2]: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB\n"
    assert ids(diagnose(STEPS + error, stacks))[0] == "memory.device"


def test_a_timeout_confirms_the_stacks_and_a_stop_does_not_hide_them():
    stop = "slurmstepd: error: *** JOB 7 ON gpu1 CANCELLED AT 2026-03-01T10:00:00 DUE TO TIME LIMIT ***\n"
    assert blamed(diagnose(STEPS + stop, together(STALLED)))[0] == [2]
    diagnosis = diagnose(STEPS + TIMEOUT, together([COMPUTES, BACKWARD, BACKWARD][::-1], faulthandler))
    assert blamed(diagnosis)[0] == [2] and diagnosis["causes"][0]["confidence"] == "likely"


def test_stacks_that_sigabrt_printed_are_a_hangs_only_if_several_ranks_did():
    aborted = "=== rank {} ===\nFatal Python error: Aborted\n\n"
    assert blamed(diagnose(together(STALLED, faulthandler, aborted)))[0] == [2]
    assert ids(diagnose(together([READS], faulthandler, aborted))) == ["program.host-crash"]
    crashed = aborted.replace("Aborted", "Segmentation fault")
    assert ids(diagnose(together(STALLED, faulthandler, crashed))) == ["program.host-crash"]


ALARM = "Timeout (0:05:00)!\n"


def test_faulthandlers_timer_shows_a_hang_and_its_line():
    diagnosis = diagnose(STEPS + ALARM + faulthandler(7, READS))
    (cause,) = diagnosis["causes"]
    assert (cause["id"], diagnosis["outcome"], cause["location"]["line"]) == ("job.hung", "hung", 29)
    assert cause["summary"] == "The job hung in read_shard (data.py:29), until faulthandler's timer of 0:05:00 ran out."
    assert ids(diagnose(STEPS + "test_io.py .." + ALARM + faulthandler(7, READS, side=HEARTBEAT * 30))) == ["job.hung"]
    ranks = diagnose(STEPS + together(STALLED, faulthandler, "=== rank {} ===\n" + ALARM))
    assert blamed(ranks) == ([2], ("read_shard", 29)) and ranks["causes"][0]["confidence"] == "likely"


@pytest.mark.parametrize("after", ["step 20 loss 0.5\n", ".\n===== 3 passed in 405.2s =====\n"])
def test_a_job_that_goes_on_after_that_timer_has_not_hung(after):
    assert diagnose(STEPS + ALARM + faulthandler(7, READS) + after)["verdict"] == "no-failure"


def test_a_timer_that_repeats_shows_a_hang_only_once_the_work_stops():
    dump = ALARM + faulthandler(7, READS)
    log = "".join(f"step {step} loss 0.5\n" + dump * (step % 10 == 9) for step in range(40))
    assert diagnose(log)["verdict"] == "no-failure"
    assert ids(diagnose(log + dump)) == ["job.hung"]


def test_a_saved_result_gives_the_same_answer():
    write("saved.json", run("--json", write("stacks.txt", together(STALLED))).stdout)
    assert blamed(result("saved.json")["diagnosis"]) == ([2], ("read_shard", 29))


@pytest.mark.parametrize("odd, ranks", [(READS, [[4]]), (None, [])])
def test_the_results_of_several_nodes_are_one_jobs(odd, ranks):
    for node in range(3):
        stacks = {
            rank: (odd if rank == 4 else waits()) if odd else [COMPUTES, waits()][rank % 2]
            for rank in (2 * node, 2 * node + 1)
        }
        text = "".join(
            f"=== rank {rank} on host n{node} ===\n" + py_spy(100 + rank, stack) for rank, stack in stacks.items()
        )
        write(f"results/n{node}.json", run("--json", write("stacks.txt", text)).stdout)
    assert [cause["ranks"] for cause in result("results")["diagnosis"]["causes"]] == ranks
    assert ("Where: rank 4, host n2" in run("results").stdout) == bool(ranks)


def test_json_that_is_cut_short_gives_a_warning_and_the_rest():
    text = together([*STALLED, waits()], py_spy_json)
    done = run(write("stacks.json", text[:-200]))
    assert "cut short" in done.stderr and "rank 2 is in read_shard" in done.stdout


@pytest.mark.parametrize("tool", TOOLS)
def test_windows_line_ends_and_encodings_change_nothing(tool):
    for encoding in "utf-16", "utf-8-sig":
        assert blamed(diagnose(together(STALLED, tool).replace("\n", "\r\n").encode(encoding)))[0] == [2]


def test_ranks_at_other_lines_of_the_same_function_wait_with_the_rest():
    def at(line):
        return [own("combine", line), own("<module>", 90)]

    def log(odd):
        return STEPS + together([at(10), at(11), odd, at(11)], faulthandler, "=== rank {} ===\n" + ALARM)

    assert blamed(diagnose(log([own("calibrate", 6), own("<module>", 88)])))[0] == [2]
    assert ids(diagnose(log(at(12)))) == ["job.hung"]
