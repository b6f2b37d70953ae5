"""Saved games. Each slot keeps the save before its last as a backup, and no damaged file is ever written over."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path

from tallgrass.model.problems import UserError
from tallgrass.packs.content import Content
from tallgrass.state.snapshot import Snapshot
from tallgrass.storage.files import Format, NewerFormat, replace_file

AUTOSAVE = "auto"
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
        try:
            return self.path.stat().st_mtime_ns
        except OSError:
            return 0

    def read(self, backup: bool = False) -> Snapshot:
        """Raises `UserError`."""
        save = SAVES.read(path := self.backup if backup else self.path)
        if save.game != self._content.game:
            raise UserError(f"{path} is a save of another game, '{save.game}'.")
        return save.snapshot

    def write(self, snapshot: Snapshot) -> None:
        """Raises `UserError`, and then the last save is as it was."""
        if self.saved_at:
            replace_file(self._keeping_place(), self._last_bytes())
        SAVES.write(self.path, Save(self._content.game, self._content.versions, snapshot))

    def _last_bytes(self) -> bytes:
        try:
            return self.path.read_bytes()
        except OSError as error:
            raise UserError(f"{self.path} cannot be read: {error.strerror}.") from None

    def _keeping_place(self) -> Path:
        try:
            self.read()
        except NewerFormat:
            raise
        except UserError:
            return next(
                path for number in count(1) if not (path := self.path.with_suffix(f".damaged-{number}.json")).exists()
            )
        return self.backup


def save_slots(content: Content, home: Path) -> list[SaveSlot]:
    return [SaveSlot(content, home, name) for name in (*SLOTS, AUTOSAVE)]
