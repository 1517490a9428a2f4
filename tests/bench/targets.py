"""The programs under test, each set up to swap a placeholder for the token on its way out."""

import json
import os
import random
import shutil
import string
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from string import Template

from processes import Command, free_port
from support.authority import Authority

TOKEN = "made-up-benchmark-token"
PLACEHOLDER = "placeholder"
CAPTURED_HOST = "api.bench.test"
PEERS = ("squid", "srt", "mitmproxy", "varlock")
_KEY_PREFIXES = ("sk-", "sk-ant-api03-", "ghp_", "github_pat_", "AIza", "xoxb-", "npm_", "")


@dataclass(frozen=True)
class Site:
    """What every target is measured against."""

    stashbase: Path
    client: Path
    authority: Authority
    origin_port: int


@dataclass(frozen=True)
class Setup:
    """A target is a `daemon` that listens on `daemon_port`, or a `wrapper` around the client."""

    client_port: int  # Of the https://localhost that the client asks for.
    env: dict[str, str] = field(default_factory=dict)
    daemon: Command = ()
    daemon_port: int = 0
    wrapper: Command = ()


@dataclass(frozen=True)
class Target:
    title: str
    # Writes its configuration to a folder, with that many rules for hosts that are never asked for.
    prepare: Callable[[Site, Path, int], Setup]
    warm_up_rounds: int = 1


def render(site: Site, template: str, target: Path, **values: object) -> Path:
    text = Template((Path(__file__).parent / "peers" / template).read_text())
    common = {"token": TOKEN, "origin_port": site.origin_port, "ca": site.authority.certificate}
    target.write_text(text.substitute(common, folder=target.parent, **values))
    return target


def other_secrets(total: int) -> dict[str, str]:
    """Random values with the prefixes of real keys, which with the token make `total`."""
    chance, letters = random.Random(1), string.ascii_letters + string.digits
    return {
        f"KEY_{number}": chance.choice(_KEY_PREFIXES) + "".join(chance.choices(letters, k=40))
        for number in range(1, total)
    }


def _other_hosts(count: int) -> list[str]:
    return [f"host{number}.example.test" for number in range(count)]


def _forward_proxy(site: Site, port: int, daemon: Command) -> Setup:
    env = {"HTTPS_PROXY": f"http://127.0.0.1:{port}", "TOKEN": PLACEHOLDER}
    return Setup(site.origin_port, env, daemon, port)


def _signing_file(site: Site, target: Path) -> Path:
    target.write_text(site.authority.key.read_text() + site.authority.certificate.read_text())
    return target


def _direct(site: Site, folder: Path, rules: int) -> Setup:
    return Setup(site.origin_port)


def _relay(site: Site, folder: Path, rules: int) -> Setup:
    port, program = free_port(), site.stashbase.parent / "tests/bench/bench_relay"
    command = [program, str(port), str(site.origin_port), *site.authority.issue("localhost")]
    setup = _forward_proxy(site, port, list(map(str, command)))
    return replace(setup, env={**setup.env, "TOKEN": TOKEN})  # It swaps nothing.


def _go(site: Site, folder: Path, rules: int) -> Setup:
    port, program = free_port(), site.stashbase.parent / "tests/bench/go_proxy"
    leaf, key = site.authority.issue("localhost")
    return _forward_proxy(site, port, [program, str(port), leaf, key, TOKEN])


def _haproxy(site: Site, folder: Path, rules: int) -> Setup:
    port, leaf = free_port(), folder / "leaf.pem"
    leaf.write_text("".join(part.read_text() for part in site.authority.issue("localhost")))
    config = render(site, "haproxy.cfg", folder / "haproxy.cfg", port=port, leaf=leaf)
    return Setup(port, {"TOKEN": PLACEHOLDER}, ["haproxy", "-db", "-f", config], port)


def _nginx(site: Site, folder: Path, rules: int) -> Setup:
    port = free_port()
    leaf, key = site.authority.issue("localhost")
    config = render(site, "nginx.conf", folder / "nginx.conf", port=port, leaf=leaf, key=key)
    return Setup(port, {"TOKEN": PLACEHOLDER}, ["nginx", "-e", "stderr", "-c", config], port)


