#!/usr/bin/python3
"""Speaks as bench_client does, but each connection is a curl process, started after the last."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

command = ["curl", "--silent", "--show-error", "--fail", "--noproxy", ""]
command += ["--header", f"Authorization: Bearer {os.environ['TOKEN']}"]
if "HTTPS_PROXY" not in os.environ:
    # Reading the system's roots is much of curl's start, and no user is spared it.
    bundles = ("/etc/ssl/certs/ca-certificates.crt", os.environ["SSL_CERT_FILE"])
    Path("roots.pem").write_bytes(b"".join(Path(bundle).read_bytes() for bundle in bundles))
    command += ["--cacert", "roots.pem"]

for line in sys.stdin:
    clients, _, _, size, _ = line.split()
    times = []
    for _client in range(int(clients)):
        start = time.perf_counter()
        body = subprocess.check_output(
            [*command, f"https://localhost:{sys.argv[1]}/bytes/0/{size}"]
        )
        times.append(time.perf_counter() - start)
        if len(body) != int(size):
            sys.exit("wrong body size")
    print("done", len(times), sum(times), statistics.median(times), flush=True)
