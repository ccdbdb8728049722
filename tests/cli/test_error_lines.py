"""Which line is the error, however it was printed."""

import re
import textwrap

import pytest
from job_lines import first, shards, steps, traceback
from support import diagnose, ids


@pytest.mark.parametrize(
    "log",
    [
        "terminate called after throwing an instance of 'std::out_of_range'\n  what():  map::at\n",
        'RuntimeError: Error(s) in loading state_dict for Net:\n\tMissing key(s) in state_dict: "fc.bias".\n',
        "RuntimeError: Error(s) in loading state_dict for Net:\n\tsize mismatch for b: copying a param with shape\n",
    ],
)
def test_both_lines_of_one_message_are_cited(log):
    assert sorted(line["line"] for line in first(log)["evidence"]) == [1, 2]


def test_source_in_richs_box_is_no_error():
    box = "╭─ Traceback (most recent call last) ─╮\n│ /work/fit.py:7 in <module> │\n│ 8 except ImportError: log(x) │\n"
    diagnosis = diagnose(box + "ModuleNotFoundError: No module named 'yaml'\n" + steps(12))
    assert [error["line"] for error in diagnosis["survived"]] == [4]


@pytest.mark.parametrize(
    "line, cause",
    [
        ("E0311 04:22:41 MainThread] Cannot restore agent.pkl: pickle data was truncated", "storage.damaged-file"),
        ("2025-03-11 04:22:41 | CRITICAL | giving up on the encoder: HTTP Error 403: Forbidden", "setup.download"),
        ("2025-03-11 04:22:41 | CRITICAL | cannot record: No module named 'imageio_ffmpeg'", "setup.package"),
    ],
)
def test_an_exceptions_text_is_known_without_its_class(line, cause):
    assert first(line + "\nclosing 4 writers\nDone.\n")["id"] == cause


def test_a_statement_that_raises_is_not_the_error():
    statement = '    if bad: raise FloatingPointError("Loss became infinite or NaN")\n'
    log = traceback("FloatingPointError: Loss became infinite or NaN", "<module>").replace("    go_on()\n", statement)
    assert [line["line"] for line in first(log)["evidence"]] == [4]


def test_a_warning_of_no_gpu_does_not_explain_a_crash_after_work():
    warning = "dataloader.py:668: UserWarning: 'pin_memory' argument is set as true but no accelerator is found\n"
    crash = "RuntimeError: DataLoader worker (pid 812) is killed by signal: Segmentation fault.\n"
    assert ids(diagnose(warning + steps(2) + traceback(crash, "<module>")))[0] == "program.host-crash"


def test_a_line_of_80_columns_that_ends_in_a_figure_is_not_joined_to_a_sentence():
    report = "update 6 return 52.4".rjust(80, "x") + "\n"
    assert first(report + "Segmentation fault (core dumped)\n")["evidence"][0]["line"] == 2


def test_a_loaders_empty_queue_is_not_the_error():
    wait = traceback(
        "_queue.Empty", "_try_get_data", "/env/lib/python3.12/site-packages/torch/utils/data/dataloader.py"
    )
    link = "\nThe above exception was the direct cause of the following exception:\n\n"
    log = wait + link + traceback("RuntimeError: DataLoader worker (pid(s) 812) exited unexpectedly", "<module>")
    assert ids(diagnose(log))[0] == "memory.host"


def test_a_name_that_a_console_wrapped_belongs_to_its_message():
    assert ids(diagnose("ModuleNotFoundError: No module named\n'rouge_score'\n"))[0] == "setup.package"


def test_an_exception_that_a_debugger_prints_has_ended_its_script():
    assert diagnose(traceback("KeyError: 'x'", "_exec", "/opt/pycharm/pydev/pydevd.py") + shards(*range(30)))["causes"]


