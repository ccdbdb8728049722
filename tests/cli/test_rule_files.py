"""Where the built-in rules are filed, and the schema that editors check rule files with."""

import functools
import json
import re

import jsonschema
import pytest
import yaml
from support import ROOT, refusal, run, write

RULES = ROOT / "knowledge" / "rules"
SCHEMA = json.loads((ROOT / "docs" / "rules.schema.json").read_text())
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)

# A rule's id starts with the name of its project's file or folder. Ids are permanent, so these others are allowed too.
OTHER_PREFIXES = {
    "amd": "amdgpu hip hipblas hipblaslt hsa miopen rccl rocblas rocm signal",
    "apple": "mps",
    "any-program": "client cloud device env excavator exit general gist kernel-code linker loader machine miner notebook numerics "
    "life platform precision progress reported sagemaker scheduler signal stated vendor workload "
    "arguments damaged download gdb installer names package py-spy pystack python server shell storage user value",
    "people": "env progress reported stated workload",
    "live": "reader binary calls check core-dump flight probe run slurm snapshot stack stress",
    "caffe": "caffe2",
    "container-toolkit": "container",
    "cuda-samples": "devicequery p2p-test samples",
    "cuda-toolkit": "cuda-gdb env host-compiler nsight nvcc nvrtc ptxas sanitizer",
    "ffmpeg": "nvenc",
    "linux": "kernel machine",
    "llama-cpp": "ggml llama-cpp-python lmstudio textgen",
    "matlab": "gpudevice",
    "ngc-images": "image",
    "nvidia-driver": "driver-log kernel machine mig mps smi vgpu",
    "openmm": "folding",
    "pytorch": "c10d ddp env fsdp launch spawn torchrun torchvision",
    "rapids": "rmm",
    "stable-diffusion-webui": "webui",
}
# any-program/gpu-lists.yaml says why these are not with their projects.
FILED_FOR_ORDER = {"devicequery.name", "gpudevice.name", "smi.query-name"}

EVERY_KEY = """
framework: site
parts: {gigabytes: '\\d+ GB'}
disable: [Xid94]
facts:
  - {name: scratch_size, type: size, meaning: The quota of scratch space.}
  - {name: scratch_kind, type: choice, values: [local, shared], meaning: Where scratch space is.}
rules:
  - id: site.scratch-full
    source: our prologue
    literal: scratch quota
    match: 'quota of (?<size>(?&gigabytes)) exceeded'
    unless: nearly
    after: writing
    within: 2
    role: error
    causes: {site.scratch: 97}
    sticky: false
    machine: false
    nearby: false
    priority: 60
    gpu: current
    library: cudart
    facts: {scratch_size: '{size}'}
    summary: The job filled its scratch space.
    detail: Checkpoints go there.
    actions: [Delete old checkpoints., {text: Clean up., command: purge, if: '!os == windows'}]
    samples: [{text: "writing\\nscratch quota of 50 GB exceeded", facts: {scratch_size: 50 GB}}]
    near_misses: [scratch quota set]
  - {id: site.scratch-low, live: true, role: warning, reason: There is room left.}
inferences:
  - id: site.small-scratch
    if: [saw == site.scratch-full, steps >= 100]
    causes: {site.scratch: 10}
    because: The job ran for a while first.
    cite: scratch_size
    tell: true
    failure: false
    summary: Scratch space ran out.
    actions: [Ask for more.]
statuses:
  - library: site
    name: SITE_NO_SCRATCH
    code: 7
    old_code: 3
    aliases: SITE_SCRATCH
    messages: [no scratch space left]
    common_messages: [no room]
    meaning: Scratch space is full.
    like: cudaErrorMemoryAllocation
    rare: true
    role: symptom
    sticky: false
    causes: {site.scratch: 90}
    reason: Nothing was lost.
    summary: No scratch space.
    actions: [Free some.]
causes:
  - id: site.scratch
    title: Scratch space is full
    retry: futile
    explains: [program.*]
    headlines: [Scratch space is full.]
    details: [Each job has a quota.]
    actions: [Write less.]
    useless: [a reboot]
    page: {why: Too many files., confirm: Run du., fix: Delete some., useless: A reboot.}
    blames: resources
    lasting: true
    traits: [repeats]
    experiments: [blocking]
cause_properties:
  - {for: site.*, except: job.hung, blames: outside, lasting: false, traits: intermittent, experiments: gpu}
separators:
  - {between: [site.scratch, memory.host], text: Look at the disk., command: df, if: failed}
"""


@functools.cache
def parsed(path):
    return yaml.load(path.read_text(), yaml.CSafeLoader)


