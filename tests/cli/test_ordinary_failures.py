"""Jobs that die of something other than the GPU."""

import json
import subprocess
import sys

import pytest
from support import advice, diagnose, ids, result, run, screen, write

STEPS = "".join(f"step {step} | loss 1.2\n" for step in range(1, 40))
SUBMITTED = """\
000 (41.000.000) 2025-03-12 09:00:00 Job submitted from host: <10.4.0.2:9618>
...
001 (41.000.000) 2025-03-12 09:00:09 Job executing on host: <10.4.0.7:9618>
...
"""
USAGE = """\
\t\tUsr 0 00:10:00, Sys 0 00:00:02  -  Run Remote Usage
\t9363  -  Run Bytes Sent By Job
\tPartitionable Resources :    Usage  Request Allocated
\t   Cpus                 :        1        4         4
...
"""


def raised(exception, source="main()"):
    return (
        f'Traceback (most recent call last):\n  File "/work/fit.py", line 9, in <module>\n    {source}\n{exception}\n'
    )


def terminated(how):
    return f"{SUBMITTED}005 (41.000.000) 2025-03-12 09:15:02 Job terminated.\n\t{how}\n{USAGE}"


def held(reason):
    return f"{SUBMITTED}012 (41.000.000) 2025-03-12 09:15:02 Job was held.\n\t{reason}\n\tCode 34 Subcode 0\n...\n"


def lsf_report(ending):
    return f"""
{"-" * 60}
Sender: LSF System <lsfadmin@gpu07>
Subject: Job 4120: <fit> in cluster <lab> Exited

Job <fit> was submitted from host <login1> by user <lab> in cluster <lab> at Wed Mar 12 09:00:00 2025
Started at Wed Mar 12 09:00:09 2025
Terminated at Wed Mar 12 09:15:02 2025
Your job looked like:

{"-" * 60}
# LSBATCH: User input
#BSUB -q gpu
python fit.py

{"-" * 60}

{ending}

Resource usage summary:

    CPU time :                                   812.40 sec.
    Max Memory :                                 4120 MB
    Run time :                                   893 sec.

The output (if any) is above this job summary.
"""


def first(log):
    return diagnose(log)["causes"][0]


def output_of(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False).stdout


@pytest.mark.parametrize(
    "exception, cause, retry, named, fix",
    [
        (
            "OSError: [Errno 28] No space left on device: '/out/a.pt'",
            "storage.full",
            "futile",
            "/out/a.pt",
            "-d 2 /out ",
        ),
        (
            "OSError: [Errno 122] Disk quota exceeded: '/home/lab/.cache/huggingface/hub/x'",
            "storage.full",
            "futile",
            "quota",
            "HF_HOME=",
        ),
        (
            "OSError: [Errno 116] Stale file handle: '/nfs/a.npy'",
            "storage.io-error",
            "same-node",
            "/nfs/a.npy",
            "again",
        ),
        (
            "PIL.UnidentifiedImageError: cannot identify image file 'data/7.jpg'",
            "storage.damaged-file",
            "futile",
            "data/7.jpg",
            "Replace data/7.jpg",
        ),
        (
            "ModuleNotFoundError: No module named 'sklearn'",
            "setup.package",
            "futile",
            "sklearn",
            "install scikit-learn",
        ),
        (
            "ImportError: tokenizers>=0.21,<0.22 is required for a normal functioning of this module, but found 0.19",
            "setup.package",
            "futile",
            "tokenizers>=0.21,<0.22",
            'install "tokenizers>=0.21,<0.22"',
        ),
        (
            "ImportError: cannot import name 'SNIMissingWarning' from 'urllib3.exceptions' (/e/site-packages/urllib3/e.py)",
            "setup.package",
            "futile",
            "urllib3",
            "pip show urllib3",
        ),
        (
            "ImportError: cannot import name 'Net' from 'model' (/work/model.py). Did you mean: 'net'?",
            "program.exception",
            "futile",
            "Net from model",
            "import model",
        ),
        ("ModuleNotFoundError: No module named 'src'", "program.exception", "futile", "src", "PYTHONPATH="),
        (
            "huggingface_hub.errors.GatedRepoError: 403 Client Error.",
            "setup.download",
            "same-node",
            "gated",
            "auth login",
        ),
        ("OSError: [Errno 24] Too many open files", "setup.limit", "futile", "open files", "ulimit -n"),
        ("RuntimeError: can't start new thread", "setup.limit", "futile", "thread", "ulimit -u"),
        ("KeyError: 'label'", "program.exception", "futile", "KeyError: 'label'", "Print the keys"),
        (
            "TypeError: forward() got an unexpected keyword argument 'mask'",
            "program.exception",
            "futile",
            "'mask'",
            "Make the call at fit.py:9",
        ),
    ],
)
def test_the_headline_names_the_thing_and_the_first_step_mends_it(exception, cause, retry, named, fix):
    found = first(STEPS + raised(exception))
    assert (found["id"], found["retry"]) == (cause, retry) and found["confidence"] != "possible"
    assert named in found["summary"] and fix in advice({"actions": found["actions"][:1]})
    assert "CUDA_LAUNCH_BLOCKING" not in screen(STEPS + raised(exception))


