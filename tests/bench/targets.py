"""The programs under test, each set up to swap a placeholder for the token on its way out."""

import json
import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from string import Template

from processes import Command, free_port
from support.authority import Authority

TOKEN = "made-up-benchmark-token"
PLACEHOLDER = "placeholder"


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
    has_rules: bool = False


def _render(site: Site, template: str, target: Path, **values: object) -> Path:
    text = Template((Path(__file__).parent / "peers" / template).read_text())
    common = {"token": TOKEN, "origin_port": site.origin_port, "ca": site.authority.certificate}
    target.write_text(text.substitute(common, folder=target.parent, **values))
    return target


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


def _nginx(site: Site, folder: Path, rules: int) -> Setup:
    port = free_port()
    leaf, key = site.authority.issue("localhost")
    config = _render(site, "nginx.conf", folder / "nginx.conf", port=port, leaf=leaf, key=key)
    return Setup(port, {"TOKEN": PLACEHOLDER}, ["nginx", "-e", "stderr", "-c", config], port)


def _squid(site: Site, folder: Path, rules: int) -> Setup:
    port = free_port()
    denials = "".join(
        f"acl other{number} dstdomain -n {host}\nhttp_access deny other{number} admin\n"
        for number, host in enumerate(_other_hosts(rules))
    )
    signer = _signing_file(site, folder / "signer.pem")
    config = _render(
        site, "squid.conf", folder / "squid.conf", port=port, rules=denials, signer=signer
    )
    if os.geteuid() == 0:
        shutil.chown(folder, "proxy")  # Squid will not run as root.
    return _forward_proxy(site, port, ["squid", "-N", "-n", f"bench{port}", "-f", config])


def _mitmproxy(site: Site, folder: Path, rules: int) -> Setup:
    port = free_port()
    _signing_file(site, folder / "mitmproxy-ca.pem")
    _render(site, "mitmproxy.addon", folder / "addon.py")
    _render(site, "mitmproxy.yaml", folder / "config.yaml", port=port)
    return _forward_proxy(site, port, ["mitmdump", "--quiet", "--set", f"confdir={folder}"])


def _sandbox_runtime(site: Site, folder: Path, rules: int) -> Setup:
    denied = json.dumps(_other_hosts(rules))
    settings = _render(site, "sandbox-runtime.json", folder / "settings.json", rules=denied)
    return Setup(site.origin_port, wrapper=["srt", "--settings", settings, "--"])


def _varlock(site: Site, folder: Path, rules: int) -> Setup:
    _render(site, "varlock.schema", folder / ".env.schema")
    env = {"VARLOCK_TELEMETRY_DISABLED": "1", "DO_NOT_TRACK": "1"}
    return Setup(site.origin_port, env, wrapper=["varlock", "proxy", "run", "--"])


def _stashbase(site: Site, folder: Path, rules: int) -> Setup:
    denials = "".join(
        f'[[network.others.rules]]\nendpoint = "{host}"\npath = "/admin/*"\naction = "deny"\n'
        for host in _other_hosts(rules)
    )
    profile = _render(site, "stashbase.profile", folder / "profile.toml", rules=denials)
    run: Command = ["agent", "run", "--sandbox", "--silent", "--policy-file", profile, "--"]
    return Setup(site.origin_port, wrapper=[site.stashbase, *run])


TARGETS = {
    "direct": Target("No proxy", _direct),
    "nginx": Target("nginx, reverse proxy", _nginx),
    "stashbase": Target("stashbase", _stashbase, has_rules=True),
    "squid": Target("Squid", _squid, has_rules=True),
    "srt": Target("sandbox-runtime", _sandbox_runtime, has_rules=True),
    "mitmproxy": Target("mitmproxy", _mitmproxy),
    "varlock": Target("varlock", _varlock),
}
