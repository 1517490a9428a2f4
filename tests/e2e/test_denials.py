"""Each kind of refusal names its cause, in the answer, the audit log and the summary alike."""

import socket

import pytest
from support import KEY
from support.wire import API, OK, Attempt, cleartext, head, https, send, send_all

# Should a refusal fail, the request still has nowhere to go.
pytestmark = pytest.mark.usefixtures("namespace")

BEARER = "Authorization: Bearer $TOKEN"
POLICY = f"""
egress_hosts = ["other.example.test"]
deny_hosts = ["denied.example.test"]
[[network.api.rules]]
endpoint = "{API}"
method = "DELETE"
action = "deny"
[secrets.TOKEN]
[[secrets.TOKEN.rules]]
effect = "allow"
hosts = ["{API}"]
methods = ["GET"]
paths = ["/repos/*"]
[[secrets.TOKEN.rules]]
effect = "deny"
hosts = ["{API}"]
methods = ["GET"]
paths = ["/repos/payroll"]
"""


def test_each_denial_has_its_code_and_its_audit_event(workspace, namespace, serve, route):
    server = serve(API, listener=namespace.listen("127.0.0.1", 0))
    attempts = {
        "host_denied": https("GET /", host="denied.example.test"),
        "rule_denied": https("DELETE /repos/a", BEARER),
        "not_allowed": https("GET /repos/a"),
        "other_credential": https("GET /repos/a", BEARER, "x-api-key: someone-elses"),
        "secret_denied": https("GET /repos/payroll", BEARER),
        "secret_not_allowed": https("GET /repos/a", BEARER, host="other.example.test"),
        "secret_cleartext": cleartext("GET /repos/a", BEARER),
        "host_mismatch": Attempt(head("GET /repos/a", BEARER, host="other.example.test")),
        "honest": https("GET /repos/a", BEARER),
    }
    policy = POLICY + route({f"{API}:443": server.port})
    answers = send_all(workspace, attempts, policy=policy, env={"TOKEN": KEY})

    assert answers.pop("honest").outcome == OK
    assert len(server.requests) == 1
    assert [answer.outcome for answer in answers.values()] == [(403, code) for code in answers]
    logged = {event["event_id"]: event["reason"] for event in workspace.audit("denied")}
    assert logged == {answer.error["id"]: code for code, answer in answers.items()}
    for answer in answers.values():
        assert f"stashbase agent explain --verbose {answer.error['id']}" in answer.error["message"]
    assert "policy.toml:4" in answers["rule_denied"].error["message"]


def test_a_denied_name_is_never_looked_up(workspace, namespace):
    attempts = {host: https("GET /", host=host) for host in ("denied.test", "allowed.test")}
    with namespace.listen("127.0.0.1", 53, socket.SOCK_DGRAM) as name_server:
        answers = send_all(workspace, attempts, policy='egress_hosts = ["allowed.test"]')
        name_server.settimeout(10)
        first_query = name_server.recv(512)
    assert answers["denied.test"].outcome == (403, "not_allowed")
    assert b"allowed" in first_query


PRIVATE = ["10.1.2.3", "172.16.0.9", "192.168.1.1", "100.64.0.1"]
LOCAL = ["127.0.0.2", "169.254.169.254"]
PUBLIC = ["11.22.33.44"]


@pytest.mark.parametrize(
    "pattern, reachable",
    [("*", PUBLIC), ("*.example.test", PUBLIC), ("exact names", PUBLIC + PRIVATE)],
)
def test_how_far_inward_a_name_may_lead(workspace, namespace, serve, pattern, reachable):
    """Every address here, the public one too, belongs to the test's own namespace."""
    names = {f"host{n}.example.test": ip for n, ip in enumerate(PUBLIC + PRIVATE + LOCAL)}
    for name, address in names.items():
        namespace.add_host(address, name)
    server = serve(listener=namespace.listen("0.0.0.0", 80))
    urls = [f"http://{name}" for name in names]
    assert workspace.outside("curl", "-sS", *urls).stdout.count("hello") == len(names)

    patterns = list(names) if pattern == "exact names" else [pattern]
    attempts = {address: cleartext("GET /", host=name) for name, address in names.items()}
    answers = send_all(workspace, attempts, policy=f"egress_hosts = {patterns}")
    assert {address: answer.outcome for address, answer in answers.items()} == {
        address: OK if address in reachable else (403, "address_refused") for address in attempts
    }
    assert server.connections == len(names) + len(reachable)


def test_a_local_address_is_reached_only_when_written_out(workspace, namespace, serve):
    server = serve(listener=namespace.listen("127.0.0.1", 80))
    spellings = ["127.0.0.1", "localhost", "0.0.0.0", "[::ffff:127.0.0.1]", "127.1", "2130706433"]
    attempts = {host: cleartext("GET /", host=host) for host in spellings}
    answers = send_all(workspace, attempts, policy='egress_hosts = ["*"]')
    assert {host: a for host, a in answers.items() if a.status not in (400, 403)} == {}
    assert server.connections == 0
    written_out = send(workspace, attempts["127.0.0.1"], policy='egress_hosts = ["127.0.0.1"]')
    assert written_out.outcome == OK


DENIED_TWICE = "for n in 1 2; do curl -s -o /dev/null https://denied.example.test/a; done; echo out"


def test_the_summary_follows_the_run_on_stderr(workspace):
    result = workspace.sh(f"{DENIED_TWICE}; echo last-words >&2; exit 7")
    assert (result.returncode, result.stdout) == (7, "out\n")
    banner, _, summary = result.stderr.partition("last-words\n")
    assert "stashbase" in banner
    assert summary.count("denied.example.test") == 1
    assert "stashbase agent explain" in summary


def test_a_run_without_denials_has_no_summary_of_them(workspace):
    assert "explain" not in workspace.run("true").stderr


def test_silent_says_nothing_and_still_keeps_the_log(workspace):
    env = {"STRAY_TOKEN": KEY}
    result = workspace.sh(DENIED_TWICE, flags=["--sandbox", "--silent"], env=env)
    assert (result.stdout, result.stderr) == ("out\n", "")
    assert len(workspace.audit("denied")) == 2


def test_the_agent_cannot_write_escapes_to_the_terminal_through_the_summary(workspace):
    script = r"""curl -s -o /dev/null --request-target "$(printf '/\033[2J\302\233')" \
        https://denied.example.test; curl -s -o /dev/null https://denied.example.test/%1b%5b2J"""
    stderr = workspace.sh(script).stderr
    assert "denied.example.test" in stderr
    assert "\x1b" not in stderr and "\x9b" not in stderr
