"""Requests spelled byte for byte, sent from inside the sandbox by wire_client.py."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from support.workspace import Workspace

API = "api.example.test"


@dataclass(frozen=True)
class Attempt:
    request: str  # $NAME stands for the agent's variable.
    connect: str | None = f"{API}:443"  # None: straight to the proxy, with no tunnel.
    server_name: str | None = API  # None: no TLS.


@dataclass(frozen=True)
class Answer:
    status: int  # 0: the connection ended without an answer.
    body: str

    @property
    def error(self) -> dict[str, str]:
        """The id, code and message of a refusal; empty for any other body."""
        return dict(json.loads(self.body)["error"]) if self.body.startswith('{"error"') else {}

    @property
    def outcome(self) -> tuple[int, str | None]:
        return self.status, self.error.get("code")


OK = (200, None)


def head(line: str, *headers: str, host: str = API) -> str:
    """A well-formed request head. `line` is the method and target."""
    return "\r\n".join([f"{line} HTTP/1.1", f"Host: {host}", *headers, "", ""])


def https(line: str, *headers: str, host: str = API, body: str = "") -> Attempt:
    return Attempt(head(line, *headers, host=host) + body, f"{host}:443", host)


def cleartext(line: str, *headers: str, host: str = API) -> Attempt:
    method, path = line.split()
    return Attempt(head(f"{method} http://{host}{path}", *headers, host=host), None, None)


def send_all(
    workspace: Workspace, attempts: Mapping[str, Attempt], **options: Any
) -> dict[str, Answer]:
    """Makes each attempt on its own connection, in one run. `options` go to Workspace.run."""
    client = Path(__file__).with_name("wire_client.py").read_text()
    listed = json.dumps([asdict(attempt) for attempt in attempts.values()])
    result = workspace.python(client, input=listed, **options)
    assert result.returncode == 0, result.stderr
    answers = (Answer(**answer) for answer in json.loads(result.stdout))
    return dict(zip(attempts, answers, strict=True))


def send(workspace: Workspace, attempt: Attempt, **options: Any) -> Answer:
    return send_all(workspace, {"": attempt}, **options)[""]
