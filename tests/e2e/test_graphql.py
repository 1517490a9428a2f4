"""Rules on GraphQL's operations, with curl and gh against a loopback server."""

import gzip
import json
import re
import shutil
from urllib.parse import quote

import pytest
from support import KEY, REPOSITORY
from support.requests_by_curl import Call, check
from support.wire import API

FORM = "application/x-www-form-urlencoded"
WIPE = "mutation { wipe }"
DENIED = "(graphql:mutation.wipe)"
MALFORMED = "malformed or open to two readings"


def rule(action, operation, extra=""):
    return (
        f'[[network.api.rules]]\nendpoint = "{API}"\naction = "{action}"\n'
        f"operation = {json.dumps(operation)}\n{extra}\n"
    )


OPEN = f'egress_hosts = ["{API}"]\n'
NO_WIPE = OPEN + rule("deny", "graphql:mutation.wipe")


def ask(query, target="/graphql", **more):
    return Call(json.dumps({"query": query, **more}), target)


def test_a_field_is_found_however_the_document_is_written(workspace, upstream, routes):
    doubling = "".join(f"fragment f{n} on M {{ ...f{n + 1} ...f{n + 1} }}" for n in range(5000))
    denied = [
        WIPE,
        "mutation{safe:wipe}",
        "mutation { add, wipe(a: [1, -2.5e3, {b: $c}], d: ENUM) { id } }",
        "mutation M($a: [[Int!]]! = [[1]] @x) @y { wipe @skip(if: true) }",
        "mutation { ... { ... on Mutation @include(if: $a) { wipe } } }",
        "fragment b on M { wipe } mutation { ...a } fragment a on M { ...b }",
        "mutation { ...a } fragment a on M { ...b } fragment b on M { ...a wipe }",
        "mutation { ...f0 }" + doubling + "fragment f5000 on M { wipe }",
        "query A { ...a } mutation B { ...a } fragment a on M { wipe }",
        '\ufeff# query { a }\r\nmutation { add(a: "\\"#") wipe }',
        'mutation { add(a: """ \\""" " # """) wipe }',
    ]
    sent = [
        "{ wipe }",
        "query mutation { mutation { wipe } }",
        "mutation { wipe: add { wipe ...a } } fragment a on T { wipe }",
        'mutation { add(a: "} mutation { wipe }", b: """\n) wipe \\""" é""", c: "") } # wipe',
        "mutation { add } fragment unused on M { wipe }",
    ]
    cases = [(ask(query), DENIED) for query in denied] + [(ask(query), "sent") for query in sent]
    check(workspace, upstream, cases, policy=NO_WIPE + routes)


def test_a_document_that_servers_could_read_differently_is_refused(workspace, upstream, routes):
    malformed = [
        "mutation { add",
        "mutation { add } }",
        "MUTATION { add }",
        "type T { a: Int }",
        "{ a(b: 1x) }",
        '{ a(b: "\n") }',
        '{ a(b: """x"""") }',
        '{ a(b: """\\\\""" """) }',
        "mutation { add # \u2028 wipe\n }",
        "mutation { add # \r add\n }",
        "{ a }\0 mutation { wipe }",
    ]
    cases = [(ask(query), MALFORMED) for query in malformed] + [
        (ask("{a" * 128 + "}" * 128), "sent"),
        (ask("{a" * 100_000), "more than 128 deep"),
        (ask("{a(b:" + "[" * 100_000), "more than 128 deep"),
        (ask("query($a:" + "[" * 100_000), "more than 128 deep"),
        (ask("mutation { ...a }"), "does not define"),
        (ask("mutation { ...a } fragment a on M { b } fragment a on M { wipe }"), "twice"),
        (ask("fragment a on M { b }"), "selects no field"),
    ]
    check(workspace, upstream, cases, policy=NO_WIPE + routes)


def test_batches_and_several_operations(workspace, upstream, routes):
    both = "query Look { a } mutation Change { wipe }"
    batch = [{"query": "{ a }"}, {"query": WIPE}]
    cases = [
        (ask(both, operationName="Look"), "sent"),
        (ask(both, operationName="Change"), DENIED),
        (ask(both), DENIED),
        (ask(both, operationName="Neither"), DENIED),
        (ask(both, operationName="Look", operation_name="Change"), DENIED),
        (ask(both, "/graphql?operationName=Change", operationName="Look"), DENIED),
        (ask("query A { a } mutation A { wipe }", operationName="A"), DENIED),
        (Call(target=f"/graphql?query={quote(both)}&operationName=Look"), "sent"),
        (Call(target=f"/graphql?query={quote(both)}&operationName=Look&operationName=B"), DENIED),
        (Call(json.dumps(batch[:1] * 2)), "sent"),
        (Call(json.dumps(batch)), DENIED),
        (ask("{ a }", _json=batch), DENIED),
    ]
    check(workspace, upstream, cases, policy=NO_WIPE + routes)


