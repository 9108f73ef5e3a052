"""Every command that the README and the manual show is run, and prints what they say.

A `console` block holds commands after `$ `, each followed by its output, in which `...` stands for any lines.
A block whose fence ends in `file=NAME` is saved under that name first. Each page has a folder of its own.
"""
import os
import re
import subprocess
from pathlib import Path

import pytest
from program import BUILD, DECANT, ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prepare_folder():
    for folder in ["docs/figures", "scripts", "bin"]:
        os.makedirs(folder)
    os.symlink(ROOT / "examples", "examples")
    os.symlink(DECANT, "scripts/run")
    os.symlink("/usr/bin/python3", "bin/python3")


def check(command, expected):
    path = f"{Path('bin').resolve()}:{BUILD}:{os.environ['PATH']}"
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    done = subprocess.run(
        ["bash", "-c", command],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env={**environment, "PATH": path},
    )
    assert done.returncode == 0 or expected, command
    if expected:
        pattern = "".join(
            "(.*\n)*?" if line.strip() == "..." else re.escape(line) + "\n" for line in expected.splitlines()
        )
        assert re.fullmatch(pattern, done.stdout), f"{command}\n{done.stdout}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands(page):
    prepare_folder()
    for fence, body in re.findall(r"^```(.*?)\n(.*?)^```$", page.read_text(), re.M | re.S):
        if "file=" in fence:
            Path(fence.split("file=")[1]).write_text(body)
        for command, expected in re.findall(
            r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", body if fence == "console" else "", re.M
        ):
            check(command, expected)
    if page.name == "gallery.md":
        assert sorted(os.listdir("docs/figures")) == sorted(os.listdir(ROOT / "docs/figures"))
        for figure in Path("docs/figures").glob("*.svg"):
            assert (
                figure.read_text() == (ROOT / figure).read_text()
            ), f"{figure} is stale; run scripts/gallery"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target in re.findall(
        r"\]\(([^)#:]+)(?:#[^)]*)?\)", re.sub(r"```.*?```|`.*?`", "", page.read_text(), flags=re.S)
    ):
        assert (page.parent / target).exists(), target


def test_the_manual_has_every_option_and_example():
    manual = "".join(page.read_text() for page in PAGES)
    for option in set(re.findall(r"--[a-z-]+", run("--help").stdout)):
        assert option in manual
    for example in (ROOT / "examples").glob("*.lua"):
        assert f"examples/{example.name}" in (ROOT / "docs/gallery.md").read_text()
    for example in (ROOT / "examples").glob("*.cpp"):
        assert example.read_text() in (ROOT / "docs/library.md").read_text()