def _squid(site: Site, folder: Path, rules: int) -> Setup:
    port = free_port()
    denials = "".join(
        f"acl other{number} dstdomain -n {host}\nhttp_access deny other{number} admin\n"
        for number, host in enumerate(_other_hosts(rules))
    )
    signer = _signing_file(site, folder / "signer.pem")
    config = render(
        site, "squid.conf", folder / "squid.conf", port=port, rules=denials, signer=signer
    )
    if os.geteuid() == 0:
        shutil.chown(folder, "proxy")  # Squid will not run as root.
    return _forward_proxy(site, port, ["squid", "-N", "-n", f"bench{port}", "-f", config])


def _mitmproxy(site: Site, folder: Path, rules: int) -> Setup:
    port = free_port()
    _signing_file(site, folder / "mitmproxy-ca.pem")
    render(site, "mitmproxy.addon", folder / "addon.py")
    render(site, "mitmproxy.yaml", folder / "config.yaml", port=port)
    return _forward_proxy(site, port, ["mitmdump", "--quiet", "--set", f"confdir={folder}"])


def _sandbox_runtime(site: Site, folder: Path, rules: int) -> Setup:
    denied = json.dumps(_other_hosts(rules))
    settings = render(site, "sandbox-runtime.json", folder / "settings.json", rules=denied)
    return Setup(site.origin_port, wrapper=["srt", "--settings", settings, "--"])


def _varlock(site: Site, folder: Path, rules: int) -> Setup:
    render(site, "varlock.schema", folder / ".env.schema")
    env = {"VARLOCK_TELEMETRY_DISABLED": "1", "DO_NOT_TRACK": "1"}
    return Setup(site.origin_port, env, wrapper=["varlock", "proxy", "run", "--"])


def _stashbase(site: Site, folder: Path, rules: int) -> Setup:
    denials = "".join(
        f'[[network.others.rules]]\nendpoint = "{host}"\npath = "/admin/*"\naction = "deny"\n'
        for host in _other_hosts(rules)
    )
    profile = render(site, "stashbase.profile", folder / "profile.toml", rules=denials)
    run: Command = ["agent", "run", "--sandbox", "--silent", "--policy-file", profile, "--"]
    return Setup(site.origin_port, wrapper=[site.stashbase, *run])


def _crowded(site: Site, folder: Path, rules: int) -> Setup:
    setup, secrets = _stashbase(site, folder, 10_000), other_secrets(100)
    with (folder / "profile.toml").open("a") as profile:
        for name, host in zip(secrets, _other_hosts(len(secrets)), strict=True):
            profile.write(f'[secrets.{name}]\nhosts = ["{host}"]\n')
    return replace(setup, env=secrets)


def _coding(site: Site, folder: Path, rules: int) -> Setup:
    run = ["agent", "run", "--sandbox", "--silent", "--profile", "coding", "--"]
    return Setup(site.origin_port, wrapper=[site.stashbase, *run])


# Those that are compared most closely are neighbours, so that their rounds are too.
TARGETS = {
    "direct": Target("No proxy", _direct),
    "go": Target("Minimal proxy in Go", _go),
    "haproxy": Target("HAProxy, reverse proxy", _haproxy),
    "nginx": Target("nginx, reverse proxy", _nginx),
    "relay": Target("Bare TLS relay", _relay),
    "stashbase": Target("stashbase", _stashbase),
    "crowded": Target("stashbase, 10,000 rules and 100 secrets", _crowded),
    "coding": Target("stashbase, `coding`", _coding),
    "squid": Target("Squid", _squid),
    # Node.js compiles its hot code as it runs.
    "srt": Target("sandbox-runtime", _sandbox_runtime, warm_up_rounds=6),
    "mitmproxy": Target("mitmproxy", _mitmproxy),
    "varlock": Target("varlock", _varlock, warm_up_rounds=6),
}