@pytest.mark.parametrize("path", ["/graphql", "/v2/anything"])
def test_every_way_to_carry_a_query(workspace, upstream, routes, path):
    def ways(query):
        body, pair = json.dumps({"query": query}), f"query={quote(query)}"
        return [
            Call(body, path, "application/json; charset=UTF-8"),
            Call(body, path, "text/plain"),
            Call(body, path, FORM),
            Call(body, path, headers=["Transfer-Encoding: chunked"]),
            Call(body.replace("query", "\\u0071uery"), path),
            Call(query, path, "application/graphql"),
            Call(query, path, "text/plain"),
            Call(f"variables=%7B%7D&{pair}", path, FORM),
            Call(pair.replace("%20", "+"), path, FORM),
            Call(target=f"{path}?{pair}"),
            Call(target=f"{path}?{pair.replace('query', 'Query')}"),
        ]

    wipe, pair = json.dumps({"query": WIPE}), f"query={quote(WIPE)}"
    upgrade = ["Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13"]
    upgrade += ["Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="]
    cases = [(call, DENIED) for call in ways(WIPE)]
    cases += [(call, "sent") for call in ways("mutation { add }")]
    cases += [
        (ask("{ a }", f"{path}?{pair}"), "more than one place"),
        (Call(target=f"{path}?query=%7Ba%7D&{pair}"), "more than one place"),
        (Call(json.dumps({"query": "{a}", "b": f"&{pair}&"}), path, FORM), "more than one place"),
        (Call(target=f"{path}?a=1;{pair}"), "two readings"),
        (Call('{"query":"{a}",' + wipe[1:], path), "repeats a key"),
        (ask("{ a }", path, QUERY=WIPE), "another letter case"),
        (ask({"kind": "Document", "definitions": []}, path), "not a string"),
        (Call(wipe.encode("utf-16"), path, "text/plain"), "not valid JSON"),
        (Call(wipe, path, "application/json; charset=utf-7"), "charset"),
        (Call(gzip.compress(wipe.encode()), path, headers=["Content-Encoding: gzip"]), "encoded"),
        (Call("--a--", path, "multipart/form-data; boundary=a"), "multipart"),
        (Call(target=path, headers=upgrade, flags=["--http1.1"]), "WebSocket"),
        (Call(" " * 2**20 + wipe, path, "text/plain"), "1 MiB"),
    ]
    check(workspace, upstream, cases, policy=NO_WIPE + routes)


def test_other_requests_to_the_host_pass(workspace, upstream, routes):
    calls = [
        Call(target="/graphql"),
        Call(target="/search?query=mutation+testing&id=3"),
        ask('up{job="api"}', "/search", id=3),
        ask({"match_all": {}}, "/search"),
        Call('{"title":"a"}', "/repos/graphql/graphql-js/issues"),
        Call(b"PK\3\4" + bytes(3 * 2**20), "/upload", "application/zip"),
    ]
    cases = [(call, "sent") for call in calls] + [(Call('{"a":1}'), "holds no GraphQL query")]
    check(workspace, upstream, cases, policy=NO_WIPE + routes)


def stored(digest):
    return {"persistedQuery": {"version": 1, "sha256Hash": digest}}


def test_a_stored_query_passes_no_deny_unless_it_is_allowed_first(workspace, upstream, routes):
    policy = OPEN + rule("allow", "graphql:persisted", 'resource = "known"')
    policy += rule("deny", "graphql:mutation.wipe")
    denied = "(graphql:persisted on abc)"
    cases = [
        (Call(json.dumps({"extensions": stored("known")})), "sent"),
        (ask(WIPE, extensions=stored("known")), DENIED),
        (Call(json.dumps({"extensions": stored("abc")})), denied),
        (Call(json.dumps({"extensions": json.dumps(stored("abc"))})), denied),
        (ask("{ a }", extensions=stored("abc")), denied),
        (Call(target=f"/any?extensions={quote(json.dumps(stored('abc')))}"), denied),
        (Call('{"documentId":"abc"}', "/any"), denied),
        (Call('{"id":"abc"}'), denied),
        (Call('{"operationName":"abc"}'), denied),
        (Call("doc_id=abc", content_type=FORM), denied),
    ]
    check(workspace, upstream, cases, policy=policy + routes)
    errors = json.loads((workspace.project / "2.out").read_text())["errors"]
    assert errors[1]["message"] == "PersistedQueryNotSupported"


@pytest.mark.skipif(not shutil.which("gh"), reason="gh is not installed")
def test_gh_under_the_manuals_profile(workspace, serve, route):
    github = serve("api.github.com")
    github.respond = lambda _, exchange: exchange.reply(
        200, b'{"data":{"viewer":{"login":"made-up"}}}', [("Content-Type", "application/json")]
    )
    manual = (REPOSITORY / "docs/api/graphql.md").read_text()
    policy = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)[0]
    script = """
        gh api graphql -f query='{ viewer { login } }' --jq .data.viewer.login
        gh api graphql -f query='mutation { addComment(input: {}) { clientMutationId } }' --silent
        gh api graphql -f query='mutation { addComment: deleteIssue(input: {}) { a } }' >/dev/null
    """
    result = workspace.sh(
        script,
        policy=policy + route({"api.github.com:443": github.port}),
        flags=["--sandbox", "--no-guard"],
        env={"GH_TOKEN": KEY},
    )
    assert (result.stdout, result.returncode) == ("made-up\n", 1)
    assert re.search(r"gh: stashbase: .*graphql:mutation\.deleteIssue", result.stderr)
    assert [KEY in request.headers["Authorization"] for request in github.requests] == [True] * 2
