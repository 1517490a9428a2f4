"""Ordinary tools work through the proxy, with no flag or setting of their own."""

import base64
import hashlib
import json
import random
import re
import threading

import pytest
from support import KEY, REPOSITORY, TOOLS
from support.git_server import GitServer

URL = "https://api.example.test"
POLICY = """
egress_hosts = ["api.example.test"]
[secrets.TOKEN]
hosts = ["api.example.test"]
"""


@pytest.fixture
def run(workspace, routes):
    """Runs a shell script that must succeed, and returns its output."""

    def run_script(script):
        result = workspace.sh(f"set -e\n{script}", policy=POLICY + routes, env={"TOKEN": KEY})
        assert result.returncode == 0, result.stderr
        assert KEY not in result.stdout + result.stderr
        return result.stdout

    return run_script


def basic(credentials):
    return "Basic " + base64.b64encode(credentials.encode()).decode()


def authorizations(upstream):
    return [request.headers["Authorization"] for request in upstream.requests]


def test_curl_sends_the_key_in_each_usual_form(run, upstream):
    output = run(f"""
        curl -sSf -H "Authorization: Bearer $TOKEN" {URL}
        curl -sSf -H "Authorization: token $TOKEN" {URL}
        curl -sSf -u "me:$TOKEN" {URL}
        curl -sSf -u "$TOKEN:" {URL}
        curl -sSf -H "x-api-key: $TOKEN" {URL}
    """)
    assert output == "hello from upstream\n" * 5
    expected = [f"Bearer {KEY}", f"token {KEY}", basic(f"me:{KEY}"), basic(f"{KEY}:"), None]
    assert authorizations(upstream) == expected
    assert upstream.requests[4].headers["x-api-key"] == KEY


@pytest.mark.parametrize("framing", ["Expect: 100-continue", "Transfer-Encoding: chunked"])
def test_curl_moves_a_large_body_both_ways_unchanged(workspace, run, upstream, framing):
    content = random.Random(1).randbytes(5_000_000)
    workspace.write("upload", content)
    upstream.respond = lambda request, exchange: exchange.reply(200, request.body)
    output = run(f"curl -sSf -H '{framing}' --data-binary @upload {URL} | sha256sum")
    assert output.split()[0] == hashlib.sha256(content).hexdigest()
    expected_length = None if "chunked" in framing else str(len(content))
    assert upstream.requests[0].headers["Content-Length"] == expected_length


@pytest.fixture
def during_a_stream(run, upstream):
    """Runs a script between two events. The second is sent only once the first has arrived."""
    acknowledged = threading.Event()

    def events():
        yield b"data: first\n"
        yield b"data: second\n" if acknowledged.wait(30) else b"data: first was held back\n"

    def respond(request, exchange):
        if request.path == "/events":
            exchange.stream(events(), "text/event-stream")
        else:
            acknowledged.set()
            exchange.reply(200)

    upstream.respond = respond
    return lambda script: run(
        f"curl -sSfN {URL}/events | {{ read -r first; {script}; curl -sSf {URL}/seen; cat; }}"
    )


def test_an_event_arrives_before_the_next_is_sent(during_a_stream):
    assert during_a_stream("true") == "data: second\n"


def test_a_bad_request_harms_no_other_connection(workspace, during_a_stream):
    workspace.write("huge", "X-A: " + "a" * 300_000)
    curl = f"curl -s -o /dev/null -w '%{{http_code}} ' {URL}"
    assert (
        during_a_stream(f"{curl} --http1.1 -H @huge; {curl} --http1.1 -X 'A B'")
        == "431 400 data: second\n"
    )


def test_a_challenge_and_a_redirect_come_back_unchanged(run, upstream):
    headers = [("Location", "https://other.example.test/"), ("WWW-Authenticate", "Basic")]
    upstream.respond = lambda request, exchange: exchange.reply(int(request.path[1:]), b"", headers)
    output = run(f"""
        curl -sS -w '%{{http_code}} %header{{www-authenticate}}\n' {URL}/401
        curl -sS -w '%{{http_code}} %{{redirect_url}}\n' -H "Authorization: $TOKEN" {URL}/302
    """)
    assert output == "401 Basic\n302 https://other.example.test/\n"
    assert len(upstream.requests) == 2


def test_curl_speaks_plain_http(workspace, serve, route):
    server = serve()
    policy = POLICY + route({"api.example.test:80": server.port})
    url = "http://api.example.test/a?b=c"
    script = f"curl -sSf -d one {url} && curl -sSf --proxytunnel -d two {url}"
    result = workspace.sh(script, policy=policy, env={"TOKEN": KEY})
    assert result.stdout == "hello from upstream\n" * 2, result.stderr
    seen = [(request.target, request.body) for request in server.requests]
    assert seen == [("/a?b=c", b"one"), ("/a?b=c", b"two")]
    assert "Proxy-Connection" not in server.requests[0].headers


