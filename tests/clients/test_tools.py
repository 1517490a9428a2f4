"""Package managers, SDKs and other tools, with no flag or setting of their own."""

import base64
import gzip
import hashlib
import io
import json
import random
import sys
import tarfile
import zipfile

import pytest
from support import KEY
from support.git_server import GitServer
from support.model import FINISHED, Model
from support.servers import daemon
from support.upstream import say_hello

from .conftest import ADDRESS, files, once

pytestmark = once
API = "api.example.test"
BINDING = {"policy": f'[secrets.TOKEN]\nhosts = ["{API}"]', "env": {"TOKEN": KEY}}


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return packed.getvalue()


def test_gh_downloads_a_release_from_its_other_host(run, host):
    store = "release-assets.githubusercontent.com"
    asset = {"name": "tool", "url": "https://api.github.com/repos/a/b/releases/assets/1"}
    release = json.dumps({"tag_name": "v1", "assets": [asset]}).encode()
    pages = files({"/repos/a/b/releases/latest": release, "/signed": b"the tool\n"})

    def respond(request, exchange):
        if request.path.endswith("/assets/1"):
            exchange.reply(302, headers=[("Location", f"https://{store}/signed?sig=1")])
        else:
            pages(request, exchange)

    server = host(respond, "api.github.com", store)
    output = run("gh release download -R a/b -p tool; cat tool", env={"GH_TOKEN": KEY})
    assert output == "the tool\n"
    seen = {(each.headers["Host"], each.headers["Authorization"]) for each in server.requests}
    assert seen == {("api.github.com", f"token {KEY}"), (store, None)}


@pytest.mark.parametrize("remote", ["https://github.com/a/b.git", "git@github.com:a/b.git"])
def test_git_lfs_fetches_from_a_private_repository(run, host, tmp_path, remote):
    content = random.Random(1).randbytes(2_000_000)
    digest = hashlib.sha256(content).hexdigest()
    login = "Basic " + base64.b64encode(f"x-access-token:{KEY}".encode()).decode()
    store = "github-cloud.githubusercontent.com"
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{digest}\nsize 2000000\n"
    tree = {".gitattributes": "large filter=lfs -text\n", "large": pointer}
    git = GitServer(tmp_path, login, tree)
    (tmp_path / "a").mkdir()
    (tmp_path / "a/b.git").symlink_to("../project.git")

    def respond(request, exchange):
        if request.path == "/object":
            exchange.reply(200, content)
        elif request.path.endswith("/objects/batch") and request.headers["Authorization"] == login:
            actions = {"download": {"href": f"https://{store}/object"}}
            found = {"oid": digest, "size": len(content), "authenticated": True, "actions": actions}
            kind = [("Content-Type", "application/vnd.git-lfs+json")]
            exchange.reply(200, json.dumps({"objects": [found]}).encode(), kind)
        else:
            git(request, exchange)

    host(respond, "github.com", store)
    output = run(f"git clone -q {remote} clone; sha256sum clone/large", env={"GH_TOKEN": KEY})
    assert output.split()[0] == digest


def test_pip_installs_the_requirements(workspace, run, host):
    wheel = zipped(
        {
            "tool.py": "print('installed')",
            "tool-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: tool\nVersion: 1\n",
            "tool-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n",
            "tool-1.dist-info/RECORD": "",
        }
    )
    path = "/packages/tool-1-py3-none-any.whl"
    link = f"https://files.pythonhosted.org{path}#sha256={hashlib.sha256(wheel).hexdigest()}"
    index = f'<!DOCTYPE html><a href="{link}">tool</a>'.encode()
    host(files({"/simple/tool/": index, path: wheel}), "pypi.org", "files.pythonhosted.org")
    workspace.write("requirements.txt", "tool\n")
    script = """/usr/bin/python3 -m venv .venv
        .venv/bin/pip install -r requirements.txt >&2
        .venv/bin/python -m tool"""
    assert run(script) == "installed\n"


def test_cargo_builds_with_a_dependency(workspace, run, host):
    manifest = '[package]\nname = "{}"\nversion = "1.0.0"\nedition = "2021"\n'
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        members = {"Cargo.toml": manifest.format("tool"), "src/lib.rs": "pub const N: u8 = 42;"}
        for name, text in members.items():
            member = tarfile.TarInfo(f"tool-1.0.0/{name}")
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    crate = gzip.compress(packed.getvalue())
    entry = {"name": "tool", "vers": "1.0.0", "deps": [], "features": {}}
    index = {
        "/config.json": b'{"dl": "https://static.crates.io/crates"}',
        "/to/ol/tool": json.dumps({**entry, "cksum": hashlib.sha256(crate).hexdigest()}).encode(),
        "/crates/tool/1.0.0/download": crate,
    }
    host(files(index), "index.crates.io", "static.crates.io")
    workspace.write("Cargo.toml", manifest.format("app") + '[dependencies]\ntool = "1"\n')
    workspace.write("src/main.rs", 'fn main() { println!("{}", tool::N); }')
    assert run("cargo run") == "42\n"


