"""What the reader of AWS's protocols makes of requests, botocore's own among them."""

import re

import pytest
from support import BINARY

survey = pytest.importorskip("support.botocore_survey", reason="python3-botocore is not installed")

READER = BINARY.parent / "tests/aws/aws_reader"
EC2 = "POST https://ec2.us-east-1.amazonaws.com/"
SSM = "POST https://ssm.us-east-1.amazonaws.com/"
LAMBDA = "https://lambda.us-east-1.amazonaws.com/2015-03-31/functions"
BUCKET = "https://b.s3.us-east-1.amazonaws.com"
FORM = {"Content-Type": "application/x-www-form-urlencoded"}


def read(line, body="", headers=None):
    pairs = headers.items() if isinstance(headers, dict) else headers or ()
    return survey.ask(READER, [survey.Request(*line.split(), pairs, body)])[0]


def target(name):
    return {"X-Amz-Target": name, "Content-Type": "application/x-amz-json-1.1"}


def signed(service):
    return {"Authorization": f"AWS4-HMAC-SHA256 Credential=A/20260101/r/{service}/aws4_request"}


def deletion(*objects):
    return f"<Delete>{''.join(f'<Object>{one}</Object>' for one in objects)}</Delete>"


def test_every_operation_that_botocore_knows():
    verdicts = survey.survey(READER)
    assert len(verdicts) > 12000
    reads = [v for v in verdicts if v.effect == "read"]
    assert not [v for v in reads if v.method not in ("GET", "HEAD", "POST")]
    harmless = re.compile(
        "(Batch)?(Check|Count|Discover|Filter|Is[A-Z]|Select|Simulate|Validate)|TransactGetItems"
        "|Test(DNSAnswer|EventPattern|MetricFilter|Transformer)|DownloadDBLogFilePortion"
    )
    others = {v.name for v in reads if not survey.READ_NAME.match(v.operation)}
    assert {name for name in others if not harmless.match(name.partition(":")[2])} <= {
        *("logs:StartQuery", "logs:StopQuery", "logs:StartLiveTail", "s3:GetObject"),
        *("bedrock:InvokeModel", "bedrock:InvokeModelWithResponseStream"),
        *("bedrock:Converse", "bedrock:ConverseStream"),
    }
    # The rest have been retired or moved, or have another name in IAM.
    named = [v for v in verdicts if v.name.endswith(f":{v.operation}")]
    assert len(named) > 0.9 * len(verdicts)
    core = "cloudformation cloudwatch dynamodb ec2 ecs eks elbv2 iam lambda logs rds s3 sns sqs sts"
    lost = [v for v in verdicts if v.service in core.split() and v.effect in ("unknown", "problem")]
    assert {v.operation for v in lost} <= {"WriteGetObjectResponse"}


