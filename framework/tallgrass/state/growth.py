"""Levels, new moves and evolution."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tallgrass.model.ids import Id
from tallgrass.model.rng import Rng
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, known_moves, roll_gains


class NewLevel(NamedTuple):
    creature: Creature
    learned: tuple[Id, ...]
    offered: tuple[Id, ...]
    """Moves due at this level for which the creature has no free slot."""


def level_cost(content: Content, level: int) -> int | None:
    """The experience from this level to the next, if there is one."""
    rules = content.rules
    if not rules.experience or level >= rules.max_level:
        return None
    return max(1, rules.experience.next_level.whole(level=level))


def level_ups(content: Content, creature: Creature, rng: Rng) -> Iterator[NewLevel]:
    """Spends the creature's experience, one level at a time."""
    while (cost := level_cost(content, creature.level)) and creature.experience >= cost:
        level = creature.level + 1
        learnset = content.creatures[creature.species].learnset
        due = tuple(move for move in dict.fromkeys(learnset.get(level, ())) if move not in creature.moves)
        room = max(0, content.rules.move_slots - len(creature.moves))
        creature = replace(
            creature,
            level=level,
            experience=creature.experience - cost,
            moves=creature.moves + due[:room],
            gained=roll_gains(content, creature.species, level, creature.gained, rng),
        )
        yield NewLevel(creature, due[:room], due[room:])


def moves_between(content: Content, species: Id, first: int, last: int) -> list[Id]:
    """The moves that the species learns from level `first` to `last` inclusive, in order, each once."""
    learnset = sorted(content.creatures[species].learnset.items())
    return list(dict.fromkeys(move for level, moves in learnset if first <= level <= last for move in moves))


def replace_move(creature: Creature, slot: int, move: Id) -> Creature:
    return replace(creature, moves=(*creature.moves[:slot], move, *creature.moves[slot + 1 :]))


def relearnable(content: Content, creature: Creature) -> list[Id]:
    waiting = [part.id for part in creature.aside if part.kind == "moves" and part.id in content.moves]
    known = dict.fromkeys((*known_moves(content, creature.species, creature.level), *waiting))
    return [move for move in known if move not in creature.moves]
