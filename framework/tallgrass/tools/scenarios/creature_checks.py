"""Compares creatures, in a battle or out of one, with what a step expects. Each difference is a sentence."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.fighters import creature_of
from tallgrass.battle.state.battle import BattleState
from tallgrass.model.ids import Id, bare
from tallgrass.model.values import Stored, ValueLiteral
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, ability_of, health_of, stats_of, types_of
from tallgrass.state.values import declaration, read_value
from tallgrass.tools.scenarios.expected import Amount, ExpectedCreature, ExpectedFighter, is_amount

_POSITIONS = tuple(who for nth in ("", "second ", "third ") for who in (f"the player's {nth}creature", f"the {nth}foe"))


def written(value: object) -> str:
    """A value as a scenario would write it."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(written, value))}]"
    return "none" if value in (None, "") else bare(value) if isinstance(value, str) else str(value).lower()


def differs(what: str, actual: object, wanted: object) -> Iterator[str]:
    if actual != wanted:
        yield f"{what} is {written(actual)}, not {written(wanted)}"


def amounts_differ(what: str, actual: Mapping[Id, int], wanted: Mapping[Id, Amount]) -> Iterator[str]:
    for full, amount in wanted.items():
        if not is_amount(amount, actual.get(full, 0)):
            yield f"{what}{bare(full)} is {actual.get(full, 0)}, not {amount}"


def values_differ(what: str, read: Callable[[Id], Stored], wanted: Mapping[Id, ValueLiteral]) -> Iterator[str]:
    for full, literal in wanted.items():
        yield from differs(f"{what}{bare(full)}", read(full), literal.stored)


def _facts(content: Content, creature: Creature) -> dict[str, Any]:
    """What the creature has for each plain field of `ExpectedCreature`."""
    return {
        "creature": creature.species,
        "level": creature.level,
        "moves": list(creature.moves),
        "types": list(types_of(content, creature)),
        "ability": ability_of(content, creature),
        "item": creature.item,
        "hp": health_of(content, creature)[0],
        "stats": stats_of(content, creature),
        "experience": creature.experience,
        "status": creature.status,
        "dormant": creature.dormant,
    }


def _attribute_differs(who: str, full: Id, actual: object, wanted: str | dict[Id, Amount]) -> Iterator[str]:
    what = f"{who}'s {bare(full)}"
    if isinstance(actual, dict) and (isinstance(wanted, dict) or wanted.isdecimal()):
        yield from amounts_differ(
            f"{what} ", actual, wanted if isinstance(wanted, dict) else dict.fromkeys(actual, wanted)
        )
    else:
        yield from differs(what, written(actual), written(wanted).lower())


def _differences(who: str, creature: Creature, facts: Mapping[str, Any], wanted: ExpectedCreature) -> Iterator[str]:
    given = wanted.model_fields_set
    for name in (each for each in facts if each in given):
        actual, expected = facts[name], getattr(wanted, name)
        if isinstance(actual, dict):
            yield from amounts_differ(f"{who}'s {'stage of ' * (name == 'stages')}", actual, expected)
        elif isinstance(actual, int):
            yield from amounts_differ(f"{who}'s ", {name: actual}, {name: expected} if expected else {})
        elif isinstance(actual, list):
            yield from differs(f"{who}'s list of {name}", sorted(actual), sorted(expected))
        else:
            yield from differs(f"{who}'s {'species' if name == 'creature' else name}", actual, expected)
    if lacking := [each for each in wanted.knows if each not in facts["moves"]]:
        yield f"{who} knows {written(facts['moves'])}, and not {written(lacking)}"
    if "form" in given:
        yield from differs(f"{who}'s form", written(creature.form), written(wanted.form).lower())
    if "nickname" in given and creature.nickname != (wanted.nickname or ""):
        yield f"{who}'s nickname is '{creature.nickname}', not '{wanted.nickname or ''}'"
    for full, value in wanted.attributes.items():
        yield from _attribute_differs(who, full, creature.attributes.get(full), value)


def creature_differs(content: Content, who: str, creature: Creature, wanted: ExpectedCreature) -> Iterator[str]:
    yield from _differences(who, creature, _facts(content, creature), wanted)
    yield from values_differ(f"{who}'s ", lambda full: read_value(content, creature.flags, full), wanted.values)


def team_differs(
    content: Content, what: str, team: Sequence[Creature], wanted: Sequence[ExpectedCreature]
) -> Iterator[str]:
    if len(team) != len(wanted):
        yield f"{what} has {len(team)}, not {len(wanted)}: {written([each.species for each in team])}"
        return
    for place, (creature, expected) in enumerate(zip(team, wanted, strict=True), 1):
        yield from creature_differs(content, f"{what} member {place}", creature, expected)


def fighter_differs(rules: Ruleset, state: BattleState, position: int, wanted: ExpectedFighter) -> Iterator[str]:
    who = _POSITIONS[position]
    if position >= len(state.active) or not (fighter := state.active[position]):
        yield f"{who} is not on the field"
        return
    content, creature = rules.content, creature_of(rules, fighter)
    facts = _facts(content, creature) | {
        "moves": [each.id for each in fighter.moves],
        "types": list(fighter.types),
        "ability": fighter.ability and fighter.ability.id,
        "item": fighter.item and fighter.item.id,
        "hp": fighter.hp,
        "stats": dict(fighter.stats),
        "stages": dict(fighter.stages),
        "volatile": [each.source.id for each in fighter.volatiles if each.source.id in content.statuses],
        "last_move": fighter.last_move,
    }

    def read(full: Id) -> Stored:
        scope = declaration(content, full).of
        table = state.values.get(fighter.seat if scope == "fighter" else fighter.seat.side, {})
        return read_value(content, creature.flags if scope == "creature" else table, full)

    yield from _differences(who, creature, facts, wanted)
    yield from values_differ(f"{who}'s ", read, wanted.values)
