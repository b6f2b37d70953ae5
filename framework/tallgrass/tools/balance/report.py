"""What a run found. `--json` prints this as it is."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import inf
from typing import TypeVar

from tallgrass.model.ids import Id, owner
from tallgrass.packs.content import Content
from tallgrass.tools.balance.duels import Plan, is_fully_evolved
from tallgrass.tools.balance.outclassing import first_levels, outclassed_moves
from tallgrass.tools.balance.rates import Rate, Score
from tallgrass.tools.balance.tally import Tally

FAIR = (0.35, 0.65)
"""The range of fair win rates. An outlier's whole interval lies outside it."""
MUCH_EARLIER = 8
"""An outclassed move is excused if it is learnt this many levels before the move that beats it."""


@dataclass(frozen=True)
class Row(Rate):
    id: str
    name: str


@dataclass(frozen=True)
class CreatureRow(Row):
    """A creature's row, whose `rate` is against fully evolved creatures."""

    types: list[str]
    fully_evolved: bool
    against_all: Rate


@dataclass(frozen=True)
class MoveRow(Row):
    used: int
    """The number of battles in which the move was used, of those in which it was known."""


@dataclass(frozen=True)
class PackRow(Row):
    creatures: list[Row]


@dataclass(frozen=True)
class Outlier(Row):
    kind: str


@dataclass(frozen=True)
class Outclassed:
    id: str
    name: str
    level: int | None
    by: str
    by_name: str
    by_level: int | None
    learnt_much_earlier: bool


@dataclass(frozen=True)
class Report:
    game: str
    mods: list[str]
    level: int
    ai: str
    move_sets: str
    seed: int
    battles: int
    turns: int
    draws: int
    creatures: list[CreatureRow]
    types: list[Row]
    moves: list[MoveRow]
    packs: list[PackRow]
    outliers: list[Outlier]
    outclassed: list[Outclassed]


R = TypeVar("R", bound=Row)


def verdict(rate: Rate) -> str:
    return "strong" if rate.low > FAIR[1] else "weak" if rate.high < FAIR[0] else ""


def _ranked(rows: Iterable[R]) -> list[R]:
    return sorted(rows, key=lambda row: (inf if row.rate is None else -row.rate, row.id))


def _row(content: Content, kind: str, full: Id, scores: Mapping[Id, Score]) -> Row:
    return Row(**vars(scores[full].rate()), id=content.short(full), name=content.records[kind][full].name)


def _creatures(content: Content, plan: Plan, tally: Tally) -> list[CreatureRow]:
    rows = _ranked(
        CreatureRow(
            **vars(_row(content, "creatures", full, tally.against_evolved)),
            types=[content.types[each].name for each in content.creatures[full].types],
            fully_evolved=is_fully_evolved(content, full),
            against_all=tally.against_all[full].rate(),
        )
        for full in plan.roster
    )
    return sorted(rows, key=lambda row: not row.fully_evolved)


def _packs(content: Content, plan: Plan, tally: Tally) -> list[PackRow]:
    rows = []
    for pack in content.packs:
        if pack.id != content.game and (own := [full for full in plan.roster if owner(full) == pack.id]):
            creatures = _ranked(_row(content, "creatures", full, tally.against_game) for full in own)
            whole = tally.packs[pack.id].rate()
            rows.append(PackRow(**vars(whole), id=pack.id, name=pack.manifest.name, creatures=creatures))
    return rows


def _outclassed(content: Content) -> list[Outclassed]:
    levels, rows = first_levels(content), []
    for weak, better in outclassed_moves(content).items():
        strong = min(better, key=lambda full: levels.get(full, inf))
        excused = weak in levels and levels[weak] + MUCH_EARLIER <= levels.get(strong, inf)
        rows.append(
            Outclassed(
                content.short(weak), content.moves[weak].name, levels.get(weak),
                content.short(strong), content.moves[strong].name, levels.get(strong), excused,
            )
        )  # fmt: skip
    return sorted(rows, key=lambda row: (row.learnt_much_earlier, row.id))


def report_of(content: Content, plan: Plan, tally: Tally) -> Report:
    creatures = _creatures(content, plan, tally)
    types = _ranked(_row(content, "types", full, tally.types) for full in tally.types)
    moves = _ranked(
        MoveRow(**vars(_row(content, "moves", full, tally.moves)), used=tally.uses[full]) for full in tally.moves
    )
    # A creature that has yet to evolve is meant to lose.
    judged = [row for row in creatures if row.fully_evolved or verdict(row) == "strong"]
    outliers = [
        Outlier(row.battles, row.wins, row.draws, row.rate, row.low, row.high, row.id, row.name, kind)
        for kind, rows in (("creature", judged), ("type", types), ("move", moves))
        for row in rows
        if verdict(row)
    ]
    mods = [pack.id for pack in content.packs if pack.id != content.game and pack.manifest.kind == "mod"]
    return Report(
        content.game, mods, plan.level, plan.ai, plan.move_sets, plan.seed, tally.battles, tally.turns, tally.draws,
        creatures, types, moves, _packs(content, plan, tally), outliers, _outclassed(content),
    )  # fmt: skip
