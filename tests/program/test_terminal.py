"""A puzzle's text cannot steer the terminal, and lines up on it."""
import contextlib
import json
import os
import pty
import subprocess
import tty

import pytest
from program import DECANT, run, write

CONTROLS = "\x1b\x9b\x85\u202e\u2066\u200f\u061c"
PUZZLE = f"""
title = "a{CONTROLS}z"
start = 0
function moves(s, move) if s == 0 then move(title, 1) end end
function label(s) return title .. s end
function goal(s) return s == 1 end
"""


def on_a_terminal(*arguments):
    screen, terminal = pty.openpty()
    tty.setraw(terminal)
    env = {**os.environ, "NO_COLOR": "1"}
    with subprocess.Popen([DECANT, *arguments], stdout=terminal, stderr=terminal, env=env):
        os.close(terminal)
        shown = b""
        with contextlib.suppress(OSError):  # how a terminal tells that its other side is closed
            while piece := os.read(screen, 65536):
                shown += piece
    os.close(screen)
    return shown.decode().replace("\x1b[0m", "")


@pytest.mark.parametrize(
    "extra, arguments",
    [
        ("", ["--stats", "-o", f"{CONTROLS}.json"]),
        ("", ["--goal", f"x{CONTROLS}", "--avoid", f"y{CONTROLS}"]),
        ("", ["--json"]),
        ("", ["-f", "path"]),
        ("", ["-f", "csv"]),
        ("", ["-o", "/dev/stdout", "-f", "dot"]),
        ("", ["-o", f"{CONTROLS}/a.svg"]),
        ("print(title)", []),
        ("error(title)", []),
    ],
)
def test_no_control_reaches_the_terminal(extra, arguments):
    shown = on_a_terminal(write("p.lua", PUZZLE + extra), *arguments)
    assert "\\u202e" in shown and not set(shown) & set(CONTROLS)


def test_progress_shows_no_control():
    slow = "function label() while true do end end"
    shown = on_a_terminal(write("p.lua", PUZZLE + slow), "--timeout", "1.5", "-o", f"{CONTROLS}.json")
    assert "Writing" in shown and not set(shown) & set(CONTROLS)


def test_data_keeps_its_text():
    assert "\u202e" in run(write("p.lua", PUZZLE), "-f", "path").stdout
    assert json.loads(on_a_terminal("p.lua", "--json"))["title"] == f"a{CONTROLS}z"


def test_columns_line_up():
    names = "{'fill', '水を注ぐ', 'cafe\u0301'}"
    puzzle = f"start = 0 function moves(s, move) if s < 3 then move(({names})[s + 1], s + 1) end end"
    assert run(write("p.lua", puzzle), "--goal", 3).stdout.splitlines()[-3:] == [
        "1  fill       1",
        "2  水を注ぐ   2",
        "3  cafe\u0301       3",
    ]
