"""Follows the renames that packs declare."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import Id
from tallgrass.model.values import Stored
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature
from tallgrass.state.notes import kind_shown
from tallgrass.state.progress import Progress

T = TypeVar("T")


def _creature(content: Content, creature: Creature) -> Creature:
    new = content.renamed
    return replace(
        creature,
        species=new("creatures", creature.species),
        moves=tuple(new("moves", move) for move in creature.moves),
        spent={new("moves", move): count for move, count in creature.spent.items()},
        status=creature.status and new("statuses", creature.status),
        ability=creature.ability and new("abilities", creature.ability),
        item=creature.item and new("items", creature.item),
        dormant=creature.dormant and new("dormancies", creature.dormant),
        attributes={new("attributes", full): value for full, value in creature.attributes.items()},
        flags=_values(content, creature.flags),
        offered=tuple(new("moves", move) for move in creature.offered),
        aside=tuple(part._replace(id=new(part.kind, part.id)) for part in creature.aside),
    )


def _counts(counts: dict[Id, int], new: Callable[[Id], Id]) -> dict[Id, int]:
    """Renames the keys of `counts`, summing any that now share an id."""
    merged: dict[Id, int] = {}
    for full, count in counts.items():
        merged[new(full)] = merged.get(new(full), 0) + count
    return merged


def _joined(lists: dict[Id, list[T]], new: Callable[[Id], Id]) -> dict[Id, list[T]]:
    """Renames the keys of `lists`, joining any that now share an id."""
    merged: dict[Id, list[T]] = {}
    for full, members in lists.items():
        merged.setdefault(new(full), []).extend(members)
    return merged


def _values(content: Content, table: dict[Id, Stored]) -> dict[Id, Stored]:
    """Renames values, and the records that they hold. Numbers that now share an id are summed."""
    merged: dict[Id, Stored] = {}
    for old, stored in table.items():
        full = old if old in content.values else content.renamed("values", content.renamed("flags", old))
        if isinstance(stored, str) and full in content.values and content.values[full].holds in content.records:
            stored = content.renamed(content.values[full].holds, stored)
        if isinstance(stored, int) and isinstance(earlier := merged.get(full), int):
            stored = max(-MOST_COUNT, min(earlier + stored, MOST_COUNT))
        merged[full] = stored
    return merged


def follow_renames(content: Content, progress: Progress) -> None:
    new, aside = content.renamed, progress.aside
    progress.stashes = _joined(progress.stashes, partial(new, "stashes"))
    aside.stashes = _joined(aside.stashes, partial(new, "stashes"))
    for team in progress.teams:
        team[:] = [_creature(content, each) for each in team]
    for kept in (aside.party, aside.storage, *aside.stashes.values()):
        kept[:] = [(place, _creature(content, each)) for place, each in kept]
    bag, aside.bag, progress.owed.items = (
        _counts(each, partial(new, "items")) for each in (progress.bag, aside.bag, progress.owed.items)
    )
    progress.bag = {}
    for item, count in bag.items():
        progress.add_item(item, count)
    progress.last_thrown = progress.last_thrown and new("items", progress.last_thrown)
    progress.flags, progress.settings = _values(content, progress.flags), _values(content, progress.settings)
    progress.map_flags = {new("maps", full): _values(content, flags) for full, flags in progress.map_flags.items()}
    progress.entity_flags = {
        new("maps", full): {name: _values(content, flags) for name, flags in entities.items()}
        for full, entities in progress.entity_flags.items()
    }
    progress.entities = {
        new("maps", full): {
            name: replace(each, prefab=each.prefab and new("prefabs", each.prefab)) for name, each in kept.items()
        }
        for full, kept in progress.entities.items()
    }
    progress.location = replace(progress.location, map=new("maps", progress.location.map))
    progress.haven = progress.haven and replace(progress.haven, map=new("maps", progress.haven.map))
    for note in progress.notes:
        note.records.update({name: new(kind_shown(content, name), full) for name, full in note.records.items()})
    for kind, ids in (
        ("trainers", progress.beaten), ("badges", progress.badges), ("maps", progress.visited),
        ("creatures", progress.seen), ("creatures", progress.caught),
    ):  # fmt: skip
        renamed = {new(kind, full) for full in ids}
        ids.clear()
        ids.update(renamed)
