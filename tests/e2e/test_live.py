"""Changing the policy of a running agent: reload, allow, revoke, and the socket behind them."""

import json
import signal
import threading

import pytest
from support.running import eventually

API, OTHER = "https://api.example.test", "https://other.example.test"
OPEN = 'egress_hosts = ["api.example.test"]\n'
BOTH = 'egress_hosts = ["api.example.test", "other.example.test"]\n'
KEY = "made-up-key-0123456789"
ENV = {"TOKEN": KEY, "SECOND": "another-key-9876543210"}
SECRET = '[secrets.TOKEN]\nhosts = ["api.example.test"]\n'
BEARER = '-H "Authorization: Bearer $TOKEN"'
DENY = '[[network.no.rules]]\nendpoint = "api.example.test"\naction = "deny"\n'
ASK = '[[network.api.rules]]\nendpoint = "api.example.test"\naction = "ask"\n'


def agent(workspace, *arguments, status=0):
    result = workspace.stashbase("agent", *arguments)
    assert result.returncode == status, result.stdout + result.stderr
    return result.stdout + result.stderr


def reload(workspace, text, status=0):
    workspace.policy(text)
    return agent(workspace, "reload", "--yes", status=status)


def latest_denial(workspace):
    return workspace.audit("denied")[-1]["event_id"]


def test_an_edit_applies_once_it_is_confirmed(workspace, routes, start):
    run = start(OPEN + routes)
    workspace.policy(BOTH + routes)
    unconfirmed = agent(workspace, "reload", status=2)
    assert "other.example.test" in unconfirmed and "--yes" in unconfirmed
    assert run.status(OTHER) == 403
    assert "has the new policy" in agent(workspace, "reload", "--yes")
    assert run.status(OTHER) == 200
    assert "has this policy already" in agent(workspace, "reload")
    (event,) = workspace.audit("policy_reloaded")
    assert event["policy_fingerprint"] == run.listed()["policy_fingerprint"]
    assert "policy_reloaded" in agent(workspace, "logs")
    assert "changed during this run" not in run.finish()
    assert workspace.run("true", policy=BOTH + routes).returncode == 0


def test_a_repositorys_profile_as_an_editor_saves_it(workspace, routes, start):
    file = ".stashbase/agents/team.toml"
    workspace.write(file, routes)
    agent(workspace, "trust", "team", "--yes")
    run = start(None, flags=("--sandbox", "--profile", "team"))
    workspace.write(file, "\ufeff" + (OPEN + routes).replace("\n", "\r\n"))
    agent(workspace, "reload", "--yes")
    assert (run.status(API), run.status(OTHER)) == (200, 403)
    agent(workspace, "allow", "--yes")
    assert run.status(OTHER) == 200
    assert "changed during this run" not in run.finish()
    assert workspace.run("true", policy=None, flags=("--profile", "team")).returncode == 0


def test_a_reload_does_not_refill_a_budget(workspace, routes, start):
    rule = DENY.replace("deny", "allow") + "budget = { per_run = %d }\n"
    run = start(rule % 1 + routes)
    assert [run.status(API) for _ in range(2)] == [200, 403]
    assert "no rule is missing" in agent(workspace, "allow", "--yes", status=2)
    reload(workspace, "# moved down\n" + rule % 1 + routes)
    assert run.status(API) == 403
    reload(workspace, rule % 2 + routes)
    assert [run.status(API) for _ in range(2)] == [200, 403]


def test_going_back_to_the_first_text_is_confirmed_too(workspace, routes, start):
    run = start(BOTH + routes)
    reload(workspace, OPEN + routes)
    workspace.policy(BOTH + routes)
    agent(workspace, "reload", status=2)
    assert run.status(OTHER) == 403
    agent(workspace, "reload", "--yes")
    assert run.status(OTHER) == 200


def test_an_invalid_or_missing_file_leaves_the_old_policy(workspace, routes, start):
    run = start(OPEN + routes)
    said = reload(workspace, 'egress_host = ["x.test"]\n', status=1)
    assert "keeps its old policy" in said and "policy.toml:1" in said
    (workspace.project / "policy.toml").unlink()
    assert "cannot read" in agent(workspace, "reload", "--yes", status=1)
    assert (run.status(API), run.status(OTHER)) == (200, 403)
    assert len(workspace.audit("policy_refused")) == 2
    assert "was not applied" in run.finish()


