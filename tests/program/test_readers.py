"""Other programs load what decant writes."""
import json
import os
import random
import xml.etree.ElementTree as xml
from collections import Counter
from pathlib import Path

import networkx as nx
import pytest
from PIL import Image
from program import EXAMPLES, MAIN_JOB, ROOT, exported, random_source, refusal, run, tool, write

AWKWARD = ROOT / "tests/data/awkward-text.lua"
SVG = "{http://www.w3.org/2000/svg}"


def elements(svg, name):
    return [element for element in xml.fromstring(svg).iter() if name in element.get("class", "").split()]


def transitions_in(svg):
    found, highlighted = Counter(), Counter()
    for element in elements(svg, "transition"):
        pair, classes = (element.get("data-from"), element.get("data-to")), element.get("class").split()
        pairs = [pair, pair[::-1]] if "both" in classes else [pair]
        found.update(pairs)
        highlighted.update(pairs if "solution" in classes else [])
    return found, highlighted


def texts_of(graph):
    return sorted(label for _, label in graph.nodes(data="label")), sorted(
        move for *_, move in graph.edges(data="move")
    )


@pytest.mark.parametrize("bare", [[], ["--bare"]])
def test_graphviz_reads_the_dot(bare):
    run(*MAIN_JOB, *bare, "-o", "jugs.dot")
    assert tool("gc", "-ne", "jugs.dot").split()[:2] == ["22", "82"]
    for engine in [["dot"]] if bare else [["dot"], ["neato", "-n2"]]:
        drawn = tool(*engine, "-Tsvg", "jugs.dot")
        assert (len(elements(drawn, "node")), len(elements(drawn, "edge"))) == (22, 82)
        assert len(elements(drawn, "solution")) == 8 + 7


def test_a_large_dot_keeps_the_positions_of_its_states():
    run(4001, 4003, "--loops", "-o", "large.dot")
    assert tool("gc", "-ne", "large.dot").split()[:2] == ["16008", "96048"]
    assert tool("gvpr", 'BEG_G { int n } N [pos != ""] { n++ } END_G { print(n) }', "large.dot") == "16008\n"


def test_the_dot_has_the_arrangement_of_the_svg():
    run(*MAIN_JOB, "-o", "jugs.dot", "-o", "jugs.svg")
    theirs = {
        o["name"]: o["pos"].split(",")
        for o in json.loads(tool("neato", "-n2", "-Tjson", "jugs.dot"))["objects"]
    }
    ours = {
        e.get("data-id"): e.find(SVG + "circle").attrib for e in elements(open("jugs.svg").read(), "state")
    }
    scale = (float(theirs["2"][0]) - float(theirs["0"][0])) / (
        float(ours["2"]["cx"]) - float(ours["0"]["cx"])
    )
    for state in ours:
        for axis, name, way in [(0, "cx", 1), (1, "cy", -1)]:
            offset = way * scale * (float(ours[state][name]) - float(ours["0"][name]))
            assert float(theirs[state][axis]) - float(theirs["0"][axis]) == pytest.approx(offset, abs=1)


@pytest.mark.parametrize("seed", range(60))
def test_the_svg_has_everything_once(seed):
    dice = random.Random(seed)
    source = random_source(dice) + [
        "--view",
        dice.choice(["all", "all", "all", "tree", "solutions", "path", "choices"]),
    ]
    graph = exported(*source)
    layouts = ["auto", "diagram", "layers", "rows"] + (
        ["dot", "neato", "sfdp", "circo", "twopi"] if graph.size() < 100 else []
    )
    svg = run(
        *source,
        "--layout",
        dice.choice(layouts),
        "--labels",
        dice.choice(["auto", "auto", "states", "none"]),
        "-f",
        "svg",
        "--expect",
        "any",
    ).stdout
    tool("xmllint", "--noout", "-", input=svg)
    states = elements(svg, "state")
    assert sorted(state.get("data-id") for state in states) == sorted(map(str, graph))
    for mark in ["start", "goal", "solution"]:
        assert {s.get("data-id") for s in states if mark in s.get("class").split()} == {
            str(state) for state, has in graph.nodes(data=mark) if has
        }
    assert transitions_in(svg) == (
        Counter((str(a), str(b)) for a, b in graph.edges()),
        Counter((str(a), str(b)) for a, b, taken in graph.edges(data="solution") if taken),
    )
    assert all(element.find(SVG + "title").text for element in states + elements(svg, "transition"))


def test_text_comes_back_the_same():
    graph = exported(AWKWARD)
    labels, moves = texts_of(graph)
    assert {'say "hi"', "back\\slash \\N\\", "two\nlines", "水差し"} <= set(labels) and labels == moves
    run(AWKWARD, *(word for name in ["a.graphml", "a.csv", "a.dot", "a.svg"] for word in ["-o", name]))
    run(AWKWARD, "--bare", "-o", "bare.dot")

    assert texts_of(nx.read_graphml("a.graphml")) == (labels, moves)
    assert sorted(e.find(SVG + "title").text for e in elements(open("a.svg").read(), "state")) == labels
    for name in ["a.dot", "bare.dot"]:
        assert texts_of(exported(name)) == (labels, moves)
        drawn = elements(tool("dot", "-Tsvg", name), "node")
        assert sorted("\n".join(text.text for text in node.iter(SVG + "text")) for node in drawn) == labels

    rows = json.loads(tool("sqlite3", "-json", ":memory:", ".import --csv a.csv t", "select * from t"))
    guarded = sorted(
        "'" + text if text in ("=1+1", "-2+3", "@x", "+ 1", "- 1", "---") else text for text in labels
    )
    assert sorted(row["move"] for row in rows) == sorted(row["target_label"] for row in rows) == guarded
    assert "-12" in guarded


