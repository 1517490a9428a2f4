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


def usage_of(pid: int, leaving_out: str) -> Usage:
    """Sums over a process and its descendants, but for those named `leaving_out`."""
    total, pending = Usage(), [pid]
    while pending:
        folder = Path("/proc", str(pending.pop()))
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):  # It has just ended.
            status = dict(line.split(":", 1) for line in (folder / "status").open())
            if status["Name"].strip() == leaving_out:
                continue
            # User and system time, its own and that of the children that it has reaped.
            ticks = (folder / "stat").read_text().rpartition(")")[2].split()[11:15]
            total.cpu_seconds += sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
            total.peak_bytes += int(status.get("VmHWM", "0").split()[0]) * 1024
            for children in folder.glob("task/*/children"):
                pending += map(int, children.read_text().split())
    return total
