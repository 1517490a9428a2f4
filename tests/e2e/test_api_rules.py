"""Operations, resources, bodies and budgets in a profile, and the commands that show them."""

import json

import pytest
from test_checking import diff, validate
from test_explain import answer, explain


def rule(action="allow", endpoint="api.test", **keys):
    lines = {"action": json.dumps(action), "endpoint": json.dumps(endpoint)}
    for key, value in keys.items():
        lines[key] = value if key in ("body", "budget") else json.dumps(value)
    return "[[network.g.rules]]\n" + "".join(f"{key} = {value}\n" for key, value in lines.items())


def push(resource, action="allow", **keys):
    return rule(action, operation="git:push", resource=resource, **keys)


AGENT = push("refs/heads/agent/*")
NOT_MAIN = push("refs/heads/main", "deny")
DRAFTS = rule(path="/pulls", body="{ draft = true }")
QUERIES = rule(path="/graphql", operation="graphql:query.*")
LOGIN = 'logins = ["gcloud"]\n'
EC2 = "ec2.us-east-1.amazonaws.com"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (rule(resource="a"), "a resource belongs to an operation"),
        (rule("deny", allow_fields=[]), "allow_fields"),
        (rule("deny", budget="{ per_run = 1 }"), "Move it to an allow rule"),
        (rule(budget="100"), "expected { per_run = 100 }"),
        (rule(budget="{ per_run = 0 }"), "a whole number from 1"),
        (rule(budget="{ per_run = -1 }"), "a whole number from 1"),
        (rule(budget="{ per_minute = 1.5 }"), "a whole number from 1"),
        (rule(budget="{ per_minutes = 1 }"), "Did you mean per_minute?"),
        (rule(operation=[]), "an empty list matches nothing"),
        (rule(operation="*"), "start with the protocol"),
        (rule(operation="PutObject"), "start with the protocol"),
        (rule(operation="git:psuh"), "Did you mean git:push?"),
        (rule(operation="git:clone"), "git:fetch, git:push or git:delete"),
        (rule(operation="gti:push"), "Did you mean git?"),
        (rule(operation="git:fetch, git:push"), "Write each on its own"),
        (rule(operation="grapql:query.*"), "Did you mean graphql?"),
        (rule(operation="graphql:mutation"), "graphql:mutation.FIELD"),
        (rule(operation="k8s:get:pods"), "Did you mean kubernetes?"),
        (rule(operation="kubernetes:delete"), "kubernetes:VERB:RESOURCE"),
        (rule(operation="aws:s3:PutObject"), "starts with its service"),
        (rule(operations=["git:push"]), "Did you mean operation?"),
        (rule(operation="s3:PutObjct"), "Did you mean s3:PutObject?"),
        (rule(operation="dynamdb:*"), "Did you mean dynamodb?"),
        (push("main"), "Did you mean refs/heads/main?"),
        (rule(operation="s3:*", resource="arn:aws:s3:::b/*"), "the bucket and the key alone"),
    ],
)
def test_a_mistake_is_named(workspace, text, message):
    [error] = validate(workspace, text)["errors"]
    assert message in error["message"]


@pytest.mark.parametrize(
    ("first", "second", "shadowed"),
    [
        (NOT_MAIN, rule(), False),
        (AGENT, rule("deny"), False),
        (DRAFTS, rule("deny", path="/pulls"), False),
        (AGENT, NOT_MAIN, False),
        (rule(), AGENT, True),
        (push("refs/heads/*"), NOT_MAIN, True),
    ],
)
def test_terms_shadow_only_what_they_include(workspace, first, second, shadowed):
    warnings = validate(workspace, first + second)["warnings"]
    assert [each["code"] for each in warnings] == ["shadowed_rule"] * shadowed


def budget(keys):
    return rule(budget=f"{{ {keys} }}")


@pytest.mark.parametrize(
    ("narrow", "wide", "words"),
    [
        (AGENT, push("refs/heads/*"), "Newly allows * api.test * (git:push on refs/heads/*)"),
        (AGENT, rule(), "Newly allows any request to api.test"),
        (NOT_MAIN + AGENT, NOT_MAIN + push("refs/heads/*"), "git:push on refs/heads/*"),
        (NOT_MAIN + rule(), rule(), "No longer denies all of"),
        (rule("deny", operation="git:*") + rule(), NOT_MAIN + rule(), "No longer denies all of"),
        (rule(body="{ n = { max = 1 } }"), rule(body="{ n = { max = 2 } }"), "max = 2"),
        (budget("per_run = 1"), budget("per_run = 2"), "Loosens the budget"),
        (budget("per_run = 1, per_minute = 1"), budget("per_run = 1"), "Loosens the budget"),
        (budget("per_run = 1"), rule(path="/a") + budget("per_run = 1"), "Loosens the budget"),
        ("", budget("per_run = 1"), "Newly allows any request"),
        (
            rule(endpoint=EC2),
            rule(endpoint=EC2, method="POST") + rule(endpoint=EC2),
            "Newly allows, even where the host is read-only, POST",
        ),
    ],
)
def test_diff_widens_one_way_and_narrows_the_other(workspace, narrow, wide, words):
    report = diff(workspace, narrow, wide)
    assert any(words in c["message"] for c in report["changes"] if c["effect"] == "widens")
    report = diff(workspace, wide, narrow)
    assert report["changes"] and not report["widens"]
    assert diff(workspace, wide, wide)["changes"] == []


