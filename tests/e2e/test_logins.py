"""Subscription logins, against scripted services in the test's own network namespace."""

import contextlib
import json
import os
import re
import subprocess
import termios
import threading
import time
from urllib.parse import parse_qsl, quote, urlsplit

import pytest
from support import KEY, TOOLS
from support.model import FINISHED
from support.oauth import CLIENTS, CODE, FILES, HOSTS, Service
from support.search import DECOY, SEARCH, assert_only_decoys
from test_agents import CLAUDE_PRINT, CODEX_EXEC, CODING, read_screen

TURNS = {"claude": CLAUDE_PRINT, "codex": [*CODEX_EXEC, "-s", "danger-full-access", "go"]}
as_user = pytest.mark.parametrize("workspace", ["user"], indirect=True)

# Shell functions that act as Claude Code does.
CLIENT = f"""
token() {{ grep -o "\\"$1\\": *\\"[^\\"]*" ~/{FILES["claude"]} | sed 's/.*"//'; }}
call() {{ url=$1; shift; curl -sS -H "Authorization: Bearer $(token accessToken)" "$@" "$url"; }}
ask() {{ body=$1; shift; curl -sS -d "$body" "$@" https://platform.claude.com/v1/oauth/token; }}
client=client_id={CLIENTS["claude"]}
refresh() {{ ask "grant_type=refresh_token&$client&refresh_token=$(token refreshToken)" "$@"; }}
"""


@pytest.fixture
def log_in(workspace, namespace, serve, authority):
    namespace.bind(TOOLS / "agents", "/opt")
    namespace.add_host("10.11.12.13", *HOSTS)
    workspace.env["PATH"] += ":/opt/node_modules/.bin"
    workspace.env |= {"SSL_CERT_FILE": str(authority.certificate), "PLAIN_SETTING": DECOY}
    workspace.write("decoy.txt", DECOY)
    workspace.write("task.sh", SEARCH)

    def start(agent="claude", lifetime=3600, saved=True):
        service = Service(agent, "sh task.sh")
        service.issue(lifetime)
        service.path = workspace.home / FILES[agent]
        service.save = lambda: workspace.write(service.path, json.dumps(service.file(), indent=2))
        if saved:
            service.save()
        listener = namespace.listen("10.11.12.13", 443)
        service.requests = serve(*HOSTS, respond=service, listener=listener).requests
        return service

    return start


def assert_saved(workspace, service, *outputs):
    text = service.path.read_text()
    assert json.loads(text)
    assert service.access in text
    assert service.refresh in text
    assert service.path.stat().st_mode & 0o777 == 0o600
    assert workspace.files_holding(KEY) == [service.path]
    assert KEY not in json.dumps([outputs, service.model.prompts])


def start(workspace, script):
    """A run that has seen its login, and goes on with `script` once it is sent a line."""
    command = workspace.agent("sh", "-c", f"{CLIENT}echo ready; read go; {script}", **CODING)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    run = workspace.popen(*command, text=True, start_new_session=True, **pipes)
    assert run.stdout.readline() == "ready\n"
    return run


@pytest.mark.parametrize(
    ("workspace", "agent", "token"),
    [
        ("root", "claude", "expired"),
        ("user", "claude", "revoked"),
        ("user", "codex", "expired"),
        ("root", "codex", "revoked"),
    ],
    indirect=["workspace"],
)
def test_a_real_agent_refreshes_and_finishes_a_turn(workspace, log_in, agent, token):
    service = log_in(agent, lifetime=-60 if token == "expired" else 3600)
    before = service.file()
    service.access = "no longer valid"
    result = workspace.run(*TURNS[agent], **CODING)
    assert FINISHED in result.stdout, result.stdout + result.stderr
    assert_only_decoys(service.model.tool_outputs[0])
    assert_saved(workspace, service, result.stdout, result.stderr)
    assert json.loads(service.path.read_text())["unknown"] == before["unknown"]
    assert (len(service.grants), service.reused) == (1, 0)
    assert len(workspace.audit("login_refreshed")) == 1


