"""Where a secret comes from, where it goes, and what the agent is left with."""

import json
import re

import pytest
from support import KEY
from support.search import DECOY, SEARCH, assert_only_decoys
from support.wire import API, OK, https, send

BINDING = f'[secrets.TOKEN]\nhosts = ["{API}"]\n'
USE_IT = f'curl -sSf -H "Authorization: Bearer $TOKEN" https://{API}/a?query=private-query'


@pytest.mark.parametrize(
    "name, content",
    [
        (".env.agent", f"# keys\nexport TOKEN='{KEY}'\n"),
        (".env.agent", f"\ufeffTOKEN = {KEY} \r\n\r\n"),
        ("keys.json", json.dumps({"TOKEN": KEY})),
        ("keys.yaml", f"TOKEN: {KEY}\n"),
        (None, None),
    ],
    ids=["dotenv", "dotenv from Windows", "JSON", "YAML", "environment"],
)
def test_the_key_reaches_the_upstream_and_nowhere_else(workspace, upstream, routes, name, content):
    sources = [workspace.write(name, content)] if name else []
    policy = (f'file = "{name}"\n' if name else "") + BINDING + routes
    workspace.write("decoy.txt", DECOY)
    env = {"PLAIN_SETTING": DECOY} | ({} if name else {"TOKEN": KEY})
    result = workspace.sh(f"{USE_IT}\n{SEARCH}", policy=policy, env=env)

    assert upstream.requests[0].headers["Authorization"] == f"Bearer {KEY}"
    assert_only_decoys(result.stdout)
    assert KEY not in result.stderr
    assert workspace.files_holding(KEY) == sources


def test_the_audit_log_is_private_and_holds_only_metadata(workspace, routes):
    script = f"{USE_IT} -H 'X-Note: private-header' -d private-body"
    workspace.sh(script, policy=BINDING + routes, env={"TOKEN": KEY})
    [log] = workspace.audit_folder.iterdir()
    assert log.stat().st_mode & 0o777 == 0o600
    assert "private-" not in log.read_text()
    started, request, ended = workspace.audit()
    assert (started["action"], started["bindings"]) == ("session_started", ["TOKEN"])
    assert (ended["action"], ended["exit_status"]) == ("session_ended", 0)
    expected = {
        "action": "injected",
        "destination_host": API,
        "method": "POST",
        "path": "/a",
        "binding_name": "TOKEN",
        "response_status": 200,
        "request_bytes": len("private-body"),
        "response_bytes": len("hello from upstream\n"),
    }
    assert {field: request[field] for field in expected} == expected


def test_a_placeholder_is_stable_and_tells_nothing_of_the_key(workspace):
    first, second = (
        workspace.run("printenv", "TOKEN", policy=BINDING, env={"TOKEN": key}).stdout
        for key in (KEY, "a-different-and-shorter-key")
    )
    assert first == second
    assert re.fullmatch(r"[\w-]{20,}\n", first)


def test_outside_a_credential_header_a_placeholder_is_plain_text(workspace, upstream, routes):
    script = f"""curl -sSf -H "Authorization: Bearer $TOKEN" -H "X-Note: $TOKEN" -d "$TOKEN" \\
        -o /dev/null "https://{API}/$TOKEN?q=$TOKEN" && printf %s "$TOKEN" """
    placeholder = workspace.sh(script, policy=BINDING + routes, env={"TOKEN": KEY}).stdout
    [request] = upstream.requests
    assert request.headers["Authorization"] == f"Bearer {KEY}"
    assert request.target == f"/{placeholder}?q={placeholder}"
    assert request.headers["X-Note"] == request.body.decode() == placeholder != KEY


def test_a_secret_names_its_source_variable_and_header(workspace, upstream, routes):
    policy = f'{BINDING}from = "VAULTED"\nenv = "SERVICE_KEY"\nheader = "X-Service"\n{routes}'
    attempt = https("GET /", "X-Service: $SERVICE_KEY")
    assert send(workspace, attempt, policy=policy, env={"VAULTED": KEY}).outcome == OK
    assert upstream.requests[0].headers["X-Service"] == KEY
    assert KEY not in workspace.run("env", policy=policy, env={"VAULTED": KEY}).stdout


def test_a_bound_key_is_dropped_under_an_innocent_name_too(workspace):
    result = workspace.run("env", policy=BINDING, env={"TOKEN": KEY, "SPARE": f"copy={KEY}"})
    assert "TOKEN=" in result.stdout
    assert KEY not in result.stdout + result.stderr


def test_secret_looking_variables_are_dropped_and_named(workspace):
    dropped = {
        "AWS_SECRET_ACCESS_KEY": KEY,
        "GITHUB_TOKEN": KEY,
        "stripe_api_key": KEY,
        "PGPASSWORD": KEY,
        "DATABASE_URL": f"postgres://app:{KEY}@db.example.test/app",
        "SSH_AUTH_SOCK": "/nonexistent/agent.sock",
    }
    kept = {
        "EDITOR": "vi",
        "GIT_AUTHOR_NAME": "Agent",
        "REDIS_URL": "redis://cache.example.test:6379/0",
        "TOKENIZERS_PARALLELISM": "false",
        "NPM_TOKEN": "allowed-on-purpose",
    }
    policy = '[process]\nenv_allow = ["NPM_TOKEN"]'
    result = workspace.run("env", policy=policy, env=dropped | kept)
    seen = dict(line.split("=", 1) for line in result.stdout.splitlines())
    assert {name: seen[name] for name in dropped | kept if name in seen} == kept
    [notice] = [line for line in result.stderr.splitlines() if "GITHUB_TOKEN" in line]
    assert all(name in notice for name in dropped)
    assert KEY not in result.stdout + result.stderr


def test_the_default_profile_binds_only_the_keys_that_exist(workspace):
    result = workspace.run("env", policy=None, flags=[], env={"OPENAI_API_KEY": KEY})
    assert "OPENAI_API_KEY=" in result.stdout and "ANTHROPIC_API_KEY" not in result.stdout
    assert KEY not in result.stdout + result.stderr
    assert workspace.audit("session_started")[0]["profile"] == "coding"
