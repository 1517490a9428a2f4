"""`agent learn` proposes what the work needs, and nothing that a hostile agent slips in."""

import json
import re
import shlex
import tomllib
from pathlib import Path

import pytest
from test_trust import PROFILE, at_terminal

API = "https://api.example.test"
OTHER = "https://other.example.test"
CURL = "curl -sg --path-as-is -o /dev/null -w '%{http_code} '"
KEY = '-H "Authorization: Bearer $KEY"'
ENV = {"KEY": "made-up-key-0123456789"}
SECRET = '[secrets.KEY]\nhosts = ["api.example.test"]\n'
SESSION = "0123456789ab"


def statuses(workspace, *requests):
    script = "; ".join(f"{CURL} {request}" for request in requests)
    result = workspace.sh(script, policy=None, env=ENV)
    assert result.returncode == 0, result.stderr
    return [int(status) for status in result.stdout.split()]


def use(workspace, text):
    file = workspace.write(PROFILE, text)
    assert workspace.stashbase("agent", "trust").returncode == 0
    return file


def learn(workspace, *flags):
    result = workspace.stashbase("agent", "learn", "--json", *flags)
    assert result.returncode in (0, 1), result.stderr
    return json.loads(result.stdout)


def reasons(proposal):
    return "\n".join(omission["reason"] for omission in proposal["left_out"])


def logged(workspace, text, *events, layers=()):
    """A log as a run writes it, for requests that no test may send. Returns the learned rules."""
    file = use(workspace, text)
    start = {
        "action": "session_started",
        "profile_source": "directory",
        "profile_file": str(file),
        "directory": str(workspace.project),
        "layers": ["base", "secrets", *layers],
    }
    usual = {
        "action": "denied",
        "scheme": "https",
        "destination_host": "api.example.test",
        "destination_port": 443,
        "method": "GET",
        "path": "/",
        "reason": "not_allowed",
    }
    lines = [
        {"v": 1, "timestamp": "2027-01-04T15:00:00.000Z", "event_id": f"evt_{SESSION}_{number}"}
        | {"session_id": SESSION, "profile": "coding"}
        | event
        for number, event in enumerate([start, *(usual | event for event in events)], 1)
    ]
    log = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
    workspace.write(workspace.audit_folder / f"agent-{SESSION}.jsonl", log, 0o600)
    proposal = learn(workspace, "--yes")
    groups = tomllib.loads(file.read_text()).get("network", {}).values()
    return proposal, [rule for group in groups for rule in group["rules"]]


def test_the_manual_leads_from_an_empty_profile_to_a_tight_one(workspace, routes):
    manual = (Path(__file__).parents[2] / "docs/learn.md").read_text()
    (init, run, widen), (_, tighten) = (
        [shlex.split(line)[1:] for line in block.splitlines()]
        for block in re.findall(r"```sh\n(.*?)```", manual, re.DOTALL)
    )
    steps = (f"{API}/issues/17", f"-d x {API}/issues/17/comments", f"{OTHER}/pkg/tool-1.2.3.tgz")
    script = "".join(f"curl -fso /dev/null {step}\n" for step in steps)
    workspace.write("work.sh", "#!/bin/sh -e\n" + script, 0o755)
    assert workspace.stashbase(*init).returncode == 0
    file = use(workspace, (workspace.project / PROFILE).read_text() + routes)
    lines = file.read_text().splitlines()
    for _ in steps:
        assert workspace.stashbase(*run).returncode != 0
        assert at_terminal(workspace, "y\n", *widen)[0] == 0
    assert workspace.stashbase(*run).returncode == 0
    assert "Nothing to change" in workspace.stashbase(*widen).stdout
    assert [line for line in file.read_text().splitlines() if line and line in lines] == list(
        filter(None, lines)
    )
    like = (f"{API}/issues/18", f"-d x {API}/issues/9/comments", f"{OTHER}/pkg/tool-2.0.0.tgz")
    unlike = (f"{API}/admin", f"-X DELETE {API}/issues/17", f"{OTHER}/pkg/else-1.2.3.tgz")
    assert statuses(workspace, *like, *unlike) == [200] * 3 + [403] * 3

    use(workspace, 'egress_hosts = ["*.example.test"]\n' + routes)
    assert workspace.stashbase(*run).returncode == 0
    assert workspace.stashbase(*tighten, "--yes").returncode == 0
    assert statuses(workspace, *like, *unlike) == [200] * 3 + [403] * 3


