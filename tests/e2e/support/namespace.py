"""A private network and mount namespace, where a test may invent hosts and system files."""

import os
import socket
import subprocess
import sys
from pathlib import Path

_SEND_LISTENER = """
import socket, sys
host, port, kind = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, kind)
listener.bind((host, port))
if kind == socket.SOCK_STREAM:
    listener.listen()
socket.send_fds(socket.socket(fileno=0), [b"."], [listener.fileno()])
"""


class Namespace:
    """Has only a loopback device, so nothing started in it can reach a real host."""

    def __init__(self, folder: Path) -> None:
        as_root = os.geteuid() == 0
        self._holder = subprocess.Popen(
            ["unshare", "--net", "--mount", *([] if as_root else ["--map-root-user"]), "cat"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        assert self._holder.stdin and self._holder.stdout
        self._holder.stdin.write(b".")
        assert self._holder.stdout.read(1) == b".", "unshare could not create the namespace"
        self.prefix = ["nsenter", f"--target={self._holder.pid}", "--net", "--mount"]
        self.prefix += [] if as_root else ["--user", "--preserve-credentials"]

        self.run("ip", "link", "set", "lo", "up")
        self._folder = folder
        self._hosts = self._replace("/etc/hosts", "127.0.0.1 localhost\n")
        self._replace("/etc/resolv.conf", "nameserver 127.0.0.1\noptions timeout:1 attempts:1\n")

    def run(self, *command: str | Path, stdin: int | None = None) -> None:
        """Runs a command as the namespace's root."""
        path = {"PATH": "/usr/bin:/bin:/usr/sbin:/sbin"}
        subprocess.run([*self.prefix, *command], check=True, env=path, stdin=stdin)

    def bind(self, source: str | Path, target: str | Path) -> None:
        self.run("mount", "--bind", source, target)

    def add_host(self, address: str, *names: str) -> None:
        """Gives the namespace this address, and makes `names` resolve to it."""
        self.run("ip", "address", "replace", address, "dev", "lo")
        with self._hosts.open("a") as hosts:
            hosts.writelines(f"{address} {name}\n" for name in names)

    def listen(self, address: str, port: int, kind: int = socket.SOCK_STREAM) -> socket.socket:
        """A socket that listens inside the namespace, for a server that runs outside it."""
        ours, theirs = socket.socketpair()
        with ours, theirs:
            arguments = (address, str(port), str(int(kind)))
            self.run(sys.executable, "-c", _SEND_LISTENER, *arguments, stdin=theirs.fileno())
            return socket.socket(fileno=socket.recv_fds(ours, 1, 1)[1][0])

    def close(self) -> None:
        self._holder.communicate()

    def _replace(self, system_file: str, text: str) -> Path:
        ours = self._folder / Path(system_file).name
        ours.write_text(text)
        ours.chmod(0o644)
        self.bind(ours, system_file)
        return ours
