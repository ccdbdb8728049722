"""A log is the story of a run: how it ended, what it outlived, and where one run gives way to the next."""

import json

import pytest
from job_lines import OUT_OF_MEMORY, TIME_LIMIT
from support import diagnose, ids, result, run, screen, write

ILLEGAL_ACCESS = "RuntimeError: CUDA error: an illegal memory access was encountered"


def steps(first, last, loss=lambda step: 2.5):
    return "".join(f"step {step} | loss {loss(step)} | 812 ms\n" for step in range(first, last))


def chatter(count):
    return "".join(f"the loader has opened shard {number} of the set\n" for number in range(count))


def traceback(exception, *frames):
    lines = [f'  File "/work/{file}", line {line}, in {function}\n    go_on()\n' for file, line, function in frames]
    return f"Traceback (most recent call last):\n{''.join(lines)}{exception}\n"


def uncaught(exception, function="main"):
    return traceback(exception, ("fit.py", 90, "<module>"), ("fit.py", 41, function))


def caught(exception):
    return traceback(exception, ("serve.py", 52, "handle"))


def survived(diagnosis):
    return [(error["line"], error["cause"]) for error in diagnosis["survived"]]


@pytest.mark.parametrize(
    "log, outcome, words",
    [
        (steps(0, 30) + "Training finished\n", "finished", "The job finished."),
        (steps(0, 30), "cut-off", "The log just stops at step 29, with no error."),
        (caught(OUT_OF_MEMORY) + steps(0, 30) + "Done.\n", "recovered", "The job carried on after these"),
        (chatter(5), "unknown", "If the job did fail"),
    ],
)
def test_a_healthy_log_says_how_it_ended(log, outcome, words):
    diagnosis = diagnose(log)
    assert (diagnosis["verdict"], diagnosis["outcome"], diagnosis["causes"]) == ("no-failure", outcome, [])
    assert words in screen(log)


@pytest.mark.parametrize("before", [0, 5000])
@pytest.mark.parametrize(
    "life",
    [steps(0, 12), steps(0, 9000), chatter(70), chatter(9000), '127.0.0.1 "POST /embed HTTP/1.1" 200 OK\n' * 4],
    ids=["steps", "many steps", "output", "much output", "requests"],
)
def test_any_life_outlives_a_caught_error_at_any_length(before, life):
    diagnosis = diagnose(chatter(before) + caught(OUT_OF_MEMORY) + life)
    assert (diagnosis["verdict"], survived(diagnosis)) == ("no-failure", [(before + 4, "memory.device")])
    assert diagnosis["survived"][0]["action"]["text"]


def test_an_exception_that_the_job_keeps_catching_needs_one_more_step():
    bad_row = caught("ValueError: row 77 has no label")
    habit = "".join(bad_row + steps(epoch, epoch + 1) for epoch in range(3))
    assert diagnose(habit)["outcome"] == "recovered"
    assert diagnose(habit + bad_row)["outcome"] == "failed"


def test_an_exception_whose_class_is_local_ends_a_traceback():
    cause = diagnose(uncaught("mesh.load.<locals>.ShapeError: the mesh has no vertices"))["causes"][0]
    assert (cause["id"], cause["location"]["line"]) == ("program.exception", 41)


@pytest.mark.parametrize(
    "after",
    [
        "".join(f"wandb: uploading media file number {number} of the run\n" for number in range(400)),
        "".join(f"package-{'x' * number} 1.{number}\n" for number in range(300)),
        "Job finished\n",
        chatter(400),
    ],
    ids=["teardown", "a pasted list", "a script's last words", "output that is not the work"],
)
def test_what_follows_a_crash_is_not_life(after):
    diagnosis = diagnose(steps(0, 20) + uncaught(OUT_OF_MEMORY) + after)
    assert (ids(diagnosis), diagnosis["outcome"]) == (["memory.device"], "failed")


@pytest.mark.parametrize("between", [20, 3000])
def test_the_crash_leads_and_not_the_error_before_it(between):
    diagnosis = diagnose(caught(OUT_OF_MEMORY) + steps(0, between) + uncaught(ILLEGAL_ACCESS))
    assert ids(diagnosis)[0] == "program.illegal-access"
    assert survived(diagnosis) == [(4, "memory.device")]


def test_a_stop_long_after_an_error_is_the_ending():
    diagnosis = diagnose(
        "Exception in thread Thread-2:\n" + caught("EOFError: Ran out of input") + chatter(9) + TIME_LIMIT
    )
    assert (ids(diagnosis), diagnosis["outcome"]) == (["job.stopped"], "stopped")


def test_an_error_that_left_the_job_waiting_for_its_time_limit_is_the_cause():
    assert ids(diagnose(steps(0, 20) + uncaught(OUT_OF_MEMORY) + TIME_LIMIT))[0] == "memory.device"


def test_steps_that_other_ranks_had_buffered_do_not_clear_a_crash():
    ending = "srun: error: gpu07: task 1: Exited with exit code 1\n"
    assert ids(diagnose(uncaught(OUT_OF_MEMORY) + steps(0, 60) + ending))[0] == "memory.device"


def test_the_last_piece_of_work_decides():
    served = '127.0.0.1 "POST /embed HTTP/1.1" 200 OK\n' * 20
    assert ids(diagnose(served + caught(OUT_OF_MEMORY) + "INFO: Shutting down\n")) == ["memory.device"]
    assert ids(diagnose(served + "INFO: Shutting down\n" + caught("RuntimeError: the pool is closed"))) == []


def test_a_logged_error_counts_only_at_the_end():
    error = "2025-03-11 04:22:41 ERROR the manifest lists no clips\n"
    assert ids(diagnose(steps(0, 9) + error)) == ["program.exception"]
    assert diagnose(error + steps(0, 9))["verdict"] == "no-failure"


def test_standard_output_in_another_file_shows_that_the_job_went_on():
    assert diagnose(caught("KeyError: 'alias'"), steps(0, 30) + "Training finished\n")["outcome"] == "recovered"
    assert diagnose(uncaught("KeyError: 'alias'"), steps(0, 30) + "Training finished\n")["outcome"] == "failed"


