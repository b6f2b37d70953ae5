"""New creatures, new moves and evolutions, where the player has a say."""

from dataclasses import replace

from tallgrass.model.ids import Id
from tallgrass.state.creature import Creature, name_of
from tallgrass.state.growth import replace_move
from tallgrass.story.conditions import allows
from tallgrass.story.situation import Situation
from tallgrass.world.prompts import Activity, Evolve, ForgetMove, MakeRoom
from tallgrass.world.stage import Stage


def welcome(stage: Stage, adopted: Creature) -> Activity:
    """A gift is kept even when storage is full, since a script cannot be asked to wait."""
    party = stage.progress.party
    party.append(adopted)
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


def evolution_due(stage: Stage, creature: Creature, item: Id | None = None) -> Id | None:
    situation = Situation(stage.content, stage.progress, stranger=creature)
    for each in stage.content.creatures[creature.species].evolutions.values():
        if each.item == item and creature.level >= (each.level or 0) and allows(each.when, situation):
            return each.into
    return None


def evolve(stage: Stage, member: int, item: Id | None = None) -> Activity:
    """Takes the creature through every evolution that is due. An item is spent only if it goes through with one."""
    content, progress = stage.content, stage.progress
    while (into := evolution_due(stage, progress.party[member], item)) and (yield Evolve(progress.party[member], into)):
        progress.party[member] = creature = replace(progress.party[member], species=into)
        progress.register(into)
        if item:
            progress.add_item(item, -1)
        for move in content.creatures[into].learnset.get(creature.level, ()):
            yield from teach(stage, member, move)
        item = None
