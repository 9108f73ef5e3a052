"""--font, and what PNG and PDF make of text."""
import os
import re
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import pytest
from PIL import Image
from program import MAIN_JOB, ROOT, needs_plain_build, refusal, run, tool, write


def with_fonts(*families, rules=""):
    """An environment in which only these families are installed."""
    os.mkdir("fonts")
    for family in families:
        for number, file in enumerate(tool("fc-list", "--format=%{file}\n", family).splitlines()):
            os.symlink(file, f"fonts/{number}{Path(file).name}")
    here = Path.cwd()
    write(
        "fonts.conf",
        f"<fontconfig><dir>{here}/fonts</dir><cachedir>{here}/cache</cachedir>{rules}</fontconfig>",
    )
    return {**os.environ, "FONTCONFIG_FILE": f"{here}/fonts.conf"}


def family_in(svg):
    return re.search("font-family:([^;]*)", "".join(ElementTree.fromstring(svg).itertext()))[1]


def colours_in(path):
    return set(Image.open(path).convert("RGB").getdata())


@needs_plain_build
def test_the_usual_svg_needs_no_font_and_no_library():
    job = [*MAIN_JOB, "--title", "Ωμέγα Жук שלום 水 😀", "-f", "svg"]
    bare = run(*job, env={**with_fonts(), "LD_DEBUG": "files"})
    assert bare.stdout == run(*job).stdout
    assert "libcgraph" in bare.stderr and not re.search("pango|cairo|fontconfig|deflate", bare.stderr)


@pytest.mark.parametrize("typed", ["DejaVu Serif", "dejavuserif", " DEJAVU  serif", "'dejavu-serif'"])
def test_every_format_names_the_font(typed):
    run(*MAIN_JOB, "--font", typed, *(f"-oa.{format}" for format in ["svg", "html", "dot", "pdf"]))
    assert family_in(Path("a.svg").read_text()).startswith("'DejaVu Serif','Liberation Sans',")
    assert '"font":"\'DejaVu Serif\',' in Path("a.html").read_text()
    assert set(re.findall('fontname="(.*?)"', Path("a.dot").read_text())) == {"DejaVu Serif"}
    assert set(re.findall(r"\+(\S+)", tool("pdffonts", "a.pdf"))) == {"DejaVuSerif", "DejaVuSerif-Bold"}


@pytest.mark.parametrize("generic", ["serif", "sans-serif", "monospace"])
def test_a_generic_name_stands_for_the_systems_choice(generic):
    chosen = tool("fc-match", "--format=%{family[0]}", f":family={generic}")
    family = family_in(run(4, 7, "--font", generic, "-f", "svg").stdout)
    assert family.startswith(f"'{chosen}',") and family.endswith(f",{generic}")


def test_a_fonts_name_stays_text():
    name = "A'};</style>&$\\ é"
    rule = (
        '<match target="scan"><edit name="family"><string>A\'};&lt;/style>&amp;$\\ é</string></edit></match>'
    )
    family = family_in(
        run(4, 7, "--font", name, "-f", "svg", env=with_fonts("DejaVu Serif", rules=rule)).stdout
    )
    assert re.sub(r"\\(\w+) ", lambda code: chr(int(code[1], 16)), family.split("'")[1]) == name


def test_a_missing_font():
    assert '"Dejavu Sanz" is not installed; did you mean DejaVu Sans?' in refusal(
        4, 7, "--font", "Dejavu Sanz"
    )
    assert "did you mean Liberation Serif?" in refusal(4, 7, "--font", "liberationsreif")
    assert "no font is installed" in refusal(4, 7, "-o", "a.png", env=with_fonts())


@pytest.mark.parametrize("format", ["png", "pdf"])
@pytest.mark.parametrize("font", ["", "Liberation Sans"])
def test_a_character_that_no_font_has(format, font):
    environment = with_fonts("Liberation Sans")
    job = [4, 7, "--title", "two 水 jugs", "--font", font]
    assert "U+6C34 (水)" in refusal(*job, "-f", format, env=environment)
    assert "two 水 jugs" in run(*job, "-f", "svg", env=environment).stdout


def test_awkward_text_is_painted():
    run(
        ROOT / "tests/data/awkward-text.lua",
        "--title",
        "a\x01b\tc\u2028d \ufffe",
        "-o",
        "a.png",
        "-o",
        "a.pdf",
    )
    text = tool("pdftotext", "a.pdf", "-")
    assert all(part in text for part in ["a\ufffdb c d", "#1 &amp; #35;", "水差し"])


def test_a_wider_stand_in_keeps_to_the_page():
    run(4, 7, "--title", "illicit little lilies " * 20, "-o", "a.pdf", env=with_fonts("DejaVu Sans Mono"))
    assert 500 < max(map(float, re.findall('xMax="(.*?)"', tool("pdftotext", "-bbox", "a.pdf", "-")))) < 590


def test_a_pdfs_text_can_be_selected_and_runs_the_right_way():
    run(4, 7, "--title", "Привет אב גד", "-o", "a.pdf")
    assert "Привет אב גד" in tool("pdfinfo", "a.pdf")
    words = re.findall(r'<word xMin="(.*?)".*>(.*)</word>', tool("pdftotext", "-bbox", "a.pdf", "-"))
    left = {letter: float(x) for x, word in words for letter in word}
    assert left["П"] < left["ד"] <= left["ג"] < left["ב"] <= left["א"]


def test_emoji_have_their_colours():
    run(write("a.dot", 'digraph { a [label="🍅"]; b -> a }'), "-o", "a.png", "-o", "a.pdf")
    tool("pdftoppm", "-png", "-singlefile", "a.pdf", "b")
    for picture in "a.png", "b.png":
        assert any(red > 200 and green < 90 and blue < 90 for red, green, blue in colours_in(picture))


@pytest.mark.parametrize("scale, width", [(1.1, 880), (0.777, 622), (1.2345, 988)])
def test_the_pages_colour_reaches_every_edge(scale, width):
    run(*MAIN_JOB, "--scale", scale, "-o", "a.png")
    image = Image.open("a.png")
    assert image.width == width
    for edge in (width - 1, 0, width, image.height), (0, image.height - 1, width, image.height):
        assert set(image.crop(edge).getdata()) == {(255, 255, 255)}


@pytest.mark.parametrize("layout", ["layers", "shape"])
def test_a_crowded_pdf_and_png_agree(layout):
    run(9, 11, 13, "--layout", layout, "-o", "a.png", "-o", "a.pdf")
    tool("pdftoppm", "-png", "-singlefile", "-r", 384, "a.pdf", "b")
    ours, theirs = Image.open("a.png").convert("L").reduce(32), Image.open("b.png").convert("L").reduce(64)
    assert max(abs(a - b) for a, b in zip(ours.getdata(), theirs.getdata())) < 20
