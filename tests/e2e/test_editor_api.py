"""`agent ui` as its page sees it: the routes of launcher/editor/web/api.d.ts, and who may call."""

import json
import re
import signal
import socket
import subprocess
import time
from pathlib import Path
from urllib.parse import unquote

import pytest
from support.browser import eventually
from support.editor_api import EditorApi

PROFILE = """\
# Reading only.
[[network.api.rules]]
endpoint = "api.example.test"   # <b>ours</b>
method = "GET"
path = "/items/*"
action = "allow"
"""
PATH_OF_RULE = ["network", "api", "rules", 0, "path"]
# Prints the status of a GET for each path that it reads.
FETCHER = (
    'while read -r p; do curl -so /dev/null -w "%{http_code}\\n" https://api.example.test$p; done'
)
one_user = pytest.mark.parametrize("workspace", ["user"], indirect=True)


@pytest.fixture
def launch(workspace):
    editors = []

    def start(*flags, **options):
        editors.append(EditorApi(workspace, *flags, **options))
        return editors[-1]

    yield start
    for editor in editors:
        if editor.process.returncode is None:
            assert editor.token not in editor.stop()


@pytest.fixture
def own(workspace):
    """Writes the user's own `coding`."""
    return lambda text: workspace.write(
        workspace.home / ".config/stashbase/agents/coding.toml", text
    )


@pytest.fixture
def start_agent(workspace):
    agents = []

    def start(script=FETCHER, flags=("--sandbox",), policy=None):
        command = workspace.agent("sh", "-c", f"echo up; {script}", policy=policy, flags=flags)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        agents.append(workspace.popen(*command, **pipes, text=True, start_new_session=True))
        assert agents[-1].stdout.readline() == "up\n"
        return agents[-1]

    yield start
    for agent in agents:
        agent.terminate()
        agent.communicate(timeout=60)


def tell(agent, line):
    print(line, file=agent.stdin, flush=True)


def ask(agent, line):
    tell(agent, line)
    return agent.stdout.readline().strip()


def changed(diff):
    lines = [line for hunk in diff["hunks"] for line in hunk["lines"]]
    return [(line["kind"], line["text"]) for line in lines if line["kind"] != "same"]


@one_user
def test_the_page_and_all_that_it_imports_are_served_under_a_strict_policy(launch):
    editor = launch()
    page = editor.send("GET", "/", Authorization=None)
    assert (page.status, page.headers.get_content_type()) == (200, "text/html")
    policy = page.headers["Content-Security-Policy"]
    for directive in ("default-src 'none'", "frame-ancestors 'none'", "trusted-types 'none'"):
        assert directive in policy
    assert "unsafe" not in policy
    assert page.headers["X-Content-Type-Options"] == "nosniff"
    assert "Set-Cookie" not in page.headers

    waiting, seen = re.findall(r'(?:src|href)="(?:\./)?([\w.-]+)"', page.body.decode()), set()
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            file = editor.send("GET", f"/{name}", Authorization=None)
            assert file.status == 200, name
            imports = re.findall(r'\bfrom ?"\./([\w./-]+\.js)"', file.body.decode())
            waiting += [str(Path(name).parent / each) for each in imports]
    assert {"vendor/preact.js", "vendor/hooks.js", "vendor/htm.js"} <= seen
    assert editor.token.encode() not in editor.received
    for name in ("api.d.ts", "package.json", "../CMakeLists.txt", "/"):
        assert editor.send("GET", f"/{name}").status == 404


@one_user
def test_only_the_page_with_the_token_is_answered(launch):
    editor, other = launch(), launch()
    here = f"127.0.0.1:{editor.port}"

    def status(**headers):
        return editor.send("POST", "/api/profile", b"{}", **headers).status

    assert status() == status(Origin=f"http://{here}") == 200
    assert status(Host=f"localhost:{editor.port}") == 200
    for token in (None, "Bearer", f"Bearer {other.token}", f"Bearer {editor.token[:-1]}"):
        assert status(Authorization=token) == 401
    for origin in ("null", f"https://{here}", f"http://127.0.0.1:{other.port}", "http://a.test"):
        assert status(Origin=origin) == 403
    for host in (f"a.test:{editor.port}", "127.0.0.1", f"127.0.0.1.a.test:{editor.port}"):
        assert status(Host=host) == editor.send("GET", "/", Host=host).status == 403
    assert editor.send("GET", "/api/profile").status == 405
    listening = re.findall(rf"(\w+):{editor.port:04X} \S+ 0A", Path("/proc/net/tcp").read_text())
    assert listening == ["0100007F"]


