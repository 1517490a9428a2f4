"""A save loses nothing and trusts nothing unseen, and every text can be had back."""

import hashlib
import json
import os
import pwd
import shutil
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE

import pytest
from test_trust import DIRECTORY, NARROW, PROFILE, WIDE, agent_does, at_terminal, refusal, starts
from test_trust import trust as accept

FIXTURE = Path(__file__).parent / "fixtures/revision-v1"


def policy(workspace, *arguments, status=0):
    result = workspace.stashbase("agent", "policy", *arguments)
    assert result.returncode == status, result.stdout + result.stderr
    return result.stdout + result.stderr


def history(workspace, *flags):
    return json.loads(policy(workspace, "history", "--json", *flags))["revisions"]


def causes(workspace, *flags):
    return [revision["cause"] for revision in history(workspace, *flags)]


def store_of(workspace, file):
    key = hashlib.sha256(bytes(file)).hexdigest()
    return workspace.home / ".local/state/stashbase/revisions" / key


def with_revisions(workspace, *texts):
    for text in texts:
        file = workspace.write(PROFILE, text)
        accept(workspace)
    return file


@contextmanager
def running(workspace, script, *flags):
    """The agent runs `script`, in which `going` holds until the block ends."""
    script = f"going() {{ [ ! -e stop ]; }}; echo up; {script}"
    command = workspace.agent("sh", "-c", script, policy=None, flags=flags)
    process = workspace.popen(*command, stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True)
    try:
        assert process.stdout.readline() == "up\n", process.stderr.read()
        yield process
    finally:
        stop = workspace.write("stop", "")
        process.said = "".join(process.communicate(timeout=60))
        stop.unlink()


def test_a_hand_edit_is_one_revision_when_a_run_first_sees_it(workspace):
    assert "no revisions yet" in policy(workspace, "history")
    for text in (NARROW, NARROW, WIDE, WIDE):
        flags = workspace.policy(text)
        starts(workspace, *flags)
    author = pwd.getpwuid(workspace.uid).pw_name
    assert [
        (r["number"], r["author"], r["cause"], r["current"]) for r in history(workspace, *flags)
    ] == [
        (1, author, "first seen", False),
        (2, author, "edited by hand", True),
    ]
    assert policy(workspace, "history", "1", *flags) == NARROW
    compared = policy(workspace, "history", "--from", "1", "2", *flags)
    assert f"- {NARROW}" in compared and f"+ {WIDE}" in compared
    words = policy(workspace, "diff", "@1", "@2", *flags, status=1)
    assert "Access widens from revision 1 to revision 2" in words and "Newly allows" in compared
    workspace.policy("")
    assert "has changed since" in policy(workspace, "history", *flags)
    assert "0 added, 1 removed" in policy(workspace, "history", "--from", "2", *flags)


def test_restore_asks_keeps_the_bytes_and_leaves_nothing_to_trust(workspace):
    first = b"\xef\xbb\xbf# mine\r\n" + NARROW.encode()
    file = with_revisions(workspace, first, WIDE)
    assert "add --yes" in policy(workspace, "restore", "1", status=1)
    assert at_terminal(workspace, "n\n", "agent", "policy", "restore", "1")[0] == 1
    assert file.read_text() == WIDE
    status, screen = at_terminal(workspace, "y\n", "agent", "policy", "restore", "1")
    assert status == 0 and "as revision 3" in screen and file.read_bytes() == first
    starts(workspace)
    assert "Nothing to change" in policy(workspace, "restore", "1", "--yes")
    assert causes(workspace) == ["first seen", "edited by hand", "restore 1"]


@pytest.mark.parametrize("lost", ["deleted", "broken"])
def test_restore_mends_a_profile(workspace, lost):
    file = with_revisions(workspace, NARROW)
    file.unlink() if lost == "deleted" else file.write_text("egress_hosts = [")
    policy(workspace, "restore", "1", "--yes")
    assert file.read_text() == NARROW
    starts(workspace)
    if lost == "broken":
        assert policy(workspace, "history", "2") == "egress_hosts = [\n"
        assert "coding.toml:1" in policy(workspace, "restore", "2", "--yes", status=2)
        assert file.read_text() == NARROW


