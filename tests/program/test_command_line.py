import json
import os
import pty
import random

import pytest
from program import EXAMPLES, MAIN_JOB, DECANT, ROOT, needs_plain_build, refusal, report, run, write
import subprocess

PATH = "(0, 0) -> (0, 7) -> (4, 3) -> (0, 3) -> (3, 0) -> (3, 7) -> (4, 6) -> (0, 6)\n"


@pytest.mark.parametrize(
    "words",
    ["4|7|--goal|0,6", "4,7|--goal=0,6", "4,|7|--goal|(0, 6)", "4L|7l|--GOAL|0L,6L", "--goal|0 6|--|4|7"],
)
def test_typed_forms_agree(words):
    assert run("-fPATH", *words.split("|")).stdout == PATH


@pytest.mark.parametrize("words", ["-o a.svg", "-oa.svg", "-o=a.svg", "--output=a.svg", "--OUTPUT a.svg"])
def test_a_value_may_be_attached(words):
    run(4, 7, *words.split())
    assert os.listdir() == ["a.svg"]


@pytest.mark.parametrize("title", ["-ox.svg", "-output", "-3", "--", "--Other", "a=b, c", ""])
def test_a_value_stays_as_typed(title):
    for words in (["--title", title], [f"--title={title}"]):
        assert json.loads(run(4, 7, *words, "-fjson").stdout)["graph"]["title"] == title


def test_an_operand_after_two_dashes_is_no_option():
    assert "2 states" in run("--from", "dot", "--", write("-oa.svg", "digraph { a -> b }")).stdout
    assert run(4, "-fpath", "--goal", "0,6", "--", 7).stdout == PATH


def test_json_report():
    result = report(*MAIN_JOB)
    steps = result["solution"].pop("steps")
    assert result == {
        "title": "Jugs of 4 L and 7 L",
        "states": 22,
        "transitions": 82,
        "depth": 10,
        "complete": True,
        "solved": True,
        "reason": None,
        "solution": {"moves": 7, "cost": 7, "count": "1", "proven": True},
    }
    assert steps[:2] == [
        {"move": None, "label": "(0, 0)", "state": [0, 0], "vars": {"jug4": 0, "jug7": 0}, "changed": {}},
        {
            "move": "fill 7",
            "label": "(0, 7)",
            "state": [0, 7],
            "vars": {"jug4": 0, "jug7": 7},
            "changed": {"jug7": 7},
        },
    ]
    assert report(4, 7)["solved"] is None


@pytest.mark.parametrize(
    "goal, expect, status",
    [
        ("6", "solved", 0),
        ("1,1", "solved", 1),
        ("6", "unsolved", 1),
        ("1,1", "unsolved", 0),
        ("1,1", "any", 0),
    ],
)
def test_exit_status(goal, expect, status):
    run(4, 7, "--goal", goal, "--expect", expect, "-o", "out.svg", status=status)
    assert os.path.exists("out.svg")


def test_an_impossible_goal_has_no_path():
    done = run(4, 7, "--goal", "1,1", "-f", "path", status=1)
    assert done.stdout == "" and "empty or full" in done.stderr


def test_a_goal_past_the_depth_is_unknown():
    done = run(*MAIN_JOB, "--depth", 3, "--expect", "unsolved", "--json", "-o", "out.dot", status=3)
    assert '"solved": null' in done.stdout and "--depth" in done.stderr
    assert report("out.dot")["complete"] is False


@pytest.mark.parametrize(
    "words, cause",
    [
        ("", "give jug capacities"),
        ("4 0", "more than zero"),
        ("4 -3", "more than zero"),
        ("1,5 2,5", "decimals"),
        ("4L 7L --unit gal", "mixed"),
        ("4 7 --goal 1,2,3", "3 amounts for 2 jugs"),
        ("4 7 --goal totl=9", "did you mean total?"),
        ("3 5 --goal 0 4", "may be part of --goal"),
        ("4 7 --start 5,0", "puts 5 in a jug"),
        ("4 7 --avoid 0,0", "start is avoided"),
        ("4 7 --goal --json", "--goal needs a value"),
        ("4 7 --gaol 6", "did you mean --goal?"),
        ("4 7 -goal 6", "did you mean --goal?"),
        ("4 7 -output a.svg", "did you mean --output?"),
        ("4 7 -help", "did you mean --help?"),
        ("4 7 -x", 'unknown option "-x"'),
        ("4 7 -2.5", 'more than zero, not "-2.5"'),
        ("4 7 -o", "--output needs a value"),
        ("4 7 --json=true", "--json takes no value"),
        ("4 7 -f sgv", "did you mean svg?"),
        ("4 7 -o a.pnj", "did you mean png?"),
        ("4 7 --layout layer", "did you mean layers?"),
        ("4 7 -f svg --json", "--json"),
        ("4 7 --depth 99999999999999999999", "too large"),
        ("4 7 --max-states 5000000000", "must be from"),
        ("4 7 --width 10", "must be from"),
        ("4 7 --depth 2 --depth 3", "twice"),
        ("4 7 --goal 6 --no-solution -f path", "--no-solution"),
        ("4 7 --goal 6 --no-solution --view choices", "--no-solution"),
        ("4 7 --focus 1,1 -f svg", "matches no state"),
        ("4 7 --expect unsolved", "needs a goal"),
        ("4 7 out.dot", "-o before it"),
        ("2 3 4 --layout lattice -f svg", "closed jugs"),
        ("-", "--from"),
        ("a.lua --closed", "for jugs"),
    ],
)
def test_bad_input_names_its_cause(words, cause):
    assert cause in refusal(*words.split())


