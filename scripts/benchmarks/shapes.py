"""The shape layout beside sfdp, in time and in stress. Both read the same DOT, with no labels on its edges."""
import math
import os
import random
import re
import subprocess
from pathlib import Path
from typing import Callable, Iterator

import networkx as nx
from inputs import Edge, aut_file
from measure import ROOT, decant, measure, probe
from peers import Job, compare

Places = dict[str, tuple[float, float]]
SOURCES = 100  # from which the stress is measured


def stress(graph: nx.Graph, places: Places) -> float:
    """The mean of (drawn distance / graph distance - 1)² over pairs, at the best scale."""
    ratios = [
        math.dist(places[source], places[target]) / distance
        for source in random.Random(0).sample(sorted(graph), SOURCES)
        for target, distance in nx.single_source_shortest_path_length(graph, source).items()
        if distance > 0
    ]
    total: float = sum(ratios)
    return float(1 - total * total / sum(ratio * ratio for ratio in ratios) / len(ratios))


def places_in(file: str, pattern: str) -> Places:
    return {name: (float(x), float(y)) for name, x, y in re.findall(pattern, Path(file).read_text())}


def beside_sfdp(name: str, make: Callable[[], Path], target: float = 12) -> Job:
    def run(job: str) -> None:
        probe(decant(make(), "--bare", "-o", "labelled.dot"))
        subprocess.run(["gvpr", "-c", 'E { label = "" }', "-o", "plain.dot", "labelled.dot"], check=True)
        ours, theirs = measure(
            decant("plain.dot", "-o", "a.svg"), ["sfdp", "-Tsvg", "-osfdp.svg", "plain.dot"]
        )
        graph = nx.Graph(re.findall(r'data-from="(\w+)" data-to="(\w+)"', Path("a.svg").read_text()))
        own = places_in("a.svg", r'data-id="(\w+)">.*?<(?:circle|rect)[^>]*? c?x="(\S+)" c?y="(\S+)"')
        other = places_in(
            "sfdp.svg",
            r'class="node[^>]*>\n<title>(\w+)</title>\n(?:<path.*\n)*<text[^>]*? x="(\S+)" y="(\S+)"',
        )
        note = f"{len(graph):,} states; stress {stress(graph, own):.3f}, and its {stress(graph, other):.3f}"
        compare(job, ours, "`sfdp`", theirs, target, note)

    return f"shape of {name}", run


def hanoi() -> Path:
    source = (ROOT / "examples/hanoi.lua").read_text().replace('"discs", 3', '"discs", 8')
    Path("hanoi.lua").write_text(source + "position = nil\n")
    return Path("hanoi.lua")


def from_graph(graph: nx.Graph) -> Path:
    graph = nx.convert_node_labels_to_integers(graph.subgraph(max(nx.connected_components(graph), key=len)))
    edges: list[Edge] = list(graph.to_directed().edges)
    return aut_file("shape.aut", len(graph), edges)


def cave(side: int, dice: random.Random) -> Path:
    grid = nx.grid_2d_graph(side, side)
    grid.remove_nodes_from([cell for cell in list(grid) if dice.random() < 0.33])
    return from_graph(grid)


def two_robots(dice: random.Random) -> Path:
    """On a random tree of corridors, where they cannot pass each other."""
    corridors = nx.Graph((dice.randrange(max(0, room - 4), room), room) for room in range(1, 75))
    corridors.add_edges_from((room, room + 12) for room in dice.sample(range(60), 3))
    both = nx.cartesian_product(corridors, corridors)
    both.remove_nodes_from((room, room) for room in corridors)
    return from_graph(both)


def net(dice: random.Random) -> Path:
    """Tokens in three places, which transitions add, pass on or take."""
    most = [dice.randint(30, 45), dice.randint(14, 20), dice.randint(9, 12)]
    graph = nx.Graph()
    for tokens in nx.grid_graph([bound + 1 for bound in reversed(most)]):
        for change in [(1, 0, 0), (-1, 1, 0), (0, -1, 1), (0, 0, -1)]:
            after = tuple(count + step for count, step in zip(tokens, change))
            if all(0 <= count <= bound for count, bound in zip(after, most)):
                graph.add_edge(tokens, after)
    return from_graph(graph)


def growth(dice: random.Random) -> Job:
    def run(job: str) -> None:
        small, large = (cave(side, dice).rename(f"cave{side}.aut") for side in (236, 745))
        ours, theirs = measure(decant(large, "-o", "a.svg"), decant(small, "-o", "a.svg"), budget=10)
        tenfold = ours.count("transitions") / theirs.count("transitions")
        compare(job, ours, "a tenth", theirs, 10 / 13 / tenfold, f"{ours.count('transitions'):,} transitions")

    return "shape of a large cave", run


def jobs(dice: random.Random) -> Iterator[Job]:
    yield beside_sfdp("Klotski", lambda: ROOT / "examples/klotski.lua", 30)
    rush_hour = Path(os.environ.get("DECANT_SHARED", ROOT / "../shared")) / "machines/rush-hour.lua"
    if rush_hour.exists():
        yield beside_sfdp("Rush Hour", lambda: rush_hour)
    yield beside_sfdp("Hanoi, 8 discs", hanoi)
    yield beside_sfdp("a random cave", lambda: cave(90, dice))
    yield beside_sfdp("two robots", lambda: two_robots(dice))
    yield beside_sfdp("a Petri net", lambda: net(dice))
    yield growth(dice)


def run_shapes(seed: int, only: str) -> None:
    for name, run in jobs(random.Random(seed)):
        if only in name:
            run(name)
