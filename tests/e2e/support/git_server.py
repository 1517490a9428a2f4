"""A private git repository, served by the real `git http-backend`."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from support.upstream import Exchange, Request


class GitServer:
    """A responder for Upstream, with /project.git. It demands this Authorization header."""

    def __init__(
        self, folder: Path, authorization: str, tree: Mapping[str, str] = {}, ids: str = "sha1"
    ) -> None:
        self._folder, self._authorization = folder, authorization
        for name, text in {"README": "hello from git\n", **tree}.items():
            (folder / name).write_text(text)
        self._git("init", "--initial-branch=main", f"--object-format={ids}")
        self._git("add", "README", *tree)
        self._git("-c", "user.name=Test", "-c", "user.email=t@example.test", "commit", "-mStart")
        self._git("clone", "--bare", ".", "project.git")

    def head(self) -> str:
        return self._git("--git-dir=project.git", "rev-parse", "main").decode().strip()

    def refs(self) -> dict[str, str]:
        listing = self._git("--git-dir=project.git", "show-ref").decode()
        return {line.split()[1]: line.split()[0] for line in listing.splitlines()}

    def git(self, *arguments: str) -> None:
        """Runs git on the served repository."""
        self._git("--git-dir=project.git", *arguments)

    def __call__(self, request: Request, exchange: Exchange) -> None:
        if request.headers["Authorization"] != self._authorization:
            exchange.reply(401, headers=[("WWW-Authenticate", 'Basic realm="git"')])
            return
        output = self._git(
            "http-backend",
            body=request.body,
            GIT_PROJECT_ROOT=str(self._folder),
            GIT_HTTP_EXPORT_ALL="1",
            REMOTE_USER="me",
            REQUEST_METHOD=request.method,
            PATH_INFO=request.path,
            QUERY_STRING=request.target.partition("?")[2],
            CONTENT_TYPE=request.headers.get("Content-Type", ""),
            HTTP_CONTENT_ENCODING=request.headers.get("Content-Encoding", ""),
            HTTP_GIT_PROTOCOL=request.headers.get("Git-Protocol", ""),
        )
        head, _, body = output.partition(b"\r\n\r\n")
        headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
        exchange.reply(int(headers.pop("Status", "200")[:3]), body, headers.items())

    def _git(self, *arguments: str, body: bytes = b"", **variables: str) -> bytes:
        env = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1", **variables}
        return subprocess.run(
            ["git", *arguments],
            cwd=self._folder,
            env=env,
            input=body,
            capture_output=True,
            check=True,
        ).stdout
