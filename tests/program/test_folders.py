"""Each folder of the source includes only those before it."""
import re

from program import ROOT

FOLDERS = "base graphviz core sources transform scene layout draw explorer export cli package".split()


def includes(folder):
    for file in sorted((ROOT / "src" / folder).rglob("*.?pp")):
        for name in re.findall(r'^#include [<"](.*)[>"]', file.read_text(), re.M):
            yield file.relative_to(ROOT), name


def test_data_flows_one_way():
    assert sorted(path.name for path in (ROOT / "src").iterdir() if path.is_dir()) == sorted(FOLDERS)
    for place, folder in enumerate(FOLDERS):
        for file, name in includes(folder):
            assert name.split("/")[0] not in FOLDERS[place + 1 :], f"{file} includes {name}"


def test_a_layout_sees_only_sizes():
    seen = {name for _, name in includes("layout") if name.split("/")[0] in FOLDERS[2:6]}
    assert seen == {"scene/sizes.hpp"}


def test_the_command_line_uses_only_the_public_api():
    inner = {name for _, name in includes("cli") if name.split("/")[0] in FOLDERS[: FOLDERS.index("cli")]}
    assert inner == {
        "base/child_process.hpp",
        "base/huge_pages.hpp",
        "base/descriptor.hpp",
        "base/terminal.hpp",
        "base/text.hpp",
    }


def test_only_one_folder_includes_graphviz():
    users = {folder for folder in FOLDERS for _, name in includes(folder) if name in ("gvc.h", "cgraph.h")}
    assert users == {"graphviz"}
