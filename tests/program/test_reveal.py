"""--reveal, against NetworkX's breadth-first search."""
import random
from collections import Counter

import networkx as nx
import pytest
from figure import Figure
from program import EXAMPLES, MAIN_JOB, exported, random_source, refusal, run


def having(figure, name):
    return {state for state, element in figure.by_id.items() if name in element.get("class").split()}


def transitions(figure):
    found = Counter()
    for move in figure.moves:
        ends = move.get("data-from"), move.get("data-to")
        found.update([ends, ends[::-1]] if "both" in move.get("class").split() else [ends])
    return found


def check_frames(source, options):
    model = nx.relabel_nodes(exported(*source), str)
    depths = nx.multi_source_dijkstra_path_length(
        model, {s for s, start in model.nodes(data="start") if start}, weight=lambda *_: 1
    )
    steps = [tail for tail, _, is_step in model.edges(data="solution") if is_step]
    whole = Figure(*source, *options)
    sizes = set()
    for moves in range(min(max(depths.values()), 8) + 2):
        frame = Figure(*source, *options, "--reveal", moves)
        sizes.add((frame.width, frame.height))
        assert set(frame.labels) == {state for state in model if depths[state] <= moves}
        assert transitions(frame) == Counter((a, b) for a, b in model.edges() if depths[a] < moves)
        assert having(frame, "found") == having(frame, "frontier") == {s for s in model if depths[s] == moves}
        assert all(
            frame.centre(state) == pytest.approx(whole.centre(state), abs=0.11) for state in frame.labels
        )
        is_solved = all(depths[tail] < moves for tail in steps)
        assert having(frame, "solution") == (having(whole, "solution") if is_solved else set())
        assert is_solved or not ("solution" in frame.chrome or having(frame, "tie") or having(frame, "trap"))
    assert len(sizes) == 1


@pytest.mark.parametrize("seed", range(16))
def test_frames_of_random_graphs(seed):
    dice = random.Random(seed)
    layout = ["--layout", dice.choice(["auto", "auto", "layers", "rows", "shape"])]
    page = dice.choice([[], ["--width", 1280, "--height", 720], ["--graph-only"]])
    check_frames(random_source(dice), layout + page)


@pytest.mark.parametrize(
    "source", [MAIN_JOB, [17, 31, "--goal", 3], [EXAMPLES / "mail-session.dot", "--goal", "body"]]
)
def test_frames_of_lattices_and_lists(source):
    check_frames(source, [])


def test_frames_of_a_coloured_shape():
    check_frames([EXAMPLES / "sliding.lua"], [])


def test_a_frame_tells_where_the_search_stands():
    early, last = (Figure(*MAIN_JOB, "--reveal", moves).chrome for moves in (2, 99))
    assert (
        "6 of 22 states found" in early
        and "just found, still to expand" in early
        and "step by step" not in early
    )
    assert "none left to expand" in last and "7 moves" in last and "step by step" in last
    assert "No solution" not in Figure(6, 9, "--goal", 4, "--reveal", 1).chrome
    assert "No solution" in Figure(6, 9, "--goal", 4, "--reveal", 99).chrome


def test_no_word_gives_a_path_away():
    assert set(Figure(EXAMPLES / "bridge-and-torch.lua", "--reveal", 3).names) == {"1", "2", "5", "10"}
    traced = [3, 5, "--goal", 4, "--trace", "fill 3; pour 3->5; fill 3", "--reveal"]
    assert "detour" not in Figure(*traced, 1).chrome and "detour" in Figure(*traced, 3).chrome
    assert "one-way" not in Figure(2, 4, "--reveal", 1).chrome
    assert "explored no further" in Figure(3, 5, "--depth", 3, "--reveal", 5).chrome


def test_data_stays_whole():
    for format in ["dot", "json"]:
        assert run(*MAIN_JOB, "--reveal", 1, "-f", format).stdout == run(*MAIN_JOB, "-f", format).stdout
    assert "cannot go with" in refusal(4, 7, "--reveal", 1, "--group-by", "jug4")
