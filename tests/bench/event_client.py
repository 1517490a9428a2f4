#!/usr/bin/python3
"""Reads event streams. It is started like client.cpp, and takes and gives the same lines.

A load opens its connections and reads one event from each, then follows the last for its seconds.
The streams stay open. The median is that of the time from an event's making to its arrival.
"""

import http.client
import os
import resource
import ssl
import sys
import time
from statistics import median
from urllib.parse import urlsplit


def open_stream(port: int, tls: ssl.SSLContext, seconds: str) -> http.client.HTTPResponse:
    proxy = urlsplit(os.environ.get("HTTPS_PROXY", f"//localhost:{port}"))
    connection = http.client.HTTPSConnection(proxy.netloc, context=tls, timeout=30)
    if proxy.scheme:
        connection.set_tunnel("localhost", port)
    connection.request(
        "GET", f"/events/{seconds}", headers={"Authorization": f"Bearer {os.environ['TOKEN']}"}
    )
    return connection.getresponse()


def age(event: bytes) -> float:
    return time.monotonic() - float(event.split()[1])


def main() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    tls = ssl.create_default_context()
    streams = []
    for line in sys.stdin:
        connections, *_, seconds = line.split()
        ages = []
        for _number in range(int(connections)):
            streams.append(open_stream(int(sys.argv[1]), tls, seconds))
            ages.append(age(streams[-1].readline()))
        if float(seconds) > 0:
            ages += [age(event) for event in streams[-1] if event.strip()]
        print("done", len(ages), seconds, median(ages), flush=True)


if __name__ == "__main__":
    main()
