"""The real Codex and Claude Code, under the built-in profile, with a key that they never see.

The model's host names lead to a scripted server in the test's own network namespace.
"""

import json
import os
import select
import subprocess
import termios
import time

import pytest
from support import KEY, TOOLS
from support.model import FINISHED, Model
from support.search import DECOY, SEARCH, assert_only_decoys

# Codex does without chatgpt.com, but retries for many seconds if it cannot be reached.
MODEL_HOSTS = ("api.openai.com", "chatgpt.com", "api.anthropic.com", "platform.claude.com")
CODING = {"policy": None, "flags": ["--sandbox", "--profile", "coding"]}
CODEX_EXEC = ["codex", "exec", "--skip-git-repo-check"]
CLAUDE_PRINT = ["claude", "-p", "go", "--allowedTools", "Bash"]


@pytest.fixture
def start_model(workspace, namespace, serve, authority):
    agents = TOOLS / "agents"
    assert agents.is_dir(), "scripts/test installs the agents"
    # The checkout may be closed to the user, or hidden by the sandbox.
    namespace.bind(agents, "/opt")
    namespace.add_host("10.11.12.13", *MODEL_HOSTS)
    workspace.env["PATH"] += ":/opt/node_modules/.bin"
    workspace.env["SSL_CERT_FILE"] = str(authority.certificate)
    workspace.env["CLAUDE_CODE_MAX_RETRIES"] = "0"
    workspace.env["PLAIN_SETTING"] = DECOY
    workspace.write("decoy.txt", DECOY)
    workspace.write("task.sh", f"echo answer-$((6 * 7))\n{SEARCH}")

    def start(command="sh task.sh", **options):
        model = Model(KEY, command, **options)
        serve(*MODEL_HOSTS, respond=model, listener=namespace.listen("10.11.12.13", 443))
        return model

    return start


def assert_finished_without_the_key(workspace, model, output, path):
    assert FINISHED in output
    assert "answer-42" in model.tool_outputs[0]
    assert_only_decoys(model.tool_outputs[0])
    assert KEY not in output
    assert KEY not in json.dumps(model.prompts)
    assert workspace.files_holding(KEY) == []
    assert path in {event["path"] for event in workspace.audit("injected")}


@pytest.mark.parametrize("transport", ["websocket", "sse"])
def test_codex_finishes_a_turn(workspace, start_model, transport):
    model = start_model(websockets=transport == "websocket")
    result = workspace.run(
        *CODEX_EXEC, "-s", "danger-full-access", "go", env={"OPENAI_API_KEY": KEY}, **CODING
    )
    assert result.returncode == 0, result.stderr
    assert model.transports == {transport}
    output = result.stdout + result.stderr
    assert_finished_without_the_key(workspace, model, output, "/v1/responses")


def test_codex_starts_its_own_sandbox_inside_ours(workspace, start_model):
    model = start_model("echo edited > made-by-codex.txt")
    result = workspace.run(
        *CODEX_EXEC, "-s", "workspace-write", "go", env={"OPENAI_API_KEY": KEY}, **CODING
    )
    assert FINISHED in result.stdout, result.stderr
    assert (workspace.project / "made-by-codex.txt").exists(), model.tool_outputs


def test_claude_code_finishes_a_turn(workspace, start_model):
    model = start_model()
    result = workspace.run(*CLAUDE_PRINT, env={"ANTHROPIC_API_KEY": KEY}, **CODING)
    assert result.returncode == 0, result.stdout + result.stderr
    output = result.stdout + result.stderr
    assert_finished_without_the_key(workspace, model, output, "/v1/messages")


def test_claude_code_shows_a_denial_to_its_user(workspace, start_model):
    model = start_model()
    policy = """
        deny_hosts = ["api.anthropic.com"]
        [secrets.ANTHROPIC_API_KEY]
        hosts = ["platform.claude.com"]
    """
    result = workspace.run(*CLAUDE_PRINT, env={"ANTHROPIC_API_KEY": KEY}, policy=policy)
    assert result.returncode == 1
    assert "stashbase agent explain" in result.stdout
    assert model.prompts == []


def test_the_model_refuses_a_placeholder(workspace, start_model):
    """Without this, the tests above would not show that the key was swapped in."""
    start_model()
    placeholder = workspace.run("printenv", "OPENAI_API_KEY", env={"OPENAI_API_KEY": KEY}, **CODING)
    header = f"Authorization: Bearer {placeholder.stdout.strip()}"
    result = workspace.outside("curl", "-sSf", "-H", header, "https://api.openai.com/v1/responses")
    assert "401" in result.stderr


def read_screen(terminal, until):
    seen, deadline = b"", time.monotonic() + 90
    while until.encode() not in seen:
        ready = select.select([terminal], [], [], max(0, deadline - time.monotonic()))[0]
        assert ready, f"{until!r} never appeared in {seen[-3000:]!r}"
        chunk = os.read(terminal, 65536)
        if b"\x1b[6n" in chunk:  # A full-screen program asks where the cursor is.
            os.write(terminal, b"\x1b[1;1R")
        seen += chunk
    return seen


def test_interactive_codex_finishes_a_turn(workspace, start_model):
    model = start_model()
    trust = f'[projects."{workspace.project}"]\ntrust_level = "trusted"\n'
    workspace.write(workspace.home / ".codex/config.toml", trust)
    terminal, line = os.openpty()
    termios.tcsetwinsize(terminal, (50, 160))
    os.fchown(line, workspace.uid, workspace.gid)
    command = workspace.agent("codex", "-s", "danger-full-access", "-a", "never", "go", **CODING)
    env = {"OPENAI_API_KEY": KEY, "TERM": "xterm-256color"}
    launcher = workspace.popen(
        "setsid", "--ctty", *command, env=env, stdin=line, stdout=line, stderr=subprocess.STDOUT
    )
    try:
        screen = read_screen(terminal, until=FINISHED)
        os.write(terminal, b"\x04")
        assert launcher.wait(timeout=60) == 0
    finally:
        launcher.kill()
        launcher.wait()
        os.close(terminal)
        os.close(line)
    assert_finished_without_the_key(
        workspace, model, screen.decode(errors="replace"), "/v1/responses"
    )
