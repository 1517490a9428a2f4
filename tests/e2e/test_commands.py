"""The guard and [commands] inside a run. The tools are stand-ins, but for npm and pip."""

import json
import platform
import shutil
from pathlib import Path

import pytest

POLICY = """
[commands]
denied = ["shred", "absent-program"]
[[commands.denied_with_args]]
program = "git"
args = ["push", "--force"]
match = "contains"
[[commands.denied_with_args]]
program = "uname"
args = ["-a"]
"""
LOADER = next(Path("/").glob("lib*/ld-linux-*.so.*"))
MODES = pytest.mark.parametrize("mode", ["--sandbox", "--no-sandbox"])
FEXECVE = "import os; os.execve(os.open('bin/terraform', os.O_RDONLY), ['x', 'apply'], {})"
# As Codex does, it closes itself to other processes first.
HARDENED = (
    "import ctypes, os; ctypes.CDLL(None).prctl(4, 0, 0, 0, 0);"
    "os.execv('/proc/self/fd/%d' % os.open('bin/terraform', os.O_RDONLY), ['x', 'apply'])"
)
THREADED = (
    "import os, threading;"
    "threading.Thread(target=os.execv, args=('bin/terraform', ['x', 'apply'])).start()"
)
SPAWNED = "import subprocess; exit(subprocess.call(['terraform', 'apply']))"
WAYS = {
    "name": "terraform apply",
    "absolute path": "$PWD/bin/terraform apply",
    "winding path": "cd bin && ../bin/./terraform apply",
    "other PATH": "mkdir -p d && cp bin/terraform d && PATH=d terraform apply",
    "symlink": "ln -sf $PWD/bin/terraform s && ./s apply",
    "hard link": "ln -f bin/terraform bin/h && h apply",
    "copy": "cp bin/terraform c && ./c apply",
    "argv[0]": "bash -c 'exec -a x terraform apply'",
    "loader": f"{LOADER} --argv0 x bin/terraform apply",
    "env": "env -i X=1 bin/terraform apply",
    "#! line": "printf '#!bin/terraform apply\\n' > f && chmod +x f && ./f",
    "descriptor": f'/usr/bin/python3 -c "{FEXECVE}"',
    "/dev/fd": "/dev/fd/5 apply 5< bin/terraform",
    "not dumpable": f'/usr/bin/python3 -c "{HARDENED}"',
    "thread": f'/usr/bin/python3 -c "{THREADED}"',
    "vfork": f'/usr/bin/python3 -c "{SPAWNED}"',
    "bubblewrap": "bwrap --dev-bind / / --unshare-user --unshare-pid --tmpfs /mnt"
    " --ro-bind bin /mnt/b --symlink /mnt/b/terraform /mnt/t --chdir /mnt ./t apply",
}


@pytest.fixture
def tools(workspace):
    """A `terraform` that prints its arguments."""
    workspace.write("bin/terraform", Path("/bin/echo").read_bytes() + b"stand-in", 0o755)
    workspace.env["PATH"] = f"{workspace.project}/bin:/usr/bin:/bin"
    return workspace


def each(commands):
    """A script that prints each command's name and status."""
    return "\n".join(f'({command}) >/dev/null; echo "{name}=$?"' for name, command in commands)


@MODES
def test_no_way_to_a_guarded_tool_gets_round_the_guard(tools, mode):
    script = each(WAYS.items())
    inside = tools.sh(script, flags=[mode, "--silent"])
    assert inside.stdout.splitlines() == [f"{name}=1" for name in WAYS], inside.stderr
    assert inside.stderr.count('[guard] allow = ["terraform apply"]') == len(WAYS)
    assert len(tools.audit("command_blocked")) == len(WAYS)
    unguarded = tools.sh(script, flags=[mode, "--no-guard"])
    assert unguarded.stdout.splitlines() == [f"{name}=0" for name in WAYS], unguarded.stderr


@MODES
def test_read_only_commands_pass_by_every_way(tools, mode):
    result = tools.sh(each(WAYS.items()).replace("apply", "plan"), flags=[mode])
    assert result.stdout.splitlines() == [f"{name}=0" for name in WAYS], result.stderr


@MODES
def test_the_agent_itself_can_be_the_blocked_command(tools, mode):
    result = tools.run("terraform", "apply", flags=[mode])
    assert (result.returncode, result.stdout) == (1, "")
    allowed = '[guard]\nallow = ["terraform apply"]'
    assert tools.run("terraform", "apply", policy=allowed, flags=[mode]).stdout == "apply\n"


@MODES
def test_denied_commands_exit_126_whatever_the_guard(workspace, mode):
    commands = {
        "shred --version": 126,
        "env shred --version": 126,
        "git push origin --force": 126,
        "git push --force-with-lease": 128,  # Git's own: this is no repository.
        "uname -a": 126,
        "uname -a -r": 0,
        "absent-program": 127,
        "env absent-program": 127,
    }
    script = each((command, command) for command in commands)
    result = workspace.sh(script, policy=POLICY, flags=[mode, "--no-guard", "--silent"])
    assert result.stdout.splitlines() == [f"{name}={status}" for name, status in commands.items()]
    assert result.stderr.count("BLOCKED") == len(workspace.audit("command_blocked")) == 4
    assert "commands.denied" in result.stderr and "policy.toml:3" in result.stderr


def test_a_block_is_told_and_logged_without_its_arguments(tools):
    result = tools.sh("terraform apply -var password=hunter2 2> said; true")
    assert "Ask them" in (tools.project / "said").read_text()
    assert '[guard] allow = ["terraform apply"]' in result.stderr
    [event] = tools.audit("command_blocked")
    assert (event["program"], event["reason"]) == ("terraform", "guard")
    assert tools.files_holding("hunter2") == []
    assert "guard: terraform apply" in tools.stashbase("agent", "logs").stdout
    assert "[guard] allow" in tools.stashbase("agent", "explain", event["event_id"]).stdout


