"""Which library a step says to update, and when none."""

import pytest
from job_lines import first

SITE = "/env/lib/python3.12/site-packages/"


def traceback(error, *paths):
    frames = "".join(f'  File "{path}", line 9, in {"call" if at else "<module>"}\n' for at, path in enumerate(paths))
    return f"Traceback (most recent call last):\n{frames}{error}\n"


def steps(log):
    return [step["text"] for step in first(log)["actions"]]


def updated(log):
    return [step.split()[1].rstrip(",") for step in steps(log) if "in which the error arose" in step]


def test_the_innermost_library_below_the_users_code_is_named():
    assert updated(traceback("TypeError: no", "/w/fit.py", SITE + "fastconv/ops.py")) == ["fastconv"]
    assert updated(traceback("TypeError: no", "/w/fit.py", "fastconv/core/ops.pyx")) == ["fastconv"]
    assert updated(traceback("TypeError: no", "/w/fit.py", SITE + "fastconv/ops.py", "/w/net/hooks.py")) == []


@pytest.mark.parametrize(
    "file", ["accelerate/utils/operations.py", "omegaconf/dictconfig.py", "httpx/_models.py", "joblib/parallel.py"]
)
def test_a_library_that_passes_an_error_on_is_not_named(file):
    assert updated(traceback("TypeError: got an unexpected keyword argument 'x'", "/w/fit.py", SITE + file)) == []


def test_an_error_in_a_workers_own_code_is_not_that_of_the_library_around_the_loader():
    outer = traceback(
        "AttributeError: Caught AttributeError in DataLoader worker process 0.",
        "/w/fit.py",
        SITE + "transformers/trainer.py",
        SITE + "torch/_utils.py",
    )
    inner = traceback("AttributeError: no 'column'", SITE + "torch/utils/data/_utils/worker.py", "/w/src/rows.py")
    assert updated(outer + "Original " + inner) == []


def test_shapes_that_an_array_library_refuses_are_to_be_made_to_fit_first():
    error = "TypeError: dot_general requires contracting dimensions to have the same shape, got (5,) and (4,)."
    assert steps(traceback(error, "/w/fit.py", SITE + "jax/_src/lax/lax.py"))[0].startswith("Make the shape")


def test_a_refused_connection_asks_for_the_server():
    log = traceback("httpx.ConnectError: [Errno 111] Connection refused", "/w/ask.py", SITE + "httpcore/_sync/pool.py")
    assert steps(log)[0].startswith("Start the server") and updated(log) == []
