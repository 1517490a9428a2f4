"""A rule's `body` and `allow_fields`."""

import gzip
import json
import re

import pytest
from support import KEY, REPOSITORY
from support.requests_by_curl import Call, check
from support.wire import API


def rule(terms, effect="allow"):
    return f'[[secrets.TOKEN.rules]]\neffect = "{effect}"\nhosts = ["{API}"]\n{terms}\n'


def post(body, **options):
    return Call(body if isinstance(body, str | bytes) else json.dumps(body), "/orders", **options)


@pytest.fixture
def judge(workspace, upstream, routes):
    def run(policy, cases):
        calls = [(one if isinstance(one, Call) else post(one), words) for one, words in cases]
        check(workspace, upstream, calls, policy=policy + routes, env={"TOKEN": KEY})

    return run


def test_the_manuals_conditions(judge, workspace):
    manual = (REPOSITORY / "docs/api/json.md").read_text()
    policy = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)[0].replace("api.example.com", API)
    good = {"draft": True, "tag": "a", "qty": 1}
    changes = [
        ({}, "sent"),
        ({"qty": 9, "tag": ["b", "a"], "note": {"any": [1]}, "ship": {"city": "Oslo"}}, "sent"),
        ({"qty": 8.5, "owner": {"id": None}}, "sent"),
        ({"draft": "true"}, "body.draft has another value"),
        ({"draft": 1}, "body.draft has another value"),
        ({"draft": [True]}, "body.draft has another value"),
        ({"draft": None}, "body.draft is missing"),
        ({"Draft": False}, "body.draft is open to two readings"),
        ({"draft\0": False}, "body.draft is open to two readings"),
        ({"tag": "made-up-value"}, "body.tag is not one of"),
        ({"tag": []}, "body.tag is empty"),
        ({"tag": ["a", "c"]}, "body.tag holds a value that is not listed"),
        ({"qty": 0}, "body.qty is out of range"),
        ({"qty": 9.001}, "body.qty is out of range"),
        ({"qty": 2**64 + 1}, "body.qty is out of range"),
        ({"qty": "5"}, "body.qty is not a number"),
        ({"owner": {"id": 1}}, "body.owner.id is present"),
        ({"owner": [{"id": 1}]}, "body.owner.id is not inside an object"),
        ({"owner": {"name": "a"}}, "body.owner.name is not in allow_fields"),
        ({"ship": "express"}, "body.ship is not in allow_fields"),
        ({"ship.city": "Oslo"}, "body.(a field) is not in allow_fields"),
        ({"": 1}, "body.(a field) is not in allow_fields"),
    ]
    judge(policy, [(good | change, words) for change, words in changes])
    assert "made-up-value" not in json.dumps(workspace.audit())


def test_numbers_are_compared_as_written(judge):
    policy = rule("body = { id = 9007199254740993, price = { max = 0.3 }, one = 1 }")
    body = '{{"id":{},"price":{},"one":{}}}'.format
    cases = [
        (body(9007199254740993, 0.3, "1.0"), "sent"),
        (body(9007199254740993, "-3e5", "10e-1"), "sent"),
        (body(9007199254740992, 0.3, 1), "body.id has another value"),
        (body(9007199254740993, "1e400", 1), "body.price is out of range"),
    ]
    judge(policy, cases)


UNREADABLE = [
    (post('{"force":false,"forc\\u0065":true}'), "repeats a key"),
    (post('{"a":[{"b":1,"b":1}]}'), "repeats a key"),
    (post("{} {}"), "not valid JSON"),
    (post('{"a":1,}'), "not valid JSON"),
    (post(b'{"a":"\xff"}'), "not valid JSON"),
    (post('{"a":"\\ud800"}'), "not valid JSON"),
    (post("\ufeff{}"), "byte order mark"),
    (post('{"a":' + "[" * 100_000), "more than 128 deep"),
    (post("[]"), "not a JSON object"),
    (Call(target="/orders"), "no body"),
    (post("{}", content_type="text/plain"), "not application/json"),
    (post("{}", content_type="application/json; charset=utf-7"), "charset"),
    (post("{}", headers=["Content-Type: text/plain"]), "more than one Content-Type"),
    (post(gzip.compress(b"{}"), headers=["Content-Encoding: gzip"]), "encoded"),
    (post("{}".ljust(2**20 + 1)), "1 MiB"),
]
READABLE = [
    (post("{}".ljust(2**20)), "sent"),
    (post("{\r\n}\r\n", content_type="Application/Merge-Patch+JSON; charset=UTF-8"), "sent"),
]


def test_an_unreadable_body_fails_an_allow(judge):
    judge(rule("allow_fields = []"), [*UNREADABLE, *READABLE, ({"a": 1}, "body.a is not in")])


def test_an_unreadable_body_meets_a_deny(judge):
    denied = "secrets.TOKEN.rules[1]"
    cases = [
        ({"force": False, "env": {"proxy": "a", "PROXY": "a"}}, "sent"),
        ({"force": True}, denied),
        ({"FORCE": True}, denied),
        ({"skip": 1}, "secrets.TOKEN.rules[2]"),
        ({"\u017f\u212aip": 1}, "secrets.TOKEN.rules[2]"),
    ]
    policy = rule("") + rule("body = { force = true }", "deny") + rule("body.skip = 1", "deny")
    judge(policy, [*UNREADABLE, *READABLE, *cases])


def test_a_body_is_not_read_without_a_matching_rule(judge):
    policy = rule("") + rule('paths = ["/admin"]\nbody = { force = true }', "deny")
    judge(policy, [("not JSON" * 2**18, "sent")])


@pytest.mark.parametrize(
    ("terms", "effect", "words"),
    [
        ('body = "draft"', "allow", "expected conditions"),
        ("body = { owner.id = 1 }", "allow", 'quote the name: "owner.id"'),
        ("body = { a = [] }", "allow", "matches nothing"),
        ("body = { a = {} }", "allow", "an empty condition"),
        ("body = { a = [[1]] }", "allow", "expected a string, a number"),
        ("body = { a = nan }", "allow", "expected a string, a number"),
        ('body = { a = { min = "1" } }', "allow", "expected a number"),
        ("body = { a = { min = 2, max = 1 } }", "allow", "min is above max"),
        ("body = { a = { absent = false } }", "allow", "only true"),
        ("body = { a = { absent = true, min = 1 } }", "allow", "no range"),
        ('allow_fields = ["a..b"]', "allow", "not a field's name"),
        ("allow_fields = []", "deny", "only an allow rule"),
    ],
)
def test_a_mistaken_condition_is_named(workspace, terms, effect, words):
    result = workspace.stashbase("agent", "validate", *workspace.policy(rule(terms, effect)))
    assert result.returncode != 0
    assert "policy.toml:4:" in result.stdout + result.stderr
    assert words in result.stdout + result.stderr