SPEAK = """
import json, socket, sys
peer = socket.socket(socket.AF_UNIX)
try:
    peer.connect(sys.argv[1])
except OSError as error:
    sys.exit(print("unreachable"))
peer.sendall(sys.argv[2].encode() + b"\\n")
print(peer.makefile().readline())
"""


def socket_of(workspace, run):
    return workspace.home / ".local/state/stashbase/control" / run.listed()["session"]


def speak(workspace, run, line):
    command = ["/usr/bin/python3", "-c", SPEAK, socket_of(workspace, run), line]
    return workspace.outside(*command).stdout


def test_the_socket_cannot_make_a_run_take_an_unconfirmed_text(workspace, routes, start):
    run = start(OPEN + routes)
    _, file = workspace.policy(BOTH + routes)
    assert "have not confirmed" in speak(workspace, run, json.dumps({"op": "reload", "file": file}))
    for nonsense in ("", "[1]", '{"op": 3}', '{"op": "grant", "event": "x"}', '{"op": "answer"}'):
        speak(workspace, run, nonsense)
    assert (run.status(API), run.status(OTHER)) == (200, 403)


def test_a_save_does_not_confirm_an_unseen_edit(workspace, routes, start):
    run = start(routes)
    assert run.status(API) == 403
    workspace.policy('egress_hosts = ["other.example.test"]\n' + routes)
    assert "not reviewed" in agent(workspace, "allow", "--yes", status=2)
    assert (run.status(API), run.status(OTHER)) == (403, 403)


@pytest.mark.parametrize("backend", [(), ("--backend", "landlock")], ids=["usual", "landlock"])
def test_no_agent_reaches_a_runs_socket(workspace, start, backend):
    probe = workspace.write("speak.py", SPEAK)
    policy = '[filesystem]\nread_write = ["~"]\n'
    other = start(policy)
    link = workspace.project / "link"
    link.hardlink_to(socket_of(workspace, other))
    run = start(policy, flags=("--sandbox", *backend))
    for path in (socket_of(workspace, run), socket_of(workspace, other), link):
        command = f"""/usr/bin/python3 {probe} {path} '{{"op": "status"}}'"""
        assert "fingerprint" in workspace.outside("sh", "-c", command).stdout
        assert run.sh(command) == "unreachable"
    run.sh(f"{workspace.binary} agent sessions revoke --all")
    assert not run.listed()["revoked"] and not other.listed()["revoked"]


def test_layers_stay_as_they_were_at_the_start(workspace, routes, start):
    layer = 'detect = ["marker"]\ndeny_hosts = ["other.example.test"]\n'
    workspace.write(workspace.home / ".config/stashbase/layers/mine.toml", layer)
    workspace.write("marker", "")
    run = start(routes)
    assert run.sh("rm marker && echo gone") == "gone"
    reload(workspace, BOTH + routes)
    assert (run.status(API), run.status(OTHER)) == (200, 403)
    assert "layer" in agent(workspace, "allow", latest_denial(workspace), "--yes", status=2)
    assert workspace.sh(f"curl -s {OTHER}", policy=BOTH + routes).stdout.startswith("hello")


def test_what_needs_a_restart_is_named(workspace, routes, start):
    run = start(routes, env=ENV)
    later = OPEN + SECRET + '[filesystem]\ndeny_read = ["x"]\n[commands]\ndenied = ["ssh"]\n'
    workspace.policy(later + routes)
    (answer,) = json.loads(agent(workspace, "reload", "--yes", "--json"))["runs"]
    assert answer["needs_restart"] == ["commands.denied", "filesystem.deny_read", "secrets.TOKEN"]
    assert run.status(API) == 200


