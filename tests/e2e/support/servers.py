"""Real server programs, for the length of a test."""

import contextlib
import re
import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from pathlib import Path


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


@contextlib.contextmanager
def daemon(command: Sequence[str | Path], port: int) -> Iterator[None]:
    """Runs `command`, and enters the block once it listens on `port` in its network."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            tables = [Path(f"/proc/{server.pid}/net", name) for name in ("tcp", "tcp6")]
            while not any(re.search(f":{port:04X} 0+:0000 0A", t.read_text()) for t in tables):
                assert server.poll() is None, f"{command[0]} did not start"
                time.sleep(0.01)
            yield
        finally:
            server.kill()
