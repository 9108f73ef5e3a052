"""Groups of random graphs, against the definitions."""
import collections
import csv
import io
import random
import re
import shlex

import networkx as nx
import pytest
from program import EXAMPLES, exported, refusal, report, run, tool, write

HIDDEN = {"tau", "i"}
LOCK = EXAMPLES / "racy-lock.lua"


def random_system(dice):
    size = dice.randint(2, 16)
    names = dice.choice([["a"], ["a", "b"], ["a", "tau"], ["a", "b", "tau", "tau", "i"]])
    lines = [f'{s} [label="x = {s % 3}, y = {dice.randint(0, 2)}, n = {s}"]' for s in range(size)]
    lines += ["0 [class=start]", f"0 -> 1 [label={names[0]}]"]
    lines += [f"{dice.randrange(1, size)} [class=goal]" for _ in range(dice.choice([0, 0, 1, 3]))]
    lines += [f"{dice.randrange(s)} -> {s} [label={dice.choice(names)}]" for s in range(2, size)]
    lines += [
        f"{dice.randrange(size)} -> {dice.randrange(size)} [label={dice.choice(names)}]"
        for _ in range(dice.randint(0, size))
    ]
    return write("a.dot", "digraph {\n" + "\n".join(lines) + "\n}")


def moves_of(graph, state):
    return [("tau" if move in HIDDEN else move, to) for _, to, move in graph.out_edges(state, data="move")]


def bisimilar(graph, branching):
    """The greatest relation in which each state of a pair can answer every move of the other."""
    goal = dict(graph.nodes(data="goal"))
    pairs = {(a, b) for a in graph for b in graph if goal[a] == goal[b]}

    def answers(a, b, move, to):
        if branching and move == "tau" and (to, b) in pairs:
            return True
        reached = [b]
        for state in reached if branching else []:
            reached += {t for m, t in moves_of(graph, state) if m == "tau" and (a, t) in pairs} - set(reached)
        return any(m == move and (to, t) in pairs for state in reached for m, t in moves_of(graph, state))

    while bad := {(a, b) for a, b in pairs if not all(answers(a, b, *move) for move in moves_of(graph, a))}:
        pairs -= bad | {(b, a) for a, b in bad}
    return {a: frozenset(b for b in graph if (a, b) in pairs) for a in graph}


def groups_by_definition(graph, how):
    if how == "components":
        return {state: frozenset(part) for part in nx.strongly_connected_components(graph) for state in part}
    if how in ["strong", "branching"]:
        return bisimilar(graph, how == "branching")
    key = {state: [values[name] for name in how.split(",")] for state, values in graph.nodes(data="vars")}
    return {a: frozenset(b for b in graph if key[a] == key[b]) for a in graph}


def transitions_by_definition(graph, group, how):
    is_bisimulation = how in ["strong", "branching"]
    for a, b, data in graph.edges(data=True):
        move = "tau" if is_bisimulation and data["move"] in HIDDEN else data["move"]
        if group[a] != group[b] or how == "strong" or (how == "branching" and move != "tau"):
            yield (group[a], move, group[b]), data["solution"]


@pytest.mark.parametrize("how", ["x", "x,y", "components", "strong", "branching"])
def test_groups_agree_with_their_definition(how):
    dice = random.Random(how)
    for _ in range(150 if how == "branching" else 40):
        words = [random_system(dice), "--group-by" if "x" in how else "--reduce", how]
        whole, reduced = exported(words[0]), exported(*words)
        group = groups_by_definition(whole, how)
        members = {
            state: next(
                group[s] for s, own in whole.nodes(data="vars") if data["vars"].items() <= own.items()
            )
            if "x" in how
            else group[state]
            for state, data in reduced.nodes(data=True)
        }
        assert collections.Counter(members.values()) == collections.Counter(set(group.values()))
        for state, data in reduced.nodes(data=True):
            assert data["size"] == len(members[state])
            for role in ["start", "goal", "solution"]:
                assert data[role] == any(whole.nodes[member][role] for member in members[state])

        expected = list(transitions_by_definition(whole, group, how))
        same_name = {"i": "tau"} if how in ["strong", "branching"] else {}
        found = [
            ((members[a], same_name.get(data["move"], data["move"]), members[b]), data)
            for a, b, data in reduced.edges(data=True)
        ]
        assert {key: data["count"] for key, data in found} == collections.Counter(key for key, _ in expected)
        assert {key for key, data in found if data["solution"]} == {key for key, taken in expected if taken}
        assert report(*words)["groups"] == {"states": len(members), "transitions": len(found)}


def test_a_short_cut_through_groups_is_no_solution():
    states = "".join(f'{s} [label="g = {g}"];' for s, g in zip("abcdef", "sppqpt"))
    file = write("a.dot", f"digraph {{ {states} a -> b -> c -> d -> e -> f }}")
    words = [file, "--goal", "g = t", "--group-by", "g"]
    assert report(*words)["solution"]["moves"] == 5
    assert sum(taken for *_, taken in exported(*words).edges(data="solution")) == 4
    figure = run(*words, "-f", "svg").stdout
    assert sorted(re.findall(r"Step (\d+)\.", figure)) == ["1", "3", "4", "5"]
    assert "A step that stays within a group has no line." in figure