def test_of_appended_runs_the_last_is_asked_about():
    opening = "reading the settings from fit.toml\n"
    diagnosis = diagnose(opening + uncaught(OUT_OF_MEMORY) + opening + uncaught("KeyError: 'mask'"))
    assert (ids(diagnosis), diagnosis["first_error"]["line"]) == (["program.exception"], 14)
    assert [line["line"] for line in diagnosis["set_aside"]] == [7]


def test_an_error_is_not_certain_once_another_run_has_begun():
    opening = "reading the settings from fit.toml\n"
    assert diagnose(opening + uncaught(OUT_OF_MEMORY) + opening)["causes"][0]["confidence"] == "likely"


def test_any_uncaught_exception_is_an_ordinary_error_with_its_place():
    diagnosis = diagnose(uncaught("shards.ShardMissing: shard 12 is not in the index", "load"))
    first = diagnosis["causes"][0]
    assert (first["id"], first["location"]) == (
        "program.exception",
        {"file": "/work/fit.py", "line": 41, "function": "load"},
    )
    assert "shards.ShardMissing: shard 12 is not in the index" in first["summary"]
    assert diagnosis["consequences"] == []


def test_a_chain_is_told_by_its_last_exception():
    link = "\nDuring handling of the above exception, another exception occurred:\n\n"
    first = diagnose(caught("KeyError: 'cosine'") + link + uncaught("ValueError: unknown schedule"))["causes"][0]
    assert first["evidence"][0]["text"] == "ValueError: unknown schedule"
    assert first["location"]["line"] == 41


def test_a_frame_is_never_taken_from_another_traceback():
    in_library = traceback(OUT_OF_MEMORY, ("env/lib/python3.11/site-packages/torch/optim.py", 7, "step"))
    diagnosis = diagnose(caught("KeyError: 'alias'") + in_library)
    assert (ids(diagnosis)[0], diagnosis["causes"][0]["location"]) == ("memory.device", None)
    assert not any("serve.py" in note for note in diagnosis["notes"])


def test_the_tracebacks_of_two_ranks_may_interleave():
    own = [f"[rank1]: {line}\n" for line in uncaught("KeyError: 'label'", "load").splitlines()]
    other = [f"[rank0]: {line}\n" for line in uncaught("ConnectionResetError: [Errno 104] reset", "sync").splitlines()]
    first = diagnose("".join(a + b for a, b in zip(own, other, strict=True)))["causes"][0]
    assert (first["rank"], first["location"]["function"]) == (1, "load")


def test_faulthandler_gives_the_frame_of_the_thread_that_crashed():
    log = """
        Fatal Python error: Segmentation fault

        Thread 0x00007f2a11ffb640 (most recent call first):
          File "/work/feed.py", line 12 in wait

        Current thread 0x00007f2a9a1c4740 (most recent call first):
          File "/usr/lib/python3.11/ctypes/__init__.py", line 519 in string_at
          File "/work/decode.py", line 33 in read_clip
          File "/work/fit.py", line 90 in <module>
        """
    assert diagnose(log)["causes"][0]["location"] == {"file": "/work/decode.py", "line": 33, "function": "read_clip"}


@pytest.mark.parametrize("calm", [40, 9000])
def test_a_loss_that_stays_nan_is_a_failure_though_the_job_finishes(calm):
    climbing = steps(calm, calm + 6, lambda step: 3 ** (step - calm + 2))
    diagnosis = diagnose(steps(0, calm) + climbing + steps(calm + 6, 2 * calm, lambda step: "nan") + "Done.\n")
    assert (ids(diagnosis), diagnosis["outcome"]) == (["program.numerics"], "finished")
    assert diagnosis["first_error"]["line"] == calm + 7
    assert (
        f"The loss began to climb at step {calm:,}, and was NaN or infinite at step {calm + 6:,}." in diagnosis["notes"]
    )


def test_a_loss_that_comes_back_is_no_failure():
    assert diagnose(steps(0, 20) + steps(20, 30, lambda step: "nan") + steps(30, 60))["verdict"] == "no-failure"


def test_many_successes_do_not_hide_a_status_that_differs_in_a_number():
    call = "warning: Cuda API error detected: cudaLaunchKernel returned ({})\n"
    log = chatter(3000) + call.format("0x0") * 3000 + call.format("0x9") + "cleaning up\n" * 9000
    assert ids(diagnose(log))[0] == "program.launch-config"


def test_words_that_a_model_wrote_are_no_complaint():
    story = "Then my cat was stuck in a tree, and it hangs there still.\n"
    log = "NCCL version 2.21.5+cuda12.4\n" + chatter(9) + steps(0, 20) + story + steps(20, 40)
    assert diagnose(log)["verdict"] == "no-failure"


def test_a_section_of_settings_is_no_poster():
    log = (
        caught("ModuleNotFoundError: No module named 'apex'")
        + "\n[optimizer]\n"
        + steps(0, 30)
        + uncaught(OUT_OF_MEMORY)
    )
    assert ids(diagnose(log)) == ["memory.device"]


def test_a_saved_result_tells_the_same_story():
    log = write("job.log", caught(OUT_OF_MEMORY) + steps(0, 3000) + uncaught("KeyError: 'mask'"))
    saved = run("--json", log).stdout
    assert result(write("result.json", saved))["diagnosis"] == json.loads(saved)["diagnosis"]


def test_a_job_that_outlived_an_error_and_then_crashed_is_retried_for_the_crash():
    write("first.txt", caught(OUT_OF_MEMORY) + steps(0, 3000) + uncaught(ILLEGAL_ACCESS))
    script = "if [ -e tried ]; then exit 0; fi; touch tried; cat first.txt; exit 1"
    assert "illegal" in run("run", "--retry", 1, "--", "sh", "-c", script).stderr


OLD_DRIVER = (
    "/env/torch/cuda/__init__.py:141: UserWarning: CUDA initialization: "
    "The NVIDIA driver on your system is too old (found version 11040).\n"
)