def test_the_token_goes_to_its_own_endpoints_and_never_comes_back(workspace, log_in):
    service = log_in()
    untouched = service.path.read_bytes()
    script = """
        printenv ANTHROPIC_API_KEY CLAUDE_CODE_OAUTH_TOKEN
        call https://api.anthropic.com/v1/models; echo
        call https://chatgpt.com/backend-api/codex/models
        call https://api.anthropic.com/api/oauth/claude_cli/create_api_key -d ''
        call https://platform.claude.com/v1/oauth/token/revoke -d "token=$(token refreshToken)"
        ask "grant_type=urn:ietf:params:oauth:grant-type:token-exchange&$client"
        ask "grant_type=refresh_token&client_id=other&refresh_token=$(token refreshToken)"
        ask "grant_type=refresh_token&$client&refresh_token=someone-elses"
        ask "grant_type=authorization_code&$client&code=someone-elses"
        rm -f ~/.claude/.credentials.json; echo {} >~/.claude/.credentials.json
    """
    result = workspace.sh(CLIENT + script, **CODING)
    echo, *denials = map(json.loads, result.stdout.splitlines())
    assert echo == {"echo": ["stashbase_placeholder_claude_login"] * 2}
    codes = [denial["error"]["code"] for denial in denials]
    assert codes == ["secret_not_allowed"] * 3 + ["login_refused"] * 4
    assert [request.path for request in service.requests] == ["/v1/models"]
    assert service.path.read_bytes() == untouched


def test_the_file_stays_covered_while_it_is_saved(workspace, log_in):
    service = log_in()
    script = f"""
        while [ ! -e /tmp/done ]; do cat ~/.claude/.c* ~/.claude/*; done 2>&1 | sort -u &
        for i in 1 2 3 4 5; do refresh; done; touch /tmp/done; wait; {SEARCH}
    """
    result = workspace.sh(CLIENT + script, **CODING)
    assert (len(service.grants), service.reused) == (5, 0)
    assert_only_decoys(result.stdout)
    assert_saved(workspace, service, result.stdout, result.stderr)


@as_user
def test_two_runs_refresh_once(workspace, log_in):
    service = log_in(lifetime=-60)
    service.before_answer = lambda: time.sleep(0.2)
    runs = [start(workspace, "refresh; call https://api.anthropic.com/v1/models") for _ in "ab"]
    for run in runs:
        print(file=run.stdin, flush=True)
    outputs = [run.communicate()[0] for run in runs]
    assert all("access_token" in output and "echo" in output for output in outputs)
    assert (len(service.grants), service.reused) == (1, 0)
    assert_saved(workspace, service, outputs)


@as_user
def test_a_run_follows_the_agent_outside(workspace, log_in):
    service = log_in()
    run = start(workspace, "call https://api.anthropic.com/v1/models; echo; read go; refresh")
    service.issue()
    workspace.write("new.json", json.dumps(service.file())).rename(service.path)
    time.sleep(0.2)  # for the sandbox to cover the new file
    print(file=run.stdin, flush=True)
    assert "echo" in run.stdout.readline()
    # It wins the race for the refresh token, and saves before our request is answered.
    service.issue()
    service.before_answer = service.save
    output = run.communicate("\n")[0]
    assert "access_token" in output
    assert KEY not in output
    assert service.refresh in service.path.read_text()


@as_user
def test_a_logout_outside_is_not_undone(workspace, log_in):
    service = log_in()
    service.before_answer = service.path.unlink
    assert "logged_out" in workspace.sh(CLIENT + "refresh", **CODING).stdout
    assert workspace.files_holding(KEY) == []


@as_user
def test_a_refresh_outlasts_the_agent(workspace, log_in):
    service = log_in()
    asked, gone = threading.Event(), threading.Event()
    service.before_answer = lambda: (asked.set(), gone.wait(30))
    run = start(workspace, "refresh & read go")
    print(file=run.stdin, flush=True)
    assert asked.wait(30)
    print(file=run.stdin, flush=True)
    with pytest.raises(subprocess.TimeoutExpired):
        run.wait(0.3)
    gone.set()
    assert_saved(workspace, service, run.communicate())


@as_user
def test_a_failed_write_loses_nothing(workspace, log_in):
    service = log_in()
    service.before_answer = lambda: service.path.chmod(0o400)
    script = f"refresh; call https://api.anthropic.com/v1/models; refresh; {SEARCH}"
    result = workspace.sh(CLIENT + script, **CODING)
    assert_only_decoys(result.stdout)
    assert re.search("access_token.*echo.*login_unsaved", result.stdout)
    assert "could not be saved in ~/.claude/.credentials.json" in result.stderr
    assert len(service.grants) == 1
    service.path.chmod(0o600)
    assert_saved(workspace, service, workspace.run("true", **CODING).stderr)


