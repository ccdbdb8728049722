"""Each of NVIDIA's telling statuses gives its cause in whatever wrapper it is printed."""

import pytest
import yaml
from support import ROOT, diagnose, ids

WRAPPERS = {
    "pytorch": "RuntimeError: CUDA error: {message}",
    "samples": 'CUDA error at solver.cu:141 code={code}({name}) "cudaDeviceSynchronize()"',
    "cupy": "cupy_backends.cuda.api.runtime.CUDARuntimeError: {name}: {message}",
    "macro": "GPUassert: {message} solver.cu 311",
    "glog": "F0312 09:12:44.120431 771 layer.cu:52] Check failed: error == cudaSuccess ({code} vs. 0)  {message}",
    "exception": "terminate called after throwing an instance of 'cuda_error'\n  what():  {message} [{name}]",
}


def telling_statuses():
    for path in sorted((ROOT / "knowledge" / "statuses").glob("*.yaml")):
        for status in yaml.load(path.read_text(), yaml.CSafeLoader)["statuses"]:
            causes = status.get("causes", {})
            if status["library"] == "cudart" and status.get("messages") and max(causes.values(), default=0) >= 85:
                yield status, max(causes, key=causes.get)


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_a_status_means_the_same_in_every_wrapper(wrapper):
    statuses = list(telling_statuses())
    assert len(statuses) > 20
    wrong = {}
    for status, cause in statuses:
        line = WRAPPERS[wrapper].format(message=status["messages"][0], name=status["name"], code=status.get("code", 0))
        if ids(diagnose(line))[:1] != [cause]:
            wrong[line] = cause
    assert wrong == {}


def test_every_cause_has_several_routes():
    routes = {}
    for path in (ROOT / "knowledge" / "rules").rglob("*.yaml"):
        for rule in yaml.load(path.read_text(), yaml.CSafeLoader)["rules"]:
            for cause, weight in rule.get("causes", {}).items():
                if weight >= 50 and not rule.get("live"):
                    routes.setdefault(cause, set()).add(rule["id"])
    paths = (ROOT / "knowledge" / "causes").glob("*.yaml")
    causes = [
        cause["id"] for path in paths for cause in yaml.load(path.read_text(), yaml.CSafeLoader).get("causes", [])
    ]
    assert len(causes) >= 35
    assert [cause for cause in causes if len(routes.get(cause, ())) < 5] == []