@one_user
def test_bad_requests_are_refused_and_the_editor_goes_on(launch):
    editor = launch()
    for body in (b"", b"[]", b"{", b"[" * 100_000, b'{"text":"\xff"}'):
        assert editor.send("POST", "/api/edit", body).status == 400
    assert '"text" must be a string' in editor("edit", 400, text=3)["error"]
    assert editor("edit", 400, text="", edits=[{"op": "bend"}])["error"]
    assert "4 MiB" in editor("edit", 400, text="#" * (5 << 20))["error"]
    assert editor.send("POST", "/api/edit", b" " * (17 << 20)).status == 413
    assert editor.send("POST", "/api/edit", iter([b" " * (1 << 20)] * 17)).status == 413
    assert editor.send("GET", "/", Cookie="x" * 200_000).status == 431
    editor("nothing", 404)
    editor("profile", 422, profile="file:../../.env")
    editor("activity", 400, limit=-1)
    editor("allow/preview", 400, id="")
    editor("explain", 422, id="evt_0123456789ab_1")
    editor("approve", 400, id="evt_0123456789ab_1", answer="perhaps")
    with socket.create_connection(("127.0.0.1", editor.port), timeout=60) as connection:
        good = f"GET /vendor/htm.js HTTP/1.1\r\nHost: 127.0.0.1:{editor.port}\r\n\r\n"
        connection.sendall(good.encode() * 3 + b"\x16\x03\x01 \r\n\r\n")
        replies = connection.makefile("rb").read()
    assert re.findall(rb"HTTP/1.1 (\d+)", replies) == [b"200", b"200", b"200", b"400"]
    for _ in range(300):
        assert editor.send("GET", "/vendor/htm.js").status == 200


def test_the_browser_gets_the_token_from_a_private_file(workspace, launch):
    opener = workspace.write(workspace.home / "opener", '#!/bin/sh\necho "$@" >~/opened\n', 0o755)
    editor = launch(env={"BROWSER": str(opener)})
    opened = workspace.home / "opened"
    argument = eventually(lambda: opened.exists() and opened.read_text().strip())
    file = Path(unquote(argument.removeprefix("file://")))
    assert editor.token not in argument and editor.url in file.read_text()
    assert file.stat().st_mode & 0o077 == file.parent.stat().st_mode & 0o077 == 0
    assert workspace.outside("cat", file).returncode == 0
    for backend in ("native", "landlock"):
        inside = workspace.sh(f"echo ran; cat {file}", flags=["--backend", backend])
        assert inside.stdout == "ran\n", inside.stderr
    editor("status")
    assert workspace.files_holding(editor.token) == []


@one_user
def test_chromium_follows_the_private_file_to_the_editor(workspace, launch, own, page):
    own(PROFILE)
    editor = launch(env={"BROWSER": "true"})
    (file,) = eventually(lambda: list(workspace.home.glob(".local/state/stashbase/editor/*")))
    eventually(file.read_text)
    page.goto(file.as_uri(), wait_until="commit")
    page.get_by_role("tab", name="Network").wait_for()
    eventually(lambda: not file.exists())
    assert editor.token not in page.url()
    page.goto("about:blank")


@one_user
def test_a_port_that_is_taken_is_named(workspace, launch):
    port = str(launch().port)
    second = workspace.stashbase("agent", "ui", "--no-open", "--port", port)
    assert second.returncode == 2 and f"127.0.0.1:{port}" in second.stderr


