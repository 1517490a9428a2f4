"""`agent run --print-seatbelt`: the profile that a Mac would enforce. Nothing here enforces one."""

import plistlib
import re

import pytest


def printed(workspace, *arguments):
    result = workspace.stashbase("agent", "run", "--print-seatbelt", *arguments)
    assert result.returncode == 0, result.stderr
    return result


def operations_on(profile, action, path):
    """What the rules of that action name for exactly this path."""
    rules = re.findall(rf"^\({action} ([^(]*)(.*(?:\n  .*)*)", profile, re.MULTILINE)
    return {name for names, filters in rules if f'"{path}"' in filters for name in names.split()}


def write_layer(workspace, text):
    workspace.write(workspace.home / ".config/stashbase/layers/Mine.sb", text)


def write_app(workspace, identifier, executable="run"):
    bundle = workspace.root / "My Editor.app"
    keys = {
        "Another": {"CFBundleIdentifier": "com.conductor.app"},
        "CFBundleExecutable": executable,
        "CFBundleIdentifier": identifier,
    }
    workspace.write(bundle / "Contents/Info.plist", plistlib.dumps(keys))
    workspace.write(bundle / "Contents/MacOS/run", "#!/bin/sh\n", 0o755)
    return bundle


def mac_path(path):
    """The scratch folder lies in /var, which is a link on a Mac."""
    return f"/private{path}"


def test_the_profile_follows_the_policy_and_nothing_starts(workspace):
    workspace.write(workspace.home / ".ssh/id_ed25519", "key")
    policy = workspace.policy(
        '[filesystem]\ndeny_write = ["migrations"]\n[commands]\ndenied = ["env"]\n'
        "[sandbox]\nloopback_ports = [5432]\n"
    )
    profile = printed(workspace, *policy, "--", "touch", "ran").stdout
    project = mac_path(workspace.project)
    assert not (workspace.project / "ran").exists()
    assert "(deny default)" in profile
    assert "file-write*" in operations_on(profile, "allow", project)
    assert "file-write*" in operations_on(profile, "deny", f"{project}/migrations")
    assert "file-read*" in operations_on(profile, "deny", mac_path(workspace.home / ".ssh"))
    assert "process-exec" in operations_on(profile, "deny", "/usr/bin/env")
    ports = re.findall(r'\(remote tcp "(.*)"\)', profile)
    assert len(ports) == 2 and "localhost:5432" in ports


def test_a_masked_file_is_closed_and_named_but_git_can_read_its_settings(workspace):
    assert workspace.outside("git", "init", "-q").returncode == 0
    workspace.write(".env", "API_TOKEN=made-up-value-123456\n")
    result = printed(workspace)
    project = mac_path(workspace.project)
    assert "file-read*" in operations_on(result.stdout, "deny", f"{project}/.env")
    assert re.search(r"these are closed: .*\.env", result.stderr)
    assert operations_on(result.stdout, "deny", f"{project}/.git/config") == {
        "file-write*",
        "file-link",
    }
    assert "file-write-unlink" in operations_on(result.stdout, "deny", f"{project}/.git")


def test_a_custom_layer_comes_last_when_it_is_named(workspace):
    write_layer(workspace, '(deny file-write-data (subpath "/opt/keys"))\n')
    assert "/opt/keys" not in printed(workspace).stdout
    assert printed(workspace, "-p", "mine").stdout.endswith('(subpath "/opt/keys"))\n')


def test_a_custom_layer_cannot_widen(workspace):
    write_layer(workspace, ";; mine\n(allow network*)\n")
    result = workspace.stashbase("agent", "run", "--print-seatbelt", "-p", "mine")
    assert (result.returncode, result.stdout) == (2, "")
    assert "Mine.sb:2: a layer only restricts" in result.stderr


@pytest.mark.parametrize("identifier", ["com.example.editor", "com.conductor.app"])
def test_an_app_gets_its_modes_and_no_secrets(workspace, identifier):
    workspace.write(workspace.home / ".ssh/id_ed25519", "key")
    bundle = write_app(workspace, identifier)
    assert "lsopen" not in printed(workspace).stdout
    profile = printed(workspace, "--", "open", f"{bundle}/", "--args", "x").stdout
    home = mac_path(workspace.home)
    assert "(allow lsopen)" in profile
    assert "file-write*" in operations_on(profile, "allow", f"{home}/Library/Logs")
    assert "file-read*" in operations_on(profile, "deny", f"{home}/.ssh")
    assert "file-read*" in operations_on(profile, "deny", f"{home}/Library/Keychains")
    managed = operations_on(profile, "allow", f"{home}/conductor/repos")
    assert ("file-write*" in managed) == (identifier == "com.conductor.app")


@pytest.mark.parametrize(
    ("identifier", "executable", "message"),
    [
        ('a.b") (allow default', "run", "CFBundleIdentifier must be"),
        ("com.apple", "run", "CFBundleIdentifier must be"),
        ("com.example.editor", "../MacOS/run", "CFBundleExecutable names no file"),
    ],
)
def test_a_bad_bundle_is_refused(workspace, identifier, executable, message):
    bundle = write_app(workspace, identifier, executable)
    result = workspace.stashbase("agent", "run", "--print-seatbelt", "--", "open", bundle)
    assert result.returncode == 2
    assert message in result.stderr
