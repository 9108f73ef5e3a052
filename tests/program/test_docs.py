"""The README and the manual are true: their commands print and exit as shown, and their links lead somewhere."""
import os
import re
from pathlib import Path

import pytest
from manual import BLOCK, follow
from program import EXAMPLES, ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FIGURES = ROOT / "docs/figures"


def prose(page):
    return BLOCK.sub("", page.read_text())


def links(page):
    text = re.sub(r"`.*?`", "", prose(page))
    return [target for target in re.findall(r'(?:\]\(|src=")([^)"]+)', text) if "://" not in target]


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands(page):
    follow(page.read_text(), EXAMPLES)
    drawn = [file.read_text() for folder in [".", "docs/figures"] for file in Path(folder).glob("*.svg")]
    for picture in (link for link in links(page) if link.endswith(".svg")):
        is_drawn = (page.parent / picture).read_text() in drawn
        assert is_drawn, f"no command on the page draws {picture}; if it is stale, run scripts/gallery"
    if page.name == "gallery.md":
        assert sorted(os.listdir("docs/figures")) == sorted(os.listdir(FIGURES))
        assert {f"figures/{name}" for name in os.listdir(FIGURES)} <= set(links(page))


@pytest.mark.parametrize(
    "shown, holds",
    [
        ("$ echo a; exit 3\na\n$ echo $?\n3\n", True),
        ("$ echo a; exit 3\na\n", False),
        ("$ echo a\na\n$ echo $?\n3\n", False),
        ("$ false | cat\n", False),
        ("$ echo a\nb\n", False),
    ],
)
def test_a_page_is_held_to_what_it_shows(shown, holds):
    page = f"```console\n{shown}```\n"
    if holds:
        assert follow(page, EXAMPLES) == 1
    else:
        with pytest.raises(AssertionError):
            follow(page, EXAMPLES)


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links(page):
    for link in links(page):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_manual_has_every_option_and_example():
    manual = "".join(page.read_text() for page in PAGES)
    for option in set(re.findall(r"--[a-z-]+", run("--help").stdout)):
        assert option in manual
    for example in EXAMPLES.glob("*.lua"):
        assert f"examples/{example.name}" in (ROOT / "docs/gallery.md").read_text()
    for example in EXAMPLES.glob("*.cpp"):
        assert example.read_text() in (ROOT / "docs/library.md").read_text()
