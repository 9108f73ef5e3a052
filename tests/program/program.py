"""Runs the built program, and makes inputs for it."""
import json
import os
import subprocess
from pathlib import Path

import networkx as nx
import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("DECANT_BUILD", ROOT / "build/release"))
DECANT = str(BUILD / "decant")
EXAMPLES = ROOT / "examples"
MAIN_JOB = ["4", "7", "--goal", "0,6"]
SANITIZED = "DECANT_SANITIZED" in os.environ

needs_plain_build = pytest.mark.skipif(
    SANITIZED, reason="sanitizers need unlimited address space and their own flags"
)


def run(*arguments, status=0, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 300, **options}
    done = subprocess.run([DECANT, *map(str, arguments)], encoding="utf-8", **options)
    assert done.returncode == status, done.stderr
    return done


def report(*arguments, **options):
    return json.loads(run(*arguments, "--json", "--expect", "any", **options).stdout)


def refusal(*arguments, status=2, **options):
    """The one message with which the program gives up."""
    done = run(*arguments, status=status, **options)
    assert not done.stdout
    assert done.stderr.startswith("decant: ") and done.stderr.count("\n") == 1, done.stderr
    return done.stderr


def tool(*command, **options):
    """The output of another program, which must not complain."""
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout


def write(name, text):
    Path(name).write_bytes(text.encode())
    return name


def exported(*arguments):
    data = json.loads(run(*arguments, "-f", "json", "--expect", "any").stdout)
    keyword = "edges" if tuple(map(int, nx.__version__.split(".")[:2])) >= (3, 4) else "link"
    return nx.node_link_graph(data, **{keyword: "edges"})


def random_jugs(dice):
    capacities = [dice.randint(1, 9) for _ in range(dice.randint(1, 3))]
    rules = dice.choice([[], [], ["--no-tap"], ["--no-drain"], ["--closed"], ["--loops"]])
    return [*capacities, *rules, "--goal", dice.randint(1, 6)]


def random_graph(dice):
    states = dice.randint(2, 25)
    edge = lambda: f"n{dice.randrange(states)} -> n{dice.randrange(states)}"  # noqa: E731
    costs = dice.choice([[1], [1], [0, 1, 2, 5]])
    lines = ["n0 [class=start]", f"n1 [class={dice.choice(['start', 'other'])}]", f"n{states} [class=goal]"]
    lines += [
        f"{edge()} [label={dice.choice('abc')}, cost={dice.choice(costs)}]"
        for _ in range(dice.randint(0, 60))
    ]
    lines += [f"n{dice.randrange(states)} -> n{states}" for _ in range(2)]
    return [write("random.dot", "digraph {\n" + "\n".join(lines) + "\n}\n")]


def random_source(dice):
    return dice.choice([random_jugs, random_graph])(dice)
