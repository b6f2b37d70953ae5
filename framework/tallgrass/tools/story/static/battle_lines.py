"""What a battle's line says of its foes and its format."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from tallgrass.model.formats import BattleFormat
from tallgrass.model.ids import Id
from tallgrass.model.places import Encounter
from tallgrass.model.scripts import Instruction
from tallgrass.packs.content import Content
from tallgrass.world.battles.plan import PLAIN


class Meeting(NamedTuple):
    """Wild creatures that are met together."""

    members: tuple[tuple[Id, int], ...]
    """Each one's species and highest level."""
    format: Id | None = None


def meetings_of(species: Id, entry: Encounter) -> list[Meeting]:
    """The ways in which an entry of an encounter table can be met."""
    level, group = entry.levels[1], entry.group
    found = [] if group and group.chance == 1 else [Meeting(((species, level),))]
    if group and group.chance:
        found.append(Meeting(tuple((each, level) for each in (species, *group.others)), group.format))
    return found


def trainers_of(step: Instruction) -> list[Any]:
    """The foes of a `battle`. Each is an id, unless it is computed."""
    return [each for name in ("trainer", "second", "third") if (each := step.args.get(name))]


def has_foes(content: Content, step: Instruction) -> bool:
    """Whether a plain `battle` may have anyone to fight."""
    return bool(step.args.get("stash")) or any(content.trainers[each].team for each in trainers_of(step))


def possible_formats(content: Content, named: Id | None, trainers: list[Id]) -> list[BattleFormat]:
    """A battle rule's `when` is not followed, so any rule's format may apply."""
    if named := named or next(filter(None, (content.trainers[each].format for each in trainers)), None):
        return [content.formats[named]]
    rules = (each for each in content.battle_rules.values() if each.covers(wild=not trainers))
    return [PLAIN, *(content.formats[each.format] for each in rules if each.format)]


def allows_catch(content: Content, format: Id | None) -> bool:
    """Whether a wild battle's format leaves the player something to throw, and lets them keep a catch."""
    return any(each.lasting and each.bag and not each.first_side.ai for each in possible_formats(content, format, []))


def one_foe_each(content: Content, steps: Iterable[Instruction]) -> list[Instruction]:
    """Plain steps with each battle as one line a foe, for what looks only at who can be met, caught or beaten."""
    return [each for step in steps for each in _by_foe(content, step)]


def _by_foe(content: Content, step: Instruction) -> list[Instruction]:
    if step.op == "battle":
        return [replace(step, args={**step.args, "trainer": each}) for each in trainers_of(step)]
    if step.op != "battle wild":
        return [step]
    args = {**step.args, "no_catch": step["no_catch"] or not allows_catch(content, step["format"])}
    return [replace(step, args=args | {"creature": species, "level": level}) for species, level in step["members"]]
