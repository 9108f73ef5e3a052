"""What a figure names, how large its page is, and what it says when it cannot."""
import json
import random
import re
import shlex

import pytest
from figure import SVG, Figure, graph
from program import EXAMPLES, refusal, run, tool, write

PHONE = EXAMPLES / "phone.dot"
LAYOUTS = ["auto", "diagram", "layers", "rows", "shape", "dot", "neato", "sfdp", "circo", "twopi"]
ROADS = """
local roads = {{"Ash", "Birch", 75}, {"Birch", "Cedar", 140}, {"Ash", "Damson", 118}, {"Damson", "Cedar", 71}}
local at = {Ash = {0, 1}, Birch = {1, 0}, Cedar = {2, 1}, Damson = {1, 2}}
start = "Ash"
function moves(town, move)
  for _, road in ipairs(roads) do
    if road[1] == town then move("drive", road[2], road[3]) end
    if road[2] == town then move("drive", road[1], road[3]) end
  end
end
function goal(town) return town == "Cedar" end
function position(town) return table.unpack(at[town]) end
"""


def fan(count, label="state number {}"):
    return graph("\n".join(f'root -> "{label.format(i)}" [label="move {i}"]' for i in range(count)))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_opposite_and_parallel_moves_keep_their_names(layout):
    figure = Figure(
        graph("a -> b [label=store]; b -> a [label=fetch]; a -> b [label=put]"), "--layout", layout
    )
    assert figure.names == ["fetch", "put", "store"]
    assert sum(move.find(SVG + "path") is not None for move in figure.moves) == 2


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_self_loop_is_named(layout):
    loops = "".join(f"a -> a [label=loop{i}];" for i in range(6))
    assert Figure(graph(loops + "a -> b"), "--layout", layout).names == [f"loop{i}" for i in range(6)]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_choice_of_labels(layout):
    def named(labels):
        figure = Figure(PHONE, "--goal", "talking", "--layout", layout, "--labels", labels)
        return sum(map(bool, figure.labels.values())), len(figure.names)

    assert [named(labels) for labels in ["all", " States", "none"]] == [(9, 19), (9, 0), (0, 0)]


def test_labels_on_a_lattice():
    assert all(map(Figure.words, Figure(3, 5, "--goal", 4, "--labels", "all").moves))
    assert all(Figure(17, 31, "--labels", "states").labels.values())
    assert not any(Figure(3, 5, "--labels", "none").labels.values())


def test_direction():
    for way, axis in [("down", 1), ("right", 0)]:
        figure = Figure(PHONE, "--goal", "talking", "--direction", way)
        start, goal = figure.centre("idle"), figure.centre("talking")
        assert goal[axis] > start[axis] + 80 and goal[1 - axis] == pytest.approx(start[1 - axis], abs=0.2)
    assert "has no direction" in refusal(PHONE, "--layout", "neato", "--direction", "down")
    assert "did you mean right?" in refusal(PHONE, "--direction", "rihgt")


def test_the_page_widens_only_to_keep_names():
    assert Figure(PHONE).width == 800
    wide = Figure(fan(9), "--layout", "rows")
    assert 800 < wide.width <= 1600 and len(wide.names) == 9
    assert Figure(fan(9), "--layout", "rows", "--width", 800).width == 800
    assert Figure(fan(40), "--layout", "rows", "--labels", "all").width > 1600


def test_a_size_that_forbids_the_names_is_refused():
    assert "--height 300" in refusal(
        fan(40), "--labels", "all", "--width", 500, "--height", 300, "-o", "a.svg"
    )
    assert "--width 400" in refusal(
        3, 5, 8, "--labels", "all", "--layout", "rows", "--width", 400, "-o", "a.svg"
    )
    assert "20,000" in refusal(19, 23, 29, "--labels", "all", "-o", "a.svg", status=3)


def test_one_long_label_leaves_the_others_their_own():
    tall = "\\n".join(f"line {i}" for i in range(15))
    figure = Figure(graph(f'a [label="{tall}"]; a -> b -> c'))
    assert figure.labels == {"a": tall.replace("\\n", " "), "b": "b", "c": "c"}
    many = "".join(f"n{i // 3} -> n{i + 1};" for i in range(200))
    assert all(
        Figure(
            graph(f'n7 [label="{tall}{tall}"]; {many}'), "--width", 1600, "--layout", "layers"
        ).labels.values()
    )


@pytest.mark.parametrize("layout", ["layers", "rows"])
def test_several_starts_among_dots_stand_apart(layout):
    starts = "".join(f's{i} [class=start label="first\\nstart {i}"]; s{i} -> n0;' for i in range(4))
    figure = Figure(
        graph(starts + "".join(f"n{i // 4} -> n{i + 1};" for i in range(300))), "--layout", layout
    )
    places = sorted(figure.centre(f"s{i}")[layout == "layers"] for i in range(4))
    assert figure.labels["s0"] and min(b - a for a, b in zip(places, places[1:])) > 30


def test_a_road_map_can_be_solved_from_its_figure():
    roads = write("roads.lua", ROADS)
    assert Figure(roads, "--no-solution").names == ["118", "140", "71", "75"]
    assert "drive" in Figure(roads).chrome
    assert Figure(roads, "--layout", "diagram", "--no-solution").names[0] == "drive\u00a0(118)"
    assert '"drive (cost\u00a0118)"' in run(roads, "-f", "mermaid").stdout


