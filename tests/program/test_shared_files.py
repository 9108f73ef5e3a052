"""Published cases and other tools' files, if DECANT_SHARED names the folder that holds them."""
import json
import os
import subprocess
from pathlib import Path

import pytest
from program import DECANT, exported, report, run, tool, write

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


def answers(result):
    solution = result["solution"] or {"steps": [{"label": None}]}
    return {
        **result,
        **solution,
        "names": [step["move"] for step in solution["steps"][1:]],
        "loop": [step["move"] for step in solution.get("loop", [])],
        "listed": sorted(str(state["id"]) for state in result.get("listed", [])),
        "groups": list(result.get("groups", {}).values()),
        "last": solution["steps"][-1]["label"],
    }


@pytest.mark.parametrize(
    "case",
    listed("cases/commands.json"),
    ids=lambda case: case["name"],
)
def test_commands(case):
    for folder in ["machines", "graphs"]:
        os.symlink(SHARED / folder, folder)
    for name, text in case.get("files", {}).items():
        write(name, text)
    done = subprocess.run([DECANT, *case["args"], "--json"], capture_output=True, encoding="utf-8")
    if done.returncode == 2 and case.get("or_refused"):
        return
    expected = dict(case["expected"])
    assert expected.pop("error", "") in done.stderr
    found = {"status": done.returncode, **(answers(json.loads(done.stdout)) if done.stdout else {})}
    if "trace" in expected:
        found["trace"] = {key: found["trace"][key] for key in expected["trace"]}
    assert {key: found.get(key) for key in expected} == expected, done.stderr


DIAGRAM_SET = [
    *(
        f"machines/{name}.dot"
        for name in "tcp tls-openssl tls-jsse ble-cyw43455 mqtt-mosquitto tcp-client".split()
    ),
    *(
        f"machines/{name}.dot"
        for name in "nx-backoff openfst-lexicon jssm-atm tlc-bq-small tlc-philo".split()
    ),
    "graphs/mcrl2-abp.aut",
]
needs_score = pytest.mark.skipif(not (SHARED / "score/score").exists(), reason="there is no scoring script")


def scores(files, *options):
    command = ["/usr/bin/python3", SHARED / "score/score", "--json", *files, "--", *options]
    rows = json.loads(tool(*command, env={**os.environ, "DECANT": DECANT}))
    for row in rows:
        ours = row["decant"]
        assert (ours["named_states"], ours["named_moves"]) == (ours["states"], ours["moves"]), row
        assert (ours["overlaps"], ours["through_states"]) == (0, 0) and ours["listed_targets"] <= 2, row
    return rows


@needs_score
def test_diagrams_beside_dot():
    rows = scores([SHARED / name for name in DIAGRAM_SET], "--labels", "all")
    for key, share in {
        "crossings": 0.5,
        "width": 0.6,
        "area": 0.7,
        "merged": 0.2,
        "through_names": 0.2,
    }.items():
        assert sum(row["decant"][key] for row in rows) <= share * sum(row["dot"][key] for row in rows), key


@needs_score
def test_small_machines_are_named_in_full_unasked():
    files = [file for pattern in ["*/*.dot", "*/*.aut"] for file in sorted(SHARED.glob(pattern))]
    sizes = {file: report(file) for file in files}
    small = [file for file, size in sizes.items() if size["states"] <= 25 and size["transitions"] <= 100]
    assert len(scores(small)) >= 10
