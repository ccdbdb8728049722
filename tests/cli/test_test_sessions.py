"""Sessions of pytest and unittest, in which tests that pass may print any error."""

from job_lines import OUT_OF_MEMORY, first, traceback
from support import diagnose

LOGGED = "ERROR root:test_fit.py:6 step failed\n" + traceback(OUT_OF_MEMORY, "test_retry")
MISSING = "ModuleNotFoundError: No module named 'yacs'"
THREAD_DIED = "==== warnings summary ====\n" + traceback("KeyError: 'x'", "_bootstrap_inner")


def report(error):
    return f"==== FAILURES ====\n____ test_main ____\n> main()\nE   {error}\n"


def test_what_a_test_logged_before_it_passed_is_outlived():
    session = f"test_fit.py::test_retry\n{LOGGED}PASSED [ 50%]\ntest_fit.py::test_main FAILED [100%]\n"
    diagnosis = diagnose(session + report(MISSING) + "==== 1 failed, 1 passed in 0.4s ====\n")
    assert diagnosis["causes"][0]["id"] == "setup.package"
    assert len(diagnosis["survived"]) == 1


def test_what_a_test_logged_before_it_failed_is_not():
    later = "".join(f"test_fit.py::test_many[{case}] PASSED [ 90%]\n" for case in range(9))
    session = f"test_fit.py::test_retry\n{LOGGED}FAILED [ 10%]\n{later}"
    assert first(session + report("assert 500 == 200"))["id"] == "memory.device"


def test_without_verdicts_the_report_says_what_failed():
    unittest = f"..{LOGGED}E\n======\nERROR: test_main (fit.Tests)\n------\n{traceback(MISSING, 'test_main')}"
    assert first(unittest + "Ran 3 tests in 0.1s\nFAILED (errors=1)\n")["id"] == "setup.package"


def test_a_traceback_among_the_warnings_is_no_failure():
    assert "yacs" in first(report(MISSING) + THREAD_DIED + "1 failed, 2 passed in 0.4s\n")["summary"]
    assert diagnose("...\n" + THREAD_DIED + "3 passed, 1 warning in 0.4s\n")["outcome"] == "finished"


def test_a_quiet_rerun_that_passes_outlives_the_failure():
    failed = report(MISSING) + "1 failed, 2 passed in 0.4s\n"
    assert diagnose(failed)["outcome"] == "failed"
    assert diagnose(failed + ". [100%]\n1 passed, 2 deselected in 0.3s\n")["outcome"] == "recovered"


def test_the_headline_quotes_the_tests_exception():
    assert "LookupError: no such split" in first(report("lab.SplitLookupError: no such split"))["summary"]
