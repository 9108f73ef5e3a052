"""Each source through each stage at three sizes, to show how time and memory grow."""
import math
import random
from typing import Callable, Iterator

from inputs import aut_file, dot_file, jugs_with, random_edges
from measure import BUILD, HERE, Command, Result, decant, duration, heading, measure, probe, row

Stage = dict[str, str]
Source = Callable[[Stage], Command | None]
Shape = tuple[str, Callable[[int], Source], dict[str, Stage]]

WORST_SHOWN = 10
MOST_GROWTH = 13, 11  # of time and of memory, for ten times the transitions

FIGURE = {"format": "svg"}
STAGES: dict[str, Stage] = {
    "solve": {},
    "cost": {"cost": "poured"},
    "cost drawn": {"cost": "drawn"},
    "stats": {"stats": ""},
    **{f"view {view}": {**FIGURE, "view": view} for view in ("tree", "solutions", "path", "choices")},
    "focus": {**FIGURE, "focus": "@99"},
    **{
        f"layout {layout}": {**FIGURE, "layout": layout}
        for layout in ("auto", "layers", "rows", "shape", "sfdp")
    },
    **{
        format: {"format": format}
        for format in ("png", "pdf", "html", "dot", "json", "graphml", "csv", "aut", "path")
    },
    "reduce": {"reduce": "strong", "format": "aut"},
    "bare dot": {"format": "dot", "bare": ""},
}
FEW_STAGES = {name: STAGES[name] for name in ("solve", "stats", "view solutions", "layout auto", "json")}


def command_line(source: list[object], stage: Stage) -> Command:
    options = [word for name, value in stage.items() for word in (f"--{name}", value) if word]
    return decant(*source, *options, *(["-o", "/dev/null"] if "format" in stage else []))


def plain(*source: object) -> Source:
    return lambda stage: command_line(list(source), stage)


def priced_apart(source: list[object], priced: list[object] | None) -> Source:
    """A source whose costs, if it can have any, come from the input and not from an option."""

    def command(stage: Stage) -> Command | None:
        if "cost" not in stage:
            return command_line(source, stage)
        return command_line(priced, {}) if priced and stage["cost"] == "poured" else None

    return command