def test_values_group_as_patterns_compare_them():
    labels = [
        "v = 1",
        "v = 1.0",
        "v = {1, 2}",
        "v = {2, 1}",
        "v = <<1, 2>>",
        "v = <<2, 1>>",
        "w = 0",
        "w = 1",
    ]
    states = "".join(f'{i} [label="{label}"];' for i, label in enumerate(labels))
    file = write("a.dot", f"digraph {{ {states} {' -> '.join(map(str, range(8)))} }}")
    groups = exported(file, "--group-by", " v, v ")
    assert [size for _, size in groups.nodes(data="size")] == [2, 2, 1, 1, 2]
    assert groups.nodes[4]["label"] == "v = (none)"


def test_unexplored_states_join_no_class():
    file = write("a.dot", "digraph { s -> a; s -> b; a -> c; s -> d }")
    assert report(file, "--reduce", "strong")["groups"]["states"] == 3
    assert report(file, "--reduce", "strong", "--depth", 1)["groups"]["states"] == 4


@pytest.mark.parametrize("edges, is_told", [("a -> b -> a", True), ("a -> a", True), ("a -> b", False)])
def test_dropped_cycles_are_told(edges, is_told):
    file = write("a.dot", f"digraph {{ edge [label=tau]; {edges} }}")
    assert ("notes" in report(file, "--start", "a", "--reduce", "branching")) == is_told


def test_every_format_has_sizes_and_counts():
    words = [LOCK, "--group-by", "lock"]
    expected = exported(*words)
    sizes = sorted(size for _, size in expected.nodes(data="size"))
    counts = sorted(count for *_, count in expected.edges(data="count"))
    assert sum(sizes) == 13 and max(counts) > 1
    run(*words, *(f"-oa.{format}" for format in "graphml dot svg mmd aut".split()))
    run(*words, "--bare", "-o", "bare.dot")
    graphml = nx.read_graphml("a.graphml")
    assert sorted(size for _, size in graphml.nodes(data="size")) == sizes
    assert sorted(count for *_, count in graphml.edges(data="count")) == counts
    for file in ["a.dot", "bare.dot"]:
        assert sorted(map(int, tool("gvpr", 'N {print(aget($, "size"))}', file).split())) == sizes
        assert sorted(map(int, tool("gvpr", 'E {print(aget($, "count"))}', file).split())) == counts
    table = run(*words, "-f", "csv").stdout
    assert sorted(int(row["count"]) for row in csv.DictReader(io.StringIO(table))) == counts
    for file in ["a.svg", "a.mmd"]:
        text = open(file, encoding="utf-8").read()
        assert f"{sizes[-1]} states" in text and f"×{counts[-1]}" in text
    for file in ["a.dot", "a.aut", write("a.csv", table)]:
        assert [report(file)[key] for key in ["states", "transitions"]] == [len(sizes), len(counts)]


@pytest.mark.parametrize("view", ["all", "tree", "solutions", "path", "choices"])
@pytest.mark.parametrize("layout", ["auto", "layers", "dot"])
def test_groups_are_drawn_in_every_view(view, layout):
    words = [LOCK, "--group-by", "A", "--view", view, "--trace", "B sees free; B locks; B unlocks"]
    figure = run(*words, "--layout", layout, "-f", "svg").stdout
    assert len(re.findall(r'<g class="state\b', figure)) == len(exported(*words)) == 3


def test_focus_is_asked_of_the_states_themselves():
    near = exported(LOCK, "--group-by", "A", "--focus", "A = ready && B = inside", "--radius", 0)
    assert [label for _, label in near.nodes(data="label")] == ["A = ready"]


@pytest.mark.parametrize(
    "words, cause",
    [
        (["--group-by", "lokc"], "did you mean lock"),
        (["--reduce", "weak"], "branching"),
        (["--reduce", "strong", "--group-by", "A"], "not both"),
        (["--group-by", "A", "--layout", "lattice"], "no positions"),
    ],
)
def test_refusals(words, cause):
    assert cause in refusal(LOCK, *words)


def test_advice_names_groups_that_can_be_read():
    puzzle = """start = { phase = "ask", a = 0, b = 0 }
    local after = { ask = "wait", wait = "work", work = "rest", rest = "ask" }
    function moves(s, move)
      move("next", with(s, { phase = after[s.phase] }))
      move("a", with(s, { a = (s.a + 1) % 15 }))
      move("b", with(s, { b = (s.b + 1) % 15 }))
    end"""
    advice = re.search(r"try (--group-by \S+) or", run(write("a.lua", puzzle), "-o", "a.svg").stdout)[1]
    assert advice == "--group-by phase"
    assert "no room" not in run("a.lua", *shlex.split(advice), "-o", "a.svg").stdout