@pytest.mark.parametrize(
    ("line", "body", "headers", "expected"),
    [
        (EC2, "Action=DescribeInstances", FORM, "read ec2:DescribeInstances"),
        (EC2, "%41ction=Terminate%49nstances", {}, "write ec2:TerminateInstances"),
        (EC2, "Action=GetPasswordData", FORM, "credential ec2:GetPasswordData"),
        (EC2, "Action=DescribeNothing", FORM, "unknown ec2:Unknown"),
        (EC2, "Action=DescribeInstances+r", FORM, "unknown ec2:Unknown"),
        (EC2, "Action=", FORM, "unknown ec2:Unknown"),
        (
            "GET https://sts.amazonaws.com/?Action=GetCallerIdentity",
            "",
            {},
            "read sts:GetCallerIdentity",
        ),
        ("GET https://iam.amazonaws.com/?Action=DeleteUser", "", {}, "write iam:DeleteUser"),
        (
            "POST https://sts-fips.us-east-1.amazonaws.com/",
            "Action=AssumeRole&RoleArn=a%3Ab",
            FORM,
            "credential sts:AssumeRole a:b",
        ),
        (
            "POST https://sqs.cn-north-1.amazonaws.com.cn/",
            "Action=ReceiveMessage&QueueUrl=q",
            FORM,
            "write sqs:ReceiveMessage q",
        ),
        (SSM, '{"Name":"n"}', target("AmazonSSM.GetParameter"), "read ssm:GetParameter n"),
        (
            SSM,
            '{"WithDecryption":false}',
            target("AmazonSSM.GetParameters"),
            "read ssm:GetParameters",
        ),
        (
            SSM,
            '{"With\\u0044ecryption":true}',
            target("AmazonSSM.GetParameters"),
            "credential ssm:GetParameters",
        ),
        (
            SSM,
            '{"withdecryption":true}',
            target("AmazonSSM.GetParameters"),
            "credential ssm:GetParameters",
        ),
        (SSM, "Action=GetParameters&WithDecryption=1", FORM, "credential ssm:GetParameters"),
        (SSM, "...", target("AmazonSSM.ListCommands"), "read ssm:ListCommands"),
        (SSM, "{}", target("Logs_20140328.ListCommands"), "unknown ssm:Unknown"),
        (
            SSM,
            "{}",
            target("AmazonSSM.SendCommand,x.AmazonSSM.ListCommands"),
            "unknown ssm:Unknown",
        ),
        (
            "POST https://123456789012.ddb.us-east-1.amazonaws.com/",
            '{"TableName":"t"}',
            target("DynamoDB_20120810.Scan"),
            "read dynamodb:Scan t",
        ),
        (
            "POST https://monitoring.us-east-1.api.aws/service/GraniteServiceVersion20100801/operation/DeleteAlarms",
            "...",
            {"Content-Type": "application/cbor"},
            "write cloudwatch:DeleteAlarms",
        ),
        (f"GET {LAMBDA}/", "", {}, "read lambda:ListFunctions"),
        (f"GET {LAMBDA}/f", "", {}, "credential lambda:GetFunction f"),
        (f"GET {LAMBDA}/f/configuration", "", {}, "read lambda:GetFunctionConfiguration f"),
        (f"POST {LAMBDA}/f/invocations", "...", {}, "write lambda:InvokeFunction f"),
        (
            "GET https://apigateway.us-east-1.amazonaws.com/apikeys",
            "",
            {},
            "read apigateway:GetApiKeys",
        ),
        (
            "GET https://apigateway.us-east-1.amazonaws.com/apikeys?includeValues=true",
            "",
            {},
            "credential apigateway:GetApiKeys",
        ),
        ("PUT http://127.0.0.1/b/k", "...", signed("s3"), "write s3:PutObject b/k"),
        ("GET https://example.test/", "", {}, ""),
        ("GET https://s3.amazonaws.com/", "", {}, "read s3:ListBuckets"),
        (
            "GET https://s3.dualstack.eu-west-1.amazonaws.com/b?list-type=2&prefix=x",
            "",
            {},
            "read s3:ListBucket b",
        ),
        (
            "GET https://a.s3.b.s3-eu-west-1.amazonaws.com/k%20l",
            "",
            {},
            "read s3:GetObject a.s3.b/k l",
        ),
        (
            "GET https://ec2.s3.amazonaws.com/k?response-expires=1",
            "",
            {},
            "read s3:GetObject ec2/k",
        ),
        (
            "GET https://p-1.s3-accesspoint.us-east-1.amazonaws.com/k",
            "",
            {},
            "read s3:GetObject accesspoint:p-1/k",
        ),
        (f"GET {BUCKET}/?session", "", {}, "credential s3:CreateSession b"),
        (f"PUT {BUCKET}/k?x-id=PutObject", "...", FORM, "write s3:PutObject b/k"),
        (f"POST {BUCKET}/k?uploads", "", {}, "write s3:PutObject b/k"),
        (f"PUT {BUCKET}/k?uploadId=1&partNumber=1", "...", {}, "write s3:PutObject b/k"),
        (f"POST {BUCKET}/k?uploadId=1", "...", {}, "write s3:PutObject b/k"),
        (f"PUT {BUCKET}/k?%61cl", "...", {}, "write s3:PutObjectAcl b/k"),
        (f"PUT {BUCKET}/k?uploadId=1&acl", "...", {}, "unknown s3:Unknown"),
        (f"PUT {BUCKET}/k?novelty", "...", {}, "unknown s3:Unknown"),
        (f"POST {BUCKET}/", "...", {}, "unknown s3:Unknown"),
        ("PUT https://s3.amazonaws.com/b%2Fx/k", "...", {}, "unknown s3:Unknown"),
        ("PUT https://s3.amazonaws.com//b/k", "...", {}, "unknown s3:Unknown"),
        (f"DELETE {BUCKET}/k?versionId=1", "", {}, "write s3:DeleteObjectVersion b/k"),
        (f"GET {BUCKET}/a+b", "", {}, "read s3:GetObject b/a+b|read s3:GetObject b/a b"),
        (
            f"PUT {BUCKET}/k",
            "",
            {"x-amz-copy-source": "/c%2Fl?versionId=1"},
            "write s3:PutObject b/k|read s3:GetObject c/l",
        ),
        (
            f"PUT {BUCKET}/k?X-Amz-Copy-Source=c/l",
            "",
            {},
            "write s3:PutObject b/k|read s3:GetObject c/l",
        ),
        (
            f"PUT {BUCKET}/k",
            "...",
            {"x-amz-acl": "public-read"},
            "write s3:PutObject b/k|write s3:PutObjectAcl b/k",
        ),
        (
            f"POST {BUCKET}/?delete",
            deletion("<Key>a&amp;b</Key>", "<Key>c</Key><VersionId>1</VersionId>"),
            {},
            "write s3:DeleteObject b/a&b|write s3:DeleteObjectVersion b/c",
        ),
    ],
)
def test_readings(line, body, headers, expected):
    assert read(line, body, headers) == expected.split("|")


