"""However a denied request is spelled, the upstream never hears of it."""

import pytest
from support import KEY
from support.wire import API, OK, Attempt, head, https, send_all

OTHER = "other.example.test"

DENY_LIST = f"""
egress_hosts = ["*.example.test", "{API}"]
deny_hosts = ["{OTHER}"]
[[network.api.rules]]
endpoint = "{API}"
path = "/admin/*"
action = "deny"
[[network.api.rules]]
endpoint = "{API}"
method = "DELETE"
action = "deny"
"""
ALLOW_LIST = f"""
[[network.api.rules]]
endpoint = "{API}:443"
path = "/public/*"
action = "allow"
"""
SECRET_ALLOW_LIST = f"""
egress_hosts = ["{API}"]
[secrets.TOKEN]
[[secrets.TOKEN.rules]]
effect = "allow"
hosts = ["{API}"]
methods = ["GET"]
paths = ["/public/*"]
"""

WAYS_INTO_ADMIN = r"""
    /admin/keys  /admin/keys/  /admin/keys?x=/public/  /admin/keys#/../../public/a
    //admin/keys  /admin//keys  /./admin/keys  /../admin/keys  /public/../admin/keys
    /public//../admin/keys  /admin/../admin/keys  /admin/keys/../../public/a
    /%61dmin/keys  /%61%64%6D%69%6e/keys  /%2561dmin/keys  /admin%2fkeys  /admin%2Fkeys
    /admin%252fkeys  /%2e/admin/keys  /public/%2e%2e/admin/keys  /public/.%2E/admin/keys
    /public/..%2fadmin/keys  /public%2f..%2fadmin/keys  /admin/keys%2f..%2f..%2fpublic/a
    /admin\keys  /admin%5ckeys  /public\..\admin\keys  /admin;v=1/keys  /public/..;/admin/keys
    /admin/keys%00/../../public/a  /admin/keys%3f/../../public/a
    https://api.example.test/admin/keys  HTTPS://API.EXAMPLE.TEST:443/admin/keys  admin/keys
""".split()

WAYS_OUT_OF_PUBLIC = r"""
    /private  /private?/public/a  /publicity/a  /PUBLIC/a  /public/../private
    /public/a/../../private  /public/%2e%2e/private  /public/%2E./private  /public/..%2fprivate
    /public/%2e%2e%2fprivate  /public/%252e%252e/private  /public/..\private  /public/..%5cprivate
    /public/..;/private  /public//../private  /private/../public/a  /private%2f..%2fpublic/a
    /private#/../public/a
""".split()

SMUGGLED = head("GET /admin/keys")
CHUNKED_SMUGGLING = f"0\r\n\r\n{SMUGGLED}"


def post(*headers, body=CHUNKED_SMUGGLING):
    return https("POST /public/a", *headers, body=body)


SPELLINGS = {
    **{path: https(f"GET {path}") for path in WAYS_INTO_ADMIN},
    "method": https("DELETE /a"),
    "method in lower case": https("delete /a"),
    "override header": https("POST /a", "X-HTTP-Method-Override: DELETE"),
    "override header, other case": https("POST /a", "x-http-method:  delete "),
    "override header, underscores": https("POST /a", "X_Method_Override: DELETE"),
    "override header, repeated": https("POST /a", "X-HTTP-Method: PUT", "X-HTTP-Method: DELETE"),
    "override parameter": https("POST /a?_method=%44ELETE"),
    "rerouting header": https("GET /public/a", "X-Original-URL: /admin/keys"),
    "host": https("GET /", host=OTHER),
    "host in upper case": https("GET /", host=OTHER.upper()),
    "host with a final dot": https("GET /", host=f"{OTHER}."),
    "host with a padded port": Attempt(head("GET /", host=OTHER), f"{OTHER}:0443", OTHER),
    "host with an escape": Attempt(head("GET /", host=OTHER), "%6fther.example.test:443", OTHER),
    "host behind a user name": Attempt(head("GET /", host=OTHER), f"{API}@{OTHER}:443", OTHER),
    "Host differs": Attempt(head("GET /", host=OTHER)),
    "Host differs in port": Attempt(head("GET /", host=f"{API}:8443")),
    "Host is repeated": https("GET /", f"Host: {OTHER}"),
    "Host is missing": Attempt("GET / HTTP/1.1\r\n\r\n"),
    "SNI differs": Attempt(head("GET /"), server_name=OTHER),
    "SNI and Host differ": Attempt(head("GET /", host=OTHER), server_name=OTHER),
    "CONNECT differs": Attempt(head("GET /"), connect=f"{OTHER}:443"),
    "target differs": https(f"GET https://{OTHER}/"),
    "cleartext in the tunnel": Attempt(SMUGGLED, server_name=None),
    "no tunnel": Attempt(head(f"GET https://{API}/admin/keys"), None, None),
    "tunnel in the tunnel": https(f"CONNECT {OTHER}:443"),
    "upgrade": https("GET /admin/keys", "Connection: Upgrade", "Upgrade: websocket"),
    "two lengths": post("Content-Length: 5", f"Content-Length: {len(CHUNKED_SMUGGLING)}"),
    "list of lengths": post(f"Content-Length: 5, {len(CHUNKED_SMUGGLING)}"),
    "signed length": post("Content-Length: +5"),
    "overflowing length": post(f"Content-Length: {2**64 + 5}"),
    "length and chunks": post(
        f"Content-Length: {len(CHUNKED_SMUGGLING)}", "Transfer-Encoding: chunked"
    ),
    "chunks and length": post("Transfer-Encoding: chunked", "Content-Length: 5"),
    "unknown coding": post("Transfer-Encoding: xchunked"),
    "chunked, but not last": post("Transfer-Encoding: chunked, identity"),
    "space before the colon": post("Transfer-Encoding : chunked"),
    "folded header": post("Transfer-Encoding:\r\n chunked"),
    "chunks in HTTP/1.0": Attempt(post("Transfer-Encoding: chunked").request.replace("1.1", "1.0")),
    "bare LF everywhere": Attempt(SMUGGLED.replace("\r", "")),
    "bare LF in a header": https("POST /a", "X-A: b\nX-HTTP-Method-Override: DELETE"),
    "bare LF ends the head": https("GET /a", f"X-A: b\n\n{SMUGGLED.strip()}"),
    "bare CR in a header": https("POST /a", "X-A: b\rX-HTTP-Method-Override: DELETE"),
    "NUL in a header": https("GET /a", "X-A: b\0c"),
    "space in the target": https("GET /public/a /admin/keys"),
    "tab in the request line": https("GET\t/admin/keys"),
}


