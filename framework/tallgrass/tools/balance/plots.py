"""Win rates and their intervals, as inline SVG."""

from collections.abc import Sequence
from html import escape

from tallgrass.tools.balance.report import FAIR, Row, verdict
from tallgrass.tools.balance.sections import percent, printable

LEFT, SPAN, RIGHT, TOP, LINE = 170, 520, 70, 26, 18
LONGEST_LABEL = 22


def _x(share: float) -> float:
    return round(LEFT + SPAN * share, 1)


def _axis(height: int) -> str:
    band = (
        f'<rect class="fair" x="{_x(FAIR[0])}" y="{TOP}" width="{SPAN * (FAIR[1] - FAIR[0]):.1f}" height="{height}"/>'
    )
    return band + "".join(
        f'<path class="{"even" if tenth == 5 else "grid"}" d="M{_x(tenth / 10)} {TOP}v{height}"/>'
        f'<text class="tick" x="{_x(tenth / 10)}" y="{TOP - 8}">{10 * tenth}%</text>'
        for tenth in range(11)
    )


def _mark(row: Row, y: int) -> str:
    name = printable(row.name)
    label = name if len(name) <= LONGEST_LABEL else f"{name[: LONGEST_LABEL - 1]}…"
    dot = "" if row.rate is None else f'<circle cx="{_x(row.rate)}" cy="{y}" r="4"/>'
    return (
        f'<g class="mark {verdict(row)}"><title>{escape(name)}: {percent(row.low)} to {percent(row.high)}</title>'
        f'<text class="name" x="{LEFT - 10}" y="{y + 4}">{escape(label)}</text>'
        f'<path d="M{_x(row.low)} {y}H{_x(row.high)}"/>{dot}'
        f'<text class="name" x="{LEFT + SPAN + RIGHT - 10}" y="{y + 4}">{percent(row.rate)}</text></g>'
    )


def interval_plot(title: str, rows: Sequence[Row]) -> str:
    height = LINE * len(rows) + 6
    marks = "".join(_mark(row, TOP + 12 + LINE * index) for index, row in enumerate(rows))
    return (
        f'<svg viewBox="0 0 {LEFT + SPAN + RIGHT} {TOP + height}" role="img" aria-label="{escape(printable(title))}">'
        f"{_axis(height)}{marks}</svg>"
    )