@pytest.mark.parametrize(
    "exception, cause",
    [
        ("KeyboardInterrupt", "job.stopped"),
        ("RuntimeError: mat1 and mat2 shapes cannot be multiplied (4x6 and 8x2)", "program.bad-argument"),
        ("AssertionError", "driver.too-old"),
    ],
)
def test_a_warning_ends_nothing_but_may_explain_the_end(exception, cause):
    assert ids(diagnose(OLD_DRIVER + uncaught(exception)))[0] == cause


def test_a_server_that_interrupts_its_workers_has_shut_down():
    requests = 'INFO:     10.0.0.4:5000 - "POST /score HTTP/1.1" 200 OK\n' * 20
    ending = "INFO:     Shutting down\n" + caught("KeyboardInterrupt: engine terminated")
    assert diagnose(requests + ending + "INFO:     Application shutdown complete.\n")["verdict"] == "no-failure"


def test_a_refused_flag_is_not_certain_if_a_program_was_interrupted_after_it():
    refused = "usage: fit.py [-h] [--lr LR]\nfit.py: error: argument --lr: expected one argument\n"
    assert diagnose(refused)["causes"][0]["confidence"] == "certain"
    assert diagnose(refused + uncaught("KeyboardInterrupt"))["causes"][0]["confidence"] != "certain"


def test_versions_that_do_not_fit_are_no_failure_of_a_job_that_ran():
    machine = "CUDA used to build PyTorch: 10.2\nGPU 0: NVIDIA GeForce RTX 3090\n"
    assert ids(diagnose(machine)) == ["build.arch-unsupported"]
    assert diagnose(machine + chatter(400))["verdict"] == "no-failure"


def test_lines_of_one_length_are_not_wrapped_lines():
    lines = [f"{name:<30} is at {number:>3} of 100 {'.' * 40} (meter.py:145)\n" for number, name in enumerate("abcdef")]
    diagnosis = diagnose(
        "".join(f"{line}loss 0.{number}\n" for number, line in enumerate(lines)) + lines[0] + TIME_LIMIT
    )
    assert diagnosis["first_error"]["text"] == TIME_LIMIT.strip()


def test_a_missing_header_is_a_failure_of_the_build():
    log = "src/table.h:7:10: fatal error: sparse/map: No such file or directory\nninja: build stopped: subcommand failed.\n"
    assert ids(diagnose(log)) == ["build.toolchain"]


def test_a_logger_s_tag_does_not_make_its_lines_a_listing():
    tagged = "".join(f"[fetcher] the package is already up to date {'!' * (number % 3)}\n" for number in range(30))
    assert diagnose(caught("KeyError: 'x'") + tagged)["outcome"] == "recovered"


def test_a_time_without_seconds_shows_that_a_job_lived_on():
    later = "".join(f"[2025-03-11 05:{minute}] loaded\n" for minute in (10, 20, 30))
    assert diagnose("[2025-03-11 04:22] Failed to validate prompt for output 9:\n" + later)["outcome"] == "recovered"


def test_a_server_that_comes_up_has_outlived_its_plug_ins():
    diagnosis = diagnose(
        caught("ModuleNotFoundError: No module named 'cv2'") + "To see the GUI go to: http://[::1]:8188\n"
    )
    assert (diagnosis["outcome"], survived(diagnosis)) == ("recovered", [(4, "setup.package")])


def test_a_caught_error_is_not_certain_if_the_job_wrote_on():
    assert diagnose(caught(OUT_OF_MEMORY))["causes"][0]["confidence"] == "certain"
    assert diagnose(caught(OUT_OF_MEMORY) + chatter(12))["causes"][0]["confidence"] == "likely"
    assert diagnose(caught("KeyError: 'x'") + chatter(12))["causes"][0]["confidence"] == "possible"


@pytest.mark.parametrize("exception, verdict", [("KeyError: 'x'", "no-failure"), (ILLEGAL_ACCESS, "explained")])
def test_an_exception_that_python_ignored_fails_nothing_however_deep(exception, verdict):
    deep = traceback(exception, *[("io.py", line, "close") for line in range(1, 20)])
    assert diagnose("Exception ignored in: <function Writer.__del__ at 0x7f3a>\n" + deep)["verdict"] == verdict


def test_a_harmless_exception_takes_its_heading_with_it():
    killed = uncaught("RuntimeError: DataLoader worker (pid 4711) is killed by signal: Killed.")
    assert diagnose("Training Progress: 100%| 6/6 [20:33<00:00]\n" + killed)["verdict"] == "no-failure"


def test_a_library_s_thread_that_fails_after_the_work_fails_nothing():
    thread = traceback("OSError: handle is closed", ("lib/python3.11/site-packages/writer.py", 9, "run"))
    assert diagnose(steps(0, 30) + "End of training\n" + thread)["verdict"] == "no-failure"
    assert ids(diagnose(steps(0, 30) + "End of training\n" + caught("OSError: handle is closed"))) == [
        "program.exception"
    ]


def test_a_build_fails_of_an_error_long_before_its_end():
    header = "src/table.h:7:10: fatal error: sparse/map: No such file or directory\n"
    diagnosis = diagnose(header + chatter(400) + "ninja: build stopped: subcommand failed.\n")
    assert diagnosis["first_error"]["line"] == 1


def test_a_job_that_hangs_after_an_exception_failed_of_it():
    diagnosis = diagnose(steps(0, 30) + uncaught("KeyError: 'x'") + TIME_LIMIT)
    assert (diagnosis["outcome"], ids(diagnosis)[0]) == ("failed", "program.exception")
    assert ids(diagnose(uncaught("KeyError: 'x'") + steps(0, 30) + TIME_LIMIT)) == ["job.stopped"]


def test_a_new_run_at_work_has_left_the_last_failure_behind():
    opening = "loading the settings of this experiment\n"
    log = opening + "fit.py: error: argument --lr: expected one argument\n" + opening + chatter(3) + steps(0, 1)
    assert diagnose(log)["outcome"] == "cut-off"