def test_diff_sees_a_host_stop_being_read_only(workspace):
    opened = 'egress_hosts = ["*.googleapis.com"]\n'
    changes = diff(workspace, LOGIN + opened, opened)["changes"]
    assert {c["effect"] for c in changes if c["kind"] == "read_only"} == {"widens"}


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--operation", " Git:Push ", "--resource", "refs/heads/agent/a"], "allowed"),
        (["--operation", "git:push", "--resource", "refs/heads/main"], "not_allowed"),
        (["--path", "/pulls", "--body", '{"draft": true}'], "allowed"),
        (["--path", "/pulls", "--body", '{"draft": false}'], "not_allowed"),
        (
            ["--path", "/pulls", "--body", '{"draft": true}', "--header", "Content-Type: a/b"],
            "not_allowed",
        ),
        (["--path", "/graphql", "--body", '{"query": "{ a b }"}'], "allowed"),
        (["--path", "/graphql?query=%7Ba%7D"], "allowed"),
        (["--path", "/graphql", "--body", '{"query": "mutation { a }"}'], "not_allowed"),
        (["--path", "/graphql", "--body", '{"query": "{ a"}'], "unreadable"),
    ],
)
def test_explain_reads_a_request_as_the_proxy_does(workspace, arguments, reason):
    profile = workspace.policy(AGENT + DRAFTS + QUERIES)
    assert answer(workspace, *profile, "--host", "api.test", *arguments)["reason"] == reason


def test_explain_reads_a_body_from_a_file(workspace):
    asked = [*workspace.policy(DRAFTS), "--host", "api.test", "--path", "/pulls", "--body-file"]
    small = workspace.write("small.json", '{"draft": true}\r\n')
    assert answer(workspace, *asked, small)["decision"] == "allow"
    large = workspace.write("large.json", '{"draft": true}' + " " * 2**20)
    assert "over 1 MiB" in answer(workspace, *asked, large)["message"]
    for unreadable in ("absent.json", "."):
        result = workspace.stashbase("agent", "explain", *asked, unreadable)
        assert result.returncode == 2 and "cannot read the --body-file" in result.stderr


def test_the_suggestion_for_a_write_opens_that_operation_alone(workspace):
    opened = f'egress_hosts = ["{EC2}"]\n'

    def ask(text, action):
        return answer(
            workspace,
            *workspace.policy(text),
            "--layer",
            "aws",
            "--host",
            EC2,
            "--body",
            f"Action={action}",
        )

    assert ask(opened, "DescribeInstances")["decision"] == "allow"
    denied = ask(opened, "StopInstances")
    assert denied["reason"] == "read_only"
    [change] = denied["suggestion"]
    assert 'operation = "ec2:StopInstances"' in change["toml"]
    assert ask(opened + change["toml"], "StopInstances")["decision"] == "allow"
    assert ask(opened + change["toml"], "TerminateInstances")["reason"] == "read_only"


def test_explain_knows_raw_tcp(workspace):
    profile = workspace.policy('raw_tcp = ["db.test:5432"]\n')
    assert "allow: db.test:5432 is carried unread" in explain(
        workspace, *profile, "--host", "db.test:5432", "--verbose"
    )
    assert answer(workspace, *profile, "--host", "db.test:5433")["decision"] == "deny"


def test_policy_test_takes_a_body_and_an_operation(workspace):
    tests = """policy_tests = [
{ host = "api.test", method = "POST", path = "/pulls", body = '{"draft":true}', expect = "allow" },
{ host = "api.test", method = "POST", path = "/pulls", body = '{"draft":1}', expect = "deny" },
{ host = "api.test", operation = "git:push", resource = "refs/heads/agent/a", expect = "allow" },
{ host = "api.test", operation = "git:push", resource = "refs/heads/main", expect = "allow" },
]
"""
    result = workspace.stashbase(
        "agent", "policy", "test", *workspace.policy(tests + AGENT + DRAFTS)
    )
    assert result.returncode == 1 and "3 passed, 1 failed" in result.stdout
    assert "--operation git:push --resource refs/heads/main" in result.stdout


def test_the_effective_profile_shows_terms_and_read_only_hosts(workspace):
    workspace.write(
        ".stashbase/agents/p.toml", LOGIN + push("refs/heads/a", budget="{ per_minute = 3 }")
    )
    show = ["agent", "profiles", "show", "p", "--effective"]
    text = workspace.stashbase(*show).stdout
    assert "(git:push on refs/heads/a, 3 a minute)" in text and "Read-only hosts" in text
    shown = workspace.stashbase(*show, "--json").stdout
    assert '"operations":["git:push"],"resources":["refs/heads/a"],"per_minute":3' in shown
    assert '"protocol":"gcloud"' in shown


def test_a_real_denial_is_listed_and_explained_by_its_operation(workspace, routes):
    script = """for query in '{ viewer }' 'mutation { close }'; do
  curl -s -o /dev/null https://api.example.test/graphql --json "{\\"query\\": \\"$query\\"}"
done"""
    assert (
        workspace.sh(
            script, policy=QUERIES.replace("api.test", "api.example.test") + routes
        ).returncode
        == 0
    )

    def logs(*arguments):
        return workspace.stashbase("agent", "logs", *arguments).stdout

    [line] = logs("--operation", "GraphQL:mutation.*").splitlines()
    assert "POST api.example.test/graphql (graphql:mutation.close)  403 not_allowed" in line
    groups = json.loads(logs("summary", "--by", "operation", "--json"))["groups"]
    assert {g["name"]: g["denied"] for g in groups} == {
        "graphql:query.viewer": 0,
        "graphql:mutation.close": 1,
    }
    text = explain(workspace, "--verbose")
    assert "other operation" in text and 'operation = "graphql:mutation.close"' in text
