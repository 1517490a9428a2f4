"""`guard install`, `guard uninstall`, and the wrappers with the real sudo."""

import json
import os
import select
import subprocess
from pathlib import Path

import pytest

PASSWORD = "made-up-password"
TOOL = '#!/bin/sh\nprintf "ran"; printf " <%s>" "$@"; echo; exit 7\n'


@pytest.fixture
def wrappers(workspace):
    """The folder of the installed wrappers, first on PATH, before a stand-in for terraform."""
    tools = workspace.write(workspace.root / "tools/terraform", TOOL, 0o755).parent
    folder = workspace.home / ".stashbase/guard"
    workspace.env["PATH"] = f"{folder}:{tools}:/usr/bin:/bin"
    result = workspace.stashbase("guard", "install")
    assert result.returncode == 0 and f"export PATH={folder}:" in result.stdout, result.stderr
    return folder


def test_a_read_only_command_passes_untouched(workspace, wrappers):
    assert not (wrappers / "hermit").exists()
    result = workspace.outside("terraform", "plan", "", "a b", "--json", "--")
    assert (result.stdout, result.returncode) == ("ran <plan> <> <a b> <--json> <-->\n", 7)


def test_other_files_are_never_replaced_or_removed(workspace, wrappers):
    folder = workspace.root / "it's mine"
    mine = workspace.write(folder / "terraform", "mine", 0o755)
    workspace.write(workspace.root / "tools/helm", TOOL, 0o755)
    workspace.write(workspace.root / "tools/pip3.11", TOOL, 0o755)
    (folder / "helm").symlink_to(wrappers / "terraform")
    for _ in range(2):
        result = workspace.stashbase("guard", "install", folder, "--json")
        report = json.loads(result.stdout)
        assert (report["kept"], result.returncode) == (["helm", "terraform"], 1)
        assert "pip3.11" in report["installed"]
    assert workspace.stashbase("guard", "uninstall", folder).returncode == 0
    assert sorted(os.listdir(folder)) == ["helm", "terraform"] and mine.read_text() == "mine"
    assert workspace.stashbase("guard", "uninstall").returncode == 0
    assert os.listdir(wrappers) == []
    assert "Removed 0" in workspace.stashbase("guard", "uninstall", "absent").stdout
    for command in ("install", "uninstall"):
        refused = workspace.stashbase("guard", command, mine)
        assert refused.returncode == 2 and "Name another one" in refused.stderr


def test_wrappers_never_recurse(workspace, wrappers):
    second = workspace.root / "second"
    workspace.stashbase("guard", "install", second)
    shim = workspace.write(workspace.root / "shims/terraform", '#!/bin/sh\nterraform "$@"', 0o755)
    path = f"{wrappers}:{second}:{shim.parent}"
    found = workspace.outside("terraform", "plan", env={"PATH": f"{path}:{workspace.env['PATH']}"})
    assert found.stdout == "ran <plan>\n"
    (workspace.root / "tools/terraform").unlink()
    lost = workspace.outside("terraform", "plan", env={"PATH": f"{path}:{workspace.env['PATH']}"})
    assert lost.returncode == 127 and "only as a wrapper" in lost.stderr


@pytest.fixture
def sudoers(workspace, namespace):
    """Gives the namespace its own sudoers, shadow file and record of authentications."""
    if os.geteuid() != 0 or not Path("/usr/bin/sudo").exists():
        pytest.skip("needs sudo, and root to give it a private configuration")
    digest = subprocess.check_output(["openssl", "passwd", "-6", PASSWORD], text=True).strip()
    rules, shadow = workspace.root / "sudoers", workspace.root / "shadow"
    rules.write_text("Defaults !fqdn, !syslog, passwd_tries=1\nroot,daemon ALL=(ALL) ALL\n")
    shadow.write_text(f"root:*:20000::::::\ndaemon:{digest}:20000::::::\n")
    for file in (rules, shadow):
        file.chmod(0o440)
        namespace.bind(file, f"/etc/{file.name}")
    for state in ("/run", "/var/lib/sudo"):
        namespace.run("mount", "-t", "tmpfs", "-o", "mode=755", "none", state)


def at_a_terminal(workspace, script, prompt, answers):
    terminal, line = os.openpty()
    os.fchown(line, workspace.uid, workspace.gid)
    streams = {"stdin": line, "stdout": line, "stderr": line}
    process = workspace.popen("setsid", "--ctty", "sh", "-c", f"{script}; echo end=$?", **streams)
    seen, answered = "", 0
    try:
        while "end=" not in seen or not seen.endswith("\n"):
            assert select.select([terminal], [], [], 60)[0], seen
            seen += os.read(terminal, 65536).decode(errors="replace")
            if seen.count(prompt) > answered:
                os.write(terminal, f"{answers[answered]}\n".encode())
                answered += 1
    finally:
        process.kill()
        process.wait()
        os.close(terminal)
        os.close(line)
    assert answered == len(answers), seen
    return seen


def test_each_mutating_command_needs_a_person(workspace, wrappers, sudoers):
    # Neither a sudo of the caller's own nor the variable of a run stands in for one.
    workspace.write(workspace.root / "tools/sudo", "#!/bin/sh\n", 0o755)
    unattended = workspace.outside("terraform", "apply", env={"STASHBASE_SANDBOX": "1"})
    assert (unattended.stdout, unattended.returncode) == ("", 1)
    assert "BLOCKED (mutating — requires auth): terraform apply" in unattended.stderr

    script = "terraform apply; terraform destroy"
    if workspace.uid == 0:
        seen = at_a_terminal(workspace, script, "[y/N]", ["y", "n"])
    else:
        answers = [PASSWORD, PASSWORD, "wrong"]
        seen = at_a_terminal(workspace, f"/usr/bin/sudo -v; {script}", "password for", answers)
    assert "ran <apply>" in seen and "ran <destroy>" not in seen and "end=1" in seen


def test_inside_a_run_the_profile_decides(workspace, wrappers):
    policy = '[guard]\nallow = ["terraform apply"]\n'
    permitted = workspace.sh("terraform apply", policy=policy)
    assert permitted.stdout == "ran <apply>\n", permitted.stderr
    assert workspace.sh("terraform destroy", policy=policy).stdout == ""
