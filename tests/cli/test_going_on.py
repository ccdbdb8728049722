"""The few lines after an error: did the program go on?"""

import hashlib

import pytest
from job_lines import BROKEN_FILE, KILLED, OPENING, OUT_OF_MEMORY, TIME_LIMIT, first, shards, steps, traceback
from support import diagnose, ids, result, run, write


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


def test_a_missing_nvidia_smi_matters_only_if_no_work_follows():
    missing = "job.sh: line 2: nvidia-smi: command not found\n"
    assert ids(diagnose(missing))[0] == "driver.not-loaded"
    assert diagnose(missing + steps(9))["outcome"] == "recovered"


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


def test_an_ordinary_error_on_a_line_that_skips_it_needs_little_after_it():
    skipped = "Skipped sample 44. FileNotFoundError: [Errno 2] No such file or directory: '44.jpg'\n"
    assert diagnose(steps(3) + skipped + "last metric: 10.4\n")["outcome"] == "recovered"


def test_an_error_logged_on_one_line_is_outlived_by_the_loop():
    dropped = "2025-03-11 10:00:02 ERROR doc 17 is bad: UnicodeDecodeError('utf-8', 0, 1)\n"
    assert diagnose(shards(1) + dropped + shards(2, 3))["verdict"] == "no-failure"


def test_a_trial_that_is_pruned_does_not_end_its_search():
    log = traceback("FloatingPointError: loss is nan", "<module>") + "FAILED, pruned\n"
    assert diagnose(log + "best lr: 0.1\n")["outcome"] == "recovered"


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


def test_a_try_that_was_not_the_last_is_outlived_by_two_lines():
    log = "10:00:02 ERROR Download of model.bin failed ({}/3): HTTPError: HTTP Error 502: Bad Gateway\n"
    assert diagnose(log.format(2) + shards(1, 2))["verdict"] == "no-failure"
    assert ids(diagnose(log.format(3) + shards(1, 2)))[0] == "setup.download"


def test_an_error_that_came_time_and_again_between_steps_is_outlived_by_one_sign():
    full = "10:00:02 ERROR preview not written: OSError(28, 'No space left on device')\n"
    log = "".join(f"step {step} | loss 2.5\n" + full for step in range(5))
    assert diagnose(log)["outcome"] == "failed"
    assert diagnose(log + "model exported\n")["outcome"] == "recovered"
    write("saved.json", run("--json", write("job.log", log + "step 5 | loss 2.5\n")).stdout)
    assert result("saved.json")["diagnosis"]["outcome"] == "recovered"


def test_lines_that_end_in_a_carriage_return_alone_say_the_same():
    log = traceback("FloatingPointError: loss is nan", "<module>") + "FAILED, pruned\nbest lr: 0.1\n"
    assert diagnose(log.replace("\n", "\r").encode())["outcome"] == "recovered"


def test_an_exception_that_the_loop_outlived_does_not_explain_a_later_stage():
    log = shards(1) + traceback("KeyError: 'label'") + shards(2) + "job.sh: line 6: spm_train: command not found\n"
    assert ids(diagnose(log))[0] == "setup.package"


@pytest.mark.parametrize("start", [("_bootstrap_inner", "threading.py"), ("_run", "asyncio/events.py")])
def test_a_few_lines_outlive_an_ordinary_exception_in_a_librarys_background(start):
    error = traceback("AttributeError: no name", start[0], "/env/lib/python3.12/" + start[1])
    assert diagnose(OPENING + error + OPENING.replace("scoring", "sorting"))["outcome"] == "recovered"
    assert diagnose(OPENING + error)["outcome"] == "failed"


def test_a_handler_that_saves_and_sums_up_has_not_outlived_what_stopped_the_steps():
    summary = "Checkpoint saved to last.pt\nBest validation accuracy: 0.91\nTraining completed\n"
    assert ids(diagnose(steps(9) + traceback(OUT_OF_MEMORY) + summary))[0] == "memory.device"
    assert diagnose(steps(9) + traceback(OUT_OF_MEMORY) + "step 9 | loss 2.5\n" + summary)["outcome"] == "recovered"


DAMAGED = "10:00:02 ERROR cannot read last.pt: PytorchStreamReader failed reading zip archive: not a ZIP archive\n"
SCORES = "".join(f"10:00:03 INFO {task}: accuracy 0.4{len(task)}\n" for task in ("arc", "piqa", "boolq"))


