"""A sandboxed agent that makes each request when the test says so."""

import subprocess
from pathlib import Path

from support.workspace import Workspace

_AGENT = """
import os, sys, threading, urllib.error, urllib.request

def fetch(method, url, secret=None):
    headers = {"Authorization": "Bearer " + os.environ[secret]} if secret else {}
    request = urllib.request.Request(url, method=method, headers=headers)
    try:
        with urllib.request.urlopen(request, timeout=60) as response:
            if response.headers["Content-Type"] != "text/event-stream":
                return response.status
            say("streaming")
            response.read()
            return "complete"
    except urllib.error.HTTPError as error:
        return error.code
    except Exception as error:
        return "timeout" if isinstance(error, TimeoutError) else "broken"

def say(word):
    os.write(1, f"{word}\\n".encode())

say("ready")
for line in sys.stdin:
    threading.Thread(target=lambda line=line: say(fetch(*line.split())), daemon=True).start()
"""


class SteeredAgent:
    def __init__(self, workspace: Workspace, profile: Path, env: dict[str, str]) -> None:
        flags = ("--sandbox", "--policy-file", str(profile))
        command = workspace.agent("/usr/bin/python3", "-c", _AGENT, policy=None, flags=flags)
        self._process = workspace.popen(
            *command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        assert self.outcome() == "ready"

    def send(self, request: str) -> None:
        """Starts "METHOD URL [SECRET]", and does not wait for its end."""
        print(request, file=self._process.stdin, flush=True)

    def outcome(self) -> str:
        """The next to come: a status, or "streaming" and later "complete" or "broken"."""
        assert self._process.stdout
        return str(self._process.stdout.readline().strip())

    def fetch(self, request: str) -> str:
        self.send(request)
        return self.outcome()

    def close(self) -> None:
        if self._process.returncode is None:
            self._process.communicate(timeout=60)
