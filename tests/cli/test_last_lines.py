"""The few lines after an error or before an exit: did the program go on, and why did it give up?"""

import json

import pytest
from support import diagnose, ids, result, run, write

OPENING = "10:00:01 INFO scoring the set\n10:00:01 INFO the model has 12 layers\n10:00:01 INFO 4 readers\n"
BROKEN_FILE = "EOFError: Compressed file ended before the end-of-stream marker was reached"
ABORT = "-" * 70 + "\nMPI_ABORT was invoked on rank 2 in communicator MPI_COMM_WORLD\nwith errorcode 3.\n"


def traceback(exception, function="load", file="/work/score.py"):
    return f'Traceback (most recent call last):\n  File "{file}", line 31, in {function}\n    go_on()\n{exception}\n'


def shards(*numbers):
    return "".join(f"10:00:02 INFO shard-{number}.gz holds {number * 7} rows\n" for number in numbers)


def steps(count):
    return "".join(f"step {step} | loss 2.5\n" for step in range(count))


def first(log):
    return diagnose(log)["causes"][0]


@pytest.mark.parametrize(
    "after",
    [
        shards(3),
        "dev accuracy 0.81\nscores.json written\n",
        "10:00:03 | SUCCESS | score:main:40 - report saved\n",
        "Best: width=64 (3 of 5 trials complete)\n",
    ],
    ids=["its loop", "results", "a success", "a search"],
)
def test_a_few_lines_of_its_work_outlive_a_caught_exception(after):
    diagnosis = diagnose(OPENING + shards(1, 2) + traceback("KeyError: 'label'") + after)
    assert (diagnosis["outcome"], diagnosis["causes"]) == ("recovered", [])
    assert [error["cause"] for error in diagnosis["survived"]] == ["program.exception"]


@pytest.mark.parametrize(
    "after",
    [
        "",
        "state saved to last.pt\n",
        "state saved to last.pt\nbest loss 0.31\nexiting\n",
        "partial results written\nbest loss 0.31\n",
        "freed 3 buffers\nfreed 4 buffers\n",
        "scores.json written\ndev accuracy 0.81\njob ended, status 1\n",
    ],
)
def test_tidying_up_does_not(after):
    assert ids(diagnose(OPENING + shards(1, 2) + traceback("KeyError: 'label'") + after))[0] == "program.exception"


@pytest.mark.parametrize(
    "error",
    [
        traceback("KeyError: 'label'", "<module>"),
        traceback("KeyError: 'label'", "run_asgi", "/env/lib/python3.12/site-packages/uvicorn/protocols/http.py"),
        traceback("RuntimeError: CUDA error: an illegal memory access was encountered"),
    ],
    ids=["uncaught", "a server's last request", "sticky"],
)
def test_nor_does_anything_so_short_outlive_what_the_program_did_not_handle(error):
    assert diagnose(OPENING + shards(1, 2) + error + shards(3) + "scores.json written\n")["outcome"] == "failed"


def test_another_ranks_results_say_nothing_of_this_one():
    error = "".join(f"[rank1]: {line}\n" for line in traceback("KeyError: 'label'").splitlines())
    assert first(OPENING + error + "[rank0]: dev accuracy 0.81\n[rank0]: scores.json written\n")["ranks"] == [1]


def test_a_handler_at_the_top_of_a_script_is_known_by_what_it_says_and_does_next():
    skipped = "10:00:02 WARNING leaving out shard-3.gz\n" + traceback(BROKEN_FILE, "<module>")
    log = OPENING + shards(1, 2) + skipped + shards(4, 5)
    assert diagnose(log)["outcome"] == "recovered"
    assert ids(diagnose(log + "job.sh: line 5: 812 Segmentation fault python fit.py\n"))[0] == "program.host-crash"
    write("saved.json", run("--json", write("job.log", log)).stdout)
    assert result("saved.json")["diagnosis"]["outcome"] == "recovered"


def test_an_error_logged_as_a_warning_is_outlived_in_the_same_way():
    warning = "10:00:02 WARNING too little jitter: linalg.cholesky: The factorization could not be completed because the input is not positive-definite\n"
    assert ids(diagnose(OPENING + shards(1) + warning))[0] == "program.numerics"
    assert diagnose(OPENING + shards(1) + warning + shards(2) + "fits.json written\n")["outcome"] == "recovered"


