"""The results as Markdown, and their place in the manual."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from comparison import Figure, Results, quartiles
from goals import goal_rows
from targets import TARGETS
from workloads import WORKLOADS

_WORKLOADS_A_TABLE = 5


def table(rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}"


def _cell(results: Results, figure: Figure, target: str) -> str:
    if (figure[0], target) in results.failed:
        return "failed"
    if not (values := results.rounds[figure].get(target)):
        return ""
    low, middle, high = quartiles(values)
    return number(middle) + (f" ±{(high - low) / 2 / middle:.0%}" if len(values) > 1 else "")


def _figures(results: Results, workloads: Sequence[str]) -> str:
    titles = {
        (name, column): title
        for name in workloads
        for column, title in WORKLOADS[name].columns.items()
    }
    rows = [["Program", *titles.values()], ["---", *("--:" for _ in titles)]]
    for name, target in TARGETS.items():
        if any(cells := [_cell(results, figure, name) for figure in titles]):
            rows.append([target.title, *cells])
    return table(rows)


def comparison_text(results: Results, workloads: Sequence[str]) -> str:
    starts = range(0, len(workloads), _WORKLOADS_A_TABLE)
    tables = [_figures(results, workloads[at : at + _WORKLOADS_A_TABLE]) for at in starts]
    if goals := list(goal_rows(results)):
        heading = ["Measure", "Against", "Target", "Measured", "Middle half", "Result"]
        tables.append(table([heading, ["---", "---", "--:", "--:", "--:", "---"], *goals]))
    return "\n\n".join(tables)


def rewrite(page: Path, section: str, text: str) -> None:
    """Replaces what stands between <!-- section --> and <!-- /section -->."""
    start, end = f"<!-- {section} -->", f"<!-- /{section} -->"
    block = f"{start}\n\n{text}\n\n{end}"
    new, count = re.subn(f"(?s){start}.*?{end}", lambda _: block, page.read_text())
    if count != 1:
        raise SystemExit(f"{page}: expected {start} and {end}, once each")
    page.write_text(new)