@pytest.mark.parametrize("backend", ["native", "landlock"])
@pytest.mark.parametrize("way", ["loopback_ports", "rule", "resolve", "raw_tcp"])
def test_no_profile_opens_the_editor_to_an_agent(
    workspace, launch, serve, start_agent, backend, way
):
    """The editor starts after the run, on a port that the agent has just used."""

    def once(request, exchange):
        exchange.reply(200, b"ordinary", [("Connection", "close")])

    ordinary = serve(respond=once)
    port = ordinary.port
    here = f"127.0.0.1:{port}"
    routed = f'[upstream]\nresolve = {{ "a.test:{port}" = "{here}" }}'
    policy, target = {
        "loopback_ports": (f"[sandbox]\nloopback_ports = [{port}]", f"--noproxy '*' http://{here}"),
        "rule": ('egress_hosts = ["127.0.0.1"]', f"--noproxy '' http://{here}"),
        "resolve": (f'egress_hosts = ["a.test"]\n{routed}', f"http://a.test:{port}"),
        "raw_tcp": (f'raw_tcp = ["{here}"]', f"--noproxy '' --proxytunnel http://{here}"),
    }[way]
    # Every reply of the editor has the first, a refusal too.
    probe = f"curl -si {target} | grep -o -e trusted-types -e ordinary || echo nothing"
    agent = start_agent(f"while read -r _; do {probe}; done", ["--backend", backend], policy)
    assert ask(agent, "") == "ordinary"
    ordinary.close()
    editor = launch("--port", str(port))
    assert "trusted-types" in workspace.outside("curl", "-si", f"http://{here}").stdout
    assert ask(agent, "") == "nothing"
    editor.stop()
    serve(respond=once, listener=socket.create_server(("127.0.0.1", port)))
    assert ask(agent, "") == "ordinary"


@pytest.mark.parametrize("start, ending", [("", "\n"), ("\ufeff", "\r\n")])
def test_an_edit_is_checked_saved_and_restored(launch, own, start, ending):
    text = start + PROFILE.replace("\n", ending)
    file = own(text)
    editor = launch()
    profile = editor("profile")
    assert (profile["text"], profile["problems"], profile["exists"]) == (text, [], True)
    assert profile["outline"]["rules"][0]["value"]["path"] == "/items/*"

    def with_path(path):
        return editor("edit", text=text, edits=[{"op": "set", "path": PATH_OF_RULE, "value": path}])

    wrong, right = with_path("items"), with_path("/*")
    assert [(each["key"], each["line"]) for each in wrong["problems"]] == [
        ("network.api.rules[0].path", 5)
    ]
    base = {"fingerprint": profile["fingerprint"]}
    assert editor("save", text=wrong["text"], **base) == {
        "outcome": "invalid",
        "problems": wrong["problems"],
    }
    diff = editor("diff", before=text, after=right["text"])
    assert changed(diff) == [("removed", 'path = "/items/*"'), ("added", 'path = "/*"')]
    shown = [[line["after"] for line in hunk["lines"]] for hunk in diff["hunks"]]
    assert shown == [[2], [4, 0, 5, 6]]
    assert diff["widens"] and diff["changes"][0]["example"]["host"] == "api.example.test"
    assert file.read_bytes() == text.encode()

    saved = editor("save", text=right["text"], **base)["profile"]
    assert file.read_bytes() == text.replace("/items/*", "/*").encode()
    latest, first = editor("revisions")["revisions"]
    assert (latest["via"], latest["fingerprint"]) == ("editor", saved["fingerprint"])
    assert abs(latest["time"] - time.time()) < 3600
    assert editor("revisions/compare", before=first["number"], after=None) == diff
    assert editor("revisions/restore", number=first["number"], **base)["outcome"] == "conflict"
    editor("revisions/restore", number=first["number"], fingerprint=saved["fingerprint"])
    assert file.read_bytes() == text.encode()


@one_user
def test_a_conflict_overwrites_nothing_and_the_edit_can_be_replayed(launch, own):
    own(PROFILE)
    editor = launch()
    edits = [{"op": "set", "path": PATH_OF_RULE, "value": "/*"}]

    def save_on(profile):
        text = editor("edit", text=profile["text"], edits=edits)["text"]
        return editor("save", text=text, fingerprint=profile["fingerprint"])

    profile = editor("profile")
    file = own(by_hand := 'presets = ["npm"]\n' + PROFILE)
    assert editor("status")["fingerprint"] != profile["fingerprint"]
    conflict = save_on(profile)
    assert (conflict["outcome"], file.read_text()) == ("conflict", by_hand)
    assert save_on(conflict["profile"])["outcome"] == "saved"
    assert file.read_text() == by_hand.replace("/items/*", "/*")


