"""A rule's budget, and the holding of a body that a rule reads."""

import json

import pytest

API = "https://api.example.test"
RULE = '[[network.api.rules]]\nendpoint = "api.example.test"\naction = "allow"\n'
FIVE = "for n in 1 2 3 4 5; do curl -s -o body -D head -w '%{{http_code}} ' {}; done"


def test_a_budget_for_the_run_ends_a_loop(workspace, upstream, routes):
    policy = RULE + 'path = "/costly"\nbudget = { per_run = 3 }\n' + RULE + routes
    script = FIVE.format(f"{API}/costly") + f"; curl -s {API}/free"
    result = workspace.sh(script, policy=policy)
    assert result.stdout == "200 200 200 403 403 hello from upstream\n"
    assert len(upstream.requests) == 4
    error = json.loads((workspace.project / "body").read_text())["error"]
    assert error["code"] == "budget_spent"
    assert "network.api.rules[0]" in error["message"] and "3 requests a run" in error["message"]
    assert [event["reason"] for event in workspace.audit("denied")] == ["budget_spent"] * 2


def test_a_budget_for_the_minute_says_when_to_retry(workspace, upstream, routes):
    policy = RULE + "budget = { per_minute = 2 }\n" + routes
    result = workspace.sh(FIVE.format(API), policy=policy)
    assert result.stdout == "200 200 429 429 429 "
    head = (workspace.project / "head").read_text().lower()
    assert 0 < int(head.partition("retry-after:")[2].split()[0]) <= 60
    assert "2 requests a minute" in result.stderr


@pytest.mark.parametrize(
    "options",
    [
        "--http1.1",
        "--http2",
        "--http1.1 -H 'Transfer-Encoding: chunked'",
        "--http1.1 -H 'Expect: 100-continue' --expect100-timeout 600",
    ],
)
def test_a_held_body_arrives_whole_or_not_at_all(workspace, upstream, routes, options):
    sizes = {"small": 10, "large": 900_000, "over": 1_100_000}
    for name, size in sizes.items():
        workspace.write(name, json.dumps({"text": "x" * size, "draft": True}))
    post = f"curl -s {options} -H 'Content-Type: application/json' --data-binary @$f {API}"
    policy = RULE + "body = { draft = true }\n" + routes
    result = workspace.sh(f"for f in small large over; do {post}; done", policy=policy)
    sent = [(workspace.project / name).read_bytes() for name in ("small", "large")]
    assert [request.body for request in upstream.requests] == sent
    assert "over 1 MiB" in result.stdout.splitlines()[2]