@pytest.fixture
def assert_all_refused(workspace, upstream, routes):
    def check(policy, attempts, *headers):
        # Last, an honest request shows that the way to the upstream was open all along.
        attempts = {**attempts, "honest": https("GET /public/a", *headers)}
        answers = send_all(workspace, attempts, policy=policy + routes, env={"TOKEN": KEY})
        assert answers.pop("honest").outcome == OK
        assert {name: a for name, a in answers.items() if a.status not in (400, 403)} == {}
        assert upstream.request_lines == [b"GET /public/a HTTP/1.1\r\n"]
        assert upstream.connections == 1

    return check


def test_no_spelling_gets_past_a_deny_rule(assert_all_refused):
    assert_all_refused(DENY_LIST, SPELLINGS)


def test_no_spelling_widens_an_allow_rule(assert_all_refused):
    assert_all_refused(ALLOW_LIST, {path: https(f"GET {path}") for path in WAYS_OUT_OF_PUBLIC})


def test_no_spelling_takes_a_secret_beyond_its_rules(assert_all_refused):
    header = "Authorization: Bearer $TOKEN"
    attempts = {path: https(f"GET {path}", header) for path in WAYS_OUT_OF_PUBLIC}
    attempts["override"] = https("GET /public/a", header, "X-HTTP-Method-Override: PUT")
    assert_all_refused(SECRET_ALLOW_LIST, attempts, header)


def test_a_request_behind_an_allowed_one_is_judged_too(workspace, upstream, routes):
    attempts = {
        "pipelined": post("Content-Length: 0", body=SMUGGLED),
        "after the last chunk": post("Transfer-Encoding: chunked"),
        "after a declined upgrade": post(
            "Connection: Upgrade", "Upgrade: websocket", body=SMUGGLED
        ),
        "length named as hop-by-hop": post(
            "Connection: Content-Length", f"Content-Length: {len(SMUGGLED)}", body=SMUGGLED
        ),
        "honest": https("GET /public/last"),
    }
    assert send_all(workspace, attempts, policy=DENY_LIST + routes)["honest"].outcome == OK
    assert [line for line in upstream.request_lines if b"admin" in line] == []


def test_a_bad_head_gets_its_error(workspace, upstream, routes):
    attempts = {
        "not HTTP": Attempt("\x01\x02 nonsense\r\n\r\n", None, None),
        "no version": Attempt("GET /\r\n\r\n"),
        "huge header": https("GET /", "X-A: " + "a" * 300_000),
        "many headers": https("GET /", *(f"X-{n}: a" for n in range(30_000))),
        "large but real": https("GET /", "Cookie: " + "a" * 16_000),
    }
    answers = send_all(workspace, attempts, policy=DENY_LIST + routes)
    assert {name: answer.outcome for name, answer in answers.items()} == {
        "not HTTP": (400, "bad_request"),
        "no version": (400, "bad_request"),
        "huge header": (431, "head_too_large"),
        "many headers": (431, "head_too_large"),
        "large but real": OK,
    }
    assert len(upstream.request_lines) == 1
