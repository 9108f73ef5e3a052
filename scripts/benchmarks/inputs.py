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


def tlc_file(name: str, states: int, dice: random.Random) -> Path:
    """A dump as TLC writes one: fingerprints as ids, each label again as a tooltip, and ranks at the end."""
    ids = [dice.getrandbits(64) - 2**63 for _ in range(states)]
    phases = ["working", "prepared", "committed", "aborted"]
    actions = ["Prepare", "Commit", "Abort", "Receive", "Timeout"]

    def label(state: int) -> str:
        managers = ", ".join(f'r{i} |-> \\"{phases[state >> 2 * i & 3]}\\"' for i in range(4))
        queue = ", ".join(str(state >> i & 7) for i in range(8, 20, 3))
        return f"/\\\\ n = {state}\\n/\\\\ rm = [{managers}]\\n/\\\\ queue = <<{queue}>>"

    with open(name, "w") as file:
        file.write("strict digraph DiskGraph {\nnodesep=0.35;\nsubgraph cluster_graph {\n")
        file.write(f'{ids[0]} [label="{label(0)}",style = filled]\n')
        found = 1
        for state in range(states):
            for turn, action in enumerate(actions):
                is_new = found < states and (turn == 0 or dice.random() < 0.002)
                target = found if is_new else dice.randrange(state // 2, found)
                file.write(
                    f'{ids[state]} -> {ids[target]} [label="{action}",color="black",fontcolor="black"];\n'
                )
                if is_new:
                    file.write(f'{ids[target]} [label="{label(target)}",tooltip="{label(target)}"];\n')
                    found += 1
        for first in range(0, states, 1000):
            file.write("{rank = same; " + "".join(f"{id};" for id in ids[first : first + 1000]) + "}\n")
        file.write("}\n}\n")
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
