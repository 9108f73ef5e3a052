"""Times whole processes."""
import os
import re
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = ROOT / "build/release"

Command = Sequence[object]


def decant(*words: object) -> Command:
    return [BUILD / "decant", *words]


@dataclass
class Result:
    seconds: float
    peak_bytes: int
    output: str
    status: int

    def count(self, noun: str) -> int:
        found = re.search(rf"([\d,]+) {noun}", self.output)
        if not found:
            raise SystemExit(f"expected a count of {noun} in: {self.output[:500]}")
        return int(found[1].replace(",", ""))


def elapsed(command: Command) -> float:
    words = list(map(str, command))
    silence = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    began = time.perf_counter()
    os.waitpid(os.posix_spawnp(words[0], words, os.environ, file_actions=silence), 0)
    return time.perf_counter() - began


def probe(command: Command) -> Result:
    """One run, for its output and its peak memory."""
    with open("output.txt", "w+", errors="replace") as output:
        began = time.perf_counter()
        done = subprocess.run(
            ["/usr/bin/time", "-f", "%M", "-o", "peak.txt", *map(str, command)], stdout=output, stderr=output
        )
        seconds = time.perf_counter() - began
        output.seek(0)
        return Result(
            seconds,
            1024 * int(Path("peak.txt").read_text().split()[-1]),
            output.read(100_000),
            done.returncode,
        )


def measure(*commands: Command, budget: float = 3) -> list[Result]:
    """Median times. The commands take turns, so that a noisy spell falls on all alike."""
    results = [probe(command) for command in commands]
    times: list[list[float]] = [[] for _ in commands]
    for turn in range(41):
        for command, result, samples in zip(commands, results, times):
            if turn * result.seconds < budget and result.seconds < 2 * budget:
                samples.append(elapsed(command))
    for result, samples in zip(results, times):
        result.seconds = statistics.median(samples if len(samples) > 2 else [*samples, result.seconds])
    return results


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.{0 if seconds >= 0.02 else 1}f} ms"


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))
