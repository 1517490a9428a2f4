"""An agent that keeps running, and does what a test tells it."""

import json
import subprocess
import time
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from support.workspace import Environment, Workspace

T = TypeVar("T")
_END = "--end--"


def eventually(find: Callable[[], T]) -> T:
    """The first result that is not empty."""
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


class Running:
    """A shell as the agent. The arguments are those of `Workspace.agent`."""

    def __init__(
        self,
        workspace: Workspace,
        policy: str | None,
        flags: Sequence[str] = ("--sandbox",),
        env: Environment | None = None,
    ) -> None:
        self.workspace = workspace
        self.process = workspace.popen(
            *workspace.agent("sh", policy=policy, flags=flags),
            env=env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        self.sh("true")

    def begin(self, script: str) -> None:
        assert self.process.stdin
        self.process.stdin.write(f"{script}\nprintf '\\n%s\\n' {_END}\n")
        self.process.stdin.flush()

    def output(self) -> str:
        """Waits for what `begin` started."""
        assert self.process.stdout
        lines = []
        while (line := self.process.stdout.readline()) != f"{_END}\n":
            assert line, self.process.communicate()[1]
            lines.append(line)
        return "".join(lines).strip()

    def sh(self, script: str) -> str:
        self.begin(script)
        return self.output()

    def begin_request(self, arguments: str) -> None:
        self.begin(f"curl -s -m 100 -o /dev/null -w '%{{http_code}}' {arguments}")

    def status(self, arguments: str) -> int:
        """The status that curl gets with these arguments."""
        self.begin_request(arguments)
        return int(self.output())

    def listed(self) -> Any:
        """Its entry of `agent sessions list`."""
        runs = json.loads(self.workspace.stashbase("agent", "sessions", "list", "--json").stdout)
        return next(run for run in runs if run["pid"] == self.process.pid)

    def finish(self) -> str:
        """Ends the agent, and returns the run's standard error."""
        return str(self.process.communicate(timeout=60)[1])

    def close(self) -> None:
        if self.process.returncode is None:
            self.process.kill()
            self.process.communicate()
