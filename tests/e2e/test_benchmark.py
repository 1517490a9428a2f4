"""The benchmark still runs. Its figures are not judged here."""

import os
import subprocess
import sys

from support import BINARY, REPOSITORY


def test_stashbase_carries_the_benchmarks_loads_without_an_error():
    workloads = ["get", "connect", "post", "launch", "rules"]
    command = [sys.executable, REPOSITORY / "tests/bench/bench.py", "--build", BINARY.parent]
    command += ["--targets", "stashbase", "--workloads", *workloads]
    command += ["--seconds", "0.1", "--rounds", "1"]
    env = {**os.environ, "PYTHONPATH": str(REPOSITORY / "tests/e2e")}
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    name, *cells = result.stdout.splitlines()[-1].strip("| ").split(" | ")
    assert name == "stashbase"
    assert [cell[0].isdigit() for cell in cells] == [True] * len(workloads)


def test_every_timed_command_succeeds():
    command = [sys.executable, REPOSITORY / "tests/bench/bench.py", "--build", BINARY.parent]
    command += ["--commands", "--events", "2000", "--rounds", "1"]
    env = {**os.environ, "PYTHONPATH": str(REPOSITORY / "tests/e2e")}
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    assert "10,000 rules" in result.stdout and "2,000 events" in result.stdout


def test_the_cost_of_containment_is_measured():
    command = [sys.executable, REPOSITORY / "tests/bench/bench.py", "--build", BINARY.parent]
    command += ["--containment", "--files", "500", "--rounds", "1"]
    env = {**os.environ, "PYTHONPATH": str(REPOSITORY / "tests/e2e")}
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    rows = [line.split(" | ") for line in result.stdout.splitlines()[2:]]
    assert [row[2][0].isdigit() for row in rows] == [True] * 5


def test_scrubbing_and_streams_are_measured():
    command = [sys.executable, REPOSITORY / "tests/bench/bench.py", "--build", BINARY.parent]
    command += ["--streams", "--open", "20", "--seconds", "0.05", "--rounds", "1"]
    env = {**os.environ, "PYTHONPATH": str(REPOSITORY / "tests/e2e")}
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    rows = [line.split(" | ") for line in result.stdout.splitlines()[2:]]
    assert [row[2][0].isdigit() for row in rows] == [True] * 3


def test_every_protocols_check_and_a_push_are_measured():
    command = [sys.executable, REPOSITORY / "tests/bench/bench.py", "--build", BINARY.parent]
    command += ["--api", "--push", "100", "--seconds", "0.001"]
    env = {**os.environ, "PYTHONPATH": str(REPOSITORY / "tests/e2e")}
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    assert result.stdout.count(" µs") == 11 * 3 and "| 100 MB | " in result.stdout