def test_odd_arguments_never_crash():
    dice = random.Random(5)
    options = [
        word.rstrip(",")
        for word in run("--help").stdout.split()
        if word.startswith("--") and word[-1].isalpha()
    ]
    values = [
        "",
        " ",
        "-",
        "--",
        "0",
        "1",
        "3",
        "7",
        "1,1",
        "_",
        "-1",
        "1e400",
        "nan",
        "0.000000000000001",
        "\x01",
        "é",
    ]
    values += ["9" * 19, "4294967297", "7" * 100_000, "@", "&&", "=", "svg", "%s", "{}", "\udcff", "400"]
    for _ in range(400):
        words = [dice.choice(["3", "5", "2.5", dice.choice(values)]) for _ in range(dice.randint(1, 3))]
        for _ in range(dice.randint(0, 2)):
            words += [dice.choice(options), dice.choice(values)][: dice.choice([1, 2, 2, 2])]
        done = subprocess.run(
            [DECANT, "--max-states", "2000", "-o", "out.svg", *words], capture_output=True, input=b""
        )
        assert done.returncode in range(5) and b"Sanitizer" not in done.stderr, words
        assert done.stderr.decode().count("\n") <= 2, words


def test_help_opens_with_examples():
    assert run("--help").stdout.splitlines()[2] == "Examples:"


def test_help_fits_100_columns():
    assert [line for line in run("--help").stdout.splitlines() if len(line) > 100] == []


@pytest.mark.parametrize(
    "name, text",
    [
        ("p.lua", 'start = "café"\nfunction moves(s, move)\n  move("thé", [[a\nb]])\nend\n'),
        ("g.dot", 'digraph {\n  a [label="café"]\n  a -> b [label="thé"]\n}\n'),
        ("g.aut", 'des (0, 1, 2)\n(0, "thé", 1)\n'),
    ],
)
def test_files_as_people_save_them(name, text):
    clean = run(write(name, text), "-f", "json").stdout
    assert "thé" in clean
    padded = "\n\n" + text.replace(")\n", ")  \t\n\n").replace('"]\n', '"]  \n\n')
    for saved in [
        text.replace("\n", "\r\n"),
        text.replace("\n", "\r"),
        "\ufeff" + text,
        text.rstrip(),
        padded,
    ]:
        assert run(write(name, saved), "-f", "json").stdout == clean
    kind = name.split(".")[1]
    assert report("-", "--from", kind.upper(), input=text)["transitions"] == report(name)["transitions"]


@pytest.mark.parametrize("format", ["svg", "png", "pdf", "html", "dot", "json", "graphml", "csv", "mermaid"])
def test_the_same_command_gives_the_same_bytes(format):
    for name in "ab":
        run(EXAMPLES / "racy-lock.lua", "-o", f"{name}.{format.upper()}")
    assert open(f"a.{format.upper()}", "rb").read() == open(f"b.{format.upper()}", "rb").read()


def test_progress_shows_only_on_a_terminal():
    slow = write("slow.lua", "while true do end")
    ours, theirs = pty.openpty()
    run(slow, "--timeout", 1.5, status=3, stderr=theirs)
    assert b"Reading (1 s)" in os.read(ours, 4096)
    assert "\r" not in refusal(slow, "--timeout", 1.2, status=3)


@needs_plain_build
def test_the_run_script_keeps_the_folder_status_and_output():
    if not DECANT.endswith("build/release/decant"):
        pytest.skip("scripts/run would build build/release")
    done = subprocess.run(
        [ROOT / "scripts/run", "4", "7", "--goal", "9", "-o", "a b.svg"], capture_output=True
    )
    assert done.returncode == 1 and done.stdout.startswith(b"Jugs of") and os.path.exists("a b.svg")
