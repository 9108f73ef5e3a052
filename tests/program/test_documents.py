"""A figure in a document's own size, colours and words."""
import random
import re
from pathlib import Path

import pytest
from figure import SVG, Figure, graph, luminance
from PIL import Image, ImageChops, ImageColor, ImageStat
from program import EXAMPLES, MAIN_JOB, refusal, report, run, tool, write

PHONE = [EXAMPLES / "phone.dot", "--goal", "talking"]


def contrast(one, other):
    low, high = sorted(luminance(colour) + 0.05 for colour in (one, other))
    return high / low


def font_size(figure, state):
    return float(figure.style(figure.by_id[state].find(SVG + "text"))["font-size"].removesuffix("px"))


def span(figure, axis):
    places = [figure.centre(state)[axis] for state in figure.labels]
    return (max(places) - min(places)) / (figure.width, figure.height)[axis]


@pytest.mark.parametrize(
    "width, height, points",
    [
        ("8.5cm", "12cm", (8.5 / 2.54 * 72, 12 / 2.54 * 72)),
        (" 8,5 CM", "120mm", (8.5 / 2.54 * 72, 12 / 2.54 * 72)),
        ("13.333in", "540pt", (959.976, 540)),
        ("801px", "603", (600.75, 452.25)),
    ],
)
def test_a_pdf_keeps_its_size_exactly(width, height, points):
    run(*MAIN_JOB, "--width", width, "--height", height, "-o", "a.pdf")
    size = re.search(r"Page size: +(\S+) x (\S+)", tool("pdfinfo", "a.pdf")).groups()
    assert tuple(map(float, size)) == pytest.approx(points, abs=0.002)


def test_sizes_that_cannot_be_are_refused():
    assert Figure(3, 5, "--width", "6cm").width == pytest.approx(226.77, abs=0.01)
    assert "from 226" in refusal(3, 5, "--width", "5cm")
    assert "at that --font-size" in refusal(3, 5, "--width", "6cm", "--font-size", 24)
    assert Figure(3, 5, "--width", "4cm", "--font-size", 8).width < 152
    assert "cm, mm, in or pt" in refusal(3, 5, "--width", "8.5em")
    assert "--font-size" in refusal(3, 5, "--font-size", 0)


def test_all_text_and_marks_follow_the_font_size():
    usual, double = Figure(*MAIN_JOB), Figure(*MAIN_JOB, "--font-size", "18pt", "--width", 1600)
    assert double.height == pytest.approx(2 * usual.height, abs=2) and font_size(double, "0") == 24
    for state in usual.labels:
        assert double.centre(state) == pytest.approx([2 * each for each in usual.centre(state)], abs=0.2)
    assert Figure(3, 5, "--font-size", 15).width == 800
    assert all(Figure(*MAIN_JOB, "--font-size", 24).labels.values())


@pytest.mark.parametrize("source, state", [(MAIN_JOB, "0"), (PHONE, "idle")])
def test_text_grows_with_a_slide_and_keeps_every_name(source, state):
    slide = ["--width", 1920, "--height", 1080]
    grown, given = Figure(*source, *slide), Figure(*source, *slide, "--font-size", 12)
    assert font_size(grown, state) >= 18 and font_size(given, state) <= 12
    assert all(grown.labels.values()) and len(grown.names) >= len(given.names)
    assert ("step by step" in grown.chrome) == ("step by step" in given.chrome)
    assert span(grown, 0) > 0.6 and max(span(given, 0), span(given, 1)) > 0.5
    assert (grown.width, grown.height) == (1920, 1080)


@pytest.mark.parametrize("source", [MAIN_JOB, PHONE, [8, 5, 3, "--closed"], [EXAMPLES / "hanoi.lua"]])
def test_a_column_keeps_its_labels(source):
    assert all(Figure(*source, "--width", "8.5cm").labels.values())


@pytest.mark.parametrize(
    "options",
    [
        [],
        ["--layout", "layers"],
        ["--layout", "rows", "--labels", "none"],
        ["--layout", "shape", "--labels", "none"],
        ["--view", "path"],
        ["--color-by", "to-goal"],
        ["--group-by", "б"],
        ["--trace", "шаг; шаг", "--view", "path"],
        ["--reveal", 2],
    ],
)
def test_the_graph_alone_has_no_word_of_ours(options):
    states = "".join(
        f'{i} [label="а = {i}\\nб = {i % 2}"]; {i} -> 9 [label="сбой" cost=2];' for i in range(8)
    )
    file = graph(states + '9 [label="а = 9\\nб = 9"]; 0 -> 1 -> 2 -> 3 -> 4 -> 5 -> 6 -> 7 [label="шаг"]')
    figure = Figure(file, "--goal", "а = 4", "--graph-only", *options)
    words = " ".join(each.text or "" for each in figure.root.iter() if each.tag != SVG + "style")
    assert figure.states and not re.search("[A-Za-z]", words)


