"""The chain that the agent is shown, and who trusts it."""

import hashlib
import re
import shutil
import subprocess
from pathlib import Path

import pytest

POLICY = 'egress_hosts = ["api.example.test"]\n'
SYSTEM_BUNDLE = Path("/etc/ssl/certs/ca-certificates.crt")
# Without its variables, curl reads only the system's trust store.
SYSTEM_TRUST_CURL = 'env -i HTTPS_PROXY="$HTTPS_PROXY" curl -sS https://api.example.test'
UNTRUSTED = 60  # curl's exit status


def certificates(text):
    return set(re.findall(r"-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----", text))


@pytest.mark.parametrize(
    "host, check",
    [
        ("api.example.test", "-verify_hostname"),
        (f"{'a' * 60}.{'b' * 60}.example.test", "-verify_hostname"),
        ("192.0.2.7", "-verify_ip"),
    ],
    ids=["name", "long name", "address"],
)
def test_the_chain_passes_strict_verification(workspace, namespace, host, check):
    result = workspace.sh(f"""
        proxy=${{HTTPS_PROXY#http://}}
        openssl s_client -proxy "${{proxy%/}}" -connect {host}:443 </dev/null >leaf.pem
        openssl verify -x509_strict -auth_level 2 -purpose sslserver {check} {host} \\
            -no-CApath -no-CAstore -CAfile "$NODE_EXTRA_CA_CERTS" leaf.pem
    """)
    assert result.stdout == "leaf.pem: OK\n", result.stderr


def test_bundles_for_raw_tcp_hold_the_system_roots_and_a_new_authority_each_run(workspace):
    system = certificates(SYSTEM_BUNDLE.read_text())
    variables = "SSL_CERT_FILE CURL_CA_BUNDLE REQUESTS_CA_BUNDLE GIT_SSL_CAINFO AWS_CA_BUNDLE"
    authorities = set()
    for variable in variables.split():
        bundle = workspace.sh(f'cat "${variable}"', policy='raw_tcp = ["db.test:5432"]').stdout
        assert "PRIVATE KEY" not in bundle
        assert certificates(bundle) > system
        authorities |= certificates(bundle) - system
    assert len(authorities) == len(variables.split())


def test_trust_proxy_ca_changes_only_the_sandboxs_view(workspace, routes):
    before = SYSTEM_BUNDLE.read_bytes()
    assert workspace.sh(SYSTEM_TRUST_CURL, policy=POLICY + routes).returncode == UNTRUSTED
    flags = ["--sandbox", "--trust-proxy-ca"]
    command = workspace.agent(
        "sh", "-c", f"{SYSTEM_TRUST_CURL}; cat", policy=POLICY + routes, flags=flags
    )
    with workspace.popen(*command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as launcher:
        assert launcher.stdout.readline() == b"hello from upstream\n"
        assert SYSTEM_BUNDLE.read_bytes() == before


@pytest.fixture
def store(workspace, namespace):
    """Gives the namespace its own copy of the trust store. Returns a way to fingerprint it."""
    copy = workspace.root / "store"
    for folder in ("etc/ssl/certs", "usr/local/share/ca-certificates"):
        shutil.copytree(f"/{folder}", copy / folder, symlinks=True)
        namespace.bind(copy / folder, f"/{folder}")
    # Hooks would update other programs' stores, of which there is no copy.
    namespace.bind(workspace.mkdir(workspace.root / "no-hooks"), "/etc/ca-certificates/update.d")
    workspace.outside("update-ca-certificates")

    def fingerprint():
        bundle = (copy / SYSTEM_BUNDLE.relative_to("/")).read_bytes()
        return {str(path) for path in copy.rglob("*")} | {hashlib.sha256(bundle).hexdigest()}

    return fingerprint


UNSANDBOXED = ["--no-sandbox", "--trust-proxy-ca"]
as_root = pytest.mark.parametrize("workspace", ["root"], indirect=True)


@as_root
def test_without_the_sandbox_the_store_is_changed_for_the_run(
    workspace, namespace, store, serve, route
):
    server = serve("api.example.test", listener=namespace.listen("127.0.0.1", 0))
    policy = POLICY + route({"api.example.test:443": server.port})
    before = store()
    untrusted = workspace.sh(SYSTEM_TRUST_CURL, policy=policy, flags=["--no-sandbox"])
    assert untrusted.returncode == UNTRUSTED
    result = workspace.sh(SYSTEM_TRUST_CURL, policy=policy, flags=UNSANDBOXED)
    assert result.stdout == "hello from upstream\n", result.stderr
    assert store() == before


@as_root
def test_an_entry_outlives_other_runs_but_not_its_own_crash(workspace, store):
    before = store()
    command = workspace.agent("sh", "-c", "echo ready; cat", flags=UNSANDBOXED)
    with workspace.popen(*command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as launcher:
        assert launcher.stdout.readline() == b"ready\n"
        during = store()
        assert during != before
        assert workspace.run("true", flags=UNSANDBOXED).returncode == 0
        assert store() == during
        launcher.kill()
    assert workspace.run("true", flags=["--no-sandbox"]).returncode == 0
    assert store() == before
