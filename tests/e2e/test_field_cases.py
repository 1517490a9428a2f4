"""Faults that users have met in other proxies, and that no other test would notice."""

import gzip
import hashlib
import random
import sys
import threading

import pytest
from support import KEY
from support.model import Model
from support.servers import daemon, free_port
from support.wire import API

pytestmark = pytest.mark.parametrize("workspace", ["user"], indirect=True)
BINDING = f'egress_hosts = ["{API}"]\n[secrets.TOKEN]\nhosts = ["{API}"]\n'
VERSIONS = ("--http1.1", "--http2")


@pytest.fixture
def run(workspace, routes):
    def run_script(script, policy=BINDING + routes):
        result = workspace.sh(f"set -e\n{script}", policy=policy, env={"TOKEN": KEY})
        assert result.returncode == 0, result.stderr
        return result.stdout

    return run_script


def test_signed_headers_arrive_as_they_were_signed(run, upstream):
    """The signature covers an encoding that the proxy could not scrub, and the length."""
    signed = {"Accept-Encoding": "identity;q=0.5,  compress", "Content-Length": "4"}
    options = " ".join(f"-H '{name}: {value}'" for name, value in signed.items())
    script = f"""for version in {" ".join(VERSIONS)}; do
        curl -sSf $version -H "Authorization: Bearer $TOKEN" https://{API}/
        curl -sSf $version --aws-sigv4 aws:amz:region:s3 -u id:signing-key {options} \\
            -X PUT -d body 'https://{API}/a%20b/c%2Bd?x=%2f&y'
    done"""
    run(script)
    assert len(upstream.requests) == 4
    for request in upstream.requests[1::2]:
        assert "SignedHeaders=accept-encoding;content-length;" in request.headers["Authorization"]
        assert {name: request.headers[name] for name in signed} == signed
        assert (request.target, request.body) == ("/a%20b/c%2Bd?x=%2f&y", b"body")
        assert "Transfer-Encoding" not in request.headers


def test_a_client_that_waits_for_a_challenge_gets_it_and_then_sends_its_key(run, upstream):
    challenge = 'Basic realm="Maven, Inc.", charset="UTF-8"'

    def respond(request, exchange):
        if "Authorization" in request.headers:
            exchange.reply(200, b"welcome\n")
        else:
            exchange.reply(401, b"who is it?\n", [("WWW-Authenticate", challenge)])

    upstream.respond = respond
    output = run(f"""curl -sS -w '%header{{www-authenticate}}\\n' https://{API}/
        curl -sSf --anyauth -u "me:$TOKEN" https://{API}/""")
    assert output == f"who is it?\n{challenge}\nwelcome\n"
    assert ["Authorization" in each.headers for each in upstream.requests] == [False, False, True]


# Ends each answer with an empty DATA frame, as some servers do, and not with its head.
BODILESS_SERVER = """
import socket, ssl, sys, h2.config, h2.connection, h2.events
context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
context.load_cert_chain(*sys.argv[2:])
context.set_alpn_protocols(["h2"])
tls = context.wrap_socket(socket.create_server(("127.0.0.1", int(sys.argv[1]))).accept()[0], True)
server = h2.connection.H2Connection(h2.config.H2Configuration(client_side=False))
server.initiate_connection()
while data := tls.recv(65536):
    for event in server.receive_data(data):
        if isinstance(event, h2.events.RequestReceived):
            fields = dict(event.headers)
            _, status, end = fields[b":path"].split(b"/")
            server.send_headers(event.stream_id, [(b":status", status)], end_stream=end == b"head")
            if end != b"head":
                server.send_data(event.stream_id, b"body" if end == b"body" else b"", True)
    tls.sendall(server.data_to_send())
"""
# Reads exactly what HTTP/1.1 allows, so that a stray last chunk would spoil the next status line.
STRICT_CLIENT = f"""
import socket, ssl
tls = ssl.create_default_context().wrap_socket(
    socket.create_connection(("{API}", 443), 20), server_hostname="{API}")
answers = tls.makefile("rb")
starts = ("GET /204", "GET /304", "HEAD /200")
lines = [f"{{start}}/{{end}}" for start in starts for end in ("head", "data")]
for line in [*lines, "GET /200/body"]:
    tls.sendall(f"{{line}} HTTP/1.1\\r\\nHost: {API}\\r\\n\\r\\n".encode())
    print(answers.readline()[:12].decode())
    while answers.readline().strip():
        pass
"""


def test_bodiless_answers_of_an_http2_server_get_no_last_chunk(workspace, run, authority, route):
    port = free_port()
    workspace.write("client.py", STRICT_CLIENT)
    with daemon([sys.executable, "-c", BODILESS_SERVER, str(port), *authority.issue(API)], port):
        output = run("/usr/bin/python3 client.py", BINDING + route({f"{API}:443": port}))
    statuses = [204, 204, 304, 304, 200, 200, 200]
    assert output.splitlines() == [f"HTTP/1.1 {status}" for status in statuses]


