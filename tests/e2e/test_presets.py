"""Presets: what each lets its tool do, and how they join a profile's own rules."""

import json

import pytest
from support import KEY, REPOSITORY
from support.git_server import GitServer

# For each preset: what its tool needs, and how it would publish.
TOOLS = {
    "npm": (
        [
            "GET registry.npmjs.org/@scope%2fname",
            "POST registry.npmjs.org/-/npm/v1/security/advisories/bulk",
        ],
        ["PUT registry.npmjs.org/name", "POST registry.npmjs.org/-/v1/login"],
    ),
    "pypi": (
        ["GET pypi.org/simple/six/", "GET files.pythonhosted.org/packages/a/six.whl"],
        ["POST upload.pypi.org/legacy/", "POST pypi.org/legacy/"],
    ),
    "crates": (["GET index.crates.io/se/rd/serde"], ["PUT crates.io/api/v1/crates/new"]),
    "go": (
        ["GET proxy.golang.org/a/@v/list", "GET storage.googleapis.com/proxy-golang-org-prod/a"],
        ["GET storage.googleapis.com/proxy-golang-org-prod/../other/a"],
    ),
    "maven": (["HEAD repo.maven.apache.org/maven2/a.pom"], ["PUT repo1.maven.org/maven2/a.jar"]),
    "rubygems": (["GET index.rubygems.org/versions"], ["POST rubygems.org/api/v1/gems"]),
    "apt": (["GET de.archive.ubuntu.com:80/ubuntu/dists/a"], ["PUT deb.debian.org:80/a"]),
    "conda": (["GET conda.anaconda.org/a/repodata.json"], ["POST api.anaconda.org/stage/a"]),
    "huggingface": (
        ["HEAD huggingface.co/a/b/resolve/main/c", "GET cas-bridge.xethub.hf.co/a"],
        ["POST huggingface.co/api/models/a/b/commit/main", "POST cas-server.xethub.hf.co/v1/xorbs"],
    ),
    "github": (
        ["POST github.com/a/b/git-upload-pack", "GET release-assets.githubusercontent.com/a"],
        ["POST github.com/a/b.git/git-receive-pack", "POST api.github.com/gists"],
    ),
    "gitlab": (
        ["POST gitlab.com/a/group/b.git/git-upload-pack"],
        ["POST gitlab.com/api/v4/projects/1/repository/files/a.git%2Fgit-upload-pack"],
    ),
    "docker": (
        ["GET registry-1.docker.io/v2/", "GET auth.docker.io/token"],
        ["POST registry-1.docker.io/v2/a/blobs/uploads/", "PUT ghcr.io/v2/a/manifests/1"],
    ),
}
MODEL = "POST api.openai.com/v1/responses"


def explain(workspace, profile, request, *flags):
    method, address = request.split()
    host, _, path = address.partition("/")
    question = ("--host", host, "--method", method, "--path", f"/{path}")
    result = workspace.stashbase(
        "agent", "explain", *workspace.policy(profile), *question, "--json", *flags
    )
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def allows(*arguments):
    return explain(*arguments)["decision"] == "allow"


@pytest.mark.parametrize("name", TOOLS)
def test_a_registry_preset_downloads_and_cannot_publish(workspace, name):
    needed, refused = TOOLS[name]
    profile = f'presets = ["{name}"]'
    for request in needed:
        assert explain(workspace, profile, request)["rule"]["file"] == f"preset {name}", request
    assert [request for request in refused if allows(workspace, profile, request)] == []


def test_every_preset_is_listed_documented_and_only_allows(workspace):
    listed = json.loads(workspace.stashbase("agent", "presets", "list", "--json").stdout)
    files = (REPOSITORY / "profiles/presets").iterdir()
    assert [preset["name"] for preset in listed] == sorted(file.stem for file in files)
    manual = (REPOSITORY / "docs/profiles.md").read_text()
    for name in (preset["name"] for preset in listed):
        assert f"`{name}`" in manual
        shown = json.loads(workspace.stashbase("agent", "presets", "show", name, "--json").stdout)
        assert {rule["action"] for rule in shown["rules"]} == {"allow"}


