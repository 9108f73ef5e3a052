"""What users script today: build a puzzle's graph in NetworkX, search it, and perhaps write or draw it.

Arguments: solve, dot or svg; then sliding, pancakes, pegs, or jug capacities.
"""
import sys
from collections import deque
from typing import Any, Callable, Iterator

import networkx as nx

Moves = Iterator[tuple[str, Any]]
Puzzle = tuple[Any, Callable[[Any], Moves], Callable[[Any], object]]


def sliding(state: str) -> Moves:
    gap = state.index(".")
    for way, place, fits in (
        (" up", gap + 3, gap < 6),
        (" down", gap - 3, gap > 2),
        (" left", gap + 1, gap % 3 < 2),
        (" right", gap - 1, gap % 3 > 0),
    ):
        if fits:
            cells = list(state)
            cells[gap], cells[place] = cells[place], "."
            yield "slide " + state[place] + way, "".join(cells)


def pancakes(state: tuple[int, ...]) -> Moves:
    for name, count in (("flip 2", 2), ("flip 3", 3), ("flip most", 8)):
        yield name, state[count - 1 :: -1] + state[count:]
    yield "flip all", state[::-1]


def pegs(state: tuple[tuple[int, ...], ...]) -> Moves:
    for a, source in enumerate(state):
        for b, target in enumerate(state):
            if source and a != b and (not target or target[-1] > source[-1]):
                after = list(state)
                after[a], after[b] = source[:-1], target + source[-1:]
                yield f"move {source[-1]}", tuple(after)


def jugs(sizes: list[int]) -> Puzzle:
    def moves(state: tuple[int, ...]) -> Moves:
        for i, size in enumerate(sizes):
            if state[i] < size:
                yield f"fill {size}", (*state[:i], size, *state[i + 1 :])
            if state[i] > 0:
                yield f"empty {size}", (*state[:i], 0, *state[i + 1 :])
            for k, room in enumerate(sizes):
                if k != i and (poured := min(state[i], room - state[k])):
                    after = list(state)
                    after[i] -= poured
                    after[k] += poured
                    yield f"pour {size}>{room}", tuple(after)

    return (0,) * len(sizes), moves, lambda state: 1 in state


def main(job: str, name: str, *more: str) -> None:
    tower = tuple(range(11, 0, -1))
    puzzles: dict[str, Puzzle] = {
        "sliding": ("8672543.1", sliding, lambda state: state == "12345678."),
        "pancakes": ((3, 1, 4, 8, 5, 9, 2, 6, 7), pancakes, lambda state: state == tuple(range(1, 10))),
        "pegs": ((tower, (), ()), pegs, lambda state: len(state[2]) == len(tower)),
    }
    start, moves, is_goal = puzzles.get(name) or jugs([int(size) for size in (name, *more)])

    # A DiGraph is faster than a MultiDiGraph, but would merge the parallel moves of jugs.
    graph = nx.DiGraph() if name in puzzles else nx.MultiDiGraph()
    graph.add_node(start)
    queue, goal = deque([start]), None
    while queue:
        state = queue.popleft()
        if goal is None and is_goal(state):
            goal = state
        for move, after in moves(state):
            if after not in graph:
                queue.append(after)
            graph.add_edge(state, after, label=move)
    path = nx.shortest_path(graph, start, goal)
    print(len(graph), "states,", graph.number_of_edges(), "transitions,", len(path) - 1, "moves")

    if job != "solve":
        for state in path:
            graph.nodes[state]["color"] = "red"
        drawing = nx.nx_agraph.to_agraph(graph)
        drawing.write("networkx.dot") if job == "dot" else drawing.draw("networkx.svg", prog="dot")


if __name__ == "__main__":
    main(*sys.argv[1:])
