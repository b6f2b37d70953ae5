"""What the type chart says about one creature."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.canvas import Canvas

ROW = 13


def factor(content: Content, attack: Id, defence: Sequence[Id]) -> Fraction:
    against = content.types[attack].against
    return prod((against.get(each, Fraction(1)) for each in defence), start=Fraction(1))


def factor_label(content: Content, value: Fraction) -> str:
    is_unit_fraction = value.numerator == 1
    return content.message("factor", factor=value if is_unit_fraction else f"{float(value):.3g}")


def defence_of(content: Content, types: Sequence[Id]) -> dict[str, list[tuple[Id, Fraction]]]:
    """The attacking types that do more, less and nothing, under the name of each group's message. Extremes lead."""
    found = [(each, factor(content, each, types)) for each in content.types]
    groups = {
        "takes_more": sorted((each for each in found if each[1] > 1), key=lambda each: -each[1]),
        "takes_less": sorted((each for each in found if 0 < each[1] < 1), key=lambda each: each[1]),
        "takes_none": [each for each in found if not each[1]],
    }
    return {name: group for name, group in groups.items() if group}


def draw_defence(canvas: Canvas, content: Content, types: Sequence[Id], x: int, y: int, width: int, height: int) -> int:
    """A chip for each type that does more or less, on a light panel. Many turn pages. Returns the height."""
    if not (groups := defence_of(content, types)):
        return canvas.paragraph(content.message("takes_usual"), x, y, width, 2, canvas.theme.muted)
    indent = min(width // 3, max(canvas.metrics.width(content.message(name)) for name in groups)) + 5
    lines: list[tuple[str, list[tuple[str, Id, int]]]] = []
    for name, group in groups.items():
        lines.append((content.message(name), []))
        left = indent
        for full, value in group:
            label = f"{content.types[full].name} {factor_label(content, value) if value else ''}".strip()
            wide = min(width - indent, canvas.metrics.width(label) + 8)
            if left + wide > width:
                lines.append(("", []))
                left = indent
            lines[-1][1].append((label, full, left))
            left += wide + 2
    rows = max(1, height // ROW)
    for row, (heading, chips) in enumerate(lines[canvas.page(len(lines), rows)[0] * rows :][:rows]):
        if heading:
            canvas.text(heading, x, y + row * ROW, canvas.theme.muted, room=indent - 5)
        for label, full, left in chips:
            widgets.chip(canvas, label, x + left, y + row * ROW, content.types[full].colour, width - indent)
    return min(rows, len(lines)) * ROW
