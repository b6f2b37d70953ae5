"""What a format does to a battle: who stands where, what holds from the start, and who wins on time."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.battle.engine.scripting.cues import commanders_of, cues_of, entries_of
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import ActiveField, BattleState, Fighter, Layout
from tallgrass.battle.state.cues import Watch
from tallgrass.battle.state.setup import NOBODY, Setup, owners_of
from tallgrass.model.formats import BattleFormat
from tallgrass.model.mechanics import SIDE_GROUPS
from tallgrass.state.creature import Creature

WINS_ON_TIME = {"first_side": 0, "second_side": 1}
"""The side that need only last, for each `at_limit` that names one."""


def as_entered(format: BattleFormat, side: int, creatures: Sequence[Creature]) -> tuple[Creature, ...]:
    """The first of `creatures`, as many as the side may bring. One whose level is set starts fully healed."""
    brought = creatures[: format.bring_of(side)]
    if (level := format.level_of(side)) is None:
        return tuple(brought)
    return tuple(replace(each.rested(), level=level, experience=0) for each in brought)


def layout_of(rules: RuleTables, setup: Setup) -> Layout:
    """Raises `ValueError` if the setup's parties do not make two sides."""
    content, format = rules.content, rules.content.formats[setup.format] if setup.format else None
    texts = [
        (full, rule.effect)
        for full, rule in content.battle_rules.items()
        if rule.covers(setup.wild) and (not rule.when or full in setup.rules)
    ]
    texts += [(each.trainer, content.trainers[each.trainer].rule) for each in setup.parties if each.trainer]
    sides = texts, texts.copy()
    if setup.format and format:
        for side, own in enumerate(sides):
            own += [(setup.format, format.rule), (setup.format, format.side(side).rule)]
    cues, commanders, entries = cues_of(rules, setup), commanders_of(content, setup), entries_of(content, setup)
    cued = dict.fromkeys(each.source for each in cues if each.parties)
    bound = tuple((*(rules.rule(full, text) for full, text in own if text), *cued) for own in sides)
    return Layout(
        owners_of(setup.parties),
        any(each.experience for each in setup.parties),
        bound if any(bound) else (),
        (format and format.turn_limit) or rules.turn_limit,
        format.at_limit if format else "draw",
        cues,
        commanders,
        entries,
        Watch() if cues or commanders or entries or rules.listeners else None,
    )


def start_fields(turn: Turn, format: BattleFormat) -> None:
    rules = turn.rules
    placed = [(full, side) for side in (0, 1) for full in (*format.fields, *format.side(side).fields)]
    covered = [(full, side if rules.content.fields[full].group in SIDE_GROUPS else None) for full, side in placed]
    for full, side in dict.fromkeys(covered):
        layers = min(covered.count((full, side)), rules.content.fields[full].layers) if side is not None else 1
        turn.state.fields += (ActiveField(rules.fields[full], side, None, 1, layers),)
        turn.events.append(events.FieldStarted(full, side))


def _standing(team: list[Fighter]) -> Fraction:
    return Fraction(sum(bool(each.hp) and each.party != NOBODY for each in team))


def _health(team: list[Fighter]) -> Fraction:
    return sum((Fraction(each.hp, each.max_hp) for each in team if each.party != NOBODY), Fraction(0)) / len(team)


def winner_at_limit(state: BattleState) -> int | None:
    match state.layout.at_limit:
        case "most_standing" | "most_health" as how:
            first, second = map(_standing if how == "most_standing" else _health, state.teams)
            return None if first == second else int(second > first)
        case how:
            return WINS_ON_TIME.get(how)
