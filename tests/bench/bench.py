"""Measures stashbase beside its peers, and prints Markdown tables. See docs/performance.md."""

import argparse
import contextlib
import os
import signal
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from api import check_rows, push_rows
from chart import chart
from commands import command_rows
from comparison import compare
from containment import containment_rows
from editor import editor_rows
from everyday import everyday_rows
from processes import ON_LOAD_CORE, await_port, free_port, running
from report import comparison_text, rewrite, table
from streams import stream_rows
from support import REPOSITORY
from support.authority import Authority
from targets import PEERS, TARGETS, TOKEN, Site
from workloads import WORKLOADS, Effort

PAGE = REPOSITORY / "docs/performance.md"
GROUPS = ("api", "commands", "containment", "editor", "everyday", "streams")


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
    parser.add_argument("--seconds", type=float, help="length of a round (default: 0.25, or 1)")
    parser.add_argument("--rounds", type=positive, help="rounds a figure (default: 9, or 3)")
    parser.add_argument("--clients", type=positive, default=100, help="curls (default: 100)")
    parser.add_argument("--write", action="store_true", help="put the figures in the manual")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--commands", action="store_true", help="time the other commands instead")
    instead.add_argument("--containment", action="store_true", help="time the sandbox instead")
    instead.add_argument("--everyday", action="store_true", help="time npm, git and more instead")
    instead.add_argument("--streams", action="store_true", help="time scrubbing and events instead")
    instead.add_argument("--api", action="store_true", help="time the rules on APIs instead")
    instead.add_argument(
        "--editor", action="store_true", help="time the editor and reloads instead"
    )
    parser.add_argument(
        "--live", type=positive, default=100_000, help="events that it shows (default: 100,000)"
    )
    parser.add_argument("--push", type=positive, default=1000, help="MB pushed (default: 1,000)")
    parser.add_argument(
        "--files", type=positive, default=200_000, help="size of its project (default: 200,000)"
    )
    parser.add_argument(
        "--events", type=positive, default=10**6, help="events in a log (default: a million)"
    )
    parser.add_argument("--open", type=positive, default=1000, help="open streams (default: 1,000)")
    parser.add_argument(
        "--scales",
        type=positive,
        nargs="+",
        default=[1, 10],
        help="of everyday work (default: 1 10)",
    )
    parser.add_argument("--build", type=Path, default=REPOSITORY / "build", help="build folder")
    parser.add_argument("--list-targets", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    arguments.group = next((name for name in GROUPS if getattr(arguments, name)), None)
    whole = set(arguments.targets) == set(TARGETS) and set(arguments.workloads) == set(WORKLOADS)
    if arguments.write and not whole:
        parser.error("--write replaces every figure, so it takes no --targets or --workloads")
    return arguments


@contextlib.contextmanager
def served_site(build: Path, scratch: Path, **env: str) -> Iterator[Site]:
    scratch.chmod(0o755)
    authority, programs = Authority(scratch / "authority"), build / "tests/bench"
    site = Site(build / "stashbase", programs / "bench_client", authority, free_port())
    serve = [programs / "bench_origin", str(site.origin_port), *authority.issue("localhost")]
    env |= {"PATH": os.environ["PATH"], "TOKEN": TOKEN}
    with running([*ON_LOAD_CORE, *map(str, serve)], env=env) as origin:
        await_port(origin, site.origin_port)
        yield site


def group_text(arguments: argparse.Namespace, build: Path, scratch: Path) -> str:
    effort, binary = Effort(arguments.seconds or 1, arguments.rounds or 3), build / "stashbase"
    if arguments.commands:
        return table(command_rows(binary, scratch, effort.rounds, arguments.events))
    if arguments.containment:
        return table(containment_rows(binary, scratch, effort.rounds, arguments.files))
    if arguments.everyday:
        return table(everyday_rows(binary, scratch, effort.rounds, arguments.scales))
    if arguments.streams:
        text = "".join(page.read_text() for page in sorted(REPOSITORY.glob("docs/*.md")))
        with served_site(build, scratch, TEXT=text[:65536]) as site:
            return table(stream_rows(site, scratch, effort, arguments.open))
    with served_site(build, scratch) as site:
        if arguments.editor:
            return table(editor_rows(site, scratch, effort, arguments.live))
        checks = table(check_rows(build / "tests/bench/bench_api", effort))
        return f"{checks}\n\n{table(push_rows(site, scratch, arguments.push))}"


def main() -> int:
    arguments = parse_arguments()
    if arguments.list_targets:
        print(*([arguments.group] if arguments.group else arguments.targets + arguments.workloads))
        return 0
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the servers end too.
    os.environ["PATH"] += ":/usr/sbin"
    build, failed = arguments.build.resolve(), False
    # Not in /tmp, which sandboxes replace.
    with tempfile.TemporaryDirectory(prefix="stashbase-bench-", dir="/var/tmp") as name:
        if arguments.group:
            text = group_text(arguments, build, Path(name))
        else:
            effort = Effort(arguments.seconds or 0.25, arguments.rounds or 9, arguments.clients)
            with served_site(build, Path(name)) as site:
                results = compare(site, Path(name), arguments.targets, arguments.workloads, effort)
            text = comparison_text(results, arguments.workloads)
            failed = any(target not in PEERS for _, target in results.failed)
    print(text)
    if arguments.write and not failed:
        rewrite(PAGE, arguments.group or "comparison", text)
        if not arguments.group:
            PAGE.with_suffix(".svg").write_text(chart(results))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
