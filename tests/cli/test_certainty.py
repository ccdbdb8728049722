"""An answer is only as sure as its error is tied to the end of the log."""

from job_lines import OPENING, first, steps, traceback


def test_an_error_before_a_new_start_is_only_possible():
    log = OPENING + traceback("ModuleNotFoundError: No module named 'yaml'", "<module>")
    assert first(log)["confidence"] != "possible"
    assert first(log + OPENING)["confidence"] == "possible"


def test_no_error_is_certain_when_work_follows_it_and_nothing_tells_of_an_end():
    log = traceback("torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB", "<module>")
    assert (first(log)["confidence"], first(log + steps(1))["confidence"]) == ("certain", "likely")


def test_an_error_that_the_program_logged_and_wrote_on_after_is_not_certain():
    error = "MemoryError: Unable to allocate 47.7 GiB for an array with shape (40000, 40000)\n"
    assert first(error)["confidence"] == "certain"
    assert first(error + "the graph is built from smaller blocks now\n")["confidence"] == "likely"


def test_a_servers_last_error_is_not_certain_if_it_then_shut_down_in_good_order():
    log = OPENING + traceback("RuntimeError: mat1 and mat2 shapes cannot be multiplied (8x20 and 16x10)")
    assert (first(log)["confidence"], first(log + "INFO: Shutting down\n")["confidence"]) == ("certain", "likely")


def test_an_error_that_came_time_and_again_is_not_certain_if_the_job_wrote_on():
    logged = "ERROR CUDA out of memory. Tried to allocate 3.06 GiB\n"
    again = (logged + "the shard is tried in halves\n") * 6
    assert first(again + logged)["confidence"] == "certain"
    assert first(again)["confidence"] == "likely"
