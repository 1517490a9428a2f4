"""Rules on git's operations and refs, with the real git and `git http-backend`."""

import base64
import gzip
import hashlib
import json
import random
import shutil

import pytest
from support import KEY
from support.git_server import GitServer

URL = "https://api.example.test/project.git"
LOGIN = "Basic " + base64.b64encode(f"x-access-token:{KEY}".encode()).decode()
SECRET = '[secrets.TOKEN]\nhosts = ["api.example.test"]\n'
START = f"""
    export GIT_AUTHOR_NAME=A GIT_AUTHOR_EMAIL=a@example.test EMAIL=a@example.test
    export GIT_COMMITTER_NAME=A
    git clone --quiet $CLONE {URL} clone && cd clone && git commit --quiet --allow-empty -m Work
"""
LARGE = "cp ../large . && git add large && git commit --quiet -m Large"
OLD, NEW = "1" * 40, "2" * 40


def rule(action, operation, resource=None):
    text = f'[[network.git.rules]]\nendpoint = "api.example.test"\naction = "{action}"\n'
    text += f"operation = {json.dumps(operation)}\n"
    return text + (f'resource = "{resource}"\n' if resource else "")


AGENT_BRANCHES = """
[[secrets.TOKEN.rules]]
effect = "allow"
hosts = ["api.example.test"]
operations = ["git:fetch"]

[[secrets.TOKEN.rules]]
effect = "allow"
hosts = ["api.example.test"]
operations = ["git:push"]
resources = ["refs/heads/agent/*"]
"""
NOT_MAIN = SECRET + rule("deny", "git:push", "refs/heads/main")


@pytest.fixture
def server(upstream, tmp_path):
    upstream.respond = GitServer(tmp_path, LOGIN)
    upstream.respond.git("branch", "agent/old")
    return upstream.respond


@pytest.fixture
def work(workspace, routes):
    def run(script, policy=AGENT_BRANCHES, clone=""):
        script = f"CLONE='{clone}'\n{START}\n{script}"
        return workspace.sh(script, policy=policy + routes, env={"TOKEN": KEY}, timeout=60)

    return run


def pushes(upstream):
    posts = [one for one in upstream.requests if one.method == "POST"]
    return [one for one in posts if "receive" in one.path and one.body != b"0000"]


@pytest.mark.parametrize("http", ["HTTP/1.1", "HTTP/2"])
def test_a_large_push_lands_on_an_allowed_branch_alone(workspace, work, server, upstream, http):
    workspace.write("large", random.Random(1).randbytes(12_000_000))
    before = server.head()
    result = work(f"""
        git config http.version {http} && {LARGE}
        git push origin HEAD:main; echo $?
        git push --quiet origin HEAD:refs/heads/agent/work && git rev-parse HEAD
    """)
    assert result.stdout.split() == ["1", server.refs().get("refs/heads/agent/work")], result.stderr
    assert "! [remote rejected] HEAD -> main (stashbase: not allowed" in result.stderr
    assert "remote: stashbase: " in result.stderr and "fatal" not in result.stderr
    assert server.head() == before
    [push] = pushes(upstream)
    assert push.headers["Transfer-Encoding"] == "chunked"


@pytest.mark.parametrize(
    ("refs", "rejected"),
    [
        ("main", ["main -> main (stashbase: not allowed"]),
        (":agent/old", ["agent/old (stashbase: not allowed"]),
        ("HEAD:refs/tags/v1", ["HEAD -> v1 (stashbase: not allowed"]),
        ("HEAD:refs/heads/agentx", ["HEAD -> agentx (stashbase: not allowed"]),
        (
            "HEAD:refs/heads/agent/new main",
            ["HEAD -> agent/new (stashbase: another ref", "main -> main (stashbase: not allowed"],
        ),
    ],
)
def test_other_pushes_change_nothing(work, server, upstream, refs, rejected):
    before = server.refs()
    result = work(f"git push origin {refs}")
    assert result.returncode == 1
    for line in rejected:
        assert f"! [remote rejected] {line}" in result.stderr
    assert server.refs() == before and pushes(upstream) == []


def test_a_deny_rule_guards_main_and_leaves_the_rest(work, server):
    before = server.head()
    result = work("git push origin main; git push origin main:other :agent/old", NOT_MAIN)
    assert result.returncode == 0, result.stderr
    assert server.head() == before
    assert set(server.refs()) == {"refs/heads/main", "refs/heads/other"}


def test_a_rule_for_deletions_needs_none_for_pushes(work, server):
    policy = AGENT_BRANCHES.replace("git:push", "git:delete")
    result = work("git push origin HEAD:refs/heads/agent/new; git push origin :agent/old", policy)
    assert "[remote rejected]" in result.stderr
    assert set(server.refs()) == {"refs/heads/main"}


def test_a_refused_listing_shows_the_reason(work, server):
    result = work("git push", SECRET + rule("deny", "git:push"))
    assert result.returncode != 0
    assert "remote: stashbase: " in result.stderr and "network.git.rules" in result.stderr


