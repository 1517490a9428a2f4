"""MCP servers behind their tool lists: with the official SDK at both ends, and byte by byte."""

import gzip
import json
import threading
import tomllib
import zlib
from pathlib import Path

import pytest
from support import KEY, TOOLS
from support.servers import daemon

URL = "https://api.example.test/mcp"
SECRET = '[secrets.TRACKER_KEY]\nhosts = ["api.example.test"]\n'
ENV = {"TRACKER_KEY": KEY}
TOOL_LIST = """
allow_tools = ["search", "get_*"]
deny_tools = ["get_api_key"]
[[mcp_servers.tracker.tool_rules]]
effect = "allow"
tools = ["create_issue"]
arguments = { team = "web" }
allow_fields = ["title"]
"""
OPEN = f'[mcp_servers.tracker]\nurl = "{URL}"{TOOL_LIST}'
STDIO = f"""{SECRET}
[mcp_servers.tracker]
command = "node"
args = ["server.cjs", "stdio"]
env = {{ NODE_PATH = "/opt/node_modules", API_KEY = {{ binding = "TRACKER_KEY" }} }}
{TOOL_LIST}"""
# It answers each message with the same.
ECHO = f'[mcp_servers.tracker]\ncommand = "cat"{TOOL_LIST}'
VISIBLE = ["search", "get_issue", "create_issue"]
CALLS = [
    ("search", {}, True),
    ("delete_all", {}, False),
    ("get_api_key", {}, False),
    ("create_issue", {"team": "web", "title": "a"}, True),
    ("create_issue", {"team": "billing"}, False),
    ("create_issue", {"team": "web", "assignee": "a"}, False),
    ("get_issue", {}, True),
]


def call(tool, arguments=None):
    params = {"name": tool, "arguments": arguments or {}}
    return json.dumps({"jsonrpc": "2.0", "id": "a7", "method": "tools/call", "params": params})


def listing(*names):
    tools = [{"name": name, "inputSchema": {"maximum": 2**70}} for name in names]
    return {"jsonrpc": "2.0", "id": 1, "result": {"tools": tools, "nextCursor": "é"}}


LIST = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/list"})
FULL = json.dumps(listing("delete_all", "search", "get_api_key"))
UNREADABLE = [
    f"[{call('delete_all')}]",
    call("search").replace('"name"', '"name": "delete_all", "name"'),
    call("search").replace('"name"', '"Name": "delete_all", "name"'),
    call("delete_all").replace('"method"', '"method": "ping", "METHOD"'),
    call("get_api_key "),
    call("search") + call("delete_all"),
    "\ufeff" + call("delete_all"),
    call("search", {"text": "x" * 2**20}),
]


def mcp(workspace, policy, *words, **options):
    return workspace.stashbase("agent", "mcp", *words, *workspace.policy(policy), **options)


def post(workspace, policy, requests):
    """Sends each (path, body, headers), and returns each status and body."""
    workspace.write("requests.json", json.dumps(requests))
    script = """
import json, requests
answers = [
    requests.post("https://api.example.test" + path, body.encode(), headers={
        "Content-Type": "application/json", **headers})
    for path, body, headers in json.load(open("requests.json"))]
print(json.dumps([(answer.status_code, answer.text) for answer in answers]))
"""
    result = workspace.python(script, policy=policy, env=ENV)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@pytest.fixture
def sdk(workspace, namespace):
    if not (TOOLS / "mcp/node_modules").is_dir():
        pytest.skip("scripts/test installs the MCP SDK")
    namespace.bind(TOOLS / "mcp", "/opt")
    workspace.env["NODE_PATH"] = "/opt/node_modules"
    for script in (Path(__file__).parent / "mcp").glob("*.cjs"):
        workspace.write(script.name, script.read_text())


@pytest.fixture
def over_http(workspace, sdk, authority, route):
    """Starts the SDK's server, and makes the profile for one of its paths."""
    files = [workspace.write(f.name, f.read_text()) for f in authority.issue("api.example.test")]
    with daemon(
        workspace.argv(
            "env",
            f"WANTED={KEY}",
            "NODE_PATH=/opt/node_modules",
            "node",
            "server.cjs",
            "8443",
            *files,
        ),
        8443,
    ):
        yield (
            lambda path: (
                f'{SECRET}[mcp_servers.tracker]\nurl = "https://api.example.test{path}"\n'
                f'binding = "TRACKER_KEY"{TOOL_LIST}{route({"api.example.test:443": 8443})}'
            )
        )


