"""`agent explain` and `agent logs`, over made-up requests and a log in the documented format."""

import hashlib
import json
import os
import pty

import pytest

PROFILE = """\
egress_hosts = ["open.test"]
deny_hosts = ["bad.test"]

[[network.api.rules]]
endpoint = "api.test:443"
method = "DELETE"
action = "deny"

[[network.api.rules]]
endpoint = "api.test:443"
path = "/repos/*"
action = "allow"

[secrets.KEY]
hosts = ["model.test"]
"""
SESSION = "0123456789ab"


def explain(workspace, *arguments):
    result = workspace.stashbase("agent", "explain", *arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout


def answer(workspace, *arguments):
    return json.loads(explain(workspace, "--json", *arguments))


def denial(path, **fields):
    request = {"scheme": "https", "destination_host": "api.test", "destination_port": 443}
    outcome = {"response_status": 403, "reason": "not_allowed", "message": f"{path} was refused"}
    return {"action": "denied", **request, "method": "GET", "path": path, **outcome, **fields}


def log_run(workspace, *events, session=SESSION, minute=0):
    """Writes PROFILE in a folder that is not the working one, and the log of a run with it."""
    profile = workspace.write("../elsewhere/p.toml", PROFILE).resolve()
    start = {
        "action": "session_started",
        "profile_source": "file",
        "profile_file": str(profile),
        "policy_fingerprint": hashlib.sha256(PROFILE.encode()).hexdigest(),
        "directory": str(profile.parent),
        "program": "codex",
    }
    lines = ""
    for number, event in enumerate([start, *events], 1):
        time = f"2027-01-01T00:{minute:02}:00.{number:03}Z"
        head = {"v": 1, "timestamp": time, "event_id": f"evt_{session}_{number}"}
        fields = {**head, "session_id": session, "profile": "p", **event}
        lines += json.dumps(fields, separators=(",", ":")) + "\n"
    workspace.write(workspace.audit_folder / f"agent-{session}.jsonl", lines, 0o600)
    return profile


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--host OPEN.test. --method post", "allowed"),
        ("--host api.test --path /repos/a?page=2", "allowed"),
        ("--host model.test --secret KEY", "allowed"),
        ("--host bad.test", "host_denied"),
        ("--host api.test --method DELETE --path /repos/a", "rule_denied"),
        ("--host api.test --path /repos/../admin", "not_allowed"),
        ("--host api.test:8443 --path /repos/a", "not_allowed"),
        ("--host model.test", "not_allowed"),
        ("--host open.test --secret KEY", "secret_not_allowed"),
        ("--host model.test --secret KEY --scheme http", "secret_cleartext"),
    ],
)
def test_a_made_up_request(workspace, arguments, reason):
    result = answer(workspace, *workspace.policy(PROFILE), *arguments.split())
    assert result["reason"] == reason
    assert result["decision"] == ("allow" if reason == "allowed" else "deny")


def test_verbose_lists_the_rules_tried_and_toml_that_works(workspace):
    request = ["--host", "api.test", "--method", "POST", "--path", "/gists"]
    trace = answer(workspace, *workspace.policy(PROFILE), *request, "--verbose")["trace"]
    assert [(step["line"], step["result"]) for step in trace] == [
        (2, "other_host"),
        (4, "other_method"),
        (9, "other_path"),
        (1, "other_host"),
    ]
    text = explain(workspace, *workspace.policy(PROFILE), *request, "--verbose")
    assert "network.api.rules[1] (policy.toml:9)" in text
    widened = workspace.policy(PROFILE + text.split("end of the profile:")[1])
    assert answer(workspace, *widened, *request)["decision"] == "allow"
    assert answer(workspace, *widened, *request[:-1], "/gists/1")["decision"] == "deny"


def test_it_reads_no_secret(workspace):
    os.mkfifo(workspace.project / "keys")  # Opening it would hang.
    flags = workspace.policy('file = "keys"\n' + PROFILE)
    assert answer(workspace, *flags, "--host", "model.test")["usable_secrets"] == ["KEY"]


