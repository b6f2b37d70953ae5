"""Stats as bars on a scale that all creatures share, so that a longer bar always means a higher stat."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from tallgrass.model.ids import Id
from tallgrass.model.media.contrast import readable
from tallgrass.model.rng import stream
from tallgrass.packs.content import Content
from tallgrass.packs.derived import per_content
from tallgrass.state.creature import Creature, cover_of, new_creature, stats_of
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.canvas import Canvas

ROW = 12
GRID_ROW = 15
LEVEL_STEP = 5
"""The scale grows with the player's highest level in steps of this, so that it seldom changes."""
HEADROOM = 1.1
"""For creatures whose attributes put them above the one that sets the scale."""
_GAP = 8
_BETTER, _WORSE = (24, 112, 56), (176, 40, 48)


class StatBar(NamedTuple):
    label: str
    value: int
    most: int
    """What a full bar stands for."""
    other: int | None = None
    """The same stat of the creature that it is compared with."""


def _scale(content: Content, tables: Sequence[Mapping[Id, int]]) -> dict[Id, int]:
    """Health has a scale of its own, since it is often far above the rest."""
    health = max((each.get(content.health, 1) for each in tables), default=1)
    rest = max((value for each in tables for full, value in each.items() if full != content.health), default=1)
    return {full: max(1, health if full == content.health else rest) for full in content.stat_formulas}


@per_content
def _base_scale(content: Content) -> dict[Id, int]:
    return _scale(content, [each.stats for each in content.creatures.values()])


@per_content
def _scale_at(content: Content, level: int) -> dict[Id, int]:
    """What the species that are best at each stat reach at this level."""
    species = content.creatures
    best = [max(species, key=lambda each: species[each].stats[full]) for full in content.stat_formulas]
    made = [new_creature(content, each, level, stream(0, "stat bars")) for each in dict.fromkeys(best)]
    scale = _scale(content, [stats_of(content, each) for each in made])
    return {full: round(most * HEADROOM) for full, most in scale.items()}


def _bars(
    content: Content, stats: Mapping[Id, int], scale: Mapping[Id, int], others: Mapping[Id, int]
) -> list[StatBar]:
    return [StatBar(content.stats[full].name, stats[full], most, others.get(full)) for full, most in scale.items()]


def of_species(content: Content, species: Id, against: Id | None = None) -> list[StatBar]:
    """Base stats. A full bar is the highest that any species has."""
    others = content.creatures[against].stats if against else {}
    return _bars(content, content.creatures[species].stats, _base_scale(content), others)


def of_creature(canvas: Canvas, content: Content, creature: Creature, against: Creature | None = None) -> list[StatBar]:
    """A full bar is the most that any species has at the level of the player's highest creature, or of matches."""
    rival = against if against and against is not creature and not cover_of(content, against) else None
    levels = [creature.level, rival.level if rival else 1]
    if canvas.story:
        levels += [each.level for team in canvas.story.progress.teams for each in team]
    else:
        levels.append(content.setup.matches.level or content.rules.simulation_level)
    scale = _scale_at(content, -(-max(levels) // LEVEL_STEP) * LEVEL_STEP)
    return _bars(content, stats_of(content, creature), scale, stats_of(content, rival) if rival else {})


def factor_marks(content: Content, factors: Mapping[Id, Fraction]) -> str:
    """Which stats an attribute's option raises and lowers, as in "▲Atk ▼Spe"."""
    changed = [(content.stats[full], by) for full, by in factors.items() if by != 1]
    return " ".join(f"{'▲' if by > 1 else '▼'}{stat.label or stat.name}" for stat, by in changed)


def change_label(change: int) -> str:
    return f"{change:+}" if change else "="


def draw_change(canvas: Canvas, change: int, right: int, y: int, more_is_better: bool = True) -> int:
    """A difference with its sign, on a light panel. Returns its width."""
    theme = canvas.theme
    colour = readable(_BETTER if (change > 0) == more_is_better else _WORSE, theme.paper) if change else theme.muted
    return canvas.text(change_label(change), right, y, colour, align=1)


def _draw_mark(canvas: Canvas, stat: StatBar, x: int, y: int, width: int, height: int) -> None:
    if stat.other is not None:
        at = x + round((width - 1) * min(1, stat.other / stat.most))
        canvas.rectangle(at - 1, y, 3, height, canvas.theme.ink)
        canvas.rectangle(at, y + 1, 1, height - 2, canvas.theme.accent)


def draw(canvas: Canvas, stats: Sequence[StatBar], x: int, y: int, width: int, rows: int) -> int:
    """A stat a row, in pages of at most `rows`. A pin marks the other creature's. Returns the height."""
    if not stats or rows < 1:
        return 0
    measure = canvas.metrics.width
    names = min(width // 3, max(measure(each.label) for each in stats))
    figures = max(measure("000"), *(measure(str(each.value)) for each in stats)) + 4
    changes = [measure(change_label(each.value - each.other)) for each in stats if each.other is not None]
    left = x + names + figures + 4
    length = x + width - left - (max(measure("+00"), *changes) + 4 if changes else 0)
    for row, each in enumerate(stats[canvas.page(len(stats), rows)[0] * rows :][:rows]):
        top = y + row * ROW
        canvas.text(each.label, x, top, canvas.theme.muted, room=names)
        canvas.text(str(each.value), left - 4, top, align=1, room=figures)
        widgets.bar(canvas, left, top + 3, length, each.value / each.most, widgets.EXPERIENCE)
        _draw_mark(canvas, each, left + 1, top + 1, length - 2, 10)
        if each.other is not None:
            draw_change(canvas, each.value - each.other, x + width, top)
    return min(rows, len(stats)) * ROW


def draw_grid(canvas: Canvas, stats: Sequence[StatBar], x: int, y: int, width: int, rows: int, columns: int) -> int:
    """The compact form: each figure has a thin bar under it. Returns the height."""
    if not stats or rows < 1:
        return 0
    column, at_once = (width + _GAP) // columns, rows * columns
    for index, each in enumerate(stats[canvas.page(-(-len(stats) // columns), rows)[0] * at_once :][:at_once]):
        left, top, length = x + index % columns * column, y + index // columns * GRID_ROW, column - _GAP
        used = 0 if each.other is None else draw_change(canvas, each.value - each.other, left + length, top) + 3
        used += canvas.text(str(each.value), left + length - used, top, align=1, room=length // 2)
        canvas.text(each.label, left, top, canvas.theme.muted, room=length - used - 2)
        canvas.rectangle(left, top + 11, length, 3, canvas.theme.background)
        canvas.rectangle(left, top + 11, max(1, length * min(1, each.value / each.most)), 3, widgets.EXPERIENCE)
        _draw_mark(canvas, each, left, top + 10, length, 5)
    return min(rows, -(-len(stats) // columns)) * GRID_ROW
