"""`logins = ["aws"]`: the real CLI and boto, against a server that checks their signatures."""

import gzip
import json
import random
from dataclasses import dataclass

import pytest
from botocore.credentials import Credentials
from support import KEY
from support.aws_server import ACCOUNT, HOSTS, KEY_ID, LOGIN, REGION, TOKEN, Aws
from support.search import DECOY, SEARCH, assert_only_decoys
from support.upstream import Upstream
from support.workspace import Workspace

CUSTOMERS = (
    f"a1b2c3.execute-api.{REGION}.amazonaws.com",
    f"shop-1.{REGION}.elb.amazonaws.com",
    "ec2-203-0-113-7.compute-1.amazonaws.com",
)
SCRATCH = """
[[network.scratch.rules]]
endpoint = "*.amazonaws.com"
operation = "s3:PutObject"
resource = "scratch/*"
action = "allow"
"""
EVERYTHING = """
[[network.all.rules]]
endpoint = "*.amazonaws.com"
method = ["GET", "POST", "PUT"]
action = "allow"
"""
NO_IMDS = {"AWS_EC2_METADATA_DISABLED": "true"}

# send() claims the placeholder's signature, with headers and bodies that boto would not make.
CLIENT = f"""
import os, sys, boto3, botocore.exceptions, requests
OWN = os.environ["AWS_ACCESS_KEY_ID"]
def send(method, host, path, service, headers={{}}, data=None, key=OWN, scheme="AWS4-HMAC-SHA256"):
    claim = (f"{{scheme}} Credential={{key}}/20260101/{REGION}/{{service}}/aws4_request, "
             "SignedHeaders=content-length;host, Signature=" + "0" * 64)
    host = host if host.endswith(".com") else host + ".{REGION}.amazonaws.com"
    return requests.request(method, f"https://{{host}}{{path}}", data=data,
                            headers={{"Authorization": claim, **headers}})
def show(answer):
    print(answer.status_code, answer.text.replace("\\n", " "))
def chunk(data):
    return b"%x;chunk-signature=%s\\r\\n" % (len(data), b"0" * 64) + (data and data + b"\\r\\n")
CHUNKED = "STREAMING-AWS4-HMAC-SHA256-PAYLOAD"
"""


@dataclass
class Cloud:
    workspace: Workspace
    aws: Aws
    server: Upstream
    routes: str

    def run(self, *command, rules="", env=LOGIN):
        policy = f'logins = ["aws"]\n{rules}{self.routes}'
        flags = ("--sandbox", "--no-guard")
        return self.workspace.run(*command, policy=policy, flags=flags, env=env)

    def sh(self, script, **options):
        result = self.run("sh", "-ec", script, **options)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def python(self, script, **options):
        result = self.run("/usr/bin/python3", "-c", CLIENT + script, **options)
        assert result.returncode == 0, result.stderr
        return result.stdout


@pytest.fixture
def cloud(workspace, serve, route):
    aws = Aws()
    server = serve(*HOSTS, *CUSTOMERS, respond=aws)
    routes = route({f"{host}:443": server.port for host in (*HOSTS, *CUSTOMERS)})
    yield Cloud(workspace, aws, server, routes)
    assert aws.rejected == []


# The CLI takes a second to start, so only the first tests also run as root.
as_user = pytest.mark.parametrize("workspace", ["user"], indirect=True)


def test_the_cli_reads_and_changes_nothing(cloud):
    cloud.aws.objects["prod/a b+c/é.txt"] = b"the object"
    output = cloud.sh("""
        aws ec2 describe-instances
        aws s3 cp 's3://prod/a b+c/é.txt' -
        aws ec2 terminate-instances --instance-ids i-0abc 2>&1 || echo failed
        aws secretsmanager get-secret-value --secret-id db 2>&1 || echo failed
    """)
    assert "i-0abc" in output and "the object" in output
    assert output.count("failed\n") == output.count("stashbase:") == 2
    assert [signature.service for signature in cloud.aws.accepted] == ["ec2", "s3", "s3"]
    assert len(cloud.server.request_lines) == 3