def test_several_scores_and_an_end_outlive_a_logged_error():
    assert diagnose(DAMAGED + SCORES + "10:00:04 INFO evaluation finished\n")["outcome"] == "recovered"


def test_a_logged_error_does_not_explain_a_plain_one_after_more_output():
    death = traceback("RuntimeError: mat1 and mat2 must have the same dtype, but got Double and Float", "<module>")
    assert ids(diagnose(DAMAGED + SCORES + death)) == ["program.bad-argument"]


def test_a_script_that_only_asks_for_the_compiler_works_without_it():
    missing = "job.sh: line 4: nvcc: command not found\n"
    assert ids(diagnose(missing))[0] == "setup.library-missing"
    assert diagnose(missing + steps(9))["outcome"] == "recovered"


def test_work_in_the_files_of_torchruns_next_attempt_outlives_the_crash_before_it():
    write("logs/none_a/attempt_0/1/stderr.log", "Fatal Python error: Aborted\n")
    write("logs/none_b/attempt_1/0/stdout.log", steps(9))
    assert result("logs")["diagnosis"]["outcome"] == "failed"
    write("logs/none_a/attempt_1/0/stdout.log", steps(9))
    assert result("logs")["diagnosis"]["outcome"] == "recovered"


def test_a_tracebacks_heading_is_not_listed_beside_the_crash_that_was_outlived():
    lost = traceback("RuntimeError: [gloo/transport/tcp/pair.cc:547] Connection closed by peer [10.0.0.2]:4021")
    restart = "attempt 1 failed with exit code 1, retrying\n"
    diagnosis = diagnose("Fatal Python error: Aborted\n" + lost + restart + steps(30))
    assert [error["line"] for error in diagnosis["survived"]] == [1, 5]


def test_a_traceback_that_a_loop_announces_as_a_failed_item_for_the_second_time_was_caught():
    failed = "10:00:02 target {} FAILED\n" + traceback("KeyError: 'label'", "<module>")
    end = "10:00:03 58 fitted, 2 left out; catalogue written\n"
    assert diagnose(failed.format(1) + steps(12) + failed.format(2) + end)["outcome"] == "recovered"
    assert diagnose(steps(12) + failed.format(2))["outcome"] == "failed"


def test_a_search_outlives_the_fits_that_it_warns_of():
    failed = "4 fits failed with the following error:\n" + traceback("ValueError: no such penalty", "fit")
    after = "fit.py:9: ConvergenceWarning: lbfgs failed to converge (status=1):\nbest {'C': 0.1} 0.915\n"
    assert diagnose("4 fits failed out of a total of 8.\n" + failed + after)["outcome"] == "recovered"


def test_a_download_that_curl_tries_again_is_outlived_unless_the_last_try_fails():
    refused = "curl: (22) The requested URL returned error: 503\n"
    again = refused + "Warning: Problem : HTTP error. Will retry in 1 seconds. 1 retries left.\n"
    assert diagnose(again + "wrote 8 stations\n")["outcome"] == "recovered"
    assert ids(diagnose(again + refused))[0] == "setup.download"


def test_a_line_of_code_that_a_script_runs_ends_only_its_own_process():
    probe = traceback("ModuleNotFoundError: No module named 'cupy'", "<module>", "<string>")
    assert diagnose(probe + steps(4))["verdict"] == "no-failure"
    assert ids(diagnose(probe))[0] == "setup.package"
    assert ids(diagnose(probe.replace("<string>", "fit.py") + steps(4)))[0] == "setup.package"


def test_a_script_that_counts_its_attempts_begins_a_run_with_each():
    crash = "attempt 1\n" + traceback("KeyError: 'label'", "<module>")
    assert diagnose(crash + "attempt 2\n" + steps(4))["verdict"] == "no-failure"


def test_what_pytest_reports_of_its_failures_is_no_work():
    def failure(number):
        return f"____ test_fit[{number}] ____\nE   assert {number}.5 == 4\n---- Captured stdout call ----\n" + steps(12)

    report = "==== FAILURES ====\n" + failure(1) + failure(2) + "==== 2 failed, 3 passed in 0.06s ====\n"
    assert first(report)["evidence"][0]["text"] == "E assert 1.5 == 4"
    assert diagnose(report + steps(12))["outcome"] == "recovered"


