"""Adapts a save to the loaded packs: sets aside content that they lack, and restores content that is back."""

from dataclasses import replace
from typing import Literal

from tallgrass.grid.changes import main_variants
from tallgrass.model.ids import Id, owner
from tallgrass.model.places import Location
from tallgrass.model.rng import Rng
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, Part, known_moves, name_of, new_creature, roll_attribute
from tallgrass.state.notes import follow_edits, written_notes
from tallgrass.state.old_notes import match_old_notes
from tallgrass.state.progress import Progress
from tallgrass.state.renames import follow_renames

_FIELDS: dict[Literal["statuses", "abilities", "items"], str] = {
    "statuses": "status",
    "abilities": "ability",
    "items": "item",
}


class _Fitter:
    def __init__(self, content: Content, progress: Progress, rng: Rng) -> None:
        self._content = content
        self._rng = rng
        self._progress = progress
        self.lost: set[Id] = set()
        self.returned: set[Id] = set()

    def team(self, team: list[Creature], aside: list[tuple[int, Creature]], stash: Id | None = None) -> None:
        def lacks(creature: Creature) -> list[Id]:
            needs = (("stashes", stash), ("creatures", creature.species), ("dormancies", creature.dormant))
            return [full for kind, full in needs if full and full not in self._content.records[kind]]

        leaving = [(place, each) for place, each in enumerate(team) if lacks(each)]
        returning = sorted([entry for entry in aside if not lacks(entry[1])], key=lambda entry: entry[0])
        aside[:] = [entry for entry in aside if lacks(entry[1])] + leaving
        team[:] = [each for each in team if not lacks(each)]
        for place, creature in returning:
            team.insert(place, creature)
        team[:] = [self._backfilled(self._parts(each)) for each in team]
        self.lost |= {full for _, each in leaving for full in lacks(each)}
        self.returned |= {each.dormant or stash or each.species for _, each in returning}

    def stashes(self) -> None:
        progress, aside = self._progress, self._progress.aside
        for full in sorted({*progress.stashes, *aside.stashes}):
            self.team(progress.stashes.setdefault(full, []), aside.stashes.setdefault(full, []), full)
        progress.stashes = {full: team for full, team in progress.stashes.items() if team}
        aside.stashes = {full: team for full, team in aside.stashes.items() if team}

    def _backfilled(self, creature: Creature) -> Creature:
        content = self._content
        rolled = {
            full: roll_attribute(content, content.creatures[creature.species], full, self._rng)
            for full, record in content.attributes.items()
            if record.backfill and full not in creature.attributes
        }
        return replace(creature, attributes=creature.attributes | rolled) if rolled else creature

    def _parts(self, creature: Creature) -> Creature:
        records, waiting = self._content.records, []
        if any(part.kind == "moves" and not part.lent and part.id in records["moves"] for part in creature.aside):
            lent = {part.id for part in creature.aside if part.lent}
            own = tuple(move for move in creature.moves if move not in lent)
            creature = replace(creature, moves=own, aside=tuple(part for part in creature.aside if not part.lent))
        for part in creature.aside:
            if not part.lent and part.id in records[part.kind] and (whole := self._restore(creature, part)):
                creature = whole
                self.returned.add(part.id)
            else:
                waiting.append(part)
        held = [Part("moves", move, slot) for slot, move in enumerate(creature.moves)]
        held += [Part(kind, full, 0) for kind, name in _FIELDS.items() if (full := getattr(creature, name))]
        missing = [part for part in held if part.id not in records[part.kind]]
        self.lost |= {part.id for part in missing}
        moves = tuple(move for move in creature.moves if move in records["moves"])
        if not moves:
            moves = tuple(known_moves(self._content, creature.species, creature.level)[-1:])
            waiting.append(Part("moves", moves[0], 0, lent=True))
        emptied = dict.fromkeys(_FIELDS[part.kind] for part in missing if part.kind != "moves")
        return replace(creature, moves=moves, aside=(*waiting, *missing), **emptied)  # type: ignore[arg-type]

    def _restore(self, creature: Creature, part: Part) -> Creature | None:
        """The creature with `part` restored, or None if its move slots are full; the move can then be relearned."""
        if part.kind == "moves":
            if part.id in creature.moves:
                return creature
            moves = (*creature.moves[: part.slot], part.id, *creature.moves[part.slot :])
            return replace(creature, moves=moves) if len(moves) <= self._content.rules.move_slots else None
        if not getattr(creature, _FIELDS[part.kind]):
            return replace(creature, **{_FIELDS[part.kind]: part.id})  # type: ignore[arg-type]
        if part.kind == "items":
            self._progress.add_item(part.id, 1)
        return creature

    def bag(self) -> None:
        progress, items = self._progress, self._content.items
        for item in [item for item in progress.aside.bag if item in items]:
            progress.add_item(item, progress.aside.bag.pop(item))
            self.returned.add(item)
        for item in [item for item in progress.bag if item not in items]:
            progress.aside.bag[item] = progress.aside.bag.get(item, 0) + progress.bag.pop(item)
            self.lost.add(item)


