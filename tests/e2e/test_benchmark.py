"""The benchmark still runs. Its figures are not judged here."""

import os
import shutil
import subprocess
import sys

import pytest
from support import BINARY, REPOSITORY
from support.browser import MODULES


def bench(*arguments):
    command = [sys.executable, REPOSITORY / "tests/bench/bench.py", "--build", BINARY.parent]
    env = {**os.environ, "PYTHONPATH": str(REPOSITORY / "tests/e2e")}
    result = subprocess.run(
        [*command, *arguments], env=env, capture_output=True, text=True, timeout=300
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def rows(table):
    return [line[2:-2].split(" | ") for line in table.splitlines()[2:]]


def compare(targets, workloads):
    """The rows of the figures, and those of the targets."""
    effort = ["--seconds", "0.02", "--rounds", "2", "--clients", "2"]
    text = bench("--targets", *targets.split(), "--workloads", *workloads.split(), *effort)
    return map(rows, text.split("\n\n"))


def test_stashbase_and_the_relay_carry_the_loads_and_are_compared():
    figures, goals = compare("relay stashbase crowded", "get connect post idle")
    assert [sum(cell[:1].isdigit() for cell in row) for row in figures] == [6, 7, 7]
    assert [row[1] for row in goals] == ["Bare TLS relay", "Bare TLS relay", "stashbase", ""]


def test_a_distant_upstream_costs_a_direct_client_three_round_trips():
    (direct, _, coding), goals = compare("direct stashbase coding", "clients launch")
    assert float(direct[1]) >= 150 and coding[2][0].isdigit() and len(goals) == 2


def test_http2_is_carried_on_both_legs():
    if not all(shutil.which(name, path="/usr/bin:/usr/sbin") for name in ("h2load", "nginx")):
        pytest.skip("needs h2load and nginx, which scripts/bench installs")
    (figures,) = compare("stashbase", "http2")
    assert [cell[0].isdigit() for cell in figures[0][1:]] == [True] * 2


def test_every_timed_command_succeeds():
    text = bench("--commands", "--events", "2000", "--rounds", "1")
    assert "10,000 rules" in text and "2,000 events" in text


def test_the_cost_of_containment_is_measured():
    text = bench("--containment", "--files", "500", "--rounds", "1")
    assert [row[2][0].isdigit() for row in rows(text)] == [True] * 5


def test_everyday_work_succeeds_on_both_back_ends():
    if not all(map(shutil.which, ("brotli", "npm", "zstd"))):
        pytest.skip("needs brotli, npm and zstd, which scripts/bench installs")
    table = rows(bench("--everyday", "--scales", "1", "--rounds", "1"))
    assert [row[3][0].isdigit() for row in table] == [True] * 14


def test_scrubbing_and_streams_are_measured():
    text = bench("--streams", "--open", "20", "--seconds", "0.05", "--rounds", "1")
    assert [row[2][0].isdigit() for row in rows(text)] == [True] * 3


def test_reloads_and_the_editor_are_measured():
    if not shutil.which("chromium") or not MODULES.is_dir():
        pytest.skip("Chromium or playwright-core is missing: scripts/test installs them")
    table = rows(bench("--editor", "--live", "100", "--rounds", "1"))
    assert [row[1][0].isdigit() for row in table] == [True] * 5


def test_every_protocols_check_and_a_push_are_measured():
    text = bench("--api", "--push", "100", "--seconds", "0.001")
    assert text.count(" µs") == 11 * 3 and "| 100 MB | " in text
