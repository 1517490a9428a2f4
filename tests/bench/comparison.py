"""Runs programs side by side, and keeps every round's figures."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import quantiles

from processes import Failure
from session import Session
from targets import TARGETS, Site
from workloads import WORKLOADS, Effort

Figure = tuple[str, str]  # A workload, and one of its columns.


@dataclass
class Results:
    # For each figure and program, a value a round.
    rounds: dict[Figure, dict[str, list[float]]] = field(default_factory=lambda: defaultdict(dict))
    failed: set[tuple[str, str]] = field(default_factory=set)  # Workloads, with the program.


def quartiles(values: Sequence[float]) -> list[float]:
    return quantiles(values, method="inclusive") if len(values) > 1 else [values[0]] * 3


def _take_turns(name: str, sessions: dict[str, Session], effort: Effort, results: Results) -> None:
    workload = WORKLOADS[name]
    active = [(target, workload.measure(session, effort)) for target, session in sessions.items()]
    try:
        while active:
            for target, samples in list(active):
                try:
                    for column, value in next(samples).items():
                        results.rounds[name, column].setdefault(target, []).append(value)
                except StopIteration:
                    active.remove((target, samples))
                except Failure as failure:
                    active.remove((target, samples))
                    print(
                        f"{target}: {name}: {failure}",
                        sessions[target].last_words(),
                        file=sys.stderr,
                    )
                    results.failed.add((name, target))
                    for column in workload.columns:
                        results.rounds[name, column].pop(target, None)
            active.reverse()  # So that a drift in the machine's speed favours nobody.
    finally:
        for _, samples in active:
            samples.close()


def compare(
    site: Site, scratch: Path, targets: Sequence[str], workloads: Sequence[str], effort: Effort
) -> Results:
    results = Results()
    for name in workloads:
        workload = WORKLOADS[name]
        if not (chosen := [target for target in workload.targets if target in targets]):
            continue
        with workload.site(site, scratch) as own_site:
            sessions = {
                target: Session(own_site, TARGETS[target], scratch, workload.rules)
                for target in chosen
            }
            _take_turns(name, sessions, effort, results)
    return results