@pytest.mark.parametrize("later", ["", SECRET + 'from = "SECOND"\n'], ids=["removed", "moved"])
def test_a_secret_stops_with_its_source(workspace, upstream, routes, start, later):
    run = start(OPEN + SECRET + routes, env=ENV)
    assert run.status(f"{BEARER} {API}") == 200
    assert "TOKEN has stopped working" in reload(workspace, OPEN + later + routes)
    run.status(f"{BEARER} {API}")
    sent = [request.headers["Authorization"] for request in upstream.requests]
    assert sent[0] == f"Bearer {KEY}"
    assert not any(value in header for value in ENV.values() for header in sent[1:])


def test_secrets_keep_their_own_rules_when_reordered(workspace, upstream, routes, start):
    second = '[secrets.SECOND]\nhosts = ["other.example.test"]\n'
    run = start(SECRET + second + routes, env=ENV)
    reload(workspace, second + SECRET + routes)
    assert (run.status(f"{BEARER} {OTHER}"), run.status(f"{BEARER} {API}")) == (403, 200)
    assert [request.headers["Authorization"] for request in upstream.requests] == [f"Bearer {KEY}"]


def test_explain_knows_which_text_was_in_force(workspace, routes, start):
    run = start(routes)
    run.status(OTHER)
    reload(workspace, OPEN + routes)
    run.status(OTHER)
    events = [event["event_id"] for event in workspace.audit("denied")]
    answers = [json.loads(agent(workspace, "explain", "--json", event)) for event in events]
    assert [answer["profile_changed"] for answer in answers] == [True, False]
    assert f"stashbase agent allow {events[1]}" in agent(workspace, "explain")


def test_allow_saves_the_narrowest_rule(workspace, routes, start):
    text = "# mine\n" + routes
    run = start(text)
    assert run.status(f"{API}/one") == 403
    assert 'path = "/one"' in agent(workspace, "allow", status=2)
    assert (workspace.project / "policy.toml").read_text() == text
    assert "has the new policy" in agent(workspace, "allow", "--yes")
    assert "allowed already" in agent(workspace, "allow", "--yes")
    tried = (f"{API}/one", f"{API}/two", f"-X PUT {API}/one")
    assert [run.status(request) for request in tried] == [200, 403, 403]
    assert (workspace.project / "policy.toml").read_text().startswith(text)


def test_allow_for_one_run(workspace, routes, start):
    run, other = start(routes), start(routes)
    run.status(f"{OTHER}/one")
    event = latest_denial(workspace)
    agent(workspace, "allow", "--session", "--yes")
    assert (run.status(f"{OTHER}/one"), other.status(f"{OTHER}/one")) == (200, 403)
    other.finish()
    assert (workspace.project / "policy.toml").read_text() == routes
    reload(workspace, OPEN + routes)
    assert run.status(f"{OTHER}/one") == 200
    said = reload(workspace, 'deny_hosts = ["other.example.test"]\n' + routes)
    assert "no longer allowed for this run" in said
    assert run.status(f"{OTHER}/one") == 403
    assert "for this run alone" in run.finish()
    assert "no run" in agent(workspace, "allow", event, "--session", "--yes", status=2)


@pytest.mark.parametrize(
    ("policy", "request_", "caution"),
    [
        (SECRET, f"{BEARER} {OTHER}", "new destination for the secret TOKEN"),
        ('deny_hosts = ["api.example.test"]\n', API, "removes a deny"),
        (DENY, API, "exception to a deny"),
        ("", f"'{API}/a*'", "other paths too"),
    ],
    ids=["secret", "deny_hosts", "deny", "wildcard"],
)
def test_allow_calls_out_a_risk(workspace, routes, start, policy, request_, caution):
    run = start(policy + routes, env=ENV)
    assert run.status(request_) == 403
    assert caution in agent(workspace, "allow", "--yes", status=2)
    assert run.status(request_) == 403
    assert caution in agent(workspace, "allow", latest_denial(workspace), "--yes")
    assert run.status(request_) == 200


def test_a_built_in_follows_the_users_copy(workspace, serve, start):
    url = f"--noproxy '' http://127.0.0.1:{serve().port}/x"
    run = start(None)
    assert run.status(url) == 403
    assert "your new copy" in agent(workspace, "allow", "--yes")
    assert run.status(url) == 200
    assert run.listed()["profile_file"].endswith("/coding.toml")
    assert "changed during this run" not in run.finish()


