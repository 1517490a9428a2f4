"""HTTP/2 on either side, in any mix with HTTP/1.1."""

import contextlib
import hashlib
import json
import random
import socket
import threading

import h2.config
import h2.connection
import h2.events
import pytest
from support import KEY
from support.servers import daemon, free_port
from support.wire import API

BINDING = f'egress_hosts = ["{API}"]\n[secrets.TOKEN]\nhosts = ["{API}"]\n'
DENIAL = f'[[network.a.rules]]\nendpoint = "{API}"\npath = "/denied"\naction = "deny"\n'
BIG = random.Random(1).randbytes(30_000_000)
DIGEST = hashlib.sha256(BIG).hexdigest()


@pytest.fixture
def nghttpd(workspace, authority, route):
    """The options of a run whose API is nghttpd, which speaks only HTTP/2."""
    workspace.write("big", BIG)
    workspace.write("small", "small\n")
    workspace.write("leak", f"is {KEY}\n")
    certificate, key = authority.issue(API)
    port = free_port()
    options = ["-a", "127.0.0.1", "-d", workspace.project, "--echo-upload", "--trailer", "sum: 7"]
    with daemon(["/usr/sbin/nghttpd", *options, str(port), key, certificate], port):
        yield {"policy": BINDING + DENIAL + route({f"{API}:443": port}), "env": {"TOKEN": KEY}}


@pytest.mark.parametrize("version", ["1.1", "2"])
def test_either_client_reaches_an_http2_server(workspace, nghttpd, version):
    script = f"""c() {{ curl -sS --http{version} "$@"; }}
        c https://{API}/big --limit-rate 100M | sha256sum
        c https://{API}/ --data-binary @big | sha256sum
        c https://{API}/small https://{API}/denied https://{API}/small -w '%{{http_version}}\\n'
        c -I https://{API}/big | grep -i length
        c https://{API}/leak"""
    lines = workspace.sh(script, **nghttpd).stdout.splitlines()
    assert [line.split()[0] for line in lines[:2]] == [DIGEST, DIGEST]
    assert lines[2:4] == lines[6:8] == ["small", version]
    assert json.loads(lines[4])["error"]["code"] == "rule_denied"
    assert lines[8].split()[1] == str(len(BIG))
    assert lines[9].startswith("is stashbase_") and KEY not in lines[9]


def test_an_http2_client_reaches_an_http1_server(workspace, upstream, routes):
    workspace.write("big", BIG)
    script = f"""c() {{ curl -sS --http2 -w '%{{http_version}}\\n' "$@" https://{API}/; }}
        c -H "Authorization: Bearer $TOKEN" -H 'Cookie: a=1' -H 'Cookie: b=2' -X POST
        c -T - < big"""
    result = workspace.sh(script, policy=BINDING + routes, env={"TOKEN": KEY})
    assert result.stdout.splitlines() == ["hello from upstream", "2"] * 2
    first, second = upstream.requests
    assert first.headers["Authorization"] == f"Bearer {KEY}"
    assert (first.headers["Cookie"], first.headers["Content-Length"]) == ("a=1; b=2", "0")
    assert second.body == BIG


def test_h2load_and_nghttp_run_clean(workspace, nghttpd):
    script = f"""h2load -n 3000 -c 4 -m 100 https://{API}/small | grep '^requests'
        h2load -n 20 -c 2 -m 10 -w 14 https://{API}/big | grep '^requests'
        nghttp -nv https://{API}/small | grep -c 'sum: 7'"""
    small, big, trailers = workspace.sh(script, **nghttpd).stdout.splitlines()
    assert "3000 succeeded, 0 failed" in small and "20 succeeded, 0 failed" in big
    assert trailers == "1"


CLIENT = f"""
import socket, ssl, struct, sys, h2.connection, h2.events

def connect():
    context = ssl.create_default_context()
    context.set_alpn_protocols(["h2"])
    tls = context.wrap_socket(socket.create_connection(("{API}", 443)), server_hostname="{API}")
    client = h2.connection.H2Connection()
    client.initiate_connection()
    tls.sendall(client.data_to_send())
    return tls, client

def ask(client, path="/small", authority="{API}", more=()):
    stream = client.get_next_available_stream_id()
    fields = [(":method", "GET"), (":scheme", "https"), (":authority", authority), (":path", path)]
    client.send_headers(stream, [*fields, *more], end_stream=True)
    return stream

def status(tls, client, **request):
    ask(client, **request)
    while True:
        tls.sendall(client.data_to_send())
        for event in client.receive_data(tls.recv(65536) or sys.exit("closed")):
            if isinstance(event, h2.events.ResponseReceived):
                return int(event.headers[0][1])

def frame(kind, flags, stream, payload=b""):
    return struct.pack(">I", len(payload))[1:] + struct.pack(">BBI", kind, flags, stream) + payload
"""