def test_costs_outlast_names():
    figure = Figure(EXAMPLES / "bridge-and-torch.lua", "--no-solution")
    assert len(figure.names) == len(figure.moves) == 56 and set(figure.names) == {"1", "2", "5", "10"}


def test_chrome_earns_its_place():
    assert Figure(PHONE, "--goal", "talking", "--title", "").chrome.endswith("2 moves 1 2")
    assert "step by step" in Figure(3, 5, "--goal", 4, "--layout", "diagram").chrome
    grid = "".join(f"n{x}_{y} -> n{x + 1}_{y}; n{x}_{y} -> n{x}_{y + 1};" for x in range(6) for y in range(6))
    assert "equally short" not in Figure(graph(grid), "--goal", "n5_5").chrome


def test_no_band_of_gold_covers_a_dense_graph():
    dice = random.Random(1)
    edges = [
        f"n{layer}_{a} -> n{layer + 1}_{dice.randrange(400)}"
        for layer in range(4)
        for a in range(400)
        for _ in "ab"
    ]
    edges += [f"s -> n0_{a}" for a in range(400)] + [f"n4_{a} -> g" for a in range(0, 400, 12)]
    figure = Figure(graph("s [class=start];" + ";".join(edges)), "--goal", "g")
    ties = [move for move in figure.moves if "tie" in move.get("class").split()]
    assert 500 < len(ties) < len(figure.moves) / 3
    band = "stroke:#ffcf4d"
    assert band in Figure(3, 5, 8, "--goal", 4).root.find(SVG + "style").text
    assert band not in figure.root.find(SVG + "style").text


def test_the_legend_names_only_what_is_drawn():
    moves = 'a -> b [label="send(d1, true)"]; b -> c [label=lose]; c -> d [label=unseen]'
    chrome = Figure(graph(moves), "--labels", "states", "--focus", "a").chrome
    assert "send(d1, true)" in chrome and "lose" in chrome and "unseen" not in chrome


def test_an_axis_says_what_it_counts():
    bridge = [EXAMPLES / "bridge-and-torch.lua", "--layout", "layers"]
    assert "moves from the start" in Figure(*bridge).chrome
    assert "moves on the cheapest way from the start" in Figure(*bridge, "--view", "tree").chrome


def test_a_winding_graph_numbers_its_layers_in_every_strip():
    ladder = "".join(f"a{i} -> a{i + 1}; a{i} -> b{i + 1}; b{i + 1} -> a{i + 2};" for i in range(30))
    figure = Figure(graph(ladder), "--layout", "layers", "--labels", "states")
    numbers = {text.text: text for text in figure.texts}
    assert len({numbers[str(depth)].get("y") for depth in range(31)}) > 1
    for depth in range(31):
        x, y = figure.centre(f"a{depth}")
        number = numbers[str(depth)]
        assert float(number.get("x")) == pytest.approx(x, abs=0.2) and 0 < y - float(number.get("y")) < 90


@pytest.mark.parametrize(
    "source",
    [
        lambda: [EXAMPLES / "sliding.lua"],
        lambda: [EXAMPLES / "sliding.lua", "--layout", "rows"],
        lambda: [11, 13, 17],
        lambda: [EXAMPLES / "bridge-and-torch.lua"],
        lambda: [fan(300, "a state's label, number {}")],
        lambda: [graph("".join(f'"it\'s {i // 3}" -> "it\'s {i + 1}";' for i in range(2000)))],
    ],
)
def test_advice_works_when_followed(source):
    words = source()
    advice = re.search(r"no room to .*; try (.*)\.\n", run(*words, "-o", "a.svg").stdout)[1]
    for way in advice.split(" or "):
        figure = Figure(*words, *shlex.split(way))
        assert len(figure.labels) > 1 and all(figure.labels.values()), way


def test_a_crowded_focus_is_advised_a_smaller_radius():
    near = [11, 13, 17, "--focus", "0,2,17"]
    radius = re.search(r"--radius (\d)", run(*near, "--radius", 5, "-o", "a.svg").stdout)[1]
    assert all(Figure(*near, "--radius", radius).labels.values())


def test_a_whole_figure_needs_no_advice():
    for source in [[4, 7, "--goal", 6], [PHONE]]:
        assert "try" not in run(*source, "-o", "a.svg").stdout


@pytest.mark.parametrize("source", [PHONE, EXAMPLES / "mail-session.dot"])
def test_the_dot_has_the_diagram(source):
    run(source, "-o", "a.dot")
    figure, drawn = Figure(source), json.loads(tool("neato", "-n2", "-Tjson", "a.dot"))
    theirs = {node["name"]: tuple(map(float, node["pos"].split(","))) for node in drawn["objects"]}
    (x, y), (left, top) = (lambda first: (figure.centre(first), theirs[first]))(next(iter(theirs)))
    spans = [(theirs[state][1] - top, y - figure.centre(state)[1]) for state in theirs]
    scale = max(abs(span) for span, _ in spans) / max(abs(span) for _, span in spans)
    assert 0.99 < scale < 1.5
    for state, place in theirs.items():
        ours = figure.centre(state)
        assert place == pytest.approx((left + scale * (ours[0] - x), top - scale * (ours[1] - y)), abs=1)
    assert len({edge["lp"] for edge in drawn["edges"]}) == len(figure.moves)
