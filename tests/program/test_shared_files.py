"""Published cases and other tools' files, if DECANT_SHARED names the folder that holds them."""
import json
import os
from pathlib import Path

import pytest
from program import exported, report, run, tool

SHARED = Path(os.environ.get("DECANT_SHARED", "/nonexistent"))


def listed(name):
    return json.loads((SHARED / name).read_text()) if "DECANT_SHARED" in os.environ else []


@pytest.mark.parametrize("case", listed("cases/jugs.json"))
def test_jugs(case):
    words = [*case["capacities"], "--start", ",".join(map(str, case["start"])), "--cost", case["cost"]]
    words += [f"--no-{rule}" for rule in ["tap", "drain"] if not case[rule]]
    words += [
        word for option in ["goal", "avoid"] for pattern in case[option] for word in [f"--{option}", pattern]
    ]
    result = report(*words)
    result.update(result["solution"] or {})
    assert {key: result.get(key) for key in case["expected"]} == case["expected"]


@pytest.mark.parametrize("case", listed("graphs/expected.json"))
def test_graphs(case):
    source = [SHARED / "graphs" / case["file"], "--goal", case["goal"]]
    run(*source, "-o", "a.svg", "-o", "a.dot")
    tool("xmllint", "--noout", "a.svg")
    for result in [report(*source), report("a.dot")]:
        assert (result["states"], result["transitions"]) == (case["states"], case["transitions"])
        assert result["solution"]["moves"] == case["moves"]
    assert sum(start for _, start in exported(*source).nodes(data="start")) == case["starts"]