def test_a_program_s_lines_of_a_terminal_s_width_are_not_joined():
    log = "".join(
        f"04:22:{second} [I] the meter reads (meter.py)\n".replace("(", "." * 93 + "(") for second in range(10, 30)
    )
    assert log.index("\n") == 132
    assert diagnose(log + TIME_LIMIT)["first_error"]["line"] == 21


def test_a_logger_s_level_before_each_frame_is_no_error_of_its_own():
    logged = "".join(f"ERROR 03-11 04:22:41 [api.py:7] {line}\n" for line in caught("KeyError: 'x'").splitlines())
    assert diagnose(logged)["first_error"]["line"] == 4


def test_a_last_request_that_failed_is_a_failure():
    request = 'INFO:     10.0.0.4:5000 - "POST /score HTTP/1.1" {}\n'.format
    assert diagnose(request("200 OK") + request("500 Internal Server Error"))["outcome"] == "failed"
    assert diagnose(request("500 Internal Server Error") + request("200 OK"))["verdict"] == "no-failure"


def test_an_error_that_is_routine_needs_little_life_after_it():
    missing = "Error: Could not find the file of clip 7\n" + chatter(6)
    assert diagnose(missing)["verdict"] == "explained"
    assert diagnose(missing * 5)["verdict"] == "no-failure"


def test_a_library_s_thread_gives_way_to_the_error_in_the_user_s_code():
    thread = traceback("OSError: handle is closed", ("lib/python3.11/site-packages/writer.py", 9, "run"))
    assert "KeyError" in diagnose(thread + chatter(4) + uncaught("KeyError: 'x'"))["first_error"]["text"]


def test_a_server_that_comes_up_long_after_a_child_failed_has_outlived_it():
    up = "To see the GUI go to: http://[::1]:8188\n"
    assert diagnose(uncaught("KeyError: 'x'") + up)["verdict"] == "explained"
    assert diagnose(uncaught("KeyError: 'x'") + chatter(30) + up)["outcome"] == "recovered"


def test_what_a_launcher_raises_for_a_lost_store_is_no_fault_of_the_network():
    timeout = "[Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=701, OpType=BROADCAST)\n"
    store = "lib/site-packages/torch/distributed/elastic/rendezvous/c10d_rendezvous_backend.py"
    lost = traceback("RuntimeError: Broken pipe", (store, 113, "_call_store"))
    link = "\nThe above exception was the direct cause of the following exception:\n\n"
    raised = uncaught("rendezvous.api.RendezvousConnectionError: The connection to the C10d store has failed.")
    assert ids(diagnose(timeout + lost + link + raised))[0] == "distributed.desync"


def test_a_script_that_died_twice_ran_twice():
    diagnosis = diagnose(uncaught(OUT_OF_MEMORY) + uncaught("KeyError: 'x'", "load"))
    assert ids(diagnosis) == ["program.exception"]
    other_script = traceback("FileNotFoundError: model.pt", ("score.py", 3, "<module>"))
    assert ids(diagnose(uncaught(OUT_OF_MEMORY) + other_script))[0] == "memory.device"
    launcher = "failed (exitcode: 1) local_rank: 0 (pid: 4120) of binary: /env/bin/python\n"
    assert ids(diagnose(uncaught(OUT_OF_MEMORY) + uncaught("KeyError: 'x'") + launcher))[0] == "memory.device"


def test_output_after_a_launcher_s_exit_is_a_new_run():
    first = uncaught("ImportError: libcupti.so.11.7: cannot open shared object file: No such file or directory")
    ended = "srun: error: gpu07: task 0: Exited with exit code 1\n"
    assert ids(diagnose(first + ended + chatter(15) + uncaught(OUT_OF_MEMORY))) == ["memory.device"]


@pytest.mark.parametrize(
    "exception, cause",
    [
        ("ValueError: unknown template 'chat'", "program.exception"),
        ("ZeroDivisionError: division by zero", "driver.too-old"),
    ],
)
def test_a_job_without_its_gpu_may_die_of_something_else(exception, cause):
    assert ids(diagnose(OLD_DRIVER + uncaught(exception)))[0] == cause


def test_a_package_that_logs_a_traceback_while_it_is_imported_has_caught_it():
    logged = traceback("OSError: libx.so: cannot open shared object file", ("lib/site-packages/x.py", 9, "<module>"))
    assert diagnose("ERROR:x:no native library\n" + logged + chatter(30))["verdict"] == "no-failure"


def test_the_shell_s_word_may_follow_a_progress_line():
    assert ids(diagnose(steps(0, 30) + " 400/5000 - loss: 2.1694 - time: 2.9100Killed\n"))[0] == "memory.host"


def test_a_download_s_bytes_are_no_steps():
    assert "5,710" not in screen("100%|####| 5710312396/5710312396 [03:10<00:00, 30012345.67it/s]\n" + TIME_LIMIT)


def test_an_assertion_without_a_message_is_told_by_its_statement():
    diagnosis = diagnose(
        uncaught("AssertionError").replace("go_on()\nAssert", "assert self.started\n    ^^^^^^\nAssert")
    )
    assert "AssertionError: assert self.started" in diagnosis["causes"][0]["summary"]
    assert {line["line"] for line in diagnosis["causes"][0]["evidence"]} == {5, 7}


def test_what_hydra_reports_has_ended_the_job():
    log = "Error executing job with overrides: []\n" + caught(OUT_OF_MEMORY) + chatter(100)
    assert ids(diagnose(log)) == ["memory.device"]


def test_work_after_a_refused_command_line_is_another_program_s():
    refused = "fit.py: error: unrecognized arguments: --mesh\n"
    assert diagnose(steps(0, 30) + refused + steps(30, 33))["outcome"] == "recovered"


def test_a_fault_that_the_job_outlived_is_never_certain():
    diagnosis = diagnose(OLD_DRIVER + steps(0, 30) + "Training finished\n")
    assert [(cause["id"], cause["confidence"]) for cause in diagnosis["causes"][:1]] == [("driver.too-old", "likely")]
    assert diagnose(OLD_DRIVER + "Test: [20/200] max mem: 17330\n" + steps(0, 30))["verdict"] == "no-failure"