def test_a_warning_of_an_operation_does_not_outrank_an_uncaught_error_of_the_setup():
    log = "Warning: cumprod is not supported on MPS, switching to CPU.\n"
    log += traceback("AssertionError: Torch not compiled with CUDA enabled", "<module>")
    assert ids(diagnose(log)) == ["setup.cpu-only-build"]


def as_rich_logs(level, message, width=42):
    """Rich starts a word that is too long for any line on a new one."""
    chopped = (word[at : at + width] for word in message.split() for at in range(0, len(word), width))
    first_piece, *rest = textwrap.wrap(" ".join(chopped), width)
    lines = [f"[03/11/25 04:22:41] {level:8} {first_piece:{width}} fit.py:9"]
    return "".join(f"{line:80}\n" for line in lines + [" " * 29 + piece for piece in rest])


@pytest.mark.parametrize("width", range(30, 43, 3))
@pytest.mark.parametrize("trim", [str, lambda log: log.replace(" \n", "\n"), lambda log: re.sub(" +\n", "\n", log)])
def test_a_message_that_rich_wrapped_is_read_whole(width, trim):
    message = f"saving stopped at /scratch/{'x' * 60}.pt: [Errno 28] No space left on device"
    found = first(trim(as_rich_logs("INFO", "ready", width) + as_rich_logs("ERROR", message, width)))
    assert (found["id"], found["evidence"][0]["line"]) == ("storage.full", 2)
    assert found["evidence"][0]["text"].endswith(message)


def test_a_new_line_within_richs_column_is_not_joined():
    log = as_rich_logs("ERROR", "it failed") + " " * 29 + "CUDA error: out of memory\n"
    assert first(log)["evidence"][0]["text"] == "CUDA error: out of memory"


def test_an_exception_in_a_destructor_is_ignored_without_pythons_notice():
    frames = traceback("AttributeError: no bar", "__del__").split("\n", 1)[1]
    assert diagnose(steps(3) + frames)["verdict"] == "no-failure"
    assert ids(diagnose(steps(3) + frames.replace("__del__", "close"))) == ["program.exception"]


def test_a_progress_bar_that_passes_an_error_on_is_not_what_to_update():
    frame = '  File "/env/lib/python3.12/site-packages/tqdm/std.py", line 1181 in __iter__\n'
    log = "Fatal Python error: Segmentation fault\n\nCurrent thread 0x7f12 (most recent call first):\n" + frame
    found = first(log)
    assert found["id"] == "program.host-crash" and not any("tqdm" in step["text"] for step in found["actions"])


def test_a_fall_back_does_not_explain_an_ordinary_exception():
    log = "Warning: cumprod is not supported on MPS, switching to CPU.\n"
    assert ids(diagnose(log + traceback("ValueError: 'id' is not in list", "<module>"))) == ["program.exception"]


def test_a_tensor_on_the_gpu_in_a_message_makes_it_no_gpu_error():
    error = "RuntimeError: stft(torch.cuda.FloatTensor[8, 1, 200]) : needs two dimensions"
    assert first(traceback(error, "<module>"))["summary"].startswith("The program failed with an ordinary error")


def test_a_broken_pipe_by_itself_points_to_the_other_process():
    assert "other end" in first(traceback("BrokenPipeError: [Errno 32] Broken pipe", "<module>"))["summary"]


@pytest.mark.parametrize("prefix", ["", "> ", "trainer-1  | "])
def test_mpiruns_labels_within_a_line_are_removed_under_any_prefix(prefix):
    pieces = ["", "KeyError", ": ", "'label'", "\n"]
    assert first(prefix + "[1,1]<stderr>:".join(pieces))["evidence"][0]["text"] == "KeyError: 'label'"