def test_a_failed_factorization_does_not_last_as_a_nan_loss_does():
    error = "_LinAlgError: linalg.inv: The diagonal element 1 is zero, the inversion could not be completed because the input matrix is singular\n"
    assert diagnose(error + steps(12))["outcome"] == "recovered"
    losses = "".join(f"Epoch {n}/6 loss {loss}\n" for n, loss in enumerate(["1.2", "0.5", "nan", "nan", "nan"]))
    assert ids(diagnose(losses)) == ["program.numerics"]


@pytest.mark.parametrize(
    "words, cause",
    [
        ("the deck has no forcing table", "program.exception"),
        ("*** solution diverged", "program.numerics"),
        ("not enough RAM for 3 tiles", "memory.host"),
    ],
)
@pytest.mark.parametrize("end", [ABORT, "srun: error: gpu07: task 0: Exited with exit code 2\n"])
def test_a_complaint_is_the_cause_of_the_exit_that_follows_it(words, cause, end):
    found = first(steps(5) + words + "\n" + end)
    assert (found["id"], found["evidence"][0]["text"]) == (cause, words)
    assert cause != "program.exception" or words in found["summary"]
    assert diagnose(steps(5) + words + "\n")["verdict"] == "no-failure"


@pytest.mark.parametrize(
    "after",
    [
        steps(6) + ABORT,
        "srun: error: gpu07: task 0: Segmentation fault\n",
        traceback("KeyError: 'label'", "<module>") + "srun: error: gpu07: task 0: Exited with exit code 1\n",
    ],
    ids=["work between", "a signal", "a real error"],
)
def test_but_not_of_any_other_end(after):
    assert all("forcing" not in line["text"] for line in first("the deck has no forcing table\n" + after)["evidence"])


def test_before_a_status_of_1_it_is_only_the_first_error():
    diagnosis = diagnose("the deck has no forcing table\nsrun: error: gpu07: task 0: Exited with exit code 1\n")
    assert (diagnosis["verdict"], diagnosis["first_error"]["line"]) == ("unexplained", 1)


def test_a_crash_on_the_way_out_follows_from_the_stop():
    crash = "job.sh: line 1: 812 Segmentation fault python fit.py\n"
    assert ids(diagnose(steps(9) + "[rank: 0] Received SIGTERM: 15\n" + crash))[0] == "job.stopped"


def test_rows_of_a_table_are_work_unless_they_come_from_a_dead_programs_buffer():
    rows = "".join(f"{40 * row:6} {0.9**row:.5E}\n" for row in range(1, 30))
    assert diagnose(rows)["outcome"] == "cut-off"
    assert diagnose("Fortran runtime error: End of file\n" + rows)["outcome"] == "failed"
    assert diagnose("Fortran runtime error: End of file\nrelaunching\n" + rows)["verdict"] == "no-failure"


def test_ranks_that_report_the_same_round_are_at_work():
    log = "".join(f"node {n}: pass {i} drift 0.{9 - i}{n}\n" for i in range(6) for n in (0, 1, 2))
    assert diagnose(log + "node 0: pass 6 drift 0.11\n")["outcome"] == "cut-off"


def test_a_missing_nvidia_smi_matters_only_if_no_work_follows():
    missing = "job.sh: line 2: nvidia-smi: command not found\n"
    assert ids(diagnose(missing))[0] == "driver.not-loaded"
    assert diagnose(missing + steps(9))["outcome"] == "recovered"


def test_an_error_before_a_new_start_is_only_possible():
    log = OPENING + traceback("ModuleNotFoundError: No module named 'yaml'", "<module>")
    assert first(log)["confidence"] != "possible"
    assert first(log + OPENING)["confidence"] == "possible"


@pytest.mark.parametrize(
    "log",
    [
        "terminate called after throwing an instance of 'std::out_of_range'\n  what():  map::at\n",
        'RuntimeError: Error(s) in loading state_dict for Net:\n\tMissing key(s) in state_dict: "fc.bias".\n',
        "RuntimeError: Error(s) in loading state_dict for Net:\n\tsize mismatch for b: copying a param with shape\n",
    ],
)
def test_both_lines_of_one_message_are_cited(log):
    assert sorted(line["line"] for line in first(log)["evidence"]) == [1, 2]


