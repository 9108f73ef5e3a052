"""PNG and PDF beside sfdp's PNG of as many pixels, and beside the same figure's SVG."""
import struct
import subprocess
from pathlib import Path

from measure import ROOT, decant, measure, probe
from peers import Job, beside_itself, compare

DPI = 96


def size_of(png: str) -> tuple[int, int]:
    width, height = struct.unpack(">II", Path(png).read_bytes()[16:24])
    return width, height


def beside_sfdp(*sizes: int) -> Job:
    def run(job: str) -> None:
        probe(decant(*sizes, "--bare", "-o", "labelled.dot", "-o", "a.png"))
        subprocess.run(["gvpr", "-c", 'E { label = "" }', "-o", "plain.dot", "labelled.dot"], check=True)
        width, height = size_of("a.png")
        page = [f"-Gsize={width / DPI},{height / DPI}!", f"-Gdpi={DPI}", "-Gratio=fill"]
        ours, theirs = measure(
            decant(*sizes, "-o", "a.png"), ["sfdp", "-Tpng", *page, "-osfdp.png", "plain.dot"], budget=15
        )
        note = "{:,} by {:,} pixels, and its {:,} by {:,}".format(width, height, *size_of("sfdp.png"))
        compare(job, ours, "`sfdp`", theirs, 2, note)

    return f"PNG of `{' '.join(map(str, sizes))}`", run


def beside_svg(format: str) -> Job:
    klotski = decant(ROOT / "examples/klotski.lua", "-o")
    return beside_itself(
        f"{format.upper()} of Klotski", [*klotski, f"a.{format}"], "its SVG", [*klotski, "a.svg"], 1 / 2
    )


def run_pictures(only: str) -> None:
    for name, run in beside_sfdp(19, 23, 29), beside_svg("png"), beside_svg("pdf"):
        if only in name:
            run(name)
