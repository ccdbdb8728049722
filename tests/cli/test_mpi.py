"""What Open MPI and MPICH print when a call fails or a rank goes missing."""

import pytest
from job_lines import ABORT, TIME_LIMIT, first, steps, traceback
from support import advice, diagnose


def report(what, rank, kind):
    return (
        f"[gpu07:00000] *** An error occurred in {what}\n[gpu07:00000] *** reported by process [2376537,{rank}]\n"
        f"[gpu07:00000] *** on {kind}\n"
        "[gpu07:00000] *** MPI_ERRORS_ARE_FATAL (processes in this communicator will now abort,\n"
    )


def lost_peer(rank):
    return report("Socket closed", rank, "a NULL communicator\n[gpu07:00000] *** Unknown error")


def aborted_by(rank):
    return f'prterun has exited due to process rank {rank} with PID 0 on node gpu07 calling\n"abort".\n'


BAD_RANK = report("MPI_Send", 2, "communicator MPI_COMM_WORLD\n[gpu07:00000] *** MPI_ERR_RANK: invalid rank")
REFUSALS = {
    "Open MPI": BAD_RANK + aborted_by(2),
    "Open MPI, over TCP": BAD_RANK + lost_peer(3) + aborted_by(2),
    "MPICH": "Abort(336250886) on node 2 (rank 2 in comm 0): Fatal error in internal_Send: Invalid rank, error stack:\n",
    "Cray": "MPICH ERROR [Rank 2] [job id 8.0] - Abort(6) (rank 2 in comm 0): Fatal error in PMPI_Send: Invalid rank\n",
}


@pytest.mark.parametrize("library", REFUSALS)
def test_a_refused_argument_names_the_call_and_the_rank(library):
    cause = first(steps(9) + REFUSALS[library])
    assert (cause["id"], cause["ranks"]) == ("program.bad-argument", [2])
    assert cause["summary"] == "MPI_Send was given an invalid rank."
    assert "MPI_PROC_NULL" in advice(cause)


KILLED = "prterun noticed that process rank 2 with PID 52 on node gpu07 exited on\nsignal 9 (Killed).\n"
LEFT = "prterun has exited due to process rank 2 with PID 52 on node gpu07 exiting\nimproperly. There are three\n"


@pytest.mark.parametrize("ending, wanted", [(KILLED, "memory.host"), (LEFT, "program.exception")])
def test_the_rank_that_died_is_blamed_and_not_the_one_that_missed_it(ending, wanted):
    cause = first(steps(9) + lost_peer(0) + ending)
    assert (cause["id"], cause["ranks"]) == (wanted, [2])


def test_a_rank_that_only_lost_its_peer_is_not_blamed_for_the_abort():
    cause = first(steps(9) + lost_peer(3) + aborted_by(3))
    assert cause["confidence"] == "possible" and not cause.get("ranks")


def test_a_call_after_the_end_is_a_failure():
    late = "Attempting to use an MPI routine (internal_Barrier) before initializing or after finalizing MPICH\n"
    assert "MPI_Finalize" in first(steps(9) + late)["summary"]


def test_an_exception_that_the_job_worked_on_after_explains_no_status_of_its_own_choice():
    def cause(status):
        ending = f"Process name: [prterun-gpu07-52@1,2]\nExit code: {status}\n"
        return first(traceback("KeyError: 'plot'", "<module>") + steps(12) + ending)

    assert "KeyError" in cause(1)["summary"]
    assert cause(7)["summary"].startswith("Rank 2 exited with status 7")


def test_a_figure_that_is_infinite_before_an_abort_is_its_cause():
    cause = first(steps(9) + "*** task 3: residual is inf at iteration 9\n" + aborted_by(3))
    assert (cause["id"], cause["ranks"]) == ("program.numerics", [3])


def test_hydras_label_names_the_rank_and_its_sum_of_signals_is_no_stop():
    log = "[0] it 10\n[3] heat: heat.c:16: main: Assertion `cells > 0' failed.\n= EXIT CODE: 9\n"
    cause = first(log + "YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Terminated (signal 15)\n")
    assert (cause["id"], cause["ranks"]) == ("program.exception", [3])


def test_a_rank_that_raised_explains_the_time_limit_after_its_peers_last_step():
    limit = "The user-provided time limit for job execution has been reached:\n"
    log = steps(9) + traceback("KeyError: 'damping'", "<module>") + "step 9 | loss 2.5\n" + limit
    assert "KeyError" in first(log)["summary"]


def test_a_job_that_failed_twice_into_one_file_keeps_its_rank():
    run = traceback("KeyError: 'label'", "<module>")
    assert first((run + aborted_by(2)) * 2)["ranks"] == [2]
    assert not first(run * 2 + aborted_by(2)).get("ranks")


def test_the_reason_before_an_abort_is_not_the_word_stopping():
    assert "no forcing table" in first("the deck has no forcing table\nstopping ...\n" + aborted_by(0))["summary"]


