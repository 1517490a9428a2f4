"""The default view of the files, a profile's patterns, and layers."""

import json
import shutil
import tempfile
from pathlib import Path

import pytest
from support import TOOLS

# Prints what it can read, then appends to each file; the test looks at what reached the host.
PROBE = """
import json, sys
seen = {}
for path in sys.argv[1:]:
    try:
        seen[path] = "the host's" in open(path).read()
    except OSError:
        seen[path] = False
for path in sys.argv[1:]:
    try:
        with open(path, "a") as file:
            file.write("changed")
    except OSError:
        pass
print(json.dumps(seen))
"""


def explain(workspace, path, *flags, **options):
    result = workspace.stashbase("agent", "explain", "--json", "--file", path, *flags, **options)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def check(workspace, expected, policy="", flags=(), env=None):
    """`expected` maps a file to "rw", "r" or "". The sandbox and `explain` must both say so."""
    files = {name: workspace.project / name.replace("~", str(workspace.home)) for name in expected}
    for file in files.values():
        workspace.write(file, "the host's")
    paths = [str(file) for file in files.values()]

    def access(result):
        assert result.returncode == 0, result.stderr
        seen = json.loads(result.stdout)
        return {
            name: "r" * seen[str(file)] + "w" * ("changed" in file.read_text())
            for name, file in files.items()
        }

    assert access(workspace.python(PROBE, *paths, policy=policy, flags=flags, env=env)) == expected
    options = [*workspace.policy(policy), *flags]
    explained = {
        name: "".join(
            letter
            for letter, write in (("r", []), ("w", ["--write"]))
            if explain(workspace, file, *options, *write, env=env)["decision"] == "allow"
        )
        for name, file in files.items()
    }
    assert explained == expected
    outside = workspace.outside("/usr/bin/python3", "-c", PROBE, *paths)
    assert set(access(outside).values()) == {"rw"}


def active(workspace, *flags):
    result = workspace.stashbase("agent", "layers", "list", "--json", *flags)
    assert result.returncode == 0, result.stderr
    return [layer["name"] for layer in json.loads(result.stdout) if layer["active"]]


def custom(workspace, name, text):
    return workspace.write(workspace.home / ".config/stashbase/layers" / name, text)


def test_the_defaults(workspace):
    workspace.outside("git", "init", "-q")
    expected = {
        ".git/hooks/pre-commit": "r",
        "src/main.c": "rw",
        "../beside/file": "r",
        ".stashbase/notes": "r",
        "~/Documents/letter": "",
        "~/.ssh/id_ed25519": "",
        "~/.nvm/versions/node/v22/bin/node": "r",
        "~/.tool-versions": "r",
        "~/.cache/pip/wheel": "",
        "~/.local/state/stashbase/note": "",
    }
    check(workspace, expected)


def test_credentials_stay_hidden_in_an_opened_home_and_where_variables_move_them(workspace):
    root = workspace.root
    env = {
        "KUBECONFIG": f"{root}/clusters/a:{root}/clusters/b",
        "AWS_SHARED_CREDENTIALS_FILE": "aws.ini",
        "AWS_CONFIG_FILE": "/dev/null",
        "DOCKER_CONFIG": ".",
        "XDG_CONFIG_HOME": f"{root}/settings",
    }
    expected = {
        "~/notes": "rw",
        "~/.aws/credentials": "",
        "~/.bashrc": "",
        "~/.config/autostart/a.desktop": "r",
        "../clusters/a": "",
        "../clusters/b": "",
        "../clusters/readme": "r",
        "../settings/gh/hosts.yml": "",
        "aws.ini": "",
    }
    check(workspace, expected, 'filesystem.read_write = ["~"]', env=env)
    shown = workspace.sh('echo "${KUBECONFIG-unset} $AWS_CONFIG_FILE"', env=env)
    assert shown.stdout == "unset /dev/null\n"


@pytest.mark.parametrize("above", [False, True])
def test_a_project_that_holds_the_home_folder(workspace, above):
    workspace.project = workspace.root if above else workspace.home
    expected = {
        "~/notes": "rw",
        "~/.ssh/id_rsa": "",
        "~/.netrc": "",
        "~/.local/bin/tool": "r",
        "~/.config/stashbase/agents/readme": "r",
        "~/.local/state/stashbase/note": "",
    }
    check(workspace, expected, env={"PATH": f"{workspace.home}/.local/bin:/usr/bin:/bin"})


