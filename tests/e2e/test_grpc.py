"""gRPC's own client and server, with the proxy between them."""

import sys

import pytest
from support import KEY
from support.servers import daemon, free_port
from support.wire import API

SERVER = """
import sys, grpc
from concurrent.futures import ThreadPoolExecutor

def tell(_, call):
    call.set_trailing_metadata([("echo", dict(call.invocation_metadata())["authorization"])])
    return dict(call.invocation_metadata())["authorization"].encode() + b" " * 500

def tell_compressed(request, call):
    call.set_compression(grpc.Compression.Gzip)
    return tell(request, call)

server = grpc.server(ThreadPoolExecutor(), [grpc.method_handlers_generic_handler("t", {
    "one": grpc.unary_unary_rpc_method_handler(lambda request, _: request * 2),
    "down": grpc.unary_stream_rpc_method_handler(lambda request, _: iter([request] * 3)),
    "up": grpc.stream_unary_rpc_method_handler(lambda requests, _: b"".join(requests)),
    "both": grpc.stream_stream_rpc_method_handler(lambda requests, _: requests),
    "fail": grpc.unary_unary_rpc_method_handler(
        lambda _, call: call.abort(grpc.StatusCode.NOT_FOUND, "gone")),
    "check": grpc.unary_unary_rpc_method_handler(
        lambda _, call: b"%d" % (tell(_, call).split() == [b"Bearer", sys.argv[4].encode()])),
    "tell": grpc.unary_unary_rpc_method_handler(tell),
    "gzip": grpc.unary_unary_rpc_method_handler(tell_compressed)})])
if sys.argv[2]:
    pair = [open(name, "rb").read() for name in sys.argv[2:4]]
    server.add_secure_port(sys.argv[1], grpc.ssl_server_credentials([pair]))
else:
    server.add_insecure_port(sys.argv[1])
server.start()
server.wait_for_termination()
"""

CLIENT = f"""
import os, queue, sys, grpc
channel = (grpc.secure_channel("{API}:443", grpc.ssl_channel_credentials()) if sys.argv[1]
           else grpc.insecure_channel("{API}:443"))
options = dict(metadata=[("authorization", "Bearer " + os.environ["TOKEN"])], timeout=20)
def one(name, request=b""):
    return channel.unary_unary("/t/" + name).with_call(request, **options)

assert one("one", b"ab" * 500000)[0] == b"ab" * 1000000
assert list(channel.unary_stream("/t/down")(b"a", **options)) == [b"a"] * 3
assert channel.stream_unary("/t/up")(iter([b"a", b"b"]), **options) == b"ab"
outbox = queue.Queue()
inbox = channel.stream_stream("/t/both")(iter(outbox.get, None), **options)
for message in (b"first", b"ends like the start of a secret: {KEY[:3]}", b""):
    outbox.put(message)
    assert next(inbox) == message
outbox.put(None)
assert list(inbox) == [] and one("check")[0] == b"1"
for name in ("tell", "gzip"):
    reply, call = one(name)
    print(reply.decode().strip(), call.trailing_metadata()[0][1])
for name in ("fail", "denied"):
    try:
        one(name)
    except grpc.RpcError as error:
        print(error.code().name, error.details())
"""


@pytest.mark.parametrize("tls", ["tls", ""], ids=["TLS", "cleartext"])
def test_all_four_shapes_with_injection_scrubbing_and_denial(workspace, authority, route, tls):
    port = free_port()
    certificate, key = authority.issue(API) if tls else ("", "")
    policy = f"""[secrets.TOKEN]
        hosts = ["{API}"]
        [[network.a.rules]]
        endpoint = "{API}"
        path = "/t/denied"
        action = "deny"
        {route({f"{API}:443": port})}"""
    server = [sys.executable, "-c", SERVER, f"127.0.0.1:{port}", key, certificate, KEY]
    with daemon(server, port):
        result = workspace.python(CLIENT, tls, policy=policy, env={"TOKEN": KEY})
    assert result.returncode == 0, result.stderr
    plain, compressed, failed, denied = result.stdout.splitlines()
    assert plain == compressed and plain.count("Bearer stashbase_") == 2 and KEY not in plain
    assert failed == "NOT_FOUND gone"
    assert denied.startswith("PERMISSION_DENIED stashbase: POST") and "explain --verbose" in denied
