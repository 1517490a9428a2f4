"""An upstream that fails gives a 502 that names the cause, and the run goes on."""

import pytest
from support import KEY
from support.authority import Authority
from support.upstream import Upstream
from support.wire import API, OK, https, send_all

HEALTHY = "healthy.example.test"
POLICY = f"""
egress_hosts = ["{API}", "{HEALTHY}"]
[secrets.TOKEN]
hosts = ["{API}"]
"""


@pytest.fixture
def listen(namespace):
    return lambda: namespace.listen("127.0.0.1", 0)


@pytest.fixture
def assert_fails(workspace, serve, route, listen):
    """Sends the key to API, routed to `port` if there is one, and returns the error's message."""

    def check(port, code):
        ports = {f"{HEALTHY}:443": serve(HEALTHY, listener=listen()).port}
        ports |= {f"{API}:443": port} if port else {}
        attempts = {
            "failing": https("GET /", "Authorization: Bearer $TOKEN"),
            "healthy": https("GET /", host=HEALTHY),
        }
        answers = send_all(workspace, attempts, policy=POLICY + route(ports), env={"TOKEN": KEY})
        assert answers["failing"].outcome == (502, code)
        assert answers["healthy"].outcome == OK
        error = answers["failing"].error
        assert API in error["message"] and KEY not in error["message"]
        [event] = workspace.audit("failed")
        assert (event["event_id"], event["reason"]) == (error["id"], code)
        return error["message"].lower()

    return check


def test_a_name_that_does_not_resolve(assert_fails):
    assert_fails(None, "upstream_dns")


def test_a_closed_port(assert_fails):
    assert "refused" in assert_fails(9, "upstream_connect")


def test_a_certificate_for_another_name(assert_fails, serve, listen):
    server = serve("impostor.example.test", listener=listen())
    assert "mismatch" in assert_fails(server.port, "upstream_tls")
    assert server.request_lines == []


def test_a_certificate_from_an_unknown_authority(assert_fails, listen, tmp_path):
    with Upstream(Authority(tmp_path / "unknown").server_context(API), listener=listen()) as server:
        assert "ca_files" in assert_fails(server.port, "upstream_tls")
        server.shutdown()
    assert server.request_lines == []


@pytest.mark.parametrize(
    "answer, code",
    [
        (b"", "upstream_closed"),
        (b"HTTP/1.1 200 OK\r\nContent-", "upstream_closed"),
        (b"220 this is a mail server\r\n\r\n", "upstream_protocol"),
        (b"HTTP/1.1 200 OK\r\nContent-Length: 1\r\nContent-Length: 2\r\n\r\n", "upstream_protocol"),
    ],
    ids=["silence", "half a head", "not HTTP", "two lengths"],
)
def test_a_broken_answer(assert_fails, serve, listen, answer, code):
    def respond(request, exchange):
        exchange.wfile.write(answer)
        exchange.close_connection = True

    assert_fails(serve(API, respond=respond, listener=listen()).port, code)


@pytest.mark.parametrize("framing", [b"Content-Length: 99", b"Transfer-Encoding: chunked"])
def test_a_body_cut_short_never_looks_complete(workspace, upstream, routes, framing):
    def respond(request, exchange):
        exchange.wfile.write(b"HTTP/1.1 200 OK\r\n" + framing + b"\r\n\r\n4\r\npart\r\n")
        exchange.close_connection = True

    upstream.respond = respond
    result = workspace.run(
        "curl", "-sSf", f"https://{API}", policy=POLICY + routes, env={"TOKEN": KEY}
    )
    assert len(upstream.requests) == 1
    assert result.returncode != 0
