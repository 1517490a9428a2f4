"""Questions and reloads with real clients: HTTP/2, git, signed bodies and private addresses."""

import random
import threading

import pytest
from support import KEY
from support.aws_server import HOSTS, LOGIN, REGION, Aws
from support.git_server import GitServer
from support.running import eventually
from test_checking import rule
from test_git_refs import LARGE, SECRET, START
from test_git_refs import LOGIN as GIT_LOGIN
from test_live import reload
from test_live_approve import answer, waiting

pytestmark = pytest.mark.parametrize("workspace", ["user"], indirect=True)

API = "api.example.test"


def settle(workspace, option):
    (held,) = eventually(lambda: waiting(workspace))
    answer(workspace, held["id"], option)
    return str(held)


def in_two_parts(over):
    def chunks():
        yield b"first\n"
        over.wait(60)
        yield b"last\n"

    return lambda request, exchange: exchange.stream(chunks(), "text/event-stream")


def await_first_part(*files):
    eventually(lambda: all(file.exists() and file.read_text() for file in files))


def test_one_stream_of_a_connection_ends_and_the_other_goes_on(workspace, upstream, routes, start):
    over = threading.Event()
    upstream.respond = in_two_parts(over)
    run = start(rule("allow", API) + routes)
    run.begin(
        f"curl -sNZ --no-progress-meter --http2 -w '%{{num_connects}} ' "
        f"-o kept https://{API}/kept -o ended https://{API}/ended"
    )
    kept, ended = workspace.project / "kept", workspace.project / "ended"
    await_first_part(kept, ended)
    reload(workspace, rule("allow", API, path="/kept") + routes)
    over.set()
    assert sorted(run.output().split()) == ["0", "1"]
    assert (kept.read_text(), ended.read_text()) == ("first\nlast\n", "first\n")


def test_a_private_address_closes_when_only_a_wildcard_is_left(workspace, namespace, serve, start):
    over = threading.Event()
    namespace.add_host("10.9.8.7", API)
    server = serve(respond=in_two_parts(over), listener=namespace.listen("10.9.8.7", 80))
    run = start(rule("allow", API))
    run.begin(f"curl -sN -o stream http://{API}")
    await_first_part(workspace.project / "stream")
    reload(workspace, rule("allow", "*.example.test"))
    over.set()
    run.output()
    assert run.status(f"http://{API}") == 403 and len(server.requests) == 1
    assert [event["reason"] for event in workspace.audit("denied")] == [
        "revoked",
        "address_refused",
    ]


@pytest.mark.parametrize("http", ["HTTP/1.1", "HTTP/2"])
def test_a_large_push_is_asked_about_once(workspace, upstream, routes, start, tmp_path, http):
    server = upstream.respond = GitServer(tmp_path, GIT_LOGIN)
    workspace.write("large", random.Random(1).randbytes(3_000_000))
    ask = rule("ask", API) + 'operation = "git:push"\nresource = "refs/heads/main"\n'
    run = start(SECRET + ask + routes, env={"TOKEN": KEY})
    run.sh(f"{START}\ngit config http.version {http} && {LARGE}")
    assert run.sh("git push --quiet origin HEAD:refs/heads/other; echo $?") == "0"
    before = server.head()
    run.begin("git push origin HEAD:main 2>&1")
    assert "refs/heads/main" in settle(workspace, "--deny")
    assert "denied by the user" in run.output() and server.head() == before
    run.begin("git push --quiet origin HEAD:main && git rev-parse HEAD")
    settle(workspace, "--once")
    assert run.output() == server.head() != before


def test_a_write_to_a_read_only_cloud_is_signed_after_the_answer(workspace, serve, route, start):
    aws = Aws()
    server = serve(*HOSTS, respond=aws)
    routes = route({f"{host}:443": server.port for host in HOSTS})
    rules = rule("allow", "*.amazonaws.com") + rule("ask", "*.amazonaws.com")
    run = start('logins = ["aws"]\n' + rules + routes, flags=["--sandbox", "--no-guard"], env=LOGIN)
    script = f"""import boto3
boto3.client("sts").get_caller_identity()
boto3.client("s3").put_object(Bucket="prod", Key="k", Body=b"x" * 2_000_000)
boto3.client("lambda", "{REGION}").update_function_code(FunctionName="f", ZipFile=b"x" * 2_000_000)
print("done")"""
    run.begin(f"/usr/bin/python3 {workspace.write('client.py', script)} 2>&1")
    assert "s3:PutObject" in settle(workspace, "--once")
    assert "lambda:UpdateFunctionCode" in settle(workspace, "--once")
    assert run.output() == "done"
    assert aws.objects["prod/k"] == b"x" * 2_000_000 and aws.rejected == []