@pytest.mark.parametrize(
    "program, cause",
    [
        ("f = open('/dev/full', 'wb', 0); f.write(b'x')", "storage.full"),
        ("import gzip; gzip.decompress(gzip.compress(bytes(999))[:-9])", "storage.damaged-file"),
        ("import pickle; pickle.loads(pickle.dumps('x' * 99)[:-9])", "storage.damaged-file"),
        ("import zipfile, io; zipfile.ZipFile(io.BytesIO(b'<html>'))", "storage.damaged-file"),
        (
            "import resource as r; r.setrlimit(r.RLIMIT_NOFILE, (20, 20)); [open('/dev/null') for _ in range(30)]",
            "setup.limit",
        ),
        ("import no_such_solver", "setup.package"),
        ("import argparse; argparse.ArgumentParser().parse_args(['--fp17'])", "program.exception"),
        ("import ctypes; ctypes.string_at(8)", "program.host-crash"),
    ],
)
def test_what_a_real_python_prints(program, cause):
    script = write("fit.py", f"import resource; resource.setrlimit(resource.RLIMIT_CORE, (0, 0))\n{program}\n")
    assert ids(diagnose(output_of(sys.executable, "-X", "faulthandler", script)))[0] == cause


@pytest.mark.parametrize("shell", ["bash", "sh"])
@pytest.mark.parametrize(
    "script, cause, named",
    [
        ("PATH=/nowhere\ntorchrun fit.py", "setup.package", "torchrun"),
        ("PATH=/nowhere\nconda activate fit", "setup.package", "conda"),
        ("no-such-solver", "setup.package", "no-such-solver"),
        ("true fit.py \\ \n  --epochs 3", "program.exception", "--epochs"),
        ("if then", "program.exception", "shell script"),
        ("set -u\necho $NO_SUCH_NAME", "program.exception", "shell script"),
        ("cd /no/such/folder", "program.exception", "/no/such/folder"),
    ],
)
def test_what_a_real_shell_prints(shell, script, cause, named):
    found = first(output_of(shell, write("job.sh", script + "\n")))
    assert found["id"] == cause and named in found["summary"]


@pytest.mark.parametrize(
    "line",
    [
        "job.sh: line 4: conda: command not found",
        "job.sh: line 4: nvtop: command not found",
        "ERROR: No matching distribution found for torch==1.7.1",
        "ModuleNotFoundError: No module named 'xformers'",
        "urllib.error.HTTPError: HTTP Error 503: Service Unavailable",
        "OSError: [Errno 24] Too many open files",
    ],
)
def test_a_job_that_goes_on_has_survived_them(line):
    assert diagnose(f"{line}\n{STEPS}")["verdict"] == "no-failure"
    later = f"{line}\nstep 1 | loss 2.1\nstep 2 | loss 2.0\n" + raised("KeyError: 'label'")
    assert "KeyError" in first(later)["summary"]


def test_an_environment_that_was_not_activated_is_the_fix_for_what_it_lacks():
    found = first(
        "CondaError: Run 'conda init' before 'conda activate'\n" + raised("ImportError: No module named torch")
    )
    assert "torch" in found["summary"] and "conda.sh" in found["actions"][0]["command"]


def test_no_command_installs_a_name_that_is_not_known_or_takes_a_path_as_code():
    assert "install planner" not in advice(first(raised("ModuleNotFoundError: No module named 'planner'")))
    found = first(raised("OSError: [Errno 28] No space left on device: '/out/$(reboot)/a.pt'"))
    assert not any("reboot" in (action["command"] or "") for action in found["actions"])


