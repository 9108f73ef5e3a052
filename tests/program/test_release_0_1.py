"""What 0.1.0 wrote, shipped and documented still works. `test_install.py` builds its C++ program."""
import json

import pytest
from manual import follow
from program import ROOT, report, run

RELEASE = ROOT / "tests/data/release-0.1"
WRITTEN = ROOT / "tests/data/format-1"

# The arguments with which 0.1.0 wrote each name as DOT, JSON and CSV; then its solution's moves and cost.
FILES = {
    "small": ("1 2 --goal 1,1 --bare".split(), (2, 2)),
    "geometry": ("2 3 --goal 1".split(), (2, 2)),
    "view": ("3 5 --goal 4 --view path".split(), (6, 6)),
    "frontier": ("3 5 --goal 4 --depth 2".split(), None),
    "costs": ("1 3 --goal 2 --cost poured".split(), (2, 1)),
    "unsolved": ("2 4 --goal 1 --closed".split(), None),
    "awkward": ([RELEASE / "awkward-text.lua"], (9, 9)),
    "starts": ([RELEASE / "two-starts.dot"], (2, 2)),
}

# What 0.1.0 reported: states, transitions, and the solution's moves, cost and count.
PUZZLES = {
    "bridge-and-torch": (30, 112, 5, 17, None),
    "hanoi": (27, 78, 7, 7, "1"),
    "klotski": (25955, 83896, 116, 116, "4112640000"),
    "missionaries": (16, 34, 11, 11, "4"),
    "racy-lock": (13, 24, 4, 4, "4"),
    "sliding": (360, 840, 21, 21, "4"),
    "wolf-goat-cabbage": (10, 20, 7, 7, "2"),
}


def written(*arguments, format):
    return run(*arguments, "-f", format, "--expect", "any").stdout


def graph_of(text):
    """Node-link data, without what depends on the kind of file that it came from."""
    data = json.loads(text)
    marks = ["label", "depth", "start", "goal", "solution", "frontier"]
    states = {str(node["id"]): [node[mark] for mark in marks] for node in data["nodes"]}
    transitions = [
        (str(edge["source"]), str(edge["target"]), edge["move"], edge["cost"], edge["solution"])
        for edge in data["edges"]
    ]
    return states, sorted(transitions)


def cut_to(old, new):
    """`new` without the keys that `old` lacks."""
    if isinstance(old, dict):
        return {key: cut_to(old[key], new[key]) for key in old}
    if isinstance(old, list):
        return [cut_to(*pair) for pair in zip(old, new, strict=True)]
    return new


@pytest.mark.parametrize("file", sorted(WRITTEN.iterdir()), ids=lambda file: file.name)
def test_its_files_open_whole(file):
    assert graph_of(written(file, format="json")) == graph_of(file.with_suffix(".json").read_text())
    solution = report(file)["solution"]
    assert (solution and (solution["moves"], solution["cost"])) == FILES[file.stem][1]


@pytest.mark.parametrize("name, status", [("geometry", 0), ("unsolved", 1), ("frontier", 3)])
def test_its_dot_keeps_the_exit_status(name, status):
    run(WRITTEN / f"{name}.dot", status=status)


@pytest.mark.parametrize("name", FILES)
def test_json_has_only_gained_keys(name):
    old = json.loads((WRITTEN / f"{name}.json").read_text())
    assert cut_to(old, json.loads(written(*FILES[name][0], format="json"))) == old


def test_the_report_has_only_gained_keys():
    old = json.loads((RELEASE / "report.json").read_text())
    assert cut_to(old, report(3, 5, "--goal", 2)) == old


@pytest.mark.parametrize("file", sorted((RELEASE / "examples").iterdir()), ids=lambda file: file.name)
def test_its_puzzles_keep_their_answers(file):
    result = report(file)
    solution = [result["solution"][key] for key in ["moves", "cost", "count"]]
    assert (result["states"], result["transitions"], *solution) == PUZZLES[file.stem]


def test_its_documented_commands():
    assert follow((RELEASE / "commands.md").read_text(), RELEASE / "examples") == 49
