"""decant beside other tools. Each ratio comes from one run of this script."""
import json
import os
import random
import subprocess
import sys
from pathlib import Path
from typing import Callable, Iterator

import model_checkers
from inputs import Edge, aut_file, dot_file, jugs_with, mealy_file, random_edges, tlc_file
from measure import BUILD, HERE, ROOT, Command, Result, decant, duration, heading, measure, probe, row

Job = tuple[str, Callable[[str], None]]


def compare(job: str, ours: Result, peer: str, theirs: Result, target: float, note: str = "") -> None:
    ratio = theirs.seconds / ours.seconds
    verdict = f"{target:.2g}" + ("" if ratio >= target else ", **missed**")
    row(
        job,
        duration(ours.seconds),
        peer,
        duration(theirs.seconds),
        f"{ratio:.{1 if ratio > 2 else 2}f}",
        verdict,
        note,
    )


def agree(ours: Result, theirs: Result, *nouns: str) -> None:
    for noun in nouns:
        if ours.count(noun) != theirs.count(noun):
            raise SystemExit(f"the {noun} differ:\n{ours.output[:300]}\n{theirs.output}")


def fastest(commands: list[Command]) -> Command:
    return min(commands, key=lambda command: probe(command).seconds)


def networkx(*words: object) -> Command:
    return [sys.executable, HERE / "networkx_peer.py", *words]


def words_of(sizes: list[int]) -> str:
    return " ".join(map(str, sizes))


def solving(sizes: list[int]) -> Job:
    def run(job: str) -> None:
        goal = ",".join(["0"] * (len(sizes) - 1) + ["1"])
        checkers = fastest(model_checkers.spin(sizes)), fastest(model_checkers.rumur(sizes))
        ours, spin, rumur, textbook = measure(
            decant(*sizes, "--goal", goal), *checkers, [BUILD / "bench_textbook", *sizes], budget=5
        )
        agree(ours, textbook, "states", "transitions", "moves")
        rumur.output = rumur.output[rumur.output.rfind("State Space") :]
        agree(ours, rumur, "states")
        agree(ours, spin, "states")
        compare(
            job,
            ours,
            "Spin",
            spin,
            4,
            f"{ours.peak_bytes / ours.count('transitions'):.1f} bytes a transition",
        )
        compare(job, ours, "Rumur", rumur, 6)
        compare(job, ours, "textbook", textbook, 8)

    return f"solve `{words_of(sizes)}`", run


def scripted(name: str, kind: str, target: float, *source: object) -> Job:
    def run(job: str) -> None:
        ours, theirs = measure(decant(*source, "--json"), networkx("solve", name), budget=5)
        ours.output = probe(decant(*source)).output
        agree(ours, theirs, "states", "transitions", "moves")
        compare(
            job, ours, "NetworkX", theirs, target, f"{ours.peak_bytes / theirs.peak_bytes:.0%} of its memory"
        )

    return f"Lua, {name} ({kind})", run


def large_figure(sizes: list[int]) -> Job:
    def run(job: str) -> None:
        probe(decant(*sizes, "--bare", "-o", "labelled.dot"))
        subprocess.run(["gvpr", "-c", 'E { label = "" }', "-o", "plain.dot", "labelled.dot"], check=True)
        ours, theirs = measure(
            decant(*sizes, "--goal", 1, "-o", "a.svg"), ["sfdp", "-Tsvg", "-osfdp.svg", "plain.dot"]
        )
        agree(ours, Result(0, 0, probe(["gc", "-n", "plain.dot"]).output, 0), "states")
        compare(job, ours, "`sfdp`", theirs, 30, f"{ours.count('states'):,} states")

    return f"SVG of `{words_of(sizes)}`", run


def diagram(name: str, make: Callable[[], Path], target: float = 5) -> Job:
    def run(job: str) -> None:
        file = make()
        ours, theirs = measure(
            decant(file, "--labels", "all", "-o", "a.svg"), ["dot", "-Tsvg", "-odot.svg", file]
        )
        compare(
            job,
            ours,
            "`dot`",
            theirs,
            target,
            f"{ours.count('states')} states, {ours.count('transitions')} transitions",
        )

    return f"diagram of {name}", run


def diagrams(dice: random.Random) -> Iterator[Job]:
    yield diagram("`phone.dot`", lambda: ROOT / "examples/phone.dot", 2)
    yield diagram("a random protocol", lambda: mealy_file("protocol.dot", 50, dice))
    learned = Path(os.environ.get("DECANT_SHARED", ROOT / "../shared")) / "machines/tcp-ubuntu.dot"
    if learned.exists():
        yield diagram("`tcp-ubuntu.dot`", lambda: learned)


def beside_networkx(format: str, sizes: list[int], target: float) -> Job:
    def run(job: str) -> None:
        ours, theirs = measure(decant(*sizes, "--goal", 1, "-o", f"a.{format}"), networkx(format, *sizes))
        agree(ours, theirs, "states", "transitions", "moves")
        compare(
            job,
            ours,
            "NetworkX, pygraphviz" + (", `dot`" if format == "svg" else ""),
            theirs,
            target,
            f"{ours.count('states'):,} states",
        )

    return f"{format.upper()} of `{words_of(sizes)}`", run


