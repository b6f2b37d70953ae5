"""Saved games."""

from dataclasses import dataclass
from pathlib import Path

from tallgrass.model.ids import owner
from tallgrass.model.problems import UserError
from tallgrass.packs.content import Content
from tallgrass.state.creature import unknown_ids
from tallgrass.state.snapshot import Snapshot
from tallgrass.storage.files import Format


@dataclass(frozen=True)
class Save:
    game: str
    packs: dict[str, str]
    """The version of each pack in use."""
    snapshot: Snapshot


SAVES = Format("save", Save)


class SaveSlot:
    def __init__(self, content: Content, home: Path, name: str = "1") -> None:
        self._content = content
        self.path = home / "saves" / content.game / f"{name}.json"

    def exists(self) -> bool:
        return self.path.exists()

    def write(self, snapshot: Snapshot) -> None:
        """Raises `UserError`, and then the last save is as it was."""
        SAVES.write(self.path, Save(self._content.game, self._content.versions, snapshot))

    def read(self) -> Snapshot:
        """Raises `UserError`."""
        content, save = self._content, SAVES.read(self.path)
        progress = save.snapshot.progress
        missing = [full for creature in (*progress.party, *progress.storage) for full in unknown_ids(content, creature)]
        missing += [item for item in progress.bag if item not in content.items]
        missing += [place.map for place in (progress.location, progress.haven) if place.map not in content.maps]
        if missing:
            message = "save_needs_record" if owner(missing[0]) in content.versions else "save_needs_pack"
            raise UserError(content.message(message, pack=owner(missing[0]), record=missing[0]))
        return save.snapshot
