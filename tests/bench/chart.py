"""One SVG of the main figures. Its mid-tones read on a light page and on a dark one."""

from collections.abc import Iterator
from html import escape

from comparison import Figure, Results, quartiles
from report import number
from targets import PEERS, TARGETS

_PANELS = {
    ("get", "rate"): "1 KB requests a second",
    ("connect", "rate"): "New connections a second",
    ("post", "rate"): "200 KB posts a second",
    ("bulk", "rate"): "Bulk download, MB/s",
    ("latency", "time"): "Median latency, µs (less is better)",
    ("memory", "peak"): "Memory, MB (less is better)",
}
_PROGRAMS = ("relay", "nginx", "go", "stashbase", *PEERS)
_TEXT, _OWN, _PEER, _REFERENCE = "#768390", "#2f81f7", "#c9822b", "#8c959f"
_WIDTH, _LABELS, _LONGEST_BAR, _ROW = 430, 150, 210, 20
_HEIGHT = _ROW * (len(_PROGRAMS) + 2)


def _panel(results: Results, figure: Figure) -> Iterator[str]:
    yield f'<text x="8" y="16" font-size="14" font-weight="bold">{_PANELS[figure]}</text>'
    rounds = results.rounds[figure]
    bars = {name: quartiles(rounds[name]) for name in _PROGRAMS if name in rounds}
    for row, (name, spread) in enumerate(bars.items()):
        scale = _LONGEST_BAR / max(high for _, _, high in bars.values())
        low, middle, high = (round(value * scale, 1) for value in spread)
        colour = _OWN if name == "stashbase" else _PEER if name in PEERS else _REFERENCE
        stress = f' fill="{_OWN}" font-weight="bold"' if name == "stashbase" else ""
        yield (
            f'<g transform="translate({_LABELS} {26 + row * _ROW})"{stress}>'
            f'<text x="-8" y="12" text-anchor="end">{escape(TARGETS[name].title)}</text>'
            f'<rect width="{middle}" height="14" rx="2" fill="{colour}"/>'
            f'<path d="M{low} 7H{high}" stroke="#57606a" stroke-width="2"/>'
            f'<text x="{high + 6:.1f}" y="12">{number(spread[1])}</text></g>'
        )


def chart(results: Results) -> str:
    width, height = 2 * _WIDTH, _HEIGHT * len(_PANELS) // 2 + _ROW
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"'
        f' height="{height}" font-family="sans-serif" font-size="13" fill="{_TEXT}" role="img">',
        "<title>stashbase beside its peers and the limits</title>",
    ]
    for index, figure in enumerate(_PANELS):
        corner = f"{index % 2 * _WIDTH} {index // 2 * _HEIGHT}"
        lines += [f'<g transform="translate({corner})">', *_panel(results, figure), "</g>"]
    key = "Orange: peers. Grey: references, with no rules or log. Lines: middle half of rounds."
    return "\n".join([*lines, f'<text x="8" y="{height - 8}">{key}</text>', "</svg>", ""])
