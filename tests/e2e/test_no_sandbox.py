"""--no-sandbox: the proxy alone, on the host's loopback, behind a token of the run."""

import subprocess
from urllib.parse import urlsplit

import pytest
from support import KEY

POLICY = """
egress_hosts = ["api.example.test"]
[secrets.TOKEN]
hosts = ["api.example.test"]
"""
UNSANDBOXED = {"flags": ["--no-sandbox"], "env": {"TOKEN": KEY}}


def test_it_swaps_the_key_and_says_that_nothing_is_contained(workspace, upstream, routes):
    script = 'env; curl -sSf -H "Authorization: Bearer $TOKEN" https://api.example.test'
    result = workspace.sh(script, policy=POLICY + routes, **UNSANDBOXED)
    [request] = upstream.requests
    assert request.headers["Authorization"] == f"Bearer {KEY}"
    assert "Proxy-Authorization" not in request.headers
    assert KEY not in result.stdout + result.stderr
    assert "sandbox" in result.stderr.lower()


@pytest.fixture
def start_proxy(workspace, route, upstream, serve):
    """Starts runs that last as long as the test, and returns each one's proxy URL."""
    launchers = []
    ports = {"api.example.test:443": upstream.port, "api.example.test:80": serve().port}

    def start():
        script = "printenv HTTPS_PROXY; cat"
        policy = POLICY + route(ports)
        command = workspace.agent("sh", "-c", script, policy=policy, flags=["--no-sandbox"])
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        launchers.append(workspace.popen(*command, env={"TOKEN": KEY}, **pipes))
        return urlsplit(launchers[-1].stdout.readline().strip())

    yield start
    for launcher in launchers:
        launcher.communicate(timeout=60)


@pytest.mark.parametrize("scheme", ["https", "http"])
def test_only_this_runs_token_opens_the_proxy(workspace, start_proxy, scheme):
    proxy, another = start_proxy(), start_proxy()
    assert proxy.hostname == "127.0.0.1"
    assert len(proxy.password) >= 22

    def status(credentials):
        result = workspace.outside(
            *("curl", "-sik", "--proxy", f"http://{credentials}127.0.0.1:{proxy.port}"),
            f"{scheme}://api.example.test",
        )
        return int(result.stdout.split()[1])

    assert status("") == 407
    assert status(f"{proxy.username}:@") == 407
    assert status(f"{proxy.username}:{proxy.password[:-1]}@") == 407
    assert status(f"{another.username}:{another.password}@") == 407
    assert status(f"{proxy.username}:{proxy.password}@") == 200
    assert workspace.files_holding(proxy.password) == []


def test_git_answers_the_challenge(workspace, upstream, routes):
    """Git's first CONNECT carries no credentials."""
    upstream.respond = lambda request, exchange: exchange.reply(200, b"")
    url = "https://api.example.test/empty.git"
    result = workspace.run("git", "ls-remote", url, policy=POLICY + routes, **UNSANDBOXED)
    assert result.returncode == 0, result.stderr
    assert upstream.requests[0].path == "/empty.git/info/refs"