@one_user
@pytest.mark.parametrize(
    "flags, made",
    [
        ([], "home/.config/stashbase/agents/coding.toml"),
        (["--profile", "new"], "project/.stashbase/agents/new.toml"),
        (
            ["--profile", "new", "--profile-source", "global"],
            "home/.config/stashbase/agents/new.toml",
        ),
        (["--policy-file", "new.toml"], "project/new.toml"),
    ],
)
def test_the_first_save_makes_the_file(workspace, launch, flags, made):
    editor = launch(*flags)
    profile = editor("profile")
    assert not profile["exists"] and profile["id"] in [each["id"] for each in profile["choices"]]
    saving = {"profile": profile["id"], "fingerprint": profile["fingerprint"]}
    saved = editor("save", text=PROFILE, **saving)["profile"]
    assert (workspace.root / made).read_text() == PROFILE
    assert saved["exists"] and saved["id"] == profile["id"] and saved["trust"]["passes"]
    assert editor("save", text="", **saving)["outcome"] == "conflict"


@one_user
def test_a_broken_profile_opens_and_a_file_of_secrets_does_not(workspace, launch, own):
    own("[network\n")
    editor = launch()
    broken = editor("profile")
    assert broken["outline"] is None and broken["problems"][0]["line"] == 1
    assert editor("save", text=PROFILE, fingerprint=broken["fingerprint"])["outcome"] == "saved"

    secrets = workspace.write(".env", "PASSWORD=swordfish\n")
    refused = workspace.stashbase("agent", "ui", "--no-open", "--policy-file", secrets)
    assert refused.returncode == 2 and "swordfish" not in refused.stdout + refused.stderr
    (workspace.mkdir(".stashbase/agents") / "link.toml").symlink_to(secrets)
    assert "swordfish" not in editor("profile", 422, profile="directory:link")["error"]


@one_user
def test_a_repositorys_profile_is_trusted_only_after_its_review(workspace, launch):
    file = workspace.write(".stashbase/agents/team.toml", PROFILE)
    editor = launch()
    team = editor("profile", profile="directory:team")
    assert not team["trust"]["passes"] and "api.example.test" in team["trust"]["review"]
    target = {"profile": team["id"], "fingerprint": team["fingerprint"]}
    asked = editor("save", text=PROFILE + "# mine\n", **target)
    assert asked["outcome"] == "review" and file.read_text() == PROFILE

    file.write_text(PROFILE + "# theirs\n")
    conflict = editor("trust", **target)
    assert conflict["outcome"] == "conflict" and not conflict["profile"]["trust"]["passes"]
    target["fingerprint"] = conflict["profile"]["fingerprint"]
    assert editor("trust", **target)["profile"]["trust"]["state"] == "trusted"
    assert workspace.run("true", policy=None, flags=["--profile", "team"]).returncode == 0


@one_user
@pytest.mark.parametrize(
    "proxy",
    [
        '"http://me:swordfish@p.test:3128"',
        "'http://me:swordfish@p.test:3128'",
        '"http://me:a@\\"swordfish@p.test:1"',
    ],
)
def test_no_reply_holds_a_password_or_a_key(workspace, launch, proxy):
    key = "ghp_" + "Zy9" * 12
    workspace.write(".env.agent", "TOKEN=the-value-of-the-secret\n", 0o600)
    text = f'file = ".env.agent"\n# Was {key}; ask me@example.test.\n{PROFILE}'
    text += f'[secrets.TOKEN]\nhosts = ["api.example.test"]\n[upstream]\nproxy = {proxy}\n'
    file = workspace.write(".stashbase/agents/coding.toml", text)
    editor = launch()
    profile = editor("profile")
    assert "me@example.test" in profile["text"] and "@p.test" in profile["text"]
    draft = profile["text"].replace("p.test", "q.test")
    assert changed(editor("diff", before=profile["text"], after=draft))
    editor("try", text=draft, request={"url": "api.example.test", "secrets": ["TOKEN"]})
    saving = {"text": draft, "fingerprint": profile["fingerprint"]}
    assert editor("save", **saving)["outcome"] == "review"
    assert editor("save", **saving, reviewed=True)["outcome"] == "saved"
    assert file.read_text() == text.replace("p.test", "q.test")
    editor("revisions/compare", before=0, after=1)
    for hidden in ("swordfish", key, "the-value"):
        assert hidden.encode() not in editor.received


