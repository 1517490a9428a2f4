"""`agent logs`, and the log's retention."""

import json
import os
import random
import select
import subprocess
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

# Never change this file: every release must read it whole.
VERSION_1 = (Path(__file__).parent / "fixtures/audit-v1.jsonl").read_text()
SESSION = "0123456789ab"


def line(session, number, age=0.0):
    moment = datetime.now(UTC) - timedelta(seconds=age)
    stamp = moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
    event = {"v": 1, "timestamp": stamp, "event_id": f"evt_{session}_{number}"}
    event |= {"session_id": session, "profile": "other", "action": "allowed"}
    return json.dumps(event, separators=(",", ":")) + "\n"


def write_log(workspace, session, text):
    return workspace.write(workspace.audit_folder / f"agent-{session}.jsonl", text, 0o600)


def logs(workspace, *arguments):
    result = workspace.stashbase("agent", "logs", *arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout


def ids(workspace, *arguments):
    return [
        json.loads(each)["event_id"] for each in logs(workspace, "--json", *arguments).splitlines()
    ]


def test_format_version_1_is_read_whole(workspace):
    write_log(workspace, SESSION, VERSION_1)
    assert logs(workspace, "--json") == logs(workspace, "list", "--json") == VERSION_1
    result = workspace.stashbase("agent", "logs")
    assert result.stderr == ""
    shown = result.stdout.splitlines()
    for text, event in zip(shown, map(json.loads, VERSION_1.splitlines()), strict=True):
        fields = ("timestamp", "event_id", "action", "destination_host", "path", "binding_name")
        assert [event[f] for f in (*fields, "reason") if event.get(f, "") not in text] == []


def test_each_filter(workspace):
    write_log(workspace, SESSION, VERSION_1)
    write_log(workspace, "f" * 12, line("f" * 12, 11, age=7200) + line("f" * 12, 12, age=60))
    for flags, expected in {
        "--limit 3": [10, 11, 12],
        "--since 1h": [12],
        "--since 3H --limit 0": [11, 12],
        "--since 2026-03-01T10:09 --profile team": [9, 10],
        "--since 2026-03-01 --limit 0": [*range(1, 13)],
        "--profile other": [11, 12],
        "--profile oth": [],
        "--action allowed": [2, 11, 12],
        "--action Injected --limit 1": [5],
        "--host API.GitHub.com": [4, 5],
        "--host github.com": [],
        "--host *.github.com --action denied": [6],
        "--host localhost:8443": [7],
        "--host localhost:443": [],
        "--session ffffffffffff": [11, 12],
        "--session evt_ffffffffffff_12": [11, 12],
        f"--id evt_{SESSION}_1": [1],
        f"--id evt_{SESSION}_1 --session ffffffffffff": [],
        "--reason upstream": [7],
    }.items():
        assert [int(id.split("_")[2]) for id in ids(workspace, *flags.split())] == expected, flags
    assert "denied" in workspace.stashbase("agent", "logs", "--action", "deny").stderr


def test_bad_filters_are_named(workspace):
    for flags in ("--since soon", "--session ../x", "--id 7", "--host a/b", "summary --by path"):
        result = workspace.stashbase("agent", "logs", *flags.split())
        assert result.returncode == 2
        assert flags.split()[-2] in result.stderr


def test_summary(workspace):
    write_log(workspace, SESSION, VERSION_1)

    def groups(*flags):
        summary = json.loads(logs(workspace, "summary", "--json", *flags))
        return [(group["name"], group["events"], group["denied"]) for group in summary["groups"]]

    assert groups()[:3] == [
        ("api.github.com", 2, 0),
        ("api.openai.com", 1, 0),
        ("gist.github.com", 1, 1),
    ]
    assert groups("--by", "binding") == [("GH_TOKEN", 4, 0), ("OPENAI_API_KEY", 2, 0)]
    assert groups("--by", "action", "--limit", "1") == [("session_ended", 1, 0)]
    assert groups("--profile", "none") == []
    assert logs(workspace, "summary").splitlines()[-1].split()[:4] == ["10", "2", "1", "1"]


@pytest.mark.parametrize("files", [1, 2, 7, 100])
def test_interleaved_runs_are_merged_in_order(workspace, files):
    chance, texts, expected = random.Random(files), {}, []
    for number in range(2000):
        session = f"{chance.randrange(files):012x}"
        texts[session] = texts.get(session, "") + line(session, number, age=10_000 - number)
        expected.append(f"evt_{session}_{number}")
    for session, text in texts.items():
        write_log(workspace, session, text)
    assert ids(workspace, "--limit", "0") == expected
    assert ids(workspace, "--limit", "333") == expected[-333:]


@pytest.fixture
def follow(workspace):
    started = []

    def start(*flags):
        command = [workspace.binary, "agent", "logs", "--follow", "--json", *flags]
        started.append(workspace.popen(*command, stdout=subprocess.PIPE, bufsize=0))

        def next_event():
            assert select.select([started[-1].stdout], [], [], 60)[0], "no event came"
            return json.loads(started[-1].stdout.readline())

        return next_event

    yield start
    for process in started:
        process.kill()
        process.communicate()


def test_follow_finishes_a_half_written_line_and_sees_new_runs(workspace, follow):
    late = line(SESSION, 3, age=5)
    old = line(SESSION, 1, age=9) + line(SESSION, 2, age=8)
    write_log(workspace, SESSION, old)
    half = write_log(workspace, "e" * 12, late[:40])
    next_event = follow("--limit", "1")
    assert next_event()["event_id"] == f"evt_{SESSION}_2"
    with half.open("a") as file:
        file.write(late[40:])
    assert next_event() == json.loads(late)
    workspace.run("true")
    assert [next_event()["action"] for _ in range(2)] == ["session_started", "session_ended"]


def test_follow_before_the_first_run(workspace, follow):
    next_event = follow("--action", "session_ended")
    workspace.sh("exit 7")
    assert next_event()["exit_status"] == 7
    assert workspace.audit_folder.stat().st_mode & 0o777 == 0o700


def age(file, days):
    moment = time.time() - days * 86400
    os.utime(file, (moment, moment), follow_symlinks=False)
    return file


def test_old_logs_go_and_what_is_not_ours_stays(workspace):
    folder = workspace.audit_folder
    expired = age(write_log(workspace, SESSION, VERSION_1), 31)
    target = age(workspace.write("target.jsonl", VERSION_1), 31)
    (folder / f"agent-{'d' * 12}.jsonl").symlink_to(target)
    kept = [
        target,
        age(write_log(workspace, "a" * 12, VERSION_1), 29),
        age(write_log(workspace, "b" * 12, "my notes\n"), 31),
        age(write_log(workspace, "incident", VERSION_1), 31),
        age(workspace.mkdir(folder / f"agent-{'c' * 12}.jsonl"), 31),
        age(folder / f"agent-{'d' * 12}.jsonl", 31),
    ]
    assert workspace.run("true").returncode == 0
    assert not expired.exists()
    assert [file for file in kept if not file.exists()] == []


def test_the_newest_thousand_stay(workspace):
    files = [age(write_log(workspace, f"{n:012x}", VERSION_1), n / 100) for n in range(1010)]
    workspace.run("true")
    assert [file.exists() for file in files] == [True] * 999 + [False] * 11
    assert len(list(workspace.audit_folder.iterdir())) == 1000


def test_a_running_sessions_log_stays_until_it_ends(workspace):
    command = workspace.agent("sh", "-c", "echo ready; read -r line")
    with workspace.popen(*command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as running:
        assert running.stdout.readline() == b"ready\n"
        (log,) = workspace.audit_folder.iterdir()
        age(log, 40)
        workspace.run("true")
        assert log.exists()
    age(log, 40)
    workspace.run("true")
    assert not log.exists()
