#!/usr/bin/python3
"""Pushes as git does. It is started like client.cpp, and takes and gives the same lines.

A load is one push whose pack has the size of its upload. A push to main must be refused first, or
the figure would not be that of a checked push.
"""

import http.client
import itertools
import os
import sys
import time
from urllib.parse import urlsplit

PIECE = bytes(1_000_000)


def arrives(port: int, branch: str, size: int) -> bool:
    command = f"{'1' * 40} {'2' * 40} refs/heads/{branch}\0 report-status\n"
    head = f"{len(command) + 4:04x}{command}0000PACK".encode()
    pieces = size // len(PIECE)
    length = len(head) + pieces * len(PIECE)
    connection = http.client.HTTPSConnection(urlsplit(os.environ["HTTPS_PROXY"]).netloc, timeout=60)
    connection.set_tunnel("localhost", port)
    connection.request(
        "POST",
        f"/bytes/{length}/1/git-receive-pack",
        itertools.chain([head], itertools.repeat(PIECE, pieces)),
        {
            "Authorization": f"Bearer {os.environ['TOKEN']}",
            "Content-Type": "application/x-git-receive-pack-request",
            "Content-Length": str(length),
        },
    )
    return connection.getresponse().read() == b"\0"


def main() -> None:
    port = int(sys.argv[1])
    for line in sys.stdin:
        unchecked = arrives(port, "main", 0)
        start = time.perf_counter()
        if unchecked or not arrives(port, "agent/fix", int(line.split()[2])):
            print("failed the rule on branches did not decide", flush=True)
            continue
        seconds = time.perf_counter() - start
        print("done", 1, seconds, seconds, flush=True)


if __name__ == "__main__":
    main()