def test_python_urllib_and_requests(workspace, run, upstream):
    script = f"""
import os, requests, urllib.request
header = {{"Authorization": "Bearer " + os.environ["TOKEN"]}}
print(urllib.request.urlopen(urllib.request.Request("{URL}", headers=header)).status)
with requests.Session() as session:
    print(session.post("{URL}", headers=header, data=b"ab").status_code)
    print(session.head("{URL}", auth=("me", os.environ["TOKEN"])).status_code)
    print(session.get("{URL}").status_code)
"""
    workspace.write("client.py", script)
    assert run("/usr/bin/python3 client.py") == "200\n" * 4
    assert authorizations(upstream) == [f"Bearer {KEY}", f"Bearer {KEY}", basic(f"me:{KEY}"), None]
    assert upstream.requests[1].body == b"ab"


def test_npm_reads_a_scoped_package_from_a_private_registry(workspace, run, upstream):
    version = {"name": "@acme/tool", "version": "1.2.3"}
    package = {**version, "dist-tags": {"latest": "1.2.3"}, "versions": {"1.2.3": version}}
    upstream.respond = lambda request, exchange: exchange.reply(200, json.dumps(package).encode())
    output = run(f"""
        npm view @acme/tool version --registry={URL} --no-update-notifier \\
            "--//api.example.test/:_authToken=$TOKEN"
    """)
    assert output == "1.2.3\n"
    assert upstream.requests[0].target == "/@acme%2ftool"
    assert authorizations(upstream) == [f"Bearer {KEY}"]


def test_node_fetch(workspace, namespace, serve, authority):
    if not (TOOLS / "nodejs").is_dir():
        pytest.skip("needs a recent Node.js, which scripts/test installs if micromamba is present")
    namespace.bind(TOOLS / "nodejs", "/opt")
    namespace.add_host("10.0.0.1", "api.example.test")
    server = serve("api.example.test", listener=namespace.listen("10.0.0.1", 443))
    script = f"""
        const headers = {{authorization: `Bearer ${{process.env.TOKEN}}`}};
        fetch("{URL}", {{headers}}).then((answer) => answer.text()).then(console.log);
    """
    env = {"TOKEN": KEY, "SSL_CERT_FILE": str(authority.certificate)}
    result = workspace.run("/opt/bin/node", "-e", script, policy=POLICY, env=env)
    assert result.stdout.strip() == "hello from upstream", result.stderr
    assert authorizations(server) == [f"Bearer {KEY}"]


CLONE_AND_COMMIT = """
    git clone --quiet https://api.example.test/project.git clone
    cd clone
    cat README
    git add --all
    git -c user.name=Agent -c user.email=agent@example.test commit --quiet --allow-empty -m Work
"""


@pytest.fixture
def git_server(upstream, tmp_path):
    upstream.respond = GitServer(tmp_path, authorization=basic(f"x-access-token:{KEY}"))
    return upstream.respond


def test_git_clones_from_a_host_that_is_open_only_for_the_secret(workspace, routes, git_server):
    policy = '[secrets.TOKEN]\nhosts = ["api.example.test"]' + routes
    result = workspace.sh(CLONE_AND_COMMIT, policy=policy, env={"TOKEN": KEY})
    assert result.stdout == "hello from git\n", result.stderr


def test_git_keeps_the_user_name_of_its_url(run, upstream, tmp_path):
    """Deploy tokens and app passwords are valid only with their own user name."""
    upstream.respond = GitServer(tmp_path, authorization=basic(f"deployer:{KEY}"))
    output = run('git ls-remote "https://deployer:$TOKEN@api.example.test/project.git" main')
    assert output.split() == [upstream.respond.head(), "refs/heads/main"]


def test_git_clones_and_pushes(workspace, run, upstream, git_server):
    # Past a megabyte, git sends a push in chunks.
    workspace.write("large", random.Random(1).randbytes(3_000_000))
    script = CLONE_AND_COMMIT.replace("git add", "cp ../large . && git add")
    greeting, commit = run(f"{script}\ngit push --quiet\ngit rev-parse HEAD").splitlines()
    assert greeting == "hello from git"
    assert git_server.head() == commit
    assert any("Transfer-Encoding" in request.headers for request in upstream.requests)
    assert workspace.files_holding(KEY) == []


def test_a_rule_lets_git_clone_and_stops_its_push(workspace, routes, git_server):
    before = git_server.head()
    rule = """
        [[network.git.rules]]
        endpoint = "api.example.test"
        path = "/*/git-receive-pack"
        action = "deny"
    """
    script = f"set -e\n{CLONE_AND_COMMIT}\ngit push"
    result = workspace.sh(script, policy=POLICY + rule + routes, env={"TOKEN": KEY})
    assert result.stdout.startswith("hello from git\n")
    assert result.returncode != 0 and "403" in result.stderr
    assert git_server.head() == before


def test_each_row_of_the_manual_names_a_test_that_exists():
    tests = "".join(file.read_text() for file in REPOSITORY.glob("tests/*/test_*.py"))
    named = re.findall(r"`(test_\w+)`", (REPOSITORY / "docs/clients.md").read_text())
    assert named and [name for name in named if f"def {name}(" not in tests] == []