def test_nothing_is_written_unless_it_is_accepted(workspace, routes):
    assert "no run in this folder" in workspace.stashbase("agent", "learn").stderr
    file = use(workspace, routes)
    statuses(workspace, f"-d x {API}/a")
    result = workspace.stashbase("agent", "learn")
    assert result.returncode == 1 and '+ path = "/a"' in result.stdout
    assert "can write to api.example.test:443" in result.stdout
    assert at_terminal(workspace, "\n", "agent", "learn")[0] == 1
    for flags in (("--session", "../x"), ("--secret", ENV["KEY"]), ("--tighten",)):
        result = workspace.stashbase("agent", "learn", "--yes", *flags)
        assert result.returncode == 2 and ENV["KEY"] not in result.stderr
    assert file.read_text() == routes


def test_a_secret_gets_a_new_destination_only_when_asked(workspace, routes):
    file = use(workspace, SECRET + routes)
    requests = (f"{KEY} {OTHER}/in", f"{API}/bare", f"-H 'Authorization: Bearer own' {API}/own")
    assert statuses(workspace, *requests) == [403] * 3
    proposal = learn(workspace, "--yes")
    assert "--secret KEY" in reasons(proposal) and reasons(proposal).count("anyone's key") == 2
    assert file.read_text() == SECRET + routes
    assert "new destination" in learn(workspace, "--yes", "--secret", "KEY")["cautions"][0]
    assert statuses(workspace, *requests, f"{KEY} {API}/as-before", f"{KEY} {OTHER}/out") == [
        200,
        403,
        403,
        200,
        403,
    ]


def test_tighten_keeps_what_was_used_and_adds_nothing(workspace, routes):
    wide = '[[network.all.rules]]\nendpoint = "other.example.test"\naction = "allow"\n'
    idle = '[secrets.IDLE]\noptional = true\nhosts = ["idle.example.test"]\n'
    file = use(workspace, "# mine\n\n" + SECRET + idle + wide + routes)
    work = (f"{KEY} -d x {API}/v1/messages", f"{OTHER}/docs")
    assert statuses(workspace, *work, f"{API}/denied") == [200, 200, 403]
    proposal = learn(workspace, "--tighten", "--yes")
    assert not proposal["widens"] and "IDLE was not used" in proposal["cautions"][0]
    more = (
        f"{KEY} {API}/v1/keys",
        f"-d x {OTHER}/docs",
        f"{API}/denied",
        f"-d x {API}/v1/messages",
    )
    assert statuses(workspace, *work, *more) == [200] * 2 + [403] * 4
    assert file.read_text().startswith("# mine\n") and idle in file.read_text()
    assert not learn(workspace, "--tighten", "--yes")["saved"]


def test_a_deny_holds_against_a_learned_pattern(workspace, routes):
    rule = '[[network.{}.rules]]\nendpoint = "api.example.test"\npath = "{}"\naction = "{}"\n'
    text = rule.format("api-example-test", "/", "allow") + rule.format("no", "/users/1", "deny")
    use(workspace, 'deny_hosts = ["other.example.test"]\n' + text + routes)
    requests = (f"{API}/users/1", f"{API}/users/2", f"{OTHER}/")
    statuses(workspace, *requests)
    assert reasons(learn(workspace, "--yes")).count("is denied by") == 2
    assert statuses(workspace, *requests, f"{API}/users/3") == [403, 200, 403, 200]


def test_what_an_agent_sends_never_becomes_a_wildcard_or_toml(workspace, routes):
    file = use(workspace, routes)
    odd = ("/*", "/a/*", "/a/%2A", "/a/%2a/b", "/a/../admin", "/a/%2e%2e/admin")
    statuses(
        workspace, *(f"'{API}{path}'" for path in odd), f"-X '*' {API}/a", f"-X 'GET|PUT' {API}/a"
    )
    assert len(learn(workspace, "--yes")["left_out"]) == len(odd) + 2
    assert file.read_text() == routes
    quirks = (f"""'{API}/q"],x=["'""", f"'{API}/@scope%2Fname@next'", f"'{API}/%1B[2J'")
    statuses(workspace, *quirks)
    assert "*" not in json.dumps(learn(workspace, "--yes")["lines"])
    assert statuses(workspace, *quirks, f"{API}/admin") == [200] * 3 + [403]


