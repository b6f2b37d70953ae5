"""Commands that make, give, take and pick creatures. Each sets the script's `creature` to the one that it acted on."""

from collections.abc import Callable, Generator
from dataclasses import replace
from typing import Any

from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node
from tallgrass.model.scripts import Parameter
from tallgrass.plugins.syntax import CREATURE, LEVEL, SPEC, WHERE, syntax
from tallgrass.state import party
from tallgrass.state.creature import Creature, cover_of, name_of
from tallgrass.state.growth import relearnable
from tallgrass.state.specs import spec_named
from tallgrass.story.expressions import holds
from tallgrass.world.creatures import growing
from tallgrass.world.creatures.making import create
from tallgrass.world.creatures.receiving import tell_owed_item
from tallgrass.world.events import raise_event
from tallgrass.world.prompts import Activity, AskName, Evolve, PickCreature, PickMove, PickStarter, Say
from tallgrass.world.scripting import fade
from tallgrass.world.stage import Stage

HEALING_TICKS = 25
_IN_STASH = Parameter("stash", "id", "stashes", after="in", optional=True)


def _pick(
    stage: Stage, title: str, suits: Callable[[Creature], object], place: str = party.PARTY
) -> Generator[object, Any, Creature | None]:
    """A hidden creature cannot be picked."""
    team = party.team_at(stage.progress, place)
    allowed = frozenset(at for at, each in enumerate(team) if not cover_of(stage.content, each) and suits(each))
    member: int | None = (yield PickCreature(tuple(team), title, allowed)) if team else None
    stage.context.subject = None if member is None else team[member].number
    return None if member is None else team[member]


def _meets(stage: Stage, where: Node | None) -> Callable[[Creature], bool]:
    return lambda each: where is None or holds(where, replace(stage.context, subject=each.number, stranger=None))


def _part_with(stage: Stage, creature: Creature) -> Activity:
    """What a creature of a wild stash holds is not the player's."""
    is_own = not party.is_wild(stage.content, party.place_of(stage.progress, creature))
    party.remove(stage.progress, creature)
    stage.context.numbered.pop(creature.number, None)
    party.keep_able(stage.content, stage.progress)
    if is_own and (owed := stage.progress.take_back_items(creature)) and creature.item:
        yield from tell_owed_item(stage, creature.item, owed)


@syntax("make creature padling level 5", SPEC, LEVEL, yields=True)
def make_creature(stage: Stage, creature: Id, level: int | None) -> None:
    """The new creature is the script's, but not yet the player's."""
    made = create(stage, spec_named(stage.content, creature), "script", level)
    stage.context.subject, stage.context.stranger = None, made


@syntax("give creature padling level 5", replace(SPEC, optional=True), LEVEL)
def give_creature(stage: Stage, creature: Id | None, level: int | None) -> Activity:
    """With no name, gives the script's creature, if that is nobody's or is in a stash."""
    if creature:
        yield from growing.receive(stage, create(stage, spec_named(stage.content, creature), "gift", level))
    elif (own := stage.context.creature) and party.place_of(stage.progress, own) not in (party.PARTY, party.STORAGE):
        yield from growing.receive(stage, own)


@syntax("take creature padling", replace(CREATURE, optional=True))
def take_creature(stage: Stage, creature: Id | None) -> Activity:
    """The party's last creature is taken only if one in storage can take its place."""
    progress, context = stage.progress, stage.context
    matching = (each for each in progress.party if each.species == creature and not cover_of(stage.content, each))
    taken = next(matching, None) if creature else context.owned(context.subject)
    if taken and party.can_do_without(progress, taken):
        # Its item goes to the bag, so it must not come back with it if it is given again.
        aside = tuple(part for part in taken.aside if part.kind != "items")
        context.subject, context.stranger = None, replace(taken, item=None, aside=aside)
        yield from _part_with(stage, taken)


@syntax("starter level 5 from first second third", LEVEL, Parameter("creatures", "ids", SPEC.kind, after="from"))
def starter(stage: Stage, level: int | None, creatures: tuple[Id, ...]) -> Activity:
    offered = tuple(create(stage, spec_named(stage.content, each), "starter", level) for each in creatures)
    stage.progress.seen.update(each.species for each in offered if not cover_of(stage.content, each))
    yield from growing.receive(stage, offered[(yield PickStarter(offered))])