def test_a_server_on_this_machine_is_no_download():
    refused = "requests.exceptions.ConnectionError: HTTPSConnectionPool(host='{}', port=443): Max retries exceeded with url: /"
    assert ids(diagnose(raised(refused.format("example.org"))))[0] == "setup.download"
    assert ids(diagnose(raised(refused.format("localhost"))))[0] == "program.exception"


@pytest.mark.parametrize(
    "keys, fix",
    [
        (
            'Missing key(s) in state_dict: "weight".\n\tUnexpected key(s) in state_dict: "module.weight".',
            'Take "module." off',
        ),
        ('Missing key(s) in state_dict: "module.weight".\n\tUnexpected key(s) in state_dict: "weight".', "before DDP"),
        (
            "size mismatch for head.bias: copying a param with shape torch.Size([3]) from checkpoint",
            "head.bias differs",
        ),
    ],
)
def test_a_checkpoint_that_does_not_fit_is_told_apart_by_its_keys(keys, fix):
    found = first(raised(f"RuntimeError: Error(s) in loading state_dict for Net:\n\t{keys}"))
    assert fix in found["actions"][0]["text"]


@pytest.mark.parametrize(
    "log, cause",
    [
        (terminated("(0) Abnormal termination (signal 11)"), "program.host-crash"),
        (terminated("(1) Normal termination (return value 127)"), "setup.package"),
        (
            terminated("(1) Normal termination (return value 0)")
            + terminated("(1) Normal termination (return value 1)"),
            "program.exception",
        ),
        (held("Error from slot1@gpu07: Job has gone over cgroup memory limit of 8192 megabytes."), "memory.host"),
        (held("Error from slot1@gpu07: Job has exceeded allocated disk (20.00 GB)."), "storage.full"),
        (
            held("Error from slot1@gpu07: Failed to execute '/pool/run.sh': (errno=2: 'No such file or directory')"),
            "program.exception",
        ),
        (SUBMITTED + "004 (41.000.000) 2025-03-12 09:15:02 Job was evicted.\n" + USAGE, "job.stopped"),
        (
            SUBMITTED + "009 (41.000.000) 2025-03-12 09:15:02 Job was aborted.\n\tvia condor_rm (by user lab)\n",
            "job.stopped",
        ),
        (
            STEPS
            + lsf_report("TERM_RUNLIMIT: job killed after reaching LSF run time limit.\nExited with exit code 140."),
            "job.stopped",
        ),
        (
            STEPS
            + lsf_report(
                "TERM_MEMLIMIT: job killed after reaching LSF memory usage limit.\nExited with exit code 137."
            ),
            "memory.host",
        ),
        (STEPS + lsf_report("Exited with exit code 139."), "program.host-crash"),
        (raised("OSError: [Errno 122] Disk quota exceeded") + lsf_report("Exited with exit code 1."), "storage.full"),
        (raised("OSError: [Errno 122] Disk quota exceeded") + lsf_report("Successfully completed."), "storage.full"),
        (
            raised("KeyError: 'label'") + "JOB STATISTICS\nJob ID: 41\nState: COMPLETED (exit code 0)\n",
            "program.exception",
        ),
        (STEPS + "PBS Job Id: 41.head\nExit_status=271\nresources_used.walltime=00:30:00\n", "job.stopped"),
        (STEPS + "=>> PBS: job killed: ncpus 31.4 exceeded limit 8 (sum)\n", "setup.limit"),
        (STEPS + "JOB STATISTICS\nJob ID: 41\nState: TIMEOUT (exit code 0)\nNodes: 1\n", "job.stopped"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_how_schedulers_say_that_a_job_ended(log, cause):
    assert ids(diagnose(log))[0] == cause


@pytest.mark.parametrize(
    "log",
    [
        terminated("(1) Normal termination (return value 0)"),
        terminated("(1) Normal termination (return value 1)") + terminated("(1) Normal termination (return value 0)"),
        SUBMITTED
        + "004 (41.000.000) 2025-03-12 09:05:02 Job was evicted.\n"
        + USAGE
        + terminated("(1) Normal termination (return value 0)").split("\n", 2)[2],
        STEPS + lsf_report("Successfully completed."),
    ],
    ids=["finished", "submitted again", "evicted once", "lsf"],
)
def test_a_schedulers_report_of_success_is_quiet(log):
    diagnosis = diagnose(log)
    assert diagnosis["verdict"] == "no-failure" and diagnosis["outcome"] in ("finished", "recovered")


def test_a_bare_exit_status_sends_the_reader_to_the_jobs_output():
    found = first(terminated("(1) Normal termination (return value 3)"))
    assert found["confidence"] == "possible" and "status 3" in found["summary"] and "GPU fault" not in found["detail"]


def test_srun_clearing_up_after_a_task_is_neither_a_stop_nor_lack_of_memory():
    log = """
        srun: error: gpu07: task 0: Exited with exit code 1
        srun: Terminating StepId=41.0
        slurmstepd: error: *** STEP 41.0 ON gpu07 CANCELLED AT 2025-03-12T09:15:02 ***
        srun: Job step aborted: Waiting up to 32 seconds for job step to finish.
        srun: error: gpu08: tasks 4-7: Killed
        """
    diagnosis = diagnose(log)
    assert diagnosis["verdict"] == "unexplained" and diagnosis["first_error"]["line"] == 1


@pytest.mark.parametrize(
    "log",
    [
        "job.sh: line 9: 4120 Killed python fit.py\n",
        "Killed\nProcess finished with exit code 137\n",
        "srun: error: gpu07: task 3: Killed\nsrun: Terminating StepId=41.0\n",
    ],
)
def test_a_bare_sigkill_is_left_open_with_the_step_that_decides_it(log):
    diagnosis = diagnose(STEPS + log)
    assert ids(diagnosis) == ["memory.host", "job.stopped"] and diagnosis["causes"][0]["confidence"] == "possible"
    assert "oom-kill" in screen(STEPS + log) or "OUT_OF_MEMORY" in screen(STEPS + log)


@pytest.mark.parametrize(
    "command, earlier_kills, cause",
    [("sh", 0, "job.stopped"), ("sh", 1, "memory.host"), ("docker", 0, "memory.host")],
)
def test_a_record_without_an_oom_kill_clears_host_memory_for_a_child_too(tmp_path, command, earlier_kills, cause):
    program = write(tmp_path / command, "#!/bin/sh\necho Killed; exit 137\n")
    program.chmod(0o755)
    run("run", "--record", tmp_path / "records", "--", program, status=137)
    (events,) = tmp_path.glob("records/**/events.jsonl")
    ended = json.loads(events.with_name("run.jsonl").read_text().splitlines()[-1])["time"]
    for samples in events.parent.glob("samples-*"):
        samples.unlink()
    sample = {"kind": "memory", "total": 100 << 30, "available": 90 << 30}
    readings = [(600, 0), (120, earlier_kills), (0, earlier_kills)]
    write(
        events,
        "".join(json.dumps(sample | {"time": ended - ago * 10**6, "oom_kills": n}) + "\n" for ago, n in readings),
    )
    assert ids(result(events.parent)["diagnosis"])[0] == cause


@pytest.mark.parametrize(
    "line",
    [
        "Segmentation fault (core dumped)",
        "trainer-1 exited with code 139",
        "Process finished with exit code -1073741819 (0xC0000005)",
        "free(): invalid pointer\nAborted (core dumped)",
        "Aborted (core dumped)",
    ],
)
def test_a_crash_on_the_host_is_no_bug_in_a_kernel(line):
    causes = ids(diagnose(STEPS + line + "\n"))
    assert causes[0] == "program.host-crash" and "program.illegal-access" not in causes
    assert "CUDA_LAUNCH_BLOCKING" not in screen(STEPS + line + "\n")


@pytest.mark.parametrize("ending", ["Segmentation fault (core dumped)", "Aborted (core dumped)"])
@pytest.mark.parametrize(
    "error",
    ["RuntimeError: CUDA error: unspecified launch failure", "CUBLAS error: CUBLAS_STATUS_EXECUTION_FAILED"],
)
def test_a_crash_after_a_gpu_error_is_not_the_cause(error, ending):
    assert ids(diagnose(f"{error}\n{ending}\n"))[0] == ids(diagnose(f"{error}\n"))[0]


def test_a_key_that_pandas_does_not_find_is_no_reason_to_update_it():
    inside = '  File "/env/lib/python3.12/site-packages/pandas/core/indexes/base.py", line 9, in get_loc\n'
    step = diagnose(raised(inside + "KeyError: 'label'"))["causes"][0]["actions"][0]
    assert "Print the keys" in step["text"]
