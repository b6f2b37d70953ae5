"""Which creatures the player takes into a battle: their own or borrowed ones, within the format's clauses."""

from collections.abc import Generator, Sequence
from typing import Any

from tallgrass.model.formats import BattleFormat
from tallgrass.model.ids import Id
from tallgrass.state.creature import Creature
from tallgrass.state.party import team_at
from tallgrass.state.specs import spec_named
from tallgrass.state.teams.clauses import allowed_members, entry_breaches
from tallgrass.world.creatures.making import create
from tallgrass.world.prompts import PickTeam, Say
from tallgrass.world.stage import Stage


def borrow(stage: Stage, lenders: Sequence[Id]) -> list[Creature]:
    """Each stash's creatures, each trainer's team at its written levels, and one of each species or spec."""
    content, lent = stage.content, list[Creature]()
    for full in lenders:
        if full in content.stashes:
            lent += [each for each in team_at(stage.progress, full) if not any(each is other for other in lent)]
        elif full in content.trainers:
            lent += [create(stage, each, "trainer") for each in content.trainers[full].team.values()]
        else:
            lent.append(create(stage, spec_named(content, full), "script"))
    return lent


def candidates(format: BattleFormat, creatures: Sequence[Creature]) -> list[Creature]:
    """Those that could enter. One that has fainted comes along only if it takes nobody's place, or will be healed."""
    takes_fainted = format.level_of(0) or not format.bring_of(0)
    return [each for each in creatures if not each.dormant and (takes_fainted or not each.fainted)]


def can_start(format: BattleFormat, creatures: Sequence[Creature]) -> bool:
    return any(format.level_of(0) or each.able for each in creatures)


def choose_team(
    stage: Stage, format: BattleFormat, offered: Sequence[Creature]
) -> Generator[object, Any, list[Creature] | None]:
    """Those who enter, in order. None if the player backs out, or was told why they may not enter."""
    content = stage.content
    if not can_start(format, offered):
        yield stage.tell("nobody_can_battle")
        return None
    breaches = entry_breaches(content, format, 0, offered)
    if not breaches:
        return list(offered)
    if format.bring_of(0) and allowed_members(content, format, 0, offered):
        picked: Sequence[int] | None = yield PickTeam(tuple(offered), format)
        return [offered[each] for each in picked] if picked else None
    yield stage.tell("entry_refused", format=format.name)
    for text in dict.fromkeys(each.text for each in breaches if each.member is not None):
        yield Say(text)
    return None