def test_go_downloads_a_module(workspace, run, host):
    name = "example.test/tool"
    module = f"module {name}\n".encode()
    source = zipped({f"{name}@v1.0.0/go.mod": module, f"{name}@v1.0.0/a.go": "package tool\n"})
    parts = {"info": b'{"Version": "v1.0.0"}', "mod": module, "zip": source}
    host(files({f"/{name}/@v/v1.0.0.{k}": v for k, v in parts.items()}), "proxy.golang.org")
    workspace.write("go.mod", f"module app\ngo 1.21\nrequire {name} v1.0.0\n")
    # No mock can sign for the checksum database.
    script = f"go mod download {name}; cat ~/go/pkg/mod/{name}@v1.0.0/a.go"
    assert run(script, env={"GONOSUMDB": name}) == "package tool\n"


def test_httpx(workspace, run, host):
    server = host(say_hello, API)
    script = f"""
import httpx, os
headers = {{"Authorization": "Bearer " + os.environ["TOKEN"]}}
for http2 in (False, True):
    print(httpx.Client(http2=http2).get("https://{API}", headers=headers).http_version)
"""
    workspace.write("client.py", script)
    assert run("/usr/bin/python3 client.py", **BINDING) == "HTTP/1.1\nHTTP/2\n"
    assert [each.headers["Authorization"] for each in server.requests] == [f"Bearer {KEY}"] * 2


SDK_CALLS = {
    "OPENAI_API_KEY": """
        const OpenAI = require("/opt/clients/node_modules/openai");
        const input = [{type: "function_call_output", call_id: "a", output: "done"}];
        new OpenAI().responses.create({model: "m", input, stream: true}).then(async (events) => {
            for await (const event of events)
                if (event.item) console.log(event.item.content[0].text);
        });""",
    "ANTHROPIC_API_KEY": """
        const Anthropic = require("/opt/clients/node_modules/@anthropic-ai/sdk");
        const messages = [{role: "user", content: "go"}];
        new Anthropic().messages.stream({model: "m", max_tokens: 9, messages})
            .finalText().then(console.log);""",
}


# The system's Node.js may be one whose `fetch` ignores the proxy variables.
@pytest.mark.parametrize("node", ["/opt/nodejs/bin/node", "/usr/bin/node"])
@pytest.mark.parametrize("variable", SDK_CALLS)
def test_a_node_sdk_streams_an_answer(workspace, run, host, node, variable):
    host(Model(KEY, "true"), "api.openai.com", "api.anthropic.com")
    workspace.write("client.js", SDK_CALLS[variable])
    assert run(f"{node} client.js", env={variable: KEY}) == FINISHED + "\n"


GRPC_SERVER = """
import sys, grpc
from concurrent.futures import ThreadPoolExecutor

def check(request, call):
    if ("authorization", "Bearer " + sys.argv[4]) not in call.invocation_metadata():
        call.abort(grpc.StatusCode.UNAUTHENTICATED, "this is not the real key")
    return request

methods = {"Echo": grpc.unary_unary_rpc_method_handler(check)}
server = grpc.server(ThreadPoolExecutor(), [grpc.method_handlers_generic_handler("T", methods)])
pair = [open(name, "rb").read() for name in (sys.argv[3], sys.argv[2])]
server.add_secure_port(sys.argv[1], grpc.ssl_server_credentials([pair]))
server.start()
server.wait_for_termination()
"""


def test_grpcurl(workspace, run, network, authority):
    network.add_host(ADDRESS, API)
    definition = "message M { string text = 1; } service T { rpc Echo(M) returns (M); }"
    workspace.write("t.proto", f'syntax = "proto3"; {definition}')
    server = [sys.executable, "-c", GRPC_SERVER, f"{ADDRESS}:443", *authority.issue(API), KEY]
    script = f"""grpcurl -proto t.proto -H "authorization: Bearer $TOKEN" \\
        -d '{{"text": "hello"}}' {API}:443 T/Echo"""
    with daemon([*network.prefix, *server], 443):
        assert json.loads(run(script, **BINDING)) == {"text": "hello"}


def test_chromium_loads_a_page_and_its_script(run, host):
    pages = {"/": b'<body><script src="/a.js"></script>', "/a.js": b"document.write(6 * 7)"}
    host(files(pages), API)
    output = run(
        f"chromium-headless-shell --dump-dom https://{API}/", policy=f'egress_hosts = ["{API}"]'
    )
    assert "</script>42" in output
