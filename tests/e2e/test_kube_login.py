"""What the login `kubernetes` makes of a kubeconfig, and how requests are read."""

import json
import os
import ssl
from pathlib import Path
from subprocess import PIPE

import pytest
from support.authority import Authority
from support.kube import TOKEN, inline, kubeconfig
from support.upstream import Upstream

pytestmark = pytest.mark.parametrize("workspace", ["user"], indirect=True)

LOGIN = 'logins = ["kubernetes"]\n'
PLACEHOLDER = "stashbase_placeholder_kubernetes_login"
CURL = f"curl -s -H 'Authorization: Bearer {PLACEHOLDER}'"


@pytest.fixture
def server(authority):
    """Answers with the name in the client's certificate, or with "nobody"."""

    def respond(request, exchange):
        peer = exchange.connection.getpeercert()
        exchange.reply(200, f"{peer['subject'][0][0][1] if peer else 'nobody'}\n".encode())

    tls = authority.server_context("127.0.0.1", "inner.test")
    tls.verify_mode = ssl.CERT_OPTIONAL
    tls.load_verify_locations(authority.certificate)
    started = Upstream(tls, respond)
    started.url = f"https://127.0.0.1:{started.port}"
    started.entry = {
        "server": started.url,
        "certificate-authority-data": inline(authority.certificate),
    }
    yield started
    started.close()


def save(workspace, cluster, user=None):
    text = json.dumps(kubeconfig(cluster, user or {"token": TOKEN}))
    return workspace.write(workspace.home / ".kube/config", text)


def tokens(server):
    return [request.headers["Authorization"] for request in server.requests]


def test_a_certificate_goes_only_with_the_placeholder(workspace, server, authority):
    certificate, key = authority.issue_client()
    workspace.write(workspace.home / ".kube/client.pem", certificate.read_text())
    copy = workspace.write("client.key", key.read_text())
    save(workspace, server.entry, {"client-certificate": "client.pem", "client-key": str(copy)})
    script = f"{CURL} {server.url}/api; curl -s {server.url}/api; " * 2 + "cat client.key"
    result = workspace.sh(script, policy=f'{LOGIN}egress_hosts = ["127.0.0.1:{server.port}"]')
    assert result.stdout.splitlines() == ["test client", "nobody"] * 2, result.stderr
    assert tokens(server) == [None] * 4
    assert server.connections == 2


def test_the_clusters_ca_is_trusted_for_it_alone(workspace, server, serve):
    other = serve("127.0.0.1")
    save(workspace, server.entry)
    script = f"{CURL} {server.url}/api; curl -s https://127.0.0.1:{other.port}/"
    result = workspace.sh(script, policy=f'{LOGIN}egress_hosts = ["127.0.0.1:{other.port}"]')
    assert tokens(server) == [f"Bearer {TOKEN}"]
    assert "failed the TLS handshake" in result.stdout and other.requests == []


def test_no_other_ca_is_trusted_for_the_cluster(workspace, server, authority, tmp_path):
    other = Authority(tmp_path / "other")
    save(workspace, {**server.entry, "certificate-authority-data": inline(other.certificate)})
    policy = f'{LOGIN}[upstream]\nca_files = ["{authority.certificate}"]'
    env = {"SSL_CERT_FILE": str(authority.certificate)}
    result = workspace.sh(f"{CURL} {server.url}/api", policy=policy, env=env)
    assert "failed the TLS handshake" in result.stdout and server.requests == []


@pytest.mark.parametrize("name, reached", [("inner.test", 1), ("wrong.test", 0)])
def test_tls_server_name(workspace, server, name, reached):
    save(workspace, {**server.entry, "tls-server-name": name})
    assert workspace.sh(f"{CURL} {server.url}/api", policy=LOGIN).returncode == 0
    assert (server.connections, len(server.requests)) == (1, reached)


def test_a_path_prefix(workspace, server):
    save(workspace, {**server.entry, "server": f"{server.url}/k8s/clusters/a/"})
    paths = ["a/api/v1/pods", "a/api/v1/secrets", "b/api/v1/pods", "a/../b/api/v1/pods"]
    urls = " ".join(f"{server.url}/k8s/clusters/{path}" for path in paths)
    result = workspace.sh(f"{CURL} --path-as-is {urls}; cat $KUBECONFIG", policy=LOGIN)
    assert [request.path for request in server.requests] == ["/k8s/clusters/a/api/v1/pods"]
    assert f'server: "{server.url}/k8s/clusters/a"' in result.stdout


def test_a_list_of_files_as_editors_save_them(workspace, server):
    workspace.write(workspace.home / "one/token", f"{TOKEN}\r\n")
    first = "\ufeffcurrent-context: prod \r\n\r\nusers:\r\n- name: u\r\n  user:\r\n"
    first += "    tokenFile: token\r\nclusters: null\r\n"
    second = {**kubeconfig(server.entry, {"token": "loses"}), "current-context": "loses"}
    files = [
        workspace.home / "absent",
        workspace.write(workspace.home / "one/empty", ""),
        workspace.write(workspace.home / "one/config", first),
        "",
        workspace.write(workspace.home / "two/config", json.dumps(second, indent="\t")),
    ]
    env = {"KUBECONFIG": ":".join(map(str, files))}
    result = workspace.sh(f"{CURL} {server.url}/api", policy=LOGIN, env=env)
    assert tokens(server) == [f"Bearer {TOKEN}"], result.stderr


