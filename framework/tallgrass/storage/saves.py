"""Saved games. Each slot keeps the save before its last as a backup, and no damaged file is ever written over."""

import os
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from tallgrass.model.problems import UserError
from tallgrass.packs.content import Content
from tallgrass.state.snapshot import Snapshot
from tallgrass.storage.faults import FileFault, NewerFormat
from tallgrass.storage.files import Format, replace_file

AUTOSAVE = "auto"
EARLIER = "earlier"
"""The last autosave of the game that was played before this one."""
SLOTS = ("1", "2", "3")


@dataclass(frozen=True)
class Save:
    game: str
    packs: dict[str, str]
    """The version of each pack in use."""
    snapshot: Snapshot


SAVES = Format("save", Save)


class SaveSlot:
    def __init__(self, content: Content, home: Path, name: str) -> None:
        self._content = content
        self.name = name
        self.path = home / "saves" / content.game / f"{name}.json"
        self.backup = self.path.with_suffix(".backup.json")

    @property
    def saved_at(self) -> int:
        """0 if the slot is empty."""
        for path in (self.path, self.backup):
            with suppress(OSError):
                return path.stat().st_mtime_ns
        return 0

    def read(self, backup: bool = False) -> Snapshot:
        """Raises `UserError`."""
        save = SAVES.read(path := self.backup if backup else self.path)
        if save.game != self._content.game:
            raise FileFault("other_game", path=path, game=save.game)
        return save.snapshot

    def write(self, snapshot: Snapshot) -> None:
        """Raises `UserError`, and then the last save is as it was."""
        if os.path.exists(self.path):  # noqa: PTH110 (Path.exists raises where the folder cannot be read)
            replace_file(self._keeping_place(snapshot), self._last_bytes())
        SAVES.write(self.path, Save(self._content.game, self._content.versions, snapshot))

    def _last_bytes(self) -> bytes:
        try:
            return self.path.read_bytes()
        except OSError as error:
            raise FileFault("unreadable", path=self.path, reason=error.strerror) from None

    def _keeping_place(self, new: Snapshot) -> Path:
        try:
            another_game = self.read().progress.adventure != new.progress.adventure
        except NewerFormat:
            raise
        except UserError:
            return next(
                path for number in count(1) if not (path := self.path.with_suffix(f".damaged-{number}.json")).exists()
            )
        return self.path.with_stem(EARLIER) if another_game and self.name == AUTOSAVE else self.backup


def save_slots(content: Content, home: Path) -> list[SaveSlot]:
    return [SaveSlot(content, home, name) for name in (*SLOTS, AUTOSAVE, EARLIER)]