def test_a_built_in_is_saved_as_the_users_copy(workspace):
    assert statuses(workspace, f"{API}/a") == [403]
    copy = workspace.home / ".config/stashbase/agents/coding.toml"
    assert learn(workspace, "--yes")["file"] == str(copy)
    assert "OPENAI_API_KEY" in copy.read_text() and "api.example.test" in copy.read_text()
    assert workspace.sh("true", policy=None).returncode == 0
    assert workspace.stashbase("agent", "policy", "restore", "1", "--yes").returncode == 0
    assert "api.example.test" not in copy.read_text()


@pytest.mark.parametrize(
    ("method", "seen", "proposed"),
    [
        ("GET", ["/v1/models", "/2015-03-31/fn", "/42"], ["/2015-03-31/fn", "/42", "/v1/models"]),
        ("GET", ["/jobs/123e4567-e89b-12d3-a456-426614174000/log"], "/jobs/*/log"),
        (
            "GET",
            ["/blobs/sha256:" + "9f" * 32, "/m/msg_01XFDUDYJgAAC7n9pt4oVY"],
            ["/blobs/sha256:*", "/m/msg_*"],
        ),
        ("GET", ["/p/-/p-1.3.0.tgz", "/dl/v2.10/notes"], ["/dl/*/notes", "/p/-/p-*"]),
        ("GET", [f"/docs/{name}/index" for name in "abcd"], "/docs/*/index"),
        ("GET", [f"/{name}" for name in "abcd"], ["/a", "/b", "/c", "/d"]),
        ("GET", [f"/{name}" for name in "abcdefgh"], "/*"),
        ("PUT", [f"/r/{name}" for name in "abcd"], [f"/r/{name}" for name in "abcd"]),
        ("DELETE", ["/issues/7"], "/issues/7"),
    ],
)
def test_paths_are_generalised(workspace, method, seen, proposed):
    _, rules = logged(workspace, "", *({"method": method, "path": path} for path in seen))
    assert rules == [
        {"endpoint": "api.example.test:443", "method": method, "path": proposed, "action": "allow"}
    ]


def test_internal_hosts_and_refusals_of_the_user_are_left_out(workspace):
    hosts = (
        "169.254.169.254",
        "10.0.0.1",
        "::1",
        "localhost",
        "metadata.google.internal",
        "*",
        "*.a.test",
    )
    events = [{"destination_host": host} for host in hosts]
    proposal, rules = logged(workspace, "", *events, {"reason": "ask_denied"})
    assert not rules and reasons(proposal).count("private network") == 5
    assert "ask_denied" in reasons(proposal)


def test_a_read_only_api_gets_its_reads_alone(workspace):
    def call(service, operation, resource="", **more):
        host = f"{service}.us-east-1.amazonaws.com"
        return {"destination_host": host, "operations": [operation], "resources": [resource]} | more

    proposal, rules = logged(
        workspace,
        "",
        call("s3", "s3:GetObject", "logs/day/17", path="/logs/day/17"),
        call("s3", "s3:GetObject", "logs/*", path="/logs/x"),
        call("s3", "s3:PutObject", "logs/new", method="PUT", path="/logs/new"),
        call("sts", "sts:AssumeRole", method="POST"),
        layers=["aws"],
    )
    assert [(rule["operation"], rule["resource"]) for rule in rules] == [
        ("s3:GetObject", "logs/day/*")
    ]
    assert "read-only" in reasons(proposal) and "credentials" in reasons(proposal)


def test_a_push_is_learned_for_its_branch_alone(workspace):
    def push(repository, step, ref):
        method = "POST" if ref else "GET"
        return {
            "method": method,
            "path": f"/{repository}/{step}",
            "operations": ["git:push"],
            "resources": [ref],
        }

    proposal, rules = logged(
        workspace,
        "",
        push("a.git", "info/refs", ""),
        push("a.git", "git-receive-pack", "refs/heads/fix/17"),
        push("b.git", "info/refs", ""),
    )
    assert [(rule["path"], rule["resource"]) for rule in rules] == [
        (["/a.git/git-receive-pack", "/a.git/info/refs"], "refs/heads/fix/17")
    ]
    assert [o["request"].split()[1] for o in proposal["left_out"]] == [
        "api.example.test:443/b.git/info/refs"
    ]