def complaints(document):
    return [f"{list(error.absolute_path)}: {error.message}" for error in VALIDATOR.iter_errors(document)]


def with_mistake(old, new):
    assert EVERY_KEY.count(old) == 1
    return write("site/site.yaml", EVERY_KEY.replace(old, new))


def test_each_rule_is_filed_under_its_project():
    misfiled = []
    for path in RULES.rglob("*.yaml"):
        project = path.relative_to(RULES).parts[0].removesuffix(".yaml")
        prefixes = [project, *OTHER_PREFIXES.get(project, "").split()]
        for rule in parsed(path)["rules"]:
            at_home = rule["id"].split(".")[0] in prefixes or rule["id"] in FILED_FOR_ORDER
            if not at_home or rule.get("live", False) != (project == "live"):
                misfiled.append(f"{rule['id']} in {path.relative_to(RULES)}")
    assert misfiled == []


def test_a_project_has_a_file_or_a_flat_folder():
    assert [path for path in RULES.glob("*.yaml") if path.with_suffix("").exists()] == []
    assert list(RULES.glob("*/*/*")) == []


def test_each_file_says_whose_messages_it_holds():
    assert [path for path in RULES.rglob("*.yaml") if not path.read_text().startswith("# ")] == []


@pytest.mark.parametrize(
    "line, name",
    [
        ("Device: cuda:0 NVIDIA RTX A4000 : cudaMallocAsync", "RTX A4000"),
        (
            "01:00.0 3D controller: NVIDIA Corporation TU117M [GeForce GTX 1650 Mobile / Max-Q]",
            "GeForce GTX 1650 Mobile",
        ),
    ],
)
def test_the_order_of_files_puts_the_best_gpu_name_first(line, name):
    trace = run("rules", "trace", stdin=line.encode()).stdout
    first, *others = re.findall(r"\[gpu_name: (.*?)\]", trace)
    assert first == name and set(others) - {name}


def test_the_built_in_knowledge_fits_the_schema():
    VALIDATOR.check_schema(SCHEMA)
    found = {str(path): complaints(parsed(path)) for path in (ROOT / "knowledge").rglob("*.yaml")}
    assert found and {path: problems for path, problems in found.items() if problems} == {}


@pytest.mark.parametrize("text", [EVERY_KEY, "# Nothing yet.\n"], ids=["every key", "empty"])
def test_schema_and_loader_accept_the_same_file(text):
    assert complaints(parsed(write("site/site.yaml", text).resolve())) == []
    run("--rules", "site", "-", stdin=b"all is well\n")


@pytest.mark.parametrize(
    "old, new",
    [
        ("separators:", "seperators:"),
        ("    unless:", "    except:"),
        ("id: site.scratch-full", "id: Site.Full"),
        ("    literal: scratch quota\n", ""),
        ("literal: scratch quota", "literal: [scratch quota, GB]"),
        ("literal: scratch quota", "literal: [quota: full]"),
        ("    samples:", "    # samples:"),
        ("role: error", "role: eror"),
        ("    role: error\n", ""),
        (", reason: There is room left.", ""),
        ("site.scratch: 97", "site.scratch: 970"),
        ("within: 2", "within: 31"),
        ("machine: false", "machine: never"),
        ("gpu: current", "gpu: this"),
        ("text: Clean up., ", ""),
        ("steps >= 100", "steps => 100"),
        ("steps >= 100", "steps >="),
        ("    because: The job ran for a while first.\n", ""),
        ("    tell: true", "    scenarios: none"),
        ("code: 7", "code: -7"),
        ("retry: futile", "retry: never"),
        ("confirm:", "check:"),
        ("for: site.*, ", ""),
        ("traits: intermittent", "traits: rare"),
        ("values: [local, shared], ", ""),
        ("type: choice", "type: text"),
        ("[site.scratch, memory.host]", "[site.scratch]"),
    ],
)
def test_schema_and_loader_reject_the_same_mistake(old, new):
    assert complaints(yaml.safe_load(with_mistake(old, new).read_text()))
    assert "site.yaml:" in refusal("--rules", "site", "-")


@pytest.mark.parametrize(
    "old, choices",
    [
        ("blames: resources", SCHEMA["definitions"]["blames"]),
        ("traits: intermittent", SCHEMA["definitions"]["trait"]),
        ("experiments: gpu", SCHEMA["definitions"]["experiment"]),
        ("type: size", SCHEMA["definitions"]["fact"]["properties"]["type"]),
    ],
)
def test_schema_and_loader_offer_the_same_choices(old, choices):
    with_mistake(old, old + "x")
    offered = re.search(r"must be (.*), not", refusal("--rules", "site", "-"))[1]
    assert re.split(", | or ", offered) == choices["enum"]
