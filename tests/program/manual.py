"""Runs the commands that a Markdown page shows, in the current folder.

A `console` block holds commands after `$ `, each followed by its output, in which `...` stands for any lines.
A command with no output shown may print anything. It must exit with 0, unless `$ echo $?` follows it with
another status. A block whose fence ends in `file=NAME` is saved under that name, and `append=NAME` adds to it.
"""
import os
import re
import subprocess
from pathlib import Path

from program import BUILD, DECANT

BLOCK = re.compile(r"^```(.*?)\n(.*?)^```$", re.M | re.S)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)(?:\$ echo \$\?\n(\d+)\n)?", re.M)


def prepare_folder(examples):
    for folder in ["docs/figures", "scripts", "bin"]:
        os.makedirs(folder)
    os.symlink(examples, "examples")
    os.symlink(DECANT, "scripts/run")
    os.symlink("/usr/bin/python3", "bin/python3")


def check(command, output, status):
    path = f"{Path('bin').resolve()}:{BUILD}:{os.environ['PATH']}"
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        env={**environment, "PATH": path},
    )
    assert done.returncode == status, f"{command}\nexited with {done.returncode}\n{done.stdout}"
    if output:
        pattern = "".join(
            "(.*\n)*?" if line.strip() == "..." else re.escape(line) + "\n" for line in output.splitlines()
        )
        assert re.fullmatch(pattern, done.stdout), f"{command}\nprinted\n{done.stdout}"


def follow(text, examples):
    """Runs a page's commands in order, and returns how many there were."""
    prepare_folder(examples)
    count = 0
    for fence, body in BLOCK.findall(text):
        if saved := re.search(r" (file|append)=(.*)", fence):
            with open(saved[2], "w" if saved[1] == "file" else "a") as file:
                file.write(body)
        if fence == "console":
            for command, output, status in COMMAND.findall(body):
                check(command, output, int(status or 0))
                count += 1
    return count
