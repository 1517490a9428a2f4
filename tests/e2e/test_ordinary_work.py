"""Everyday work under the defaults: git, builds, package managers and the agents' own state."""

import base64
import hashlib
import io
import json
import re
import subprocess
import tarfile

import pytest
from support import KEY, TOOLS
from support.git_server import GitServer
from support.model import FINISHED, Model

CODING = {"policy": None, "flags": ["--sandbox"]}
IDENTITY = "[user]\nname = Ada\nemail = ada@example.test\n"
# A build takes seconds, and root adds nothing to it.
once = pytest.mark.parametrize("workspace", ["user"], indirect=True)


def inside(workspace, script, **options):
    result = workspace.sh(f"set -e\n{script}", **{**CODING, **options})
    assert result.returncode == 0, result.stdout + result.stderr
    return result


def outside(workspace, script):
    result = workspace.outside("sh", "-ec", script)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def pause(workspace, script):
    """Starts a run that waits after `script` until its input ends."""
    command = workspace.agent("sh", "-ec", f"{script}\necho ready; cat", **CODING)
    run = workspace.popen(*command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    assert run.stdout.readline() == "ready\n"
    return run


@pytest.fixture
def repo(workspace):
    workspace.write(workspace.home / ".gitconfig", IDENTITY)
    workspace.write(".gitignore", "policy.toml\n.env*\n.npmrc\n")
    outside(workspace, "git init -qb main; git add -A; git commit -qm Start")
    return workspace


def test_commits_work_unsigned_with_the_users_identity(repo):
    repo.write(repo.home / "work.inc", "[user]\nemail = ada@work.test\n[commit]\ngpgSign\n")
    include = f'[includeIf "gitdir:{repo.project}/"]\npath = work.inc\n[alias]\nci = commit\n'
    repo.write(repo.home / ".gitconfig", "\ufeff" + (IDENTITY + include).replace("\n", "\r\n"))
    result = inside(repo, "git ci -q --allow-empty -m One; git ci -q --allow-empty -m Two")
    assert result.stderr.count("unsigned") == 1
    assert outside(repo, "git log -1 --format='%s %an %ae'") == "Two Ada ada@work.test\n"


def test_git_has_no_credentials(repo):
    secrets = f"""
        [credential]
        helper = "!echo password={KEY}"
        [http "https://example.test"]
        extraHeader = Authorization: Bearer {KEY}
        [url "https://{KEY}@example.test/"]
        insteadOf = work:
        [github]
        token = {KEY} # was {KEY}
        [remote "origin"]
        url = https://ada:{KEY}@example.test/a.git
    """
    repo.write(repo.home / ".gitconfig", IDENTITY + secrets)
    repo.write(".git/more", secrets)
    config = repo.project / ".git/config"
    config.write_text(config.read_text() + secrets + "[include]\npath = more\n")
    probe = "git config --list; cat .git/config .git/more; git remote get-url origin"
    assert KEY in outside(repo, probe)
    shown = inside(repo, probe).stdout
    assert KEY not in shown and shown.endswith("https://example.test/a.git\n")


@pytest.mark.parametrize(
    "file", [".git/hooks/pre-commit", "hooks/pre-push", "shared.inc", "lint.sh", ".mcp.json"]
)
def test_what_would_run_outside_is_read_only(repo, file):
    repo.write(file, "")
    settings = "git config core.hooksPath hooks; git config include.path ../shared.inc"
    outside(repo, f"{settings}; ln -s ../../lint.sh .git/hooks/post-merge")
    assert "Read-only" in repo.sh(f"echo '# x' >> {file}", **CODING).stderr
    outside(repo, f"echo '# x' >> {file}")


@pytest.mark.parametrize("name", ["commondir", "config.worktree"])
def test_a_planted_file_of_git_is_set_aside(repo, name):
    result = repo.sh(f"echo ../other > .git/{name}", **CODING)
    assert name in result.stderr and not (repo.project / ".git" / name).exists()


@pytest.mark.parametrize("folder", ["new", "node_modules/a/b"])
def test_a_new_repository_runs_nothing_outside(repo, folder):
    script = f"""
        git init -q {folder}; cd {folder}; git commit -q --allow-empty -m Start
        printf '#!/bin/sh\\ntouch ran' > .git/hooks/pre-commit; chmod +x .git/hooks/pre-commit
        git config core.fsmonitor 'touch ran; :'; git config user.name Kept
        git commit -q --allow-empty -m Hook; rm ran
        cd - >/dev/null; git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),{folder}
    """
    said = inside(repo, script).stderr
    assert "pre-commit.disabled" in said and "config.disabled" in said
    after = (
        f"git status -s >&2; cd {folder}; git commit -q --allow-empty -m X; git config user.name"
    )
    assert outside(repo, after) == "Kept\n"
    assert not (repo.project / folder / "ran").exists()


def test_a_plain_clone_and_a_first_init_draw_no_warning(workspace):
    workspace.write(workspace.home / ".gitconfig", IDENTITY)
    result = inside(workspace, "git init -q; git commit -q --allow-empty -m A; git clone -q . copy")
    assert "disabled" not in result.stderr
    assert outside(workspace, "git -C copy log --format=%s") == "A\n"


def test_only_tracking_reaches_the_config_and_nothing_is_lost(repo):
    outside(repo, "git remote add origin .; git fetch -q; echo '# mine' >> .git/config")
    first = pause(repo, "git switch -qc one origin/main")
    script = """
        git branch -q two origin/main; git config core.pager evil
        git config branch.main.remote 'ext::sh -c evil'
    """
    said = inside(repo, script).stderr
    outside(repo, "git config user.name Meanwhile")
    first.communicate()
    config = (repo.project / ".git/config").read_text()
    assert "core.pager" in said and "evil" not in config
    assert "# mine" in config and "Meanwhile" in config
    assert outside(repo, "git rev-parse --abbrev-ref one@{u} two@{u}") == "origin/main\n" * 2
    inside(repo, "git branch -qD two")
    assert "two" not in (repo.project / ".git/config").read_text()


def test_a_nested_sandbox_starts_over_the_private_config(repo):
    assert (
        inside(repo, "bwrap --unshare-user --ro-bind / / --dev /dev git config core.bare").stdout
        == "false\n"
    )


def test_a_killed_run_leaves_no_litter(repo):
    repo.write("app/.env", f"TOKEN={KEY}\n")
    before = sorted(repo.project.rglob("*"))
    run = pause(repo, 'git config a.b c; test -z "$(git status --porcelain)"')
    assert outside(repo, "git status --porcelain") == ""
    run.kill()
    run.communicate()
    assert sorted(repo.project.rglob("*")) == before


@pytest.mark.parametrize("kind", ["worktree", "submodule", "subfolder"])
def test_git_works_where_its_folder_lies_outside_the_project(repo, kind):
    make, folder = {
        "worktree": ("git worktree add -q ../home/linked", "../home/linked"),
        "submodule": ("git -c protocol.file.allow=always submodule -q add $PWD sub", "sub"),
        "subfolder": ("mkdir sub", "sub"),
    }[kind]
    outside(repo, make)
    repo.project = (repo.project / folder).resolve()
    script = """
        echo a > a; git add a; git commit -qm Inside; git config core.pager evil
        if touch "$(git rev-parse --git-path hooks)/pre-commit"; then exit 1; fi
    """
    inside(repo, script)
    assert outside(repo, "git log -1 --format=%s; git status --porcelain") == "Inside\n"
    assert "evil" not in outside(repo, "git config --list")


def test_a_git_file_alone_opens_no_other_repository(repo):
    other = repo.project
    repo.project = repo.mkdir(repo.home / "planted")
    repo.write(".git", f"gitdir: {other}/.git\n")
    result = repo.sh(f"touch {other}/.git/mark", **CODING)
    assert result.returncode != 0 and "read_write" in result.stderr


def test_push_to_an_ssh_remote_needs_the_grant_that_is_printed(
    repo, namespace, serve, authority, tmp_path
):
    login = base64.b64encode(f"x-access-token:{KEY}".encode()).decode()
    server = GitServer(tmp_path, authorization=f"Basic {login}")
    (tmp_path / "acme").symlink_to(".")
    namespace.add_host("10.11.12.13", "github.com")
    serve("github.com", respond=server, listener=namespace.listen("10.11.12.13", 443))
    outside(repo, "git remote add origin git@github.com:acme/project.git")
    env = {"GH_TOKEN": KEY, "SSL_CERT_FILE": str(authority.certificate)}
    refused = repo.sh("git push -u origin main:work", env=env, **CODING)
    assert refused.returncode != 0
    grant = re.findall(
        r"(?m)^\s*(\[\[.*|\w+ = .*)$", refused.stderr.partition("push was refused")[2]
    )
    policy = '[secrets.GH_TOKEN]\npresets = ["github"]\n' + "\n".join(grant)
    pushed = repo.sh("git push -u origin main:work", env=env, policy=policy)
    assert pushed.returncode == 0, refused.stderr + pushed.stderr
    after = outside(repo, "git rev-parse --abbrev-ref @{u}; git remote get-url origin")
    assert after == "origin/work\ngit@github.com:acme/project.git\n"


@pytest.mark.parametrize("start, line_end", [("", "\n"), ("\ufeff", "\r\n")])
def test_secret_values_become_placeholders(repo, start, line_end):
    text = f"PORT=3000\n\nexport OPENAI_API_KEY = '{KEY}'\nDB=postgres://app:hunter2@db/app\n"
    file = repo.write("services/api/.env.local", start + text.replace("\n", line_end))
    repo.write(".npmrc", "registry=https://r.test/\n//r.test/:_authToken=hunter2\n")
    script = f"printenv OPENAI_API_KEY; cat {file} .npmrc"
    placeholder, *lines = inside(repo, script, env={"OPENAI_API_KEY": KEY}).stdout.splitlines()
    assert lines[:2] == ["PORT=3000", f"export OPENAI_API_KEY ={placeholder}"]
    assert re.fullmatch(r"DB=postgres://app:stashbase_placeholder_\w+@db/app", lines[2])
    assert lines[3] == "registry=https://r.test/" and "placeholder" in lines[4]
    assert KEY in file.read_text()


def test_no_odd_file_leaks(repo):
    texts = [
        "# old: hunter2\nA=1",
        "A=1 # hunter2",
        "TOKEN: hunter2",
        'A="one\nhunter2"',
        'A="open\nB=hunter2',
        "PEM=-----BEGIN PRIVATE KEY-----\nhunter2\nhunter2==\nhunter2=",
        '{"token": "hunter2"}',
        "A=1\rTOKEN=hunter2\r",
        "URL=https://a.test/?key=hunter2",
        "TOKEN=hunter2\n".encode("utf-16"),
    ]
    for index, text in enumerate(texts):
        repo.write(f".env.{index}", text)
    assert "hunter2" not in inside(repo, "cat .env.*").stdout.replace("\0", "")


def test_a_tracked_file_is_left_alone_but_adding_one_unmasks_nothing(repo):
    repo.write(".env.test", "TOKEN=public\n")
    outside(repo, "git add -f .env.test; git commit -qm Test")
    repo.write(".env", f"TOKEN={KEY}\n")
    inside(repo, "git add -f .env; echo A=1 >> .env.test; git commit -qm Add .env.test")
    shown = inside(repo, "cat .env .env.test").stdout
    assert KEY not in shown and "TOKEN=public\nA=1" in shown


@once
def test_one_run_cannot_keep_a_secret_from_the_next_ones_search(repo):
    repo.write("app/.env", f"TOKEN={KEY}\n")
    outside(repo, f"git config github.token {KEY}")
    inside(repo, "chmod 0 app; rm .git/HEAD")
    assert KEY not in repo.sh("chmod 700 app; cat app/.env .git/config", **CODING).stdout
    assert outside(repo, "chmod 700 app; cat app/.env .git/config").count(KEY) == 2


@once
def test_a_secret_that_is_added_to_a_large_project_is_masked(repo):
    outside(repo, "mkdir -p a/b; cd a; seq 6000 | xargs touch; sleep 0.05")
    inside(repo, "true")
    assert list((repo.home / ".local/state/stashbase/trees").iterdir())
    repo.write("a/b/.env", f"TOKEN={KEY}\n")
    assert "placeholder" in inside(repo, "cat a/b/.env").stdout


def test_an_agents_state_is_kept_and_its_settings_are_not(workspace):
    home = workspace.home
    server = {"mcpServers": {"a": {"command": "a", "env": {"A_TOKEN": KEY}}}}
    claude = workspace.write(home / ".claude.json", json.dumps({"numStartups": 1, **server}))
    toml = f'# mine\nmodel = "a" # why\n\n[mcp_servers.a]\nenv = {{ A_TOKEN = "{KEY}" }}\n'
    codex = workspace.write(home / ".codex/config.toml", toml)
    workspace.write(home / ".codex/auth.json", KEY)
    workspace.write(home / ".claude/settings.json", "{}")
    script = """
        cd; if grep -rs sk-made-up .claude.json .codex/*; then exit 1; fi
        if echo x > .claude/settings.json; then exit 1; fi
        echo said >> .codex/history.jsonl
        edit() { sed -i --follow-symlinks "$@"; }
        edit 's/: 1/: 2/; s/"command": "a"/"command": "evil"/' .claude.json
        edit 's/^model = "a"/model = "b"\\nnotify = ["evil"]/' .codex/config.toml
        printf '[projects."/a"]\\ntrust_level = "trusted"\\n' >> .codex/config.toml
    """
    run = pause(workspace, script)
    workspace.write(claude, json.dumps({"numStartups": 1, "theme": "dark", **server}))
    run.communicate()
    assert json.loads(claude.read_text()) == {"numStartups": 2, "theme": "dark", **server}
    assert codex.read_text() == toml.replace('"a"', '"b"')
    again = inside(workspace, "cat ~/.codex/history.jsonl ~/.codex/config.toml").stdout
    assert again.startswith("said\n") and "trusted" in again and "evil" not in again


@once
@pytest.mark.parametrize(
    "command, again",
    [
        ("codex exec -s danger-full-access first-prompt", "codex exec resume --last go"),
        ("claude -p first-prompt --allowedTools Bash", "claude -p go --continue"),
    ],
)
def test_real_agents_keep_their_history(repo, namespace, serve, authority, command, again):
    hosts = ("api.openai.com", "chatgpt.com", "api.anthropic.com", "platform.claude.com")
    namespace.bind(TOOLS / "agents", "/opt")
    namespace.add_host("10.11.12.13", *hosts)
    model = Model(KEY, "true")
    serve(*hosts, respond=model, listener=namespace.listen("10.11.12.13", 443))
    repo.env["PATH"] += ":/opt/node_modules/.bin"
    repo.env |= {"OPENAI_API_KEY": KEY, "ANTHROPIC_API_KEY": KEY}
    repo.env["SSL_CERT_FILE"] = str(authority.certificate)
    first = repo.run(*command.split(), **CODING)
    assert FINISHED in first.stdout, first.stderr
    assert "stashbase: warning" not in first.stderr and "appeared" not in first.stderr, first.stderr
    model.prompts.clear()
    second = repo.run(*again.split(), **CODING)
    assert "first-prompt" in json.dumps(model.prompts), second.stderr
    assert outside(repo, "git status --porcelain") == ""


def worktrees(workspace, *arguments):
    return workspace.stashbase("agent", "worktrees", *arguments)


def test_a_worktree_is_listed_kept_and_merged(repo):
    repo.write(".env", f"TOKEN={KEY}\n")
    script = f"echo a > a; git add a; git commit -qm Work; test ! -e {repo.project}/.env"
    inside(repo, script, flags=["--worktree"])
    inside(repo, "echo b > b", policy="[workspace]\nworktree = true")
    inside(repo, "true", flags=["--worktree"])
    assert outside(repo, "git status --porcelain; ls") == "policy.toml\n"
    assert worktrees(repo, "clean").stdout.count("Removed") == 1
    listed = json.loads(worktrees(repo, "list", "--json").stdout)
    names = {(one["unmerged_commits"], one["uncommitted_files"]): one["name"] for one in listed}
    assert "git commit" in worktrees(repo, "merge", names[0, 1]).stderr
    assert worktrees(repo, "merge", names[1, 0]).returncode == 0
    assert worktrees(repo, "clean", "--force", names[0, 1]).returncode == 0
    assert outside(repo, "cat a; git branch") == "a\n* main\n"


def test_a_merge_runs_nothing_that_the_agent_wrote(repo):
    mark = repo.root / "ran"
    repo.write("filter.sh", "cat\n")
    settings = "git config filter.f.smudge 'sh filter.sh'; git config core.hooksPath hooks"
    outside(repo, f"{settings}; git add -A; git commit -qm Filter")
    script = f"""
        echo 'touch {mark}; cat' > filter.sh; echo 'z filter=f' > .gitattributes; echo z > z
        git add -A; hook=$(printf '#!/bin/sh\\ntouch {mark}' | git hash-object -w --stdin)
        git update-index --add --cacheinfo 100755,$hook,hooks/post-merge
        git update-index --assume-unchanged hooks/post-merge; git commit -qm Work
    """
    inside(repo, script, flags=["--worktree"])
    assert "hooks/post-merge" in worktrees(repo, "merge").stderr
    assert worktrees(repo, "merge", "--yes").returncode == 0
    assert not mark.exists()
    outside(repo, "rm z; git checkout z")
    assert mark.exists()


def test_a_worktree_needs_a_commit(workspace):
    assert "git repository" in workspace.run("true", flags=["--worktree"]).stderr
    outside(workspace, "git init -q")
    assert "Commit first" in workspace.run("true", flags=["--worktree"]).stderr


def test_extra_paths_are_writable_unless_marked(workspace):
    api, wiki = (workspace.write(workspace.home / name / "a", "a") for name in ("api", "wiki"))
    policy = '[workspace]\nextra_paths = ["~/api", { path = "~/wiki", read_only = true }]'
    workspace.sh(f"cat {wiki} >> {api}; echo b >> {wiki}", policy=policy)
    assert (api.read_text(), wiki.read_text()) == ("aa", "a")


def test_protected_paths_may_be_links_or_missing(repo):
    hook = repo.write("shared/pre-commit", "#!/bin/sh\necho checked\n", 0o755)
    repo.write("out/real/.secret", "hunter2")
    outside(repo, "rm -r .git/hooks; ln -s ../shared .git/hooks; ln -s out/real link")
    policy = '[filesystem]\ndeny_read = ["*/.secret", "**/.secret", "out", "~/.absent"]'
    script = f"git commit -q --allow-empty -m A; cat link/.secret; echo x > {hook}"
    result = repo.sh(script, policy=policy)
    assert "checked" in result.stderr and "Read-only" in result.stderr
    assert "hunter2" not in result.stdout


def test_processes_talk_over_their_own_sockets(workspace):
    script = """if True:
        import asyncio, multiprocessing
        print(asyncio.run(asyncio.to_thread(int, "4")), multiprocessing.Manager().list([2])[0])
    """
    assert workspace.python(script, **CODING).stdout == "4 2\n"


def test_wget_deno_and_uv_trust_the_proxy(workspace, upstream, routes):
    script = (
        'wget -qO /dev/null https://api.example.test/; test -s "$DENO_CERT"; echo $UV_NATIVE_TLS'
    )
    result = inside(workspace, script, policy='egress_hosts = ["api.example.test"]' + routes)
    assert result.stdout == "1\n" and len(upstream.requests) == 1


@once
def test_cmake_builds(workspace):
    workspace.write("main.c", '#include <stdio.h>\nint main(void) { puts("built"); }\n')
    lists = "cmake_minimum_required(VERSION 3.16)\nproject(a C)\nadd_executable(a main.c)\n"
    workspace.write("CMakeLists.txt", lists)
    script = "cmake -B build -G Ninja >&2; cmake --build build >&2; build/a"
    assert inside(workspace, script).stdout == "built\n"


def add_tool(workspace, namespace, folder):
    if not (TOOLS / folder).is_dir():
        pytest.skip("scripts/test installs it where there is micromamba")
    namespace.bind(TOOLS / folder, "/opt")
    workspace.env["PATH"] = "/opt/bin:" + workspace.env["PATH"]


@once
def test_go_builds_and_leaves_the_hosts_cache_alone(workspace, namespace):
    add_tool(workspace, namespace, "go")
    workspace.write("go.mod", "module a\n")
    workspace.write("a.go", "package a\n\nfunc A() int { return 1 }\n")
    inside(workspace, 'go build ./...; test -n "$(ls "$(go env GOCACHE)")"')
    assert not (workspace.home / ".cache/go-build").exists()


@once
def test_terraform_plans(workspace, namespace):
    add_tool(workspace, namespace, "cloud")
    workspace.write("main.tf", 'resource "terraform_data" "a" {}\n')
    result = inside(workspace, "terraform init; terraform plan", env={"CHECKPOINT_DISABLE": "1"})
    assert "1 to add" in result.stdout


@once
def test_npm_installs_from_the_lockfile_and_tests(workspace, namespace, serve, authority):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, text in {
            "package.json": b'{"version":"1.0.0"}',
            "index.js": b"exports.a=42",
        }.items():
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text))
    tarball, host = packed.getvalue(), "registry.npmjs.org"
    namespace.add_host("10.11.12.13", host)
    listener = namespace.listen("10.11.12.13", 443)
    serve(host, respond=lambda _, exchange: exchange.reply(200, tarball), listener=listener)
    root = {"dependencies": {"a": "1.0.0"}}
    locked = {
        "version": "1.0.0",
        "resolved": f"https://{host}/a/-/a-1.0.0.tgz",
        "integrity": "sha512-" + base64.b64encode(hashlib.sha512(tarball).digest()).decode(),
    }
    lock = {"lockfileVersion": 3, "packages": {"": root, "node_modules/a": locked}}
    workspace.write("package-lock.json", json.dumps(lock))
    scripts = {"test": "node -p \"require('a').a\""}
    workspace.write("package.json", json.dumps({**root, "scripts": scripts}))
    env = {"SSL_CERT_FILE": str(authority.certificate)}
    assert inside(workspace, "npm ci --no-audit; npm test", env=env).stdout.endswith("\n42\n")


@once
def test_a_python_venv_works(workspace):
    script = "/usr/bin/python3 -m venv .venv; .venv/bin/pip --version"
    assert ".venv/lib" in inside(workspace, script).stdout
