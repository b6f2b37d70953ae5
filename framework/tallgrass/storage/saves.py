"""Saved games. Each slot keeps its previous save as a backup, and no damaged file is ever overwritten."""

import hashlib
import os
import time
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from tallgrass.model.problems import UserError
from tallgrass.packs.content import Content
from tallgrass.state.snapshot import Snapshot
from tallgrass.storage.disk import locked, replace_file
from tallgrass.storage.faults import FileFault, NewerFormat
from tallgrass.storage.files import Format
from tallgrass.storage.old_ids import with_folded_ids
from tallgrass.storage.old_snapshots import upgrade_snapshot

AUTOSAVE = "auto"
EARLIER = "earlier"
"""The name prefix of autosaves that were set aside when another playthrough or running copy autosaved."""
SLOTS = ("1", "2", "3")


@dataclass(frozen=True)
class Save:
    order: int = field(default=0, kw_only=True)
    """A sequence number above all the game's earlier saves. It is written first, so a truncated file still has it."""
    follows: str = field(default="", kw_only=True)
    """The digest of the autosave that this manual save continues from."""
    game: str
    packs: dict[str, str]
    """The version of each pack in use."""
    snapshot: Snapshot


def _to_format_2(data: dict[str, Any]) -> dict[str, Any]:
    data = with_folded_ids(data)
    upgrade_snapshot(data)
    data |= {"order": 0, "follows": ""}
    return data


SAVES = Format("save", Save, [_to_format_2])


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _order_in(path: Path) -> int | None:
    """A file's `order`, even if it is damaged further on or of a newer format. None for format 1 or if unreadable."""
    with suppress(UserError, ValueError):
        data = from_json(SAVES.read_bytes(path).decode("utf-8-sig", "replace"), allow_partial=True)
        if isinstance(data, dict) and type(order := data.get("order")) is int:
            return order
    return None


def _decode(content: Content, path: Path, data: bytes) -> Save:
    save = SAVES.decode(path, data)
    if save.game != content.game:
        raise FileFault("other_game", path=path, game=save.game)
    return save


def read_save(content: Content, path: Path) -> Snapshot:
    """Reads a save of this game from any path. Raises `UserError`."""
    return _decode(content, path, SAVES.read_bytes(path)).snapshot


class SaveSlot:
    def __init__(self, content: Content, home: Path, name: str) -> None:
        self._content = content
        self._home = home
        self.name = name
        self.path = home / "saves" / content.game / f"{name}.json"
        self.backup = self.path.with_suffix(".backup.json")
        self.digest = ""
        """The digest of the save that this object last read or wrote."""
        self.follows = ""
        """The `follows` of the save that this object last read."""

    @property
    def used(self) -> bool:
        return any(map(os.path.exists, (self.path, self.backup)))

    @property
    def order(self) -> int:
        return _order_in(self.path) or _order_in(self.backup) or 0

    def read(self, backup: bool = False) -> Snapshot:
        """Raises `UserError`."""
        data = SAVES.read_bytes(path := self.backup if backup else self.path)
        save = _decode(self._content, path, data)
        self.digest, self.follows = _digest(data), save.follows
        return save.snapshot

    def peek(self, backup: bool = False) -> Snapshot | None:
        """Like `read`, but returns None if there is no valid save."""
        with suppress(UserError):
            return self.read(backup)
        return None

    def encode(self, snapshot: Snapshot, follows: str = "") -> bytes:
        """Encodes a save with the highest `order`. The clock serves only to rank it among saves from other machines."""
        highest = max(slot.order for slot in save_slots(self._content, self._home))
        order = max(highest + 1, time.time_ns() // 1_000_000)
        return SAVES.encode(Save(self._content.game, self._content.versions, snapshot, order=order, follows=follows))

    def write(self, snapshot: Snapshot, follows: str = "", keep_as: Path | None = None) -> None:
        """Saves, copying the old save to `keep_as` (default: the backup). On `UserError`, the old save stays."""
        with locked(self._home):
            data = self.encode(snapshot, follows)
            if os.path.exists(self.path):  # noqa: PTH110 (Path.exists raises where the folder cannot be read)
                last = SAVES.read_bytes(self.path, any_size=True)
                replace_file(self._place_if_damaged() or keep_as or self.backup, last)
            replace_file(self.path, data)
        self.digest = _digest(data)

    def _place_if_damaged(self) -> Path | None:
        try:
            self.read()
        except NewerFormat:
            raise
        except UserError:
            return next(
                path for number in count(1) if not (path := self.path.with_suffix(f".damaged-{number}.json")).exists()
            )
        return None


def earlier_slots(content: Content, home: Path) -> list[SaveSlot]:
    """The autosaves that were set aside, newest first."""
    names: list[str] = []
    with suppress(OSError):
        names = [path.stem for path in (home / "saves" / content.game).glob(f"{EARLIER}*.json") if "." not in path.stem]
    return sorted((SaveSlot(content, home, name) for name in sorted(names)), key=lambda slot: -slot.order)


def save_slots(content: Content, home: Path) -> list[SaveSlot]:
    return [*(SaveSlot(content, home, name) for name in (*SLOTS, AUTOSAVE)), *earlier_slots(content, home)]


def newest_slot(content: Content, home: Path) -> SaveSlot | None:
    """The newest slot by `order`. File dates are not used: they change with copying and clock corrections."""
    slots = [slot for slot in save_slots(content, home) if slot.used]
    if (newest := max(slots, key=lambda slot: slot.order, default=None)) is None or newest.order:
        return newest
    # Format 1 has no order: the autosave tells which game was played last, and the time played tells the rest.
    held = {slot.name: each.progress for slot in slots if (each := slot.peek() or slot.peek(backup=True))}
    last_played = held[AUTOSAVE].adventure if AUTOSAVE in held else None
    ranks = {name: (each.adventure == last_played, each.ticks) for name, each in held.items()}
    return max(slots, key=lambda slot: ranks.get(slot.name, (False, -1)))
