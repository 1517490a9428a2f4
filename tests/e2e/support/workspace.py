"""A scratch user: a home folder, a project, a clean environment and the binary under test."""

import json
import os
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

Environment = Mapping[str, str]
Result = subprocess.CompletedProcess[str]

_SANITIZER_OPTIONS = ("ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS", "LSAN_OPTIONS")
_SANITIZER_REPORTS = ("Sanitizer:", ": runtime error: ")


class Workspace:
    """Runs commands as `uid` in `project`, with `home` as HOME. Neither contains the other."""

    def __init__(self, root: Path, binary: Path, uid: int, gid: int) -> None:
        self.root, self.binary, self.uid, self.gid = root, binary, uid, gid
        self.home, self.project = root / "home", root / "project"
        self.env = {
            "HOME": str(self.home),
            "PATH": "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin",
            "LANG": "C.UTF-8",
            **{name: os.environ[name] for name in _SANITIZER_OPTIONS if name in os.environ},
        }
        # Put before every command: this is how they enter a Namespace.
        self.prefix: list[str] = []
        root.chmod(0o755)
        os.chown(root, uid, gid)
        self.mkdir(self.home)
        self.mkdir(self.project)

    def mkdir(self, path: str | Path) -> Path:
        """Creates a folder of the user's, with its parents. Relative paths start at the project."""
        folder = self.project / path
        if not folder.exists():
            self.mkdir(folder.parent)
            folder.mkdir()
            os.chown(folder, self.uid, self.gid)
        return folder

    def write(self, path: str | Path, content: str | bytes, mode: int = 0o644) -> Path:
        """Creates a file of the user's, with its parents. Relative paths start at the project."""
        file = self.project / path
        self.mkdir(file.parent)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        file.chmod(mode)
        os.chown(file, self.uid, self.gid)
        return file

    def policy(self, text: str) -> list[str]:
        """Writes a profile, and returns the flags that select it."""
        return ["--policy-file", str(self.write("policy.toml", text))]

    def argv(self, *command: str | Path) -> list[str]:
        """The command line that runs `command` as this user, in the project, in one process."""
        become = ["setpriv", f"--reuid={self.uid}", f"--regid={self.gid}", "--clear-groups"]
        return [
            *self.prefix,
            *(become if self.uid != os.geteuid() else []),
            *("env", f"--chdir={self.project}"),
            *map(str, command),
        ]

    def popen(
        self, *command: str | Path, env: Environment | None = None, **options: Any
    ) -> "subprocess.Popen[Any]":
        """Starts any command. `env` adds to the clean environment; `options` go to Popen."""
        return subprocess.Popen(self.argv(*command), env={**self.env, **(env or {})}, **options)

    def outside(
        self,
        *command: str | Path,
        env: Environment | None = None,
        input: str = "",
        timeout: float = 120,
    ) -> Result:
        """Runs any command to its end, with no terminal and no sandbox."""
        result = subprocess.run(
            self.argv(*command),
            env={**self.env, **(env or {})},
            input=input,
            timeout=timeout,
            capture_output=True,
            errors="replace",
            start_new_session=True,
        )
        assert not any(report in result.stderr for report in _SANITIZER_REPORTS), result.stderr
        return result

    def stashbase(self, *arguments: str | Path, **options: Any) -> Result:
        """Runs `stashbase ARGUMENTS`. `options` are those of `outside`."""
        return self.outside(self.binary, *arguments, **options)

    def agent(
        self,
        *command: str | Path,
        policy: str | None = "",
        flags: Sequence[str] = ("--sandbox",),
    ) -> list[str]:
        """The command `stashbase agent run FLAGS -- COMMAND`, for `popen` or `outside`.

        `policy` is the text of the profile; with None, `flags` choose one.
        """
        selection = [] if policy is None else self.policy(policy)
        return [str(self.binary), "agent", "run", *selection, *flags, "--", *map(str, command)]

    def run(
        self,
        *command: str | Path,
        policy: str | None = "",
        flags: Sequence[str] = ("--sandbox",),
        **options: Any,
    ) -> Result:
        """Runs `command` as the agent, to its end. `options` are those of `outside`."""
        return self.outside(*self.agent(*command, policy=policy, flags=flags), **options)

    def sh(self, script: str, **options: Any) -> Result:
        """Runs a shell script as the agent. `options` are those of `run`."""
        return self.run("sh", "-c", script, **options)

    def python(self, script: str, *arguments: str, **options: Any) -> Result:
        """Runs a Python script as the agent. `options` are those of `run`."""
        return self.run("/usr/bin/python3", "-c", script, *arguments, **options)

    @property
    def audit_folder(self) -> Path:
        return self.home / ".local/state/stashbase/audit"

    def audit(self, action: str | None = None) -> list[dict[str, Any]]:
        """The audit events of every run so far, oldest run first; all, or those of one action."""
        logs = sorted(self.audit_folder.glob("*.jsonl"), key=lambda log: log.stat().st_mtime_ns)
        events = [json.loads(line) for log in logs for line in log.read_text().splitlines()]
        return [event for event in events if action in (None, event["action"])]

    def files_holding(self, text: str) -> list[Path]:
        """The files below the home folder and the project that contain `text`."""
        files = (file for file in self.root.rglob("*") if file.is_file() and not file.is_symlink())
        return [file for file in files if text.encode() in file.read_bytes()]
