"""Levels, new moves and evolution."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import Id, bare, named
from tallgrass.model.rng import Rng
from tallgrass.model.sources import Formula
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, known_moves, roll_gains
from tallgrass.state.formulas import Story, creature_input


class NewLevel(NamedTuple):
    creature: Creature
    learned: tuple[Id, ...]
    offered: tuple[Id, ...]
    """Moves due at this level for which the creature has no free slot."""


@lru_cache(maxsize=1024)
def _plain_cost(formula: Formula, level: int) -> int:
    return max(1, formula.whole(level=level))


def level_cost(content: Content, story: Story, creature: Creature, level: int | None = None) -> int | None:
    """The experience from the creature's level, or from `level`, to the next, if there is one."""
    rules, level = content.rules, level or creature.level
    if not rules.experience or level >= rules.max_level:
        return None
    curve = content.creatures[creature.species].growth
    formula = (content.growth_curves[curve] if curve else rules.experience).next_level
    if not formula.inputs:
        return _plain_cost(formula, level)
    read = partial(creature_input, content, story, replace(creature, level=level))
    return max(1, formula.whole(None, read, level=level))


def level_limit(content: Content, story: Story, creature: Creature) -> int:
    """The highest level that experience can now take the creature to."""
    if not content.rules.level_limits:
        return content.rules.max_level
    read = partial(creature_input, content, story, creature)
    return min([content.rules.max_level, *(each.whole(None, read) for each in content.rules.level_limits.values())])


def earnable(content: Content, story: Story, creature: Creature, amount: int) -> int:
    """How much of `amount` the creature can earn. Nothing is saved up beyond a level limit."""
    if level_cost(content, story, creature) is None:
        return 0
    if (limit := level_limit(content, story, creature)) == content.rules.max_level:
        return amount
    room = -creature.experience
    for level in range(creature.level, limit):
        room += level_cost(content, story, creature, level) or 0
        if room >= amount:
            return amount
    return max(0, room)


def level_ups(content: Content, story: Story, creature: Creature, rng: Rng) -> Iterator[NewLevel]:
    """Spends the creature's experience, one level at a time, up to its limit."""
    limit = level_limit(content, story, creature)
    while creature.level < limit and (cost := level_cost(content, story, creature)) and creature.experience >= cost:
        level = creature.level + 1
        learnset = content.creatures[creature.species].learnset_in(creature.form)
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


def at_level(content: Content, creature: Creature, level: int, rng: Rng) -> Creature:
    """The creature at the start of another level, with the same moves. Its rolled gains grow or shrink to suit."""
    level, gained = max(1, min(level, content.rules.max_level)), creature.gained
    if level == creature.level:
        return creature
    if level < creature.level:
        gained = {stat: total * (level - 1) // (creature.level - 1) for stat, total in gained.items()}
    for reached in range(creature.level + 1, level + 1):
        gained = roll_gains(content, creature.species, reached, gained, rng)
    return replace(creature, level=level, experience=0, gained=gained)


def earn(content: Content, story: Story, creature: Creature, amount: int, rng: Rng) -> Creature:
    """The creature after earning experience, with the same moves."""
    grown = replace(
        creature, experience=min(creature.experience + earnable(content, story, creature, amount), MOST_COUNT)
    )
    for each in level_ups(content, story, grown, rng):
        grown = each.creature
    return replace(grown, moves=creature.moves)


def noting_growth(creature: Creature, old_level: int) -> Creature:
    """Marks the levels above `old_level`, and any marked before that it still has, as yet to be offered."""
    first = min(old_level, creature.grown_from or old_level)
    return replace(creature, grown_from=first if first < creature.level else None)


def as_species(content: Content, creature: Creature, species: Id, form: str | None = None) -> Creature:
    """The creature as another species, in the named form, or else in the one that shares its own form's name."""
    name = form or (creature.form and bare(creature.form))
    changed = replace(creature, species=species, form=named(name, content.creatures[species].forms) if name else None)
    old, new = (
        [weight > 0 for weight in content.creatures[each.species].abilities_in(each.form).values()]
        for each in (creature, changed)
    )
    # An ability that is never rolled gives way to another such, and is not gained by changing species.
    if (
        (slot := creature.ability_slot) < len(old)
        and old[slot] in new
        and old[slot] != new[slot if slot < len(new) else 0]
    ):
        return replace(changed, ability_slot=new.index(old[slot]))
    return changed


def first_stage(content: Content, species: Id) -> Id:
    """The species that evolves, in any number of steps, into this one. Where several do, the first defined."""
    for full, record in content.creatures.items():
        if any(each.into == species for each in record.evolutions.values()):
            return first_stage(content, full)
    return species


def teachable_moves(
    content: Content, species: Id, lists: Iterable[Id] | None = None, form: Id | None = None
) -> list[Id]:
    """The moves that the species can be taught from these move lists; by default from any."""
    record, moves = content.creatures[species], []
    own = record.teachable | record.forms[form].teachable if form in record.forms else record.teachable
    for full in content.move_lists if lists is None else lists:
        shared = content.move_lists[full]
        typed = [move for move in shared.by_type if content.moves[move].type in record.types]
        moves += [*own.get(full, ()), *shared.everyone, *typed]
    return list(dict.fromkeys(moves))


def learnable_moves(content: Content, species: Id, level: int, form: Id | None = None) -> list[Id]:
    """The moves that the species has learnt by `level`, and those that it can be taught."""
    return list(
        dict.fromkeys((*known_moves(content, species, level, form), *teachable_moves(content, species, form=form)))
    )


def moves_between(content: Content, species: Id, first: int, last: int, form: Id | None = None) -> list[Id]:
    """The moves that the species learns from level `first` to `last` inclusive, in order, each once."""
    learnset = sorted(content.creatures[species].learnset_in(form).items())
    return list(dict.fromkeys(move for level, moves in learnset if first <= level <= last for move in moves))


def replace_move(creature: Creature, slot: int, move: Id) -> Creature:
    return replace(creature, moves=(*creature.moves[:slot], move, *creature.moves[slot + 1 :]))


def relearnable(content: Content, creature: Creature) -> list[Id]:
    waiting = [part.id for part in creature.aside if part.kind == "moves" and part.id in content.moves]
    known = dict.fromkeys((*known_moves(content, creature.species, creature.level, creature.form), *waiting))
    return [move for move in known if move not in creature.moves]
