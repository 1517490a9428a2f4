"""Times the commands that only inspect: on a usual profile, on many rules and on a long log."""

import subprocess
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median

from processes import Failure
from workloads import MANY_RULES, MB

_USUAL = """
egress_hosts = ["registry.npmjs.org", "*.githubusercontent.com"]
deny_hosts = ["gist.githubusercontent.com"]
presets = ["pypi"]

[secrets.GH_TOKEN]
hosts = ["api.github.com"]

[[policy_tests]]
name = "reads the user"
secret = "GH_TOKEN"
host = "api.github.com"
method = "GET"
path = "/user"
expect = "allow"
"""
_INSPECTING = (
    "validate --profile usual",
    "explain --profile usual --host api.github.com --method GET --path /user",
    "profiles list",
    "profiles show usual --effective",
    "policy test --profile usual",
    "policy diff .stashbase/agents/usual.toml .stashbase/agents/usual.toml",
    "presets list",
    "presets show pypi",
    "logs",
    "logs summary",
)
_ON_API_RULES = (
    "validate --profile api",
    "explain --verbose --profile api --host b7.s3.amazonaws.com --method PUT --path /a",
    "profiles show api --effective",
    "trust api --yes",
)
_READING = (
    "logs --limit 0",
    "logs --limit 0 --json",
    "logs summary --limit 0",
    "logs --host x.test",
)


def _rules(count: int) -> str:
    rule = (
        '[[network.api.rules]]\nendpoint = "h{}.example.com"\npath = "/r{}/*"\naction = "allow"\n'
    )
    return "".join(rule.format(number % 100, number) for number in range(count))


def _api_rules(count: int) -> str:
    rule = (
        '[[network.api.rules]]\nendpoint = "*.amazonaws.com"\noperation = "s3:PutObject"\n'
        'resource = "b{}/*"\naction = "allow"\n'
    )
    return "".join(rule.format(number) for number in range(count))


def _write_log(home: Path, events: int, files: int) -> None:
    """The files take turns, event by event, which is the hardest case for the merge."""
    folder = home / ".local/state/stashbase/audit"
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.iterdir():
        old.unlink()
    start = datetime.now(UTC) - timedelta(days=1)
    seconds = [f"{start + timedelta(seconds=n):%FT%T}" for n in range(events // 1000 + 1)]
    for file in range(files):
        session = f"{file:012x}"
        with (folder / f"agent-{session}.jsonl").open("w") as log:
            log.writelines(
                f'{{"v":1,"timestamp":"{seconds[n // 1000]}.{n % 1000:03}Z",'
                f'"event_id":"evt_{session}_{n // files + 1}","session_id":"{session}",'
                f'"profile":"usual","action":"injected","scheme":"https",'
                f'"destination_host":"h{n % 97}.example.com","destination_port":443,'
                f'"method":"GET","path":"/repos/acme/app/issues/{n}","binding_name":"GH_TOKEN",'
                f'"rule":"secrets.GH_TOKEN.hosts (usual.toml:7)","response_status":200,'
                f'"duration_ms":31,"request_bytes":0,"response_bytes":1024}}\n'
                for n in range(file, events, files)
            )


def _run(command: list[str], home: Path) -> tuple[float, str]:
    env = {"HOME": str(home), "PATH": "/usr/bin:/bin", "GH_TOKEN": "made-up-for-the-benchmark"}
    start = time.perf_counter()
    result = subprocess.run(
        command, env=env, cwd=home, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    )
    seconds = time.perf_counter() - start
    if result.returncode != 0:
        raise Failure(f"{' '.join(command)}: exit status {result.returncode}: {result.stderr}")
    return seconds, result.stderr


def command_rows(binary: Path, home: Path, rounds: int, events: int) -> Iterator[list[str]]:
    """The table, with its heading. `home` is an empty folder."""

    def row(words: str, given: str, target: str) -> list[str]:
        command = [str(binary), "agent", *words.split()]
        # This also warms up. A child of Python's own would count Python's memory in its peak.
        kibibytes = int(_run(["time", "--format=%M", *command], home)[1].split()[-1])
        seconds = median(_run(command, home)[0] for _ in range(rounds))
        return [
            f"`{words}`",
            given,
            f"{seconds * 1e3:,.1f}",
            f"{kibibytes * 1024 / MB:.1f}",
            target,
        ]

    profiles = home / ".stashbase/agents"
    profiles.mkdir(parents=True)
    (profiles / "usual.toml").write_text(_USUAL + _rules(20))
    yield ["Command", "Input", "ms", "Memory, MB", "Target"]
    yield ["---", "---", "--:", "--:", "---"]
    _write_log(home, 2000, 20)
    for words in _INSPECTING:
        yield row(words, "usual", "10 ms")
    (profiles / "large.toml").write_text(_rules(MANY_RULES))
    yield row("validate --profile large", f"{MANY_RULES:,} rules", "1 s")
    (profiles / "api.toml").write_text(_api_rules(MANY_RULES))
    for words in _ON_API_RULES:
        yield row(words, f"{MANY_RULES:,} rules on S3", "1 s")
    for files in (1, 1000):
        _write_log(home, events, files)
        for words in _READING:
            yield row(words, f"{events:,} events, files: {files:,}", "1 s, 50 MB")
