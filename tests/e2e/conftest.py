"""Fixtures of the end-to-end tests. A test that takes `workspace` runs as root and as a user."""

import json
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest
from support import BINARY
from support.authority import Authority
from support.browser import MODULES, Browser
from support.namespace import Namespace
from support.running import Running
from support.upstream import Responder, Upstream, say_hello
from support.workspace import Workspace

# The names that `upstream` answers to.
HOSTS = ("api.example.test", "other.example.test")


def pytest_configure() -> None:
    """A shell starts a background job with these ignored, which every agent would inherit."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for name in (signal.SIGQUIT, signal.SIGHUP, signal.SIGTSTP, signal.SIGTTIN, signal.SIGTTOU):
        signal.signal(name, signal.SIG_DFL)


@pytest.fixture(scope="session")
def scratch() -> Iterator[Path]:
    """A folder that every user can enter, which pytest's own temporary folders are not."""
    folder = Path(tempfile.mkdtemp(prefix="stashbase-test-", dir="/var/tmp"))
    folder.chmod(0o755)
    yield folder
    subprocess.run(["chmod", "-R", "u+rwX", folder], check=False)
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
def binary(scratch: Path) -> Path:
    """A copy of the program, since the checkout may be closed to other users."""
    if not BINARY.is_file():
        pytest.exit(f"{BINARY} does not exist: run scripts/test, or set STASHBASE", returncode=2)
    (scratch / "bin").mkdir()
    return Path(shutil.copy(BINARY, scratch / "bin/stashbase"))


@pytest.fixture(params=["root", "user"])
def workspace(request: pytest.FixtureRequest, scratch: Path, binary: Path) -> Workspace:
    uid, gid = os.geteuid(), os.getegid()
    if request.param == "root" and uid != 0:
        pytest.skip("the tests were not started as root")
    if request.param == "user" and uid == 0:
        # Not `nobody`: that id also stands for every unmapped owner in a user namespace.
        account = pwd.getpwnam("daemon")
        uid, gid = account.pw_uid, account.pw_gid
    return Workspace(Path(tempfile.mkdtemp(dir=scratch)), binary, uid, gid)


@pytest.fixture
def namespace(workspace: Workspace) -> Iterator[Namespace]:
    """Moves the workspace's commands into a private network and mount namespace."""
    private = Namespace(workspace.root)
    workspace.prefix = private.prefix
    yield private
    private.close()


@pytest.fixture
def start(workspace: Workspace) -> Iterator[Callable[..., Running]]:
    """Starts agents that keep running. The arguments are those of Running, less the workspace."""
    runs: list[Running] = []

    def begin(policy: str | None, **options: Any) -> Running:
        runs.append(Running(workspace, policy, **options))
        return runs[-1]

    yield begin
    for run in runs:
        run.close()


@pytest.fixture(scope="session")
def authority(scratch: Path) -> Authority:
    return Authority(scratch / "authority")


@pytest.fixture
def serve(authority: Authority) -> Iterator[Callable[..., Upstream]]:
    """Starts servers: with a certificate for `hosts`, or in cleartext if there are none."""
    servers: list[Upstream] = []

    def start(
        *hosts: str, respond: Responder = say_hello, listener: socket.socket | None = None
    ) -> Upstream:
        tls = authority.server_context(*hosts) if hosts else None
        servers.append(Upstream(tls, respond, listener))
        return servers[-1]

    yield start
    for server in servers:
        server.close()


@pytest.fixture
def upstream(serve: Callable[..., Upstream]) -> Upstream:
    """A TLS server for HOSTS. Set its `respond` to change the answer."""
    return serve(*HOSTS)


@pytest.fixture
def route(authority: Authority) -> Callable[[dict[str, int]], str]:
    """Makes the [upstream] table that sends each "host:port" to a loopback port."""

    def table(ports: dict[str, int]) -> str:
        entries = ", ".join(f'"{name}" = "127.0.0.1:{port}"' for name, port in ports.items())
        trusted = json.dumps([str(authority.certificate)])
        return f"\n[upstream]\nca_files = {trusted}\nresolve = {{ {entries} }}\n"

    return table


@pytest.fixture
def routes(upstream: Upstream, route: Callable[[dict[str, int]], str]) -> str:
    """Append this to a profile, and https://api.example.test and the other HOSTS are `upstream`."""
    return route({f"{host}:443": upstream.port for host in HOSTS})


@pytest.fixture(scope="session")
def browser(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Browser]:
    chromium = shutil.which("chromium")
    if not chromium or not MODULES.is_dir():
        pytest.skip("Chromium or playwright-core is missing: scripts/test installs them")
    running = Browser(chromium, tmp_path_factory.mktemp("browser"))
    yield running
    running.close()


@pytest.fixture
def page(browser: Browser) -> Iterator[Any]:
    """A blank page in Chromium. Name it last, so that it closes before the servers that it uses."""
    blank = browser.open()
    yield blank
    faults = blank.take_faults()
    blank.context().close()
    assert not faults, "\n".join(faults)
