"""An HTTP server that stands for the outside world and records what reaches it."""

import itertools
import socket
import ssl
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any


@dataclass
class Request:
    method: str
    target: str
    headers: Message
    body: bytes

    @property
    def path(self) -> str:
        return self.target.partition("?")[0]


class Exchange(BaseHTTPRequestHandler):
    """One connection. A responder answers through `reply`, or writes to `wfile` itself."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Upstream"
    raw_requestline: bytes

    def reply(
        self, status: int, body: bytes = b"", headers: Iterable[tuple[str, str]] = ()
    ) -> None:
        self.send_response(status)
        for name, value in headers:
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def stream(self, chunks: Iterable[bytes], content_type: str) -> None:
        """Answers 200, and sends each chunk as soon as it is produced."""
        self.send_response(200)
        self.send_header("Content-Type", content_type)
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        for chunk in itertools.chain(chunks, [b""]):
            self.wfile.write(f"{len(chunk):x}\r\n".encode() + chunk + b"\r\n")

    def parse_request(self) -> bool:
        self.server.request_lines.append(self.raw_requestline)
        return super().parse_request()

    def __getattr__(self, name: str) -> Callable[[], None]:
        if name.startswith("do_"):
            return self._serve
        raise AttributeError(name)

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _serve(self) -> None:
        # `self.path` has lost its leading doubled slashes.
        target = self.requestline.split()[1]
        request = Request(self.command, target, self.headers, self._read_body())
        self.server.requests.append(request)
        self.server.respond(request, self)

    def _read_body(self) -> bytes:
        if "chunked" not in self.headers.get("Transfer-Encoding", ""):
            return self.rfile.read(int(self.headers.get("Content-Length", 0)))
        chunks = []
        while size := int(self.rfile.readline().partition(b";")[0], 16):
            chunks.append(self.rfile.read(size))
            self.rfile.readline()
        while self.rfile.readline().strip():
            pass
        return b"".join(chunks)


Responder = Callable[[Request, Exchange], None]


def say_hello(request: Request, exchange: Exchange) -> None:
    exchange.reply(200, b"hello from upstream\n")


class Upstream(ThreadingHTTPServer):
    """Serves on `listener` (by default a free loopback port), over TLS if given a context."""

    def __init__(
        self,
        tls: ssl.SSLContext | None,
        respond: Responder = say_hello,
        listener: socket.socket | None = None,
    ) -> None:
        listener = listener or socket.create_server(("127.0.0.1", 0))
        super().__init__(listener.getsockname(), Exchange, bind_and_activate=False)
        self.socket.close()
        self.socket = listener
        self.port: int = listener.getsockname()[1]
        self.respond = respond
        self.requests: list[Request] = []
        # Unlike `requests`, these two also count what is too malformed to be parsed.
        self.request_lines: list[bytes] = []
        self.connections = 0
        self._tls = tls
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def verify_request(self, request: Any, client_address: Any) -> bool:
        self.connections += 1
        return True

    def finish_request(self, request: Any, client_address: Any) -> None:
        try:
            with self._tls.wrap_socket(request, server_side=True) if self._tls else request as peer:
                Exchange(peer, client_address, self)
        except OSError:
            pass  # Peers that hang up or reject the certificate are part of the tests.

    def close(self) -> None:
        self.shutdown()
        self.server_close()