def test_a_chunked_upload_over_plain_http_arrives_whole(workspace, run, serve, route):
    server = serve()
    content = random.Random(1).randbytes(1_000_000)
    workspace.write("upload", content)
    run(f"curl -sSf -T - http://{API}/ < upload", BINDING + route({f"{API}:80": server.port}))
    assert server.requests[0].headers["Transfer-Encoding"] == "chunked"
    assert server.requests[0].body == content


def test_a_large_compressed_response_is_scrubbed_as_it_streams(run, upstream):
    half = random.Random(1).randbytes(6_000_000).hex().encode()
    packed = gzip.compress(b"%s\n%s\n%s\n" % (half, KEY.encode(), half), compresslevel=1)

    def respond(request, exchange):
        exchange.wfile.write(
            b"HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\nContent-Encoding: gzip\r\n"
            b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n" % (len(packed), packed)
        )

    upstream.respond = respond
    output = run(f"""echo "$TOKEN"
        curl -sSf --compressed -H "Authorization: Bearer $TOKEN" https://{API}/ -o body
        sha256sum body""")
    placeholder, digest, _ = output.split()
    assert (
        digest == hashlib.sha256(b"%s\n%s\n%s\n" % (half, placeholder.encode(), half)).hexdigest()
    )


def test_a_host_name_too_long_for_a_common_name(run, serve, route):
    host = f"{'a' * 60}.{'b' * 60}.example.test"
    policy = f'egress_hosts = ["{host}"]' + route({f"{host}:443": serve(host).port})
    assert run(f"curl -sSf https://{host}/", policy) == "hello from upstream\n"


def test_a_root_in_the_systems_store_is_trusted_upstream(workspace, namespace, serve, authority):
    namespace.add_host("10.0.0.1", API)
    serve(API, listener=namespace.listen("10.0.0.1", 443))
    command = ("curl", "-sS", f"https://{API}/")
    policy = f'egress_hosts = ["{API}"]'
    assert "upstream_tls" in workspace.run(*command, policy=policy).stdout
    namespace.bind(authority.certificate, "/etc/ssl/certs/ca-certificates.crt")
    assert workspace.run(*command, policy=policy).stdout == "hello from upstream\n"


def test_allowing_localhost_reaches_the_users_machine(run, serve):
    url = f"http://localhost:{serve().port}/"
    assert run(f"curl -sSf {url}", 'egress_hosts = ["localhost"]') == "hello from upstream\n"


def test_slacks_placeholders_pass_its_sdks_check(workspace):
    env = {"SLACK_BOT_TOKEN": KEY, "SLACK_APP_TOKEN": KEY + "2"}
    policy = "".join(f'[secrets.{name}]\nhosts = ["slack.com"]\n' for name in env)
    output = workspace.run("printenv", *env, policy=policy, env=env).stdout
    assert [line[:5] for line in output.splitlines()] == ["xoxb-", "xapp-"] and KEY not in output


def test_a_placeholder_left_in_a_url_is_pointed_out(workspace, upstream, routes):
    upstream.respond = lambda request, exchange: exchange.reply(401)
    script = f'curl -s "https://{API}/?key=$TOKEN"'
    result = workspace.sh(script, policy=BINDING + routes, env={"TOKEN": KEY})
    assert KEY not in upstream.requests[0].target
    assert "URL" in result.stderr


@pytest.mark.parametrize("version", VERSIONS)
def test_a_stream_of_any_type_is_passed_on_at_once(run, upstream, version):
    acknowledged = threading.Event()

    def messages():
        yield b"first\n"
        yield b"second\n" if acknowledged.wait(30) else b"the first was held back\n"

    def respond(request, exchange):
        if request.path == "/seen":
            acknowledged.set()
            exchange.reply(200)
        else:
            exchange.stream(messages(), "application/connect+proto")

    upstream.respond = respond
    script = f"""curl -sSfN {version} -H "Authorization: Bearer $TOKEN" https://{API}/ |
        {{ read -r first; curl -sSf https://{API}/seen; cat; }}"""
    assert run(script) == "second\n"


PINGING_CLIENT = f"""
import os, socket, ssl, wsproto
from wsproto.events import Ping, Request
tls = ssl.create_default_context().wrap_socket(
    socket.create_connection(("{API}", 443), 20), server_hostname="{API}")
client = wsproto.WSConnection(wsproto.ConnectionType.CLIENT)
key = [(b"authorization", b"Bearer " + os.environb[b"TOKEN"])]
for event in (Request("{API}", "/v1/responses", extra_headers=key), Ping(b"a"), Ping(b"")):
    tls.sendall(client.send(event))
    while not (answers := list(client.events())):
        client.receive_data(tls.recv(65536) or None)
    print(type(answers[0]).__name__)
"""


def test_a_websocket_stays_open_through_pings(workspace, run, upstream):
    upstream.respond = Model(KEY, "true")
    workspace.write("client.py", PINGING_CLIENT)
    assert run("/usr/bin/python3 client.py").split() == ["AcceptConnection", "Pong", "Pong"]