PLUGIN = """#!/usr/bin/python3
import datetime, json, os, pathlib, sys
info = json.loads(os.environ["KUBERNETES_EXEC_INFO"])
assert info["spec"]["cluster"]["server"] and sys.argv[1:] == ["get token"]
runs = pathlib.Path(os.environ["RUNS"])
life = 3600 if runs.exists() else 4
runs.touch()
end = datetime.datetime.utcnow() + datetime.timedelta(seconds=life)
status = {"token": f"made-up-token-for-{life}s", "expirationTimestamp": end.isoformat() + "Z"}
if life > 4:
    status.update(json.loads(os.environ["LATER"]))
print(json.dumps({"apiVersion": info["apiVersion"], "kind": "ExecCredential", "status": status}))
"""


def test_a_plugin_renews_its_token_and_certificate(workspace, server, authority):
    certificate, key = authority.issue_client()
    later = {"clientCertificateData": certificate.read_text(), "clientKeyData": key.read_text()}
    workspace.write(workspace.home / ".kube/bin/plugin", PLUGIN, 0o755)
    variables = {"RUNS": str(workspace.home / "runs"), "LATER": json.dumps(later)}
    plugin = {
        "apiVersion": "client.authentication.k8s.io/v1",
        "command": "./bin/plugin",
        "args": ["get token"],
        "env": [{"name": name, "value": value} for name, value in variables.items()],
        "provideClusterInfo": True,
    }
    save(workspace, server.entry, {"exec": plugin})
    ask = f"{CURL} {server.url}/api"
    result = workspace.sh(f"until {ask} | grep client; do sleep 0.2; done; {ask}", policy=LOGIN)
    assert result.stdout == "test client\n" * 2, result.stderr
    assert tokens(server)[-1] == "Bearer made-up-token-for-3600s"


CLUSTER = {"server": "https://cluster.test"}


@pytest.mark.parametrize(
    "config, message",
    [
        (None, "there is no kubeconfig"),
        (f"a: b\nusers: [{TOKEN}: }}", "config:2: this is not valid YAML"),
        ("just words", "no current context"),
        ("current-context: gone", 'no context named "gone"'),
        (kubeconfig({"server": "http://cluster.test"}, {"token": TOKEN}), "https://host"),
        (kubeconfig(CLUSTER, {"token": TOKEN, "as": "viewer"}), "impersonates"),
        (kubeconfig(CLUSTER, {"username": "a", "password": TOKEN}), "has no token"),
        (kubeconfig(CLUSTER, {"token": f"{TOKEN}\nmore"}), "line break"),
        (kubeconfig(CLUSTER, {"tokenFile": "gone"}), "cannot read ~/.kube/gone"),
        (kubeconfig(CLUSTER, {"client-key-data": TOKEN}), "only one of"),
        (kubeconfig({**CLUSTER, "certificate-authority-data": "YQ=="}, {"token": TOKEN}), "PEM"),
        (kubeconfig(CLUSTER, {"exec": {"command": "false"}}), "false exited with status 1"),
        (kubeconfig(CLUSTER, {"exec": {"command": "echo", "args": [TOKEN]}}), "no credential"),
    ],
)
def test_an_unusable_kubeconfig_stops_the_run(workspace, config, message):
    if config:
        text = config if isinstance(config, str) else json.dumps(config)
        workspace.write(workspace.home / ".kube/config", text)
    result = workspace.run("true", policy=LOGIN)
    assert result.returncode == 2
    assert message in result.stderr and TOKEN not in result.stderr


def test_a_kubeconfig_in_the_project_runs_nothing(workspace):
    env = {"KUBECONFIG": "config"}
    workspace.write("config", json.dumps(kubeconfig(CLUSTER, {"token": TOKEN})))
    result = workspace.sh("cat config; echo ran", policy=LOGIN, env=env)
    assert result.stdout == "ran\n", result.stderr
    plugin = {"command": "touch", "args": [str(workspace.home / "ran")]}
    workspace.write("config", json.dumps(kubeconfig(CLUSTER, {"exec": plugin})))
    assert "lies in the project" in workspace.run("true", policy=LOGIN, env=env).stderr
    assert not (workspace.home / "ran").exists()


def test_the_layer_makes_the_servers_read_only(workspace, server, authority):
    save(workspace, server.entry)
    policy = f'egress_hosts = ["127.0.0.1:{server.port}"]\n'
    policy += f'[upstream]\nca_files = ["{authority.certificate}"]'
    url = f"{server.url}/api/v1/nodes/a"
    script = f"curl -s {url}; curl -s -X DELETE {url}"
    workspace.sh(script, policy=policy)
    workspace.write("Chart.yaml", "")
    workspace.sh(script, policy=policy)
    assert [request.method for request in server.requests] == ["GET", "DELETE", "GET"]