def test_a_profiles_own_rules_add_to_a_preset_and_take_from_it(workspace):
    profile = """
        presets = [" NPM ", "npm", "gitlab"]
        egress_hosts = ["registry.npmjs.org"]
        deny_hosts = ["nodejs.org"]
        network.own.rules = [{ endpoint = "jsr.io", path = "/bad", action = "deny" }]
        secrets.TOKEN.hosts = ["gitlab.com"]
    """
    assert allows(workspace, profile, "PUT registry.npmjs.org/name")
    assert allows(workspace, profile, "POST gitlab.com/api/v4/projects", "--secret", "TOKEN")
    assert allows(workspace, profile, "GET jsr.io/good")
    assert not allows(workspace, profile, "GET jsr.io/bad")
    assert not allows(workspace, profile, "GET nodejs.org/")
    assert not allows(workspace, profile, "GET jsr.io/good", "--secret", "TOKEN")


def test_a_model_preset_leaves_its_host_to_the_secret_that_may_go_there(workspace):
    assert allows(workspace, 'presets = ["openai"]', MODEL)
    for grant in ('presets = ["openai"]', 'hosts = ["api.openai.com"]', 'hosts = ["*.openai.com"]'):
        profile = f'presets = ["openai"]\n[secrets.KEY]\n{grant}'
        assert allows(workspace, profile, MODEL, "--secret", "KEY")
        assert not allows(workspace, profile, MODEL)
    profile = 'presets = ["slack"]\nsecrets.KEY.hosts = ["slack.com"]'
    assert not allows(workspace, profile, "POST www.slack.com/api/chat.postMessage")


def test_a_secret_does_not_follow_its_preset_to_download_servers(workspace):
    profile = 'presets = ["npm"]\nsecrets.KEY.presets = ["npm"]'
    assert allows(workspace, profile, "GET registry.npmjs.org/a", "--secret", "KEY")
    assert not allows(workspace, profile, "GET nodejs.org/a", "--secret", "KEY")


def test_git_clones_through_a_preset_and_cannot_push(workspace, serve, route, tmp_path):
    server = GitServer(tmp_path, authorization=f"Bearer {KEY}")
    before = server.head()
    routes = route({"github.com:443": serve("github.com", respond=server).port})
    script = """
        git() { command git -c "http.extraHeader=Authorization: Bearer $TOKEN" "$@"; }
        git clone --quiet https://github.com/project.git && cd project && cat README
        git -c user.name=A -c user.email=a@example.test commit --quiet --allow-empty -m Change
        git push
    """
    policy = 'secrets.TOKEN.presets = ["github"]' + routes
    result = workspace.sh(script, policy=policy, env={"TOKEN": KEY})
    assert result.stdout == "hello from git\n", result.stderr
    assert "403" in result.stderr and server.head() == before


def test_explain_names_the_preset_that_fits(workspace):
    def advice(*arguments):
        return explain(workspace, *arguments)["suggestion"][0]["toml"]

    assert '"pypi" to `presets` at the top' in advice("", "GET pypi.org/simple/six/")
    assert "presets" not in advice("", "POST pypi.org/legacy/")
    assert "presets" not in advice("", MODEL)
    own = advice('secrets.KEY.hosts = ["a.test"]', MODEL, "--secret", "KEY")
    assert '"openai" to `presets` in [secrets.KEY]' in own


@pytest.mark.parametrize(
    ("profile", "message"),
    [
        ('presets = ["pyppi"]', "Did you mean pypi?"),
        ('presets = ["cargo"]', "Did you mean crates?"),
        ('presets = "npm"', "expected a list"),
        ('secrets.KEY.presets = ["pypi"]', "sends no secret"),
    ],
)
def test_a_wrong_preset_is_an_error(workspace, profile, message):
    result = workspace.stashbase("agent", "profiles", "show", *workspace.policy(profile))
    assert result.returncode == 2 and message in result.stderr