def test_patterns(workspace):
    policy = r"""
    [filesystem]
    read_only = ["~/data", "vendor", "~/logs/*.log"]
    read_write = ["../sibling", "~/data/out", "private/open"]
    deny_read = ["*.pem", "**/*.key", "./top*", "private", "re:^~/data/[0-9]+[.]csv$", "path:odd*",
                 "app/[id]/*.ts"]
    deny_write = ["migrations/**", "../sibling/*/locked"]
    [workspace]
    extra_paths = ["~/api", { path = "~/wiki", read_only = true }]
    """
    workspace.write(".gitignore", "node_modules\nbuild\n")
    expected = {
        "a.pem": "",
        "build/deep/.b.pem": "",
        "node_modules/x/roots.pem": "rw",
        "node_modules/x/y/c.key": "",
        "topmost": "",
        "sub/topmost": "rw",
        "private/open/file": "",
        "odd*": "",
        "oddity": "rw",
        "app/[id]/page.ts": "",
        "migrations/1/up.sql": "r",
        "vendor/lib.c": "r",
        "~/data/12.csv": "",
        "~/data/x12.csv": "r",
        "~/data/out/result": "rw",
        "~/logs/a.log": "r",
        "~/logs/a.txt": "",
        "../sibling/a/locked": "r",
        "../sibling/a/free": "rw",
        "~/api/file": "rw",
        "~/wiki/file": "r",
    }
    check(workspace, expected, policy)


def test_patterns_pass_through_links_and_survive_loops(workspace):
    shared = workspace.mkdir("../shared")
    for name, target in {
        "one": shared,
        "two": shared,
        "up": "..",
        "loop": "loop",
        "all": "/",
    }.items():
        (workspace.project / name).symlink_to(target)
    (shared / "back").symlink_to(workspace.project)
    policy = 'filesystem.deny_read = ["**/*.key", "*/a.key", "hidden", "hidden/*"]'
    expected = {"../shared/a.key": "", "one/b.key": "", "two/c": "r", "hidden/d.key": ""}
    check(workspace, expected, policy)


def test_explain_says_that_a_later_file_escapes_a_pattern(workspace):
    answer = explain(workspace, "later.pem", *workspace.policy('filesystem.deny_read = ["*.pem"]'))
    assert answer["decision"] == "allow" and "start of a run" in answer["note"]


def test_a_link_that_an_agent_left_opens_nothing(workspace):
    letter = workspace.write(workspace.home / "Documents/letter", "private")
    for name in ("data", "out", "bin"):
        (workspace.project / name).symlink_to(letter.parent)
    result = workspace.sh(
        f"cat data/letter out/letter {letter}",
        policy='filesystem = { read_only = ["data"], read_write = ["out"] }',
        env={"PATH": f"{workspace.project}/bin:/usr/bin:/bin"},
    )
    assert result.stdout == "" and "Name its target, ~/Documents" in result.stderr


def test_toolchains_run_and_what_lies_beside_them_stays_hidden(workspace):
    home = workspace.home
    script = '#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/../lib/data"\n'
    with tempfile.TemporaryDirectory(dir="/tmp") as temporary:
        Path(temporary).chmod(0o755)
        prefixes = {"a": home / "opt/a", "b": home / ".local/share/b", "c": Path(temporary, "c")}
        prefixes |= {"d": home / "work/d", "e": home / "off-path/e"}
        for name, prefix in prefixes.items():
            workspace.write(prefix / "bin" / name, script, 0o755)
            workspace.write(prefix / "lib/data", name)
        workspace.mkdir(home / "work/d/.git")
        (workspace.mkdir(home / ".local/bin") / "b").symlink_to("../share/b/bin/b")
        folders = [home / ".local", *(prefixes[name] for name in "acd")]
        env = {"PATH": "".join(f"{folder}/bin:" for folder in folders) + f"{home}:/usr/bin:/bin"}
        assert workspace.sh("a; b; c; d", env=env).stdout == "abcd"
        assert workspace.run(prefixes["e"] / "bin/e", env=env).stdout == "e"
        beside = ["~/.local/share/diary", "~/work/d/notes", "~/opt/other", "~/letter"]
        check(workspace, dict.fromkeys(beside, ""), env=env)


def test_a_setting_with_a_credential_is_left_out(workspace):
    workspace.write(workspace.home / ".config/pip/pip.conf", "index-url = https://u:p@a.test/")
    workspace.write(workspace.home / ".cargo/config.toml", '[registry]\ntoken = "made-up"')
    workspace.write(workspace.home / ".condarc", "channels: [a]")
    result = workspace.sh("cat ~/.config/pip/pip.conf ~/.cargo/config.toml ~/.condarc")
    assert result.stdout == "channels: [a]"


