"""The speed targets, each judged on the ratios of rounds that ran next to each other."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

from comparison import Figure, Results, quartiles
from targets import PEERS, TARGETS


@dataclass(frozen=True)
class Goal:
    title: str
    figure: Figure
    reference: str | None  # The program that `limit` is a multiple of; None if it is absolute.
    limit: float
    program: str = "stashbase"

    @property
    def is_minimum(self) -> bool:
        return self.figure[1] == "rate"


_AGAINST_PEERS = {
    "Median latency": ("latency", "time"),
    "1 KB requests a second": ("get", "rate"),
    "New connections a second": ("connect", "rate"),
    "200 KB posts a second": ("post", "rate"),
    "Bulk speed": ("bulk", "rate"),
    "Memory": ("memory", "peak"),
    "Launch": ("launch", "time"),
}
_FIXED = [
    Goal("1 KB requests, CPU", ("get", "cpu"), "go", 0.5),
    Goal("1 KB requests, CPU", ("get", "cpu"), "nginx", 1),
    Goal("Median latency", ("latency", "time"), "relay", 1.1),
    Goal("New connections, CPU", ("connect", "cpu"), "relay", 1.15),
    Goal("200 KB posts, CPU", ("post", "cpu"), "relay", 1.15),
    Goal("Bulk, CPU", ("bulk", "cpu"), "relay", 1.15),
    Goal("HTTP/2, CPU", ("http2", "cpu"), "haproxy", 1),
    Goal("Short-lived clients, time", ("clients", "time"), "direct", 0.5),
    Goal("10,000 rules and 100 secrets, CPU", ("get", "cpu"), "stashbase", 1.05, "crowded"),
    Goal("Launch with `coding`, ms", ("launch", "time"), None, 15, "coding"),
    Goal("Memory as the sum of peaks, MB", ("memory", "peak"), None, 12),
    Goal("Memory as PSS, MB", ("memory", "pss"), None, 12),
    Goal("An idle connection, KB", ("idle", "each"), None, 30),
]


def _against_peers(results: Results) -> Iterator[Goal]:
    """Twice as good as the best peer, or within 10% of the relay where twice would pass it."""
    for title, figure in _AGAINST_PEERS.items():
        values = {name: median(rounds) for name, rounds in results.rounds[figure].items()}
        if not (peers := [name for name in PEERS if name in values]):
            continue
        if figure[1] == "rate":
            twice = Goal(title, figure, best := max(peers, key=values.__getitem__), 2)
            passes_relay = "relay" in values and 2 * values[best] > values["relay"]
        else:
            twice = Goal(title, figure, best := min(peers, key=values.__getitem__), 0.5)
            passes_relay = "relay" in values and values[best] / 2 < values["relay"]
        near_relay = Goal(title, figure, "relay", 0.9 if twice.is_minimum else 1.1)
        yield near_relay if passes_relay else twice


def goal_rows(results: Results) -> Iterator[list[str]]:
    """A row for each target whose programs were all measured."""
    for goal in dict.fromkeys([*_against_peers(results), *_FIXED]):
        rounds = results.rounds[goal.figure]
        if goal.program not in rounds or (goal.reference and goal.reference not in rounds):
            continue
        values, unit, against = rounds[goal.program], "", ""
        if goal.reference:
            pairs = zip(values, rounds[goal.reference], strict=True)
            values = [ours / theirs for ours, theirs in pairs]
            unit, against = "×", TARGETS[goal.reference].title
        low, middle, high = quartiles(values)
        met = middle >= goal.limit if goal.is_minimum else middle <= goal.limit
        yield [
            goal.title,
            against,
            f"{'≥' if goal.is_minimum else '≤'} {goal.limit:g}{unit}",
            f"{middle:.2f}{unit}",
            f"{low:.2f} to {high:.2f}" if len(values) > 1 else "",
            ("met" if met else "**missed**")
            + (", within noise" if low < goal.limit < high else ""),
        ]