def test_source_in_richs_box_is_no_error():
    box = "╭─ Traceback (most recent call last) ─╮\n│ /work/fit.py:7 in <module> │\n│ 8 except ImportError: log(x) │\n"
    diagnosis = diagnose(box + "ModuleNotFoundError: No module named 'yaml'\n" + steps(12))
    assert [error["line"] for error in diagnosis["survived"]] == [4]


@pytest.mark.parametrize(
    "line, cause",
    [
        ("E0311 04:22:41 MainThread] Cannot restore agent.pkl: pickle data was truncated", "storage.damaged-file"),
        ("2025-03-11 04:22:41 | CRITICAL | giving up on the encoder: HTTP Error 403: Forbidden", "setup.download"),
        ("2025-03-11 04:22:41 | CRITICAL | cannot record: No module named 'imageio_ffmpeg'", "setup.package"),
    ],
)
def test_an_exceptions_text_is_known_without_its_class(line, cause):
    assert first(line + "\nclosing 4 writers\nDone.\n")["id"] == cause


@pytest.mark.parametrize("words", ["ligand 3 rejected, continuing", "worker 3 died (exitcode -6), respawning"])
def test_a_parent_that_says_it_goes_on_and_does_has_outlived_its_child(words):
    log = shards(1, 2) + "screen.sh: line 7: 812 Aborted ./dock $i\n"
    assert diagnose(log + words + "\n" + shards(4))["outcome"] == "recovered"
    assert diagnose(log + words + "\n")["outcome"] == diagnose(log + shards(4))["outcome"] == "failed"


def test_the_line_that_tells_of_the_crash_may_say_so_itself():
    assert diagnose(steps(3) + "worker 3 died with SIGSEGV; respawning\nstep 4 | loss 2.5\n")["outcome"] == "recovered"


def test_an_import_that_the_script_does_without_does_not_explain_a_later_error():
    optional = traceback("ModuleNotFoundError: No module named 'k2'", "<module>") + "k2 unavailable, using our own\n"
    log = optional + steps(3) + traceback("KeyError: 'label'", "<module>", "/work/fit.py")
    assert ids(diagnose(log)) == ["program.exception"]


def test_a_loggers_reports_after_a_traceback_come_from_no_buffer():
    error = traceback(BROKEN_FILE, "<module>")
    reports = [f"update {n} return {n * 7.3:.1f}\n" for n in range(1, 11)]
    assert diagnose(error + "".join(reports))["outcome"] == "failed"
    assert diagnose(error + "".join("I0311 04:22:41 MainThread] " + line for line in reports))["outcome"] == "recovered"


def test_a_loss_that_changes_is_work_without_a_count():
    assert diagnose("".join(f"train: loss_ctc=8.{9 - n}\n" for n in range(4)))["outcome"] == "cut-off"


def test_a_statement_that_raises_is_not_the_error():
    statement = '    if bad: raise FloatingPointError("Loss became infinite or NaN")\n'
    log = traceback("FloatingPointError: Loss became infinite or NaN", "<module>").replace("    go_on()\n", statement)
    assert [line["line"] for line in first(log)["evidence"]] == [4]


def test_a_warning_of_no_gpu_does_not_explain_a_crash_after_work():
    warning = "dataloader.py:668: UserWarning: 'pin_memory' argument is set as true but no accelerator is found\n"
    crash = "RuntimeError: DataLoader worker (pid 812) is killed by signal: Segmentation fault.\n"
    assert ids(diagnose(warning + steps(2) + traceback(crash, "<module>")))[0] == "program.host-crash"


def test_a_line_of_80_columns_that_ends_in_a_figure_is_not_joined_to_a_sentence():
    report = "update 6 return 52.4".rjust(80, "x") + "\n"
    assert first(report + "Segmentation fault (core dumped)\n")["evidence"][0]["line"] == 2


def test_an_ordinary_error_on_a_line_that_skips_it_needs_little_after_it():
    skipped = "Skipped sample 44. FileNotFoundError: [Errno 2] No such file or directory: '44.jpg'\n"
    assert diagnose(steps(3) + skipped + "last metric: 10.4\n")["outcome"] == "recovered"


def event(name, level="info", **fields):
    return json.dumps({"level": level, "event": name, **fields}) + "\n"


