"""What the rows share: a private network whose hosts are mocks, and runs under `coding`."""

# ruff: noqa: F811  (A fixture is asked for by its name.)
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import pytest
from conftest import authority, binary, namespace, scratch, serve, workspace  # noqa: F401
from support import KEY, TOOLS
from support.authority import Authority
from support.namespace import Namespace
from support.upstream import Exchange, Request, Responder, Upstream
from support.workspace import Workspace

# A wildcard leads only to a public address. This one is the namespace's, which has no way out.
ADDRESS = "11.22.33.44"
CODING = {"policy": None, "flags": ["--sandbox", "--profile", "coding"]}
once = pytest.mark.parametrize("workspace", ["user"], indirect=True)


def files(contents: Mapping[str, bytes], content_type: str = "text/html") -> Responder:
    def respond(request: Request, exchange: Exchange) -> None:
        body = contents.get(request.path)
        exchange.reply(404 if body is None else 200, body or b"", [("Content-Type", content_type)])

    return respond


@pytest.fixture
def network(workspace: Workspace, namespace: Namespace, authority: Authority) -> Namespace:
    """A namespace with the installed tools in /opt, where the launcher trusts the mocks."""
    # The checkout may be closed to the user, or hidden by the sandbox.
    namespace.bind(TOOLS.resolve(), "/opt")
    folders = ("clients/node_modules/.bin", "nodejs/bin", "go/bin", "rust/bin", "grpcurl/bin")
    workspace.env["PATH"] = ":".join(
        [*(str(Path("/opt", folder)) for folder in folders), workspace.env["PATH"]]
    )
    workspace.env["SSL_CERT_FILE"] = str(authority.certificate)
    return namespace


@pytest.fixture
def host(network: Namespace, serve: Callable[..., Upstream]) -> Callable[..., Upstream]:
    """Starts the one server that all of `names` lead to."""

    def start(respond: Responder, *names: str) -> Upstream:
        network.add_host(ADDRESS, *names)
        return serve(*names, respond=respond, listener=network.listen(ADDRESS, 443))

    return start


@pytest.fixture
def run(workspace: Workspace, network: Namespace) -> Callable[..., str]:
    """Runs a shell script that must succeed, by default under `coding`. Returns its output."""

    def run_script(script: str, **options: Any) -> str:
        profile = {} if "policy" in options else CODING
        result = workspace.sh(f"set -e\n{script}", **profile, **options)
        assert result.returncode == 0, result.stdout + result.stderr
        assert KEY not in result.stdout + result.stderr
        return result.stdout

    return run_script
