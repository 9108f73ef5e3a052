"""decant works away from its source tree: installed, packaged, and inside another project."""
import os
import re
import subprocess
from pathlib import Path

from program import BUILD, MAIN_JOB, ROOT, needs_plain_build, run, tool


def cmake(*arguments):
    subprocess.run(["cmake", *map(str, arguments)], check=True)


def check_knight(program):
    assert tool(program) == "64 squares, 6 moves\n"
    assert "a1 to h8" in Path("knight.svg").read_text()


def check_main_job(program):
    assert "22 states" in tool(program, *MAIN_JOB, "-o", "a.html", "-o", "a.png", "-o", "a.dot")
    assert str(ROOT).encode() not in Path(program).read_bytes()


def test_the_example_programs():
    check_knight(BUILD / "knight")
    assert tool(BUILD / "pancakes").startswith("24 stacks, 4 flips")
    assert Path("pancakes.svg").read_text().count("data-id=") == 24


def test_a_state_that_holds_a_view_is_refused_with_advice():
    program = """#include <decant/puzzle.hpp>
        struct Word { std::string_view text; };
        decant::PuzzleModel<Word> model({});"""
    command = ["c++", "-std=c++20", "-fsyntax-only", "-I", ROOT / "include", "-x", "c++", "-"]
    done = subprocess.run(command, input=program, capture_output=True, encoding="utf-8")
    assert done.returncode != 0 and "pointer or string_view" in done.stderr


@needs_plain_build
def test_find_package():
    cmake("--install", BUILD, "--prefix", "first")
    os.rename("first", "moved")
    check_main_job("moved/bin/decant")
    cmake("-S", ROOT / "tests/package", "-B", "user", f"-DCMAKE_PREFIX_PATH={Path('moved').resolve()}")
    cmake("--build", "user")
    check_knight("user/knight")

    for version, found in [("0.1", True), ("0.2", True), ("0.3", False), ("1.0", False)]:
        command = ["cmake", f"-DDECANT_WANTED={version}", "user"]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
        assert (done.returncode == 0) == found, done.stderr
        assert found or f'requested version "{version}"' in " ".join(done.stderr.split())


@needs_plain_build
def test_fetch_content():
    cmake("-S", ROOT / "tests/package", "-B", "user", f"-DDECANT_SOURCE={ROOT}")
    cmake("--build", "user", "--parallel", 2)
    check_knight("user/knight")


@needs_plain_build
def test_the_debian_package():
    subprocess.run(["cpack", "--config", BUILD / "CPackConfig.cmake", "-B", Path.cwd()], check=True)
    (package,) = Path().glob("*.deb")
    depends = tool("dpkg-deb", "--field", package, "Depends")
    assert all(
        name in depends for name in ["libpangocairo", "libdeflate", "libgvc", "liblua5.4", "fonts-lib"]
    )
    tool("dpkg-deb", "--extract", package, "root")
    check_main_job("root/usr/bin/decant")

    share = Path("root/usr/share")
    manual = tool(
        "man",
        "--warnings",
        "-l",
        share / "man/man1/decant.1",
        env={**os.environ, "MANWIDTH": "200", "LC_ALL": "C"},
    )
    assert all(option in manual for option in re.findall(r"--[a-z-]+", run("--help").stdout))
    bash = f"source {share}/bash-completion/completions/decant; _decant decant la --layout; echo ${{COMPREPLY[*]}}"
    assert tool("bash", "-c", bash) == "lattice layers\n"
    fish = f"source {share}/fish/vendor_completions.d/decant.fish; complete -C 'decant --view tr'"
    assert tool("fish", "--no-config", "-c", fish, env={**os.environ, "HOME": os.getcwd()}).startswith("tree")
    zsh = f"_arguments() {{ print -l -- $@ }}; source {share}/zsh/vendor-completions/_decant"
    assert "--theme[the colours (light)]:THEME:(light dark auto)" in tool("zsh", "-fc", zsh)
