"""The packs that a scenario plays with, as its steps add and remove them."""

from pathlib import Path

from tallgrass.game.blame import first_error
from tallgrass.game.loading import load, open_named
from tallgrass.model.ids import respelled
from tallgrass.model.problems import UserError, suggest
from tallgrass.packs.content import Content
from tallgrass.tools.input_driver import Stuck
from tallgrass.tools.scenarios.records import PackChanges


class PackSet:
    def __init__(self, content: Content, folder: Path) -> None:
        """`folder` is where the paths of added packs start."""
        self.content = content
        self._folder = folder
        self._packs = {pack.id: pack for pack in content.packs}
        self._removed: set[str] = set()

    def change(self, changes: PackChanges) -> None:
        """Loads the new content. Raises `Stuck`."""
        if not (changes.add or changes.remove):
            return
        for name in changes.remove:
            if (name := respelled(name, self.content.versions)) not in self.content.versions:
                raise Stuck(f"no pack '{name}' is loaded. {suggest(name, self.content.versions)}".strip())
            self._removed.add(name)
        try:
            for name in changes.add:
                path = self._folder / name
                pack = self._packs.get(respelled(name, self._packs)) or open_named(path if path.exists() else name)
                self._packs[pack.id] = pack
                self._removed.discard(pack.id)
            paths = {name: pack.files.path for name, pack in self._packs.items() if name not in self._left_out()}
            if self.content.game not in paths:
                raise Stuck("the game, and the packs that it requires, cannot be removed")
            self.content = load(paths.pop(self.content.game), list(paths.values()))
        except UserError as error:
            raise Stuck(f"these packs do not load: {first_error(error)}") from None
        self._packs |= {pack.id: pack for pack in self.content.packs}

    def _left_out(self) -> set[str]:
        """The removed packs, and all that require them."""
        gone = set(self._removed)
        while more := {name for name, pack in self._packs.items() if gone & pack.manifest.requires.keys()} - gone:
            gone |= more
        return gone
