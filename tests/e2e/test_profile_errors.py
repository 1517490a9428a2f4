"""Finding a profile, and what a wrong profile or command line gets: one message and exit 2."""

import json
import os
import re

import pytest
from support import REPOSITORY

STARTED = ("--", "touch", "started")


def refusal(workspace, *arguments):
    result = workspace.stashbase(*arguments)
    assert (result.returncode, result.stdout) == (2, ""), result.stderr
    assert result.stderr.count("stashbase: error:") == 1
    assert "\x1b" not in result.stderr
    assert not (workspace.project / "started").exists()
    return result.stderr


def shown(workspace, *arguments, **options):
    result = workspace.stashbase("agent", "profiles", "show", "--json", *arguments, **options)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_a_broken_profile_starts_nothing_even_when_silent(workspace):
    flags = workspace.policy('egres_hosts = []\ndeny_hosts = ["https://a.test/x"]\n')
    error = refusal(workspace, "agent", "run", "--silent", *flags, *STARTED)
    assert "policy.toml:1:1: egres_hosts: unknown key. Did you mean egress_hosts?" in error
    assert "policy.toml:2:15: deny_hosts: a URL" in error
    assert not workspace.audit()


@pytest.mark.parametrize("text", ["KEY=opensesame\n", 'KEY="opensesame"\n', "opensesame"])
def test_a_secret_file_given_as_the_profile_is_not_printed(workspace, text):
    workspace.write(".stashbase/agents/keys.toml", text)
    assert "sesame" not in refusal(workspace, "agent", "run", *workspace.policy(text), *STARTED)
    assert "sesame" not in refusal(workspace, "agent", "profiles", "show", "keys")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "a command is missing"),
        ("agent explan", "Did you mean explain?"),
        ("agent run --sandbx -- touch started", "Did you mean --sandbox?"),
        ("agent run --profile -- touch started", "--profile needs a value"),
        ("agent run --profile a --profile b", "--profile is given more than once"),
        ("agent run --profile-source here", "auto, directory, global"),
        ("agent run --policy-file a --profile-source global", "cannot be combined"),
        ("agent run --policy-file=", "--policy-file needs a value"),
        ("agent run --profile codng -- touch started", "Did you mean coding?"),
        ("agent run --profile ../a.toml", "--policy-file"),
        ("agent run --profile-source directory", "no .stashbase/agents/coding.toml"),
        ("agent run --policy-file absent.toml", "absent.toml: No such file"),
        ("agent run --policy-file ..", "Is a directory"),
        ("agent run --policy-file /dev/zero", "(4 MiB)"),
        ("agent logs extra", 'unknown command "extra"'),
        ("agent logs --limit many", "whole number"),
        ("agent logs --json=false", "--json takes no value"),
    ],
)
def test_usage_errors(workspace, arguments, message):
    assert message in refusal(workspace, *arguments.split())


def test_help_and_version(workspace):
    assert re.fullmatch(r"stashbase \d+\.\d+\.\d+\n", workspace.stashbase("--version").stdout)
    assert "explain" in workspace.stashbase("agent", "--help").stdout
    for command in ("run", "explain", "logs"):
        result = workspace.stashbase("agent", command, "-h")
        assert result.returncode == 0
        assert f"\n  stashbase agent {command}" in result.stdout.split("Examples:")[1]


def test_the_repository_comes_before_the_configuration_and_the_built_in(workspace):
    assert shown(workspace)["source"] == "built-in"
    workspace.write(workspace.home / ".config/stashbase/agents/coding.toml", "# mine")
    assert shown(workspace)["text"] == "# mine"
    workspace.write(".stashbase/agents/coding.toml", "# ours")
    assert shown(workspace)["text"] == "# ours"
    assert shown(workspace, "--profile-source", "global")["text"] == "# mine"
    elsewhere = {"XDG_CONFIG_HOME": str(workspace.mkdir("config"))}
    assert shown(workspace, "--profile-source=global", env=elsewhere)["source"] == "built-in"


def test_an_unreadable_profile_does_not_fall_back_to_a_wider_one(workspace):
    profile = workspace.mkdir(".stashbase/agents") / "coding.toml"
    profile.symlink_to("gone.toml")
    assert "cannot read the profile" in refusal(workspace, "agent", "profiles", "show")
    profile.unlink()
    os.mkfifo(profile)
    assert "not a regular file" in refusal(workspace, "agent", "profiles", "show")


def test_a_repositorys_profile_runs_only_when_asked_for(workspace):
    workspace.write(".stashbase/agents/coding.toml", 'egress_hosts = ["*"]\n')
    assert "--profile-source directory" in refusal(workspace, "agent", "run", *STARTED)


def test_the_examples_of_the_manual_are_valid(workspace):
    manual = (REPOSITORY / "docs/profiles.md").read_text()
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert examples
    for example in examples:
        workspace.write(".stashbase/agents/example.toml", example)
        assert shown(workspace, "example")["text"] == example