def test_a_shallow_clone_pushes_with_options_but_asks_for_no_merge(work, server, upstream):
    server.git("config", "receive.advertisePushOptions", "true")
    script = """
        git push -o merge_request.auto_merge origin HEAD:refs/heads/agent/merged
        git push -o ci.skip origin HEAD:refs/heads/agent/ünï
    """
    result = work(script, clone="--depth=1")
    assert result.returncode == 0, result.stderr
    assert set(server.refs()) == {f"refs/heads/{x}" for x in ("main", "agent/old", "agent/ünï")}
    assert b"shallow " in pushes(upstream)[0].body


@pytest.mark.skipif(not shutil.which("ssh-keygen"), reason="ssh-keygen is not installed")
def test_a_signed_push_is_read_from_its_certificate(workspace, work, server, upstream):
    server.git("config", "receive.certNonceSeed", "seed")
    workspace.outside("ssh-keygen", "-qt", "ed25519", "-N", "", "-f", "signer")
    before = server.head()
    result = work("""
        git config gpg.format ssh && git config user.signingKey "$PWD/../signer"
        git push --signed origin main; git push --signed origin HEAD:refs/heads/agent/signed
    """)
    assert "[remote rejected] main" in result.stderr and server.head() == before
    assert "refs/heads/agent/signed" in server.refs(), result.stderr
    assert b"push-cert-end" in pushes(upstream)[0].body


def test_sha256_ids(work, upstream, tmp_path):
    server = upstream.respond = GitServer(tmp_path, LOGIN, ids="sha256")
    result = work("git push origin main; git push origin HEAD:refs/heads/agent/x")
    assert "[remote rejected] main" in result.stderr
    assert len(server.refs()["refs/heads/agent/x"]) == 64


@pytest.mark.skipif(not shutil.which("git-lfs"), reason="git-lfs is not installed")
def test_lfs_uploads_with_a_push(work, server, upstream):
    stored = {}

    def respond(request, exchange):
        if "/info/lfs/" not in request.path:
            return server(request, exchange)
        answer = {}
        if request.method == "PUT":
            stored[request.path.rpartition("/")[2]] = request.body
        elif request.path.endswith("/batch"):
            answer["objects"] = [
                {**one, "actions": {"upload": {"href": f"{URL}/info/lfs/objects/{one['oid']}"}}}
                for one in json.loads(request.body)["objects"]
            ]
        kind = [("Content-Type", "application/vnd.git-lfs+json")]
        return exchange.reply(200, json.dumps(answer).encode(), kind)

    upstream.respond = respond
    script = """
        git lfs install --local && git lfs track '*.bin' && echo data > a.bin
        git add . && git commit --quiet -m Data && git push origin HEAD:refs/heads/agent/lfs
    """
    result = work(script)
    assert stored == {hashlib.sha256(b"data\n").hexdigest(): b"data\n"}, result.stderr
    assert "refs/heads/agent/lfs" in server.refs()


def packets(*lines):
    return b"".join(b"%04x%s" % (len(line) + 4, line.encode()) for line in lines) + b"0000"


def update(ref):
    return f"{OLD} {NEW} {ref}"


def test_what_git_would_not_send_reaches_no_server(workspace, routes, upstream):
    main, fine = update("refs/heads/main"), update("refs/heads/agent/a")
    push = "/project.git/git-receive-pack"
    cases = [
        (push, packets(fine), ""),  # the one that passes
        (push, packets(fine, main), ""),
        (push, packets(update("refs/heads/agent/../main")), ""),
        (push, packets(f"{fine}\n{main}"), ""),
        (push, packets(f"{fine}\0", f"{main}\0agent"), ""),
        (push, packets(fine)[:-4], ""),
        (push, b"0000" + packets(main), ""),
        (push, b"0001" + packets(main), ""),
        (push, packets(*[fine] * 10_001), ""),
        (push, packets("push-cert\0", "\n", main[:50], main[50:] + "\n", "push-cert-end\n"), ""),
        (push, packets("push-cert\0", f"x\n\n{main}\n", "push-cert-end\n"), ""),
        (push, packets("push-cert\0", "\n", fine + "\n", "push-cert-end\n", main), ""),
        (push, gzip.compress(packets(main)), "-H 'Content-Encoding: gzip'"),
        (push + "/", packets(main), ""),
        (push + ";x", packets(main), ""),
        (push + "?branch=main", b"0000", ""),
        ("/project.git/git-receive-%70ack", packets(main), ""),
        ("/project.git/GIT-Receive-Pack", packets(main), ""),
        ("/project.git/git-upload-pack/../git-receive-pack", packets(main), "--path-as-is"),
        ("/elsewhere", packets(main), ""),
        ("/project.git/refs/heads/main", NEW.encode(), "-X PUT"),
        ("/project/refs/heads/main", b"", "-X LOCK"),
    ]
    script = ""
    for number, (path, body, options) in enumerate(cases):
        workspace.write(f"body{number}", body)
        kind = "text/plain" if "-X" in options else "application/x-git-receive-pack-request"
        script += f"curl -so /dev/null -w '%{{http_code}} ' -H 'Content-Type: {kind}' {options} "
        script += f"--data-binary @body{number} 'https://api.example.test{path}'\n"
    policy = 'egress_hosts = ["api.example.test"]\n' + rule("deny", "git:push", "refs/heads/main")
    result = workspace.sh(script, policy=policy + routes)
    assert result.stdout.split() == ["200"] + ["403"] * (len(cases) - 1)
    assert len(upstream.requests) == 1
