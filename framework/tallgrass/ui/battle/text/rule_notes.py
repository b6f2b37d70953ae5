"""A battle's format and rules, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from tallgrass.battle.state.setup import Setup
from tallgrass.model.casing import capitalised
from tallgrass.model.formats import BattleFormat, Clauses, FormatSide
from tallgrass.model.sources import EffectText
from tallgrass.packs.content import Content
from tallgrass.state.values import name_of_value
from tallgrass.ui.toolkit.reader import Line, ReaderScreen
from tallgrass.ui.toolkit.stack import Ui


class Note(NamedTuple):
    title: str
    text: str


def _described(content: Content, rule: EffectText | None) -> str:
    return " ".join(content.describe(rule, "field"))


def _terms(content: Content, record: BattleFormat | FormatSide) -> Iterator[str]:
    if record.level:
        yield content.message("rules_level", level=record.level)
    if record.bring:
        yield content.message("rules_bring", most=record.bring)
    if record.fields:
        names = dict.fromkeys(content.fields[each].name for each in record.fields)
        yield content.message("rules_fields", fields=", ".join(names))
    if record.rule:
        yield _described(content, record.rule)


def _clauses(content: Content, clauses: Clauses) -> Iterator[str]:
    if clauses.species:
        yield content.message("rules_species_clause")
    if clauses.item:
        yield content.message("rules_item_clause")
    if clauses.max_level:
        yield content.message("rules_max_level", level=clauses.max_level)
    banned = [
        *(content.creatures[each].name for each in clauses.banned_creatures),
        *(content.moves[each].name for each in clauses.banned_moves),
        *(content.abilities[each].name for each in clauses.banned_abilities),
        *(content.items[each].name for each in clauses.banned_items),
    ]
    if banned:
        yield content.message("rules_banned", names=", ".join(banned))


def format_notes(content: Content, format: BattleFormat, viewer: int) -> list[Note]:
    """The format's name and description, and then each part of it that says anything."""
    message = content.message
    sides = {"first_side": "far" if viewer else "near", "second_side": "near" if viewer else "far"}
    verdict = message(f"rules_at_limit_{sides.get(format.at_limit, format.at_limit)}")
    parts = {
        "rules_time": [message("rules_limit", turn=format.turn_limit, verdict=verdict)] if format.turn_limit else [],
        "rules_for_all": _terms(content, format),
        "rules_for_near": _terms(content, format.side(viewer)),
        "rules_for_far": _terms(content, format.side(1 - viewer)),
        "rules_clauses": _clauses(content, format.clauses),
    }
    notes = (Note(message(title), " ".join(texts)) for title, texts in parts.items())
    return [Note(format.name, format.description), *(each for each in notes if each.text)]


def battle_notes(content: Content, setup: Setup) -> list[Note]:
    """Empty for a battle with no format, no rule of its own and no cost that can be overspent."""
    format = content.formats.get(setup.format or "")
    notes = format_notes(content, format, setup.viewer) if format else []
    for party in setup.parties:
        if (trainer := content.trainers.get(party.trainer or "")) and trainer.rule:
            title = content.message("rules_of_trainer", trainer=trainer.name)
            notes.append(Note(title, _described(content, trainer.rule)))
    for full, rule in content.battle_rules.items():
        if rule.effect and rule.covers(setup.wild) and (not rule.when or full in setup.rules):
            text = rule.description or _described(content, rule.effect)
            notes.append(Note(rule.name or content.message("rules_unnamed"), text))
    return [*notes, *_overspending_notes(content)]


def _overspending_notes(content: Content) -> Iterator[Note]:
    for cost in content.costs.values():
        if cost.value and (penalty := cost.overspending):
            when = content.message("rules_overspending", value=name_of_value(content, cost.value))
            yield Note(
                capitalised(penalty.name),
                " ".join([when, *content.describe(penalty.effect, "status")]),
            )


def note_lines(notes: list[Note]) -> list[Line]:
    return [line for each in notes for line in (Line(each.title, "heading"), Line(each.text)) if line.text]


def show_notes(ui: Ui, notes: list[Note]) -> None:
    ui.sound("confirm")
    ui.open(ReaderScreen(ui, ui.content.message("rules_title"), note_lines(notes)))
