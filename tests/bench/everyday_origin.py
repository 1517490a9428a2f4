"""The servers of everyday.py: a registry, a repository and a few APIs, all with made-up content."""

import gzip
import io
import json
import random
import struct
import subprocess
import tarfile
import zlib
from functools import cache
from pathlib import Path

from support import REPOSITORY
from support.git_server import GitServer
from support.upstream import Exchange, Request

FILES_IN_PACKAGE = 20
_COMPRESSORS = {"br": ["brotli", "--quality=4"], "zstd": ["zstd"], "gzip": ["gzip", "-3"]}
_WORDS = (REPOSITORY / "docs/profiles.md").read_text().split()


def text(size: int, seed: int) -> str:
    """It compresses about as well as source code."""
    return " ".join(random.Random(seed).choices(_WORDS, k=size // 4))[:size]


@cache
def _package(number: int) -> bytes:
    files = {f"lib/{n % 4}/{n}.js": text(2000, n) for n in range(FILES_IN_PACKAGE - 1)}
    files["package.json"] = json.dumps({"name": f"p{number}", "version": "1.0.0"})
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for name, content in files.items():
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = len(content.encode())
            tar.addfile(entry, io.BytesIO(content.encode()))
    return gzip.compress(archive.getvalue(), 1)


@cache
def _body(coding: str, size: int) -> bytes:
    lines = text(1_000_000, 1).encode().split(b"`")
    plain = b"".join(random.Random(1).choices(lines, k=size * len(lines) // 1_000_000))
    return subprocess.run(_COMPRESSORS[coding], input=plain, capture_output=True, check=True).stdout


@cache
def _frames(deflated: bool, count: int) -> bytes:
    compressor, frames = zlib.compressobj(1, wbits=-15), []
    for number in range(1000):
        payload = json.dumps({"type": "delta", "text": text(200, number)}).encode()
        if deflated:
            payload = (compressor.compress(payload) + compressor.flush(zlib.Z_SYNC_FLUSH))[:-4]
        size = (
            bytes([len(payload)]) if len(payload) < 126 else struct.pack("!BH", 126, len(payload))
        )
        frames.append(bytes([0xC1 if deflated else 0x81]) + size + payload)
    return b"".join(frames) * (count // 1000)


@cache
def _tools(count: int) -> bytes:
    fields = {f"field{n}": {"type": "string", "description": text(80, n)} for n in range(8)}
    tool: dict[str, object] = {
        "description": text(300, 0),
        "inputSchema": {"type": "object", "properties": fields},
    }
    tools = [tool | {"name": f"{('get', 'set')[n % 2]}_{n}"} for n in range(count)]
    return json.dumps({"jsonrpc": "2.0", "id": 1, "result": {"tools": tools}}).encode()


class Origin:
    """A responder for Upstream. It answers only to the real token, or to a signature."""

    def __init__(self, folder: Path, token: str) -> None:
        self._folder, self._authorization = folder, f"Bearer {token}"
        self._repository: GitServer | None = None

    def host_repository(self, files: int) -> None:
        folder = self._folder / f"repository-{files}"
        if folder.exists():
            return
        tree = {f"part{n // 25}/{n}.c": f"{n} {text(4000, n % 50)}" for n in range(files)}
        for name in tree:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        self._repository = GitServer(folder, self._authorization, tree)
        self._repository.git("repack", "-adq", "--window=0")

    def __call__(self, request: Request, exchange: Exchange) -> None:
        exchange.server.requests.clear()
        claim = request.headers.get("Authorization", "")
        if claim != self._authorization and not claim.startswith("AWS4-"):
            return exchange.reply(401)
        match request.path.split("/")[1:]:
            case ["project.git", *_] if self._repository:
                self._repository(request, exchange)
            case ["package", number, _]:
                exchange.reply(200, _package(int(number)), [("Content-Type", "application/gzip")])
            case ["body", coding, size]:
                self._send_chunks(exchange, coding, _body(coding, int(size)))
            case ["socket", kind, count]:
                exchange.send_response(101)
                exchange.send_header("Upgrade", "websocket")
                exchange.send_header("Connection", "Upgrade")
                if kind == "deflated":
                    exchange.send_header("Sec-WebSocket-Extensions", "permessage-deflate")
                exchange.end_headers()
                exchange.wfile.write(_frames(kind == "deflated", int(count)))
                exchange.close_connection = True
            case ["mcp"]:
                count = json.loads(request.body)["id"]
                exchange.reply(200, _tools(count), [("Content-Type", "application/json")])
            case _:
                exchange.reply(200, b"done")

    @staticmethod
    def _send_chunks(exchange: Exchange, coding: str, body: bytes) -> None:
        exchange.send_response(200)
        exchange.send_header("Content-Type", "application/json")
        exchange.send_header("Content-Encoding", coding)
        exchange.send_header("Transfer-Encoding", "chunked")
        exchange.end_headers()
        exchange.wfile.write(b"%x\r\n%b\r\n0\r\n\r\n" % (len(body), body))
