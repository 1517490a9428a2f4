"""What is measured. Each workload fills one column, with None where it does not apply."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

from session import Client, Load, Outcome, Session

KB, MB, GB = 10**3, 10**6, 10**9
MANY_RULES = 10_000
SMALL_GETS = Load(connections=32, download=KB)


@dataclass(frozen=True)
class Effort:
    seconds: float
    rounds: int


Measure = Callable[[Session, Effort], str | None]


@dataclass(frozen=True)
class Workload:
    title: str
    measure: Measure
    rules: int = 0


def _rounds(session: Session, load: Load, effort: Effort) -> list[Outcome]:
    with session.client() as client:
        client.apply(load, effort.seconds / 2)  # Warms up.
        return [client.apply(load, effort.seconds) for _ in range(effort.rounds)]


def _peak_megabytes(client: Client) -> str | None:
    usage = client.usage()
    return f"{usage.peak_bytes / MB:,.1f}" if usage else None


def _beside(figure: float, aside: str | None) -> str:
    return f"{figure:,.0f}" + (f" ({aside})" if aside else "")


def latency(session: Session, effort: Effort) -> str:
    outcomes = _rounds(session, Load(download=KB), effort)
    return f"{median(outcome.median_seconds for outcome in outcomes) * 1e6:,.0f}"


def request_rate(load: Load) -> Measure:
    def measure(session: Session, effort: Effort) -> str:
        outcomes = _rounds(session, load, effort)
        costs = [o.cpu_seconds / o.requests for o in outcomes if o.cpu_seconds is not None]
        rate = median(outcome.requests / outcome.seconds for outcome in outcomes)
        return _beside(rate, f"{median(costs) * 1e6:,.0f}" if costs else None)

    return measure


def bulk(session: Session, effort: Effort) -> str:
    outcomes = _rounds(session, Load(download=256 * MB), effort)
    return f"{median(256 * outcome.requests / outcome.seconds for outcome in outcomes):,.0f}"


def memory(session: Session, effort: Effort) -> str | None:
    with session.client() as client:
        client.apply(SMALL_GETS, effort.seconds)
        return _peak_megabytes(client)


def transfer(load: Load) -> Measure:
    def measure(session: Session, effort: Effort) -> str:
        with session.client() as client:
            client.apply(Load(), 0)  # Keeps the start of the target out of the figure.
            seconds = client.apply(load, 0).seconds
            return _beside((load.upload + load.download) / MB / seconds, _peak_megabytes(client))

    return measure


def command_time(*command: str) -> Measure:
    def measure(session: Session, effort: Effort) -> str | None:
        if not session.setup.wrapper:
            return None
        session.time_command(*command)  # Warms up.
        times = [session.time_command(*command) for _ in range(3 * effort.rounds)]
        return f"{median(times) * 1e3:,.1f}"

    return measure


WORKLOADS = {
    "latency": Workload("Median latency, µs", latency),
    "get": Workload("1 KB GET ×32, req/s (CPU µs)", request_rate(SMALL_GETS)),
    "connect": Workload(
        "New connections/s (CPU µs)", request_rate(Load(8, reconnect=True, download=KB))
    ),
    "post": Workload("200 KB POST/s (CPU µs)", request_rate(Load(8, upload=200 * KB, download=2))),
    "bulk": Workload("Bulk, MB/s", bulk),
    "memory": Workload("Memory, MB", memory),
    "launch": Workload("Launch, ms", command_time("true")),
    "download": Workload("2 GB down, MB/s (memory, MB)", transfer(Load(download=2 * GB))),
    "upload": Workload("2 GB up, MB/s (memory, MB)", transfer(Load(upload=2 * GB))),
    "rules": Workload("10,000 rules, req/s (CPU µs)", request_rate(SMALL_GETS), MANY_RULES),
    "rules-launch": Workload("10,000 rules, launch, ms", command_time("true"), MANY_RULES),
}
