"""Commands about the player's creatures. Each sets the script's `creature` to the one that it acted on."""

from collections.abc import Callable, Generator
from dataclasses import replace
from typing import Any

from tallgrass.model.ids import Id
from tallgrass.model.scripts import Parameter
from tallgrass.plugins.syntax import CREATURE, LEVEL, syntax
from tallgrass.state.creature import Creature, name_of, new_creature
from tallgrass.state.growth import relearnable
from tallgrass.world import growing
from tallgrass.world.prompts import Activity, AskName, PickCreature, PickMove, PickStarter
from tallgrass.world.receiving import tell_owed_item
from tallgrass.world.scripting import fade
from tallgrass.world.stage import Stage

HEALING_TICKS = 25


def _pick(stage: Stage, title: str, suits: Callable[[Creature], object] = bool) -> Generator[object, Any, int | None]:
    party = stage.progress.party
    allowed = frozenset(member for member, each in enumerate(party) if suits(each))
    member: int | None = (yield PickCreature(tuple(party), title, allowed)) if party else None
    stage.context.subject = None if member is None else party[member].number
    return member


def _part_with(stage: Stage, creature: Creature) -> Activity:
    progress = stage.progress
    for team in (progress.party, progress.storage):
        team[:] = [each for each in team if each is not creature]
    if not progress.party and progress.storage:
        progress.party.append(progress.storage.pop(0))
    if not progress.can_battle():
        progress.rest()
    if (owed := progress.take_back_items(creature)) and creature.item:
        yield from tell_owed_item(stage, creature.item, owed)


@syntax("give creature padling level 5", CREATURE, LEVEL)
def give_creature(stage: Stage, creature: Id, level: int) -> Activity:
    yield from growing.receive(stage, new_creature(stage.content, creature, level, stage.rng))


@syntax("take creature padling", replace(CREATURE, optional=True))
def take_creature(stage: Stage, creature: Id | None) -> Activity:
    """The party's last creature is taken only if one in storage can take its place."""
    progress, context = stage.progress, stage.context
    taken = next((each for each in progress.party if each.species == creature), None) if creature else context.creature
    if taken and len(progress.party) + len(progress.storage) > 1:
        context.subject, context.stranger = None, taken
        yield from _part_with(stage, taken)


@syntax(
    "starter level 5 from first second third",
    LEVEL,
    Parameter("creatures", "ids", "creatures", after="from"),
)
def starter(stage: Stage, level: int, creatures: tuple[Id, ...]) -> Activity:
    offered = tuple(new_creature(stage.content, species, level, stage.rng) for species in creatures)
    stage.progress.seen.update(creatures)
    yield from growing.receive(stage, offered[(yield PickStarter(offered))])


@syntax("pick creature")
def pick_creature(stage: Stage) -> Activity:
    stage.context.stranger = None
    yield from _pick(stage, stage.content.message("choose_creature"))


@syntax(
    "trade padling for otter",
    Parameter("wanted", "id", "creatures"),
    replace(CREATURE, after="for"),
)
def trade(stage: Stage, wanted: Id, creature: Id) -> Activity:
    content, party = stage.content, stage.progress.party
    title = content.message(
        "choose_traded", wanted=content.creatures[wanted].name, creature=content.creatures[creature].name
    )
    member = yield from _pick(stage, title, lambda each: each.species == wanted)
    stage.context.traded = member is not None
    if member is not None:
        given = party[member]
        yield stage.tell("traded_away", creature=name_of(content, given))
        received = stage.progress.adopt(new_creature(content, creature, given.level, stage.rng))
        party.insert(member, received)
        yield from _part_with(stage, given)
        stage.context.subject = received.number
        stage.sounds.append("caught")
        yield stage.tell("got_creature", creature=name_of(content, received))


@syntax("relearn")
def relearn(stage: Stage) -> Activity:
    content = stage.content
    member = yield from _pick(stage, content.message("choose_relearner"), lambda each: relearnable(content, each))
    if member is not None:
        creature = stage.progress.party[member]
        if move := (yield PickMove(creature, tuple(relearnable(content, creature)))):
            yield from growing.teach(stage, member, move)


@syntax("nickname")
def nickname(stage: Stage) -> Activity:
    if (creature := stage.context.creature) and (name := (yield AskName(creature))) is not None:
        stage.context.change_creature(replace(creature, nickname=name))


@syntax("evolve")
def evolve(stage: Stage) -> Activity:
    for member in range(len(stage.progress.party)):
        yield from growing.evolve(stage, member)


@syntax("heal")
def heal(stage: Stage) -> Activity:
    light = stage.darkness
    yield from fade(stage, 1)
    stage.progress.rest()
    stage.progress.haven = stage.here
    stage.sounds.append("heal")
    yield HEALING_TICKS
    yield from fade(stage, light)
