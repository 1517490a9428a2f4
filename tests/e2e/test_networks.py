"""A company's proxy, client certificates, IPv6, raw TCP, and secrets in URLs."""

import json
import socket
import ssl
import threading

import pytest
from support import KEY
from support.servers import daemon
from support.upstream import Upstream
from support.wire import API

BINDING = f'[secrets.TOKEN]\nhosts = ["{API}"]\n'
USE_IT = f'curl -sS -H "Authorization: Bearer $TOKEN" https://{API}/'
PROXY = "http://user:made-up-password@10.1.0.1:3128"


def error_in(result):
    return json.loads(result.stdout)["error"]


@pytest.fixture
def company(workspace, namespace, serve, authority):
    """tinyproxy with a login, and the API behind it. Yields the API's servers and the log."""
    namespace.add_host("10.1.0.1", "proxy.test")
    namespace.add_host("10.1.0.2", API)
    secure = serve(API, listener=namespace.listen("10.1.0.2", 443))
    plain = serve(listener=namespace.listen("10.1.0.2", 80))
    workspace.env["SSL_CERT_FILE"] = str(authority.certificate)
    log = workspace.write("../proxy.log", "", 0o666)
    settings = f'Port 3128\nListen 10.1.0.1\nConnectPort 443\nLogFile "{log}"\nLogLevel Connect\n'
    file = workspace.write("../proxy.conf", settings + "BasicAuth user made-up-password\n")
    with daemon([*namespace.prefix, "tinyproxy", "-d", "-c", file], 3128):
        yield secure, plain, log


@pytest.mark.parametrize("in_profile", [False, True])
def test_through_a_proxy_with_a_login(workspace, company, in_profile):
    secure, plain, log = company
    policy = f'egress_hosts = ["{API}:80"]\n{BINDING}'
    policy += f'[upstream]\nproxy = "{PROXY}"' * in_profile
    env = {"TOKEN": KEY} | ({} if in_profile else {"HTTPS_PROXY": PROXY, "http_proxy": PROXY})
    result = workspace.sh(f"{USE_IT}; curl -sS http://{API}/plain; env", policy=policy, env=env)
    assert secure.requests[0].headers["Authorization"] == f"Bearer {KEY}"
    assert plain.requests[0].path == "/plain"
    assert f"CONNECT {API}:443" in log.read_text() and f"GET http://{API}:80/" in log.read_text()
    assert "made-up-password" not in result.stdout + result.stderr


@pytest.mark.parametrize("no_proxy", ["*", "a.test, .example.test", f"{API}:443"])
def test_no_proxy_goes_directly(workspace, company, no_proxy):
    secure, _, log = company
    env = {"TOKEN": KEY, "HTTPS_PROXY": PROXY, "NO_PROXY": no_proxy}
    workspace.sh(USE_IT, policy=BINDING, env=env)
    assert secure.requests and "CONNECT api" not in log.read_text()


def test_a_proxys_refusal_is_named(workspace, company):
    env = {"TOKEN": KEY, "HTTPS_PROXY": "proxy.test:3128"}
    message = error_in(workspace.sh(USE_IT, policy=BINDING, env=env))["message"]
    assert "through the proxy proxy.test:3128, needs a login" in message


def test_a_wildcard_reaches_no_private_address_through_a_proxy(workspace, company):
    script, policy = f"curl -s https://{API}/", 'egress_hosts = ["*"]'
    result = workspace.sh(script, policy=policy, env={"HTTPS_PROXY": PROXY})
    assert error_in(result)["code"] == "address_refused" and not company[0].connections


def test_a_proxy_that_we_cannot_use_starts_nothing(workspace):
    env = {"HTTPS_PROXY": "socks5://user:made-up-password@proxy.test"}
    result = workspace.run("true", env=env)
    assert result.returncode == 2 and "HTTPS_PROXY: only an http://" in result.stderr
    assert "made-up-password" not in result.stderr
    assert workspace.run("true", policy='[upstream]\nproxy = "none"', env=env).returncode == 0