@pytest.mark.parametrize("bare", [[], ["--bare"]])
@pytest.mark.parametrize("piece", ["x", "水", "\\", 'a"'])
def test_graphviz_reads_long_texts(piece, bare):
    rules = "start = 0 function moves(s, move) move(title, 0) end function label() return title end"
    run(write("long.lua", f"title = ([[{piece}]]):rep(20000) {rules}"), *bare, "-o", "long.dot")
    labels = tool("gvpr", "BEG_G { print($.label) } N { print($.label) } E { print($.label) }", "long.dot")
    assert labels.splitlines() == [piece.replace("\\", "\\\\") * 20000] * 3
    assert "\ufffd" not in Path("long.dot").read_text(errors="replace")


@pytest.mark.parametrize("label", ["-.", "\ufeff"])
def test_graphviz_reads_a_label_that_is_almost_a_token(label):
    run(write("a.lua", f"start = '{label}' function moves() end"), "-o", "a.dot")
    assert tool("gvpr", "N { print($.label) }", "a.dot") == label + "\n"


def test_graphml_has_what_gephi_needs():
    run(AWKWARD, "-o", "a.graphml")
    assert ">two\nlines<" in Path("a.graphml").read_text() and "&#10;" not in Path("a.graphml").read_text()
    edges = [data for *_, data in nx.read_graphml("a.graphml").edges(data=True)]
    assert edges and all(data["label"] == data["move"] for data in edges)


def test_the_limits_of_mermaid_are_counted_as_it_counts():
    labelled = "starts = {{1, 2, 3}} function moves() end function label() return ('{}'):rep(10000) end"
    run(write("narrow.lua", labelled.format("水")), "-f", "mermaid")
    assert "50,000 characters" in refusal(write("wide.lua", labelled.format("😀")), "-f", "mermaid", status=3)
    loops = write("loops.lua", "start = 0 function moves(s, move) for i = 1, 600 do move(i, s) end end")
    assert run(loops, "-f", "mermaid").stdout.count("-->") == 1


def test_data_formats_mark_the_solution():
    run(*MAIN_JOB, "-o", "a.graphml", "-o", "a.csv")
    for graph in [nx.read_graphml("a.graphml"), exported(*MAIN_JOB)]:
        assert (len(graph), graph.size(), sum(taken for *_, taken in graph.edges(data="solution"))) == (
            22,
            82,
            7,
        )
    assert (
        tool("sqlite3", ":memory:", ".import --csv a.csv t", "select count(*), sum(solution = 'true') from t")
        == "82|7\n"
    )
    assert "500 edges" in refusal(3, 5, 8, "-f", "mermaid", status=3)


def test_an_exercise_sheet_gives_nothing_away():
    for format in ["svg", "dot", "mermaid"]:
        text = run(*MAIN_JOB, "--no-solution", "-f", format).stdout
        assert (
            "solution" not in text.replace("classDef solution", "")
            and "7 moves" not in text
            and "goal" in text
        )


def test_png_and_pdf():
    run(*MAIN_JOB, "--width", 600, "--scale", 1.5, "--theme", "dark", "-o", "a.png", "-o", "a.pdf")
    image = Image.open("a.png")
    assert image.width == 900 and image.convert("RGB").getpixel((0, 0)) == (0x0D, 0x11, 0x17)
    assert "22 states" in tool("pdftotext", "a.pdf", "-")
    assert len(tool("pdfimages", "-list", "a.pdf").splitlines()) == 2


@pytest.mark.parametrize(
    "name, arguments",
    [
        ("jugs.svg", [3, 5, "--goal", 4]),
        ("lock.svg", [EXAMPLES / "racy-lock.lua", "--theme", "auto"]),
        *((f"small.{extension}", [1, 2, "--goal", "1,1"]) for extension in ["json", "graphml", "csv", "mmd"]),
        ("small.dot", [1, 2, "--goal", "1,1", "--bare"]),
    ],
)
def test_golden_files(name, arguments):
    golden = ROOT / "tests/golden" / name
    run(*arguments, "-o", golden if os.environ.get("DECANT_ACCEPT") else name)
    if not os.environ.get("DECANT_ACCEPT"):
        assert Path(name).read_text() == golden.read_text(), "DECANT_ACCEPT=1 accepts the change"


def test_the_main_figure_is_small():
    assert len(run(*MAIN_JOB, "-f", "svg").stdout.encode()) < 40_000
    assert len(run(*MAIN_JOB, "-f", "html").stdout.encode()) < 150_000
