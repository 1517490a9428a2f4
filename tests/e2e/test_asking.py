"""Rules that ask: in a profile, in the commands that read one, and with nobody to answer."""

import itertools
import json
import random

import pytest
from test_checking import case, codes, diff, rule, validate

API = "api.example.test"


def secret(*rules):
    return "".join(
        f'[[secrets.API_KEY.rules]]\neffect = "{effect}"\nhosts = ["api.test"]\n{more}\n'
        for effect, more in rules
    )


def push(action):
    return rule(action, "api.test") + 'operation = "git:push"\n'


@pytest.mark.parametrize("version", ["--http1.1", "--http2"])
def test_no_answer_is_a_denial_that_says_how_to_answer(workspace, upstream, routes, version):
    policy = 'ask_timeout = "1s"\n' + rule(" Ask", API) + routes
    script = f"head -c 3000000 /dev/zero | curl -s {version} --data-binary @- https://{API}/a"
    error = json.loads(workspace.sh(script, policy=policy).stdout)["error"]
    assert error["code"] == "ask_timeout" and "stashbase agent approve" in error["message"]
    assert upstream.connections == 0
    (asked,), (answered,) = workspace.audit("asked"), workspace.audit("answered")
    assert (asked["method"], asked["path"], answered["answer"]) == ("POST", "/a", "timeout")
    assert answered["question"] == asked["event_id"]


@pytest.mark.parametrize("version", ["--http1.1", "--http2"])
def test_a_client_that_gives_up_withdraws_its_request(workspace, upstream, routes, version):
    script = f"curl -s -m 1 {version} https://{API}; sleep 1"
    workspace.sh(script, policy=rule("ask", API) + routes)
    assert [event["answer"] for event in workspace.audit("answered")] == ["withdrawn"]
    assert upstream.connections == 0 and not workspace.audit("allowed")


@pytest.mark.parametrize(
    "rules, decision",
    [
        (secret(("allow", ""), ("ask", 'methods = ["GET"]')), "ask"),
        (secret(("ask", ""), ("allow", 'methods = ["GET"]')), "ask"),
        (secret(("allow", 'methods = ["GET"]'), ("ask", "")), "allow"),
        (secret(("ask", ""), ("deny", "")), "deny"),
        (secret(("allow", "")) + rule("ask", "api.test"), "ask"),
    ],
)
def test_policy_tests_tell_the_three_apart(workspace, rules, decision):
    words = ("allow", "ask", "deny")
    flags = workspace.policy(rules + "".join(case("policy_tests", word) for word in words))
    report = json.loads(workspace.stashbase("agent", "policy", "test", "--json", *flags).stdout)
    assert [test["passed"] for test in report["tests"]] == [word == decision for word in words]


def test_a_body_that_reads_two_ways_does_not_slip_past_an_ask(workspace):
    rules = rule("ask", "api.test") + "body = { live = true }\n" + rule("allow", "api.test")
    bodies = {'{"live":false}': "allow", '{"live":true}': "ask", '{"Live":true}': "ask", "{": "ask"}
    for body, expect in bodies.items():
        rules += case("policy_tests", expect, secret="") + f"body = '{body}'\n"
    result = workspace.stashbase("agent", "policy", "test", *workspace.policy(rules))
    assert result.returncode == 0, result.stdout + result.stderr


OPEN = rule("allow", "api.test")
CLOUD = "s3.amazonaws.com"


@pytest.mark.parametrize(
    "narrow, wide, words",
    [
        ("", rule("ask", "api.test"), "if you agree"),
        (rule("deny", "api.test") + OPEN, rule("ask", "api.test") + OPEN, "if you agree"),
        (rule("ask", "api.test"), OPEN, "No longer asks"),
        (rule("ask", "api.test", "POST") + OPEN, OPEN, "No longer asks"),
        (push("ask") + OPEN, OPEN, "No longer asks"),
        (push("ask"), push("allow"), "git:push"),
        (secret(("ask", "")), secret(("allow", "")), "No longer asks"),
        (secret(("ask", "")), secret(("allow", 'methods = ["GET"]'), ("ask", "")), "GET"),
        (rule("allow", CLOUD), rule("allow", CLOUD) + rule("ask", CLOUD), "read-only"),
    ],
)
def test_diff_puts_ask_between_deny_and_allow(workspace, narrow, wide, words):
    report = diff(workspace, narrow, wide)
    assert report["widens"] and words in json.dumps(report)
    report = diff(workspace, wide, narrow)
    assert report["changes"] and not report["widens"]
    assert (
        diff(workspace, wide, wide)["changes"] == diff(workspace, narrow, narrow)["changes"] == []
    )


def test_an_ask_that_never_applies_is_pointed_out(workspace):
    assert codes(workspace, OPEN + rule("ask", "api.test", "POST")) == ["shadowed_rule"]
    assert codes(workspace, 'raw_tcp = ["db.test:5432"]\n' + rule("ask", "db.test:5432")) == [
        "shadowed_rule"
    ]


@pytest.mark.parametrize("time", ['"0s"', '"2d"', '"soon"', "30"])
def test_a_bad_timeout_is_refused(workspace, time):
    errors = validate(workspace, f"ask_timeout = {time}\n")["errors"]
    assert [error["line"] for error in errors] == [1]


def test_profiles_show_names_the_action(workspace):
    flags = workspace.policy(rule("ask", "api.test"))
    shown = workspace.stashbase("agent", "profiles", "show", "--effective", *flags)
    assert "ask * api.test" in " ".join(shown.stdout.split()), shown.stdout + shown.stderr


@pytest.mark.parametrize("workspace", ["user"], indirect=True)
def test_diff_widens_exactly_when_some_request_gets_further(workspace):
    chance, order = random.Random(8), ["deny", "ask", "allow"]

    def any_rule():
        return chance.choice(order), chance.choice(["*", "GET"]), chance.choice(["*", "/a", "/b"])

    def level(rules, method, path):
        matching = (word for word, m, p in rules if m in ("*", method) and p in ("*", path))
        return order.index(next(matching, "deny"))

    def text(rules):
        return "".join(rule(word, "api.test", method, path) for word, method, path in rules)

    requests = list(itertools.product(["GET", "PUT"], ["/a", "/b", "/c"]))
    for _ in range(60):
        before = [any_rule() for _ in range(3)]
        after = list(before)
        after[chance.randrange(3)] = any_rule()
        gains = any(level(after, *request) > level(before, *request) for request in requests)
        assert diff(workspace, text(before), text(after))["widens"] == gains, (before, after)
