"""What the rules that read an API add to a request, and what a push costs in memory."""

import subprocess
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from processes import ON_TARGET_CORE, Failure
from session import Load, Session
from targets import TARGETS, Setup, Site, Target
from workloads import MB, Effort

_SIZES = {"2 KB": 2048, "64 KiB": 1 << 16, "1 MiB": 1 << 20}


def check_rows(program: Path, effort: Effort) -> Iterator[list[str]]:
    """A table with its heading. The last column is near 1 where the growth is linear."""
    yield ["Check", *_SIZES, "Cost of a byte, 1 MiB to 64 KiB"]
    yield ["---", *["--:"] * (len(_SIZES) + 1)]
    command = [*ON_TARGET_CORE, str(program), str(effort.seconds), *map(str, _SIZES.values())]
    for line in subprocess.check_output(command, text=True).splitlines():
        title, *figures = line.split("\t")
        costs = [float(figure) for figure in figures]
        growth = costs[2] / _SIZES["1 MiB"] / (costs[1] / _SIZES["64 KiB"])
        yield [title, *(f"{cost:,.1f} µs" for cost in costs), f"{growth:.2f}"]


def _with_branch_rule(site: Site, folder: Path, rules: int) -> Setup:
    setup = TARGETS["stashbase"].prepare(site, folder, rules)
    (folder / "profile.toml").write_text(
        '[[secrets.TOKEN.rules]]\neffect = "allow"\nhosts = ["localhost"]\n'
        'operations = ["git:push"]\nresources = ["refs/heads/agent/*"]\n'
        f'[upstream]\nca_files = ["{site.authority.certificate}"]\n'
    )
    return setup


def push_rows(site: Site, scratch: Path, megabytes: int) -> Iterator[list[str]]:
    """A table with its heading."""
    yield ["Push under a rule on branches", "Speed", "Peak memory"]
    yield ["---", "--:", "--:"]
    site = replace(site, client=Path(__file__).with_name("push_client.py"))
    with Session(site, Target("stashbase", _with_branch_rule), scratch, 0).client() as client:
        for size in (max(megabytes // 100, 1), megabytes):
            outcome = client.apply(Load(upload=size * MB), 0)
            if not (usage := client.usage()):
                raise Failure("its memory is unknown")
            speed = size / outcome.seconds
            yield [f"{size:,} MB", f"{speed:,.0f} MB/s", f"{usage.peak_bytes / MB:.1f} MB"]