@pytest.mark.parametrize("source", [MAIN_JOB, PHONE, [3, 5, 8], [EXAMPLES / "sliding.lua"]])
def test_the_graph_alone_is_cropped(source):
    run(*source, "--graph-only", "--background", "none", "--scale", 1, "-o", "a.png")
    image = Image.open("a.png")
    left, top, right, bottom = image.getchannel("A").getbbox()
    assert all(1 <= gap <= 8 for gap in (left, top, image.width - right, image.height - bottom))


def test_colours_as_people_write_them():
    for typed in ["crimson", " Crimson", "#DC143C", "dc143c", "rgb(220, 20, 60)", "rgb(220 20 60)"]:
        assert Figure(*MAIN_JOB, "--accent", typed).fill("2") == "#dc143c"
    for name in random.Random(1).sample(sorted(ImageColor.colormap), 12):
        assert ImageColor.getrgb(Figure(*MAIN_JOB, "--accent", name).fill("2")) == ImageColor.getrgb(name)
    assert "did you mean crimson?" in refusal(4, 7, "--accent", "crimsn")
    for typed in ["#12345", "rgb(300,0,0)", "red;}svg{x:y", "-123", "none"]:
        assert "is no colour" in refusal(4, 7, f"--accent={typed}")


def test_text_stays_readable_on_any_colours():
    dice = random.Random(2)
    for _ in range(25):
        page, accent = (f"#{dice.getrandbits(24):06x}" for _ in range(2))
        figure = Figure(*PHONE, "--background", page, "--accent", accent)
        assert figure.style(figure.root.find(f".//{SVG}rect"))["fill"] == page
        for state, element in figure.by_id.items():
            assert contrast(figure.style(element.find(SVG + "text"))["fill"], figure.fill(state)) >= 4.5
        for part in [*figure.moves, *figure.root.findall(f"{SVG}g[@class='facts']")]:
            assert all(contrast(figure.style(text)["fill"], page) >= 4.5 for text in part.iter(SVG + "text"))


@pytest.mark.parametrize("options", [[], ["--theme", "auto", "--font-size", 16], ["--background", "none"]])
def test_a_plain_reader_draws_the_svg_as_we_do(options):
    run(*MAIN_JOB, *options, "--scale", 1, "-o", "a.svg", "-o", "a.png")
    tool("rsvg-convert", "a.svg", "-o", "b.png")
    ours, theirs = (Image.open(name).convert("RGBA").convert("RGBa").reduce(8) for name in ["a.png", "b.png"])
    assert max(high for _, high in ImageStat.Stat(ImageChops.difference(ours, theirs)).extrema) < 40


def test_the_rules_that_libreoffice_reads_are_flat_and_whole():
    figure = Figure(*MAIN_JOB, "--theme", "auto")
    for selector, rules in re.findall(r"([^{}\n]+)\{([^{}]*)\}", figure.root.find(SVG + "style").text):
        is_flat = re.fullmatch(r"\.\w+", selector)
        assert is_flat or "[class" in selector
        assert not is_flat or not re.search(r"var\(|paint-order|stroke:.*font-size", rules)


def test_a_small_machine_on_a_tight_page_stays_a_diagram_and_names_its_steps():
    job = [EXAMPLES / "phone.dot", "--goal", "on hold", "--width", 1280, "--height", 720, "--font-size", 20]
    done = run(*job, "--no-storyboard", "-o", "a.svg")
    assert "a smaller --font-size" in done.stdout
    svg = Path("a.svg").read_text()
    assert "moves from the start" not in svg
    shown = " ".join(re.findall(r"<text[^>]*>([^<]*)<", svg))
    assert all(step["move"] in shown for step in report(*job)["solution"]["steps"][1:])


def test_an_accent_shows_among_coloured_states_and_on_a_path_of_ones_own():
    write("a.dot", "digraph { subgraph cluster_x { a; b } subgraph cluster_y { c } a -> b -> c; a -> d }")
    for question in ["--goal", "c"], ["--trace", "b; c"]:
        run("a.dot", *question, "--graph-only", "--accent", "navy", "-o", "a.png")
        assert (0, 0, 128) in set(Image.open("a.png").convert("RGB").getdata())


def test_a_path_whose_steps_are_all_named_gets_no_advice():
    write("a.lua", "start = 0 function moves(n, move) if n < 31 then move('to ' .. n + 1, n + 1) end end")
    done = run("a.lua", "--goal", "state = 31", "--view", "path", "-o", "a.svg")
    assert "31 moves" in done.stdout and "no room" not in done.stdout
