"""Measures stashbase beside its peers, and prints a Markdown table. See docs/performance.md."""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from api import check_rows, push_rows
from commands import command_rows
from containment import containment_rows
from processes import ON_LOAD_CORE, Failure, await_port, free_port, running
from session import Session
from streams import stream_rows
from support import REPOSITORY
from support.authority import Authority
from targets import TARGETS, TOKEN, Site, Target
from workloads import WORKLOADS, Effort, Workload

FAILED = "failed"
GROUPS = ("api", "commands", "containment", "streams")


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    for flag, names in (("--targets", list(TARGETS)), ("--workloads", list(WORKLOADS))):
        parser.add_argument(
            flag, nargs="+", choices=names, default=names, metavar="NAME", help=", ".join(names)
        )
    parser.add_argument("--seconds", type=float, default=1, help="length of a round (default: 1)")
    parser.add_argument("--rounds", type=positive, default=3, help="rounds a figure (default: 3)")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--commands", action="store_true", help="time the other commands instead")
    instead.add_argument("--containment", action="store_true", help="time the sandbox instead")
    instead.add_argument("--streams", action="store_true", help="time scrubbing and events instead")
    instead.add_argument("--api", action="store_true", help="time the rules on APIs instead")
    parser.add_argument("--push", type=positive, default=1000, help="MB pushed (default: 1,000)")
    parser.add_argument(
        "--files", type=positive, default=200_000, help="size of its project (default: 200,000)"
    )
    parser.add_argument(
        "--events", type=positive, default=10**6, help="events in a log (default: a million)"
    )
    parser.add_argument("--open", type=positive, default=1000, help="open streams (default: 1,000)")
    parser.add_argument("--build", type=Path, default=REPOSITORY / "build", help="build folder")
    parser.add_argument("--list-targets", action="store_true", help=argparse.SUPPRESS)
    return parser.parse_args()


def cell(site: Site, scratch: Path, target: Target, workload: Workload, effort: Effort) -> str:
    if workload.rules and not target.has_rules:
        return ""
    session = Session(site, target, scratch, workload.rules)
    try:
        return workload.measure(session, effort) or ""
    except Failure as failure:
        print(f"{target.title}: {workload.title}: {failure}", session.last_words(), file=sys.stderr)
        return FAILED


def print_row(cells: Iterable[str]) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def main() -> int:
    arguments = parse_arguments()
    if arguments.list_targets:
        groups = [name for name in GROUPS if getattr(arguments, name)]
        print(*(groups or arguments.targets))
        return 0
    effort = Effort(arguments.seconds, arguments.rounds)
    workloads = [WORKLOADS[name] for name in arguments.workloads]
    build = arguments.build.resolve()
    programs = build / "tests/bench"
    status = 0
    # Not in /tmp, which sandboxes replace.
    with tempfile.TemporaryDirectory(prefix="stashbase-bench-", dir="/var/tmp") as name:
        scratch = Path(name)
        if arguments.commands:
            for row in command_rows(build / "stashbase", scratch, effort.rounds, arguments.events):
                print_row(row)
            return 0
        if arguments.containment:
            binary = build / "stashbase"
            for row in containment_rows(binary, scratch, effort.rounds, arguments.files):
                print_row(row)
            return 0
        scratch.chmod(0o755)
        authority = Authority(scratch / "authority")
        site = Site(build / "stashbase", programs / "bench_client", authority, free_port())
        serve = [programs / "bench_origin", str(site.origin_port), *authority.issue("localhost")]
        env = {"PATH": os.environ["PATH"], "TOKEN": TOKEN}
        if arguments.streams:
            env["TEXT"] = "".join(
                page.read_text() for page in sorted(REPOSITORY.glob("docs/*.md"))
            )[:65536]
        with running([*ON_LOAD_CORE, *map(str, serve)], env=env) as origin:
            await_port(origin, site.origin_port)
            if arguments.api:
                for row in check_rows(programs / "bench_api", effort):
                    print_row(row)
                print()
                for row in push_rows(site, scratch, arguments.push):
                    print_row(row)
                return 0
            if arguments.streams:
                for row in stream_rows(site, scratch, effort, arguments.open):
                    print_row(row)
                return 0
            print_row(["Program", *(workload.title for workload in workloads)])
            print_row(["---", *("--:" for _ in workloads)])
            for name in arguments.targets:
                cells = [cell(site, scratch, TARGETS[name], each, effort) for each in workloads]
                print_row([TARGETS[name].title, *cells])
                if name == "stashbase" and FAILED in cells:
                    status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
