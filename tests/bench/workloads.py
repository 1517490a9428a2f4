"""What is measured. A workload yields one sample a round, so that programs can take turns."""

import contextlib
import sys
import tempfile
from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from processes import ON_LOAD_CORE, Command, await_port, free_port, running
from session import Load, Outcome, Session
from targets import CAPTURED_HOST, TARGETS, Site, render

KB, MB, GB = 10**3, 10**6, 10**9
MANY_RULES = 10_000
SMALL_GETS = Load(connections=32, download=KB)
_IDLE_CONNECTIONS = 400
_ROUND_TRIP = 0.05
_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Effort:
    seconds: float
    rounds: int
    clients: int = 100


Samples = Generator[dict[str, float], None, None]
Measure = Callable[[Session, Effort], Samples]


@contextlib.contextmanager
def _serving(command: Command, site: Site) -> Iterator[Site]:
    with running([*ON_LOAD_CORE, *command]) as server:
        await_port(server, site.origin_port)
        yield site


def _usual_site(site: Site, scratch: Path) -> AbstractContextManager[Site]:
    return contextlib.nullcontext(site)


def _http2_site(site: Site, scratch: Path) -> AbstractContextManager[Site]:
    site = replace(site, client=_HERE / "h2_client.py", origin_port=free_port())
    leaf, key = site.authority.issue("localhost", CAPTURED_HOST)
    config = Path(tempfile.mkdtemp(dir=scratch), "nginx.conf")
    render(site, "http2-origin.conf", config, leaf=leaf, key=key, body="0" * KB)
    return _serving(["nginx", "-e", "stderr", "-c", config], site)


def _distant_site(site: Site, scratch: Path) -> AbstractContextManager[Site]:
    distant = replace(site, client=_HERE / "curl_client.py", origin_port=free_port())
    arguments = map(str, (distant.origin_port, site.origin_port, _ROUND_TRIP))
    return _serving([sys.executable, _HERE / "distance.py", *arguments], distant)


@dataclass(frozen=True)
class Workload:
    columns: dict[str, str]  # The title of each figure in a sample.
    measure: Measure
    targets: tuple[str, ...]
    site: Callable[[Site, Path], AbstractContextManager[Site]] = _usual_site
    rules: int = 0


def _rounds(session: Session, load: Load, effort: Effort) -> Iterator[Outcome]:
    with session.client() as client:
        client.apply(load, effort.seconds * session.warm_up_rounds)
        for _ in range(effort.rounds):
            # Reopens the connections that a program has closed while it waited for its turn.
            client.apply(replace(load, upload=0, download=KB), 1e-6)
            yield client.apply(load, effort.seconds)


def latency(session: Session, effort: Effort) -> Samples:
    for outcome in _rounds(session, Load(download=KB), effort):
        yield {"time": outcome.median_seconds * 1e6}


def throughput(load: Load, units: int = 1) -> Measure:
    """Units a second, and CPU for each. A request counts as that many `units`."""

    def measure(session: Session, effort: Effort) -> Samples:
        for outcome in _rounds(session, load, effort):
            done = outcome.requests * units
            cpu = {"cpu": outcome.cpu_seconds / done * 1e6} if outcome.cpu_seconds else {}
            yield {"rate": done / outcome.seconds, **cpu}

    return measure


def memory(session: Session, effort: Effort) -> Samples:
    with session.client() as client:
        client.apply(SMALL_GETS, effort.seconds * 3)
        usage = client.usage(proportional=True)
    assert usage
    shared = {"pss": usage.proportional_bytes / MB} if usage.proportional_bytes else {}
    yield {"peak": usage.peak_bytes / MB, **shared}


def idle_memory(session: Session, effort: Effort) -> Samples:
    few, sizes = 10, []
    with session.client() as client:
        for count in (few, few + _IDLE_CONNECTIONS):
            client.apply(Load(count, download=KB), 0)
            usage = client.usage()
            assert usage
            sizes.append(usage.resident_bytes)
    yield {"each": (sizes[1] - sizes[0]) / _IDLE_CONNECTIONS / KB}


def short_lived_clients(session: Session, effort: Effort) -> Samples:
    with session.client() as client:
        outcome = client.apply(Load(effort.clients, download=KB), 0)
    yield {"time": outcome.seconds / outcome.requests * 1e3}


def transfer(load: Load) -> Measure:
    def measure(session: Session, effort: Effort) -> Samples:
        with session.client() as client:
            client.apply(Load(), 0)  # Keeps the start of the target out of the figure.
            seconds = client.apply(load, 0).seconds
            usage = client.usage()
        assert usage
        yield {"rate": (load.upload + load.download) / MB / seconds, "peak": usage.peak_bytes / MB}

    return measure


def launch(session: Session, effort: Effort) -> Samples:
    session.time_command("true")  # Warms up.
    for _ in range(effort.rounds):
        yield {"time": median(session.time_command("true") for _ in range(3)) * 1e3}


_OWN = ("stashbase", "crowded")
_PROXIES = tuple(name for name in TARGETS if name not in ("direct", "coding"))
_ALL = ("direct", *_PROXIES)

WORKLOADS = {
    "latency": Workload({"time": "Median latency, µs"}, latency, _ALL),
    "get": Workload(
        {"rate": "1 KB GET ×32, req/s", "cpu": "CPU, µs"}, throughput(SMALL_GETS), _ALL
    ),
    "connect": Workload(
        {"rate": "New connections/s", "cpu": "CPU, µs"},
        throughput(Load(8, reconnect=True, download=KB)),
        _ALL,
    ),
    "post": Workload(
        {"rate": "200 KB POST/s", "cpu": "CPU, µs"},
        throughput(Load(8, upload=200 * KB, download=2)),
        _ALL,
    ),
    "bulk": Workload(
        {"rate": "Bulk, MB/s", "cpu": "CPU, µs/MB"}, throughput(Load(download=64 * MB), 64), _ALL
    ),
    "memory": Workload({"peak": "Memory, MB", "pss": "PSS, MB"}, memory, _PROXIES),
    # Node.js closes idle connections before the last is open.
    "idle": Workload(
        {"each": "Idle connection, KB"}, idle_memory, ("go", "haproxy", "nginx", *_OWN, "squid")
    ),
    "launch": Workload({"time": "Launch, ms"}, launch, (*_OWN, "coding", "srt", "varlock")),
    "http2": Workload(
        {"rate": "HTTP/2 ×100, req/s", "cpu": "CPU, µs"},
        throughput(Load(100, download=KB)),
        ("direct", "haproxy", "stashbase"),
        _http2_site,
    ),
    "clients": Workload(
        {"time": "A curl 50 ms away, ms"},
        short_lived_clients,
        ("direct", "stashbase"),
        _distant_site,
    ),
    "download": Workload(
        {"rate": "2 GB down, MB/s", "peak": "Memory, MB"},
        transfer(Load(download=2 * GB)),
        ("relay", "stashbase"),
    ),
    "upload": Workload(
        {"rate": "2 GB up, MB/s", "peak": "Memory, MB"},
        transfer(Load(upload=2 * GB)),
        ("relay", "stashbase"),
    ),
    "rules": Workload(
        {"rate": "10,000 rules, req/s", "cpu": "CPU, µs"},
        throughput(SMALL_GETS),
        ("stashbase", "squid", "srt"),
        rules=MANY_RULES,
    ),
}
