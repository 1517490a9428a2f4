"""A server that stands for AWS, and checks each request's signature with botocore."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import parse_qs, unquote

from botocore.auth import S3SigV4Auth, SigV4Auth  # type: ignore[import]
from botocore.awsrequest import AWSRequest  # type: ignore[import]
from botocore.credentials import Credentials  # type: ignore[import]

from support import KEY
from support.upstream import Exchange, Request

REGION = "eu-west-1"
# For `serve(*HOSTS, respond=Aws())`, and for `route`.
HOSTS = (
    *(
        f"{name}.{REGION}.amazonaws.com"
        for name in (
            "ec2",
            "sts",
            "secretsmanager",
            "logs",
            "lambda",
            "s3",
            "scratch.s3",
            "prod.s3",
        )
    ),
    "sts.amazonaws.com",
)
ACCOUNT = "123456789012"
KEY_ID = "ASIAMADEUPFORTESTS01"
TOKEN = "made-up/session+token/5c1d7e9b3a=="
# The made-up login of a user, for the environment outside the sandbox.
LOGIN = {
    "AWS_ACCESS_KEY_ID": KEY_ID,
    "AWS_SECRET_ACCESS_KEY": KEY,
    "AWS_SESSION_TOKEN": TOKEN,
    "AWS_DEFAULT_REGION": REGION,
    "AWS_EC2_METADATA_DISABLED": "true",
}

_AUTHORIZATION = re.compile(
    r"AWS4-HMAC-SHA256 Credential=(\w+)/(\d{8}/([\w-]+)/([\w-]+)/aws4_request), "
    r"SignedHeaders=(\S+), Signature=(\w{64})"
)
_QUERY_ANSWERS = {
    "GetCallerIdentity": f"<GetCallerIdentityResult><Account>{ACCOUNT}</Account>"
    "</GetCallerIdentityResult>",
    "DescribeInstances": "<reservationSet><item><instancesSet><item><instanceId>i-0abc</instanceId>"
    "</item></instancesSet></item></reservationSet>",
}


class Rejected(Exception):
    """Why a request is not authentic."""


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@dataclass
class Signature:
    """A request's signature that has been found right."""

    key_id: str
    service: str
    canonical_request: str
    value: str
    _scope: str
    _signer: SigV4Auth
    _request: AWSRequest

    def check_next(self, kind: str, hashes: str, given: bytes) -> None:
        """Checks the next signature within an aws-chunked body."""
        time = self._request.context["timestamp"]
        text = f"AWS4-HMAC-SHA256-{kind}\n{time}\n{self._scope}\n{self.value}\n{hashes}"
        self.value = self._signer.signature(text, self._request)
        if self.value.encode() != given:
            raise Rejected(f"a signature of the {kind} is wrong")


def _chunks(body: bytes, signature: Signature, kind: str) -> Iterator[bytes]:
    signed, at, size = "HMAC" in kind, 0, 1
    while size:
        end = body.index(b"\r\n", at)
        size_text, _, given = body[at:end].partition(b";chunk-signature=")
        size = int(size_text, 16)
        data = body[end + 2 : end + 2 + size]
        if signed:
            signature.check_next("PAYLOAD", f"{_sha256(b'')}\n{_sha256(data)}", given)
        yield data
        at = end + size + (4 if size else 2)
    if signed and kind.endswith("TRAILER"):
        *lines, last = body[at:].split()
        hashed = _sha256(b"".join(line + b"\n" for line in lines))
        signature.check_next("TRAILER", hashed, last.removeprefix(b"x-amz-trailer-signature:"))


class Aws:
    """A responder. It keeps S3's objects, and gives a small answer to every other call."""

    def __init__(self) -> None:
        self.keys = {KEY_ID: Credentials(KEY_ID, KEY, TOKEN)}
        self.objects: dict[str, bytes] = {}  # by "bucket/key"
        self.accepted: list[Signature] = []
        self.rejected: list[str] = []
        self._parts: dict[int, bytes] = {}

    def __call__(self, request: Request, exchange: Exchange) -> None:
        try:
            signature = self.verify(request)
            body = request.body
            if (kind := request.headers.get("x-amz-content-sha256", "")).startswith("STREAMING"):
                body = b"".join(_chunks(body, signature, kind))
        except Rejected as cause:
            self.rejected.append(str(cause))
            error = f"<Error><Code>SignatureDoesNotMatch</Code><Message>{cause}</Message></Error>"
            return exchange.reply(403, error.encode())
        self.accepted.append(signature)
        if signature.service == "s3":
            return self._s3(request, body, exchange)
        if "form-urlencoded" not in request.headers.get("Content-Type", ""):
            return exchange.reply(200, b"{}", [("Content-Type", "application/json")])
        action = parse_qs(body.decode())["Action"][0]
        answer = _QUERY_ANSWERS.get(action, f"<{action}Result/>")
        return exchange.reply(200, f"<{action}Response>{answer}</{action}Response>".encode())

    def verify(self, request: Request) -> Signature:
        headers = request.headers
        match = _AUTHORIZATION.fullmatch(",".join(headers.get_all("Authorization", [])))
        if not match or match[1] not in self.keys:
            raise Rejected("no known key has signed it")
        key_id, scope, region, service, names, given = match.groups()
        key, signed = self.keys[key_id], names.split(";")
        if headers.get("X-Amz-Security-Token") != key.token:
            raise Rejected("the session token is wrong")
        needed = {"host", *(name.lower() for name in headers if name.lower().startswith("x-amz-"))}
        if not needed <= set(signed):
            raise Rejected("a header is not signed")
        stated = headers.get("x-amz-content-sha256", "")
        if len(stated) == 64 and stated != _sha256(request.body):
            raise Rejected("the body has another hash")

        url = f"https://{headers['Host']}{request.target}"
        values = {name: ",".join(headers.get_all(name, [])) for name in signed}
        copy = AWSRequest(request.method, url, values, request.body)
        copy.context["timestamp"] = headers["X-Amz-Date"]
        signer = (S3SigV4Auth if service == "s3" else SigV4Auth)(key, service, region)
        canonical = signer.canonical_request(copy)
        if signer.signature(signer.string_to_sign(copy, canonical), copy) != given:
            raise Rejected("the signature is wrong")
        return Signature(key_id, service, canonical, given, scope, signer, copy)

    def _s3(self, request: Request, body: bytes, exchange: Exchange) -> None:
        bucket, in_host, _ = request.headers["Host"].partition(".s3.")
        name = (bucket * bool(in_host) + unquote(request.path)).lstrip("/")
        query = parse_qs(request.target.partition("?")[2], keep_blank_values=True)
        answer = b""
        if "uploads" in query:
            answer = b"<Result><UploadId>upload</UploadId></Result>"
        elif "partNumber" in query:
            self._parts[int(query["partNumber"][0])] = body
        elif "uploadId" in query:
            self.objects[name] = b"".join(self._parts.pop(part) for part in sorted(self._parts))
            answer = b"<Result/>"
        elif request.method == "PUT":
            self.objects[name] = body
        elif request.method == "DELETE":
            self.objects.pop(name, None)
        elif name in self.objects:
            answer = self.objects[name]
        elif "/" in name.rstrip("/"):
            return exchange.reply(404, b"<Error><Code>NoSuchKey</Code></Error>")
        else:
            answer = b"<Result><Buckets/></Result>"
        headers = [("ETag", '"tag"'), ("Last-Modified", "Thu, 01 Jan 2026 00:00:00 GMT")]
        return exchange.reply(200, answer, headers)
