"""`agent presets apply` adds a preset to a profile and leaves the rest of the file alone."""

import json

import pytest

PROFILE = """\
# Ours
egress_hosts = ["a.test"]  # the docs

[[network.ours.rules]]
endpoint = "pypi.org"
path = "/simple/banned/"
action = "deny"

[secrets.KEY]
hosts = ["b.test"]
"""


def apply(workspace, *arguments):
    return workspace.stashbase("agent", "presets", "apply", "--policy-file", "p.toml", *arguments)


@pytest.mark.parametrize("saved_as", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")[:-2]])
def test_twice_is_once_and_other_lines_stay(workspace, saved_as):
    file = workspace.write("p.toml", saved_as(PROFILE).encode())
    merged = saved_as(PROFILE.replace("docs\n", 'docs\npresets = ["pypi"]\n')).encode()
    first = apply(workspace, "pypi", "--yes")
    assert first.returncode == 0, first.stderr
    assert '+ presets = ["pypi"]' in first.stdout
    assert "files.pythonhosted.org" in first.stdout
    assert file.read_bytes() == merged
    second = apply(workspace, " PyPI ", "--yes")
    assert (second.returncode, second.stdout) == (0, "Nothing to change.\n")
    assert file.read_bytes() == merged


@pytest.mark.parametrize(("options", "status"), [(["--dry-run"], 0), ([], 1)])
def test_a_preview_saves_nothing(workspace, options, status):
    file = workspace.write("p.toml", PROFILE)
    result = apply(workspace, "openai", "--json", *options)
    assert result.returncode == status, result.stderr
    shown = json.loads(result.stdout)
    assert (shown["preset"], shown["saved"]) == ("openai", False)
    assert "anyone's key" in shown["cautions"][0]
    assert file.read_text() == PROFILE


def test_a_preset_for_one_secret(workspace):
    file = workspace.write("p.toml", PROFILE)
    result = apply(workspace, "openai", "--secret", "KEY", "--yes", "--json")
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout)["cautions"] == []
    assert file.read_text() == PROFILE + 'presets = ["openai"]\n'


def test_a_built_in_profile_is_copied(workspace):
    assert workspace.stashbase("agent", "presets", "apply", "conda", "--yes").returncode == 0
    assert '"conda"' in workspace.stashbase("agent", "profiles", "show", "coding").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["pip"], "Did you mean pypi?"),
        (["openai", "--secret", "OTHER"], "no [secrets.OTHER]"),
        (["openai", "--secret", " "], "--secret is empty"),
        (["agents", "--secret", "KEY"], "sends no secret"),
        (["npm", "--dry-run"], "--dry-run"),
    ],
)
def test_mistakes_change_nothing(workspace, arguments, cause):
    file = workspace.write("p.toml", PROFILE)
    result = apply(workspace, *arguments, "--yes")
    assert result.returncode == 2
    assert cause in result.stderr
    assert file.read_text() == PROFILE
