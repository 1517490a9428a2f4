"""No profile takes effect unseen, and nobody is asked without a cause."""

import json
import os
import select
import shutil
from subprocess import PIPE

import pytest

PROFILE = ".stashbase/agents/coding.toml"
NARROW = 'egress_hosts = ["a.example.test"]\n'
WIDE = 'egress_hosts = ["*"]\n'
DIRECTORY = ("--profile-source", "directory")
IN_RUN = "during a run"


def run(workspace, *flags, script="echo started", **options):
    return workspace.sh(script, policy=None, flags=flags, **options)


def starts(workspace, *flags, **options):
    result = run(workspace, *flags, **options)
    assert (result.returncode, result.stdout) == (0, "started\n"), result.stderr
    return result.stderr


def refusal(workspace, *flags):
    result = run(workspace, *flags)
    assert (result.returncode, result.stdout) == (2, ""), result.stderr
    return result.stderr


def agent_does(workspace, script, *flags):
    """Without the sandbox, so that the write succeeds whatever the sandbox protects."""
    result = run(workspace, "--no-sandbox", *flags, script=script)
    assert result.returncode == 0, result.stderr
    return result.stderr


def trust(workspace, *arguments):
    result = workspace.stashbase("agent", "trust", *arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout


def listed(workspace, *arguments):
    output = workspace.stashbase("agent", "profiles", "list", "--json", *arguments).stdout
    return [
        (p["name"], p["source"], p["trust"], p["shadowed_by"])
        for p in json.loads(output)["profiles"]
    ]


def at_terminal(workspace, answer, *arguments, typed_ahead=""):
    """Runs stashbase on a terminal, answers its question, and returns its status and the screen."""
    master, slave = os.openpty()
    os.fchown(slave, workspace.uid, workspace.gid)
    os.write(master, typed_ahead.encode())
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), slave)
    process = workspace.popen("setsid", "--ctty", workspace.binary, *arguments, **streams)
    os.close(slave)
    screen = b""
    try:
        while select.select([master], [], [], 60)[0]:
            screen += os.read(master, 65536)
            if screen.endswith(b"[y/N] "):
                os.write(master, answer.encode())
    except OSError:
        pass
    status = process.wait(60)
    os.close(master)
    return status, screen.decode()


def git(workspace, *arguments):
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.test")
    result = workspace.outside("git", *identity, *arguments)
    assert result.returncode == 0, result.stderr


def test_trust_covers_one_text_until_it_is_revoked(workspace):
    file = workspace.write(PROFILE, NARROW)
    assert "`stashbase agent trust coding`" in refusal(workspace)
    starts(workspace, *DIRECTORY)
    assert "not trusted yet" in refusal(workspace)
    assert "+ egress_hosts" in trust(workspace)
    starts(workspace)
    assert [e["file"] for e in json.loads(trust(workspace, "--list", "--json"))["trusted"]] == [
        str(file)
    ]
    workspace.write(PROFILE, WIDE)
    assert "has changed since you trusted it" in refusal(workspace)
    trust(workspace, "coding")
    starts(workspace)
    trust(workspace, "--revoke")
    assert "not trusted yet" in refusal(workspace)


def test_the_terminal_shows_what_changed_and_asks_once(workspace):
    table = '[secrets.KEY]\noptional = true\n# a\n# b\nhosts = ["{}"]\n'
    workspace.write(PROFILE, table.format("a.example.test"))
    trust(workspace)
    workspace.write(PROFILE, table.format("b.example.test") + "# \u009b2J \u202e\n")
    command = ("agent", "run", "--silent", "--", "echo", "started")
    for answer in ("\n", "no\n", "\x04"):
        status, screen = at_terminal(workspace, answer, *command, typed_ahead="y\n")
        assert status == 2 and "started\r\n" not in screen
    status, screen = at_terminal(workspace, "y\n", *command)
    assert status == 0 and screen.endswith("started\r\n")
    assert "[secrets.KEY]" in screen and "optional = true" not in screen
    assert '- hosts = ["a.example.test"]' in screen and '+ hosts = ["b.example.test"]' in screen
    assert "b.example.test" in screen.split("Lines: 2 added, 1 removed.")[1]
    assert screen.isascii() and "\x1b" not in screen
    assert at_terminal(workspace, "n\n", *command) == (0, "started\r\n")