def run_client(workspace, policy, inside=True):
    configuration = mcp(workspace, policy, "configure", "claude").stdout
    if not inside:
        configuration = configuration.replace('"args"', f'"env": {json.dumps(ENV)}, "args"')
    command = ["node", "client.cjs", configuration, json.dumps(CALLS)]
    if inside:
        result = workspace.run(*command, policy=policy, env=ENV)
    else:
        result = workspace.outside(*command)
    assert result.returncode == 0, result.stderr
    assert KEY not in result.stdout
    seen = json.loads(result.stdout)
    assert seen["tools"] == VISIBLE
    for (tool, _, allowed), text in zip(CALLS, seen["results"], strict=True):
        assert (
            f"did {tool}" in text if allowed else "mcp_servers.tracker" in text and "-31403" in text
        )
    reached = (workspace.project / "calls.log").read_text().split()
    assert reached == [tool for tool, _, allowed in CALLS if allowed]
    return seen["results"]


@pytest.mark.parametrize("path", ["/mcp", "/json", "/sse"])
def test_the_sdk_over_http(workspace, over_http, path):
    results = run_client(workspace, over_http(path))
    assert "arguments.team" in results[4]
    assert "delete_all" in json.dumps(workspace.audit())


@pytest.mark.parametrize("inside", [True, False], ids=["within a run", "with a run of its own"])
def test_the_sdk_over_stdio(workspace, sdk, inside):
    results = run_client(workspace, STDIO, inside)
    assert (
        results[0]
        == workspace.sh("printf 'did search %s' $TRACKER_KEY", policy=STDIO, env=ENV).stdout
    )


def test_tools_and_verify_ask_the_server(workspace, over_http):
    for policy in (over_http("/mcp"), over_http("/json"), STDIO):
        result = mcp(workspace, policy, "tools", "tracker", "--json", env=ENV)
        assert [tool["name"] for tool in json.loads(result.stdout)["tools"]] == VISIBLE
    assert mcp(workspace, STDIO, "verify", "tracker", env=ENV).returncode == 0
    result = mcp(workspace, STDIO.replace('"search"', '"serch"'), "verify", "tracker", env=ENV)
    assert result.returncode == 1 and "serch" in result.stdout
    result = mcp(workspace, over_http("/mcp"), "tools", "tracker", env={"TRACKER_KEY": KEY + "x"})
    assert result.returncode == 2 and "401" in result.stderr


def test_no_grant_gets_round_the_list(workspace, upstream, routes):
    policy = f"""egress_hosts = ["api.example.test"]
[[network.a.rules]]
endpoint = "*.example.test"
operation = "mcp:*"
action = "allow"
{OPEN}{routes}"""
    refused = [(path, call("delete_all"), {}) for path in ("/mcp", "/mcp/", "/other", "/a/../mcp")]
    refused += [
        ("/mcp", call("delete_all"), {"Content-Type": "text/plain"}),
        ("/mcp", call("delete_all").replace("tools/call", "Tools\\u002fCall"), {}),
        ("/mcp", call("search"), {"Mcp-Name": "delete_all"}),
        ("/mcp", LIST, {"Mcp-Method": "tools/call"}),
        ("/mcp", call("search"), {"Content-Encoding": "gzip"}),
        ("/mcp", call("search"), {"Content-Type": "application/json; charset=utf-7"}),
        *(("/mcp", body, {}) for body in UNREADABLE),
    ]
    allowed = [
        ("/mcp", call("search"), {"Mcp-Method": "tools/call", "Mcp-Name": "search"}),
        ("/rest", '{"method": 3}', {}),
        ("/upload", "x" * 2**21, {"Content-Type": "text/plain"}),
    ]
    answers = post(workspace, policy, refused + allowed)
    assert [status for status, _ in answers] == [403] * len(refused) + [200] * len(allowed)
    assert [request.path for request in upstream.requests] == ["/mcp", "/rest", "/upload"]
    error = json.loads(answers[0][1])
    assert error["id"] == "a7" and error["error"]["data"]["id"] in json.dumps(workspace.audit())


