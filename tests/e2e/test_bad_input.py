"""A run that cannot be what was asked for says why, exits with 2 and starts nothing."""

import socket

import pytest
from support import KEY

BINDING = '[secrets.TOKEN]\nhosts = ["api.example.test"]\n'


@pytest.fixture
def assert_refused(workspace):
    def check(*phrases, **options):
        result = workspace.run("touch", "started", **options)
        assert (result.returncode, result.stdout) == (2, ""), result.stderr
        assert not (workspace.project / "started").exists()
        assert result.stderr.count("stashbase: ") == 1, result.stderr
        assert [phrase for phrase in phrases if phrase not in result.stderr] == [], result.stderr
        assert KEY not in result.stderr

    return check


def test_a_good_run_does_start(workspace):
    assert workspace.run("touch", "started", policy=BINDING, env={"TOKEN": KEY}).returncode == 0
    assert (workspace.project / "started").exists()


@pytest.mark.parametrize(
    "flags, phrases",
    [
        (["--sandbx"], ["--sandbx", "--sandbox"]),
        (["--sandbox", "--no-sandbox"], ["--sandbox", "--no-sandbox"]),
        (["--profile", "codng"], ["codng", "coding"]),
        (
            ["--profile-source", "global", "--policy-file", "a"],
            ["--profile-source", "--policy-file"],
        ),
        (["--policy-file", "absent.toml"], ["absent.toml"]),
        (["--proxy-port", "99999"], ["--proxy-port", "65535"]),
    ],
    ids=" ".join,
)
def test_bad_flags(assert_refused, flags, phrases):
    assert_refused(*phrases, policy=None, flags=flags)


def test_a_broken_profile_is_reported_even_when_silent(assert_refused):
    policy = '\negres_hosts = ["a.test"]'
    assert_refused("policy.toml:2:1", "egress_hosts", policy=policy, flags=["--silent"])


@pytest.mark.parametrize("env", [{}, {"TOKEN": ""}], ids=["unset", "empty"])
def test_a_missing_secret(assert_refused, env):
    assert_refused("TOKEN", policy=BINDING, env=env)


def test_a_secret_that_would_split_a_header(assert_refused):
    assert_refused("TOKEN", policy=BINDING, env={"TOKEN": f"{KEY}\r\nX-Injected: yes"})


def test_a_missing_secret_file(assert_refused):
    assert_refused(".env.agent", policy=f'file = ".env.agent"\n{BINDING}')


@pytest.mark.parametrize(
    "name, content",
    [
        (".env.agent", f'TOKEN="{KEY}\n'),
        ("keys.json", f'{{"TOKEN": "{KEY}" "B": 1}}'),
        ("keys.yaml", f"TOKEN: [{KEY}\n"),
    ],
    ids=["dotenv", "JSON", "YAML"],
)
def test_a_broken_secret_file_is_named_but_not_quoted(workspace, assert_refused, name, content):
    workspace.write(name, content)
    assert_refused(name, policy=f'file = "{name}"\n{BINDING}')


@pytest.mark.parametrize("content", [None, "not a certificate"], ids=["missing", "not PEM"])
def test_a_bad_ca_file(workspace, assert_refused, content):
    if content:
        workspace.write("corp-ca.pem", content)
    assert_refused("corp-ca.pem", policy='[upstream]\nca_files = ["corp-ca.pem"]')


def test_a_proxy_port_that_is_taken(assert_refused):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert_refused(port, flags=["--no-sandbox", "--proxy-port", port])


def test_an_audit_log_that_cannot_be_written(workspace, assert_refused):
    state = workspace.write(workspace.home / "a-file", "")
    assert_refused(str(state), env={"XDG_STATE_HOME": str(state)})


def test_a_command_that_does_not_exist(workspace):
    result = workspace.run("no-such-agent")
    assert result.returncode == 127
    assert "no-such-agent" in result.stderr
