"""Times everyday work inside a run and outside, at a usual size and at ten times that."""

import json
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from everyday_origin import FILES_IN_PACKAGE, Origin
from processes import Failure
from support.authority import Authority
from support.upstream import Upstream

_TOKEN = "made-up-for-the-benchmark-0123456789"
_ROOTS = Path("/etc/ssl/certs/ca-certificates.crt")
_HOST = "api.example.test"
_MCP_HOST = "mcp.example.test"
_BUCKET = "scratch.s3.eu-west-1.amazonaws.com"
_HOSTS = (_HOST, _MCP_HOST, _BUCKET)
_PROFILE = f"""
[guard]
allow = ["npm ci"]

[secrets.TOKEN]
hosts = ["{_HOST}", "{_MCP_HOST}"]

[mcp_servers.tracker]
url = "https://{_MCP_HOST}/mcp"
binding = "TOKEN"
allow_tools = ["get_*"]

[[network.scratch.rules]]
endpoint = "{_BUCKET}"
operation = "s3:PutObject"
action = "allow"
"""
# Stands in for the CLI, which the login asks for its key.
_AWS = """#!/bin/sh
case "$*" in
  *export*) echo '{"Version":1,"AccessKeyId":"AKIAMADEUP0123456789","SecretAccessKey":"%s"}' ;;
  *) echo eu-west-1 ;;
esac
""" % ("madeUp0123" * 4)
_CURL = 'curl -fsS -H "Authorization: Bearer $TOKEN"'
_CLONE = 'git -c "http.extraHeader=Authorization: Bearer $TOKEN" clone -q $URL/project.git work'


@dataclass
class Site:
    project: Path
    origin: Origin
    url: str
    size: int


def _lock_file(site: Site) -> None:
    names = {f"p{n}": f"{site.url}/package/{n}/p.tgz" for n in range(site.size)}
    root = {"dependencies": dict.fromkeys(names, "1.0.0")}
    locked = {
        f"node_modules/{name}": {"version": "1.0.0", "resolved": url} for name, url in names.items()
    }
    work = site.project / "work"
    work.mkdir()
    (work / "package.json").write_text(json.dumps(root))
    (work / "package-lock.json").write_text(
        json.dumps({"lockfileVersion": 3, "packages": {"": root, **locked}})
    )
    (work / ".npmrc").write_text(f"{site.url.removeprefix('https:')}/:_authToken=${{TOKEN}}\n")


def _tree(site: Site) -> None:
    for number in range(site.size):
        folder = site.project / f"work/p{number // FILES_IN_PACKAGE}/lib/{number % 2}"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{number}.js").write_text(str(number))


def _two_commits(site: Site) -> None:
    _tree(site)
    commit = "git -c user.name=a -c user.email=a@example.test commit -qm"
    script = f"git init -q && {commit} a --allow-empty && git add . && {commit} b"
    subprocess.run(script, shell=True, cwd=site.project / "work", check=True)