def test_a_save_keeps_mode_owner_and_symlink(workspace):
    link = with_revisions(workspace, NARROW, WIDE)
    target = workspace.write(workspace.home / "dotfiles/agent.toml", WIDE, 0o640)
    link.unlink()
    link.symlink_to(target)
    policy(workspace, "restore", "1", "--yes")
    status = target.stat()
    assert link.is_symlink() and target.read_text() == NARROW
    assert (status.st_mode & 0o777, status.st_uid) == (0o640, workspace.uid)
    assert os.listdir(target.parent) == ["agent.toml"]
    if workspace.uid != 0:
        target.chmod(0o440)
        assert "Permission denied" in policy(workspace, "restore", "2", "--yes", status=2)


def test_a_file_that_changes_before_the_answer_is_not_overwritten(workspace):
    file = with_revisions(workspace, NARROW, WIDE)
    master, slave = os.openpty()
    command = (workspace.binary, "agent", "policy", "restore", "1")
    process = workspace.popen(*command, stdin=slave, stderr=slave)
    screen = b""
    while not screen.endswith(b"[y/N] "):
        screen += os.read(master, 65536)
    file.write_text("# newer\n")
    os.write(master, b"y\n")
    assert process.wait(60) == 2 and b"changed meanwhile" in os.read(master, 65536)
    assert file.read_text() == "# newer\n"
    os.close(master)
    os.close(slave)


def test_a_save_that_is_killed_at_any_step_leaves_the_old_text_or_the_new(workspace):
    if not shutil.which("strace"):
        pytest.skip("strace, which kills the save at each of its steps, is missing")
    file = with_revisions(workspace, NARROW, WIDE)
    left = set()
    for call in ("write", "fchmod", "fsync", "?rename,?renameat,renameat2"):
        for nth in range(1, 20):
            kill = ("strace", "-o", "/dev/null", "-e", f"inject={call}:signal=KILL:when={nth}")
            command = (workspace.binary, "agent", "policy", "restore", "1", "--yes")
            killed = (
                workspace.outside(
                    *kill, *command, env={"ASAN_OPTIONS": "detect_leaks=0"}
                ).returncode
                != 0
            )
            assert [name.name for name in file.parent.glob("*.toml")] == ["coding.toml"]
            if killed:
                left.add(file.read_text())
            accept(workspace)
            policy(workspace, "restore", "2", "--yes")
            if not killed:
                break
    assert left == {NARROW, WIDE}
    assert os.listdir(file.parent) == ["coding.toml"]


def test_a_save_does_not_trust_what_was_not_seen(workspace):
    file = workspace.write(PROFILE, WIDE)
    starts(workspace, *DIRECTORY)
    workspace.write(PROFILE, NARROW)
    assert "not trusted yet" in policy(workspace, "restore", "1", "--yes", status=2)
    assert file.read_text() == NARROW
    for naming in (DIRECTORY, ("--policy-file", PROFILE)):
        workspace.write(PROFILE, NARROW)
        policy(workspace, "restore", "1", "--yes", *naming)
        assert "not trusted yet" in refusal(workspace)
    status, screen = at_terminal(workspace, "y\n", "agent", "policy", "restore", "2", "--yes")
    assert status == 0 and "not trusted yet" in screen and f"+ {NARROW.strip()}" in screen
    starts(workspace)


def test_what_an_agent_wrote_can_be_undone_but_not_built_on(workspace):
    file = with_revisions(workspace, "", NARROW)
    agent_does(workspace, f"echo '# planted' >> {PROFILE}")
    assert "during a run" in policy(workspace, "restore", "1", "--yes", status=2)
    policy(workspace, "restore", "2", "--yes")
    assert file.read_text() == NARROW
    starts(workspace)
    assert history(workspace)[2]["author"] == "unknown"
    assert "an agent may have written it" in policy(workspace, "restore", "3", status=1)


