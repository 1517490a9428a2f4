"""Sends many requests through one run, and tells what became of each."""

import json
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from support.upstream import Upstream
from support.workspace import Workspace


@dataclass(frozen=True)
class Call:
    body: str | bytes | None = None
    target: str = "/graphql"
    content_type: str = "application/json"
    headers: Sequence[str] = ()
    flags: Sequence[str] = ()


def outcomes(
    workspace: Workspace, upstream: Upstream, calls: Mapping[str, Call], **options: Any
) -> dict[str, str]:
    """For each call, "sent" if it arrived unchanged, or else the message of its denial."""
    lines, bodies = [], []
    for number, call in enumerate(calls.values()):
        words = ["curl", "-sSg", "-o", f"{number}.out", f"https://api.example.test{call.target}"]
        words += call.flags
        for header in (f"X-Call: {number}", f"Content-Type: {call.content_type}", *call.headers):
            words += ["-H", header]
        if call.body is not None:
            words += ["--data-binary", f"@{number}.in"]
        bodies.append(workspace.write(f"{number}.in", call.body or "").read_bytes())
        lines.append(shlex.join(words) + ' ${TOKEN:+-H "Authorization: Bearer $TOKEN"}')
    upstream.requests.clear()
    result = workspace.sh("\n".join(lines), **options)
    assert result.returncode == 0, result.stderr
    arrived = {int(request.headers["X-Call"]): request.body for request in upstream.requests}
    assert all(body == bodies[number] for number, body in arrived.items())
    return {
        name: "sent"
        if number in arrived
        else json.loads((workspace.project / f"{number}.out").read_text())["error"]["message"]
        for number, name in enumerate(calls)
    }


def check(
    workspace: Workspace, upstream: Upstream, cases: Sequence[tuple[Call, str]], **options: Any
) -> None:
    """Each call's outcome must be "sent", or hold the words beside it."""
    calls = {f"{number}: {call!r:.200}": call for number, (call, _) in enumerate(cases)}
    found = outcomes(workspace, upstream, calls, **options).items()
    wrong = [
        f"{name}\n  expected {words}\n  got {outcome}"
        for (name, outcome), (_, words) in zip(found, cases, strict=True)
        if (outcome != "sent" if words == "sent" else words not in outcome)
    ]
    assert not wrong, "\n".join(wrong)