@one_user
def test_a_request_is_tried_as_explain_would(workspace, launch, own):
    own(PROFILE)
    editor = launch()
    for method, path in (("GET", "/items/1?x=1"), ("POST", "/items/1")):
        request = {"url": f" HTTPS://api.example.test{path} ", "method": method}
        tried = editor("try", text=PROFILE, request=request)
        allowing = tried.pop("allowing")
        flags = ["--host", "api.example.test", "--method", method, "--path", path]
        explained = workspace.stashbase("agent", "explain", "--json", "--verbose", *flags)
        assert tried == json.loads(explained.stdout)
        assert (allowing is None) == (tried["decision"] == "allow") == (method == "GET")
    assert editor("try", text=allowing, request=request)["decision"] == "allow"
    assert "https://" in editor("try", 400, text="", request={"url": "ftp://a.test"})["error"]


@one_user
def test_a_preset_is_previewed_and_twice_is_once(launch):
    editor = launch()
    npm = next(each for each in editor("presets")["presets"] if each["name"] == "npm")
    assert any("registry.npmjs.org" in host for rule in npm["rules"] for host in rule["hosts"])
    once = editor("presets/preview", text=PROFILE, name="npm")
    assert once["diff"]["widens"] and changed(once["diff"]) == [("added", 'presets = ["npm"]')]
    twice = editor("presets/preview", text=once["draft"]["text"], name="npm")
    assert twice["draft"] == once["draft"] and twice["diff"]["hunks"] == []
    assert "npm" in editor("presets/preview", 400, text="", name="nmp")["error"]


def test_a_denial_is_explained_and_allowed_while_the_agent_runs(launch, own, routes, start_agent):
    file = own(PROFILE + routes)
    editor, agent = launch(), start_agent()
    assert (ask(agent, "/items/1"), ask(agent, "/users")) == ("200", "403")
    activity = editor("activity", outcome="denied")
    (denial,), (run,) = activity["events"], activity["runs"]
    assert (denial["path"], denial["session_id"]) == ("/users", run["session"])
    event = {"id": denial["event_id"]}
    explained = editor("explain", **event)
    assert explained["decision"] == "deny" and explained["trace"][0]["result"] == "other_path"

    stale = editor("allow/preview", **event)
    profile = editor("profile")
    editor(
        "save",
        text=profile["text"].replace("/items/", "/things/"),
        fingerprint=profile["fingerprint"],
    )
    assert ask(agent, "/items/1") == "403"
    editor("allow", 409, **event, fingerprint=stale["fingerprint"])
    proposal = editor("allow/preview", **event)
    assert "/users" in str(changed(proposal["diff"])) and "/users" not in file.read_text()
    (reloaded,) = editor("allow", **event, fingerprint=proposal["fingerprint"])["reloaded"]
    assert reloaded["outcome"] == "applied" and "/users" in file.read_text()
    assert ask(agent, "/users") == "200"
    editor("revoke", session=run["session"])
    assert ask(agent, "/users") != "200"


@one_user
def test_a_held_request_is_answered(launch, own, routes, start_agent):
    own(PROFILE.replace('"allow"', '"ask"') + routes)
    editor, agent = launch(), start_agent()
    for answer, status in (("once", "200"), ("deny", "403"), ("always", "200")):
        tell(agent, "/items/1")
        (held,) = eventually(lambda: editor("status")["runs"][0]["held"])
        assert (held["method"], held["path"]) == ("GET", "/items/1")
        editor("approve", id=held["id"], answer=answer)
        assert agent.stdout.readline().strip() == status
    assert ask(agent, "/items/1") == "200"
    editor("approve", 422, id=held["id"], answer="once")


