"""`agent doctor`, with real tools and with stand-ins that have each fault."""

import json
import shutil

import pytest
from support import KEY, TOOLS

WORKS = {"tool": "ok", "request": "ok", "certificate": "ok", "key": "ok"}


def doctor(workspace, *arguments, before=(), **options):
    command = [*before, workspace.binary, "agent", "doctor", "--json", *arguments]
    result = workspace.outside(*command, **options)
    assert result.stdout, result.stderr
    report = json.loads(result.stdout)
    checks = {check["name"]: check for check in report["checks"]}
    for check in checks.values():
        assert bool(check["fix"]) == (check["status"] in ("warning", "failed")), check
    assert report["ok"] == all(check["status"] != "failed" for check in checks.values())
    assert result.returncode == (0 if report["ok"] else 1)
    return checks


def statuses(checks):
    return {name: checks[name]["status"] for name in WORKS if name in checks}


def stand_in(workspace, script):
    return workspace.write("bin/curl", f"#!/bin/sh\n{script}\n", 0o755)


def test_a_sound_machine_passes_and_nothing_of_the_users_is_touched(workspace):
    workspace.write(".stashbase/agents/coding.toml", "not a profile")
    checks = doctor(workspace)
    assert {check["status"] for check in checks.values()} == {"ok"}, checks
    assert {"sandbox", "connections", "nesting", "roots", "audit-log", *WORKS} == set(checks)
    assert list(workspace.home.iterdir()) == []
    assert workspace.stashbase("agent", "doctor").stdout.split()[:2] == ["ok", "sandbox"]


@pytest.mark.parametrize("tool", ["wget", "git", "python3", "npm", "pip"])
def test_real_tools(workspace, namespace, tool):
    if not shutil.which(tool, path=workspace.env["PATH"]):
        pytest.skip(f"{tool} is not installed")
    checks = doctor(workspace, tool)
    # Built with GnuTLS, wget reads no variable that names its roots.
    also = WORKS | {"certificate": "warning"} if tool == "wget" else WORKS
    assert statuses(checks) in (WORKS, also), checks


@pytest.mark.parametrize("agent", ["codex", "claude"])
def test_real_agents(workspace, namespace, agent):
    namespace.bind(TOOLS / "agents", "/opt")
    checks = doctor(workspace, f"/opt/node_modules/.bin/{agent}")
    assert statuses(checks) == WORKS, checks


def test_a_tool_that_reads_only_the_systems_roots(workspace):
    tool = stand_in(workspace, 'unset CURL_CA_BUNDLE SSL_CERT_FILE; exec /usr/bin/curl "$@"')
    checks = doctor(workspace, tool)
    assert statuses(checks) == WORKS | {"certificate": "warning"}
    assert "--trust-proxy-ca" in checks["certificate"]["fix"]


def test_a_tool_with_roots_of_its_own(workspace, authority):
    roots = workspace.write("roots.pem", authority.certificate.read_text())
    tool = stand_in(workspace, f'exec /usr/bin/curl --cacert {roots} --capath /none "$@"')
    assert statuses(doctor(workspace, tool))["certificate"] == "failed"


def test_a_tool_that_ignores_the_proxy(workspace, namespace):
    checks = doctor(workspace, stand_in(workspace, 'exec /usr/bin/curl --noproxy "*" "$@"'))
    assert statuses(checks) == WORKS


def test_a_tool_that_sends_nothing(workspace):
    checks = doctor(workspace, stand_in(workspace, "echo no licence"))
    assert statuses(checks)["request"] == "failed"
    assert "no licence" in checks["request"]["detail"]


def test_a_tool_that_calls_another_host(workspace, namespace):
    checks = doctor(workspace, stand_in(workspace, "exec /usr/bin/curl https://other.test/"))
    assert statuses(checks) == WORKS | {"request": "failed", "key": "skipped"}
    assert "other.test" in checks["request"]["detail"]


def test_a_tool_that_sends_no_key(workspace):
    tool = stand_in(workspace, "exec /usr/bin/curl https://doctor.stashbase.test/")
    assert statuses(doctor(workspace, tool)) == WORKS | {"key": "failed"}


def test_the_tool_gets_a_scratch_home_that_is_removed(workspace):
    tool = stand_in(workspace, 'touch "$HOME/made"; echo "[$HOME] [$SETTING] \033[31m"')
    detail = doctor(workspace, tool, env={"SETTING": KEY})["request"]["detail"]
    home = detail.split("[")[1].split("]")[0]
    assert "stashbase-doctor-" in home and "[] \\x1b" in detail
    assert workspace.outside("test", "-e", home).returncode == 1


def test_missing_and_unknown_tools(workspace):
    assert statuses(doctor(workspace, "no-such-tool")) == {"tool": "failed"}
    assert statuses(doctor(workspace, "true")) == {"tool": "ok", "request": "skipped"}
    remote = workspace.stashbase("agent", "doctor", "--remote", "codex")
    assert remote.returncode == 2 and "not supported" in remote.stderr


def test_missing_roots_and_an_unusable_state_folder(workspace):
    env = {"SSL_CERT_FILE": "/none", "XDG_STATE_HOME": str(workspace.write("file", ""))}
    checks = doctor(workspace, env=env)
    assert checks["roots"]["status"] == checks["audit-log"]["status"] == "failed"


APPARMOR = """mount -t tmpfs none /proc/sys/kernel
echo 1 > /proc/sys/kernel/apparmor_restrict_unprivileged_userns"""


@pytest.mark.parametrize(
    ("setting", "fix"), [("", "user.max_user_namespaces="), (APPARMOR, "apparmor_parser")]
)
def test_a_kernel_that_refuses_namespaces(workspace, setting, fix):
    # Both settings hold only in the namespaces that the test makes.
    script = f'echo 0 > /proc/sys/user/max_user_namespaces\n{setting}\nexec "$@"'
    before = ["unshare", "--user", "--map-root-user", "--mount", "sh", "-ec", script, "sh"]
    tool = stand_in(workspace, f"touch {workspace.project}/ran")
    checks = doctor(workspace, tool, before=before)
    assert checks["sandbox"]["status"] == "failed"
    assert fix in checks["sandbox"]["fix"]
    assert "--backend landlock" in checks["sandbox"]["fix"]
    assert not (workspace.project / "ran").exists()
