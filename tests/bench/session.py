"""One fresh start of a target, and the ways to put work through it."""

import contextlib
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from processes import (
    ON_LOAD_CORE,
    ON_TARGET_CORE,
    Failure,
    Usage,
    await_port,
    running,
    usage_of,
)
from targets import TOKEN, Site, Target


@dataclass(frozen=True)
class Load:
    connections: int = 1
    reconnect: bool = False
    upload: int = 0
    download: int = 0


@dataclass(frozen=True)
class Outcome:
    requests: int
    seconds: float
    median_seconds: float
    cpu_seconds: float | None  # The target's; None where there is no proxy.


class Client:
    """The load generator, connected through the target whose process is `target_pid`."""

    def __init__(self, process: "subprocess.Popen[str]", name: str, target_pid: int | None) -> None:
        self._process, self._name, self._target_pid = process, name, target_pid

    def usage(self, proportional: bool = False) -> Usage | None:
        return usage_of(self._target_pid, self._name, proportional) if self._target_pid else None

    def apply(self, load: Load, seconds: float) -> Outcome:
        assert self._process.stdin and self._process.stdout
        before = self.usage()
        fields = (load.connections, int(load.reconnect), load.upload, load.download, seconds)
        with contextlib.suppress(BrokenPipeError):
            os.write(self._process.stdin.fileno(), f"{' '.join(map(str, fields))}\n".encode())
        # A wrapper may print lines of its own.
        reports = (line for line in self._process.stdout if line.startswith(("done ", "failed ")))
        verdict, _, report = next(reports, "failed it ended early").strip().partition(" ")
        if verdict == "failed":
            raise Failure(report)
        requests, elapsed, median = report.split()
        after = self.usage()
        cpu = after.cpu_seconds - before.cpu_seconds if before and after else None
        return Outcome(int(requests), float(elapsed), float(median), cpu)


class Session:
    """Gives the target a new folder below `scratch`, a new home and a clean environment."""

    def __init__(self, site: Site, target: Target, scratch: Path, rules: int) -> None:
        root = Path(tempfile.mkdtemp(dir=scratch))
        root.chmod(0o755)
        self._folder, home, self._log = root / "project", root / "home", root / "stderr"
        for folder in (self._folder, home):
            folder.mkdir()
        # Sandboxes show the project, and perhaps not the build folder.
        self._client = Path(shutil.copy(site.client, self._folder))
        self.warm_up_rounds = target.warm_up_rounds
        self.setup = target.prepare(site, self._folder, rules)
        # A wrapper starts with the system's roots, as in real use, and gives the client its own.
        roots = "NODE_EXTRA_CA_CERTS" if self.setup.wrapper else "SSL_CERT_FILE"
        self._env = {
            "PATH": os.environ["PATH"] + ":/usr/sbin",
            "HOME": str(home),
            "TOKEN": TOKEN,
            roots: str(site.authority.certificate),
            **self.setup.env,
        }

    def last_words(self) -> str:
        """The end of what the target wrote to stderr."""
        return self._log.read_text(errors="replace")[-500:].strip()

    def time_command(self, *command: str) -> float:
        """Seconds from launch to exit of `command` inside the wrapper, on every core."""
        with self._log.open("a") as log:
            start = time.perf_counter()
            status = subprocess.call(
                [*self.setup.wrapper, *command],
                env=self._env,
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
            seconds = time.perf_counter() - start
        if status != 0:
            raise Failure(f"exit status {status}")
        return seconds

    @contextlib.contextmanager
    def beside(self, *command: str | Path) -> Iterator["subprocess.Popen[str]"]:
        """Runs `command` as the same user would in another terminal, with its output in a pipe."""
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
        with (
            self._log.open("a") as log,
            running(command, env=self._env, cwd=self._folder, stderr=log, **pipes) as process,
        ):
            yield process

    @contextlib.contextmanager
    def client(self) -> Iterator[Client]:
        with contextlib.ExitStack() as stack:
            log = stack.enter_context(self._log.open("a"))
            options = {"env": self._env, "cwd": self._folder, "stderr": log}
            target_pid = None
            if self.setup.daemon:
                command = [*ON_TARGET_CORE, *self.setup.daemon]
                daemon = stack.enter_context(running(command, stdout=log, **options))
                await_port(daemon, self.setup.daemon_port)
                target_pid = daemon.pid
            command = [*ON_TARGET_CORE, *self.setup.wrapper, *ON_LOAD_CORE, self._client]
            command.append(str(self.setup.client_port))
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            process = stack.enter_context(running(command, **pipes, **options))
            yield Client(
                process, self._client.name, process.pid if self.setup.wrapper else target_pid
            )