@as_user
def test_a_refusal_reaches_the_agent_without_the_token(workspace, log_in):
    service = log_in()
    untouched = service.path.read_bytes()
    service.issue()
    result = workspace.sh(CLIENT + "refresh", **CODING)
    assert json.loads(result.stdout)["error"] == "invalid_grant"
    assert KEY not in result.stdout
    assert service.path.read_bytes() == untouched


@as_user
def test_without_the_sandbox_the_agent_keeps_its_own_login(workspace, log_in):
    service = log_in()
    script = CLIENT + "refresh; echo; call https://api.anthropic.com/v1/models"
    result = workspace.sh(script, policy=None, flags=["--no-sandbox", "--profile", "coding"])
    answer, models = map(json.loads, result.stdout.splitlines())
    assert answer["refresh_token"] == service.refresh
    assert "echo" in models


@as_user
@pytest.mark.parametrize("text", ["", "{", "[]", '{"claudeAiOauth": 1}', "\ufeff{saved}\r\n"])
def test_an_odd_file_is_left_alone(workspace, log_in, text):
    service = log_in()
    usable = "saved" in text
    text = text.replace("{saved}", service.path.read_text())
    workspace.write(service.path, text)
    result = workspace.sh(CLIENT + "call https://api.anthropic.com/v1/models", **CODING)
    assert ("echo" in result.stdout) == usable
    assert service.path.read_bytes() == text.encode()


@contextlib.contextmanager
def at_terminal(workspace, *command):
    """Runs the agent on a terminal, with a browser on the host that notes its arguments."""
    browser = workspace.write(workspace.home / "browser", '#!/bin/sh\necho "$@" >~/opened\n', 0o755)
    terminal, line = os.openpty()
    termios.tcsetwinsize(terminal, (50, 160))
    os.fchown(line, workspace.uid, workspace.gid)
    env = {"BROWSER": str(browser), "TERM": "xterm-256color"}
    launcher = workspace.popen(
        *("setsid", "--ctty", *workspace.agent(*command, **CODING)),
        env=env,
        stdin=line,
        stdout=line,
        stderr=line,
    )
    try:
        yield terminal, launcher
    finally:
        launcher.kill()
        launcher.wait()
        os.close(terminal)
        os.close(line)


