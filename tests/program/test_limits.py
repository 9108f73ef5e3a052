"""Input past a limit is refused quickly, within a cap on memory and processor time."""
import os
import resource
import subprocess

import pytest
from program import SANITIZED, needs_plain_build, refusal, report, write


def capped(megabytes=1500, seconds=60):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds,) * 2)

    return {} if SANITIZED else {"preexec_fn": cap}


def test_hopeless_jugs_are_refused_at_once():
    assert "--max-states" in refusal(1000, 1001, 1003, 1007, status=3, **capped(100, 1))
    assert "--max-states" in refusal(*range(10**15, 10**15 + 40), status=3, **capped(100, 1))
    assert "at most 64" in refusal(*[1] * 65, status=3)
    assert report(1000, 1001, 1003, 1007, "--depth", 3, **capped(100, 1))["complete"] is False


def test_a_file_that_is_no_text_is_not_read():
    for name in ["huge.dot", "huge.json", "huge.csv", "huge.aut", "huge.lua"]:
        os.truncate(write(name, ""), 2 << 30)
        assert "UTF-8" in refusal(name, **capped(100, 1))


@needs_plain_build
def test_a_file_is_never_held_whole():
    dump = "echo 'digraph {'; yes 'a [tooltip=\"" + "x" * 1000 + "\"]' | head -n 1100000; echo 'a -> b }'"
    with subprocess.Popen(["sh", "-c", dump], stdout=subprocess.PIPE) as writer:
        assert report("-", "--from", "dot", stdin=writer.stdout, **capped(100))["states"] == 2


def test_limits_apply_while_a_file_is_read():
    def group(size):
        return "{" + " ".join(map(str, range(size))) + "}"

    for name, text in [
        ("a.dot", f"digraph {{ {group(4000)} -> {group(4000)} oops"),
        ("a.dot", f"digraph {{ {group(100)} -> {group(100)} }} oops"),
        ("a.csv", "from,to\n" + "a,b\n" * 3000 + '"oops'),
        ("a.json", '{"nodes": [' + "{}," * 3000 + "oops"),
        ("a.aut", "des (0,1,1)\n" + "(0,a,0)\n" * 3000 + "oops"),
    ]:
        assert "--max-states" in refusal(write(name, text), "--max-states", 100, status=3, **capped(100, 1))


def test_a_header_allocates_nothing():
    assert report(write("a.aut", "des (0,1,9000000000)\n(0,a,8999999999)"), **capped(100, 1))["states"] == 2
    assert "cut off" in refusal(write("b.aut", "des (0,9000000000,2)\n(0,a,1)"), **capped(100, 1))


@pytest.mark.parametrize("size, status", [(65_536, 0), (65_537, 3)])
def test_label_length(size, status):
    text = "x" * size
    for source in [
        write("a.dot", f'digraph {{ a [label="{text}"] }}'),
        write("a.aut", f"des (0,1,1)\n(0,{text},0)"),
        write("a.lua", f"start = '{text}' function moves() end"),
    ]:
        arguments = [source, "-o", "a.svg", "-o", "out.dot"]
        if status:
            assert "65,536 bytes" in refusal(*arguments, status=3, **capped(300, 2))
        else:
            assert report(*arguments, **capped(300, 2))["states"] == 1


def test_nested_subgraphs():
    assert "nest" in refusal(
        write("a.dot", "digraph " + "{" * 10**5 + "}" * 10**5), status=3, **capped(100, 1)
    )


@pytest.mark.parametrize(
    "body, cause",
    [
        ("move('a', {s})", "nests more than 100"),
        ("for i = 1, 200 do s[#s + 1] = i end move('a', s)", "10,000 values"),
        ("move('a', {(s[1] or 'x'):rep(2)})", "larger than"),
        ("move('a', {(s[1] or 0) + 1})", "--max-states"),
        ("move('a', {(s[1] or 0) + 1, ('x'):rep(500000)})", "states take more than"),
        ("local t = {} while true do t[#t + 1] = ('x'):rep(1000000) end", "512 MiB"),
        ("local function f() return 1 + f() end f()", "recursion"),
        ("while true do move('a', ('x'):rep(1000)) end", "endless loop"),
    ],
)
def test_a_runaway_puzzle(body, cause):
    puzzle = write("a.lua", f"start = {{}}\nfunction moves(s, move) {body} end")
    assert cause in refusal(puzzle, "--max-states", 100_000, "--timeout", 250, status=3, **capped(2500))


@pytest.mark.parametrize("body", ["while true do end", "('a'):rep(60):find(('a-'):rep(30) .. 'b')"])
def test_an_endless_call(body):
    assert "--timeout" in refusal(
        write("a.lua", f"start = 1; {body}"), "--timeout", 0.2, status=3, **capped(300, 10)
    )


def test_figures():
    assert "lower --scale" in refusal(4, 7, "--scale", 30, "-o", "a.png", status=3, **capped(100, 1))
    assert "--view" in refusal(149, 151, 157, "-o", "a.svg", status=3, **capped(200, 5))
    assert "no geometry" in refusal(
        149, 151, 157, "-o", "/dev/null", "-f", "dot", "--goal", 1, status=0, stdout=None, **capped(200, 5)
    )