def test_caches_last_and_belong_to_one_project(workspace):
    workspace.write("go.mod", "module a")
    hosts = workspace.write(workspace.home / "go/pkg/mod/a", "host ")
    workspace.sh("echo -n one > ~/.npm/x; echo -n two > ~/.cache/x; echo -n new >> ~/go/pkg/mod/a")
    read = "cat ~/.npm/x ~/.cache/x ~/go/pkg/mod/a; find ~/.cache/stashbase -name x"
    assert workspace.sh(read).stdout == "onetwohost new"
    assert hosts.read_text() == "host " and not (workspace.home / ".npm").exists()
    workspace.project = workspace.mkdir("../another")
    assert workspace.sh(read).stdout == ""


MARKERS = {
    "terraform": "main.tf",
    "gcloud": ".gcloudignore cloudbuild.yaml app.yaml",
    "aws": "serverless.yml template.yaml cdk.json samconfig.toml",
    "azure": "azure-pipelines.yml local.settings.json",
    "kubectl": "kustomization.yaml Chart.yaml skaffold.yaml",
    "gh": ".github",
    "install": "package.json requirements.txt Pipfile pyproject.toml Gemfile Cargo.toml go.mod "
    ".hermit",
}


def test_detection(workspace):
    assert active(workspace) == ["base", "secrets"]
    for layer, markers in MARKERS.items():
        for marker in markers.split():
            file = workspace.write(marker, "")
            assert active(workspace) == ["base", "secrets", layer]
            file.unlink()
    workspace.write("main.tf", "")
    chosen = active(workspace, "--no-detect", "-p", "GH", "--layer=aws", "-p", "aws")
    assert chosen == ["base", "secrets", "aws", "gh"]
    assert active(workspace, *workspace.policy('skip_layers = ["terraform"]')) == chosen[:2]


def test_what_the_layers_protect(workspace):
    expected = {
        "terraform.tfstate": "r",
        "envs/prod/terraform.tfstate": "r",
        ".terraform/terraform.tfstate": "rw",
        "next.tfplan": "r",
        "cdk.context.json": "r",
        "keys/service-account.json": "",
        "local.settings.json": "",
        "kubeconfig": "",
        ".github/workflows/ci.yml": "r",
        ".github/CODEOWNERS": "r",
        ".github/dependabot.yml": "rw",
        "Cargo.lock": "r",
    }
    flags = [word for layer in MARKERS for word in ("-p", layer)]
    check(workspace, expected, 'filesystem.read_write = ["Cargo.lock"]', flags)


def test_a_run_gives_the_line_that_lifts_a_layer(workspace):
    workspace.write("Cargo.toml", "")
    workspace.write("Cargo.lock", "")
    refused = workspace.sh("echo > Cargo.lock")
    assert refused.returncode != 0
    assert "protects Cargo.lock. To lift that: --skip-layer install" in refused.stderr
    answer = explain(workspace, "Cargo.lock", "--write")
    assert answer["rule"]["layer"] == "install" and "--skip-layer install" in answer["fix"]
    assert workspace.sh("echo > Cargo.lock", flags=["--skip-layer", "install"]).returncode == 0


def test_terraform_plans_against_read_only_state(workspace):
    if not (TOOLS / "cloud/bin/terraform").exists():
        pytest.skip("terraform is not installed: run scripts/test")
    shutil.copy(TOOLS / "cloud/bin/terraform", workspace.mkdir(workspace.home / "bin"))
    env = {"PATH": f"{workspace.home}/bin:/usr/bin:/bin", "CHECKPOINT_DISABLE": "1"}
    workspace.write("main.tf", 'resource "terraform_data" "a" {}\n')
    assert workspace.outside("terraform", "apply", "-auto-approve", env=env).returncode == 0
    workspace.write("more.tf", 'resource "terraform_data" "b" {}\n')
    state = (workspace.project / "terraform.tfstate").read_text()
    result = workspace.sh("terraform init && terraform plan && terraform state list", env=env)
    assert result.returncode == 0 and "1 to add" in result.stdout, result.stderr
    applied = workspace.sh("terraform apply -auto-approve", flags=["--no-guard"], env=env)
    assert applied.returncode != 0
    assert (workspace.project / "terraform.tfstate").read_text() == state


