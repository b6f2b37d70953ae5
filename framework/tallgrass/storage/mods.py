"""The packs that a player has installed, and which of them are turned on."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path
from uuid import uuid4

from tallgrass.model.problems import UserError, suggest
from tallgrass.packs.finding import Finder, installed_folder, open_pack
from tallgrass.packs.pack import Pack
from tallgrass.storage.disk import locked, replace_file
from tallgrass.storage.faults import FileFault
from tallgrass.storage.files import Format


@dataclass
class Enabled:
    mods: list[str] = field(default_factory=list)


ENABLED = Format("list of mods", Enabled)


class Shelf:
    def __init__(self, home: Path) -> None:
        self._path = home / "mods.json"
        self.packs: dict[str, Pack] = {}
        """Bundled and installed, by id."""
        self.broken: dict[str, Path] = {}
        """Those whose manifests cannot be read."""
        for name, path in Finder(lambda problem: None).known().items():
            if pack := open_pack(path, lambda problem: None):
                self.packs[name] = pack
            else:
                self.broken[name] = path

    def enabled(self) -> list[str]:
        """Raises `UserError`."""
        return ENABLED.read(self._path).mods if self._path.exists() else []

    def switch(self, name: str, on: bool) -> None:
        """Raises `UserError`."""
        with locked(self._path.parent):
            ENABLED.write(self._path, Enabled(sorted({*self.enabled(), name} - (set() if on else {name}))))

    def path_of(self, name: str) -> Path:
        """Raises `UserError`."""
        paths = self.broken | {each.id: each.files.path for each in self.packs.values()}
        if name not in paths:
            raise UserError(f"No pack called '{name}' is installed. {suggest(name, paths)}")
        return paths[name]

    def is_installed(self, name: str) -> bool:
        """As against bundled."""
        return self.path_of(name).parent == installed_folder()

    def needs(self, pack: Pack) -> set[str]:
        """All that it requires, directly or not."""
        found = list(pack.manifest.requires)
        for name in found:
            found += (
                [each for each in self.packs[name].manifest.requires if each not in found] if name in self.packs else []
            )
        return set(found)

    def game_of(self, pack: Pack) -> str | None:
        """The game that a mod is for, if that is on the shelf."""
        games = (name for name in sorted(self.needs(pack)) if name in self.packs)
        return next((name for name in games if self.packs[name].manifest.kind == "game"), None)

    def mods_for(self, game: str) -> list[Pack]:
        """With those whose game is not known, if they need nothing that is missing."""
        return [
            pack
            for pack in self.packs.values()
            if pack.manifest.kind == "mod"
            and (game in self.needs(pack) or (not self.game_of(pack) and self.needs(pack) <= self.packs.keys()))
        ]

    def install(self, name: str, archive: bytes) -> None:
        """Takes the place of an installed pack of that id. Raises `UserError`."""
        target = installed_folder() / f"{name}.zip"
        old = self.path_of(name) if name in self.packs or name in self.broken else None
        if old and old.parent != installed_folder():
            raise UserError(f"'{name}' comes with Tallgrass, so another pack cannot be installed under that id.")
        # Another pack may have that file, such as one whose id differs only in case.
        if target.exists() and old != target:
            target = target.with_stem(f"{name}-{uuid4().hex[:6]}")
        replace_file(target, archive)
        if old and old != target:
            self._retire(old)

    def remove(self, name: str) -> Path | None:
        """Returns where a folder is now kept. Raises `UserError`."""
        if not self.is_installed(name):
            raise UserError(f"'{name}' comes with Tallgrass. It can be disabled, but not removed.")
        self.switch(name, False)
        return self._retire(self.path_of(name))

    def _retire(self, path: Path) -> Path | None:
        """A folder was put there by hand, and may be someone's only copy of their work."""
        try:
            if path.is_symlink() or not path.is_dir():
                path.unlink()
                return None
            kept = installed_folder().with_name("removed packs") / f"{path.name}-{uuid4().hex[:6]}"
            kept.parent.mkdir(exist_ok=True)
            return Path(shutil.move(path, kept))
        except OSError as error:
            raise FileFault("unwritable", path=path, reason=error.strerror) from None