def test_boto_reads_and_changes_nothing(cloud):
    output = cloud.python("""
print(boto3.client("sts").get_caller_identity()["Account"])
boto3.client("logs").describe_log_groups()
boto3.client("s3").list_objects_v2(Bucket="prod", Prefix="a b/+&=~é", Delimiter="/")
boto3.client("lambda").get_function_configuration(
    FunctionName="arn:aws:lambda:eu-west-1:123456789012:function:f", Qualifier="$LATEST")
for call in (lambda: boto3.client("ec2").terminate_instances(InstanceIds=["i-0abc"]),
             lambda: boto3.client("secretsmanager").get_secret_value(SecretId="db"),
             lambda: boto3.client("s3").put_object(Bucket="scratch", Key="k", Body=b"x")):
    try:
        call()
    except botocore.exceptions.ClientError as error:
        print(error.response["ResponseMetadata"]["HTTPStatusCode"])
""")
    assert output.split() == [ACCOUNT, "403", "403", "403"]
    assert len(cloud.aws.accepted) == len(cloud.server.request_lines) == 4
    assert "arn%253Aaws" in cloud.aws.accepted[-1].canonical_request


@as_user
def test_an_exception_opens_one_bucket_also_for_multipart_uploads(cloud):
    data = random.Random(1).randbytes(40 << 20)
    cloud.workspace.write("large", data)
    script = """
        aws s3 cp --quiet large s3://scratch/large
        aws s3api put-object --bucket scratch --key c --body policy.toml --checksum-algorithm CRC32
        aws s3 cp --quiet large s3://prod/large || echo failed
    """
    assert "failed" in cloud.sh(script, rules=SCRATCH)
    assert cloud.aws.objects.keys() == {"scratch/large", "scratch/c"}
    assert cloud.aws.objects["scratch/large"] == data
    assert cloud.aws.objects["scratch/c"].startswith(b"logins")
    assert sum("partNumber" in request.target for request in cloud.server.requests) == 5
    last = cloud.server.requests[-1]
    assert last.headers["x-amz-content-sha256"] == "STREAMING-UNSIGNED-PAYLOAD-TRAILER"


@as_user
def test_chunks_and_trailers_are_signed_anew(cloud):
    output = cloud.python(
        r"""
chunks = chunk(b"a" * 65536) + chunk(b"\r\n" * 600000) + chunk(b"end") + chunk(b"")
last = b"x-amz-trailer-signature:" + b"0" * 64 + b"\r\n\r\n"
def put(name, kind, data):
    show(send("PUT", "scratch.s3", name, "s3", {"x-amz-content-sha256": kind}, data))
put("/plain", CHUNKED, chunks + b"\r\n")
put("/trailer", CHUNKED + "-TRAILER", chunks + b"x-amz-checksum-crc32:AAAAAA==\r\n" + last)
small = chunk(b"one") + chunk(b"two") + chunk(b"") + b"x-amz-checksum-crc32:AAAAAA==\n\r\n" + last
class Bytewise:  # Without a length, Debian's requests would leave out CONNECT.
    def __len__(self): return len(small)
    def __iter__(self): return (bytes([byte]) for byte in small)
put("/bytewise", CHUNKED + "-TRAILER", Bytewise())
""",
        rules=SCRATCH,
    )
    assert output.split() == ["200"] * 3
    data = b"a" * 65536 + b"\r\n" * 600000 + b"end"
    expected = {"scratch/plain": data, "scratch/trailer": data, "scratch/bytewise": b"onetwo"}
    assert cloud.aws.objects == expected


