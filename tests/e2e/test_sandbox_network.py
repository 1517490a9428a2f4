"""Ports that cross the sandbox's wall, and clients that ignore proxy variables."""

import hashlib
import json
import socket
import subprocess
import urllib.request

import pytest
from support import KEY
from support.servers import free_port
from support.wire import API

BINDING = f'[secrets.TOKEN]\nhosts = ["{API}"]\n'
NO_VARIABLES = "unset $(env | grep -io '^[a-z_]*proxy')\n"
BIG = bytes(range(256)) * 80_000


def test_only_a_listed_port_of_the_host_is_reached(workspace, serve):
    listed = serve(respond=lambda _, exchange: exchange.reply(200, BIG))
    other = serve()
    script = f"curl -sS localhost:{listed.port} | sha256sum; curl -s localhost:{other.port}"
    result = workspace.sh(script, policy=f"[sandbox]\nloopback_ports = [{listed.port}]")
    assert result.stdout.split()[0] == hashlib.sha256(BIG).hexdigest()
    assert result.returncode == 7 and not other.requests
    assert workspace.outside("sh", "-c", script).returncode == 0


@pytest.mark.parametrize("address", ["127.0.0.1", "0.0.0.0"])
def test_a_published_port_reaches_the_agents_server(workspace, address):
    published, private = free_port(), free_port()
    server = f"""
import http.server, socket
private = socket.create_server(("{address}", {private}))
server = http.server.HTTPServer(("{address}", {published}), http.server.SimpleHTTPRequestHandler)
print("ready", flush=True)
server.handle_request()"""
    workspace.write("big", BIG)
    policy = f"[sandbox]\npublish_ports = [{published}]"
    command = workspace.agent("/usr/bin/python3", "-c", server, policy=policy)
    with workspace.popen(*command, stdout=subprocess.PIPE) as agent:
        assert agent.stdout.readline()
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", private))
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        assert direct.open(f"http://127.0.0.1:{published}/big").read() == BIG
    assert agent.returncode == 0


def test_bad_ports_start_nothing(workspace, serve):
    for line, cause in [
        (f"publish_ports = [{serve().port}]", "already in use"),
        ("loopback_ports = [70000]", "1 to 65535"),
        ("loopback_ports = [80]\npublish_ports = [80]", "leads one way"),
    ]:
        result = workspace.run("true", policy=f"[sandbox]\n{line}")
        assert result.returncode == 2 and cause in result.stderr


@pytest.mark.parametrize(
    "client",
    [
        f'curl -sS -H "Authorization: Bearer $TOKEN" https://{API}/',
        f"""node -e 'fetch("https://{API}/", {{headers: {{authorization:
            "Bearer " + process.env.TOKEN}}}}).then(r => r.text()).then(console.log)'""",
    ],
    ids=["curl", "Node's fetch"],
)
def test_a_client_that_ignores_the_variables_is_captured(workspace, upstream, routes, client):
    result = workspace.sh(NO_VARIABLES + client, policy=BINDING + routes, env={"TOKEN": KEY})
    assert "hello" in result.stdout, result.stderr
    assert upstream.requests[0].headers["Authorization"] == f"Bearer {KEY}"


def test_capture_keeps_the_port_and_the_rules(workspace, serve, route):
    plain = serve()
    policy = f"""[[network.api.rules]]
        endpoint = "{API}:8080"
        path = "/open"
        action = "allow"
        {route({f"{API}:8080": plain.port})}"""
    script = f"""{NO_VARIABLES}
        curl -s {API}:8080/closed; curl -s {API}:8081/open; curl -s {API}:8080/open"""
    closed, other_port, opened = workspace.sh(script, policy=policy).stdout.splitlines()
    assert json.loads(closed)["error"]["code"] == "not_allowed"
    assert f"{API}:8081" in json.loads(other_port)["error"]["message"]
    assert "hello" in opened and [request.path for request in plain.requests] == ["/open"]


def test_an_ipv6_socket_is_captured_too(workspace, serve, route):
    script = f"""
import socket
client = socket.socket(socket.AF_INET6)
client.connect(("::ffff:" + socket.gethostbyname("{API}"), 80))
client.sendall(b"GET / HTTP/1.0\\r\\nHost: {API}\\r\\n\\r\\n")
print(client.makefile().read())"""
    policy = f'egress_hosts = ["{API}"]' + route({f"{API}:80": serve().port})
    assert "hello" in workspace.python(script, policy=policy).stdout


def test_a_name_that_no_rule_allows_does_not_exist_and_is_reported(workspace):
    script = "getent hosts a.open.test; getent hosts closed.test"
    result = workspace.sh(script, policy='egress_hosts = ["*.open.test"]')
    assert result.stdout.split() == ["198.18.0.1", "a.open.test"]
    assert 'egress_hosts = ["closed.test"]' in result.stderr
    assert [event["destination_host"] for event in workspace.audit("lookup_denied")] == [
        "closed.test"
    ]