def shapes(dice: random.Random) -> Iterator[Shape]:
    def wheel(scale: int) -> int:
        return round(13 * math.cbrt(scale))

    def lua(scale: int) -> Source:
        source: list[object] = [HERE / "wheels.lua", "--set", f"size={wheel(scale)}"]
        return priced_apart(source, [*source, "--set", "priced=true"])

    def library(scale: int) -> Source:
        program: list[object] = [BUILD / "bench_library_puzzle", wheel(scale)]
        return (
            lambda stage: None if stage.get("cost") == "drawn" else [*program, *map("=".join, stage.items())]
        )

    def dot(scale: int) -> Source:
        states, edges = 2000 * scale, random_edges(2000 * scale, dice)
        files = [dot_file(f"{scale}-{priced}.dot", states, edges, priced=priced) for priced in (False, True)]
        return priced_apart([files[0], "--goal", states - 1], [files[1], "--goal", states - 1])

    def aut(states: int, edges: list[tuple[int, int]]) -> Source:
        return priced_apart(
            [aut_file(f"{states}-{len(edges)}.aut", states, edges), "--goal", states - 1], None
        )

    def ladder(rungs: int) -> Source:
        return aut(2 * rungs, [(a, a // 2 * 2 + 2 + side) for a in range(2 * rungs - 2) for side in (0, 1)])

    def closed(scale: int) -> Source:
        middle, small = (size * 10**9 for size in jugs_with(2000 * scale, 2, dice))
        return plain(middle + small, middle, small, "--closed", "--goal", 10**9)

    def long_labels(states: int) -> Source:
        return plain(
            dot_file(f"long{states}.dot", states, random_edges(states, dice), padding=300),
            "--goal",
            states - 1,
        )

    yield "three jugs", lambda scale: plain(*jugs_with(1000 * scale, 3, dice), "--goal", 1), STAGES
    yield "two jugs", lambda scale: plain(*jugs_with(2000 * scale, 2, dice), "--goal", 1), STAGES
    yield "Lua", lua, STAGES
    yield "DOT", dot, STAGES
    yield ".aut", lambda scale: aut(2000 * scale, random_edges(2000 * scale, dice)), STAGES
    yield "C++", library, STAGES
    yield "two million deep", lambda scale: plain(
        10_000 * scale - 21, 10_000 * scale - 17, "--goal", "total=1"
    ), FEW_STAGES
    yield "one wide layer", lambda n: aut(
        2000 * n, [e for s in range(1, 2000 * n - 1) for e in ((0, s), (s, 2000 * n - 1))]
    ), FEW_STAGES
    yield "eight jugs", lambda scale: plain(
        *{1: [1, 1, 1, 2, 2, 2, 2, 2], 10: [2, 2, 2, 2, 2, 3, 3, 4], 100: [2, 3, 3, 3, 4, 4, 4, 5]}[scale],
        "--goal",
        "has=1,1,2",
    ), FEW_STAGES
    yield "huge closed jugs", closed, FEW_STAGES
    yield "long labels", lambda scale: long_labels(200 * scale), FEW_STAGES
    yield "100,000 moves from a state", lambda n: aut(
        100, [(0, 1 + move % 99) for move in range(1000 * n)]
    ), FEW_STAGES
    yield "a count of 30,000 digits", lambda scale: ladder(1000 * scale), FEW_STAGES


def cell(result: Result, transitions: int) -> str:
    if result.status not in (0, 1):
        return "past a limit" if result.status == 3 else f"failed: {result.output}"
    each = f"{result.seconds / transitions * 1e9:,.0f} ns, {result.peak_bytes / transitions:,.0f} B"
    return f"{duration(result.seconds)}, {each}"


def growth(results: list[Result], sizes: list[int]) -> tuple[float, float]:
    """The worst growth of time and of memory, for ten times the transitions."""
    steps = [
        (a, b, 10 * m / n) for a, b, m, n in zip(results, results[1:], sizes, sizes[1:]) if b.status in (0, 1)
    ]
    return (
        max((b.seconds / a.seconds * scale for a, b, scale in steps), default=0),
        max((b.peak_bytes / a.peak_bytes * scale for a, b, scale in steps), default=0),
    )


def matrix_rows(seed: int, only: str) -> Iterator[tuple[float, list[str]]]:
    """Each row, after how near it comes to the most growth allowed."""
    for shape, make, stages in shapes(random.Random(seed)):
        chosen = {name: stage for name, stage in stages.items() if only in f"{shape} {name}"}
        if not chosen:
            continue
        sources = [make(scale) for scale in (1, 10, 100)]
        sizes = [probe(source({}) or []).count("transitions") for source in sources]
        for name, stage in chosen.items():
            # The time is Graphviz's, and would be minutes at the largest size.
            is_graphviz = name == "layout sfdp"
            commands = [
                command for source in sources[: 2 if is_graphviz else 3] if (command := source(stage))
            ]
            if not commands:
                continue
            results = measure(*commands, budget=0.3)
            cells = [cell(result, size) for result, size in zip(results, sizes)]
            time, memory = growth(results, sizes)
            share = 0 if is_graphviz else max(time / MOST_GROWTH[0], memory / MOST_GROWTH[1])
            verdict = ("**{:.1f}, {:.1f}**" if share > 1 else "{:.1f}, {:.1f}").format(time, memory)
            yield share, [shape, name, *cells, *[""] * (3 - len(cells)), verdict if time else ""]


def run_matrix(seed: int, only: str) -> None:
    columns = "source", "stage", "usual", "ten times", "a hundred times", "growth: time, memory"
    heading(*columns)
    rows = []
    for share, cells in matrix_rows(seed, only):
        row(*cells)
        rows.append((share, cells))
    print(f"\n{sum(share > 1 for share, _ in rows)} of {len(rows)} rows grow too fast. The worst:")
    heading(*columns)
    for _, cells in sorted(rows, reverse=True)[:WORST_SHOWN]:
        row(*cells)