def test_a_first_line_that_comes_again_at_once_is_the_loops_next_item():
    def log(clock):
        rows = "2025-03-11 {} INFO part-{}.csv holds 3000 rows\n".format
        logged = "2025-03-11 04:22:41,120 ERROR cannot read part-2.csv\n" + traceback(BROKEN_FILE, "<module>")
        return rows("04:22:41,100", 1) + logged + rows(clock, 3) + rows(clock, 4)

    assert diagnose(log("04:22:41,180"))["outcome"] == "recovered"
    assert ids(diagnose(log("04:25:00,180"))) == ["storage.damaged-file"]


def test_a_complaint_before_the_work_does_not_explain_a_kill_during_it():
    assert first("job.sh: line 2: module: command not found\n" + steps(5) + KILLED)["id"] == "memory.host"


def items(verb, *numbers):
    return "".join(f"{verb} data/site_{number}.csv\n" for number in numbers)


@pytest.mark.parametrize(
    "error", [traceback("KeyError: 'label'", "<module>"), traceback("MemoryError", "<module>"), "Segmentation fault\n"]
)
def test_a_loop_outlives_an_error_that_looks_final(error):
    assert diagnose(items("reading", 0, 1) + error + items("reading", 3, 4) + "Done.\n")["outcome"] == "recovered"
    assert diagnose(error + items("reading", 1, 2, 3) + "wrote sites.db\n")["outcome"] == "recovered"
    assert diagnose(error + items("reading", 1, 2, 3))["outcome"] == "failed"
    assert diagnose(error + items("removed", 1, 2, 3) + "Done.\n")["outcome"] == "failed"
    assert diagnose(error + "scores.json written\ndev accuracy 0.81\nDone.\n")["outcome"] == "failed"


def test_the_loop_of_other_ranks_outlives_nothing():
    crash = "".join(f"[rank1]: {line}\n" for line in traceback("KeyError: 'label'", "<module>").splitlines())
    assert diagnose(items("reading", 0, 1) + crash + items("reading", 3, 4) + "Done.\n")["outcome"] == "failed"


def test_a_further_try_and_a_result_outlive_the_last_try():
    busy = traceback("urllib.error.HTTPError: HTTP Error 503: Service Unavailable")
    assert diagnose(busy + "GET /wiki.txt (try 2)\nvocabulary written\n")["outcome"] == "recovered"
    assert diagnose(busy + "GET /wiki.txt (try 2)\n" + busy)["outcome"] == "failed"


def test_a_missing_package_that_the_script_may_have_done_without_is_not_certain():
    missing = traceback("ModuleNotFoundError: No module named 'seaborn'", "<module>")
    assert first(missing)["confidence"] == "certain"
    assert first("=> plots skipped\n" + missing)["confidence"] == "likely"
    assert first(missing + "| split | accuracy |\n" * 6)["confidence"] == "likely"


def test_a_time_limit_after_a_timers_stacks_ends_a_job_that_hung():
    stacks = (
        'Timeout (0:00:04)!\nThread 0x00007fd2a1169740 (most recent call first):\n  File "/work/fit.py", line 9 in go\n'
    )
    assert first(steps(4) + stacks + "timeout: sending signal TERM to command 'python'\n")["id"] == "job.hung"


def test_a_progress_bar_is_no_part_of_the_message_above_it():
    after = "block size is now 150\n0%|  | 0/4 [00:00<00:00,  1.30block/s]\r100%|##########| 4/4 [00:03<00:00,  1.30block/s]\nnear duplicates were 166 in all\n"
    assert first(traceback(OUT_OF_MEMORY, "<module>") + after)["confidence"] == "likely"


def test_a_loop_whose_first_line_comes_again_after_a_child_crashed_has_not_started_anew():
    def tiles(*numbers):
        return "".join(f"tile {number}: 14 sources\n" for number in numbers)

    crash = "bash: line 1: 812 Segmentation fault ./fit\nthe fit FAILED, using the default\n"
    assert diagnose("ready\ngo\n" + tiles(1) + crash + tiles(2, 3, 4))["outcome"] == "recovered"


def test_items_that_count_up_to_a_total_are_work_after_a_crash():
    def log(verb):
        return traceback("KeyError: 7", "<module>") + "".join(
            f"2025-03-11 04:22:41 INFO shard {shard}/90 {verb} (256 vectors)\n" for shard in range(12)
        )

    assert diagnose(log("encoded"))["outcome"] == "recovered"
    assert diagnose(log("removed"))["outcome"] == "failed"


