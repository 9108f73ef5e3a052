"""The entry point of scripts/bench."""
import argparse
import os
import re
from pathlib import Path

from matrix import run_matrix
from peers import run_peers
from pictures import run_pictures
from shapes import run_shapes

parser = argparse.ArgumentParser(prog="scripts/bench")
parser.add_argument("part", nargs="?", choices=["peers", "matrix"], help="one table; both by default")
parser.add_argument("--only", default="", help="only the rows whose name holds this text")
parser.add_argument("--seed", type=int, default=1, help="draws the inputs that no code was tuned to")
arguments = parser.parse_args()

processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
print(f"{processor[1] if processor else 'Unknown processor'}, {os.cpu_count()} cores, seed {arguments.seed}")
if arguments.part != "matrix":
    run_peers(arguments.seed, arguments.only)
    run_shapes(arguments.seed, arguments.only)
    run_pictures(arguments.only)
if arguments.part != "peers":
    run_matrix(arguments.seed, arguments.only)
