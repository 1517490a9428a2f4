"""Rules on AWS's operations, as the aws CLI and boto meet them in the sandbox."""

import shutil

import pytest

HOSTS = [
    *(f"{name}.us-west-2.amazonaws.com" for name in ("ec2", "sns", "logs", "lambda")),
    *(f"{name}.s3.us-west-2.amazonaws.com" for name in ("scratch", "other")),
    "route53.amazonaws.com",
]
RULES = """
[[network.scratch.rules]]
endpoint = "*.amazonaws.com"
operation = "s3:PutObject"
resource = "scratch/*"
action = "allow"
"""
SETTINGS = """
export AWS_EC2_METADATA_DISABLED=true AWS_DEFAULT_REGION=us-west-2
export AWS_ACCESS_KEY_ID=made-up AWS_SECRET_ACCESS_KEY=made-up
"""
CALLS = """
import boto3, botocore.exceptions
for service, call, parameters in [
    ("ec2", "terminate_instances", {"InstanceIds": ["i-1"]}),
    ("sns", "delete_topic", {"TopicArn": "t"}),
    ("logs", "delete_log_group", {"logGroupName": "g"}),
    ("lambda", "delete_function", {"FunctionName": "f"}),
    ("route53", "delete_hosted_zone", {"Id": "z"}),
    ("s3", "delete_object", {"Bucket": "scratch", "Key": "<&>"}),
]:
    try:
        getattr(boto3.client(service), call)(**parameters)
    except botocore.exceptions.ClientError as error:
        print(error.response["Error"]["Code"], repr(error.response["Error"]["Message"]))
"""


def answer(request, exchange):
    exchange.reply(200, b"<Result><UploadId>1</UploadId></Result>", [("ETag", '"e"')])


@pytest.fixture
def cloud(serve, route):
    server = serve(*HOSTS, respond=answer)
    return server, RULES + route({f"{host}:443": server.port for host in HOSTS})


def test_boto_shows_the_refusal_in_each_protocol(workspace, cloud):
    pytest.importorskip("boto3", reason="python3-boto3 is not installed")
    server, policy = cloud
    workspace.write("calls.py", CALLS)
    result = workspace.sh(SETTINGS + "/usr/bin/python3 calls.py", policy=policy)
    lines = result.stdout.splitlines()
    events = workspace.audit("denied")
    assert len(lines) == 6, result.stderr
    for line, event in zip(lines, events, strict=True):
        assert line.startswith("AccessDenied") and "stashbase" in line
        assert event["event_id"] in line
    assert not server.request_lines


@pytest.mark.skipif(not shutil.which("/usr/bin/aws"), reason="awscli is not installed")
def test_one_exception_covers_a_multipart_upload_to_its_bucket_alone(workspace, cloud):
    server, policy = cloud
    workspace.write("large", bytes(9 << 20))
    upload = "/usr/bin/aws s3 cp --no-progress large s3://{}/k; echo status $?\n"
    script = SETTINGS + upload.format("scratch") + upload.format("other")
    result = workspace.sh(script, policy=policy, flags=["--sandbox", "--no-guard"])
    assert "status 0\n" in result.stdout and result.stdout.endswith("status 1\n"), result.stderr
    assert "(AccessDenied)" in result.stderr and "stashbase" in result.stderr
    assert sorted(line.split()[0] for line in server.request_lines) == [b"POST"] * 2 + [b"PUT"] * 2