def bare_dot(sizes: list[int]) -> Job:
    def run(job: str) -> None:
        ours, theirs = measure(
            decant(*sizes, "--goal", 1, "--bare", "-f", "dot"),
            [BUILD / "bench_bare_dot", *sizes, 1, "/dev/null"],
        )
        compare(job, ours, "`write_graphviz`", theirs, 3, "both to /dev/null")

    return f"bare DOT of `{words_of(sizes)}`", run


def importing(dice: random.Random) -> Job:
    def run(job: str) -> None:
        file = dot_file("import.dot", 100_000, random_edges(100_000, dice))
        ours, theirs = measure(decant(file), ["gc", file])
        compare(job, ours, "`gc`", theirs, 8)

    return "import 400,000 edges", run


def model_checkers_dump(states: int, dice: random.Random) -> Job:
    def run(job: str) -> None:
        file = tlc_file("dump.dot", states, dice)
        ours, theirs = measure(decant(file, "--goal", f"n = {states // 2}"), ["gc", file])
        size = file.stat().st_size
        compare(
            job, ours, "`gc`", theirs, 8, f"{size / 1e6:.0f} MB, in {ours.peak_bytes / 1e6:.0f} MB of memory"
        )
        asked, plain = measure(decant(file, "--goal", "rm.r3 = aborted && n > 999"), decant(file), budget=20)
        compare(f"two comparisons over {states:,} states", asked, "without", plain, 1 / 1.5)
        file.unlink()

    return f"import and solve a TLC dump of {states:,} states", run


def beside_itself(name: str, command: Command, peer: str, plain: Command, target: float) -> Job:
    def run(job: str) -> None:
        ours, theirs = measure(command, plain)
        compare(job, ours, peer, theirs, target)

    return name, run


def bisimulation(name: str, make_edges: Callable[[], list[Edge]], states: int) -> Job:
    def run(job: str) -> None:
        file = aut_file("reduce.aut", states, make_edges())
        hiding: dict[str, list[str]] = {"strong": [], "branching": ["--hide-move", "*0"]}
        for kind, hidden in hiding.items():
            ours, theirs = measure(decant(file, *hidden, "--reduce", kind), decant(file))
            compare(f"`--reduce {kind}` of {name}", ours, "without", theirs, 1 / 11)

    return f"`--reduce` of {name}", run


def long_solution(job: str) -> None:
    """Two moves at each step make a count of 240,000 digits, which this format never shows."""
    commands = []
    for steps in (800_000, 80_000):
        file = aut_file(f"steps{steps}.aut", steps + 1, [(i // 2, i // 2 + 1) for i in range(2 * steps)])
        commands.append(decant(file, "--goal", steps, "-f", "path"))
    ours, theirs = measure(*commands)
    compare(job, ours, "a tenth", theirs, 1 / 15, f"{ours.seconds / theirs.seconds:.1f} times the time")


def explorer(job: str) -> None:
    page = json.loads(subprocess.check_output(["node", ROOT / "tests/browser/measure.js"]))
    note = f"{page['bytes'] / 1e6:.1f} MB; slowest click {page['click']:.0f} ms; "
    note += f"dragging, 95% of frames within {page['frame']:.0f} ms"
    row(job, duration(page["usable"] / 1000), "", "", "", "3 s, 8 MB, 100 ms", note)


def jobs(dice: random.Random) -> Iterator[Job]:
    for sizes in (
        [397, 401, 409],
        jugs_with(10**6, 3, dice),
        [43, 47, 53, 59],
        jugs_with(10**6, 4, dice),
    ):
        yield solving(sizes)
    yield scripted("sliding", "strings", 8, ROOT / "examples/sliding.lua", "--set", "rows=3")
    yield scripted("pancakes", "flat", 8, HERE / "pancakes.lua")
    yield scripted("pegs", "nested", 5, HERE / "pegs.lua")
    for sizes in ([19, 23, 29], jugs_with(10_000, 3, dice), jugs_with(30_000, 2, dice)):
        yield large_figure(sizes)
    for sizes in ([4, 7], jugs_with(40, 2, dice), [2, 3, 4]):
        yield beside_networkx("svg", sizes, 30)
    yield beside_networkx("dot", [25013, 24989], 10)
    yield bare_dot([25013, 24989])
    yield bare_dot(jugs_with(400_000, 2, dice))
    yield importing(dice)
    yield "`-f path` of 800,000 steps", long_solution
    big = decant(397, 401, 409, "--goal", "0,0,1")
    yield beside_itself("`--stats` of `397 401 409`", [*big, "--stats"], "without", big, 1 / 4)
    yield beside_itself(
        "SVG of `17 31`",
        decant(17, 31, "--goal", 1, "-o", "a.svg"),
        "`--version`",
        decant("--version"),
        1 / 2,
    )
    yield from diagrams(dice)
    yield "page for Klotski", explorer
    for states in (100_000, 1_000_000):
        yield model_checkers_dump(states, dice)
    yield beside_itself(
        "`--group-by` of `397 401 409`", [*big, "--group-by", "jug397"], "without", big, 1 / 3
    )
    yield bisimulation("a million random moves", lambda: random_edges(250_000, dice), 250_000)
    yield bisimulation("a chain of a million", lambda: [(i, i + 1) for i in range(10**6)], 10**6 + 1)


def run_peers(seed: int, only: str) -> None:
    heading("job", "decant", "peer", "its time", "times as fast", "target", "")
    for name, run in jobs(random.Random(seed)):
        if only in name:
            run(name)
