"""Checks the creatures that a party brings against a format."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tallgrass.model.formats import BattleFormat, Clauses
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, ability_of, name_of

_DRAWS = 50
"""How many random teams are tried before a format is taken to allow no more members."""


class Breach(NamedTuple):
    member: int | None
    """The member's index, or None where the team as a whole is at fault."""
    text: str


def entry_breaches(content: Content, format: BattleFormat, side: int, members: Sequence[Creature]) -> list[Breach]:
    """Why one commander of that side may not bring these creatures. Empty if they may enter."""
    found = [] if members else [Breach(None, content.message("team_empty"))]
    if (most := format.bring_of(side)) and len(members) > most:
        found.append(Breach(None, content.message("team_too_large" if most > 1 else "team_only_one", most=most)))
    for index, member in enumerate(members):
        found += [Breach(index, text) for text in _broken_clauses(content, format.clauses, member, members[:index])]
    return found


def allowed_members(content: Content, format: BattleFormat, side: int, members: Sequence[Creature]) -> list[int]:
    """The indexes of the members to bring if nobody chooses: each in turn that may join those before it."""
    chosen: list[int] = []
    for index, member in enumerate(members):
        if not entry_breaches(content, format, side, [*(members[each] for each in chosen), member]):
            chosen.append(index)
    return chosen


def _broken_clauses(content: Content, clauses: Clauses, member: Creature, earlier: Sequence[Creature]) -> Iterator[str]:
    def line(name: str, **values: object) -> str:
        return content.message(name, creature=name_of(content, member), **values)

    if clauses.max_level and member.level > clauses.max_level:
        yield line("team_level", most=clauses.max_level)
    if member.species in clauses.banned_creatures:
        yield line("team_banned_species", species=content.creatures[member.species].name)
    for move in dict.fromkeys(member.moves):
        if move in clauses.banned_moves:
            yield line("team_banned_move", move=content.moves[move].name)
    if (ability := ability_of(content, member)) and ability in clauses.banned_abilities:
        yield line("team_banned_ability", ability=content.abilities[ability].name)
    if member.item and member.item in clauses.banned_items:
        yield line("team_banned_item", item=content.items[member.item].name)
    if clauses.species and any(each.species == member.species for each in earlier):
        yield line("team_same_species", species=content.creatures[member.species].name)
    if clauses.item and member.item and any(each.item == member.item for each in earlier):
        yield line("team_same_item", item=content.items[member.item].name)


def drawn_entrants(
    content: Content, format: BattleFormat, side: int, size: int, draw: Callable[[], Sequence[Creature]]
) -> tuple[Creature, ...]:
    """Up to `size` creatures from `draw` that may enter together. Fewer if the clauses allow few."""
    size, members = min(size, format.bring_of(side) or size), list[Creature]()
    for _ in range(_DRAWS):
        members += draw()
        members = [members[index] for index in allowed_members(content, format, side, members)][:size]
        if len(members) == size:
            break
    return tuple(members)
