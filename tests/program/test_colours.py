"""--color-by, and the colours that a figure takes unasked."""
import json
import random

import networkx as nx
import pytest
from figure import SVG, Figure, graph, luminance
from program import EXAMPLES, exported, refusal, run, tool, write

LOCK = EXAMPLES / "racy-lock.lua"
LAYOUTS = ["auto", "diagram", "layers", "rows", "shape", "dot", "neato"]


def fills_by(figure, value_of):
    """The start keeps its own fill."""
    fills = {}
    for state in figure.states:
        if "start" not in state.get("class"):
            fills.setdefault(value_of(state.get("data-id")), set()).add(figure.fill(state.get("data-id")))
    assert all(len(each) == 1 for each in fills.values())
    return {value: each.pop() for value, each in fills.items()}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_value_has_its_own_colour_and_key(layout):
    variables = dict(exported(LOCK).nodes(data="vars"))
    figure = Figure(LOCK, "--color-by", " A ", "--layout", layout, "--no-storyboard")
    fills = fills_by(figure, lambda state: variables[int(state)]["A"])
    assert len(set(fills.values())) == len(fills) > 2
    assert all(value in figure.chrome for value in fills)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_scale_survives_in_grey(theme):
    chain = graph(" -> ".join(map(str, range(17))))
    figure = Figure(chain, "--color-by", "Depth", "--labels", "none", "--theme", theme, "--layout", "shape")
    greys = [luminance(figure.fill(str(state))) for state in range(1, 16)]
    assert all(a < b for a, b in zip(greys, greys[1:])) and (greys[-1] + 0.05) / (greys[0] + 0.05) > 3


def test_distances_are_written_under_labels():
    model = exported(4, 7, "--goal", "0,6")
    goal = next(state for state, is_goal in model.nodes(data="goal") if is_goal)
    ahead, behind = nx.shortest_path_length(model, target=goal), nx.shortest_path_length(model, source=0)
    for name, note in [
        ("to-goal", lambda state: f"{ahead[state]} to go"),
        ("depth", lambda s: f"depth {behind[s]}"),
    ]:
        labels = Figure(4, 7, "--goal", "0,6", "--color-by", name).labels
        assert all(labels[str(state)].endswith(" " + note(state)) for state in model)


def test_costs_traps_and_frontiers_on_the_way_to_a_goal():
    roads = graph("a -> b [cost=2]; b -> g [cost=5]; a -> t; g [class=goal]")
    figure = Figure(roads, "--color-by", "to-goal")
    assert figure.labels == {"a": "a 7 to go", "b": "b 5 to go", "g": "g 0 to go", "t": "t trap"}
    assert "cost to a goal" in figure.chrome
    partial = Figure(4, 7, "--goal", 3, "--depth", 2, "--color-by", "to-goal")
    assert "no way found" in partial.chrome and "trap" not in partial.chrome + " ".join(
        partial.labels.values()
    )


def test_a_value_that_labels_show_is_not_repeated():
    assert Figure(LOCK, "--color-by", "A").labels == Figure(LOCK).labels
    assert Figure(4, 7, "--color-by", "jug7", "--show", "jug4").labels["0"] == "jug4 = 0 jug7 = 0"


def test_dots_differ_in_form():
    states = "".join(f'{i} [label="kind = {"xyz"[i % 3]}, n = {i}"]; {i // 2} -> {i + 1};' for i in range(60))
    figure = Figure(
        graph(states + "".join(f"{i} -> 0;" for i in range(30, 61))),
        "--color-by",
        "kind",
        "--labels",
        "none",
        "--layout",
        "shape",
    )
    forms = {
        i % 3: (figure.shapes(str(i))[0].tag, figure.shapes(str(i))[0].get("d", "").count("L"))
        for i in range(1, 60)
    }
    assert len(set(forms.values())) == 3 and "none (1)" in figure.chrome


def test_rare_values_share_a_grey():
    figure = Figure(
        graph("".join(f'{i} [label="w = v{min(i, 11)}"]; {i} -> {i + 1};' for i in range(15))),
        "--color-by",
        "w",
    )
    assert "v11" in figure.chrome and "4 other values" in figure.chrome


def test_groups_take_the_value_that_they_share():
    assert "several values" not in Figure(LOCK, "--group-by", "A,B", "--color-by", "A").chrome
    assert "several values" in Figure(LOCK, "--group-by", "B", "--color-by", "A").chrome


def test_clusters_are_coloured_unasked():
    nested = graph(
        "s -> a -> b -> c; subgraph cluster_x { label=busy; a; b } subgraph cluster_y { label=done; c }"
    )
    figure = Figure(nested)
    assert figure.labels == {"s": "s", "a": "a busy", "b": "b busy", "c": "c done"}
    assert figure.fill("a") == figure.fill("b") != figure.fill("c")
    assert Figure(nested, "--color-by", "none").labels["a"] == "a"
    assert Figure(graph("subgraph cluster_all { a -> b }")).labels["a"] == "a"


def test_a_graph_of_mostly_traps_says_so():
    dice = random.Random(1)
    edges = [
        f"n{layer}_{a} -> n{layer + 1}_{dice.randrange(300)}"
        for layer in range(5)
        for a in range(300)
        for _ in "ab"
    ]
    file = graph(";".join([f"s -> n0_{a}" for a in range(300)] + edges + [f"n5_{a} -> g" for a in range(6)]))
    model = exported(file)
    traps = set(model) - nx.ancestors(model, "g") - {"g"}
    figure = Figure(file, "--goal", "g")
    assert len(traps) > len(model) / 2 and f"reaches no goal ({len(traps):,})" in figure.chrome
    assert len({figure.fill(state) for state in traps}) == 1 and "equally short" not in figure.chrome
    assert "trap" not in Figure(file, "--goal", "g", "--no-solution").chrome


def test_the_dot_has_the_colours():
    run(LOCK, "--color-by", "A", "-o", "a.dot")
    figure = Figure(LOCK, "--color-by", "A")
    drawn = json.loads(tool("neato", "-n2", "-Tjson", "a.dot"))["objects"]
    assert all(node["fillcolor"] == figure.fill(node["name"]) for node in drawn)


def test_what_cannot_be_coloured_is_refused():
    assert "did you mean lock?" in refusal(LOCK, "--color-by", "lokc", "-o", "a.svg")
    assert "did you mean to-goal?" in refusal(LOCK, "--color-by", "to_goal", "-o", "a.svg")
    assert "needs a --goal" in refusal(4, 7, "--color-by", "to-goal", "-o", "a.svg")
    assert "gives the answer away" in refusal(LOCK, "--color-by", "to-goal", "--no-solution", "-o", "a.svg")


def test_values_stay_text():
    figure = Figure(
        write("a.lua", 'start = {w = "<b>&"} function moves(s, move) move("m", {w = "]]>"}) end'),
        "--color-by",
        "w",
    )
    assert {"<b>&", "]]>"} <= {text.text for text in figure.root.iter(SVG + "text")}