@one_user
def test_a_call_that_waits_for_a_suspended_run_holds_up_no_other(launch, own, start_agent):
    own(PROFILE)
    editor, agent = launch(), start_agent("cat")
    body = json.dumps({"session": editor("status")["runs"][0]["session"]})
    head = f"POST /api/revoke HTTP/1.1\r\nHost: 127.0.0.1:{editor.port}\r\n"
    head += f"Authorization: Bearer {editor.token}\r\nContent-Length: {len(body)}\r\n\r\n"
    with socket.create_connection(("127.0.0.1", editor.port), timeout=60) as waiting:
        agent.send_signal(signal.SIGSTOP)
        try:
            waiting.sendall((head + body).encode())
            assert editor("edit", text=PROFILE)["problems"] == []
        finally:
            agent.send_signal(signal.SIGCONT)
        assert waiting.recv(12) == b"HTTP/1.1 200"


@one_user
def test_a_run_is_learned_from_and_nothing_is_saved(workspace, launch, own, routes):
    file = own(PROFILE + routes)
    assert workspace.sh(FETCHER, policy=None, input="/users\n").stdout == "403\n"
    editor = launch()
    learned = editor("learn")
    assert learned["diff"]["widens"] and file.read_text() == PROFILE + routes
    editor("save", text=learned["draft"]["text"], fingerprint=learned["fingerprint"])
    assert workspace.sh(FETCHER, policy=None, input="/users\n").stdout == "200\n"


def logged(session, number, second, action, **fields):
    stamp = time.strftime("%Y-%m-%dT%H:%M:%S.000Z", time.gmtime(second))
    head = {"v": 1, "timestamp": stamp, "event_id": f"evt_{session}_{number}"}
    event = {**head, "session_id": session, "profile": "coding", "action": action, **fields}
    return json.dumps(event, separators=(",", ":")) + "\n"


@one_user
def test_activity_counts_many_events_and_follows_the_log(workspace, launch):
    old, new, now = "a" * 12, "b" * 12, int(time.time())
    kinds = [
        ("allowed", {"destination_host": "a.test"}),
        ("allowed", {"destination_host": "a.test"}),
        ("injected", {"destination_host": "b.test", "binding_name": "ONE,TWO"}),
        ("denied", {"destination_host": "c.test", "binding_name": "ONE"}),
    ]
    lines = [
        logged(old, n, now - 90_000 + n // 10, kinds[n % 4][0], **kinds[n % 4][1])
        for n in range(100_000)
    ]
    editor = launch()
    assert editor("activity")["totals"] == {"allowed": 0, "denied": 0, "failed": 0}
    workspace.write(workspace.audit_folder / f"agent-{old}.jsonl", "damaged\n" + "".join(lines))
    first = editor("activity")
    assert first["totals"] == {"allowed": 75_000, "denied": 25_000, "failed": 0}
    assert [(each["name"], each["allowed"], each["denied"]) for each in first["secrets"]] == [
        ("ONE", 25_000, 25_000),
        ("TWO", 25_000, 0),
    ]
    assert first["hosts"][0]["name"] == "a.test"
    buckets = first["timeline"]["buckets"]
    assert len(buckets) <= 60 and sum(each["denied"] for each in buckets) == 25_000
    assert first["more"] and first["events"][0]["event_id"] == f"evt_{old}_99999"
    page = editor("activity", before=first["events"][-1]["cursor"], limit=1)
    assert [each["event_id"] for each in page["events"]] == [f"evt_{old}_99899"]
    assert editor("activity", secret="TWO")["totals"]["allowed"] == 25_000
    assert editor("activity", host="c.test")["totals"]["allowed"] == 0

    failed = logged(new, 2, now, "failed", destination_host="a.test")
    started = logged(new, 1, now, "session_started", program="sh")
    log = workspace.write(workspace.audit_folder / f"agent-{new}.jsonl", started + failed[:40])
    second = editor("activity", after=first["cursor"])
    assert [each["outcome"] for each in second["events"]] == ["other"]
    assert [each["session"] for each in second["sessions"]] == [new, old]
    with log.open("a") as appended:
        appended.write(failed[40:])
    third = editor("activity", after=second["cursor"], seconds=3600)
    assert [each["event_id"] for each in third["events"]] == [f"evt_{new}_2"] and not third["more"]
    assert (
        third["totals"]
        == editor("activity", session=new)["totals"]
        == {"allowed": 0, "denied": 0, "failed": 1}
    )
