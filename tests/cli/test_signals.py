"""A death by a signal has the same cause, whoever reports it."""

import signal

import pytest
from job_lines import event, first, steps
from support import diagnose

WORDINGS = {
    "bash": "job.sh: line 4: 812 {words} (core dumped) python fit.py",
    "srun": "srun: error: gpu07: task 2: {words}",
    "torchrun": "E0311 04:20:01.2 40 api.py:869] failed (exitcode: -{number}) local_rank: 2 (pid: 52) of binary: python",
    "spawn": "torch.multiprocessing.spawn.ProcessExitedException: process 2 terminated with signal {name}",
    "Open MPI 4": "mpirun noticed that process rank 2 with PID 0 on node vm exited on signal {number} ({words}).",
    "Open MPI 5": "prterun noticed that process rank 2 with PID 52 on node vm exited on\nsignal {number} ({words}).",
    "MPICH": "YOUR APPLICATION TERMINATED WITH THE EXIT STRING: {words} (signal {number})",
    "subprocess": "subprocess.CalledProcessError: Command 'fit' died with <Signals.{name}: {number}>.",
}
CAUSES = {
    "program.host-crash": ["SIGILL", "SIGTRAP", "SIGABRT", "SIGFPE", "SIGSEGV", "SIGSYS"],
    "job.stopped": ["SIGHUP", "SIGUSR1", "SIGALRM", "SIGTERM", "SIGXCPU"],
    "setup.shared-memory": ["SIGBUS"],
    "memory.host": ["SIGKILL"],
}


@pytest.mark.parametrize("reporter", WORDINGS)
def test_each_signal_in_each_wording(reporter):
    def cause(name):
        number = int(signal.Signals[name])
        line = WORDINGS[reporter].format(name=name, number=number, words=signal.strsignal(number))
        return first(steps(5) + line + "\n")["id"]

    wanted = {name: id for id, names in CAUSES.items() for name in names}
    assert {name: cause(name) for name in wanted} == wanted


def test_a_pools_worker_that_crashed_did_not_run_out_of_memory():
    lost = "TerminatedWorkerError: A worker process was unexpectedly terminated.\nThe exit codes of the workers are "
    assert first(lost + "{SIGSEGV(-11)}\n")["id"] == "program.host-crash"
    assert first(lost + "{SIGKILL(-9)}\n")["id"] == "memory.host"


@pytest.mark.parametrize(
    "words",
    [
        "got signal 15",
        "04:22:41 WARNING SIGTERM received",
        "Preempted, saving state",
        "KeyboardInterrupt caught, saving the model",
        event("signal", "warning", signal="SIGTERM"),
    ],
)
def test_a_handler_that_saves_and_leaves_has_been_stopped(words):
    log = steps(9) + words.rstrip() + "\nsaved checkpoint to last.pt\n"
    assert first(log)["id"] == "job.stopped"
    assert diagnose(log + steps(30))["verdict"] == "no-failure"


def test_a_handler_that_the_launcher_set_off_does_not_hide_the_crash():
    closing = "W0311 04:20:01.1 40 api.py:897] Sending process 51 closing signal SIGTERM\ngot signal 15\n"
    crashed = WORDINGS["torchrun"].format(number=11) + "\n"
    assert first(steps(9) + closing + crashed)["id"] == "program.host-crash"


@pytest.mark.parametrize("words", ["Received SIGUSR1\nTraining finished\n", "SIGTERM received\nINFO: Shutting down\n"])
def test_a_snapshot_or_an_orderly_shutdown_is_no_failure(words):
    assert diagnose(steps(9) + words)["verdict"] == "no-failure"