@syntax(
    'pick creature "Who will stay?" where creature.able', Parameter("title", "text", optional=True), _IN_STASH, WHERE
)
def pick_creature(stage: Stage, title: str | None, stash: Id | None, where: Node | None) -> Activity:
    heading = stage.context.words(title) if title else stage.content.message("choose_creature")
    stage.context.stranger = None
    yield from _pick(stage, heading, _meets(stage, where), stash or party.PARTY)


@syntax("find creature where creature knows ember", _IN_STASH, WHERE, yields=True, changes=("creature",))
def find_creature(stage: Stage, stash: Id | None, where: Node | None) -> None:
    found = next(filter(_meets(stage, where), party.team_at(stage.progress, stash or party.PARTY)), None)
    stage.context.subject, stage.context.stranger = found.number if found else None, None


@syntax("trade padling for otter", Parameter("wanted", "id", "creatures"), replace(SPEC, after="for"), LEVEL)
def trade(stage: Stage, wanted: Id, creature: Id, level: int | None) -> Activity:
    """The new creature has the old one's level, unless the command or its spec gives one."""
    content, progress, spec = stage.content, stage.progress, spec_named(stage.content, creature)
    cover = content.dormancies.get(spec.dormant or "")
    offer = cover if cover and cover.hides else content.creatures[spec.creature]
    title = content.message("choose_traded", wanted=content.creatures[wanted].name, creature=offer.name)
    given = yield from _pick(
        stage, title, lambda each: each.species == wanted and (not spec.dormant or party.can_do_without(progress, each))
    )
    stage.context.traded = given is not None
    if given is None:
        return
    yield stage.tell("traded_away", creature=name_of(content, given))
    member = progress.party.index(given)
    made = create(stage, spec, "trade", level or spec.level or given.level)
    # A hook on the new creature may have changed or moved the old one.
    given = stage.context.owned(given.number) or given
    received = party.adopt(
        content, progress, made if party.can_do_without(progress, given) else replace(made, dormant=None)
    )
    has_room = party.place_of(progress, given) == party.PARTY or party.has_room_at(content, progress, party.PARTY)
    if has_room:
        progress.party.insert(member, received)
    else:
        progress.storage.append(received)
    yield from _part_with(stage, given)
    stage.context.follow_kept(received)
    stage.sounds.append("caught")
    yield Say(party.arrival_message(content, progress, received))
    yield from raise_event(stage, "creature_joined", subject=received.number)


@syntax("relearn")
def relearn(stage: Stage) -> Activity:
    content = stage.content
    creature = yield from _pick(stage, content.message("choose_relearner"), lambda each: relearnable(content, each))
    if creature and (move := (yield PickMove(creature, tuple(relearnable(content, creature))))):
        stage.context.change_creature((yield from growing.teach(stage, creature, move)))


@syntax("nickname")
def nickname(stage: Stage) -> Activity:
    creature = stage.context.creature
    if creature and not cover_of(stage.content, creature) and (name := (yield AskName(creature))) is not None:
        stage.context.change_creature(replace(creature, nickname=name))


@syntax("evolve")
def evolve(stage: Stage) -> Activity:
    events: growing.Events = []
    for member in range(len(stage.progress.party)):
        events += yield from growing.evolve(stage, member)
    yield from growing.raise_all(stage, events)


@syntax('reveal creature "It is {creature}!"', Parameter("text", "text"), yields=True)
def reveal_creature(stage: Stage, text: str) -> Activity:
    """Ends the creature's dormancy with a scene, and then says the text."""
    context = stage.context
    if (creature := context.creature) and creature.dormant:
        context.change_creature(replace(creature, dormant=None))
        if context.owned(context.subject):
            stage.progress.register(creature.species)
        yield Evolve(creature, creature.species, revealed=context.words(text) or name_of(stage.content, creature))


@syntax("heal")
def heal(stage: Stage) -> Activity:
    light = stage.darkness
    yield from fade(stage, 1)
    stage.progress.rest()
    stage.progress.haven = stage.here
    stage.sounds.append("heal")
    yield HEALING_TICKS
    yield from fade(stage, light)