def test_a_structured_loggers_figures_are_work_and_its_level_an_error():
    work = "".join(event("scored", part=n, mean=0.5 + n / 100) for n in range(6))
    caught = event("read_failed", "error", stack=traceback("KeyError: 'label'"))
    assert diagnose(caught + work + event("bye"))["outcome"] == "recovered"
    end = event("run_aborted", "error", detail="database disk image is malformed") + event("lease_released") * 3
    assert ids(diagnose(work + end))[0] == "storage.damaged-file"
    early = event("no_cache", "error", detail="[Errno 2] No such file or directory: 'warm.bin'")
    end = event("run_aborted", "error", detail="operand 1 has a mismatch") + event("lease_released") * 3
    assert first(early + work + end)["evidence"][0]["line"] == 8


def test_the_errors_own_text_again_is_no_loop():
    advice = "  (1) Since 2.6 the default has changed.\n  (2) Allow the class, as in example 3.\n"
    log = (
        advice + traceback("_pickle.UnpicklingError: Weights only load failed.") + advice + "  0%| | 0/118 [00:00<?]\n"
    )
    assert diagnose(log)["outcome"] == "failed"


def test_an_error_logged_on_one_line_is_outlived_by_the_loop():
    dropped = "2025-03-11 10:00:02 ERROR doc 17 is bad: UnicodeDecodeError('utf-8', 0, 1)\n"
    assert diagnose(shards(1) + dropped + shards(2, 3))["verdict"] == "no-failure"


def test_a_trial_that_is_pruned_does_not_end_its_search():
    log = traceback("FloatingPointError: loss is nan", "<module>") + "FAILED, pruned\n"
    assert diagnose(log + "best lr: 0.1\n")["outcome"] == "recovered"


def test_no_error_is_certain_when_work_follows_it_and_nothing_tells_of_an_end():
    log = traceback("torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB", "<module>")
    assert (first(log)["confidence"], first(log + steps(1))["confidence"]) == ("certain", "likely")


def test_a_monitor_that_the_script_kills_is_no_failure():
    assert diagnose(steps(3) + "job.sh: line 11: 812 Killed sleep 30\n")["verdict"] == "no-failure"


def test_a_loaders_empty_queue_is_not_the_error():
    wait = traceback(
        "_queue.Empty", "_try_get_data", "/env/lib/python3.12/site-packages/torch/utils/data/dataloader.py"
    )
    link = "\nThe above exception was the direct cause of the following exception:\n\n"
    log = wait + link + traceback("RuntimeError: DataLoader worker (pid(s) 812) exited unexpectedly", "<module>")
    assert ids(diagnose(log))[0] == "memory.host"


def test_files_written_one_after_another_are_work():
    parts = [event("shard_written", shard=f"part-00{n}.gz") for n in range(8)]
    assert diagnose("".join(parts[:4]) + "Terminated\npreempted, requeueing\n" + "".join(parts))["causes"] == []


def test_a_name_that_a_console_wrapped_belongs_to_its_message():
    assert ids(diagnose("ModuleNotFoundError: No module named\n'rouge_score'\n"))[0] == "setup.package"


OUT_OF_MEMORY = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"
KILLED = "job.sh: line 4: 812 Killed python fit.py\n"
TIME_LIMIT = "slurmstepd: error: *** JOB 81 ON gpu07 CANCELLED AT 2025-03-11T04:22:41 DUE TO TIME LIMIT ***\n"


@pytest.mark.parametrize(
    "ending",
    [
        traceback(OUT_OF_MEMORY) + shards(3) + "scores.json written\n",
        traceback(OUT_OF_MEMORY, "<module>") + "the run failed, moving on\ndev accuracy 0.10\n",
        "sample 4: CUDA out of memory. Tried to allocate 2.00 GiB, skipping\nscores.json written\n",
        KILLED + "could not score, skipping\nscores.json written\n",
        TIME_LIMIT + "validation failed, skipping\nstate saved to last.pt\n",
        steps(4) + "Fatal Python error: Segmentation fault\nGradient overflow. Skipping step\nstep 15 | loss 2.0\n",
        traceback("KeyError: 'label'", "<module>") + "skipping a.wav, which is already done\nprocessed 3 files\n",
        traceback("KeyError: 'label'") + "10:00:03 INFO GPU memory: 900 MB\n",
        traceback("KeyError: 'label'") + "optimizer saved to a.pt\nhistory saved to h.json\n",
    ],
)
def test_a_few_hopeful_lines_clear_no_grave_error_and_no_handler_around_the_whole_job(ending):
    assert diagnose("10:00:01 INFO GPU memory: 100 MB\n" + shards(1, 2) + ending)["verdict"] == "explained"


