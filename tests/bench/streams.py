"""What scrubbing costs a body and an event, and what open streams cost in memory."""

import os
import resource
import threading
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median

from processes import Failure
from session import Load, Session
from support.upstream import Exchange, Request, Upstream
from targets import TARGETS, TOKEN, Setup, Site, Target, other_secrets
from workloads import MB, Effort

_SECRETS = 50
_BODY = Load(download=64 * MB)
_EVENT_GAP = 0.002


def _with_secrets(count: int) -> Target:
    """With none, the client holds the real token, and nothing is searched for."""

    def prepare(site: Site, folder: Path, rules: int) -> Setup:
        others = other_secrets(count)
        text = 'egress_hosts = ["localhost"]\n'
        text += f'[upstream]\nca_files = ["{site.authority.certificate}"]\n'
        if count == 0:
            text += '[process]\nenv_allow = ["TOKEN"]\n'
        for name in ["TOKEN", *others][:count]:
            text += f'[secrets.{name}]\nhosts = ["localhost"]\n'
        setup = TARGETS["stashbase"].prepare(site, folder, rules)
        (folder / "profile.toml").write_text(text)
        return replace(setup, env=others)

    return Target(f"{count} secrets", prepare)


def _turns(sessions: list[Session], load: Load, effort: Effort) -> list[tuple[float, float]]:
    """Two sessions share each round. For each: requests a second, and their median seconds."""
    with sessions[0].client() as first, sessions[1].client() as second:
        rounds = [
            [client.apply(load, effort.seconds / 2) for client in (first, second)]
            for _ in range(effort.rounds + 1)
        ]
    return [
        (median(o.requests / o.seconds for o in side), median(o.median_seconds for o in side))
        for side in zip(*rounds[1:], strict=True)  # The first round warms up.
    ]


def _events(seconds: float, over: threading.Event) -> Iterator[bytes]:
    end = time.monotonic() + seconds
    while True:
        yield b'data: %.7f {"type":"text_delta","text":"a few words"}\n\n' % time.monotonic()
        if seconds == 0:
            over.wait()
        if time.monotonic() > end:
            return
        time.sleep(_EVENT_GAP)


def stream_rows(site: Site, scratch: Path, effort: Effort, streams: int) -> Iterator[list[str]]:
    """The table, with its heading. The origin of `site` sends text."""
    yield ["Measure", "Without", "With", "Cost", "Target"]
    yield ["---", "--:", "--:", "--:", "---"]
    guarded = _with_secrets(_SECRETS)

    sessions = [Session(site, target, scratch, 0) for target in (_with_secrets(0), guarded)]
    plain, scrubbed = (rate * _BODY.download / MB for rate, _ in _turns(sessions, _BODY, effort))
    speeds = [f"{speed:,.0f} MB/s" for speed in (plain, scrubbed)]
    yield [f"Text, by {_SECRETS} secrets", *speeds, f"{1 - scrubbed / plain:.1%}", "10%"]

    over = threading.Event()

    def respond(request: Request, exchange: Exchange) -> None:
        if request.headers["Authorization"] != f"Bearer {TOKEN}":
            return exchange.reply(401)
        seconds = float(request.path.rpartition("/")[2])
        exchange.stream(_events(seconds, over), "text/event-stream")

    # This process is now the origin, so it joins the client on its core.
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    origin = Upstream(site.authority.server_context("localhost"), respond)
    site = replace(
        site, client=Path(__file__).with_name("event_client.py"), origin_port=origin.port
    )
    try:
        sessions = [Session(site, target, scratch, 0) for target in (TARGETS["direct"], guarded)]
        direct, proxied = (seconds * 1e6 for _, seconds in _turns(sessions, Load(), effort))
        delays = [f"{delay:,.0f} µs" for delay in (direct, proxied, proxied - direct)]
        yield ["An event's delay, by the proxy", *delays, "200 µs"]

        with Session(site, guarded, scratch, 0).client() as client:
            sizes = []
            for count in (1, streams - 1):
                client.apply(Load(count), 0)
                if not (usage := client.usage()):
                    raise Failure("its memory is unknown")
                sizes.append(usage.peak_bytes / MB)
        cells = [f"{size:.1f} MB" for size in (*sizes, sizes[1] - sizes[0])]
        yield [f"Memory, by {streams:,} open streams", *cells, "60 MB in all"]
    finally:
        over.set()
        origin.close()
