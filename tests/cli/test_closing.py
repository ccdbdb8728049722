"""A log that ends in a program's closing words was not cut off."""

import pytest
from job_lines import BROKEN_FILE, OUT_OF_MEMORY, first, steps, traceback
from support import diagnose, run


@pytest.mark.parametrize(
    "words",
    ["converged\n", " END OF SIMULATION\n", "[0] fit complete\n[1] fit complete\n", "Early stopping\nbye\n"],
)
def test_closing_words_after_the_work_say_that_it_finished(words):
    assert diagnose(steps(20))["outcome"] == "cut-off"
    assert diagnose(steps(20) + words)["outcome"] == "finished"


@pytest.mark.parametrize("words", ["predictions written\n", "best: width=64\n", "final error 0.04\n"])
def test_a_log_that_ends_in_a_result_is_not_said_to_stop_at_work(words):
    assert diagnose(steps(20) + words)["outcome"] == "unknown"


@pytest.mark.parametrize(
    "words",
    [
        "epoch 3 finished\n",
        "Evaluating...\n",
        "dev accuracy 0.81\n",
        "saved the checkpoint\n",
    ],
)
def test_what_a_job_says_on_its_way_leaves_it_cut_off(words):
    assert diagnose(steps(20) + words)["outcome"] == "cut-off"


@pytest.mark.parametrize("words", ["converged\n", "density written\n"])
def test_what_every_round_says_closes_nothing(words):
    log = "".join(f"step {step} | loss 2.5\n{words}" for step in range(20))
    assert diagnose(log)["outcome"] == "cut-off"


@pytest.mark.parametrize("function", ["<module>", "fit"])
@pytest.mark.parametrize("error", [BROKEN_FILE, OUT_OF_MEMORY])
def test_closing_words_do_not_clear_the_error_at_which_the_work_stopped(function, error):
    log = steps(20) + traceback(error, function) + "Total wall time: 0:02:11\nGoodbye\n"
    assert diagnose(log)["outcome"] == "failed"


def test_a_crash_or_a_loss_that_broke_down_comes_before_a_fall_back_to_the_cpu():
    fell_back = (
        "WARNING:jax._src.xla_bridge:An NVIDIA GPU may be present on this machine, "
        "but a CUDA-enabled jaxlib is not installed. Falling back to cpu.\n"
    )
    assert first(fell_back + steps(9))["id"] == "setup.cpu-only-build"
    assert first(fell_back + "job.sh: line 3: 4229 Aborted python fit.py\n")["id"] == "program.host-crash"
    assert first(fell_back + steps(9) + "Batch 9: Invalid loss, terminating training\n")["id"] == "program.numerics"


def test_nor_do_they_after_a_handler_has_saved_what_there_is():
    assert diagnose(steps(20) + traceback("KeyError: 7") + "saving checkpoint\nGoodbye\n")["outcome"] == "failed"


def test_a_log_that_ends_at_a_step_is_not_taken_for_killed():
    assert "it has finished" in run(stdin=steps(20).encode()).stdout