def test_an_allow_line_that_repeats_an_operand_is_not_logged(workspace):
    result = workspace.sh("/usr/bin/python3 -m pip install hunter2", flags=["--silent"])
    assert "pip install hunter2" in result.stderr
    assert workspace.audit("command_blocked") and workspace.files_holding("hunter2") == []


def test_one_file_that_is_many_programs_goes_by_its_name(tools):
    """As rustup is both cargo and rustc."""
    (tools.project / "bin/sibling").hardlink_to(tools.project / "bin/terraform")
    assert tools.sh("sibling apply; terraform apply").stdout == "apply\n"


@pytest.mark.skipif(not shutil.which("npm"), reason="npm is not installed")
def test_npm_is_known_by_its_script_and_its_scripts_are_guarded(tools):
    npm = Path(shutil.which("npm"))
    tools.env["PATH"] += f":{npm.parent}"
    scripts = {"test": "echo tested", "postinstall": "npm install ./left-pad"}
    tools.write("package.json", json.dumps({"name": "a", "version": "1.0.0", "scripts": scripts}))
    tools.write("package-lock.json", '{"lockfileVersion": 3, "packages": {"": {"name": "a"}}}')
    script = f"node --no-warnings {npm.resolve()} publish; npm test; npm ci --offline"
    result = tools.sh(script, policy=None)
    assert "tested" in result.stdout
    blocked = [event["rule"] for event in tools.audit("command_blocked")]
    assert blocked == ["npm publish", "npm install"]


def test_an_install_may_start_another_to_build_a_dependency(tools):
    pip = """#!/usr/bin/python3
import subprocess, sys
if "-r" in sys.argv:
    print(subprocess.call([sys.executable, __file__, "install", "setuptools"]))
    print(subprocess.call("pip install setuptools", shell=True))
"""
    tools.write("bin/pip", pip, 0o755)
    result = tools.sh("pip install -r requirements.txt", policy=None)
    assert result.stdout.split() == ["0", "1"], result.stderr


def test_a_client_may_start_its_login_helper(tools):
    tools.write("bin/aws", "#!/bin/sh\necho token", 0o755)
    tools.write("bin/kubectl", "#!/bin/sh\naws eks get-token; aws s3 rb s3://b; echo $?", 0o755)
    result = tools.sh("kubectl get pods; aws eks get-token; echo $?")
    assert result.stdout.split() == ["token", "1", "1"], result.stderr


def test_pip_is_known_as_a_module(workspace):
    script = "/usr/bin/python3 -Im pip install ./x; echo $?"
    assert workspace.sh(script).stdout == "1\n"
    assert workspace.sh(script, policy='[commands]\ndenied = ["pip"]').stdout == "126\n"
    assert [event["program"] for event in workspace.audit("command_blocked")] == ["pip", "pip"]


def test_wrappers_enforce_the_rules_inside_another_run(tools):
    inner = tools.write("inner.toml", POLICY)
    binary = tools.write("stashbase", tools.binary.read_bytes(), 0o755)
    run = [binary, "agent", "run", "--no-sandbox", "--policy-file", inner, "--", "sh", "-c"]
    script = "terraform plan 'a b'; terraform apply; echo $?; shred --version; echo $?"
    result = tools.run(*run, script, flags=["--no-sandbox"], policy='guard.allow = ["terraform"]')
    assert result.stdout == "plan a b\n1\n126\n", result.stderr
    assert "wrappers on PATH" in result.stderr
    assert [event["program"] for event in tools.audit("command_blocked")] == ["terraform", "shred"]
    ask = [binary, "agent", "command", "--policy-file", inner, "--command", "shred", "--json"]
    assert json.loads(tools.run(*ask).stdout)["enforcement"] == "path_wrapper"


def test_agent_command_reports_the_decision(workspace):
    def ask(*words):
        command = ["agent", "command", *workspace.policy(POLICY), "--json", "--command", *words]
        report = json.loads(workspace.stashbase(*command).stdout)
        assert report["allowed"] is not report["denied"]
        return report.get("reason"), report["enforcement"]

    assert ask("curl") == (None, "none")
    assert ask("/usr/bin/shred") == ("denied", "os")
    assert ask("git") == (None, "os")
    assert ask("git", "--", "push", "--force") == ("denied_with_args", "os")
    assert ask("terraform", "--", "apply") == ("guard", "os")
    assert ask("terraform", "--no-guard", "--", "apply") == (None, "none")
    refused = workspace.stashbase("agent", "command", "--command", "git push")
    assert refused.returncode == 2 and "--command git -- push" in refused.stderr


@pytest.mark.skipif(platform.machine() != "x86_64", reason="the numbers are those of x86-64")
def test_needless_system_calls_are_refused(workspace):
    """Outside, the kernel gets as far as rejecting the arguments of each."""
    script = """
import ctypes
libc = ctypes.CDLL(None, use_errno=True)
for number, flags in ((321, 9999), (323, 0x7001), (298, 0), (154, 9999)):
    ctypes.set_errno(0)
    libc.syscall(number, flags, 0, 0, 0, 0)
    print(ctypes.get_errno())
"""
    inside = workspace.python(script).stdout.split()
    assert inside == ["1"] * 4
    assert workspace.outside("/usr/bin/python3", "-c", script).stdout.split() != inside


@pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")
def test_a_tracer_works_and_does_not_lift_a_block(tools):
    result = tools.sh("strace -o log terraform plan && strace -o log terraform apply")
    assert (result.stdout, result.returncode) == ("plan\n", 1)
    assert "BLOCKED" in result.stderr