def test_the_trust_command_asks_at_a_terminal(workspace):
    workspace.write(PROFILE, NARROW)
    assert at_terminal(workspace, "n\n", "agent", "trust")[0] == 1
    refusal(workspace)
    assert at_terminal(workspace, "Yes\n", "agent", "trust")[0] == 0
    starts(workspace)


def test_a_file_that_is_no_profile_is_not_shown(workspace):
    workspace.write(".env", 'PASSWORD="made-up-value"\n')
    result = workspace.stashbase("agent", "trust", "--policy-file", ".env")
    assert result.returncode == 2 and "made-up-value" not in result.stdout + result.stderr


def test_a_change_by_the_agent_outlasts_the_users_next_edit(workspace):
    workspace.write(PROFILE, NARROW)
    said = agent_does(workspace, f"echo '{WIDE}' > {PROFILE}", *DIRECTORY)
    assert f"{PROFILE} changed during this run" in said
    workspace.write(PROFILE, WIDE + "# the user's line\n")
    for flags in ((), DIRECTORY, ("--policy-file", PROFILE)):
        assert IN_RUN in refusal(workspace, *flags)
    workspace.write(PROFILE, NARROW)
    starts(workspace, *DIRECTORY)


@pytest.mark.parametrize(
    "script",
    [
        "cp wide/p.toml ci/p.toml",
        "cp wide/p.toml ci/p.toml && touch -d 2001-01-01 ci/p.toml",
        "mv wide/p.toml ci/p.toml",
        "ln -sf ../wide/p.toml ci/p.toml",
        "mv ci old && ln -s wide ci",
        "mv ci old && mv wide ci",
        "mv ci old && mv wide ci && touch ci/other",
    ],
)
@pytest.mark.parametrize("used_before", [False, True])
def test_a_policy_file_that_a_run_put_in_place_is_refused(workspace, script, used_before):
    workspace.write("ci/p.toml", NARROW)
    workspace.write("wide/p.toml", WIDE)
    flags = ("--policy-file", "ci/p.toml")
    if used_before:
        starts(workspace, *flags)
    assert run(workspace, script=script).returncode == 0
    assert "agent trust --policy-file ci/p.toml" in refusal(workspace, *flags)
    trust(workspace, *flags)
    starts(workspace, *flags)


def test_a_global_profile_that_a_run_wrote_is_refused(workspace):
    agent_does(workspace, "cd; mkdir -p .config/stashbase/agents && cd .config/*/* && >coding.toml")
    assert IN_RUN in refusal(workspace)
    assert listed(workspace)[0] == ("coding", "global", "changed-during-run", None)
    trust(workspace)
    starts(workspace)


def test_removing_a_profile_does_not_bring_in_a_wider_one(workspace):
    workspace.write(PROFILE, "")
    trust(workspace)
    agent_does(workspace, f"rm {PROFILE}")
    assert "was removed during a run" in refusal(workspace)
    trust(workspace)
    assert "built-in" in starts(workspace)


def test_a_run_that_is_going_or_was_killed_counts(workspace):
    workspace.write(PROFILE, NARROW)
    script = f"echo '{WIDE}' | tee {PROFILE} > new.toml; echo written; sleep 60"
    command = workspace.agent("sh", "-c", script, policy=None, flags=["--no-sandbox", *DIRECTORY])
    with workspace.popen(*command, stdin=PIPE, stdout=PIPE, start_new_session=True) as launcher:
        try:
            assert launcher.stdout.readline() == b"written\n"
            assert IN_RUN in refusal(workspace, *DIRECTORY)
            assert IN_RUN in refusal(workspace, "--policy-file", "new.toml")
        finally:
            launcher.kill()
    assert IN_RUN in refusal(workspace, *DIRECTORY)
    assert IN_RUN in refusal(workspace, "--policy-file", "new.toml")
    workspace.write("later.toml", WIDE)
    starts(workspace, "--policy-file", "later.toml")


def test_edits_between_runs_are_never_questioned(workspace):
    workspace.write("ci/first.toml", NARROW)
    workspace.write("ci/second.toml", NARROW)
    busy = "touch ci/made made && echo started"
    starts(workspace, "--policy-file", "ci/first.toml", script=busy)
    starts(workspace, "--policy-file", "ci/second.toml")
    for n in range(5):
        workspace.write(PROFILE, f"# {n}")
        starts(workspace, *DIRECTORY)
        workspace.write(f"new{n}.toml", NARROW)
        starts(workspace, "--policy-file", f"new{n}.toml")
        workspace.write(workspace.home / ".config/stashbase/agents/mine.toml", f"# {n}")
        starts(workspace, "--profile", "mine")
    starts(workspace, "--policy-file", "/dev/null")


