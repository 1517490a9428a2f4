"""Runs as the agent, and sends the proxy bytes that no ordinary client would.

Reads a JSON list of attempts on standard input, and prints a JSON list of their answers.
"""

import http.client
import json
import os
import socket
import ssl
import sys
from string import Template
from typing import Any
from urllib.parse import urlsplit


def answer(connection: socket.socket, request: str, method: str = "GET") -> dict[str, Any]:
    try:
        connection.sendall(Template(request).safe_substitute(os.environ).encode("latin-1"))
    except OSError:
        pass  # A refusal may come before the whole request is sent.
    response = http.client.HTTPResponse(connection, method=method)
    response.begin()
    tunnel = method == "CONNECT" and response.status == 200
    return {"status": response.status, "body": "" if tunnel else response.read().decode()}


def attempt(
    tls: ssl.SSLContext, request: str, connect: str | None, server_name: str | None
) -> dict[str, Any]:
    proxy = urlsplit(os.environ["HTTPS_PROXY"])
    with socket.create_connection((proxy.hostname, proxy.port or 80), timeout=60) as connection:
        if connect is not None:
            head = f"CONNECT {connect} HTTP/1.1\r\nHost: {connect}\r\n\r\n"
            if (opened := answer(connection, head, "CONNECT"))["status"] != 200:
                return opened
        if server_name is None:
            return answer(connection, request)
        with tls.wrap_socket(connection, server_hostname=server_name) as secure:
            return answer(secure, request)


def main() -> None:
    # A hostile client does not care whose certificate it is shown.
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
    answers = []
    for fields in json.load(sys.stdin):
        try:
            answers.append(attempt(tls, **fields))
        except (OSError, http.client.HTTPException) as error:
            answers.append({"status": 0, "body": repr(error)})
    json.dump(answers, sys.stdout)


if __name__ == "__main__":
    main()
