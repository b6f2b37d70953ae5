"""A project's files. Nothing outside its folder is read, and none of it is run."""

import os
import unicodedata
from pathlib import Path

from tallgrass.model.problems import UserError
from tallgrass.tools.importing.notes import Broken, Source

MAX_BYTES = 64 * 1024 * 1024


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def real_path(path: Path) -> Path:
    """Before Python 3.13, `Path.resolve` raises `RuntimeError` for links that form a loop."""
    return Path(os.path.realpath(path))


class Project:
    """Names are relative, have `/` between folders, and match in any letter case, as they do on Windows."""

    def __init__(self, folder: Path) -> None:
        """Raises `UserError` if this is no project."""
        self.folder = real_path(folder)
        self._listings: dict[Path, dict[str, Path]] = {}
        self.hidden: list[str] = []
        """What cannot be named, since a neighbour's name differs only in letter case."""
        if not self.folder.is_dir():
            raise UserError(f"{folder} is not a folder. Name the project's, which holds PBS.")
        if not self.names("PBS"):
            hint = "its parent" if _folded(self.folder.name) == "pbs" else "the folder that holds it"
            raise UserError(f"{folder} has no PBS folder with files in it. Name {hint}.")

    def _listing(self, folder: Path) -> dict[str, Path]:
        if folder not in self._listings:
            try:
                paths = sorted(folder.iterdir()) if real_path(folder).is_relative_to(self.folder) else []
            except OSError:
                paths = []
            named = self._listings[folder] = {_folded(each.name): each for each in paths}
            hidden = (each for each in paths if named[_folded(each.name)] is not each)
            self.hidden += [each.relative_to(self.folder).as_posix() for each in hidden]
        return self._listings[folder]

    def _path(self, name: str) -> Path | None:
        # Going by listings alone means that `..` and absolute paths match nothing.
        path: Path | None = self.folder
        for part in name.replace("\\", "/").split("/"):
            path = self._listing(path).get(_folded(part)) if path else None
        return path

    def names(self, folder: str) -> list[str]:
        """What a folder holds, with its name in front. Empty if there is no such folder."""
        path = self._path(folder)
        return [f"{folder}/{each.name}" for each in self._listing(path).values()] if path else []

    def find(self, stem: str, *suffixes: str) -> str | None:
        """The name of the first file that has one of the suffixes, or with none given, that has this very name."""
        names = (stem + suffix for suffix in suffixes or ("",))
        return next((name for name in names if (path := self._path(name)) and not path.is_dir()), None)

    def read(self, name: str) -> bytes:
        """Raises `Broken`."""
        try:
            if not (path := self._path(name)):
                raise Broken(Source(name), "a file is missing")
            if not real_path(path).is_relative_to(self.folder) or not path.is_file():
                raise Broken(Source(name), "this is not a plain file inside the project")
            if path.stat().st_size > MAX_BYTES:
                raise Broken(Source(name), f"a file is larger than {MAX_BYTES >> 20} MB")
            return path.read_bytes()
        except OSError as error:
            raise Broken(Source(name), "a file cannot be read", error.strerror or "") from None