def test_the_list_overrides_no_deny_and_opens_nothing_for_another_key(workspace, upstream, routes):
    deny = """[[network.a.rules]]
endpoint = "*"
operation = "mcp:tools/call"
resource = "search"
action = "deny"
"""
    requests = [("/mcp", call("search"), {}), ("/mcp", call("get_issue"), {}), ("/b", LIST, {})]
    assert [s for s, _ in post(workspace, deny + OPEN + routes, requests)] == [403, 200, 403]

    bound = OPEN.replace(
        "\nallow_tools", '\ncredential = "TRACKER_KEY"\nheader = "X-Mcp"\nallow_tools'
    )
    policy = f'{SECRET}placeholder = "stand-in-key"\n{bound}{routes}'
    keys = [{}, {"Authorization": "Bearer another"}, {"X-Mcp": "stand-in-key"}]
    answers = post(workspace, policy, [("/mcp", call("search"), headers) for headers in keys])
    assert [status for status, _ in answers] == [403, 403, 200]
    assert upstream.requests[-1].headers["X-Mcp"] == KEY


def test_servers_on_one_host_keep_their_own_lists(workspace, upstream, routes):
    other = f'[mcp_servers.other]\nurl = "{URL}2"\nallow_tools = ["delete_all"]\n'
    policy = f'egress_hosts = ["api.example.test"]\n{OPEN}{other}{routes}'
    requests = [(p, call(t), {}) for p in ("/mcp", "/mcp2", "/3") for t in ("search", "delete_all")]
    assert [s for s, _ in post(workspace, policy, requests)] == [200, 403, 403, 200, 403, 403]


def test_a_compressed_list_is_filtered(workspace, upstream, routes):
    headers = [("Content-Type", "application/json"), ("Content-Encoding", "gzip")]
    upstream.respond = lambda _, out: out.reply(200, gzip.compress(FULL.encode()), headers)
    [(_, text)] = post(workspace, OPEN + routes, [("/mcp", LIST, {})])
    assert json.loads(text) == listing("search")


@pytest.mark.parametrize("compressed", [False, True])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_resumed_stream_is_filtered_and_not_held_up(workspace, upstream, routes, end, compressed):
    first_was_read = threading.Event()
    packer = zlib.compressobj(wbits=31)

    def send(out, text):
        for byte in text.replace("\n", end).encode():
            piece = bytes([byte])
            if compressed:
                piece = packer.compress(piece) + packer.flush(zlib.Z_SYNC_FLUSH)
            out.wfile.write(piece)

    def respond(request, out):
        if request.method == "DELETE":
            first_was_read.set()
            return out.reply(200)
        coding = "Content-Encoding: gzip\r\n" if compressed else ""
        out.wfile.write(
            f"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n{coding}\r\n".encode()
        )
        send(out, ": alive\ndata: first\n\n")
        if first_was_read.wait(60):
            send(out, "id: 8\ndata:" + FULL.replace('"result"', '\ndata: "result"') + "\n\n")
        out.wfile.write(packer.flush() if compressed else b"")
        out.close_connection = True

    upstream.respond = respond
    script = f"""curl -sN {URL} -H 'Last-Event-ID: 7' | while read -r line; do
        printf '%s\\n' "$line"; test "$line" != 'data: first' || curl -s -X DELETE {URL}; done"""
    before, _, data = workspace.sh(script, policy=OPEN + routes).stdout.rpartition("data: ")
    assert before == ": alive\ndata: first\n\nid: 8\n"
    assert json.loads(data) == listing("search") and data.endswith("\n\n")


def test_stdio_passes_only_what_has_one_reading(workspace):
    smuggled = '{"jsonrpc": "2.0", "method": "ping", "a":\r' + call("delete_all") + "\r}"
    refused = [*UNREADABLE, smuggled, "hello", call("delete_all")]
    lines = [*refused, "", call("search") + "\r", FULL]
    result = mcp(workspace, ECHO, "connect", "tracker", input="\n".join(lines))
    *errors, echoed, tools = map(json.loads, result.stdout.splitlines())
    assert [error["error"]["code"] for error in errors] == [-31403] * len(refused)
    assert errors[-1]["id"] == errors[len(UNREADABLE) - 1]["id"] == "a7"
    assert (echoed, tools) == (json.loads(call("search")), listing("search"))