@as_user
def test_malformed_chunks_are_refused_with_the_cause(cloud):
    cloud.server.respond = lambda request, exchange: None
    output = cloud.python(
        r"""
for body in (b"3\r\nabc\r\n", chunk(b"abc"), chunk(b"abc").replace(b"abc", b"abcd"), b"1" * 2000,
             chunk(b"x").replace(b"1;", b"1000001;"), chunk(b"") + b"x-amz-acl:public-read\r\n"):
    kind = {"x-amz-content-sha256": CHUNKED + "-TRAILER"}
    show(send("PUT", "scratch.s3", "/k", "s3", kind, body))
""",
        rules=SCRATCH,
    )
    causes = ("size and signature", "ends before", "longer than", "1 KiB", "16 MiB", "a checksum")
    for line, cause in zip(output.splitlines(), causes, strict=True):
        assert line.startswith("400") and cause in line


@as_user
def test_a_body_without_a_hash_is_held_up_to_a_limit(cloud):
    output = cloud.python(
        """
boto3.client("lambda").update_function_code(FunctionName="f", ZipFile=b"z" * (5 << 20))
show(send("PUT", "lambda", "/2015-03-31/functions/f/code", "lambda", data=b"z" * (101 << 20)))
""",
        rules=EVERYTHING,
    )
    assert output.startswith("403") and "over 100 MiB" in output
    assert len(cloud.aws.accepted) == len(cloud.server.request_lines) == 1


@as_user
def test_presigned_urls_work_and_no_url_gets_a_real_signature(cloud):
    cloud.aws.objects["prod/a b"] = b"the object"
    script = """
s3 = boto3.client("s3")
for call, method, bucket in (("get_object", "GET", "prod"), ("put_object", "PUT", "scratch"),
                             ("put_object", "PUT", "prod")):
    url = s3.generate_presigned_url(call, {"Bucket": bucket, "Key": "a b"})
    url = url.replace(".s3.amazonaws", ".s3.eu-west-1.amazonaws")
    show(requests.request(method, url, data=b"new" if method == "PUT" else None))
"""
    lines = cloud.python(script, rules=SCRATCH).splitlines()
    assert lines[0] == "200 the object" and lines[2].startswith("403")
    assert cloud.aws.objects == {"prod/a b": b"the object", "scratch/a b": b"new"}
    assert [request.target for request in cloud.server.requests] == ["/a%20b"] * 2


@as_user
def test_what_cannot_be_signed_is_refused_whatever_the_rules_allow(cloud):
    calls = {
        'send("GET", "prod.s3", "/k", "s3", scheme="AWS4-ECDSA-P256-SHA256")': "SigV4a",
        'send("GET", "prod.s3", "/k", "s3", {"Authorization": f"AWS {OWN}:c2ln"})': "Version 2",
        'send("GET", "prod.s3", "/k", "s3", {"x-amz-content-sha256": CHUNKED[:-7] + "EVENTS"})': (
            "event stream"
        ),
        'send("GET", "prod.s3", f"/k?X-Amz-Credential={OWN}/1/r/s3/aws4_request", "s3")': (
            "more than one signature"
        ),
        'send("GET", "prod.s3", "/k", "iam")': "stashbase",
        **{
            f'send("GET", "{host}", "/", "{service}")': "stashbase"
            for host, service in zip(CUSTOMERS, ("execute-api", "s3", "ec2"), strict=True)
        },
    }
    output = cloud.python("\n".join(f"show({call})" for call in calls), rules=EVERYTHING)
    for line, cause in zip(output.splitlines(), calls.values(), strict=True):
        assert line.startswith("403") and cause in line
    assert cloud.server.connections == 0


@as_user
def test_another_key_is_another_credential(cloud):
    cloud.python("""
send("GET", "prod.s3", "/k", "s3", key="AKIASOMEONEELSE")
send("GET", "prod.s3", "/k?X-Amz-Credential=AKIASOMEONEELSE/1/r/s3/aws4_request", "s3")
send("GET", "prod.s3", "/k", "s3", {"Authorization": "Bearer " + OWN})
""")
    assert json.dumps(cloud.workspace.audit()).count('"other_credential"') >= 3
    assert cloud.server.connections == 0


