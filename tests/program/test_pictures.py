"""Boards and jugs, as states and in the storyboard."""
import pytest
from figure import SVG, Figure
from program import EXAMPLES, refusal, write

SLIDING = [EXAMPLES / "sliding.lua", "--set", "rows=3"]


def boards(first, second, more=""):
    return write(
        "board.lua",
        f"""{more}
        start = 1
        function moves(n, move) move("on", 2) end
        function goal(n) return n == 2 end
        function board(n) return n == 1 and {{{first}}} or {{{second}}} end""",
    )


def test_the_eight_puzzles_tree_is_in_rows_of_boards():
    figure = Figure(*SLIDING, "--view", "tree", "--depth", 3, "--labels", "pictures")
    assert len(figure.labels) == 19 and set(figure.labels.values()) == {"1 2 3 4 5 6 7 8"}
    assert len({figure.centre(state)[1] for state in figure.labels}) == 4


@pytest.mark.parametrize("layout", ["auto", "diagram", "layers", "rows", "shape", "dot"])
def test_jugs_are_states_in_every_layout(layout):
    figure = Figure(2, 3, "--goal", 1, "--labels", "pictures", "--layout", layout)
    assert figure.labels["0"] == "2 L 0 3 L 0" and len(set(figure.labels.values())) == 10
    places = [figure.centre(state) for state in figure.labels]
    assert all(abs(a[0] - b[0]) > 55 or abs(a[1] - b[1]) > 70 for a in places for b in places if a is not b)


def test_sizes_and_pegs_are_named():
    assert "3 oz 0 5 oz 0" in Figure(3, 5, "--goal", 4, "--unit", "oz").chrome
    assert "start A B C" in Figure(EXAMPLES / "hanoi.lua").chrome


def test_a_hole_differs_from_what_is_outside():
    figure = Figure(boards('" o ", "o.o"', '" . ", "oo."'), "--labels", "pictures")
    for state, holes in [("0", 1), ("1", 2)]:
        shapes = figure.shapes(state)
        assert sum(shape.tag == SVG + "circle" for shape in shapes) == holes
        body = [float(shape.get("width")) for shape in shapes if figure.style(shape)["fill"] == "#8b949e"]
        assert len(body) == 2 and body[0] < body[1] / 2


def test_tiles_that_only_touch_stay_apart_when_pinned():
    puzzle = """start = 0
      function moves(n, move) move("a", (n + 1) % 400) move("b", (n + 20) % 400) end
      function goal(n) return n == 210 end
      function board(n) return { n % 210 == 0 and "BB." or "B.B" } end"""
    assert "start B B goal B B" in Figure(write("a.lua", puzzle), "--layout", "shape").chrome


def test_pieces_take_their_colours():
    figure = Figure(boards('"X1."', '".X1"', 'colors = { X = "navy", [1] = "#ff0" }'), "--labels", "pictures")
    letters = {text.text: figure.style(text)["fill"] for text in figure.by_id["0"].iter(SVG + "text")}
    assert {"#000080", "#ffff00"} <= {figure.style(shape)["fill"] for shape in figure.shapes("0")}
    assert letters == {"X": "#ffffff", "1": "#16191d"}


def test_a_puzzle_may_keep_its_own_colors():
    for own in ['{ "rouge", "vert" }', "{ red = 1 }", "3"]:
        assert Figure(boards('"X."', '".X"', f"colors = {own}")).states


def test_what_has_no_picture_is_refused():
    for colors, cause in [
        ('X = "crimsn"', "did you mean crimson?"),
        ('X = "red", YY = "red"', "one character"),
        ("X = 5", "no colour"),
    ]:
        assert cause in refusal(boards('"X."', '".X"', f"colors = {{ {colors} }}"), "-o", "a.svg")
    assert "needs jugs" in refusal(EXAMPLES / "phone.dot", "--labels", "pictures", "-o", "a.svg")
    assert "3,000" in refusal(19, 23, 29, "--labels", "pictures", "-o", "a.svg", status=3)