def test_a_stdio_server_is_sandboxed_and_keeps_its_exit_status(workspace):
    workspace.write(workspace.home / "private.txt", "private\n")
    workspace.mkdir("sub")
    script = "cat ~/private.txt; pwd; exit 7"
    policy = f'[mcp_servers.a]\ncommand = "sh"\nargs = ["-c", "{script}"]\ncwd = "sub"'
    assert "private" in workspace.outside("sh", "-c", script).stdout
    result = mcp(workspace, policy, "connect", "a")
    assert (result.returncode, result.stdout) == (7, f"{workspace.project}/sub\n")
    result = mcp(workspace, '[mcp_servers.a]\ncommand = "absent"', "connect", "a")
    assert result.returncode == 127 and "cannot run absent" in result.stderr
    assert "It has a." in mcp(workspace, policy, "connect", "b").stderr


@pytest.mark.parametrize("policy", [OPEN, ECHO], ids=["http", "stdio"])
def test_check_agrees(workspace, policy):
    for tool, arguments, allowed in CALLS:
        words = ("check", "tracker", tool, "--arguments", json.dumps(arguments), "--json")
        result = mcp(workspace, policy, *words)
        assert json.loads(result.stdout)["decision"] == ("allow" if allowed else "deny")
        assert result.returncode == (0 if allowed else 1)


def test_configure_adds_to_what_is_there(workspace):
    policy = f'{STDIO}[mcp_servers.web]\nurl = "{URL}"\nbinding = "TRACKER_KEY"'
    claude = workspace.write(".mcp.json", '\ufeff{"mcpServers": {"mine": {"command": "a"}}}')
    codex = workspace.write(".codex/config.toml", '# mine\nmodel = "a"')
    for agent in ("claude", "codex") * 2:
        result = mcp(workspace, policy, "configure", agent, "--write")
        assert (result.returncode, result.stderr) == (0, "")
    assert list(json.loads(claude.read_text())["mcpServers"]) == ["mine", "tracker", "web"]
    servers = tomllib.loads(codex.read_text())["mcp_servers"]
    assert servers["web"] == {"url": URL, "bearer_token_env_var": "TRACKER_KEY"}
    assert "NODE_EXTRA_CA_CERTS" in servers["tracker"]["env_vars"]
    assert codex.read_text().startswith("# mine\n")
    claude.write_text("{broken")
    assert mcp(workspace, policy, "configure", "claude", "--write").returncode == 2
    assert claude.read_text() == "{broken"


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ("", ECHO, "runs the MCP server tracker inside the sandbox: cat"),
        (ECHO, ECHO.replace('"search"', '"*"'), "allows the tool *"),
        (OPEN, OPEN.replace('"web"', '"billing"'), "billing"),
        (OPEN, OPEN.replace('["get_api_key"]', "[]"), "No longer denies the tool get_api_key"),
    ],
    ids=["command", "tools", "arguments", "deny"],
)
def test_diff_shows_what_widens(workspace, before, after, words):
    files = [workspace.write("a.toml", before), workspace.write("b.toml", after)]
    result = workspace.stashbase("agent", "policy", "diff", *files)
    assert result.returncode == 1 and words in result.stdout


def test_mistakes_are_named(workspace):
    for keys, message in {
        "": "add url",
        f'url = "{URL}"\ncommand = "a"': "Remove one",
        'url = "wss://a.test"': "expected a URL",
        'url = "https://me:hunter2@a.test"': "without a password",
        f'url = "{URL}"\nbinding = "B"': "no such secret",
        f'url = "{URL}"\nalow_tools = []': "Did you mean allow_tools?",
        'command = "npx -y server"': "args",
        'command = "a"\ntool_rules = [{ effect = "allow", tools = [] }]': "an empty list",
    }.items():
        result = mcp(workspace, f"[mcp_servers.a]\n{keys}", "check", "a", "b")
        assert result.returncode == 2 and message in result.stderr, result.stderr
        assert "hunter2" not in result.stderr
    for policy in (OPEN, ECHO):
        assert (
            "warning"
            not in workspace.stashbase("agent", "validate", *workspace.policy(policy)).stdout
        )
