"""The packs that a player has installed, and which of them are turned on."""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from uuid import uuid4

from packaging.version import Version

from tallgrass.model.ids import respelled
from tallgrass.model.problems import UserError, suggest
from tallgrass.packs.archive import zipped
from tallgrass.packs.read.finding import Finder, installed_folder, is_replaceable, testing_folder
from tallgrass.packs.read.pack import Pack
from tallgrass.storage.disk import locked, replace_file, with_retries
from tallgrass.storage.faults import FileFault
from tallgrass.storage.files import Format


@dataclass
class Enabled:
    mods: list[str] = field(default_factory=list)


ENABLED = Format("list of mods", Enabled)


def _loss(old: Pack | None, new: Pack, archive: bytes) -> str:
    """Describes what installing `new` would lose. Empty if it is an update of `old`, or the same pack."""
    if old is None:
        return "a pack that cannot be read"
    was, now = old.manifest, new.manifest
    if (was.name.casefold(), was.kind) != (now.name.casefold(), now.kind):
        return f"a different pack, '{was.name}' {was.version}"
    if Version(was.version) != Version(now.version):
        return f"a newer version, {was.version}" if Version(was.version) > Version(now.version) else ""
    with suppress(UserError):
        if zipped(old) == archive:
            return ""
    return f"a different copy of version {was.version}"


class InstalledPacks:
    def __init__(self, home: Path) -> None:
        self._path = home / "mods.json"
        self.packs: dict[str, Pack] = {}
        """The bundled and installed packs, by id."""
        self.broken: dict[str, Path] = {}
        """The packs whose manifests cannot be read."""
        self.finder = Finder(lambda problem: None)
        self._copies = self.finder.copies()
        for name, ((path, pack), *_) in self._copies.items():
            if pack:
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

    def unused_copies(self, name: str) -> list[Path]:
        return [path for path, _ in self._copies[name][1:] if path.parent == installed_folder()]

    def is_installed(self, name: str) -> bool:
        """Whether the player installed the pack, as opposed to its being bundled."""
        return self.path_of(name).parent == installed_folder()

    def listed(self) -> dict[str, Pack]:
        """The packs that a player is shown."""
        return {name: pack for name, pack in self.packs.items() if pack.files.path.parent != testing_folder()}

    def needs(self, pack: Pack) -> set[str]:
        """The ids of all the packs that `pack` requires, directly or not."""
        found = [respelled(each, self.packs) for each in pack.manifest.requires]
        for name in found:
            required = self.packs[name].manifest.requires if name in self.packs else ()
            found += [spelt for each in required if (spelt := respelled(each, self.packs)) not in found]
        return set(found)

    def game_of(self, pack: Pack) -> str | None:
        """The game that a mod is for, if that game is bundled or installed."""
        games = (name for name in sorted(self.needs(pack)) if name in self.packs)
        return next((name for name in games if self.packs[name].manifest.kind == "game"), None)

    def mods_for(self, game: str) -> list[Pack]:
        """The mods for `game`, plus those that require no game and no missing pack."""
        return [
            pack
            for pack in self.listed().values()
            if pack.manifest.kind == "mod"
            and (game in self.needs(pack) or (not self.game_of(pack) and self.needs(pack) <= self.packs.keys()))
        ]

    def install(self, pack: Pack, archive: bytes, ask: Callable[[str], object]) -> list[Path]:
        """Installs a pack in place of every copy of its id. Returns the new paths of the old copies that were kept.

        Unless this is only an update, `ask` is told what would be replaced, and may raise to cancel. Raises
        `UserError`.
        """
        name = pack.id
        copies = [each for each in self._copies.get(name, []) if each[0].parent == installed_folder()]
        if name in self._copies and not is_replaceable(self.path_of(name)):
            raise UserError(f"'{name}' comes with Tallgrass, so another pack cannot be installed under that id.")
        losses = {path: loss for path, old in copies if (loss := _loss(old, pack, archive))}
        if losses:
            ask(f"'{pack.manifest.name}' {pack.manifest.version} would replace {' and '.join(losses.values())}.")
        with locked(self._path.parent):
            # Another pack may have the usual name, such as one whose id differs only in case. Nothing is written over.
            usual = installed_folder() / f"{name}.zip"
            target = usual.with_stem(f"{name}-{uuid4().hex[:6]}") if os.path.lexists(usual) else usual
            replace_file(target, archive)
            kept = [self._retire(path, keep=path in losses) for path, _ in copies]
            if not os.path.lexists(usual):
                with suppress(OSError):
                    target.rename(usual)
        return [each for each in kept if each]

    def remove(self, name: str) -> list[Path]:
        """Removes every installed copy. Folders are moved, not deleted: returns their new paths. Raises `UserError`."""
        paths = [self.path_of(name)] * self.is_installed(name) + self.unused_copies(name)
        if not paths:
            raise UserError(f"'{name}' comes with Tallgrass. It can be disabled, but not removed.")
        with locked(self._path.parent):
            if self.is_installed(name):
                self.switch(name, False)
            return [kept for path in paths if (kept := self._retire(path))]

    def _retire(self, path: Path, keep: bool = False) -> Path | None:
        """Deletes a zip or link, or moves the pack aside and returns its new path if `keep` is set or it is a folder.

        A folder was put there by hand, and may be someone's only copy of their work.
        """
        try:
            if path.is_symlink() or not (keep or path.is_dir()):
                with_retries(lambda: path.unlink(missing_ok=True))
                return None
            kept = installed_folder().with_name("removed packs") / f"{path.stem}-{uuid4().hex[:6]}{path.suffix}"
            kept.parent.mkdir(exist_ok=True)
            return Path(shutil.move(path, kept))
        except OSError as error:
            raise FileFault("unwritable", path=path, reason=error.strerror) from None
