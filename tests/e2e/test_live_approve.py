"""`agent approve`, against a running agent."""

import json
import os
import pty
import select

import pytest
from support.running import eventually

API = "https://api.example.test"
ASK = '[[network.api.rules]]\nendpoint = "api.example.test"\naction = "ask"\n'


def waiting(workspace):
    return json.loads(workspace.stashbase("agent", "approve", "--json").stdout)


def hold(workspace, run, request):
    run.begin_request(request)
    (held,) = eventually(lambda: waiting(workspace))
    return held["id"]


def answer(workspace, *arguments):
    result = workspace.stashbase("agent", "approve", *arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_once_and_deny(workspace, upstream, routes, start):
    run = start(ASK + routes)
    held = hold(workspace, run, f"{API}/a")
    assert "GET api.example.test:443/a" in answer(workspace)
    assert run.listed()["waiting"] == 1 and not upstream.requests
    assert "ask: GET" in workspace.stashbase("agent", "explain", held).stdout
    answer(workspace, held, "--once")
    assert run.output() == "200"
    assert "not waiting" in workspace.stashbase("agent", "approve", held, "--once").stderr
    answer(workspace, hold(workspace, run, f"{API}/a"), "--deny")
    assert run.output() == "403" and len(upstream.requests) == 1
    assert [event["answer"] for event in workspace.audit("answered")] == ["once", "deny"]
    assert "stashbase agent approve" in run.finish()


@pytest.mark.parametrize("option", ["--session", "--always"])
def test_a_lasting_answer_covers_that_request_alone(workspace, routes, start, option):
    run = start(ASK + routes)
    answer(workspace, hold(workspace, run, f"{API}/a"), option)
    assert (run.output(), run.status(f"{API}/a")) == ("200", 200)
    answer(workspace, hold(workspace, run, f"{API}/b"), "--deny")
    assert run.output() == "403"
    saved = (workspace.project / "policy.toml").read_text()
    if option == "--always":
        assert 0 <= saved.find('path = "/a"') < saved.find('"ask"')
    else:
        assert saved == ASK + routes


@pytest.mark.parametrize("network", ["", ASK], ids=["alone", "with_a_network_rule"])
def test_always_for_a_secret_that_asks(workspace, routes, start, network):
    secret = '[secrets.TOKEN]\n[[secrets.TOKEN.rules]]\neffect = "ask"\n'
    policy = network + secret + 'hosts = ["api.example.test"]\n' + routes
    run = start(policy, env={"TOKEN": "made-up-key-0123456789"})
    request = f'-H "Authorization: Bearer $TOKEN" {API}/a'
    held = hold(workspace, run, request)
    refused = workspace.stashbase("agent", "approve", held, "--always")
    assert refused.returncode == 2 and "the secret TOKEN" in refused.stderr
    answer(workspace, held, "--always", "--yes")
    assert (run.output(), run.status(request)) == ("200", 200)
    answer(workspace, hold(workspace, run, request + "b"), "--deny")


def test_no_answer_says_how_to_give_one(workspace, routes, start):
    run = start('ask_timeout = "1s"\n' + ASK + routes)
    assert "stashbase agent approve" in json.loads(run.sh(f"curl -s {API}/a"))["error"]["message"]
    assert workspace.stashbase("agent", "allow", "--yes").returncode == 0
    assert run.status(f"{API}/a") == 200


def test_the_agent_cannot_answer(workspace, upstream, routes, start):
    run = start(ASK + '[filesystem]\nread_write = ["~"]\n' + routes)
    run.sh(f"curl -s -o /dev/null {API} </dev/null &")
    (held,) = eventually(lambda: waiting(workspace))
    assert "not waiting" in run.sh(f"{workspace.binary} agent approve {held['id']} --once 2>&1")
    assert waiting(workspace) and not upstream.requests
    answer(workspace, held["id"], "--once")
    eventually(lambda: upstream.requests)


def test_an_answer_names_one_request(workspace):
    for arguments in (["--once"], ["evt_0123456789ab_1", "--once", "--deny"], ["x", "--once"]):
        assert workspace.stashbase("agent", "approve", *arguments).returncode == 2
    assert answer(workspace) == "No request is waiting.\n"


def test_the_agents_text_stays_text(workspace, routes, start):
    query = ASK + 'operation = "mcp:*"\n'
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "a\x9b2J\u202eb"}}
    workspace.write("call", json.dumps(call))
    run = start(query + routes)
    held = hold(workspace, run, f"-H 'Content-Type: application/json' -d @call {API}")
    shown = answer(workspace)
    assert "2J" in shown and shown.isascii()
    answer(workspace, held, "--deny")


def read_until(terminal, wanted):
    seen = b""
    while wanted not in seen:
        assert select.select([terminal], [], [], 60)[0], seen
        seen += os.read(terminal, 4096)
    return seen


def test_at_a_terminal_it_waits_for_more(workspace, routes, start):
    run = start(ASK + routes)
    terminal, other_side = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), other_side)
    approving = workspace.popen(workspace.binary, "agent", "approve", **streams)
    try:
        read_until(terminal, b"Waiting for requests")
        for keys, status in (([b"what", b" O "], "200"), ([b"deny"], "403"), ([b"a", b"y"], "200")):
            run.begin_request(f"{API}/a")
            for key in keys:
                read_until(terminal, b"[y/N]" if key == b"y" else b"[s]kip?")
                os.write(terminal, key + b"\n")
            assert run.output() == status
        assert run.status(f"{API}/a") == 200
    finally:
        approving.kill()
        approving.wait()
        os.close(terminal)
        os.close(other_side)


def test_a_waiting_request_rings_the_bell(workspace, routes):
    terminal, other_side = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), other_side)
    command = workspace.agent("curl", "-s", API, policy=ASK + routes)
    run = workspace.popen("setsid", "--ctty", *command, **streams)
    try:
        read_until(terminal, b"\a")
        answer(workspace, waiting(workspace)[0]["id"], "--once")
        read_until(terminal, b"hello from upstream")
        assert run.wait(60) == 0
    finally:
        run.kill()
        os.close(terminal)
        os.close(other_side)