def _upload(site: Site) -> None:
    (site.project / "work").mkdir()
    chunk = b"%x;chunk-signature=" + b"0" * 64 + b"\r\n%b\r\n"
    body = chunk % (65536, bytes(65536)) * (site.size * 1_000_000 // 65536) + chunk % (0, b"")
    (site.project / "work/body").write_bytes(body)


@dataclass
class Job:
    title: str
    unit: str
    usual: int
    script: str  # Has $URL, $SIZE and $TOKEN.
    prepare: Callable[[Site], None] = lambda site: None
    host: str = _HOST
    also_landlock: bool = False


JOBS = {
    "npm": Job(
        "`npm ci`",
        "packages",
        20,
        "cd work && npm ci --no-audit --fetch-retries 0 --no-update-notifier --cache cache",
        _lock_file,
        also_landlock=True,
    ),
    "clone": Job(
        "`git clone`",
        "files",
        300,
        _CLONE,
        lambda site: site.origin.host_repository(site.size),
        also_landlock=True,
    ),
    "checkout": Job(
        "`git checkout` and back",
        "files",
        300,
        "cd work && git checkout -q HEAD~ && git checkout -q -",
        _two_commits,
        also_landlock=True,
    ),
    "remove": Job("`rm -rf`", "files", 500, "rm -rf work", _tree, also_landlock=True),
    "search": Job("`grep -r`", "files", 500, "grep -rc 1 work", _tree, also_landlock=True),
    "programs": Job(
        "Starting `git`",
        "times",
        30,
        "for n in $(seq $SIZE); do git --version; done",
        also_landlock=True,
    ),
    "capture": Job(
        "`curl`, ignoring the proxy",
        "connections",
        5,
        f'{_CURL} --noproxy "*" --http1.1 -H "Connection: close" "$URL/[1-$SIZE]"',
    ),
    **{
        coding: Job(
            f"A chunked body in `{coding}`",
            "MB",
            5,
            f"{_CURL} --compressed $URL/body/{coding}/${{SIZE}}000000",
        )
        for coding in ("gzip", "br", "zstd")
    },
    **{
        kind: Job(
            f"WebSocket, {kind}",
            "messages",
            20_000,
            f"/usr/bin/python3 everyday_client.py $URL/socket/{kind}/$SIZE $SIZE",
        )
        for kind in ("plain", "deflated")
    },
    "mcp": Job(
        "MCP's `tools/list`, 20 times",
        "tools",
        50,
        _CURL + r' --json "{\"jsonrpc\":\"2.0\",\"id\":$SIZE,\"method\":\"tools/list\"}"'
        ' $(yes "$URL/mcp" | head -20)',
        host=_MCP_HOST,
    ),
    "upload": Job(
        "An upload to S3 in signed chunks",
        "MB",
        10,
        "curl -fsS -T work/body -H 'x-amz-content-sha256: STREAMING-AWS4-HMAC-SHA256-PAYLOAD'"
        ' -H "Authorization: AWS4-HMAC-SHA256 Credential=$AWS_ACCESS_KEY_ID/20260101/eu-west-1/s3/'
        f'aws4_request, SignedHeaders=host, Signature={"0" * 64}" $URL/object',
        _upload,
        host=_BUCKET,
    ),
}


class Bench:
    """A home folder, a project with a hidden `.env`, and the origin."""

    def __init__(self, binary: Path, root: Path) -> None:
        authority = Authority(root / "authority")
        self._origin = Origin(root, _TOKEN)
        self.server = Upstream(authority.server_context("127.0.0.1", *_HOSTS), self._origin)
        self._project = root / "project"
        for folder in (self._project, root / "home", root / "bin"):
            folder.mkdir()
        (self._project / ".env").write_text("PASSWORD=made-up-and-hidden\n")
        shutil.copy(Path(__file__).with_name("everyday_client.py"), self._project)
        (root / "bin/aws").write_text(_AWS)
        (root / "bin/aws").chmod(0o755)
        routes = ", ".join(f'"{host}:443" = "127.0.0.1:{self.server.port}"' for host in _HOSTS)
        (root / "profile.toml").write_text(
            f'logins = ["aws"]\n{_PROFILE}[filesystem]\ndeny_read = [".env"]\n'
            f'[upstream]\nca_files = ["{authority.certificate}"]\nresolve = {{ {routes} }}\n'
        )
        self._run = [str(binary), "agent", "run", "--silent", "--sandbox"]
        self._run += ["--policy-file", str(root / "profile.toml")]
        path = f"{root}/bin:/usr/local/bin:/usr/bin:/bin"
        self._env = {"HOME": str(root / "home"), "PATH": path, "TOKEN": _TOKEN}
        trust = ("SSL_CERT_FILE", "CURL_CA_BUNDLE", "GIT_SSL_CAINFO", "npm_config_cafile")
        # Clients take long to read the system's roots, as they do in everyday use.
        (root / "roots.pem").write_text(_ROOTS.read_text() + authority.certificate.read_text())
        self._trust = dict.fromkeys(trust, str(root / "roots.pem"))

    def time(self, job: Job, size: int, backend: str | None) -> float:
        """With no back end, the job runs without stashbase."""
        url = f"https://{job.host}" if backend else f"https://127.0.0.1:{self.server.port}"
        shutil.rmtree(self._project / "work", ignore_errors=True)
        job.prepare(Site(self._project, self._origin, url, size))
        way = [*self._run, "--backend", backend, "--"] if backend else []
        start = time.perf_counter()
        result = subprocess.run(
            [*way, "sh", "-c", f"URL={url} SIZE={size}; {job.script}"],
            env=self._env if backend else self._env | self._trust,
            cwd=self._project,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )
        if result.returncode != 0:
            raise Failure(f"{job.title}: exit status {result.returncode}: {result.stderr}")
        return time.perf_counter() - start

    def row(self, job: Job, size: int, rounds: int) -> list[str]:
        ways = [None, "native", *(["landlock"] if job.also_landlock else [])]
        self.time(job, size, None)  # The origin makes its content now.
        turns = [[self.time(job, size, way) for way in ways] for _ in range(rounds)]
        cells = [f"{median(side) * 1e3:,.0f}" for side in zip(*turns, strict=True)]
        return [job.title, f"{size:,} {job.unit}", *cells, ""][:5]


def everyday_rows(binary: Path, root: Path, rounds: int, scales: list[int]) -> Iterator[list[str]]:
    """The table, with its heading. `root` is an empty folder."""
    bench = Bench(binary, root)
    yield ["Work", "Size", "Outside, ms", "Inside, ms", "Landlock, ms"]
    yield ["---", "--:", "--:", "--:", "--:"]
    try:
        for job in JOBS.values():
            for scale in scales:
                yield bench.row(job, job.usual * scale, -(-rounds // scale))
    finally:
        bench.server.close()
