"""The Slurm commands and contrib/slurm, on a real cluster of three nodes, each with a simulated driver."""

import json
import os
import shutil
import tempfile
from pathlib import Path

import pytest
from cluster import NODES, USER, Cluster, is_possible, wait_for
from simulated import LIBRARIES, Sim
from support import GPUWHY, ROOT, SCHEMA, ids, need

OUT_OF_MEMORY = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 GiB"

# Gives each node its own GPUs: in jobs, as the TaskProlog; in Slurm's scripts, through gpuwhy.conf.
NODE_SETTINGS = (
    "export LD_LIBRARY_PATH={folder}/sim/toolkit:{folder}/sim\nexport GPUWHY_SIM={folder}/$SLURMD_NODENAME.gpus\n"
)


def configure(cluster, drain=""):
    shipped = (ROOT / "contrib/slurm/gpuwhy.conf").read_text()
    paths = "".join(f"export {name}={value}\n" for name, value in cluster.env.items())
    own = f'DRAIN="{drain}"\n' if drain else ""
    (cluster.folder / "new.conf").write_text(shipped + paths + NODE_SETTINGS.format(folder=cluster.folder) + own)
    (cluster.folder / "new.conf").rename(cluster.folder / "gpuwhy.conf")


def fit_gpus(cluster, node, **machine):
    sim = Sim(path=cluster.folder / f"{node}.gpus", **{"gpus": 2} | machine)
    sim.path.chmod(0o666)
    return sim


@pytest.fixture(scope="module")
def running():
    need(is_possible(), "Slurm, MUNGE, iproute2 and the right to make namespaces")
    cluster = Cluster()
    folder = cluster.folder
    try:
        shutil.copytree(ROOT / "contrib/slurm", folder, dirs_exist_ok=True)
        shutil.copytree(LIBRARIES, folder / "sim")
        (folder / "bin").mkdir()
        shutil.copy(GPUWHY, folder / "bin")
        (folder / "prolog").write_text(f'#!/bin/sh\necho "{NODE_SETTINGS.format(folder=folder)}"\n')
        (folder / "prolog").chmod(0o755)
        configure(cluster)
        cluster.start(
            f"TaskProlog={folder}/prolog\nEpilog={folder}/gpuwhy-epilog\n"
            f"HealthCheckProgram={folder}/gpuwhy-health-check\nHealthCheckInterval=2\n"
        )
        yield cluster
    finally:
        cluster.stop()


@pytest.fixture
def cluster(running):
    """All nodes are healthy and idle, and `home` is the user's own folder."""
    configure(running)
    running.gpus = {node: fit_gpus(running, node) for node in NODES}
    running.home = Path(tempfile.mkdtemp(dir=running.folder))
    running.env["HOME"] = str(running.home)
    os.chown(running.home, USER, USER)
    running.run("scancel", f"--user={USER}")
    running.run("scontrol", "update", "NodeName=n[1-3]", "State=RESUME", user=0, status=None)
    running.wait_until_idle()
    return running


def result(cluster, *command, status):
    parsed = json.loads(cluster.run(*command, "--json", status=status, cwd=cluster.home).stdout)
    SCHEMA.validate(parsed)
    return parsed["diagnosis"]


def submit(cluster, *arguments):
    return cluster.run("sbatch", "--parsable", *arguments, cwd=cluster.home).stdout.strip()


def finish(cluster, *arguments):
    """Returns once the job's epilogs have run too."""
    job = submit(cluster, *arguments)
    wait_for(lambda: cluster.job(job, "%T") in ("COMPLETED", "FAILED"), f"job {job}")
    return job


def test_check_runs_on_every_node_and_names_the_faulty_one(cluster):
    assert "3 nodes" in cluster.run("gpuwhy", "check", "--slurm").stdout
    cluster.gpus["n2"].lose(1)
    diagnosis = result(cluster, "gpuwhy", "check", "--slurm", "-N3", status=1)
    assert [(cause["id"], cause["host"]) for cause in diagnosis["causes"]] == [("hardware.gpu-lost", "n2")]
    result(cluster, "gpuwhy", "check", "--slurm", "--passive", "-w", "n1,n3", status=0)
    assert "one node only: n3" in cluster.run("gpuwhy", "check", "--slurm", "--passive", "-wn3").stdout


def test_nodes_without_a_result_are_never_healthy(cluster):
    cluster.run("scontrol", "update", "NodeName=n3", "State=DRAIN", "Reason=repairs", user=0)
    # Not a kill: once a signal has ended one task, srun may drop the rest of the others' output.
    prolog = cluster.home / "prolog"
    prolog.write_text('#!/bin/sh\n[ "$SLURMD_NODENAME" != n2 ]\n')
    prolog.chmod(0o755)
    diagnosis = result(cluster, "gpuwhy", "check", "--slurm", f"--task-prolog={prolog}", status=1)
    assert diagnosis["verdict"] == "unexplained"
    missing = json.dumps(diagnosis["fleet"]["no_result"])
    assert all(words in missing for words in ("n2", "no output", "n3", "drained"))
    assert "n1" not in missing