@pytest.mark.parametrize("label, ranks", [("", []), ("[default1]:", [1])])
@pytest.mark.parametrize("padding", ["", "    "])
def test_what_follows_a_progress_bar_is_a_line_of_its_own(label, ranks, padding):
    bar = f"{label}Epoch 1:  60%|######    | 6/10 [00:02<00:01, 14.80it/s, shape=[2, 3]]{padding}"
    cause = diagnose(bar + "2025-03-11 04:22:41,120 ERROR fit: run aborted: the label is empty\n")["causes"][0]
    assert (cause["id"], cause["ranks"]) == ("program.exception", ranks)
    assert cause["evidence"][0]["text"].endswith("the label is empty") and "it/s" not in cause["evidence"][0]["text"]


@pytest.mark.parametrize("exception", ["ImportError: no usable engine", "ConnectionRefusedError: [Errno 111] Refused"])
def test_an_exception_that_has_several_possible_causes_is_still_explained(exception):
    assert exception in first(traceback(exception, "<module>"))["summary"]


@pytest.mark.parametrize(
    "line, cause",
    [
        ("ERROR STOP the mesh has no cells", "program.exception"),
        ("ERROR STOP solution diverged", "program.numerics"),
        ("STOP 2", "program.exception"),
        ("==52==ERROR: AddressSanitizer: heap-use-after-free on address 0x6020", "program.host-crash"),
    ],
)
def test_a_runtime_that_ends_the_program_is_a_failure(line, cause):
    assert first(steps(9) + line + "\n")["id"] == cause


def test_a_path_that_rich_wrapped_is_no_place_in_the_users_code():
    box = ["/work/fit.py:14 in main", "/env/lib/site", "-packages/h5py/files.py:232 in"]
    log = "╭─ Traceback (most recent call last) ─╮\n" + "".join(f"│ {row} │\n" for row in box) + "KeyError: 't2m'\n"
    assert first(log)["location"]["file"] == "/work/fit.py"


def test_a_mismatch_of_sizes_says_what_to_do():
    cause = first("what(): [enforce fail at pair.cc:446] op.preamble.length <= op.nbytes. 44 vs 4\n")
    assert "same collectives" in cause["actions"][0]["text"]


def test_the_value_of_a_variable_in_a_traceback_is_no_error():
    value = "    │ └ 'CUDA error: an illegal memory access was encountered'\n"
    assert first(traceback(value + "KeyError: 'text'", "<module>"))["id"] == "program.exception"


def test_what_a_handler_prints_last_is_the_error():
    said = "An error occurred: the manifest lists no clips\n"
    assert first(steps(9) + said)["id"] == "program.exception"
    assert diagnose(said + steps(9))["verdict"] == "no-failure"


def test_the_file_that_a_killed_job_did_not_write_is_no_cause():
    log = "job.sh: line 4: 812 Killed ./solver\nmv: cannot stat '/tmp/out/field.dat': No such file or directory\n"
    assert first(log)["id"] == "memory.host"


def test_a_package_that_the_program_missed_in_a_handler_is_not_certain():
    missing = "ModuleNotFoundError: No module named 'matplotlib'"
    assert first(traceback(missing, "<module>"))["confidence"] == "certain"
    assert first(traceback(missing, "plot"))["confidence"] == "likely"


def test_what_hydra_reports_straight_after_a_logged_traceback_ended_the_job():
    logged = "ERROR could not publish\n" + traceback("FileNotFoundError: [Errno 2] No such file: 'a.html'")
    fatal = "Error executing job with overrides: []\n" + traceback("ModuleNotFoundError: No module named 'onnx'")
    assert first(logged + fatal)["id"] == "setup.package"


def test_a_chain_whose_first_link_only_mentions_a_gpu_has_the_cause_of_its_last():
    link = "The above exception was the direct cause of the following exception:\n"
    log = traceback("ValueError: invalid literal for int(): 'gpu'") + link
    assert first(log + traceback("ValueError: Cuda is not available.", "<module>"))["id"] == "setup.no-device"


def test_a_program_that_stopped_itself_is_not_told_of_late_gpu_errors():
    notes = diagnose("ERROR STOP 3\n#3 0x56457c2e9506 in solve\n")["notes"]
    assert notes == ["It failed in solve."]
