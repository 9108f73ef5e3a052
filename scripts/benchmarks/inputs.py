"""Inputs drawn from a seed."""
import math
import random
from pathlib import Path
from typing import Iterable

Edge = tuple[int, int]


def jugs_with(states: int, count: int, dice: random.Random) -> list[int]:
    """Capacities with no common divisor, and within 3% of this many states."""
    usual = (states / (2 * count)) ** (1 / (count - 1))
    while True:
        sizes = sorted(max(1, round(usual * dice.uniform(0.6, 1.3))) for _ in range(count))
        reachable = math.prod(size + 1 for size in sizes) - math.prod(size - 1 for size in sizes)
        if (
            math.gcd(*sizes) == 1
            and abs(reachable / states - 1) < 0.03
            and (count > 4 or len(set(sizes)) == count)
        ):
            return sizes


def random_edges(states: int, dice: random.Random) -> list[Edge]:
    """Four transitions a state: a tree that reaches them all, and three more that go back."""
    tree = [(dice.randrange(state // 2, state), state) for state in range(1, states)]
    return tree + [(state, dice.randint(state // 2, state)) for state in range(states) for _ in range(3)]


def dot_file(name: str, states: int, edges: Iterable[Edge], padding: int = 0, priced: bool = False) -> Path:
    with open(name, "w") as file:
        file.write("digraph {\n")
        file.writelines(f'{state} [label="x = {state}\\n{"y = z " * padding}"]\n' for state in range(states))
        file.writelines(
            f'{a} -> {b} [label="m{(a + b) % 5}"{f", cost={(a + b) % 7}" if priced else ""}]\n'
            for a, b in edges
        )
        file.write("}\n")
    return Path(name)


def mealy_file(name: str, states: int, dice: random.Random) -> Path:
    """A protocol as it is learned from a server: most inputs change nothing, or end the connection."""
    flags = ["SYN", "ACK", "FIN+ACK", "RST", "SYN+ACK", "ACK+PSH", "ACK+RST"]
    inputs = [f"{flag}(V,V,0)" for flag in flags] + ["LISTEN", "ACCEPT", "CLOSE", "SEND", "RCV"]
    outputs = ["TIMEOUT"] * 7 + [f"{flag}(NEXT,CURRENT,0)" for flag in flags]
    parents = {(dice.randrange(max(0, state - 8), state), state) for state in range(1, states)}
    with open(name, "w") as file:
        file.write("digraph {\n")
        for state in range(states):
            targets = [child for parent, child in sorted(parents) if parent == state]
            while len(targets) < len(inputs):
                near = min(states - 1, max(0, state + dice.randint(-5, 8)))
                targets.append(dice.choices([state, 1, near], [7, 2, 2])[0])
            file.writelines(
                f's{state} -> s{target} [label="{word}/{dice.choice(outputs)}"]\n'
                for word, target in zip(inputs, targets)
            )
        file.write("}\n")
    return Path(name)


def aut_file(name: str, states: int, edges: list[Edge]) -> Path:
    with open(name, "w") as file:
        file.write(f"des (0, {len(edges)}, {states})\n")
        file.writelines(f'({a}, "m{(a + b) % 5}", {b})\n' for a, b in edges)
    return Path(name)