def test_an_earlier_run_s_loss_is_not_this_run_s():
    opening = "loading the settings of this experiment\n"
    first = steps(0, 20, lambda step: "nan" if step > 10 else 2.5) + uncaught("KeyError: 'x'")
    assert "NaN" not in screen(opening + first + opening + steps(0, 9) + uncaught(OUT_OF_MEMORY))


def test_a_refused_workflow_gives_way_to_a_later_failure():
    refused = "Failed to validate prompt for output 9:\n"
    assert "refused the workflow" in screen(refused)
    diagnosis = diagnose(refused + chatter(5) + caught("ValueError: the node needs a VAE"))
    assert "needs a VAE" in diagnosis["first_error"]["text"]


def test_numpy_s_notice_shows_a_stack_but_no_error():
    notice = "We expect that some modules will need time to support NumPy 2.\n\n"
    assert diagnose(notice + uncaught("x.py:20: UserWarning: Failed to initialize NumPy"))["verdict"] == "no-failure"


def test_a_line_that_introduces_a_caught_traceback_is_no_exit():
    failed = "!!! Exception during processing !!!\n" + caught(OUT_OF_MEMORY)
    over = "Prompt executed in 2.42 seconds\n"
    assert diagnose(failed + over + f"got prompt\n{over}" * 3)["outcome"] == "recovered"
    assert diagnose(failed + over + "Stopped server\n")["outcome"] == "failed"


def test_a_logged_error_straight_before_an_abort_is_its_reason():
    aborted = "MPI_ABORT was invoked on rank 2 in communicator MPI_COMM_WORLD\n"
    diagnosis = diagnose("FATAL: the mesh has no inlet\n" + aborted + chatter(4))
    assert (diagnosis["first_error"]["line"], diagnosis["causes"][0]["ranks"]) == (1, [2])


def test_an_allocation_that_was_refused_and_tried_again_is_outlived():
    refused = "[ERROR] DefaultCPUAllocator: can't allocate memory: you tried to allocate 1759218604 bytes\n"
    assert diagnose(refused + steps(0, 12) + "Training finished\n")["outcome"] == "recovered"


def test_a_handler_at_the_top_of_a_script_may_print_a_traceback():
    full = uncaught("OSError: [Errno 28] No space left on device")
    sweeps = "".join(f"sweep {number} residual 8.2e-02\n" for number in range(6))
    assert diagnose(full + sweeps + "solver finished\n")["outcome"] == "recovered"
    assert diagnose(full + chatter(12) + "Done.\n")["outcome"] == "recovered"
    assert (
        diagnose(full + "the script goes on to another of its commands\n" * 12 + "Done.\n")["causes"][0]["confidence"]
        == "likely"
    )


def test_unit_tests_that_pass_may_log_an_error():
    summary = "-" * 70 + "\nRan 2 tests in 0.002s\n"
    assert diagnose(caught(OUT_OF_MEMORY) + "ok\n" + summary + "OK\n")["verdict"] == "no-failure"
    assert ids(diagnose(caught(OUT_OF_MEMORY) + summary + "FAILED (errors=1)\n")) == ["memory.device"]


def counted(verb, total):
    return "".join(f"{verb} {i}/{total} prompts\n" for i in range(1, total + 1))


def test_items_of_a_list_are_work():
    retried = "urllib.error.HTTPError: HTTP Error 503: Service Unavailable\n"
    assert diagnose(retried + counted("scored", 20))["verdict"] == "no-failure"
    assert diagnose(retried + counted("retried", 20))["outcome"] == "failed"


def test_passing_tests_may_log_any_error():
    log = "RuntimeError: CUDA error: device-side assert triggered\nok\ntest_b ... skipped 'slow'\n-----\nRan 2 tests in 0.1s\n\n"
    assert diagnose(log + "OK (skipped=1)\n")["verdict"] == "no-failure"
    assert diagnose(log + "FAILED (errors=1)\n")["verdict"] == "explained"


def test_an_ignored_exception_is_no_failure_whatever_its_class():
    log = """
        Exception ignored in: <function Uploader.__del__ at 0x7f29cc175c60>
        Traceback (most recent call last):
          File "fit.py", line 10, in __del__
        BrokenPipeError: [Errno 32] Broken pipe
        """
    assert diagnose(log)["verdict"] == "no-failure"


def test_a_traceback_in_json_is_read_under_any_key():
    trace = r"Traceback (most recent call last):\n  File \"fit.py\", line 3, in <module>\nKeyError: 7"
    assert diagnose(f'{{"msg": "aborted", "boom": "{trace}"}}\n')["first_error"]["text"] == "KeyError: 7"


def test_a_missing_gpu_may_show_late_as_a_count_of_zero():
    log = (
        "fit.py:4: UserWarning: CUDA initialization: The NVIDIA driver on your system is too old (found version 11040).\n"
        + "".join(f"now indexing the split number {i} of the data\n" for i in range(30))
        + 'Traceback (most recent call last):\n  File "fit.py", line 8, in <module>\n'
    )
    assert ids(diagnose(log + "ZeroDivisionError: division by zero\n"))[0] == "driver.too-old"
    assert ids(diagnose(log + "KeyError: 'label'\n"))[0] == "program.exception"


def test_a_dead_ranks_buffered_steps_do_not_clear_it_when_the_launcher_stops_the_rest():
    crash = "".join(f"[rank1]: {line}\n" for line in uncaught("KeyError: 'label'").splitlines())
    summary = (
        "torch.distributed.elastic.multiprocessing.errors.ChildFailedError:\nFailures:\n[1]:\n"
        "  rank      : 0 (local_rank: 0)\n  exitcode  : -15 (pid: 9)\n"
        "  traceback : Signal 15 (SIGTERM) received by PID 9\nRoot Cause (first observed failure):\n[0]:\n"
        "  rank      : 1 (local_rank: 1)\n  exitcode  : 1 (pid: 10)\n"
    )
    assert "KeyError" in diagnose(crash + steps(0, 20) + summary)["causes"][0]["summary"]