def test_a_notebook_that_goes_on_to_its_next_cell_has_handled_the_error():
    printed = traceback("KeyError: 7", "<module>", "/tmp/ipykernel_52/15022.py")
    cells = "Ending Cell 3------------\nExecuting Cell 4------------\nEnding Cell 4------------\n"
    assert diagnose(printed + cells)["outcome"] == "recovered"


def test_a_worker_that_gunicorn_kills_at_its_shutdown_is_no_failure():
    killed = "[40] [ERROR] Worker (pid:52) was sent SIGKILL! Perhaps out of memory?\n"
    assert first(killed)["id"] == "memory.host"
    assert diagnose("[40] [INFO] Handling signal: term\n" + killed)["verdict"] == "no-failure"


def test_the_exception_that_ends_a_search_is_not_excused_by_its_trials_last_line():
    ending = "Trial 4 failed with value None.\n" + traceback("KeyError: 'lr'", "<module>")
    assert diagnose(ending + "wrote 1 of 5\n")["outcome"] == "failed"


def test_the_time_that_a_script_prints_is_no_sign_of_going_on():
    ending = "WARNING the export failed:\n" + traceback("KeyError: 'lr'")
    assert diagnose(ending + "Tue Mar 11 04:22:41 UTC 2025\nreal 4m2.120s\n")["outcome"] == "failed"


def test_a_command_that_was_missing_does_not_explain_how_a_later_one_ended():
    missing, ended = "job.sh: line 2: module: command not found\n", "Process name: [[4,1],2]\nExit code: 3\n"
    assert first(missing + ended)["id"] == "setup.package"
    assert first(missing + OPENING + ended)["id"] == "program.exception"


def test_many_rounds_after_a_caught_want_of_memory_need_no_result():
    def log(rounds):
        return (
            OPENING + shards(1) + f"ERROR {OUT_OF_MEMORY}\n" + traceback(OUT_OF_MEMORY) + shards(*range(2, 2 + rounds))
        )

    assert diagnose(log(2))["outcome"] == "failed"
    assert diagnose(log(12))["outcome"] == "recovered"


def test_what_rich_logs_after_a_traceback_is_not_from_a_buffer():
    def log(place):
        rows = "".join(f"slide_{number} tissue 0.{40 + number}{place}\n" for number in range(12))
        return traceback(BROKEN_FILE, "<module>") + rows

    assert diagnose(log(""))["outcome"] == "failed"
    assert diagnose(log("    tiles.py:10"))["outcome"] == "recovered"


def test_a_search_whose_last_trial_ran_out_of_memory_has_still_finished():
    failed = "[W 04:22:41] Trial 9 failed with parameters: {} because of the following error: "
    log = f"{failed}RuntimeError('CUDA out of memory.').\n{traceback(OUT_OF_MEMORY)}Trial 9 failed with value None.\n"
    assert first(log)["confidence"] == "likely"
    assert diagnose(log + steps(4) + log + "Best parameters: {'width': 309}\n")["outcome"] == "recovered"


def test_the_tracebacks_of_failed_samples_do_not_explain_the_graders_own():
    samples = "".join(f"task/{number}: FAILED\n" + traceback("KeyError: 7", "<module>") for number in range(5))
    assert "scores" in first(samples + traceback("LookupError: no scores", "<module>"))["summary"]


def test_when_every_item_failed_their_error_explains_the_empty_result():
    log = traceback("KeyError: 'text'") * 4 + traceback("ZeroDivisionError: division by zero", "<module>")
    assert "KeyError" in first(log)["summary"]


def lines_of(pattern, numbers):
    return "".join(pattern.format(number) + "\n" for number in numbers)


LOOPS = ["--> tile {:05} downloaded and cut up", "==> partition 2025-03-{}", "draw {} / 90"]


@pytest.mark.parametrize("pattern", LOOPS)
def test_a_scripts_loop_outlives_its_traceback_only_with_a_result(pattern):
    log = lines_of(pattern, range(10, 15)) + traceback(BROKEN_FILE, "<module>") + lines_of(pattern, range(15, 28))
    assert diagnose(log)["outcome"] == "failed"
    assert diagnose(log + "index built\n")["outcome"] == "recovered"


@pytest.mark.parametrize(
    "pattern, works",
    [*((loop, True) for loop in LOOPS), ("waiting for part {}", False), ("loading block {} / 90", False)]
    + [("removing tile {}", False), ("lib.py:{}: FutureWarning: old", False)],
)
def test_a_loop_that_starts_over_after_a_stop_is_work_unless_it_waits_sets_up_or_tidies(pattern, works):
    log = OPENING + lines_of(pattern, range(10, 20)) + traceback("KeyboardInterrupt", "<module>")
    assert (diagnose(log + lines_of(pattern, range(12, 31)))["causes"] == []) == works