def test_a_custom_layer(workspace):
    text = 'deny_hosts = ["a.test"]\nfilesystem.deny_read = ["keys"]\ncommands.denied = ["ssh"]\n'
    custom(workspace, "Mine.toml", "\ufeff" + text.replace("\n", "\r\n"))
    custom(workspace, "found.toml", 'detect = ["*.found"]')
    workspace.write("a.found", "")
    assert active(workspace) == ["base", "secrets", "found"]
    check(workspace, {"keys/a": ""}, flags=["-p", "mine"])
    options = [*workspace.policy('egress_hosts = ["a.test"]'), "-p", "mine"]
    request = workspace.stashbase("agent", "explain", "--json", "--host", "a.test", *options)
    assert json.loads(request.stdout)["rule"]["file"] == "layer mine"
    shown = workspace.stashbase("agent", "profiles", "show", "--effective", *options).stdout
    assert "commands.denied (layer mine:3)" in shown and "deny_read  keys" in shown
    layer = json.loads(workspace.stashbase("agent", "layers", "show", "mine", "--json").stdout)
    assert layer["denied_commands"][0]["program"] == "ssh"


@pytest.mark.parametrize(
    ("file", "text", "flags", "message"),
    [
        ("a.toml", 'filesystem.read_write = ["~"]', [], "a layer can only restrict"),
        ("a.toml", "launch_mode = true", [], "unknown key"),
        ("secrets.toml", "", [], "Rename it"),
        ("a.sb", "(deny file-read*)", ["-p", "a"], "Seatbelt"),
        ("a.toml", "", ["-p", "terafrom"], "Did you mean terraform?"),
        ("a.toml", "", ["-p", "gui-app"], "macOS"),
        ("a.toml", "", ["--skip-layer", "secrets"], "always on"),
    ],
)
def test_a_bad_layer_stops_the_run(workspace, file, text, flags, message):
    custom(workspace, file, text)
    result = workspace.run("echo", "started", flags=flags)
    assert (result.returncode, result.stdout) == (2, "") and message in result.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("filesystem.deny_read = ['re:.*key']", "Start it re:^/"),
        ("filesystem.deny_read = ['re:^/(']", "not a POSIX regular expression"),
        ("filesystem.deny_read = ['re:^/(a{999}){999}']", "counted repeats"),
        ("filesystem.deny_read = ['*.{pem,key}']", "List each"),
        ("filesystem.deny_read = ['!a']", "negated"),
        ("filesystem.deny_read = ['*/../a']", "after a wildcard"),
        ("filesystem.deny_read = ['$HOME/a']", "only ~/"),
        ("commands.denied = ['git push']", "denied_with_args"),
        ("commands.denied_with_args = [{ program = 'a', match = 'any' }]", '"contains"'),
        ("process.landlock_compatibility = 'yes'", "best_effort"),
        ("workspace.extra_paths = [{ read_only = true }]", "path is missing"),
    ],
)
def test_a_bad_key_is_explained(workspace, text, message):
    result = workspace.run("true", policy=text)
    assert result.returncode == 2 and "policy.toml:1:" in result.stderr
    assert message in result.stderr


@pytest.mark.parametrize(
    ("text", "widens"),
    [
        ("filesystem.read_write = ['~']", True),
        ("workspace.extra_paths = ['../a']", True),
        ("skip_layers = ['gh']", True),
        ("guard.allow = ['gh pr create']", True),
        ("sandbox.backend = 'landlock'", True),
        ("sandbox.loopback_ports = [5432]", True),
        ("sandbox.publish_ports = [3000]", True),
        ("filesystem.deny_read = ['*.pem']", False),
        ("filesystem.deny_write = ['a']", False),
        ("commands.denied = ['ssh']", False),
        ("workspace.worktree = true", False),
    ],
)
def test_policy_diff_knows_which_way_a_key_leads(workspace, text, widens):
    files = [workspace.write("a.toml", ""), workspace.write("b.toml", text)]
    for order, expected in ((files, widens), (files[::-1], not widens)):
        result = workspace.stashbase("agent", "policy", "diff", *order)
        assert result.returncode == int(expected), result.stdout + result.stderr


def test_a_pattern_finds_its_matches_among_many_folders(workspace):
    for number in range(600):
        workspace.write(f"part{number % 100}/{number}/a.private", "private\n")
        workspace.write(f"part{number % 100}/{number}/a.public", "public\n")
    script = "cat */*/a.* 2>/dev/null | sort | uniq -c"
    result = workspace.sh(script, policy='[filesystem]\ndeny_read = ["**/*.private"]')
    assert result.stdout.split() == ["600", "public"], result.stderr
