"""Moves creatures between the party, storage and stashes. The party always keeps a member that can battle."""

from dataclasses import replace

from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, cover_of, name_of
from tallgrass.state.progress import Progress

PARTY, STORAGE = "party", "storage"
"""Places, as a stash's id is. No id is like these, since it has a pack."""


def place_of(progress: Progress, creature: Creature) -> str | None:
    """`PARTY`, `STORAGE` or a stash; None if the creature is not the player's."""
    places = {PARTY: progress.party, STORAGE: progress.storage, **progress.stashes}
    return next((place for place, team in places.items() if any(each is creature for each in team)), None)


def team_at(progress: Progress, place: str | Id) -> list[Creature]:
    """The list for a place. That of an empty stash is a new one."""
    return {PARTY: progress.party, STORAGE: progress.storage}.get(place, progress.stashes.get(place, []))


def arrival_message(content: Content, progress: Progress, creature: Creature) -> str:
    """Announces a new member. A hidden one is named like an item, since that is all that the player sees."""
    name = name_of(content, creature)
    if cover_of(content, creature):
        return content.message("got_item", player=progress.name, item=name)
    return content.message("got_creature", player=progress.name, creature=name)


def has_room_at(content: Content, progress: Progress, place: str | Id) -> bool:
    sizes = {PARTY: content.rules.party_size, STORAGE: content.rules.storage_size}
    return len(team_at(progress, place)) < (sizes[place] if place in sizes else content.stashes[place].size)


def is_needed(progress: Progress, creature: Creature) -> bool:
    """Whether it is the only member of the party that can battle."""
    able = [each for each in progress.party if each.able]
    return len(able) == 1 and able[0] is creature


def is_wild(content: Content, place: str | Id | None) -> bool:
    """Whether a creature that is kept there is nobody's. None is no place."""
    return place is None or (place in content.stashes and content.stashes[place].wild)


def numbered(progress: Progress, stranger: Creature) -> Creature:
    """A creature that is in no team, with a number that none in a team has. It keeps one that it was given."""
    if stranger.number and all(each.number != stranger.number for team in progress.teams for each in team):
        return stranger
    progress.creatures_owned = min(progress.creatures_owned + 1, MOST_COUNT)
    return replace(stranger, number=progress.creatures_owned)


def adopt(content: Content, progress: Progress, creature: Creature) -> Creature:
    """A numbered copy, for the caller to add to a team. The index gets its species, unless that is hidden."""
    if not cover_of(content, creature):
        progress.register(creature.species)
    return numbered(progress, creature)


def remove(progress: Progress, creature: Creature) -> None:
    for team in progress.teams:
        team[:] = [each for each in team if each is not creature]
    progress.stashes = {full: team for full, team in progress.stashes.items() if team}


def move_to(content: Content, progress: Progress, creature: Creature, place: str | Id) -> Creature | None:
    """Moves a creature, adopting one that is not the player's. Returns it, or None if it is needed or has no room."""
    if place_of(progress, creature) == place:
        return creature
    if is_needed(progress, creature) or not has_room_at(content, progress, place):
        return None
    remove(progress, creature)
    moved = numbered(progress, creature) if is_wild(content, place) else adopt(content, progress, creature)
    moved = moved.rested() if place == STORAGE else moved
    (team_at(progress, place) if place in (PARTY, STORAGE) else progress.stashes.setdefault(place, [])).append(moved)
    keep_able(content, progress)
    return moved


def can_do_without(progress: Progress, creature: Creature) -> bool:
    """Whether the party or storage would still have a creature that is not dormant."""
    awake = [each for each in (*progress.party, *progress.storage) if not each.dormant]
    return not (len(awake) == 1 and awake[0] is creature)


def keep_able(content: Content, progress: Progress) -> None:
    """If nobody in the party can battle, rests it, and brings a creature from storage if all are dormant."""
    party, storage = progress.party, progress.storage
    if progress.can_battle():
        return
    if all(each.dormant for each in party):
        if (index := next((at for at, each in enumerate(storage) if not each.dormant), None)) is not None:
            party.insert(0, storage.pop(index))
        if len(party) > content.rules.party_size:
            storage.append(party.pop())
    progress.rest()