def test_a_level_before_a_traceback_is_no_notebooks_class_name():
    logged = "".join(f"wandb: ERROR {line}\n" for line in traceback("KeyError: 'label'").splitlines())
    assert diagnose(logged + steps(30))["outcome"] == "recovered"


def test_a_sweeps_failed_runs_do_not_explain_its_end():
    start = "wandb: Agent Starting Run: a1b2 with config:\n"
    assert ids(diagnose(start + traceback(OUT_OF_MEMORY) + start + KILLED))[0] == "memory.host"


def test_a_try_that_was_not_the_last_is_outlived_by_two_lines():
    log = "10:00:02 ERROR Download of model.bin failed ({}/3): HTTPError: HTTP Error 502: Bad Gateway\n"
    assert diagnose(log.format(2) + shards(1, 2))["verdict"] == "no-failure"
    assert ids(diagnose(log.format(3) + shards(1, 2)))[0] == "setup.download"


def test_an_ignored_interrupt_explains_the_loss_of_the_loaders_workers():
    ignored = "Exception ignored in: <function _releaseLock at 0x7f12>\n" + traceback("KeyboardInterrupt: ")
    lost = traceback("RuntimeError: DataLoader worker (pid(s) 812) exited unexpectedly", "<module>")
    assert ids(diagnose(ignored + lost))[0] == "job.stopped"
    assert diagnose(ignored)["verdict"] == "no-failure"


def test_a_residual_that_stays_nan_is_a_solvers_failure():
    log = "".join(f"Time = {n} residual = {value}\n" for n, value in enumerate(["1.2e+09", "nan", "nan", "nan"]))
    assert "residual" in first(log + "End\n")["summary"]


def test_an_exception_that_a_debugger_prints_has_ended_its_script():
    assert diagnose(traceback("KeyError: 'x'", "_exec", "/opt/pycharm/pydev/pydevd.py") + shards(*range(30)))["causes"]


def test_an_error_that_came_time_and_again_between_steps_is_outlived_by_one_sign():
    full = "10:00:02 ERROR preview not written: OSError(28, 'No space left on device')\n"
    log = "".join(f"step {step} | loss 2.5\n" + full for step in range(5))
    assert diagnose(log)["outcome"] == "failed"
    assert diagnose(log + "model exported\n")["outcome"] == "recovered"
    write("saved.json", run("--json", write("job.log", log + "step 5 | loss 2.5\n")).stdout)
    assert result("saved.json")["diagnosis"]["outcome"] == "recovered"


def test_an_error_that_the_program_logged_and_wrote_on_after_is_not_certain():
    error = "MemoryError: Unable to allocate 47.7 GiB for an array with shape (40000, 40000)\n"
    assert first(error)["confidence"] == "certain"
    assert first(error + "the graph is built from smaller blocks now\n")["confidence"] == "likely"


def test_a_warning_of_an_operation_does_not_outrank_an_uncaught_error_of_the_setup():
    log = "Warning: cumprod is not supported on MPS, switching to CPU.\n"
    log += traceback("AssertionError: Torch not compiled with CUDA enabled", "<module>")
    assert ids(diagnose(log)) == ["setup.cpu-only-build"]


def test_a_servers_last_error_is_not_certain_if_it_then_shut_down_in_good_order():
    log = OPENING + traceback("RuntimeError: mat1 and mat2 shapes cannot be multiplied (8x20 and 16x10)")
    assert (first(log)["confidence"], first(log + "INFO: Shutting down\n")["confidence"]) == ("certain", "likely")


def test_lines_that_end_in_a_carriage_return_alone_say_the_same():
    log = traceback("FloatingPointError: loss is nan", "<module>") + "FAILED, pruned\nbest lr: 0.1\n"
    assert diagnose(log.replace("\n", "\r").encode())["outcome"] == "recovered"


def test_an_exception_that_the_loop_outlived_does_not_explain_a_later_stage():
    log = shards(1) + traceback("KeyError: 'label'") + shards(2) + "job.sh: line 6: spm_train: command not found\n"
    assert ids(diagnose(log))[0] == "setup.package"


def test_the_loss_of_a_skipped_step_has_not_stayed():
    log = steps(3) + "".join(f"update {n}: loss=inf, skipping it\n" for n in range(4)) + "policy_loss=1.3\n"
    assert diagnose(log)["causes"] == []