@pytest.mark.parametrize("pattern", ["gpu temp {} C", "the job has run for {} min", "tile {} is cut"])
@pytest.mark.parametrize("end", ["", TIME_LIMIT])
def test_a_count_that_only_goes_on_may_be_a_monitors_or_another_ranks(pattern, end):
    log = lines_of(pattern, range(10)) + traceback(OUT_OF_MEMORY, "<module>") + lines_of(pattern, range(10, 22))
    assert first(log + end)["id"] == "memory.device"


def test_a_loop_after_a_compiled_programs_last_words_may_be_its_buffer():
    rows = "cell {} is set"
    assert diagnose(lines_of(rows, range(5)) + "ERROR STOP 2\n" + lines_of(rows, range(5, 30)))["outcome"] == "failed"


def test_a_long_count_that_reaches_its_total_is_work():
    died = "Exception in thread Thread-1:\n" + traceback("ModuleNotFoundError: No module named 'pynvml'", "watch")
    assert diagnose(died + lines_of("slides: {} of 18", range(1, 12)))["outcome"] == "failed"
    assert diagnose(died + lines_of("slides: {} of 18", range(1, 19)))["outcome"] == "recovered"


@pytest.mark.parametrize(
    "pattern", ["sample {}/12 failed", "shutting down env {}/12", "syncing file {} of 12", "could not open {} of 12"]
)
def test_what_a_dying_job_counts_is_no_work(pattern):
    assert diagnose(steps(20) + traceback(OUT_OF_MEMORY) + lines_of(pattern, range(1, 13)))["outcome"] == "failed"


@pytest.mark.parametrize("end", [TIME_LIMIT, "Timeout (0:05:00)!\n"])
def test_a_job_that_used_up_a_dead_threads_queue_failed_of_that_death(end):
    died = traceback("KeyError: 'tile'", "_bootstrap_inner", "/lib/python3.12/threading.py").replace(
        "KeyError", '  File "/work/cut.py", line 5, in read\nKeyError'
    )
    log = lines_of("slides: {} of 40", range(15)) + "Exception in thread Thread-1:\n" + died
    diagnosis = diagnose(log + lines_of("slides: {} of 40", (15, 16)) + end)
    assert (ids(diagnosis)[0], diagnosis.get("survived", [])) == ("program.exception", [])
    assert first(log + lines_of("slides: {} of 40", range(15, 30)) + end)["id"] in ("job.stopped", "job.hung")


def bar(name, last=100):
    return "".join(f"{name}: {done:3}%|#   | {done}/100 [00:00<00:00, 9.1it/s]\r" for done in (0, last)) + "\n"


def test_bars_that_begin_and_fill_after_a_traceback_are_new_work():
    died = traceback(BROKEN_FILE, "<module>")
    assert diagnose(died + bar("Map") + bar("Filter"))["outcome"] == "recovered"
    for bars in bar("Map"), bar("Map") + bar("Filter", 40), bar("Loading shards") + bar("Downloading"):
        assert diagnose(died + bars)["outcome"] == "failed"


def test_a_checksum_in_each_line_does_not_hide_a_loop():
    rows = [f"shard-{number}.tar {hashlib.sha256(bytes(number)).hexdigest()} OK\n" for number in range(9)]
    assert diagnose(traceback("TimeoutError") + "".join(rows[:2]))["outcome"] == "failed"
    assert diagnose(traceback("TimeoutError") + "".join(rows))["outcome"] == "recovered"


def test_a_missing_nvidia_smi_is_outlived_by_plain_output():
    missing = "job.sh: line 3: nvidia-smi: command not found\n"
    assert diagnose(missing + "the station has been inverted again\n" * 3)["causes"]
    assert diagnose(missing + "the station has been inverted again\n" * 25)["causes"] == []


@pytest.mark.parametrize(
    "pattern, outcome",
    [("embedded {} sequences", "recovered"), ("waited {} seconds", "failed"), ("removed {} files", "failed")],
)
def test_a_rising_count_of_things_done_is_work(pattern, outcome):
    assert diagnose(traceback("KeyError: 7") + lines_of(pattern, range(10, 130, 10)))["outcome"] == outcome
