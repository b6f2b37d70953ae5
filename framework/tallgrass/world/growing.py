"""New creatures, new moves and evolutions, where the player has a say."""

from collections.abc import Sequence
from dataclasses import replace

from tallgrass.model.creatures import Evolution
from tallgrass.model.ids import Id
from tallgrass.state.creature import Creature, name_of
from tallgrass.state.growth import moves_between, replace_move
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.world.prompts import Activity, Evolve, ForgetMove, MakeRoom
from tallgrass.world.stage import Stage


def welcome(stage: Stage, adopted: Creature) -> Activity:
    """Adds a creature to the party, sending one to storage if needed: even if that is full, as a script cannot wait."""
    party = stage.progress.party
    party.append(adopted)
    if len(party) > stage.content.rules.party_size:
        stored = party.pop((yield MakeRoom(tuple(party))))
        stage.progress.storage.append(stored.rested())
        fits = len(stage.progress.storage) <= stage.content.rules.storage_size
        yield stage.tell("sent_to_storage" if fits else "creature_owed", creature=name_of(stage.content, stored))


def receive(stage: Stage, creature: Creature) -> Activity:
    """Gives the player a creature, which becomes the running script's."""
    adopted = stage.progress.adopt(creature)
    stage.context.subject = adopted.number
    stage.sounds.append("caught")
    yield stage.tell("got_creature", creature=name_of(stage.content, adopted))
    yield from welcome(stage, adopted)


def teach(stage: Stage, member: int, move: Id) -> Activity:
    content, party = stage.content, stage.progress.party
    creature = party[member]
    if move in creature.moves:
        return
    names = {"creature": name_of(content, creature), "move": content.moves[move].name}
    slot = len(creature.moves)
    if slot >= content.rules.move_slots and (slot := (yield ForgetMove(creature, move))) is None:
        yield stage.tell("move_declined", **names)
        return
    party[member] = replace_move(creature, slot, move)
    stage.sounds.append("level_up")
    yield stage.tell("move_learned", **names)


def evolution_due(stage: Stage, creature: Creature, item: Id | None = None) -> Evolution | None:
    context = ScriptContext(stage.content, stage.progress, stranger=creature)
    for each in stage.content.creatures[creature.species].evolutions.values():
        if each.item == item and creature.level >= (each.level or 0) and allows(each.when, context):
            return each
    return None


def _offer_moves(stage: Stage, member: int, since: int) -> Activity:
    """Offers the species' moves from level `since` to the current one, except those already known or offered."""
    party = stage.progress.party
    creature = party[member]
    had = dict.fromkeys((*creature.offered, *creature.moves))
    due = [move for move in moves_between(stage.content, creature.species, since, creature.level) if move not in had]
    party[member] = replace(creature, offered=(*had, *due))
    for move in due:
        yield from teach(stage, member, move)


def grow(stage: Stage, old_levels: Sequence[int]) -> Activity:
    """Offers moves, and then evolutions, to each member of the party that has passed its old level."""
    party = stage.progress.party
    grown = {member: level + 1 for member, level in enumerate(old_levels) if party[member].level > level}
    for member, since in grown.items():
        if party[member].put_off_at is None:
            party[member] = replace(party[member], offered=())
        yield from _offer_moves(stage, member, since)
    for member, since in grown.items():
        yield from evolve(stage, member, since=since)


def evolve(stage: Stage, member: int, item: Id | None = None, since: int | None = None) -> Activity:
    """Offers the creature every evolution that is due. An item is spent only if the player accepts.

    `since` is the first level that it has just gained. Each new species offers the moves of every level from the one at
    which its evolution fell due.
    """
    progress, party = stage.progress, stage.progress.party
    since = (None if item else party[member].put_off_at) or since or party[member].level
    while evolution := evolution_due(stage, party[member], item):
        since = max(since, evolution.level or 0)
        if not (yield Evolve(party[member], evolution.into)):
            if not item:
                party[member] = replace(party[member], put_off_at=since)
            return
        party[member] = replace(party[member], species=evolution.into, put_off_at=None)
        progress.register(evolution.into)
        if item:
            progress.add_item(item, -1)
        yield from _offer_moves(stage, member, since)
        item = None