def test_the_two_lines_of_a_cpp_exception_are_one_ranks():
    thrown = "terminate called after throwing an instance of 'std::bad_alloc'\n  what():  std::bad_alloc\n"
    ended = "mpirun noticed that process rank 1 with PID 52 on node gpu07 exited on signal 6 (Aborted).\n"
    assert first(thrown + ended)["ranks"] == [1]


def test_a_launcher_that_started_nothing_has_failed():
    assert first("prterun was unable to find the specified executable file, and\njob ended\n")["id"] == "setup.package"


def test_steps_after_the_launchers_time_limit_came_from_buffers():
    limit = "The user-provided time limit for job execution has been reached:\n"
    later = "".join(f"step {step} | loss 2.5\n" for step in range(20, 50))
    assert first(steps(20) + limit + later)["id"] == "job.stopped"
    assert diagnose(steps(20) + limit + steps(30))["causes"] == []
    assert diagnose(steps(20) + limit + later + "Done.\n")["outcome"] == "recovered"


def test_steps_that_start_over_after_an_error_stop_are_a_new_runs():
    assert diagnose("ERROR STOP 2\n" + steps(30))["outcome"] == "failed"
    assert diagnose(steps(20) + "ERROR STOP 2\n" + steps(30))["causes"] == []


@pytest.mark.parametrize("framed", [True, False])
def test_an_exception_that_its_chain_repeats_is_one_ranks(framed):
    full = "OSError: [Errno 28] No space left on device"
    link = "\nDuring handling of the above exception, another exception occurred:\n\n"
    chain = (traceback(full, "<module>") if framed else full + "\n") + link + traceback(full, "<module>")
    assert first(steps(5) + chain + ABORT)["ranks"] == [2]
    assert first(steps(5) + chain + chain + ABORT)["ranks"] == []


def test_the_first_of_several_ranks_that_abort_is_not_blamed():
    more = "[gpu07:4120] 3 more processes have sent help message help-mpi-api.txt / mpi-abort\n"
    assert first(steps(5) + ABORT)["ranks"] == [2]
    assert first(steps(5) + ABORT + more)["ranks"] == []


def test_an_exception_that_is_logged_and_raised_again_is_one_ranks():
    logged, raised = traceback("KeyError: 7"), traceback("KeyError: 7", "<module>")
    assert first(steps(5) + logged + raised + ABORT)["ranks"] == [2]
    assert first(steps(5) + logged + logged + raised + raised + ABORT)["ranks"] == []


def test_a_rank_is_named_for_a_signal_only_if_nothing_else_was_stopped():
    noticed = "prterun noticed that process rank 1 with PID 5603 on node gpu07 exited on\nsignal 15 (Terminated).\n"
    assert (first(steps(5) + noticed)["id"], first(steps(5) + noticed)["ranks"]) == ("job.stopped", [1])
    assert first(steps(5) + TIME_LIMIT + noticed)["ranks"] == []


def test_hydras_label_does_not_hide_the_start_of_a_line():
    killed = "=   EXIT CODE: 9\nYOUR APPLICATION TERMINATED WITH THE EXIT STRING: Killed (signal 9)\n"
    cause = first("[0] it 10\n[1] ERROR STOP 4\n" + killed)
    assert (cause["summary"], cause["ranks"]) == ("The program ended itself: ERROR STOP 4", [1])


def test_last_words_that_give_an_infinite_figure_are_a_numerical_error():
    assert first(steps(5) + "Error in mix_rho: residual = Infinity\n" + ABORT)["id"] == "program.numerics"


def test_a_bus_error_under_mpi_is_not_surely_shared_memory():
    noticed = "prterun noticed that process rank 2 with PID 4051 on node gpu07 exited on\nsignal 7 (Bus error).\n"
    causes = diagnose(steps(5) + "[gpu07:04051] Signal: Bus error (7)\n" + noticed)["causes"]
    assert (causes[0]["confidence"], causes[0]["ranks"]) == ("possible", [2])
    assert {cause["id"] for cause in causes} >= {"setup.shared-memory", "storage.damaged-file"}


def test_a_fortran_error_is_quoted_and_placed_outside_its_runtime():
    cause = first(
        "Fortran runtime error: End of file\n\nError termination. Backtrace:\n"
        "#0  0x7f9511ee9ecb in read_block\n\tat ../../../libgfortran/io/transfer.c:742\n"
        "#1  0x55661d6b03c1 in advect\n\tat /work/advect.f90:11\n"
    )
    assert cause["summary"].endswith("End of file") and "advect" in cause["actions"][0]["text"]


def test_a_chains_repeat_counts_once_if_no_rule_knew_the_first():
    unknown = "shards.ShardMissing: 12"
    link = "\n\nDuring handling of the above exception, another exception occurred:\n\n"
    assert first(unknown + link + traceback(unknown, "<module>"))["evidence"][0]["count"] == 1