@pytest.mark.parametrize(
    "host",
    [
        "abc.execute-api.us-east-1.amazonaws.com",
        "ec2.us-east-1.elb.amazonaws.com",
        "s3.elb.us-east-1.amazonaws.com",
        "ec2-192-0-2-1.us-west-2.compute.amazonaws.com",
        "ec2-192-0-2-1.compute-1.amazonaws.com",
        "abc.lambda-url.us-east-1.on.aws",
        "search-logs-abc.us-east-1.es.amazonaws.com",
        "abc.gr7.us-east-1.eks.amazonaws.com",
        "db.abc.us-east-1.rds.amazonaws.com",
        "b.s3-website-us-east-1.amazonaws.com",
        "b.s3-website.us-east-1.amazonaws.com",
        "p-1.s3-object-lambda.us-east-1.amazonaws.com",
    ],
)
def test_hosts_that_customers_control_are_unknown(host):
    assert read(f"GET https://{host}/?Action=DescribeInstances") == ["unknown aws:Unknown"]


@pytest.mark.parametrize(
    ("line", "body", "headers", "cause"),
    [
        (f"{EC2}?Action=DescribeInstances", "Action=RunInstances", {}, "both its query"),
        (EC2, "Action=DescribeInstances&action=RunInstances", FORM, "more than one place"),
        (EC2, "Action=DescribeInstances&Operation=RunInstances", FORM, "more than one place"),
        (EC2, "Action=DescribeInstances&a=b;Action=RunInstances", FORM, '";"'),
        (EC2, "Action=DescribeInstances", {"Content-Encoding": "gzip"}, "compressed"),
        (EC2, "Action=DescribeInstances", signed("iam"), "another service"),
        (EC2, "...", FORM, "needs the body"),
        (f"{SSM}?Action=SendCommand", "{}", target("AmazonSSM.ListCommands"), "target and a query"),
        (SSM, "Action=SendCommand", target("AmazonSSM.ListCommands") | FORM, "Content-Type"),
        (
            SSM,
            "{}",
            [*target("AmazonSSM.ListCommands").items(), ("x-amz-target", "a.B")],
            "more than one place",
        ),
        (SSM, '{"Name":"a","Name":"b"}', target("AmazonSSM.GetParameter"), "repeats"),
        (SSM, '{"Name":"a","name":"b"}', target("AmazonSSM.GetParameter"), "case"),
        (f"GET {LAMBDA}?Action=DeleteFunction", "", {}, "more than one place"),
        (f"GET {LAMBDA}", "", target("a.B"), "more than one place"),
        (f"GET {LAMBDA}/f", "", {"X-HTTP-Method-Override": "DELETE"}, "overrides"),
        (f"GET {LAMBDA}/f%2F..%2Fg/configuration", "", {}, "segment"),
        (f"PUT {BUCKET}/tmp/%2e%2E/k", "...", {}, "segment"),
        (f"PUT {BUCKET}/k", "", {"x-amz-copy-source": "b/../c/k"}, "segment"),
        (f"POST {BUCKET}/?delete", deletion("<Key>tmp/../k</Key>"), {}, "segment"),
        (f"POST {BUCKET}/?delete", deletion("<Key>a<!-- -->b</Key>"), {}, "plain XML"),
        (f"POST {BUCKET}/?delete", deletion("<Key>a</Key><Key>b</Key>"), {}, "plain XML"),
        (f"POST {BUCKET}/?delete", deletion("<Key>a</Key>", "<x:Key>b</x:Key>"), {}, "plain XML"),
        (f"POST {BUCKET}/?delete", deletion("<Key>&#46;&#46;/k</Key>"), {}, "plain XML"),
    ],
)
def test_two_readings_are_refused(line, body, headers, cause):
    kind, *problem = read(line, body, headers)
    assert kind == "problem" and cause in problem[0]