def test_check_inside_an_allocation_takes_its_nodes_once_each(cluster):
    job = finish(cluster, "-N2", "-n4", "--wrap", "gpuwhy check --slurm --passive")
    output = (cluster.home / f"slurm-{job}.out").read_text()
    assert cluster.job(job, "%T") == "COMPLETED", output
    assert "2 nodes" in output
    assert "srun" not in output


def test_check_runs_beside_a_job(cluster):
    job = submit(cluster, "-N2", "--exclusive", "--wrap", "srun sleep 600")
    wait_for(lambda: cluster.job(job, "%T") == "RUNNING", "the job to start")
    assert "2 nodes" in cluster.run("gpuwhy", "check", "--passive", "--slurm", f"--jobid={job}", "--overlap").stdout


def test_what_srun_refuses_is_passed_on(cluster):
    done = cluster.run("gpuwhy", "check", "--slurm", "-N1", "-p", "absent", status=2)
    assert "invalid partition" in done.stderr
    assert done.stdout == ""


def test_job_finds_the_output_and_the_epilog_leaves_the_diagnosis(cluster):
    names = ["-J", "a $(job)", "-o", "%x-%4j.out", "-e", "%N.%j.err"]
    job = finish(cluster, "-N2", *names, "--wrap", f"echo '{OUT_OF_MEMORY}' >&2; exit 1")
    diagnosis = result(cluster, "gpuwhy", "--job", job, status=0)
    assert ids(diagnosis) == ["memory.device"]
    assert diagnosis["first_error"]["file"].endswith(f".{job}.err")
    left = cluster.home / f"slurm-{job}.gpuwhy.txt"
    assert "gpuwhy code memory.device" in left.read_text()
    assert left.stat().st_uid == USER
    assert "cannot find job 999" in cluster.run("gpuwhy", "--job", "999", status=2).stderr


def test_a_job_that_succeeded_gets_no_diagnosis(cluster):
    job = finish(cluster, "--wrap", "echo done")
    assert result(cluster, "gpuwhy", "--job", job, status=0)["verdict"] == "no-failure"
    assert [path.name for path in cluster.home.iterdir()] == [f"slurm-{job}.out"]


def test_a_job_cancelled_in_the_queue_needs_no_output(cluster):
    job = submit(cluster, "--hold", "--wrap", "true")
    assert "it has not started" in cluster.run("gpuwhy", "--job", job, status=2).stderr
    cluster.run("scancel", job)
    assert ids(result(cluster, "gpuwhy", "--job", job, status=0)) == ["job.stopped"]


def test_the_epilog_has_only_the_users_rights_and_never_drains(cluster):
    roots = cluster.folder / "roots-file"
    roots.write_text("root's\n")
    finish(cluster, "--wrap", f"ln -s {roots} slurm-$SLURM_JOB_ID.gpuwhy.txt; exit 1")
    assert roots.read_text() == "root's\n"
    (cluster.folder / "gpuwhy.conf").write_text("if broken (\n")
    finish(cluster, "-N3", "--wrap", "exit 1")
    cluster.wait_until_idle()


def test_the_health_check_drains_only_for_listed_causes(cluster):
    cluster.gpus["n2"].lose(0)
    by_hand = ["env", "SLURMD_NODENAME=n2", cluster.folder / "gpuwhy-health-check"]
    for causes in "", "hardware.memory driver.*":
        configure(cluster, causes)
        assert cluster.run(*by_hand, user=0).stdout.startswith("hardware.gpu-lost: ")
        assert cluster.node("n2", "%T") == "idle"
    cluster.run("scontrol", "update", "NodeName=n3", "State=DRAIN", "Reason=repairs", user=0)
    cluster.gpus["n3"].lose(0)
    configure(cluster, "hardware.*")
    wait_for(lambda: cluster.node("n2", "%T") == "drained", "Slurm to run the health check")
    assert cluster.node("n2", "%E").startswith("gpuwhy: hardware.gpu-lost: ")
    cluster.run("env", "SLURMD_NODENAME=n3", by_hand[-1], user=0)
    assert (cluster.node("n3", "%E"), cluster.node("n1", "%T")) == ("repairs", "idle")
    assert not any(sim.values("*", "context") for sim in cluster.gpus.values())


def test_the_sbatch_example_requeues_away_from_a_bad_node(cluster):
    lost = "Unable to determine the device handle for GPU 0000:41:00.0: GPU is lost."
    command = f'echo "ran on $SLURMD_NODENAME"; [ "$SLURMD_NODENAME" != n2 ] || {{ echo "{lost}"; exit 1; }}'
    job = finish(cluster, "-N1", "--exclude=n1", cluster.folder / "requeue.sbatch", "sh", "-c", command)
    output = (cluster.home / f"slurm-{job}.out").read_text()
    assert cluster.job(job, "%T %N %x") == "COMPLETED n3 n[1-2]", output
    assert "ran on n2" in output

    job = finish(cluster, cluster.folder / "requeue.sbatch", "sh", "-c", f"echo '{OUT_OF_MEMORY}'; exit 1")
    assert cluster.job(job, "%T %x") == "FAILED"
