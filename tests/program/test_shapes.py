"""The shape layout: that it keeps distances, when it is chosen, and what stands beside it."""
import itertools
import math
import os
import random

import networkx as nx
import pytest
from figure import SVG, Figure, graph
from program import EXAMPLES, run, write


def of(model, start=None, goals=()):
    model = nx.convert_node_labels_to_integers(model, label_attribute="name")
    number = {name: state for state, name in model.nodes(data="name")}
    marks = [f"{number[start] if start else 0} [class=start]"] + [
        f"{number[goal]} [class=goal]" for goal in goals
    ]
    return graph(";".join(marks + [f"{a} -> {b}; {b} -> {a}" for a, b in model.edges]))


def hanoi(discs):
    return [
        write("hanoi.lua", (EXAMPLES / "hanoi.lua").read_text() + "position = nil"),
        "--set",
        f"discs={discs}",
    ]


def is_shape(figure):
    return "lie close together" in figure.chrome


def stress(figure):
    model = nx.Graph((move.get("data-from"), move.get("data-to")) for move in figure.moves)
    places = {state: figure.centre(state) for state in model}
    ratios = [
        math.dist(places[source], places[target]) / distance
        for source in random.Random(1).sample(sorted(model), 30)
        for target, distance in nx.single_source_shortest_path_length(model, source).items()
        if distance
    ]
    return 1 - sum(ratios) ** 2 / sum(ratio**2 for ratio in ratios) / len(ratios)


def boxes(figure):
    """Of the badges and the pinned panels."""
    own = {shape for each in figure.states for shape in each}
    for rect in figure.root.iter(SVG + "rect"):
        if rect not in own and rect.get("rx") in ("3.5", "5"):
            x, y, width, height = (float(rect.get(key)) for key in ["x", "y", "width", "height"])
            yield x, y, x + width, y + height


def is_within(point, box):
    return box[0] < point[0] < box[2] and box[1] < point[1] < box[3]


# The bounds are sfdp 2.42's stress on the same graphs.
@pytest.mark.parametrize(
    "source, most", [(lambda: hanoi(8), 0.022), (lambda: [EXAMPLES / "sliding.lua"], 0.132)]
)
def test_distances_are_kept(source, most):
    figure = Figure(*source())
    assert is_shape(figure) and stress(figure) < most


def test_klotski():
    figure = Figure(EXAMPLES / "klotski.lua")
    assert is_shape(figure) and stress(figure) < 0.075
    assert len(run(EXAMPLES / "klotski.lua", "-f", "svg").stdout.encode()) < 8_000_000
    assert len(figure.states) == 25_955
    assert sum(1 + ("both" in move.get("class")) for move in figure.moves) == 83_896
    assert len({figure.centre(state) for state in figure.labels}) == 25_955
    goals = [state.get("data-id") for state in figure.states if "goal" in state.get("class")]
    assert len(goals) == 964 and all(float(figure.shapes(goal)[0].get("r")) >= 1.8 for goal in goals)


def test_auto_leaves_hairballs_threads_and_small_graphs_to_layers():
    assert not is_shape(Figure(11, 13, 17))
    assert not is_shape(Figure(19, 23, 29))
    assert not is_shape(Figure(of(nx.random_regular_graph(3, 2000, seed=1))))
    assert not is_shape(Figure(of(nx.ladder_graph(2000))))
    assert not is_shape(Figure(of(nx.grid_2d_graph(8, 8))))
    grid = of(nx.grid_2d_graph(50, 50))
    assert is_shape(Figure(grid))
    assert not any(is_shape(Figure(grid, *words)) for words in [["--view", "tree"], ["--direction", "down"]])


@pytest.mark.parametrize("seed", range(6))
def test_it_fills_the_page_with_the_start_on_the_left(seed):
    dice = random.Random(seed)
    model = nx.grid_2d_graph(dice.randint(20, 60), dice.randint(20, 60))
    model.remove_nodes_from(dice.sample(sorted(model), len(model) // 5))
    model = model.subgraph(max(nx.connected_components(model), key=len))
    start, goal = dice.sample(sorted(model), 2)
    width, height = dice.randint(500, 1300), dice.randint(500, 900)
    page = ["--width", width, "--height", height, "--no-storyboard", "--layout", "shape"]
    figure = Figure(of(model, start, [goal]), *page)
    xs, ys = zip(*map(figure.centre, figure.labels))
    assert 0 < min(xs) and max(xs) < width and 60 < min(ys) and max(ys) < height - 60
    assert max(xs) - min(xs) > 0.75 * (width - 48) or max(ys) - min(ys) > 0.75 * (height - 190)
    first = next(state for state in figure.states if "start" in state.get("class"))
    assert figure.centre(first.get("data-id"))[0] <= (min(xs) + max(xs)) / 2 + 2


def test_no_badge_covers_a_bottleneck():
    rooms = nx.disjoint_union_all([nx.grid_2d_graph(25, 25)] * 3)
    for room, corridor in enumerate("ab"):
        nx.add_path(rooms, [625 * room + 624, *(f"{corridor}{i}" for i in range(30)), 625 * (room + 1)])
    figure = Figure(of(rooms, goals=[1874]), "--no-storyboard", "--no-legend", "--layout", "shape")
    corridors = [figure.centre(str(state)) for state in range(1875, 1935)]
    badges = list(boxes(figure))
    assert len(badges) >= 8 and not any(is_within(point, box) for point in corridors for box in badges)


def test_pictures_are_pinned_clear_of_the_graph():
    figure = Figure(*hanoi(6), "--no-storyboard", "--no-legend")
    panels = [box for box in boxes(figure) if box[3] - box[1] > 50]
    assert len(panels) == 2 and "start A B C goal" in figure.chrome
    assert not any(is_within(figure.centre(state), box) for state in figure.labels for box in panels)
    for state, box in zip(
        ["0", next(s.get("data-id") for s in figure.states if "goal" in s.get("class"))], panels
    ):
        assert is_within(figure.centre(state), (box[0] - 80, box[1] - 80, box[2] + 80, box[3] + 80))


def test_an_exercise_sheet_has_the_same_shape_and_no_answer():
    figure = Figure(*hanoi(6), "--no-solution")
    assert is_shape(figure) and not any(
        "solution" in each.get("class") for each in figure.states + figure.moves
    )


@pytest.mark.parametrize(
    "body",
    [
        "a",
        "a -> a",
        "a -> b",
        "a [class=start]; b [class=start]; c [class=start]; c -> d",
        "".join(f"s{i} [class=start];" for i in range(700)),
        "".join(f"hub -> leaf{i};" for i in range(3000)),
        "".join(f"n{a} -> n{b};" for a, b in itertools.permutations(range(40), 2)),
    ],
    ids=["one", "loop", "two", "parts", "dust", "star", "complete"],
)
def test_no_state_lies_on_another(body):
    figure = Figure(graph(body), "--layout", "shape")
    places = [figure.centre(state) for state in figure.labels]
    assert len(set(places)) == len(places) > 0
    assert all(0 < x < figure.width and 0 < y < figure.height for x, y in places)


def test_the_same_bytes_on_one_core():
    words = [*hanoi(8), "-f", "svg"]
    alone = run(*words, preexec_fn=lambda: os.sched_setaffinity(0, {min(os.sched_getaffinity(0))}))
    assert alone.stdout == run(*words).stdout