def test_the_latest_denial_of_any_run_or_one_by_id(workspace):
    log_run(workspace, denial("/new"), denial("/repos/a", action="allowed"), minute=2)
    log_run(workspace, denial("/old"), session="ffffffffffff", minute=1)
    latest = answer(workspace)
    assert (latest["decision"], latest["path"]) == ("deny", "/new")
    assert latest["event"]["event_id"] == f"evt_{SESSION}_2"
    assert not latest["profile_changed"]
    text = explain(workspace, "--verbose", "evt_ffffffffffff_2")
    assert "/old was refused [not_allowed]" in text
    assert 'path = "/old"' in text


def test_a_real_denial_is_explained_and_its_toml_lets_the_request_through(workspace, routes):
    profile = '[secrets.KEY]\nhosts = ["other.example.test"]\n' + routes
    script = 'curl -sS -X PUT -H "Authorization: Bearer $KEY" https://api.example.test/a%2fb?q=1'
    script += " -w '\\n%{http_code}'"
    env = {"KEY": "made-up-key-for-this-test"}
    body, status = workspace.sh(script, policy=profile, env=env).stdout.rsplit("\n", 1)
    error = json.loads(body)["error"]
    result = answer(workspace, error["id"])
    assert (status, result["reason"], result["now"]["reason"]) == ("403", *[error["code"]] * 2)
    profile += result["suggestion"][0]["toml"]
    assert workspace.sh(script, policy=profile, env=env).stdout.endswith("\n200")


def test_a_logged_request_keeps_its_secret_and_overrides(workspace):
    log_run(
        workspace,
        denial("/repos/a", method_overrides=["DELETE"]),
        denial("/", destination_host="model.test", binding_name="KEY", other_credential=True),
    )
    assert answer(workspace, f"evt_{SESSION}_2")["now"]["reason"] == "rule_denied"
    assert answer(workspace, f"evt_{SESSION}_3")["now"]["reason"] == "other_credential"


def test_a_profile_that_changed_or_went_since_the_denial(workspace):
    profile = log_run(workspace, denial("/gists"))
    profile.write_text('egress_hosts = ["api.test"]\n')
    result = answer(workspace)
    assert (result["decision"], result["now"]["decision"]) == ("deny", "allow")
    assert "The profile is not the one of that run" in explain(workspace)
    profile.unlink()
    assert "/gists was refused" in explain(workspace, "--verbose")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "holds no denial"),
        ("evt_0123456789ab_9", "no event evt_0123456789ab_9"),
        ("evt_0123456789ab_1", "not a request"),
        ("api.test", "not an event's id"),
        ("--path /a", "--path needs --host"),
        ("--host https://a.test/b", "not a URL"),
        ("--host a.test --path b", "--path takes a path"),
        ("--host a.test --secret GH_TOKN", "Did you mean GH_TOKEN?"),
    ],
)
def test_a_question_that_cannot_be_answered(workspace, arguments, message):
    log_run(workspace)
    result = workspace.stashbase("agent", "explain", *arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_logs_prints_the_latest_events_oldest_first(workspace):
    assert workspace.stashbase("agent", "logs", "--json").stdout == ""
    log_run(workspace, *(denial(f"/{number}") for number in range(60)))
    events = workspace.audit()
    with open(workspace.audit_folder / f"agent-{SESSION}.jsonl", "a") as log:
        log.write('{"v":1,"timesta')
    for flags, expected in (([], events[-50:]), (["--limit", "0"], events)):
        result = workspace.stashbase("agent", "logs", "--json", *flags)
        assert [json.loads(line) for line in result.stdout.splitlines()] == expected
    last = workspace.stashbase("agent", "logs", "--limit", "1").stdout
    assert last.split()[1:] == f"evt_{SESSION}_61 denied GET api.test/59 403 not_allowed".split()


def test_an_agents_text_stays_text(workspace):
    log_run(workspace, denial("/\x1b[2J\nforged"))
    for command in ("logs", "explain"):
        assert r"/\x1b[2J\x0aforged" in workspace.stashbase("agent", command).stdout


@pytest.mark.parametrize(("env", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_only_on_a_terminal(workspace, env, coloured):
    command = (workspace.binary, "agent", "explain", "--host", "a.test")
    env = {"TERM": "xterm", **env}
    screen, terminal = pty.openpty()
    assert workspace.popen(*command, env=env, stdout=terminal).wait() == 0
    assert (b"\x1b[" in os.read(screen, 4096)) == coloured
    os.close(screen)
    os.close(terminal)
    assert "\x1b[" not in workspace.outside(*command, env=env).stdout