def test_steps_after_a_launcher_named_the_failed_worker_are_a_restart():
    failed = "E0311 04:22:41.000000 5 torch/distributed/elastic/multiprocessing/api.py:874] failed (exitcode: -9) local_rank: 1 (pid: 10) of binary: python\n"
    diagnosis = diagnose(failed + steps(0, 4) + "I 04:23:05 fit.py:9] finished\n")
    assert (diagnosis["verdict"], diagnosis["outcome"]) == ("no-failure", "recovered")


def test_a_sample_that_quotes_an_error_is_no_error():
    sample = f"Prompt: 'Why do I get {OUT_OF_MEMORY}?', Generated text: 'Lower the batch size.'\n"
    assert diagnose(steps(0, 3) + sample)["verdict"] == "no-failure"


def test_a_sweep_outlives_a_failed_trial():
    trials = "".join(f"Trial {number} finished with value: 0.4{number}\n" for number in range(2, 5))
    assert diagnose(uncaught(OUT_OF_MEMORY) + trials + "Best trial: 4\n")["outcome"] == "recovered"


def test_lines_that_rich_fills_to_the_edge_are_not_joined():
    logged = "".join(f"{f'INFO     step {step} loss 2.{step}':<70}  fit.py:5\n" for step in range(5))
    box = f"╭{' Traceback (most recent call last) ':─^78}╮\n│ {'/work/fit.py:6 in <module>':<77}│\n╰{'─' * 78}╯\n"
    assert diagnose(logged + box + "KeyError: 'label'\n")["causes"][0]["evidence"][0]["line"] == 9


def test_an_exception_that_the_job_says_it_skips_needs_only_its_done():
    log = steps(0, 3) + "{}\n" + caught("ValueError: not a WAV file") + "INFO: Done!\n"
    assert diagnose(log.format("WARNING: Failed to load clip 7, skipping it"))["outcome"] == "recovered"
    assert diagnose(log.format("ERROR: training broke"))["outcome"] == "failed"


def test_a_traceback_with_logurus_values_was_caught():
    shown = uncaught("ValueError: no answer").replace("    go_on()\n", "    go_on()\n    └ <function go_on at 0x7f>\n")
    log = "| WARNING | __main__:<module>:32 - could not post metrics\n" + shown + "Finished training\n"
    assert diagnose(steps(0, 3) + log)["outcome"] == "recovered"


def test_an_error_that_mpi_aborts_on_is_not_called_a_gpu_error():
    log = (
        'Traceback (most recent call last):\n  File "/work/solve.py", line 9, in <module>\n'
        "mpi4py.MPI.Exception: MPI_ERR_TRUNCATE: message truncated\n"
    )
    diagnosis = diagnose(log)
    assert "size" in diagnosis["causes"][0]["summary"] and "GPU" not in " ".join(diagnosis["notes"])


def test_steps_from_buffers_do_not_clear_an_error_that_mpi_aborts_on():
    error = "[n1:00016] *** MPI_ERR_TRUNCATE: message truncated\n"
    more = "[n1:00010] 1 more process has sent help message help-mpi-errors.txt / mpi_errors_are_fatal\n"
    assert ids(diagnose(error + steps(0, 12) + more))[0] == "distributed.desync"


@pytest.mark.parametrize(
    "after, confidence",
    [
        (chatter(3), "certain"),
        (chatter(40), "likely"),
        (chatter(40) + "srun: error: n1: task 0: Exited with exit code 1\n", "certain"),
    ],
    ids=["little", "much", "much-and-an-exit"],
)
def test_much_output_after_a_death_may_be_a_new_run(after, confidence):
    first = diagnose(uncaught("ModuleNotFoundError: No module named 'numpy'") + after)["causes"][0]
    assert (first["id"], first["confidence"]) == ("setup.package", confidence)


REPORTS = {
    "words": lambda n: f"lap {n} | gain {7 * n % 5}.{n} | spread 0.{9 - n % 7}\n",
    "json": lambda n: json.dumps({"at": 1760000000.5 + n, "seen": 64 * n, "cost": 1 / (n + 3)}) + "\n",
    "items": lambda n: f"[{n}/9] the part is converted\n",
    "solver": lambda n: f"  time={n / 10:.1f}  drift={(-1) ** n * (n % 4 + 1.5):.3e}\n",
}
NO_REPORTS = {
    "tensor": lambda n: f"[{n}.5, {n % 3}.25, 0.{n}],\n",
    "ranks": lambda n: f"the peak on rank {n} was {n % 3}.5 GB\n",
    "teardown": lambda n: f"the channel {n} was closed\n",
    "waiting": lambda n: f"still waiting for the store, round trip {n} took {n % 3}.5 s\n",
    "clock": lambda n: f"2025-03-11 04:22:{n + 10}.{n} the monitor sees a load of {n % 3}.5\n",
}


def reports(line, first, last):
    return "".join(map(line, range(first, last)))


@pytest.mark.parametrize("line", REPORTS.values(), ids=REPORTS)
def test_progress_in_a_programs_own_words_is_work(line):
    log = reports(line, 1, 5) + caught(OUT_OF_MEMORY)
    assert diagnose(log)["outcome"] == "failed"
    assert diagnose(log + reports(line, 5, 9))["outcome"] == "recovered"


@pytest.mark.parametrize("line", NO_REPORTS.values(), ids=NO_REPORTS)
def test_other_lines_with_rising_numbers_are_no_work(line):
    assert diagnose(caught(OUT_OF_MEMORY) + reports(line, 1, 12))["outcome"] == "failed"


def test_progress_after_a_crash_is_from_its_buffer_unless_it_starts_over():
    line, crash = REPORTS["words"], "run.sh: line 2: 77 Segmentation fault ./solver\n"
    assert diagnose(crash + reports(line, 1, 30))["outcome"] == "failed"
    assert diagnose(reports(line, 1, 9) + crash + reports(line, 9, 30))["outcome"] == "failed"
    assert diagnose(reports(line, 1, 9) + crash + reports(line, 1, 30))["verdict"] == "no-failure"


