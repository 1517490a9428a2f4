"""The starter profile is closed, and each of its grants is ready to switch on."""

import json
import re
import tomllib

import pytest
from support import KEY, REPOSITORY

PROFILE = ".stashbase/agents/coding.toml"
FACTS = tomllib.loads((REPOSITORY / "profiles/starter.toml").read_text())


def init(workspace, *arguments):
    result = workspace.stashbase("agent", "init", "--json", *arguments)
    assert result.returncode == 0, result.stderr
    return (workspace.project / json.loads(result.stdout)["file"]).read_text()


def switched_on(text):
    return re.sub(r"(?m)^# ", "", text)


def decision(workspace, text, host, method, path):
    request = ("--host", host, "--method", method, "--path", path)
    result = workspace.stashbase("agent", "explain", *workspace.policy(text), *request, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)["decision"]


def add_remotes(workspace, *urls):
    workspace.outside("git", "init")
    for number, url in enumerate(urls):
        workspace.outside("git", "remote", "add", f"r{number}", url)


def test_the_starter_is_closed_trusted_and_never_overwrites(workspace):
    assert tomllib.loads(init(workspace)) == {}
    assert "coding (directory)" in workspace.run("true", policy=None).stderr
    file = workspace.write(PROFILE, "# mine")
    result = workspace.stashbase("agent", "init")
    assert result.returncode == 2 and "--force" in result.stderr
    assert file.read_text() == "# mine" and list(file.parent.iterdir()) == [file]
    assert init(workspace, "--force") != "# mine"


def test_force_replaces_a_symlink_and_not_its_target(workspace):
    target = workspace.write("notes", "mine")
    (workspace.mkdir(".stashbase/agents") / "coding.toml").symlink_to(target)
    assert workspace.stashbase("agent", "init").returncode == 2
    init(workspace, "--force")
    assert target.read_text() == "mine"


def test_a_global_starter_takes_nothing_from_the_project(workspace):
    workspace.write("package.json", "{}")
    assert "npm" not in init(workspace, "review", "--global")
    assert (workspace.home / ".config/stashbase/agents/review.toml").is_file()


@pytest.mark.parametrize("name", ["../up", "a.toml", ".hidden", "two words", ""])
def test_a_bad_name_is_refused(workspace, name):
    result = workspace.stashbase("agent", "init", name)
    assert result.returncode == 2 and "not a profile's name" in result.stderr
    assert not list(workspace.project.iterdir())


def test_every_grant_is_valid_alone_and_with_all_others(workspace):
    for files in FACTS["presets"].values():
        workspace.write(files[0], "")
    names = {name for names in FACTS["keys"].values() for name in names} | {"ACME_TOKEN"}
    lines = [f"export {name}='{KEY}'" for name in [*names, "LD_TOKEN", "odd.TOKEN"]]
    workspace.write(".env", "\ufeff" + "\r\n".join([*lines, "PORT=3000", "DB=pg://a:b@c"]))
    workspace.write(".env.example", "MAIL_PASSWORD=\n")
    workspace.write(".env.broken", f'A="{KEY}')
    add_remotes(workspace, f"https://me:{KEY}@github.com/acme/app.git", "git@code.test:a/b.git")
    text = init(workspace)
    assert KEY not in text and "PORT" not in text

    everything = tomllib.loads(switched_on(text))
    assert set(everything["presets"]) >= set(FACTS["presets"])
    assert set(everything["secrets"]) == names | {"MAIL_PASSWORD"}
    assert everything["file"] == ".env"
    for grant in text.split("\n\n"):
        assert decision(workspace, switched_on(grant), "other.test", "GET", "/") == "deny"
    for host, path, expected in [
        ("github.com", "/acme/app.git/git-upload-pack", "allow"),
        ("code.test", "/a/b/git-upload-pack", "allow"),
        ("github.com", "/acme/app.git/git-receive-pack", "deny"),
        ("github.com", "/acme/other.git/git-upload-pack", "deny"),
    ]:
        assert decision(workspace, switched_on(text), host, "POST", path) == expected


def test_a_remote_brings_in_no_credential_and_no_toml(workspace):
    add_remotes(
        workspace,
        "https://me:hunter/2@x@a.test/one.git",
        "https://b.test/two.git?token=hunter",
        'https://c.test/x"\negress_hosts = ["*"]',
        "https://d.test/x?user=me@hunter/2",
        "../local",
    )
    text = init(workspace)
    assert "hunter" not in text and tomllib.loads(text) == {}
    rules = tomllib.loads(switched_on(text))["network"]["git"]["rules"]
    assert {rule["endpoint"] for rule in rules} == {"a.test:443", "b.test:443"}
