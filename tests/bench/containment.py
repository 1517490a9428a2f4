"""Times what containment adds: to a launch, to each command, and to a build."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from processes import Command, Failure
from support import REPOSITORY

_LAUNCHES = 9
_STARTS = 300
_FILES_IN_FOLDER = 50
# Prints the median seconds from the start of a command to its end.
_TIME_STARTS = f"""
import os, statistics, sys, time
seconds = []
for _ in range({_STARTS}):
    start = time.perf_counter()
    if os.waitpid(os.posix_spawn(sys.argv[1], sys.argv[1:], {{}}), 0)[1] != 0:
        sys.exit("it failed")
    seconds.append(time.perf_counter() - start)
print(statistics.median(seconds))
"""
_MAKEFILE = """
program: $(patsubst %.c,%.o,$(wildcard *.c))
\t$(CC) -shared -o $@ $^
CFLAGS = -O2 -fPIC
"""
_SOURCE = """#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int count_{0}(const char* text) {{
  int sum = 0;
  for (size_t i = 0; i < strlen(text); ++i) sum += printf("%d", abs(text[i] - {0}));
  return sum;
}}
"""


class _Scratch:
    """A home folder, and projects beside it."""

    def __init__(self, binary: Path, root: Path) -> None:
        self._root = root
        self.run = [str(binary), "agent", "run", "--silent"]
        self._env = {"HOME": str(self.folder("home")), "PATH": "/usr/local/bin:/usr/bin:/bin"}

    def folder(self, name: str) -> Path:
        (self._root / name).mkdir()
        return self._root / name

    def time(self, command: Command, project: Path) -> tuple[float, str]:
        start = time.perf_counter()
        result = subprocess.run(
            command, env=self._env, cwd=project, input="", capture_output=True, text=True
        )
        seconds = time.perf_counter() - start
        if result.returncode != 0:
            raise Failure(f"{command}: exit status {result.returncode}: {result.stderr}")
        return seconds, result.stdout

    def launch(self, project: Path) -> float:
        layers = sorted(file.stem for file in (REPOSITORY / "profiles/layers").glob("*.toml"))
        # The launch modes of macOS applications are not restrictions.
        flags = [word for name in layers if not name.endswith("-app") for word in ("-p", name)]
        command = [*self.run, *flags, "--", "true"]
        self.time(command, project)
        return median(self.time(command, project)[0] for _ in range(_LAUNCHES))


def _fill(project: Path, files: int) -> None:
    """Three levels of folders, none of them ignored or a folder of dependencies."""
    for number in range(0, files, _FILES_IN_FOLDER):
        index = number // _FILES_IN_FOLDER
        folder = project / f"part{index // 400}/group{index // 20 % 20}/module{index % 20}"
        folder.mkdir(parents=True)
        for file in range(_FILES_IN_FOLDER):
            (folder / f"file{file}.c").touch()


def containment_rows(binary: Path, root: Path, rounds: int, files: int) -> Iterator[list[str]]:
    """The table, with its heading. `root` is an empty folder."""
    scratch = _Scratch(binary, root)
    ways: list[list[str]] = [[], [*scratch.run, "--"]]
    yield ["Measure", "Outside", "Inside", "Added", "Target"]
    yield ["---", "--:", "--:", "--:", "---"]

    small, large = scratch.folder("small"), scratch.folder("large")
    _fill(large, files)
    for title, project, target in (
        ("Launch with all layers", small, "25 ms"),
        (f"The same in a project of {files:,} files", large, "100 ms"),
    ):
        scratch.time(["git", "init", "--quiet"], project)
        yield [title, "", f"{scratch.launch(project) * 1e3:.1f} ms", "", target]

    # Under a guarded name, `true` shows the guard's time and none of the tool's own.
    for title, words, target in (
        ("A guarded command", ["./kubectl", "-n", "a", "rollout", "status", "x"], "2 ms"),
        ("An unguarded command", ["./other"], ""),
    ):
        shutil.copy("/bin/true", small / words[0])
        timer = ["/usr/bin/python3", "-c", _TIME_STARTS, *words]
        pairs = [
            [float(scratch.time([*way, *timer], small)[1]) for way in ways] for _ in range(rounds)
        ]
        outside, inside = (median(side) * 1e6 for side in zip(*pairs, strict=True))
        yield [title, *(f"{us:,.0f} µs" for us in (outside, inside, inside - outside)), target]

    sources = max(files // 1000, 2)
    build = scratch.folder("build")
    (build / "Makefile").write_text(_MAKEFILE)
    for number in range(sources):
        (build / f"part{number}.c").write_text(_SOURCE.format(number))
    make = ["make", "--silent", "--always-make", f"--jobs={len(os.sched_getaffinity(0))}"]
    scratch.time(make, build)
    pairs = [[scratch.time([*way, *make], build)[0] for way in ways] for _ in range(rounds)]
    outside, inside = (median(side) for side in zip(*pairs, strict=True))
    yield [
        f"A build of {sources} C files, launch included",
        *(f"{seconds:.2f} s" for seconds in (outside, inside)),
        f"{inside / outside - 1:.1%}",
        "2%",
    ]