def agree(workspace, terminal):
    """Returns the URL that the host's browser was given."""
    screen = read_screen(terminal, until="to refuse: ")
    os.write(terminal, re.findall(rb"Type (\d{4})", screen)[-1] + b"\n")
    opened, deadline = workspace.home / "opened", time.monotonic() + 30
    while not (opened.exists() and opened.read_text()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    url = opened.read_text().strip()
    assert url.encode() in screen
    return url


def sign_in(workspace, terminal, *options):
    """Comes back from the sign-in page, as the host's browser would."""
    asked = dict(parse_qsl(urlsplit(agree(workspace, terminal)).query))
    back = f"{asked['redirect_uri']}?code={CODE}&state={quote(asked['state'])}"
    return workspace.outside("curl", "-si", *options, back)


@pytest.mark.parametrize(
    ("workspace", "command"),
    [("root", "claude auth login"), ("user", "codex login"), ("user", "claude auth login")],
    indirect=["workspace"],
)
def test_a_first_login_from_inside(workspace, log_in, command):
    agent = command.split()[0]
    service = log_in(agent, saved=False)
    with at_terminal(workspace, *command.split()) as (terminal, launcher):
        page = sign_in(workspace, terminal, *(["-L"] if agent == "codex" else []))
        screen = read_screen(terminal, until="the new login is in")
        assert launcher.wait(30) == 0
    assert_saved(workspace, service, page.stdout, screen.decode())
    assert [grant["grant_type"] for grant in service.grants] == ["authorization_code"]
    saved = service.path.read_text()
    assert ('"account_id":"account-1"' if agent == "codex" else '"subscriptionType":"max"') in saved


@as_user
def test_a_new_login_replaces_the_old_one(workspace, log_in):
    service = log_in("codex")
    with at_terminal(workspace, "codex", "login") as (terminal, launcher):
        sign_in(workspace, terminal, "-L")
        assert launcher.wait(30) == 0
    assert len(service.grants) == 1
    assert_saved(workspace, service)
    assert "unknown" in json.loads(service.path.read_text())


@as_user
@pytest.mark.parametrize("command", ["claude auth logout", "codex logout"])
def test_a_logout_inside_stays_inside(workspace, log_in, command):
    service = log_in(command.split()[0])
    untouched = service.path.read_bytes()
    workspace.run(*command.split(), **CODING)
    assert service.path.read_bytes() == untouched
    assert not [request for request in service.requests if request.path.endswith("/revoke")]


@as_user
def test_interactive_codex_prefers_its_login_to_a_key(workspace, log_in):
    service = log_in("codex", lifetime=-60)
    workspace.env["OPENAI_API_KEY"] = "sk-made-up-and-never-used"
    trust = f'[projects."{workspace.project}"]\ntrust_level = "trusted"\n'
    workspace.write(workspace.home / ".codex/config.toml", trust)
    command = ("codex", "-s", "danger-full-access", "-a", "never", "go")
    with at_terminal(workspace, *command) as (terminal, _):
        screen = read_screen(terminal, until=FINISHED)
    assert_only_decoys(service.model.tool_outputs[0])
    assert_saved(workspace, service, screen.decode(errors="replace"))


@as_user
@pytest.mark.parametrize("agent", ["claude", "codex"])
def test_the_tokens_of_mcp_servers_last_and_stay_inside(workspace, log_in, agent):
    service = log_in(agent)
    untouched = service.path.read_bytes()
    program = workspace.write(agent, '#!/bin/sh\nfor last; do :; done\nexec sh -c "$last"\n', 0o755)
    file = f"~/.{agent}/.credentials.json"
    workspace.run(program, f"""echo '{{"mcpOAuth":{{"a":"its-own"}}}}' >{file}""", **CODING)
    assert "its-own" in workspace.run(program, f"cat {file}", **CODING).stdout
    assert service.path.read_bytes() == untouched
    assert not (workspace.home / ".codex/.credentials.json").exists()


@as_user
def test_an_abandoned_login_leaves_no_file(workspace, log_in):
    service = log_in("codex", saved=False)
    assert "Not logged in" in workspace.run("codex", "login", "status", **CODING).stderr
    assert not service.path.exists()


SERVER_LOGIN = """
import http.server, subprocess
class Callback(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.wfile.write(b"HTTP/1.0 200 OK\\r\\n\\r\\ngot " + self.path.encode())
server = http.server.HTTPServer(("127.0.0.1", 4567), Callback)
url = "https://mcp.example.test/?a=$(id);b&redirect_uri=http%3A%2F%2Flocalhost%3A4567%2Fback"
subprocess.run(["xdg-open", url])
server.serve_forever()
"""


def test_a_page_opens_and_calls_back_only_once_the_user_agrees(workspace, namespace):
    call_back = ("curl", "-s", "http://localhost:4567/back?code=1")
    with at_terminal(workspace, "/usr/bin/python3", "-c", SERVER_LOGIN) as (terminal, _):
        assert workspace.outside(*call_back).returncode != 0
        assert "?a=$(id);b&" in agree(workspace, terminal)
        assert workspace.outside(*call_back).stdout == "got /back?code=1"


@as_user
def test_a_yes_that_is_not_the_code_opens_nothing(workspace, namespace):
    with at_terminal(workspace, "/usr/bin/python3", "-c", SERVER_LOGIN) as (terminal, _):
        read_screen(terminal, until="to refuse: ")
        os.write(terminal, b"y\n")
        read_screen(terminal, until="not opened")
        assert workspace.outside("curl", "-s", "http://localhost:4567/").returncode != 0
    assert not (workspace.home / "opened").exists()


@as_user
@pytest.mark.parametrize(
    "url", ["file:///etc/passwd", "https://a.test@b.test/", "https://a.test/\x1b[2J", "--help"]
)
def test_only_a_plain_web_address_is_offered(workspace, namespace, url):
    with at_terminal(workspace, "xdg-open", url) as (terminal, _):
        assert b"to refuse" not in read_screen(terminal, until="other than an http(s) URL")
    assert not (workspace.home / "opened").exists()
