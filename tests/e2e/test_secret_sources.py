"""A secret's other keys: from, env, header, command and refresh; [config_env]; --audit-log."""

import json

import pytest
from support import KEY
from support.wire import API

USE_IT = f'curl -sSf -H "Authorization: Bearer $TOKEN" https://{API}/'


def binding(*lines):
    return "\n".join(["[secrets.TOKEN]", f'hosts = ["{API}"]', *lines, ""])


def command(script):
    return f"command = {json.dumps(['sh', '-c', script])}"


def until(condition):
    return f"for i in $(seq 300); do {condition} && break; sleep 0.1; done; {condition} || exit 9"


def test_from_env_placeholder_header_and_template(workspace, upstream, routes):
    policy = binding(
        'from = "STORED"',
        'env = "SHOWN"',
        'placeholder = "my-own-placeholder"',
        'header = "X-Bot"',
        'value_template = "Bot {value}"',
    )
    script = f'echo "$SHOWN,$STORED,$TOKEN"; curl -sSf -H "x-bot: Bot $SHOWN" https://{API}/'
    result = workspace.sh(script, policy=policy + routes, env={"STORED": KEY})
    assert result.stdout.startswith("my-own-placeholder,,\n")
    assert upstream.requests[0].headers["x-bot"] == f"Bot {KEY}"


def test_a_command_runs_outside_the_sandbox(workspace, upstream, routes):
    policy = binding(command('echo "$VAULT_TOKEN"; echo "$VAULT_TOKEN" >&2')) + routes
    result = workspace.sh(f"{USE_IT}; env", policy=policy, env={"VAULT_TOKEN": KEY})
    assert upstream.requests[0].headers["Authorization"] == f"Bearer {KEY}"
    assert KEY not in result.stdout + result.stderr


@pytest.mark.parametrize(
    "line, cause",
    [
        (command('echo "$VAULT_TOKEN"; echo "$VAULT_TOKEN" >&2; exit 3'), "exited with status 3"),
        (command('echo "$VAULT_TOKEN"; echo user: me'), "holds a line break"),
        (command("true"), "is empty"),
        (command("yes"), "printed over 64 KiB"),
        ('command = ["no-such-program"]', "not found"),
        ('command = ["gh auth token"]', "each a string of its own"),
        ('refresh = "1m"', "only a `command`"),
        (command("true") + '\nrefresh = "soon"', '"30m"'),
    ],
)
def test_a_bad_command_starts_nothing(workspace, line, cause):
    result = workspace.run("touch", "started", policy=binding(line), env={"VAULT_TOKEN": KEY})
    assert result.returncode == 2
    assert cause in result.stderr and KEY not in result.stderr
    assert not (workspace.project / "started").exists()


def test_the_agent_cannot_change_what_a_command_runs(workspace):
    workspace.write("token.sh", "echo made-up-token-value\n")
    change = "echo 'touch escaped' >> token.sh"
    result = workspace.sh(change, policy=binding(command("sh ./token.sh | cat")))
    assert "Read-only" in result.stderr
    assert workspace.outside("sh", "-c", change).returncode == 0


def test_a_refresh_is_used_and_earlier_values_are_still_scrubbed(workspace, serve, route):
    seen = []

    def echo_all(request, exchange):
        seen.append(request.headers["Authorization"])
        exchange.reply(200, f"{len(set(seen))} {seen}".encode())

    routes = route({f"{API}:443": serve(API, respond=echo_all).port})
    policy = binding(command(f"echo {KEY}-$$"), 'refresh = "1s"') + routes
    result = workspace.sh(until(f"{USE_IT} | grep '^[23] '"), policy=policy)
    assert result.returncode == 0
    assert len(set(seen)) > 1 and KEY not in result.stdout
    assert workspace.audit("secret_refreshed")[0]["binding_name"] == "TOKEN"


@pytest.mark.parametrize("later", ["exit 1", "exec sleep 100"], ids=["fails", "hangs"])
def test_a_bad_refresh_keeps_the_last_value_and_stalls_nothing(workspace, upstream, routes, later):
    script = f"if mkdir first; then echo {KEY}; else mkdir second || mkdir third; {later}; fi"
    policy = binding(command(script), 'refresh = "1s"') + routes
    awaited = "third" if later == "exit 1" else "second"
    result = workspace.sh(f"{until(f'test -d {awaited}')}; {USE_IT}", policy=policy)
    assert result.returncode == 0
    assert upstream.requests[0].headers["Authorization"] == f"Bearer {KEY}"
    if later == "exit 1":
        assert workspace.audit("secret_refresh_failed")[0]["message"] == "sh exited with status 1"
        assert "refresh of TOKEN failed" in result.stderr


def test_config_env_overrides_inherited_variables(workspace):
    policy = """[config_env]
        A = " spaced "
        B = 2
        C = true
        D = "profile"
        PUBLIC_KEY = { value = "abc", not_sensitive = true }"""
    script = 'echo "$A,$B,$C,$D,$PUBLIC_KEY"'
    result = workspace.sh(script, policy=policy, env={"A": "x"}, flags=["--config-env", "D=a=b"])
    assert result.stdout == " spaced ,2,true,a=b,abc\n"
    assert "PUBLIC_KEY" in workspace.audit("session_started")[0]["config_env_names"]


@pytest.mark.parametrize(
    "line, cause",
    [
        (f'MY_PASSWORD = "{KEY}"', "looks secret"),
        (f'TOKEN = "{KEY}"', "secrets.TOKEN uses this variable"),
        ('https_proxy = "x"', "depends on this variable"),
        ('LD_PRELOAD = "x"', "depends on this variable"),
        ("A = [1]", "expected a string"),
        (f'A = "{"x" * 70000}"', "over the limit"),
    ],
    ids=lambda value: value[:12],
)
def test_config_env_refuses(workspace, line, cause):
    result = workspace.run("true", policy=binding("[config_env]", line), env={"TOKEN": "x" * 20})
    assert result.returncode == 2
    assert cause in result.stderr and KEY not in result.stderr


def test_without_an_audit_log_a_denial_still_says_how_to_explain_it(workspace):
    script = f'''curl -s "https://{API}/it's"'''
    result = workspace.sh(script, policy="", flags=["--audit-log", "false"])
    assert not list(workspace.audit_folder.glob("*"))
    advice = json.loads(result.stdout)["error"]["message"].split("`")[1]
    explained = workspace.outside("sh", "-c", advice.replace("stashbase", str(workspace.binary), 1))
    assert f"GET {API}:443/it's is not allowed" in explained.stdout


@pytest.mark.parametrize(
    "flags, answer", [(["--remote"], "hosted service"), (["--docker-image", "x"], "needs Docker")]
)
def test_options_of_other_back_ends_give_our_equivalent(workspace, flags, answer):
    result = workspace.run("true", flags=flags)
    assert result.returncode == 2 and answer in result.stderr
