"""Saves for one running copy of a game, without replacing what another copy has saved."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from tallgrass.packs.content import Content
from tallgrass.state.snapshot import Snapshot
from tallgrass.storage.disk import locked, replace_file
from tallgrass.storage.saves import AUTOSAVE, EARLIER, SAVES, SLOTS, SaveSlot, earlier_slots

MAX_EARLIER = 20


class Saver:
    """Overwrites a save without asking only if the current game continues from it, which it tracks by digest."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._manual = ""
        """The digest of the manual save that the current game last wrote or was loaded from."""
        self._auto = ""
        """The digest of the autosave that the current game continues from."""
        self._own_auto = ""
        """The digest of the autosave that this copy last wrote. Loading a manual save leaves it replaceable."""

    def begin(self, slot: SaveSlot | None) -> None:
        """Records that play starts from `slot`, which has just been read, or from a new game if None."""
        if slot and slot.name in SLOTS:
            self._manual, self._auto = slot.digest, slot.follows
        else:
            self._manual, self._auto, self._own_auto = "", slot.digest if slot else "", ""

    def save(self, slot: SaveSlot, snapshot: Snapshot, agreed: str = "") -> bool:
        """Returns False if the slot holds an unrelated save, unless `agreed` is its digest. Raises `UserError`."""
        with locked(self._home):
            if slot.peek() and slot.digest not in (self._manual, agreed):
                return False
            slot.write(snapshot, self._auto)
        self._manual = slot.digest
        return True

    def autosave(self, content: Content, snapshot: Snapshot) -> None:
        """Moves any autosave of another playthrough or running copy to an `earlier` slot. Raises `UserError`."""
        with locked(self._home):
            auto, earlier = SaveSlot(content, self._home, AUTOSAVE), earlier_slots(content, self._home)
            adventures = {slot: held.progress.adventure for slot in (auto, *earlier) if (held := slot.peek())}
            superseded = [
                slot
                for slot, adventure in adventures.items()
                if slot.digest in (self._auto, self._own_auto) and adventure == snapshot.progress.adventure
            ]
            kept = [adventure for slot, adventure in adventures.items() if slot not in superseded]
            names = (f"{EARLIER}-{number}" if number > 1 else EARLIER for number in count(1))
            free = next(path for name in names if not (path := auto.path.with_stem(name)).exists())
            # A failed write may already have copied the autosave to an `earlier` slot.
            place = next((slot.path for slot in earlier if auto.digest and slot.digest == auto.digest), free)
            auto.write(snapshot, keep_as=None if auto in superseded else place)
            self._auto = self._own_auto = auto.digest
            if superseded and auto not in superseded:
                replace_file(auto.backup, SAVES.read_bytes(superseded[0].path))
            if len(kept) > MAX_EARLIER:
                # Drop the oldest save of a playthrough that has several, before any playthrough's only one.
                others = [slot for slot in reversed(earlier) if slot in adventures and slot not in superseded]
                superseded.append(min(others, key=lambda slot: kept.count(adventures[slot]) == 1))
            for slot in (each for each in superseded if each is not auto):
                with suppress(OSError):
                    slot.path.unlink()
