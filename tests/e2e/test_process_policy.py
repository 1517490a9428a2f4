"""[process], what --no-sandbox refuses, and the offer of an AppArmor profile."""

import os
import pwd
import subprocess

import pytest
from support import REPOSITORY

OTHER = pwd.getpwnam("bin")
BACKENDS = pytest.mark.parametrize("backend", ["native", "landlock"])
AS_ROOT = pytest.mark.parametrize("workspace", ["root"], indirect=True)
AS_USER = pytest.mark.parametrize("workspace", ["user"], indirect=True)


@AS_ROOT
@BACKENDS
@pytest.mark.parametrize(
    ("keys", "user", "group"),
    [
        ('run_as_user = "bin"', OTHER.pw_uid, OTHER.pw_gid),
        (f'run_as_user = {OTHER.pw_uid}\nrun_as_group = "daemon"', OTHER.pw_uid, 1),
        ("run_as_user = 54321\nrun_as_group = 54322", 54321, 54322),
    ],
)
def test_root_starts_the_agent_with_another_users_powers(workspace, backend, keys, user, group):
    workspace.write("roots", "private\n", 0o600)
    os.chown(workspace.write("groups", "private\n", 0o640), 0, 4242)
    workspace.mkdir("open").chmod(0o777)
    script = """id -u; id -G; cat roots groups; rm -f roots; touch closed open/made
        touch ~/file "${TMPDIR:-/tmp}/file" &&
        grep -c '^Cap\\(Prm\\|Eff\\):.0*$' /proc/self/status"""
    command = workspace.agent(
        "sh", "-c", script, policy=f"[process]\n{keys}", flags=["--backend", backend]
    )
    result = workspace.outside("setpriv", "--groups=4242", *command)
    assert result.stdout.split() == [str(user), str(group), "2"], result.stderr
    made = (workspace.project / "open/made").stat()
    assert (made.st_uid, made.st_gid) == (user, group)
    assert (workspace.project / "roots").exists() and not (workspace.project / "closed").exists()
    assert workspace.sh("cat roots groups", flags=["--backend", backend]).stdout == "private\n" * 2


@AS_USER
@pytest.mark.parametrize("key", ["run_as_user", "run_as_group"])
def test_a_normal_user_can_name_no_other(workspace, key):
    refused = workspace.sh("echo ran", policy=f'[process]\n{key} = "bin"')
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "only root" in refused.stderr
    own = workspace.uid if key == "run_as_user" else workspace.gid
    assert workspace.sh("echo ran", policy=f"[process]\n{key} = {own}").stdout == "ran\n"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ('run_as_user = "no-such-user"', 'no user "no-such-user"'),
        ('run_as_group = "no-such-group"', 'no group "no-such-group"'),
        ("run_as_user = 54321", "Set run_as_group"),
    ],
)
def test_an_unknown_account_is_refused(workspace, keys, message):
    result = workspace.sh("echo ran", policy=f"[process]\n{keys}")
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr and "policy.toml:2" in result.stderr


WITHOUT_LANDLOCK = """
import ctypes, errno, os, sys
seccomp = ctypes.CDLL("libseccomp.so.2")
seccomp.seccomp_init.restype = ctypes.c_void_p
rules = ctypes.c_void_p(seccomp.seccomp_init(0x7FFF0000))
assert not seccomp.seccomp_rule_add_array(rules, 0x50000 | errno.ENOSYS, 444, 0, None)
assert not seccomp.seccomp_load(rules)
os.execvp(sys.argv[1], sys.argv[1:])
"""


@pytest.mark.parametrize(
    ("level", "backend", "status"),
    [
        ("best_effort", "native", 0),
        ("hard_requirement", "native", 2),
        ("best_effort", "landlock", 2),
    ],
)
def test_a_kernel_without_landlock(workspace, level, backend, status):
    policy = f'[process]\nlandlock_compatibility = "{level}"'
    command = workspace.agent("true", policy=policy, flags=["--backend", backend])
    result = workspace.outside("/usr/bin/python3", "-c", WITHOUT_LANDLOCK, *command)
    assert result.returncode == status, result.stderr
    assert ("Linux 6." in result.stderr) == (status == 2)


def test_the_namespaces_get_landlocks_scopes(workspace):
    policy = '[process]\nlandlock_compatibility = "hard_requirement"'
    result = workspace.sh("kill -0 $$ && echo own; kill -0 1 && echo supervisor", policy=policy)
    if result.returncode == 2:
        pytest.skip("this kernel's Landlock has no scopes")
    assert result.stdout == "own\n"


@pytest.mark.parametrize(
    "policy",
    [
        '[filesystem]\ndeny_read = ["secret"]',
        '[filesystem]\ndeny_write = ["docs/**"]',
        '[filesystem]\nread_only = ["docs"]',
        '[process]\nrun_as_user = "daemon"',
        '[process]\nrun_as_group = "daemon"',
        '[process]\nlandlock_compatibility = "hard_requirement"',
    ],
)
def test_no_sandbox_accepts_nothing_that_it_would_ignore(workspace, policy):
    result = workspace.sh("echo ran", policy=policy, flags=["--no-sandbox"])
    assert (result.returncode, result.stdout) == (2, "")
    assert "policy.toml:2" in result.stderr and "--no-sandbox" in result.stderr


@AS_USER
@pytest.mark.parametrize(
    ("limited", "argument", "answer", "installed"),
    [(1, "", "y", True), (1, "", "", False), (0, "", "y", False), (1, "--no-sandbox", "y", False)],
)
def test_the_apparmor_profile_is_installed_only_when_wanted(
    workspace, namespace, limited, argument, answer, installed
):
    setting = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns"
    namespace.run("mount", "-t", "tmpfs", "tmpfs", "/proc/sys/kernel")
    namespace.run("sh", "-c", f"echo {limited} > {setting}")
    for name in ("scripts/setup.sh", "packaging/apparmor/stashbase"):
        workspace.write(name, (REPOSITORY / name).read_text())
    # It stands for sudo, and only writes down what it was asked.
    workspace.write("bin/sudo", '#!/bin/sh\n{ echo "$@"; cat; } >> asked\n', 0o755)
    script = 'PATH=$PWD/bin:$PATH; . scripts/setup.sh; offer_apparmor_profile "$@"'
    keys, terminal = os.openpty()
    os.write(keys, f"{answer}\n".encode())
    command = ["bash", "-euc", script, "run", workspace.binary, argument]
    shell = workspace.popen(*command, stdin=terminal, stdout=subprocess.PIPE, stderr=terminal)
    assert shell.communicate(timeout=60)[0] == b"" and shell.returncode == 0
    os.close(keys), os.close(terminal)
    asked = workspace.project / "asked"
    assert asked.exists() == installed
    if installed:
        assert f'profile stashbase "{workspace.binary}" flags' in asked.read_text()
        assert asked.read_text().endswith("apparmor_parser -r /etc/apparmor.d/stashbase\n")
