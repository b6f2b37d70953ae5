"""New creatures, new moves and evolutions, where the player has a say."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Any

from tallgrass.model.creatures import Evolution
from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, cover_of, name_of
from tallgrass.state.growth import as_species, moves_between, replace_move
from tallgrass.state.party import adopt, arrival_message, is_wild, keep_able, place_of, remove
from tallgrass.state.progress import Progress
from tallgrass.story.conditions import allows
from tallgrass.world.events import raise_event
from tallgrass.world.prompts import Activity, Evolve, ForgetMove, MakeRoom, Say
from tallgrass.world.stage import Stage

Events = list[tuple[str, int]]
"""Events to raise, each with its creature's number. They wait, since a hook may change the party under a loop."""


def welcome(stage: Stage, adopted: Creature) -> Activity:
    """Adds a creature to the party, sending one to storage if needed: even if that is full, as a script cannot wait."""
    party = stage.progress.party
    party.append(adopted)
    if len(party) > stage.content.rules.party_size:
        stored = party.pop((yield MakeRoom(tuple(party))))
        stage.progress.storage.append(stored.rested())
        fits = len(stage.progress.storage) <= stage.content.rules.storage_size
        yield stage.tell("sent_to_storage" if fits else "creature_owed", creature=name_of(stage.content, stored))
    keep_able(stage.content, stage.progress)


def receive(stage: Stage, creature: Creature) -> Activity:
    """Gives the player a new creature, or one from a stash. It becomes the running script's."""
    is_new = is_wild(stage.content, place_of(stage.progress, creature))
    remove(stage.progress, creature)
    adopted = adopt(stage.content, stage.progress, creature)
    stage.context.follow_kept(adopted)
    stage.sounds.append("caught")
    yield Say(arrival_message(stage.content, stage.progress, adopted))
    yield from welcome(stage, adopted)
    if is_new:
        yield from raise_event(stage, "creature_joined", subject=adopted.number)


def teach(stage: Stage, creature: Creature, move: Id) -> Generator[object, Any, Creature]:
    """Returns the creature as it is afterwards, for the caller to keep."""
    if move in creature.moves:
        return creature
    names = {"creature": name_of(stage.content, creature), "move": stage.content.moves[move].name}
    slot = len(creature.moves)
    if slot >= stage.content.rules.move_slots and (slot := (yield ForgetMove(creature, move))) is None:
        yield stage.tell("move_declined", **names)
        return creature
    stage.sounds.append("level_up")
    yield stage.tell("move_learned", **names)
    return replace_move(creature, slot, move)


def evolution_due(stage: Stage, creature: Creature, item: Id | None = None) -> Evolution | None:
    if cover_of(stage.content, creature):
        return None
    context = stage.about(stranger=creature)
    for each in stage.content.creatures[creature.species].evolutions.values():
        if each.item == item and creature.level >= (each.level or 0) and allows(each.when, context):
            return each
    return None


def _offer_moves(stage: Stage, member: int, since: int, first: Sequence[Id] = ()) -> Activity:
    """Offers `first`, and the species' moves from level `since` to the current one, unless known or offered."""
    party = stage.progress.party
    creature = party[member]
    had = dict.fromkeys((*creature.offered, *creature.moves))
    learnt = moves_between(stage.content, creature.species, since, creature.level, creature.form)
    due = [move for move in dict.fromkeys((*first, *learnt)) if move not in had]
    party[member] = replace(creature, offered=(*had, *due))
    for move in due:
        party[member] = yield from teach(stage, party[member], move)


def grown_members(content: Content, progress: Progress) -> dict[int, int]:
    """The members of the party with levels still to be offered, and the first such level of each."""
    return {
        member: each.grown_from + 1
        for member, each in enumerate(progress.party)
        if each.grown_from and not cover_of(content, each)
    }


def grow(stage: Stage) -> Generator[object, Any, Events]:
    """Offers moves, and then evolutions, to each member of the party that has gained levels."""
    party, grown = stage.progress.party, grown_members(stage.content, stage.progress)
    events = [("level_up", party[member].number) for member in grown]
    for member, since in grown.items():
        offered = () if party[member].put_off_at is None else party[member].offered
        party[member] = replace(party[member], offered=offered, grown_from=None)
        yield from _offer_moves(stage, member, since)
    for member, since in grown.items():
        events += yield from evolve(stage, member, since=since)
    return events


def raise_all(stage: Stage, events: Events) -> Activity:
    for event, number in events:
        # An earlier hook may have taken the creature away.
        if stage.context.owned(number):
            yield from raise_event(stage, event, subject=number)


def grow_and_tell(stage: Stage) -> Activity:
    yield from raise_all(stage, (yield from grow(stage)))


def evolve(
    stage: Stage, member: int, item: Id | None = None, since: int | None = None
) -> Generator[object, Any, Events]:
    """Offers the creature every evolution that is due. An item is spent only if the player accepts.

    `since` is the first level that it has just gained. Each new species offers the moves of every level from the one at
    which its evolution fell due.
    """
    progress, party = stage.progress, stage.progress.party
    since = (None if item else party[member].put_off_at) or since or party[member].level
    events: Events = []
    while evolution := evolution_due(stage, party[member], item):
        since = max(since, evolution.level or 0)
        if not (yield Evolve(party[member], evolution.into, evolution.form)):
            if not item:
                party[member] = replace(party[member], put_off_at=since)
            break
        evolved = as_species(stage.content, party[member], evolution.into, evolution.form)
        party[member] = replace(evolved, put_off_at=None)
        events.append(("evolve", evolved.number))
        progress.register(evolution.into)
        if item:
            progress.add_item(item, -1)
        yield from _offer_moves(stage, member, since, evolution.moves)
        item = None
    return events