def test_a_silent_address_gives_way_to_the_next(workspace, namespace, serve, authority):
    namespace.add_host("fd00::2", API)
    namespace.add_host("10.1.0.2", API)
    server = serve(API, listener=namespace.listen("10.1.0.2", 443))
    with namespace.listen("fd00::2", 443) as full:
        full.listen(0)
        namespace.run("bash", "-c", "exec 3<>/dev/tcp/fd00::2/443")
        env = {"TOKEN": KEY, "SSL_CERT_FILE": str(authority.certificate)}
        assert "hello" in workspace.sh(USE_IT, policy=BINDING, env=env).stdout
    assert server.requests


def test_a_client_certificate_is_shown_and_its_key_hidden(workspace, authority, route):
    certificate, key = authority.issue_client()
    context = authority.server_context(API)
    context.verify_mode = ssl.CERT_REQUIRED
    context.load_verify_locations(authority.certificate)
    server = Upstream(context)
    workspace.write("me.pem", certificate.read_text())
    workspace.write("me.key", key.read_text())
    policy = f'egress_hosts = ["{API}"]' + route({f"{API}:443": server.port})
    entry = '[[upstream.client_certificates]]\nhosts = ["{}"]\ncertificate = "me.pem"\nkey = "{}"'
    script = f"curl -s https://{API}/; cat me.key"
    try:
        assert (
            workspace.sh(script, policy=policy + entry.format(API, "me.key")).stdout
            == "hello from upstream\n"
        )
        other = workspace.sh(script, policy=policy + entry.format("other.test", "me.key"))
        assert error_in(other)["code"].startswith("upstream_") and len(server.requests) == 1
    finally:
        server.close()
    assert (
        "without a passphrase"
        in workspace.run("true", policy=policy + entry.format(API, "x")).stderr
    )


def test_raw_tcp_carries_a_server_that_speaks_first(workspace, route):
    def greet_and_echo():
        with listener.accept()[0] as peer:
            peer.sendall(b"220 ready\n")
            peer.sendall(peer.makefile("rb").read().upper())

    client = """
import socket
peer = socket.create_connection(("db.test", 5432), timeout=10)
print(peer.recv(99))
peer.sendall(b"\\0query")
peer.shutdown(socket.SHUT_WR)
print(peer.makefile("rb").read())"""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=greet_and_echo, daemon=True).start()
        policy = 'raw_tcp = ["db.test:5432"]' + route({"db.test:5432": listener.getsockname()[1]})
        assert workspace.python(client, policy=policy).stdout == "b'220 ready\\n'\nb'\\x00QUERY'\n"
    (event,) = workspace.audit("allowed")
    assert (event["scheme"], event["request_bytes"], event["response_bytes"]) == ("tcp", 6, 16)
    for command in (["validate"], ["profiles", "show", "--effective"]):
        result = workspace.stashbase("agent", *command, *workspace.policy(policy))
        assert "uninspected" in result.stdout + result.stderr


def test_raw_tcp_needs_one_host_and_port_and_yields_to_a_deny(workspace, upstream, routes):
    for entry in ("db.test", "*.test:5432"):
        assert "one host and port" in workspace.run("true", policy=f'raw_tcp = ["{entry}"]').stderr
    policy = f'raw_tcp = ["{API}:443"]\ndeny_hosts = ["*.test"]{routes}'
    assert error_in(workspace.sh(f"curl -s https://{API}/", policy=policy))["code"] == "host_denied"


@pytest.mark.parametrize(
    "key, target, sent",
    [
        ('query = "key"', "/v1?a=1&key={}", True),
        ('path_template = "/bot{value}"', "/bot{}/send", True),
        ('query = "key"', "/v1?note={}", False),
        ('query = "key"', "/v1?key={}&api_key=theirs", False),
        ('path_template = "/bot{value}"', "/save/bot{}", False),
        ("", "/v1?key={}", False),
    ],
)
def test_a_secret_travels_in_a_url_only_where_it_opted_in(
    workspace, upstream, routes, key, target, sent
):
    script = f'curl -s "https://{API}{target.format("$TOKEN")}"'
    result = workspace.sh(script, policy=BINDING + key + routes, env={"TOKEN": KEY})
    lines = [line.decode().split()[1] for line in upstream.request_lines]
    assert lines == [target.format(KEY)] * sent
    assert sent or "in its URL" in result.stderr
    assert not workspace.files_holding(KEY)