@as_user
def test_an_error_that_quotes_the_request_gives_nothing_away(cloud):
    def quote(request, exchange):
        signature = cloud.aws.verify(request)
        text = f"{request.headers['Authorization']}\n{signature.canonical_request}".encode()
        body = gzip.compress(b"%s\n<Bytes>%s" % (text, text.hex(" ").encode()))
        headers = [("Content-Encoding", "gzip"), ("X-Amzn-Error", signature.value)]
        exchange.reply(403, body, headers)

    cloud.server.respond = quote
    output = cloud.python('a = send("GET", "prod.s3", "/k", "s3"); print(a.headers, a.text)')
    plain, listed = output.split("<Bytes>")
    signature = cloud.server.requests[0].headers["Authorization"][-64:]
    for text in (plain, bytes.fromhex(listed).decode()):
        assert "x-amz-security-token:" in text and "Signature=" in text
        assert not any(part in text for part in (TOKEN, KEY_ID, signature))


def test_the_key_is_nowhere_in_the_sandbox(cloud):
    workspace = cloud.workspace
    workspace.write("decoy.txt", DECOY)
    workspace.write(workspace.home / ".aws/config", f"[profile work]\nregion = {REGION}\n")
    workspace.write(
        workspace.home / ".aws/credentials",
        f"[work]\naws_access_key_id = {KEY_ID}\naws_secret_access_key = {KEY}\n",
    )
    cloud.aws.keys[KEY_ID] = Credentials(KEY_ID, KEY)
    env = {**NO_IMDS, "AWS_PROFILE": "work", "NOTE": DECOY, "COPY": f"is {KEY}"}
    output = cloud.sh(f"aws --profile work sts get-caller-identity; set +e\n{SEARCH}", env=env)
    assert ACCOUNT in output
    assert_only_decoys(output)
    assert workspace.files_holding(KEY) == [workspace.home / ".aws/credentials"]


@as_user
def test_a_login_is_renewed_by_a_program_that_the_agent_cannot_change(cloud):
    workspace = cloud.workspace
    cloud.aws.keys["ASIARENEWED"] = Credentials("ASIARENEWED", "made-up-second-key", "second-token")
    for name, (key_id, key) in zip(("first", "second"), cloud.aws.keys.items(), strict=True):
        fields = {"AccessKeyId": key_id, "SecretAccessKey": key.secret_key, "Version": 1}
        text = json.dumps({**fields, "SessionToken": key.token, "Expiration": "END"})
        workspace.write(workspace.home / ".aws" / name, text)
    # The first key lasts a few seconds from its last reading, until the agent has used it.
    program = workspace.write(
        "login.sh",
        f"""#!/bin/sh
        key=first span=8sec; [ -e {workspace.project}/used ] && key=second span=1hour
        sed "s/END/$(date -u -d $span +%FT%TZ)/" ~/.aws/$key""",
        0o755,
    )
    config = f"[default]\nregion = {REGION}\ncredential_process = {program}\n"
    workspace.write(workspace.home / ".aws/config", config)

    def tell_the_key(request, exchange):
        exchange.reply(200, b"new" if cloud.aws.verify(request).key_id != KEY_ID else b"old")

    cloud.server.respond = tell_the_key
    script = """
import time
print(os.access("login.sh", os.W_OK), send("GET", "prod.s3", "/k", "s3").text)
end = time.time() + 90
open("used", "w").close()
while (key := send("GET", "prod.s3", "/k", "s3").text) == "old" and time.time() < end:
    time.sleep(0.2)
print(key)
"""
    assert cloud.python(script, env=NO_IMDS).split() == ["False", "old", "new"]
    assert workspace.audit("secret_refreshed")


@as_user
def test_without_a_login_the_run_says_how_to_get_one(cloud):
    result = cloud.run("echo", "started", env=NO_IMDS)
    assert result.returncode != 0 and not result.stdout
    assert "aws sso login" in result.stderr
