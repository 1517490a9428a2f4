"""A running `stashbase agent ui`, and a client of its API."""

import http.client
import json
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from support.workspace import Workspace


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes


class EditorApi:
    def __init__(self, workspace: Workspace, *flags: str, env: Mapping[str, str] | None = None):
        """Without `env`, it opens no browser."""
        command = ["agent", "ui", "--json", *flags, *([] if env else ["--no-open"])]
        self.process = workspace.popen(
            workspace.binary,
            *command,
            env=env,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        assert self.process.stdout
        line = self.process.stdout.readline()
        assert line, self.process.communicate()[1]
        self.url: str = json.loads(line)["url"]
        self.port = urlsplit(self.url).port
        self.token = self.url.partition("#token=")[2]
        self.received = b""

    def send(
        self, method: str, path: str, body: bytes | None = None, **headers: str | None
    ) -> Reply:
        """With the token, unless `Authorization` is given. A header that is None is left out."""
        headers.setdefault("Authorization", f"Bearer {self.token}")
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(method, path, body, {k: v for k, v in headers.items() if v})
            response = connection.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        finally:
            connection.close()
        self.received += reply.body
        return reply

    def __call__(self, route: str, status: int = 200, /, **members: Any) -> Any:
        __tracebackhide__ = True
        reply = self.send("POST", f"/api/{route}", json.dumps(members).encode())
        assert reply.status == status, reply.body
        return json.loads(reply.body)

    def stop(self) -> str:
        """Returns what it wrote to stderr."""
        self.process.terminate()
        errors: str = self.process.communicate(timeout=60)[1]
        assert self.process.returncode == 0, errors
        return errors