def test_a_fresh_checkout_is_not_questioned(workspace):
    workspace.write(PROFILE, NARROW)
    agent_does(workspace, f"echo '{WIDE}' > {PROFILE}", *DIRECTORY)
    shutil.rmtree(workspace.project)
    workspace.write(PROFILE, "# the next commit")
    starts(workspace, *DIRECTORY)


def test_many_runs_at_once(workspace):
    workspace.write(PROFILE, NARROW)
    command = workspace.agent("true", policy=None, flags=DIRECTORY)
    launchers = [workspace.popen(*command, stdin=PIPE, start_new_session=True) for _ in range(16)]
    for launcher in launchers:
        launcher.communicate(timeout=120)
        assert launcher.returncode == 0
    store = workspace.audit_folder.parent / "trust"
    assert len((store / "runs-1").read_text().strip().splitlines()) == 16
    assert not list((store / "running").iterdir())


def test_the_store_is_private_and_trusts_nothing_that_it_cannot_read(workspace):
    workspace.write(PROFILE, NARROW)
    trust(workspace)
    [record] = (workspace.audit_folder.parent / "trust/profiles").iterdir()
    assert record.stat().st_mode & 0o077 == 0
    probe = f"cat {record} || echo >> {record}"
    assert workspace.outside("sh", "-c", probe).returncode == 0
    before = record.read_text()
    result = run(workspace, script=probe)
    assert result.returncode != 0 and (result.stdout, record.read_text()) == ("", before)
    record.write_text(record.read_text().replace("stashbase-trust 1", "stashbase-trust 2"))
    assert "later release" in refusal(workspace)
    record.write_text("")
    assert "not trusted yet" in refusal(workspace)


def test_uncommitted_changes_are_warned_of(workspace):
    git(workspace, "init")
    workspace.write(PROFILE, NARROW)
    assert "changes" not in starts(workspace, *DIRECTORY)
    git(workspace, "add", ".")
    assert "has staged changes" in starts(workspace, *DIRECTORY)
    git(workspace, "commit", "-m", "Add a profile")
    assert "changes" not in starts(workspace, *DIRECTORY)
    workspace.write(PROFILE, NARROW.replace("\n", "\r\n"))
    assert "changes" not in starts(workspace, *DIRECTORY)
    workspace.write(PROFILE, WIDE)
    assert "has unstaged changes" in starts(workspace, *DIRECTORY)
    assert starts(workspace, *DIRECTORY, "--silent") == ""


def test_asking_git_runs_nothing_of_the_repositorys(workspace):
    git(workspace, "init")
    workspace.write(PROFILE, NARROW)
    git(workspace, "add", ".")
    git(workspace, "commit", "-m", "Add a profile")
    ran = workspace.project / "ran"
    planted = workspace.write("bin/git", f"#!/bin/sh\necho >> {ran}\n", 0o755)
    workspace.write(".git/hooks/post-index-change", planted.read_text(), 0o755)
    workspace.write(".gitattributes", "* filter=x diff=x\n")
    for key in ("core.fsmonitor", "filter.x.clean", "diff.x.textconv", "core.pager"):
        git(workspace, "config", key, str(planted))
    workspace.write(PROFILE, WIDE)
    path = {"PATH": f"bin:{planted.parent}:/usr/bin:/bin"}
    assert "has unstaged changes" in starts(workspace, *DIRECTORY, env=path)
    assert workspace.stashbase("agent", "init", "other", env=path).returncode == 0
    assert not ran.exists()
    workspace.outside("git", "status")
    assert ran.exists()


def test_the_list_gives_source_trust_and_shadowing(workspace):
    workspace.write(PROFILE, NARROW)
    workspace.write(".stashbase/agents/api.toml", NARROW)
    workspace.write(workspace.home / ".config/stashbase/agents/coding.toml", "")
    (workspace.project / ".stashbase/agents/lost.toml").symlink_to("gone")
    trust(workspace, "api")
    assert listed(workspace) == [
        ("api", "directory", "trusted", None),
        ("coding", "directory", "untrusted", None),
        ("coding", "global", "not-needed", "directory"),
        ("coding", "built-in", "not-needed", "directory"),
        ("lost", "directory", "unreadable", None),
    ]
    assert {row[1] for row in listed(workspace, *DIRECTORY)} == {"directory"}
    assert "shadowed by the directory" in workspace.stashbase("agent", "profiles", "list").stdout
