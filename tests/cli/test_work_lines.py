"""Which lines are work, and what the figures in them say."""

import pytest
from job_lines import BROKEN_FILE, event, first, steps, traceback
from support import diagnose, ids


def test_a_failed_factorization_does_not_last_as_a_nan_loss_does():
    error = "_LinAlgError: linalg.inv: The diagonal element 1 is zero, the inversion could not be completed because the input matrix is singular\n"
    assert diagnose(error + steps(12))["outcome"] == "recovered"
    losses = "".join(f"Epoch {n}/6 loss {loss}\n" for n, loss in enumerate(["1.2", "0.5", "nan", "nan", "nan"]))
    assert ids(diagnose(losses)) == ["program.numerics"]


def test_rows_of_a_table_are_work_unless_they_come_from_a_dead_programs_buffer():
    rows = "".join(f"{40 * row:6} {0.9**row:.5E}\n" for row in range(1, 30))
    assert diagnose(rows)["outcome"] == "cut-off"
    assert diagnose("Fortran runtime error: End of file\n" + rows)["outcome"] == "failed"
    assert diagnose("Fortran runtime error: End of file\nrelaunching\n" + rows)["verdict"] == "no-failure"


def test_ranks_that_report_the_same_round_are_at_work():
    log = "".join(f"node {n}: pass {i} drift 0.{9 - i}{n}\n" for i in range(6) for n in (0, 1, 2))
    assert diagnose(log + "node 0: pass 6 drift 0.11\n")["outcome"] == "cut-off"


def test_a_loggers_reports_after_a_traceback_come_from_no_buffer():
    error = traceback(BROKEN_FILE, "<module>")
    reports = [f"update {n} return {n * 7.3:.1f}\n" for n in range(1, 11)]
    assert diagnose(error + "".join(reports))["outcome"] == "failed"
    assert diagnose(error + "".join("I0311 04:22:41 MainThread] " + line for line in reports))["outcome"] == "recovered"


def test_a_loss_that_changes_is_work_without_a_count():
    assert diagnose("".join(f"train: loss_ctc=8.{9 - n}\n" for n in range(4)))["outcome"] == "cut-off"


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


def test_files_written_one_after_another_are_work():
    parts = [event("shard_written", shard=f"part-00{n}.gz") for n in range(8)]
    assert diagnose("".join(parts[:4]) + "Terminated\npreempted, requeueing\n" + "".join(parts))["causes"] == []


def test_a_residual_that_stays_nan_is_a_solvers_failure():
    log = "".join(f"Time = {n} residual = {value}\n" for n, value in enumerate(["1.2e+09", "nan", "nan", "nan"]))
    assert "residual" in first(log + "End\n")["summary"]


def test_the_loss_of_a_skipped_step_has_not_stayed():
    log = steps(3) + "".join(f"update {n}: loss=inf, skipping it\n" for n in range(4)) + "policy_loss=1.3\n"
    assert diagnose(log)["causes"] == []


def losses(*values):
    return "".join(f"step {step} | loss {value}\n" for step, value in enumerate(values, 1))


def test_a_loss_that_explodes_and_stays_there_is_a_failure():
    assert "trillion" in first(losses(2.5, 2.4, "3.1e+25", "4.0e+30", "4.0e+30"))["summary"]
    assert "NaN" in first(losses(2.5, "3.1e+25", "inf", "nan"))["summary"]
    assert diagnose(losses(2.5, "3.1e+25", "3.1e+25", "3.1e+25", 2.4))["causes"] == []
    assert diagnose(losses(*["3.1e+25"] * 5))["causes"] == []


def test_the_exponent_of_a_loss_counts_towards_its_climb():
    falling = losses("1.2E+01", "1.0E+01", "9.8E+00", "9.5E+00", "nan", "nan", "nan")
    rising = losses("9.5e-02", "9.4e-02", "9.3e-02", "1.0e+00", "nan", "nan", "nan")
    assert any("no climb" in note for note in diagnose(falling)["notes"])
    assert any("began to climb at step 4," in note for note in diagnose(rising)["notes"])


def table(*figures):
    return "".join(f"{10 * row:7} {figure:>16}\n" for row, figure in enumerate(figures, 1))


@pytest.mark.parametrize("broken", ["NAN", "-nan", "NaN"])
def test_a_table_that_overflows_and_stays_so_is_a_failure(broken):
    blown = ["1.6E+28", "1.2E+155", "2.7E+299", "INF", *[broken] * 5]
    found = first(table(*blown) + " Normal termination\n")
    assert (found["id"], found["evidence"][0]["line"]) == ("program.numerics", 4)
    assert diagnose(table(*blown, *(f"{9 - n}.5E-02" for n in range(6))))["causes"] == []


def test_a_data_frames_missing_values_are_no_failure():
    assert diagnose(losses(2.5, 2.4, 2.3) + table("0.25", "NaN", "NaN", "NaN", "NaN"))["causes"] == []


def test_figures_of_any_name_that_stay_nan_are_a_failure():
    def iterations(first_one, *values):
        return "".join(f"iter {n} recon={value} kl={value}\n" for n, value in enumerate(values, first_one))

    broken = iterations(0, 0.9, 0.8, *["nan"] * 4)
    assert first(broken + "writing samples\n")["evidence"][0]["line"] == 3
    assert diagnose(broken + iterations(6, 0.7, 0.6, 0.5))["causes"] == []


def test_one_nan_loss_counts_only_where_the_log_ends_with_it():
    assert "ends where" in first(losses(2.5, 2.4, "nan"))["summary"]
    assert diagnose(losses(2.5, 2.4, "nan") + "the scaler will try a smaller scale\n")["causes"] == []


def test_reports_after_a_launcher_has_named_the_failed_worker_come_from_no_buffer():
    error = traceback(BROKEN_FILE, "<module>")
    named = "E0311 04:20:01.2 40 api.py:869] failed (exitcode: 1) local_rank: 1 (pid: 41)\n"
    reports = "".join(f"update {n} return {n * 7.3:.1f}\n" for n in range(1, 11))
    assert diagnose(error + reports + named)["outcome"] == "failed"
    assert diagnose(error + named + reports)["outcome"] == "recovered"


@pytest.mark.parametrize("prefix", ["> ", "\x1b[36mtrainer-1  |\x1b[0m ", "[default1]:", "2025-03-11T04:22:41.1Z "])
def test_a_structured_loggers_lines_are_read_under_a_prefix(prefix):
    caught = prefix + event("read_failed", "error", stack=traceback("KeyError: 'label'"))
    work = "".join(prefix + event("scored", part=n, mean=0.5 + n / 100) for n in range(6))
    assert diagnose(caught + work)["outcome"] == "recovered"
    assert first(work + caught)["location"]["function"] == "load"


def test_a_success_with_its_counts_after_it_is_work():
    assert diagnose("".join(event("batch encoded", batch=n, docs=32 * n) for n in range(6)))["outcome"] == "cut-off"


def test_a_warning_beside_figures_that_broke_is_cited_for_its_place():
    warning = "heat.py:12: RuntimeWarning: overflow encountered in multiply\n"
    log = table("1.6E+28", "2.7E+299") + warning + table("INF", *["NAN"] * 300)
    assert [line["line"] for line in first(log)["evidence"]] == [4, 3]
