"""What a program says just before it ends, and what only follows from its end."""

import json

import pytest
from job_lines import ABORT, KILLED, OUT_OF_MEMORY, first, steps, traceback
from recorded import failure
from support import diagnose, ids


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


def test_a_monitor_that_the_script_kills_is_no_failure():
    assert diagnose(steps(3) + "job.sh: line 11: 812 Killed sleep 30\n")["verdict"] == "no-failure"


def test_a_sweeps_failed_runs_do_not_explain_its_end():
    start = "wandb: Agent Starting Run: a1b2 with config:\n"
    assert ids(diagnose(start + traceback(OUT_OF_MEMORY) + start + KILLED))[0] == "memory.host"


def test_an_ignored_interrupt_explains_the_loss_of_the_loaders_workers():
    ignored = "Exception ignored in: <function _releaseLock at 0x7f12>\n" + traceback("KeyboardInterrupt: ")
    lost = traceback("RuntimeError: DataLoader worker (pid(s) 812) exited unexpectedly", "<module>")
    assert ids(diagnose(ignored + lost))[0] == "job.stopped"
    assert diagnose(ignored)["verdict"] == "no-failure"


def test_an_ordinary_exception_straight_after_a_stop_follows_from_it():
    stop, error = "wandb: Ctrl + C detected. Stopping sweep.\n", traceback("Exception", "<module>")
    assert ids(diagnose(steps(9) + stop + error))[0] == "job.stopped"
    assert ids(diagnose(stop + steps(2) + error))[0] == "program.exception"


@pytest.mark.parametrize("status", [1, 3])
@pytest.mark.parametrize("stream", ["", ">&2"])
def test_under_run_a_complaint_is_the_cause_of_the_jobs_own_exit(status, stream):
    found = failure(f"echo the deck has no forcing table {stream}; exit {status}", status=status)["causes"][0]
    assert (found["id"], found["evidence"][0]["text"]) == ("program.exception", "the deck has no forcing table")


def test_but_not_beside_an_error_on_the_other_stream_or_before_a_signal():
    crash = failure("echo the deck has no forcing table; echo 'KeyError: 9' >&2; exit 1")
    killed = failure("echo the deck has no forcing table; exit 139", status=139)
    assert "forcing" not in json.dumps([crash, killed])


def test_a_complaint_may_come_after_open_mpis_notice_of_the_abort():
    notice = ABORT + "You may or may not see output from other processes, depending on\n"
    end = "prterun has exited due to process rank 2 with PID 0 on node gpu07 calling\n"
    assert first(steps(3) + notice + "task 2: negative density\n" + end)["evidence"][0]["line"] == 8
    assert "may not see" not in json.dumps(diagnose(steps(3) + notice + end))