def test_without_a_sandbox_a_run_only_narrows(workspace, routes, start):
    refused = workspace.run("true", policy=ASK, flags=["--no-sandbox"])
    assert refused.returncode == 2 and "answer for itself" in refused.stderr
    run = start(BOTH + routes, flags=["--no-sandbox"])
    reload(workspace, OPEN + routes)
    assert (run.status(API), run.status(OTHER)) == (200, 403)
    assert "--no-sandbox" in agent(workspace, "allow", "--session", "--yes", status=2)
    assert "--no-sandbox" in reload(workspace, BOTH + routes, status=1)
    assert "answer for itself" in reload(workspace, ASK + routes, status=1)
    assert (run.status(API), run.status(OTHER)) == (200, 403)


@pytest.mark.parametrize("how", ["reload", "revoke"])
def test_a_stream_ends_with_its_grant(workspace, upstream, routes, start, how):
    over = threading.Event()

    def chunks():
        yield b"first\n"
        over.wait(100)

    upstream.respond = lambda request, exchange: exchange.stream(chunks(), "text/event-stream")
    run = start(OPEN + routes)
    run.begin(f"curl -sN -o stream {API}; echo $?")
    stream = workspace.project / "stream"
    eventually(lambda: stream.exists() and stream.read_text())
    if how == "reload":
        assert "1 open request was ended" in reload(workspace, routes)
    else:
        agent(workspace, "sessions", "revoke", run.listed()["session"])
    assert run.output() != "0"
    over.set()


def test_a_revoked_run_stays_so(workspace, upstream, routes, start):
    run = start(OPEN + SECRET + routes, env=ENV)
    agent(workspace, "sessions", "revoke", status=2)
    assert "no run" in agent(workspace, "sessions", "revoke", "../x", status=2)
    agent(workspace, "sessions", "revoke", "--all")
    assert "revoked" in reload(workspace, BOTH + SECRET + routes, status=1)
    assert (run.status(API), run.status(f"{BEARER} {API}")) == (403, 403)
    assert "revoked" in agent(workspace, "sessions", "list")
    assert not upstream.requests and workspace.audit("session_revoked")
    assert "this run was revoked" in run.finish()


def test_fifty_runs_and_one_that_was_killed(workspace, start):
    workspace.policy("")
    runs = [start(None, flags=("--policy-file", "policy.toml", "--no-sandbox")) for _ in range(50)]
    left = socket_of(workspace, runs[0])
    runs[0].process.send_signal(signal.SIGKILL)
    runs[0].finish()
    assert left.exists()
    assert len(json.loads(agent(workspace, "sessions", "list", "--json"))) == 49
    assert not left.exists()
    assert reload(workspace, 'deny_hosts = ["x.test"]\n').count("has the new policy") == 49
    for run in runs[1:]:
        run.finish()
    assert not list(left.parent.iterdir())


def test_a_suspended_run_reloads_when_it_is_resumed(workspace, routes, start):
    stopped, run = start(routes), start(routes)
    stopped.process.send_signal(signal.SIGSTOP)
    assert "suspended" in agent(workspace, "sessions", "list")
    assert "when it is resumed" in reload(workspace, OPEN + routes, status=1)
    assert run.status(API) == 200
    stopped.process.send_signal(signal.SIGCONT)
    eventually(lambda: stopped.status(API) == 200)


def test_a_long_path_to_the_state_folder(workspace, routes, start):
    workspace.env["XDG_STATE_HOME"] = str(workspace.mkdir(workspace.home / ("long" * 40)))
    run = start(routes)
    reload(workspace, OPEN + routes)
    assert run.status(API) == 200


def test_where_no_socket_can_be_made(workspace):
    workspace.write(workspace.home / ".local/state/stashbase/control", "in the way")
    result = workspace.run("true")
    assert result.returncode == 0 and "cannot be listed, reloaded or revoked" in result.stderr
    result = workspace.run("true", policy=ASK)
    assert result.returncode == 2 and "nobody could answer" in result.stderr
    assert "No agent" in agent(workspace, "sessions", "list")