def _packs(ids: set[Id]) -> str:
    return ", ".join(sorted({owner(full) for full in ids}))


def _is_liveable(content: Content, location: Location, progress: Progress) -> bool:
    board = content.boards.get(location.map)
    boards = main_variants(board) if board else ()
    return any(
        not each.is_sealed(each.free_tile_near(location.tile, (), progress.bag), progress.bag) for each in boards
    )


def _fit_notes(content: Content, progress: Progress) -> None:
    written = [each.note for each in written_notes(content)] if progress.notes else []
    progress.notes = [follow_edits(note, written) for note in progress.notes]
    match_old_notes(content, progress.notes, progress.name)


def _spare_member(party: list[Creature]) -> int:
    """The index of the last member, or of the one before it if only the last is awake."""
    return -2 if all(each.dormant for each in party[:-1]) else -1


def _fit_spawned(content: Content, progress: Progress) -> None:
    """Moves a spawned body that a changed map has walled in or cut off, so that the player can still reach it."""
    for map_id in progress.entities.keys() & content.boards.keys():
        board, table = content.boards[map_id], progress.entities[map_id]
        for name, kept in table.items():
            prefab = content.prefabs.get(kept.prefab or "")
            if not (prefab and kept.post and "body" in prefab.components and prefab.size == (1, 1)):
                continue
            if not (board.contains(kept.post) and board.is_ever_open(kept.post)):
                others = (each.post for each in table.values() if each.post)
                taken = {*others, *board.posts.values(), *board.spots.values()}
                table[name] = replace(kept, post=board.seat_near(board.free_tile_near(kept.post, ()), taken))


def fit_to_packs(content: Content, progress: Progress, rng: Rng) -> list[str]:
    """Adapts `progress` in place to the loaded packs. Returns messages for the player."""
    follow_renames(content, progress)
    _fit_notes(content, progress)
    _fit_spawned(content, progress)
    strongest = progress.party_level
    fitter = _Fitter(content, progress, rng)
    fitter.bag()
    fitter.team(progress.party, progress.aside.party)
    fitter.team(progress.storage, progress.aside.storage)
    fitter.stashes()
    told = [
        content.message(name, packs=_packs(ids))
        for name, ids in (("set_aside", fitter.lost), ("returned", fitter.returned))
        if ids
    ]
    while len(progress.party) > content.rules.party_size:
        progress.storage.append(progress.party.pop(_spare_member(progress.party)).rested())
        told.append(content.message("sent_to_storage", creature=name_of(content, progress.storage[-1])))
    if strongest and all(each.dormant for each in progress.party) and content.creatures:
        if len(progress.party) == content.rules.party_size:
            progress.storage.append(progress.party.pop())
        species = content.opening.loan or next(iter(content.creatures))
        progress.party.append(progress.adopt(new_creature(content, species, strongest, rng)))
        told.append(content.message("lent", creature=name_of(content, progress.party[-1])))
    if not progress.can_battle():
        progress.rest()
    if progress.haven and (progress.haven == content.start or not _is_liveable(content, progress.haven, progress)):
        progress.haven = None
    if not _is_liveable(content, progress.location, progress):
        progress.location = progress.haven or content.start
        told.append(content.message("moved", map=content.maps[progress.location.map].name))
    return told