def test_a_handler_at_the_top_of_a_script_shows_when_it_comes_again():
    handled = "2025-03-11 04:22:41 ERROR fit: no label for sample 7\n" + uncaught("KeyError: 'label'")
    log = steps(0, 2) + handled + steps(2, 4) + handled + steps(4, 6) + handled + steps(6, 8)
    assert diagnose(log)["outcome"] == "recovered"
    assert ids(diagnose(log + "srun: error: n1: task 0: Killed\n"))[0] == "memory.host"
    assert diagnose(steps(0, 2) + handled + steps(2, 4))["outcome"] == "failed"


@pytest.mark.parametrize(
    "count, outcome",
    [
        ("(1/3)", "recovered"),
        ("on attempt 2 of 3", "recovered"),
        ("(3/3)", "failed"),
        ("(17/500)", "failed"),
        ("for the entry of 03/11/2025", "failed"),
    ],
)
def test_a_try_that_was_not_the_last_needs_little_after_it(count, outcome):
    failed = f"ERROR:fetch:the request failed {count}\n" + caught("urllib.error.HTTPError: HTTP Error 503: Busy")
    assert diagnose(failed + "INFO:main:scoring the first set\nINFO:main:scoring the second\n")["outcome"] == outcome


def test_an_error_that_the_job_has_outlived_before_needs_one_step():
    first, last = (f"cannot read {name}: EOFError: Ran out of input\n" for name in ("north.pkl", "south.pkl"))
    assert diagnose(steps(0, 4) + last + steps(4, 5))["outcome"] == "failed"
    assert diagnose(first + steps(0, 4) + last + steps(4, 5))["outcome"] == "recovered"


def test_a_crash_after_more_work_keeps_its_own_stack():
    stack = 'Current thread 0x00007f01 (most recent call first):\n  File "/work/fit.py", line 7 in gather\n'
    fallback = "could not use the GPU: AssertionError: Torch not compiled with CUDA enabled\n"
    first = diagnose(fallback + steps(0, 4) + "Fatal Python error: Segmentation fault\n" + stack)["causes"][0]
    assert (first["id"], first["location"]["function"]) == ("program.host-crash", "gather")


def test_a_run_that_stopped_at_a_nan_does_not_condemn_the_next():
    stop = "the loss is nan, stopping training\n"
    assert diagnose(steps(0, 5) + stop)["outcome"] == "failed"
    assert diagnose(steps(0, 5) + stop + steps(0, 20))["verdict"] == "no-failure"


def test_rich_lines_of_different_beginnings_are_not_joined():
    said = ["ValueError: no cache", "the model has 7 layers", "all data is local", "begin to fit"]
    logged = "".join(f"{line:<92}fit.py:{number}\n" for number, line in enumerate(said, 1))
    assert diagnose(logged)["causes"][0]["evidence"][0]["text"] == "ValueError: no cache fit.py:1"


PYTEST_REPORT = """\
=========================== {section} ===========================
___________________________ test_on_gpu ___________________________
    def start():
        if forked():
            raise RuntimeError(
                "Cannot re-initialize CUDA in forked subprocess. To use CUDA with "
            )
>       allocate()
E       {error}
tests/test_fit.py:9: OutOfMemoryError
=========================== {total} in 2.04s ===========================
"""


def test_the_source_that_pytest_quotes_is_no_error():
    log = PYTEST_REPORT.format(section="FAILURES", error=OUT_OF_MEMORY, total="1 failed")
    assert ids(diagnose(log)) == ["memory.device"]


def test_an_expected_failure_is_none():
    log = PYTEST_REPORT.format(section="XFAILURES", error=OUT_OF_MEMORY, total="2 passed, 1 xfailed")
    assert diagnose(log)["outcome"] == "finished"


def test_a_workers_wrapper_does_not_hide_that_the_script_died_twice():
    wrapped = (
        uncaught("RuntimeError: Caught KeyError in DataLoader worker process 0.") + "Original " + caught("KeyError: 7")
    )
    assert ids(diagnose(chatter(5) + wrapped + chatter(5) + uncaught(ILLEGAL_ACCESS)))[0] == "program.illegal-access"


def test_an_error_that_nothing_shows_to_be_fatal_is_not_certain_after_more_output():
    error = f"{OUT_OF_MEMORY}\n"
    confidences = [diagnose(error + after)["causes"][0]["confidence"] for after in ("", chatter(6), "Done!\n")]
    assert confidences == ["certain", "likely", "likely"]


def test_pytests_summary_clears_what_passing_tests_logged():
    logged = f"ERROR fit:test_fit.py:4 {OUT_OF_MEMORY}\n"
    assert diagnose(logged + "======== 2 passed in 0.08s ========\n")["verdict"] == "no-failure"
    assert diagnose(logged + "======== 1 failed, 1 passed in 0.08s ========\n")["outcome"] == "failed"


def test_a_pools_traceback_keeps_the_line_that_announced_it():
    remote = f'concurrent.futures.process._RemoteTraceback: \n"""\n{caught("ValueError: empty")}"""\n'
    chain = (
        remote
        + "The above exception was the direct cause of the following exception:\n"
        + uncaught("ValueError: empty")
    )
    assert diagnose(steps(0, 2) + "ERROR:main:skipping clip 7\n" + chain + steps(2, 4))["outcome"] == "recovered"
    assert diagnose(steps(0, 2) + chain + steps(2, 4))["outcome"] == "failed"


def test_a_short_second_run_that_reaches_its_last_item_is_the_one_diagnosed():
    start = "nohup: ignoring input\n"
    second = "".join(f"Epoch [{epoch}/4] loss 2.{epoch}\n" for epoch in range(1, 5))
    assert diagnose(start + uncaught("KeyError: 'port'") + start + second)["verdict"] == "no-failure"


