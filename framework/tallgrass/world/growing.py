"""New creatures, new moves and evolutions, where the player has a say."""

from dataclasses import replace

from tallgrass.model.ids import Id
from tallgrass.state.creature import Creature, name_of
from tallgrass.state.growth import evolution_due, replace_move
from tallgrass.world.prompts import Activity, Evolve, ForgetMove, MakeRoom
from tallgrass.world.stage import Stage


def welcome(stage: Stage, creature: Creature) -> Activity:
    """A gift is kept even when storage is full, since a script cannot be asked to wait."""
    party = stage.progress.party
    party.append(creature)
    if len(party) > stage.content.rules.party_size:
        stored = party.pop((yield MakeRoom(tuple(party))))
        stage.progress.storage.append(stored.rested())
        yield stage.tell("sent_to_storage", creature=name_of(stage.content, stored))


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


def evolve(stage: Stage, member: int) -> Activity:
    """Takes the creature through every evolution that is due."""
    content, party = stage.content, stage.progress.party
    while into := evolution_due(content, party[member]):
        if not (yield Evolve(party[member], into)):
            return
        party[member] = replace(party[member], species=into)
        for move in content.creatures[into].learnset.get(party[member].level, ()):
            yield from teach(stage, member, move)