SHOP = "/api/v1/namespaces/shop"
SOCKET = "-H 'Connection: Upgrade' -H 'Upgrade: websocket' -H 'Sec-WebSocket-Version: 13' "
SOCKET += "-H 'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==' --http1.1"
# The method, the path, any options of curl, and what the refusal says. None: it is a read.
REQUESTS = [
    ("GET", "/version", "", None),
    ("GET", "/apis/apps/v1/", "", None),
    ("GET", "/openapi/v3/apis/apps/v1?hash=1", "", None),
    ("GET", "/readyz/etcd", "", None),
    ("GET", "/api/v1/namespaces/secrets", "", None),
    ("GET", f"{SHOP}/status", "", None),
    ("GET", f"{SHOP}/pods/exec", "", None),
    ("GET", f"{SHOP}/pods/a/log?follow=true", "", None),
    ("GET", "/api/v1/watch/namespaces/shop/pods", "", None),
    ("GET", "/apis/rbac.authorization.k8s.io/v1/clusterroles/system%3Anode", "", None),
    ("POST", "/apis/authorization.k8s.io/v1/selfsubjectrulesreviews", "", None),
    ("POST", "/apis/a.test/v1/selfsubjectrulesreviews", "", "selfsubjectrulesreviews.a.test"),
    ("POST", "/apis/authentication.k8s.io/v1/tokenreviews", "", "create:tokenreviews"),
    ("POST", f"{SHOP}/pods?dryRun=All", "", "create:pods on shop/"),
    ("POST", f"{SHOP}/pods/a/eviction", "", "create:pods/eviction on shop/a"),
    ("PUT", f"{SHOP}/finalize", "", "update:namespaces/finalize on shop"),
    ("DELETE", f"{SHOP}/pods/", "", "deletecollection:pods"),
    ("GET", f"{SHOP}/pods/a", "-H 'X-HTTP-Method-Override: DELETE'", "delete:pods"),
    ("GET", f"{SHOP}/pods/a/exec?command=id", SOCKET, "create:pods/exec"),
    ("GET", f"{SHOP}/pods/a/attach", "", "create:pods/attach"),
    ("GET", f"{SHOP}/pods/a/portforward", "", "create:pods/portforward"),
    ("GET", f"{SHOP}/services/a:80/proxy/api/v1/pods", "", "get:services/proxy"),
    ("GET", "/api/v1/nodes/a/proxy/exec/x", SOCKET, "create:nodes/proxy on a"),
    ("GET", "/api/v1/proxy/nodes/a/status", "", "get:nodes/proxy"),
    ("GET", "/api/v1/secrets?watch=1", "", "watch:secrets"),
    ("GET", "/api/v1/secrets?watch=False", "", "list:secrets"),
    ("GET", f"{SHOP}/%73ecrets/a", "", "get:secrets on shop/a"),
    ("GET", f"{SHOP}%2Fsecrets", "", "list:secrets"),
    ("GET", f"{SHOP}/pods/../secrets", "", "kubernetes:"),
    ("GET", "/api/v1/namespaces//secrets", "", "empty segment"),
    ("GET", "/apis/a.test/v1/namespaces/b/machines/c/console", "", "machines.a.test/console"),
    ("GET", "/debug/pprof/heap", "", "not a known read"),
    ("GET", "/logs/metrics", "", "not a known read"),
    ("POST", "/version", "", "create:/version"),
    ("GET", "/api", "-H 'impersonate-group: a'", "impersonate:users"),
]


def test_how_requests_are_read(workspace, server):
    save(workspace, server.entry)
    script = "\n".join(
        f"{CURL} --path-as-is -X {method} {options} '{server.url}{path}'"
        for method, path, options, _ in REQUESTS
    )
    answers = workspace.sh(script, policy=LOGIN).stdout.splitlines()
    for (_, path, _, refusal), answer in zip(REQUESTS, answers, strict=True):
        assert (refusal or "nobody") in answer, path
    reads = [path for _, path, _, refusal in REQUESTS if not refusal]
    assert [request.target for request in server.requests] == reads


def heap_of(process):
    with open(f"/proc/{process}/maps") as maps, open(f"/proc/{process}/mem", "rb") as memory:
        line = next(line for line in maps if "[heap]" in line)
        start, end = (int(address, 16) for address in line.split()[0].split("-"))
        return os.pread(memory.fileno(), end - start, start)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can read these processes' memory")
def test_the_supervisor_never_holds_the_token(workspace, server):
    # Long, so that a freed copy is not all overwritten.
    save(workspace, server.entry, {"token": TOKEN * 200})
    command = workspace.agent("sh", "-c", "echo up; cat", policy=LOGIN)
    run = workspace.popen(*command, stdin=PIPE, stdout=PIPE, text=True)
    assert run.stdout.readline() == "up\n"
    supervisor = Path(f"/proc/{run.pid}/task/{run.pid}/children").read_text().strip()
    holds = [TOKEN[-12:].encode() in heap_of(process) for process in (run.pid, supervisor)]
    run.communicate()
    assert holds == [True, False]