def test_a_name_that_differs_only_in_case_is_mistyped():
    error = "AttributeError: module 'torch.optim' has no attribute '{}'. Did you mean: 'AdamW'?"
    assert [ids(diagnose(uncaught(error.format(name))))[0] for name in ("Adamw", "AdamWR")] == [
        "program.exception",
        "setup.package",
    ]


def test_lines_that_end_in_padding_are_not_joined():
    said = ["first we load the data", "ValueError: no cache", "the model has 7 layers", "all data is local", "begin"]
    assert diagnose("".join(f"{line:<80}\n" for line in said))["causes"][0]["evidence"][0]["line"] == 2


def test_a_damaged_file_that_the_job_says_it_skips_needs_only_its_done():
    log = (
        "{}\n" + caught("EOFError: Compressed file ended before the end-of-stream marker was reached") + "INFO: Done!\n"
    )
    assert diagnose(log.format("ERROR:main:skipping clip 7"))["outcome"] == "recovered"
    assert diagnose(log.format("INFO:main:reading clip 7"))["outcome"] == "failed"


def test_what_the_job_retried_or_skipped_is_not_what_it_died_of_later():
    retried = "WARNING:fetch:the request failed (1/4)\n" + caught("urllib.error.HTTPError: HTTP Error 503: Busy")
    assert ids(diagnose(retried + "INFO:main:the weights are here\n" + uncaught("KeyError: 'label'"))) == [
        "program.exception"
    ]
    pool = "concurrent.futures.process.BrokenProcessPool: A process in the process pool was terminated abruptly"
    diagnosis = diagnose("dropping record 7\n" + caught("KeyError: 'text'") + uncaught(pool))
    assert "BrokenProcessPool" in diagnosis["causes"][0]["evidence"][0]["text"]


@pytest.mark.parametrize("steps_after, cause", [(2, "program.exception"), (6, "job.stopped")])
def test_a_time_limit_soon_after_a_threads_death_is_its_consequence(steps_after, cause):
    frames = ("/usr/lib/python3.12/threading.py", 9, "_bootstrap_inner"), ("fit.py", 7, "feed")
    death = "Exception in thread Thread-1:\n" + traceback("KeyError: 'site'", *frames).replace("/work//", "/")
    assert ids(diagnose(steps(0, 9) + death + steps(9, 9 + steps_after) + TIME_LIMIT))[0] == cause


def test_a_script_that_says_it_tries_again_begins_a_new_run():
    death = uncaught("OSError: [Errno 98] Address already in use")
    assert diagnose(death + "the launch failed, trying another port\n" + steps(0, 4))["verdict"] == "no-failure"
    assert diagnose(death + steps(0, 4))["causes"][0]["confidence"] == "likely"


def test_a_skipped_item_among_numbered_items():
    skipped = "[skip] row004: ValueError: could not convert string to a float: 'absent'\n"
    assert len(skipped) == 72 + 1  # as wide as a terminal that wraps
    rows = [f"row{n:03} mean = 0.{7 * n % 9}\n" for n in range(12)]
    assert diagnose("".join([*rows[:4], skipped, *rows[5:]]))["outcome"] == "recovered"


def test_a_residual_that_stays_infinite_is_a_failure():
    log = "".join(f"iter {n} residual {'inf' if n > 3 else 10.0**n}\n" for n in range(12))
    assert ids(diagnose(log)) == ["program.numerics"]


def test_a_handler_at_the_top_of_a_script_may_say_afterwards_that_it_skips():
    log = steps(0, 3) + uncaught("ValueError: empty part") + "{}\n" + steps(3, 6)
    assert diagnose(log.format("part 3 is skipped"))["outcome"] == "recovered"
    assert diagnose(log.format("part 3 was the last"))["outcome"] == "failed"


def test_the_users_own_function_named_worker_catches_like_any_other():
    handled = traceback("ValueError: empty tile", ("fit.py", 19, "worker"), ("fit.py", 8, "read"))
    assert result(write("job.log", handled))["evidence"]["signals"][-1]["fate"] == "caught"


def test_a_caught_error_is_not_certain_when_another_ends_the_job():
    shape = caught("RuntimeError: shape '[2, 8]' is invalid for input of size 20")
    assert diagnose(shape)["causes"][0]["confidence"] == "certain"
    assert (
        diagnose(shape + uncaught("FileNotFoundError: [Errno 2] No such file: 'a.bin'"))["causes"][0]["confidence"]
        != "certain"
    )


@pytest.mark.parametrize("end, outcome", [("Best is trial 1 with value 0.2\n", "recovered"), ("", "failed")])
def test_a_search_outlives_a_failed_trial_only_if_it_goes_on(end, outcome):
    log = "Trial 1 finished with value: 0.2\nTrial 2 failed with parameters: {'rate': 9}\n" + uncaught(
        "ValueError: bad rate"
    )
    assert diagnose(log + end)["outcome"] == outcome


def test_a_tables_rows_after_a_stop_do_not_repeat_the_logs_opening():
    rows = [f"{number:6} {9e3 - number * 7:e}\n" for number in range(20)]
    stop = "The user-provided time limit for job execution has been reached:\n"
    assert ids(diagnose("".join(["round inertia\n", *rows[:17], stop, *rows[17:]])))[0] == "job.stopped"


def test_a_programs_only_loss_counts_whatever_its_name():
    log = "".join(f"| update {n} | value_loss {'nan' if n > 3 else 0.5} |\n" for n in range(12))
    assert ids(diagnose(log + "saved policy.pt\n")) == ["program.numerics"]
    assert ids(diagnose(log.replace("| value", "| ce_loss 0.4 | value"))) == []


def test_of_jobs_that_lsf_appended_to_one_file_the_last_is_diagnosed():
    def ended(error):
        return f'Traceback (most recent call last):\n  File "fit.py", line 9, in <module>\n{error}\nExited with exit code 1.\n'

    log = ended("ModuleNotFoundError: No module named 'pynput'") * 2 + ended("KeyError: 'label'")
    diagnosis = diagnose(log)
    assert "KeyError" in diagnosis["causes"][0]["summary"] and diagnosis["first_error"]["line"] == 11
