"""A report in words and tables, for the terminal and the page alike."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tallgrass.tools.balance.rates import Rate
from tallgrass.tools.balance.report import FAIR, MUCH_EARLIER, CreatureRow, Report, Row, verdict

RATE_HEADINGS = ("Wins", "95% interval", "Battles")
NUMBER_HEADINGS = {*RATE_HEADINGS, "Against all", "Used", "Level", "Its level"}


@dataclass(frozen=True)
class Section:
    title: str
    note: str
    headings: Sequence[str]
    cells: list[list[str]]
    plotted: Sequence[Row] = field(default=())
    long: bool = False
    """Whether the table is abridged by default."""


def printable(text: str) -> str:
    """Replaces unprintable characters, so that a pack's names cannot inject terminal escapes or line breaks."""
    return "".join(each if each.isprintable() else " " if each.isspace() else "?" for each in text)


def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.1%}"


def _rate_cells(rate: Rate) -> list[str]:
    return [percent(rate.rate), f"{rate.low * 100:.1f}–{rate.high * 100:.1f}", str(rate.battles)]


def title_of(report: Report) -> str:
    return f"Balance of {' + '.join([report.game, *report.mods])}"


def summary_of(report: Report) -> str:
    return (
        f"{report.battles:,} one-on-one battles at level {report.level}, with {report.move_sets} moves, the "
        f"{report.ai} AI and seed {report.seed}. They took {report.turns / report.battles:.1f} turns on average, "
        f"and {report.draws:,} were drawn."
    )


def _creatures(title: str, rows: list[CreatureRow], mixed: bool) -> Section:
    headings = ["Creature", "Types", *RATE_HEADINGS, *["Against all"] * mixed]
    cells = [
        [row.name, "/".join(row.types), *_rate_cells(row), *[percent(row.against_all.rate)] * mixed] for row in rows
    ]
    return Section(title, "Wins are against fully evolved creatures.", headings, cells, rows)


def _outclassed(report: Report, early: bool, title: str, note: str) -> Section:
    cells = [
        [row.name, str(row.level or "–"), row.by_name, str(row.by_level or "–")]
        for row in report.outclassed
        if row.learnt_much_earlier == early
    ]
    return Section(title, note, ("Move", "Level", "Beaten by", "Its level"), cells, long=early)


def sections_of(report: Report) -> list[Section]:
    """The report's sections. Outliers and outclassed moves appear even when empty, as "none" is a finding."""
    evolved = [row for row in report.creatures if row.fully_evolved]
    young = [row for row in report.creatures if not row.fully_evolved]
    tables = [
        _creatures("Fully evolved creatures", evolved, bool(young)),
        _creatures("Creatures that can still evolve", young, True),
        Section(
            "Types",
            "Creatures of the type, against those without it.",
            ("Type", *RATE_HEADINGS),
            [[row.name, *_rate_cells(row)] for row in report.types],
            report.types,
        ),
        Section(
            "Moves",
            "Creatures that knew the move, against those that did not. A move shares the credit with its learners.",
            ("Move", *RATE_HEADINGS, "Used"),
            [[row.name, *_rate_cells(row), percent(row.used / row.battles)] for row in report.moves],
            report.moves,
            long=True,
        ),
        _outclassed(
            report,
            True,
            "Early moves that are later outclassed",
            f"These come at least {MUCH_EARLIER} levels before any move that beats them.",
        ),
    ]
    packs = [
        Section(
            f"{pack.name} against the game's own",
            f"Against the game's fully evolved creatures, the pack's won {percent(pack.rate)}.",
            ("Creature", *RATE_HEADINGS),
            [[row.name, *_rate_cells(row)] for row in pack.creatures],
            pack.creatures,
        )
        for pack in report.packs
    ]
    outliers = Section(
        "Outliers",
        f"The whole interval is below {FAIR[0]:.0%} or above {FAIR[1]:.0%}.",
        ("Name", "What", *RATE_HEADINGS),
        [[row.name, f"{verdict(row)} {row.kind}", *_rate_cells(row)] for row in report.outliers],
    )
    outclassed = _outclassed(
        report, False, "Outclassed moves", "Another move is better in every respect, and is learnt about as early."
    )
    return [*packs, outliers, outclassed, *(each for each in tables if each.cells)]