def test_saves_during_a_run_apply_and_give_the_agent_no_moment_to_write(workspace):
    file = with_revisions(workspace, NARROW, WIDE)
    files = ".stashbase/agents/* .stashbase/agents/.*.saving"
    attempt = f"for f in {files}; do echo '#' >> $f && echo wrote; done"
    with running(workspace, f"while going; do {attempt}; done 2>/dev/null") as agent:
        for number in "12121":
            saved = json.loads(policy(workspace, "restore", number, "--yes", "--json"))
            assert [run["outcome"] for run in saved["runs"]] == ["applied"]
    assert "wrote" not in agent.said and "changed during" not in agent.said
    assert file.read_text() == NARROW
    starts(workspace)
    assert "wrote" in workspace.outside("sh", "-c", attempt).stdout


def test_a_file_that_is_protected_by_itself_is_not_saved_during_a_run(workspace):
    guarded = '[filesystem]\ndeny_write = ["policy.toml"]\n'
    for text in (NARROW + guarded, WIDE + guarded):
        flags = workspace.policy(text)
        starts(workspace, *flags)
    with running(workspace, "read line", *flags):
        assert "End the run" in policy(workspace, "restore", "1", "--yes", *flags, status=2)
    policy(workspace, "restore", "1", "--yes", *flags)


def test_a_folder_that_a_run_would_quarantine_is_not_made(workspace):
    file = with_revisions(workspace, NARROW)
    shutil.rmtree(file.parents[1])
    with running(workspace, "read line"):
        assert "End the run" in policy(workspace, "restore", "1", "--yes", status=2)
    policy(workspace, "restore", "1", "--yes")
    assert file.read_text() == NARROW


def test_the_history_is_private_and_shows_no_password(workspace):
    text = '[upstream]\nproxy = "http://me:{}@proxy.example.test:3128"\n'
    file = with_revisions(workspace, text.format("hunter-one"), text.format("hunter-two"))
    for command in (("history", "1"), ("history", "--from", "1", "2"), ("restore", "1", "--yes")):
        for form in ((), ("--json",)):
            assert "hunter" not in policy(workspace, *command, *form)
    assert "hunter-one" in file.read_text()
    stored = store_of(workspace, file) / "1"
    assert (stored.stat().st_mode & 0o777, stored.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    assert "hunter" in workspace.outside("cat", stored).stdout
    opened = f'[filesystem]\nread_only = ["{workspace.home}"]\n'
    assert workspace.run("cat", stored, policy=opened).returncode == 1


def test_version_1_opens_and_damage_is_named(workspace):
    file = workspace.write(PROFILE, "")
    accept(workspace)
    stored = FIXTURE.read_text()
    workspace.write(store_of(workspace, file) / "7", stored)
    workspace.write(store_of(workspace, file) / "8", stored[:-5])
    revision = history(workspace)[-1]
    assert [revision[key] for key in ("number", "time", "author", "cause")] == [
        7,
        "2027-01-04T15:00:00Z",
        "daemon",
        "100% by hand",
    ]
    assert "is damaged" in policy(workspace, "restore", "8", status=2)
    assert "does not exist" in policy(workspace, "restore", "99", status=2)
    assert "not a revision's number" in policy(workspace, "restore", "one", status=2)
    assert "as revision 10" in policy(workspace, "restore", "7", "--yes")
    assert file.read_text() == NARROW
    workspace.write(store_of(workspace, file) / "11", stored.replace("revision 1", "revision 2"))
    assert "later release" in policy(workspace, "history", status=2)


def test_a_profile_from_before_there_were_revisions_starts_with_its_trusted_text(workspace):
    file = with_revisions(workspace, NARROW)
    shutil.rmtree(store_of(workspace, file))
    with_revisions(workspace, WIDE)
    assert [policy(workspace, "history", number) for number in "12"] == [NARROW, WIDE]


def test_init_keeps_what_it_replaces(workspace):
    workspace.write(PROFILE, NARROW)
    assert workspace.stashbase("agent", "init", "--force").returncode == 0
    assert policy(workspace, "history", "1") == NARROW and causes(workspace)[1] == "init"
