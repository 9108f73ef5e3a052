"""Builds Spin's and Rumur's verifiers for a jug puzzle. Compiling is not timed."""
import subprocess
from pathlib import Path
from typing import Iterator

from measure import Command


def rules(sizes: list[int], assign: str, both: str) -> Iterator[tuple[str, str]]:
    """Each move as a guard and an action."""
    for i, size in enumerate(sizes):
        yield f"j{i} < {size}", f"j{i} {assign} {size}"
        yield f"j{i} > 0", f"j{i} {assign} 0"
        for k, room in enumerate(sizes):
            if k != i:
                can, total = f"j{i} > 0 {both} j{k} < {room} {both}", f"j{i} + j{k}"
                yield f"{can} {total} <= {room}", f"j{k} {assign} {total}; j{i} {assign} 0"
                yield f"{can} {total} > {room}", f"j{i} {assign} {total} - {room}; j{k} {assign} {room}"


def shell(command: str) -> None:
    subprocess.run(command, shell=True, check=True, stdout=subprocess.DEVNULL)


def spin(sizes: list[int]) -> list[Command]:
    """The verifier, with several sizes of hash table."""
    kind = "byte" if max(sizes) < 256 else "short"
    moves = "\n".join(f":: d_step {{ {guard} -> {action} }}" for guard, action in rules(sizes, "=", "&&"))
    variables = ", ".join(f"j{i}" for i in range(len(sizes)))
    Path("jugs.pml").write_text(f"{kind} {variables};\nactive proctype pour() {{ do\n{moves}\nod }}\n")
    shell("spin -a jugs.pml && cc -w -O2 -DBFS -DSAFETY -DNOREDUCE -o pan pan.c")
    return [["./pan", f"-w{bits}"] for bits in (21, 24)]


def rumur(sizes: list[int]) -> list[Command]:
    """The verifier, on one thread and on two."""
    variables = "".join(f"j{i}: 0..{size}; " for i, size in enumerate(sizes))
    start = "".join(f"j{i} := 0; " for i in range(len(sizes)))
    moves = "\n".join(f"rule {guard} ==> begin {action}; end;" for guard, action in rules(sizes, ":=", "&"))
    Path("jugs.m").write_text(f"var {variables}\nstartstate begin {start} end;\n{moves}\n")
    for threads in (1, 2):
        shell(
            f"rumur --quiet --threads {threads} --deadlock-detection off --counterexample-trace off "
            "--set-capacity 33554432 "
            f"--output rumur.c jugs.m && cc -w -std=c11 -O3 -march=native -o rumur{threads} rumur.c -lpthread -latomic"
        )
    return [["./rumur1"], ["./rumur2"]]
