"""Whatever goes wrong, the old file is whole and nothing is left behind."""
import contextlib
import os
import resource
import signal
import stat
import subprocess
import time
from pathlib import Path

import pytest
from program import DECANT, MAIN_JOB, SANITIZED, needs_plain_build, refusal, run, write

ENDLESS = ["1000", "1001", "1003", "1007", "--avoid", "1,1,1,1", "--max-states", "4000000000"]


def limited(kind, size):
    return lambda: resource.setrlimit(kind, (size, size))


def only_the_old_file(name):
    return os.listdir() == [name] and Path(name).read_text() == "old"


def wait_until(condition):
    for _ in range(6000):
        if found := condition():
            return found
        time.sleep(0.005)
    pytest.fail("waited in vain")


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


def children_of(pid):
    found = []
    for entry in filter(str.isdigit, os.listdir("/proc")):
        try:
            if Path(f"/proc/{entry}/stat").read_text().rsplit(")", 1)[1].split()[1] == str(pid):
                found.append(entry)
        except OSError:
            pass
    return found


def closing(*streams):
    return lambda: [os.close(stream) for stream in streams]


def start(*arguments, ignored=()):
    def set_signals():
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        for each in [signal.SIGINT, signal.SIGQUIT, *ignored]:
            signal.signal(each, signal.SIG_IGN if each in ignored else signal.SIG_DFL)

    return subprocess.Popen(
        [DECANT, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=set_signals,
    )


def test_a_file_is_replaced_through_a_link_with_its_permissions():
    os.chmod(write("real.svg", "old"), 0o640)
    os.symlink("real.svg", "link.svg")
    os.symlink("new.svg", "dangling.svg")
    run(*MAIN_JOB, "-o", "link.svg", "-o", "dangling.svg")
    assert os.path.islink("link.svg") and os.path.islink("dangling.svg")
    assert stat.S_IMODE(os.stat("real.svg").st_mode) == 0o640
    assert Path("real.svg").read_text() == Path("new.svg").read_text() != "old"


def test_a_pipe_or_standard_output_is_written_in_place():
    os.mkfifo("pipe.path")
    process = start(*MAIN_JOB, "-o", "pipe.path")
    assert Path("pipe.path").read_text().startswith("(0, 0) ->")
    assert process.wait() == 0 and stat.S_ISFIFO(os.stat("pipe.path").st_mode)
    with open(write("log", "kept\n"), "a") as log:
        run(*MAIN_JOB, "-o", "/dev/stdout", "-f", "path", stdout=log)
    assert Path("log").read_text().startswith("kept\n(0, 0) ->")


def test_the_input_is_never_overwritten():
    os.link(write("graph.dot", "digraph { a }"), "twin.dot")
    for name in ["graph.dot", "./graph.dot", "twin.dot"]:
        assert "is the input" in refusal("graph.dot", "-o", name)
    assert "is the input" in refusal("-", "--from", "dot", "-o", "graph.dot", stdin=open("graph.dot"))


def test_a_full_disk():
    assert "No space left" in refusal(*MAIN_JOB, "-o", write("a.svg", "old"), "-o", "/dev/full", status=4)
    assert "No space left" in run(*MAIN_JOB, status=4, stdout=open("/dev/full", "w")).stderr
    assert "too large" in refusal(
        *MAIN_JOB, "-o", "a.svg", status=4, preexec_fn=limited(resource.RLIMIT_FSIZE, 1000)
    )
    assert only_the_old_file("a.svg")


def test_one_refused_output_replaces_none():
    refusal(3, 5, 8, "-o", write("a.svg", "old"), "-o", "b.mmd", status=3)
    assert only_the_old_file("a.svg")


def test_a_wrong_name_is_reported_before_the_run():
    os.mkdir("folder.svg")
    os.symlink("loop.svg", "loop.svg")
    for name in ["missing/a.svg", "folder.svg", "loop.svg", "x" * 300 + ".svg"]:
        assert name in refusal(*ENDLESS, "-o", name, status=4, timeout=20)
    assert "missing.lua" in refusal("missing.lua", status=4)


def test_a_read_only_folder():
    os.chmod(".", 0o777)
    os.mkdir("locked", 0o555)
    program = os.open(DECANT, os.O_RDONLY)
    # Root may write anywhere, and another user may be unable to reach the program by its path.
    options = (
        {"user": 65534, "executable": f"/proc/self/fd/{program}", "pass_fds": [program]}
        if os.geteuid() == 0
        else {}
    )
    assert "Permission denied" in refusal(*ENDLESS, "-o", "locked/a.svg", status=4, timeout=20, **options)


def test_a_closed_pipe_ends_the_run_quietly():
    process = start(97, 101, 103, "-f", "csv", "-o", write("a.path", "old"))
    process.stdout.readline()
    process.stdout.close()
    assert process.wait(20) == -signal.SIGPIPE and process.stderr.read() == b""
    assert only_the_old_file("a.path")


@pytest.mark.parametrize(
    "name",
    "INT TERM HUP QUIT USR1 USR2 ALRM VTALRM PROF IO ABRT SEGV BUS FPE ILL TRAP SYS RTMIN RTMAX".split(),
)
def test_a_signal_during_a_write(name):
    if SANITIZED and name in ["SEGV", "BUS", "FPE"]:
        pytest.skip("the sanitizer keeps its own handler")
    ending = getattr(signal, "SIG" + name)
    process = start(97, 101, 103, "-o", write("a.json", "old"), "-f", "csv")  # blocks on its unread output
    wait_until(lambda: len(os.listdir()) > 1)
    process.send_signal(ending)
    assert process.wait(20) == -ending
    assert only_the_old_file("a.json")


def test_ignored_and_harmless_signals_end_nothing():
    process = start(29, 31, 37, "-o", write("a.json", "old"), "-f", "csv", ignored=[signal.SIGHUP])
    wait_until(lambda: len(os.listdir()) > 1)
    for each in [signal.SIGHUP, signal.SIGWINCH, signal.SIGCHLD, signal.SIGCONT, signal.SIGURG]:
        process.send_signal(each)
    process.communicate(timeout=60)
    assert process.returncode == 0 and Path("a.json").read_text().endswith("]}\n")


def test_every_descriptor_closes_on_exec():
    process = start(19, 23, 29, "--layout", "dot", "-o", "a.svg")
    wait_until(lambda: children_of(process.pid))
    flags = []
    for info in Path(f"/proc/{process.pid}/fdinfo").iterdir():
        with contextlib.suppress(FileNotFoundError):  # the pipe's other end is about to be closed
            flags += [int(info.read_text().split()[3], 8)] if int(info.name) > 2 else []
    process.terminate()
    process.wait(20)
    assert len(flags) >= 2 and all(each & os.O_CLOEXEC for each in flags)


@pytest.mark.parametrize("closed", [[0], [1], [2], [0, 1], [0, 2], [1, 2], [0, 1, 2]], ids=str)
def test_closed_standard_streams_spoil_no_file(closed):
    puzzle = write(
        "p.lua", "start = 0 function moves(s, move) move('on', 1) end function label(s) print(s) return s end"
    )
    for source in [[3, 5], [puzzle], [write("a.dot", "digraph { a -> b }")]]:
        run(*source, "-o", "open.dot", "-o", "open.json")
        outputs = ["-o", write("closed.dot", "old"), "-o", write("closed.json", "old")]
        run(*source, *outputs, status=4 if 1 in closed else 0, preexec_fn=closing(*closed))
        for extension in ["dot", "json"]:
            assert Path(f"closed.{extension}").read_text() == Path(f"open.{extension}").read_text()


def test_a_closed_stream_is_neither_read_nor_written():
    for name in ["-", "/dev/stdin"]:
        assert "cannot read" in refusal(name, "--from", "lua", status=4, preexec_fn=closing(0))
    for outputs in [[], ["-f", "json"], ["-o", "/dev/stdout"]]:
        assert "cannot write" in refusal(3, 5, *outputs, status=4, preexec_fn=closing(1))
    assert "standard output" in refusal(3, 5, "-o", "/dev/null", status=4, preexec_fn=closing(1))


def test_any_result_includes_a_search_cut_short():
    cut_short = [3, 4, "--goal", "2,_", "--depth", 2]
    assert "not found" in run(*cut_short, "--expect", "any").stdout
    assert "no solution was found" in run(*cut_short, "--expect", "any", "-f", "path").stderr
    assert "larger --depth" in run(*cut_short, status=3).stderr


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_during_a_graphviz_layout(ending):
    process = start(19, 23, 29, "--layout", "dot", "-o", write("a.svg", "old"))
    (child,) = wait_until(lambda: children_of(process.pid))
    process.send_signal(ending)
    assert process.wait(20) == -ending
    wait_until(lambda: not is_running(child))
    assert only_the_old_file("a.svg") or (ending == signal.SIGKILL and Path("a.svg").read_text() == "old")


def test_a_slow_layout_is_stopped():
    assert "--timeout" in refusal(
        19, 23, 29, "--layout", "dot", "--timeout", 0.3, "-o", write("a.svg", "old"), status=3
    )
    assert only_the_old_file("a.svg")


@needs_plain_build
@pytest.mark.parametrize("megabytes", [40, 70, 110, 160])
@pytest.mark.parametrize(
    "arguments",
    [
        ENDLESS,
        [97, 101, 103, "-o", "/dev/null", "-f", "dot"],
        [97, 101, 103],
        [4, 7, "--scale", 11, "-o", "/dev/null", "-f", "png"],
    ],
)
def test_memory_running_out(arguments, megabytes):
    cap = limited(resource.RLIMIT_AS, megabytes << 20)
    assert "memory" in refusal(*arguments, "-o", write("a.svg", "old"), status=3, preexec_fn=cap)
    assert only_the_old_file("a.svg")