def test_each_stream_is_judged_by_itself(workspace, nghttpd):
    script = """
both = connect()
huge = [("x-%d" % i, "y" * 4000) for i in range(200)][:1] * 40
for request in [{}, {"authority": "other.test"}, {"path": "/x/../denied"}, {"more": huge}, {}]:
    print(status(*both, **request))"""
    result = workspace.python(CLIENT + script, **nghttpd)
    assert result.stdout.split() == ["200", "403", "403", "431", "200"], result.stderr


@pytest.mark.parametrize(
    "flood",
    [
        "[client.reset_stream(ask(client)) for _ in range(1500)] and client.data_to_send()",
        "frame(1, 0, 1) + frame(9, 0, 1) * 5000",
        "frame(4, 0, 0) * 5000",
    ],
    ids=["resets", "continuations", "settings"],
)
def test_a_flood_costs_only_its_own_connection(workspace, nghttpd, flood):
    script = f"""
bystander = connect()
tls, client = connect()
try:
    tls.sendall({flood})
    while tls.recv(65536):
        pass
except OSError:
    pass
print(status(*bystander))"""
    result = workspace.python(CLIENT + script, **nghttpd)
    assert result.stdout == "200\n", result.stderr


def test_a_stream_that_is_not_read_holds_up_no_other(workspace, nghttpd):
    script = """
tls, client = connect()
client.increment_flow_control_window(1 << 30)
ask(client, "/big")
print({status(tls, client) for _ in range(200)})"""
    assert workspace.python(CLIENT + script, **nghttpd).stdout == "{200}\n"
    (stalled,) = [event for event in workspace.audit("allowed") if event["path"] == "/big"]
    assert stalled["response_bytes"] < 3 << 20


@pytest.fixture
def scripted(authority, route):
    """Serves one HTTP/2 connection for each given way to treat its first request."""
    listener = socket.create_server(("127.0.0.1", 0))
    context = authority.server_context(API)
    context.set_alpn_protocols(["h2"])

    def serve(treat):
        with contextlib.suppress(OSError):
            tls = context.wrap_socket(listener.accept()[0], server_side=True)
            server = h2.connection.H2Connection(h2.config.H2Configuration(client_side=False))
            server.initiate_connection()
            while not any(
                isinstance(event, h2.events.StreamEnded)
                for event in server.receive_data(tls.recv(65536))
            ):
                pass
            treat(server)
            tls.sendall(server.data_to_send())
            return tls

    def start(*treatments):
        kept = []
        threading.Thread(target=lambda: kept.extend(map(serve, treatments)), daemon=True).start()
        return f'egress_hosts = ["{API}"]' + route({f"{API}:443": listener.getsockname()[1]})

    with listener:
        yield start


def test_a_post_that_a_goaway_left_unread_is_sent_again(workspace, scripted):
    policy = scripted(
        lambda server: server.close_connection(last_stream_id=0),
        lambda server: server.send_headers(1, [(":status", "201")], end_stream=True),
    )
    script = f"curl -s --http1.1 -d x -w '%{{http_code}}' https://{API}/"
    assert workspace.sh(script, policy=policy).stdout == "201"


def test_a_reset_is_a_502_before_the_head_and_a_reset_after(workspace, scripted):
    def cut(server):
        server.send_headers(1, [(":status", "200")])
        server.send_data(1, b"part")
        server.reset_stream(1, 2)

    def refuse(server):
        server.reset_stream(1, 2)
        server.close_connection()

    script = f"curl -s -d x https://{API}/; curl -s -d x -o /dev/null https://{API}/"
    result = workspace.sh(script, policy=scripted(refuse, cut))
    assert "INTERNAL_ERROR" in json.loads(result.stdout)["error"]["message"]
    assert result.returncode == 92
