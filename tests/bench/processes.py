"""Starting, stopping and accounting for the benchmark's processes."""

import contextlib
import os
import signal
import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Command = Sequence[str | Path]

_CORES = sorted(os.sched_getaffinity(0))
# The client and the origin share one core, and the program under test has another.
ON_LOAD_CORE = ["taskset", "--cpu-list", str(_CORES[0])]
ON_TARGET_CORE = ["taskset", "--cpu-list", str(_CORES[-1])]


class Failure(Exception):
    """The program under test did not do the work, so it gets no figure."""


@contextlib.contextmanager
def running(command: Command, **options: Any) -> Iterator["subprocess.Popen[str]"]:
    """Runs `command` in a process group of its own, which ends with the block."""
    process = subprocess.Popen(command, start_new_session=True, text=True, **options)
    try:
        yield process
    finally:
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.terminate()
            process.wait(timeout=5)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


def await_port(server: "subprocess.Popen[str]", port: int) -> None:
    deadline = time.monotonic() + 120
    while server.poll() is None and time.monotonic() < deadline:
        with contextlib.suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)
    raise Failure("it did not start")


@dataclass
class Usage:
    cpu_seconds: float = 0
    peak_bytes: int = 0
    resident_bytes: int = 0
    proportional_bytes: int = 0  # PSS; 0 unless it was asked for and may be read.


def _sizes(file: Path) -> dict[str, int]:
    lines = map(str.split, file.read_text().splitlines())
    return {words[0].rstrip(":"): int(words[1]) * 1024 for words in lines if words[-1] == "kB"}


def _cpu_seconds(pid: int) -> float:
    """A process's own time to the nanosecond, and in ticks that of the children it has reaped."""
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[13:15]
    clock = ~pid << 3 | 2  # As clock_getcpuclockid makes it.
    return time.clock_gettime(clock) + sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def usage_of(pid: int, leaving_out: str, proportional: bool = False) -> Usage:
    """Sums over a process and its descendants, but for those named `leaving_out`."""
    total, pending, shares = Usage(), [pid], []
    while pending:
        folder = Path("/proc", str(pending.pop()))
        with contextlib.suppress(OSError):  # It has just ended.
            if (folder / "comm").read_text().strip() == leaving_out:
                continue
            total.cpu_seconds += _cpu_seconds(int(folder.name))
            sizes = _sizes(folder / "status")
            total.peak_bytes += sizes.get("VmHWM", 0)
            total.resident_bytes += sizes.get("VmRSS", 0)
            shares.append(folder / "smaps_rollup")
            for children in folder.glob("task/*/children"):
                pending += map(int, children.read_text().split())
    if proportional:
        with contextlib.suppress(OSError):  # Only root may read that of stashbase.
            total.proportional_bytes = sum(_sizes(share).get("Pss", 0) for share in shares)
    return total
