#!/usr/bin/python3
"""Speaks as bench_client does, but each load is a run of h2load: one connection, many streams."""

import os
import re
import subprocess
import sys

# h2load knows no proxy. In the sandbox it is captured, which takes a name other than localhost.
HOST = "api.bench.test" if "HTTPS_PROXY" in os.environ else "localhost"
REQUESTS_A_SECOND = 40_000
UNITS = {"s": 1, "ms": 1e-3, "us": 1e-6}

for line in sys.stdin:
    streams, _, _, size, seconds = line.split()
    count = max(int(streams), int(REQUESTS_A_SECOND * float(seconds)))
    command = ["h2load", "-n", str(count), "-m", streams, "--npn-list=h2", "-N", "30"]
    command += ["--tls13-ciphers=TLS_AES_128_GCM_SHA256"]
    command += ["-H", f"authorization: Bearer {os.environ['TOKEN']}"]
    command += [f"https://{HOST}:{sys.argv[1]}/bytes/0/{size}"]
    report = subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout
    took = re.search(r"finished in ([\d.]+)(\w+)", report)
    if took and f" {count} 2xx" in report and f"({count * int(size)}) data" in report:
        print("done", count, float(took[1]) * UNITS[took[2]], 0, flush=True)
    else:
        print("failed", *re.findall(r"(?:requests|status codes): .*", report), flush=True)
