"""One pack's files, in a folder or a zip."""

import zipfile
import zlib
from collections.abc import Container, Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

from tallgrass.model.problems import Place, Problem, TextError, UserError, suggest
from tallgrass.model.setup import Manifest
from tallgrass.packs.documents import Document, Entry, Report

MANIFEST = "pack.yaml"
MAX_FILE_BYTES = 16 * 1024 * 1024
MAX_FILES = 20_000
MAX_UNPACKED_BYTES = 512 * 1024 * 1024
_NOT_RECORDS = ("tests", "locale", "schema")
File = Path | zipfile.Path
READ_ERRORS = (OSError, RuntimeError, EOFError, zipfile.BadZipFile, zlib.error)


def _walk(folder: File, prefix: str = "") -> Iterator[tuple[str, File]]:
    children: list[File] = [*folder.iterdir()]
    for child in sorted(children, key=lambda child: child.name):
        if child.name.startswith(".") or child.name == "__MACOSX":
            continue
        if child.is_file():
            yield prefix + child.name, child
        elif child.is_dir() and not (isinstance(child, Path) and child.is_symlink()):
            yield from _walk(child, f"{prefix}{child.name}/")


class PackFiles:
    """Raises `UserError` if the path holds no pack."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._root: File = path if path.is_dir() else self._zip_root(path)
            if not (self._root / MANIFEST).is_file():
                raise UserError(f"{path} is not a pack: it has no {MANIFEST}.")
        except zipfile.BadZipFile:
            raise UserError(f"{path} is not a pack: it is neither a folder nor a zip.") from None
        except OSError as error:
            raise UserError(f"{path} cannot be read: {error.strerror}.") from None

    @staticmethod
    def _zip_root(path: Path) -> zipfile.Path:
        root = zipfile.Path(path)
        members = root.root.infolist()
        if len(members) > MAX_FILES or sum(each.file_size for each in members) > MAX_UNPACKED_BYTES:
            raise UserError(
                f"{path} is too large: a zip may unpack to {MAX_FILES} files and {MAX_UNPACKED_BYTES >> 20} MB."
            )
        wrapped = [child for child in root.iterdir() if child.is_dir() and (child / MANIFEST).is_file()]
        return wrapped[0] if len(wrapped) == 1 and not (root / MANIFEST).is_file() else root

    def names(self) -> list[str]:
        return [name for name, _ in _walk(self._root)]

    def file(self, name: str) -> File:
        """A file inside the pack. Raises `TextError`."""
        relative = PurePosixPath(name.replace("\\", "/"))
        outside = relative.is_absolute() or ".." in relative.parts or ":" in name or "\0" in name
        file = self._root if outside else self._root / str(relative)
        try:
            if outside or (isinstance(file, Path) and not file.resolve().is_relative_to(self.path.resolve())):
                raise TextError(
                    f"'{name}' is outside the pack", hint="Paths start at the pack's folder.", code="bad-file"
                )
            if not file.is_file():
                raise TextError(f"there is no file '{name}'", hint=suggest(name, self.names(), most=5), code="bad-file")
            size = file.stat().st_size if isinstance(file, Path) else file.root.getinfo(file.at).file_size
        except READ_ERRORS as error:
            raise TextError(f"'{name}' cannot be read: {error}", code="bad-file") from None
        if size > MAX_FILE_BYTES:
            raise TextError(f"'{name}' is larger than {MAX_FILE_BYTES >> 20} MB", code="limit")
        return file

    def document(self, pack: str, name: str, report: Report) -> Document | None:
        label = str(self.path / name)
        try:
            return Document(pack, name, label, self.file(name).read_text(encoding="utf-8-sig"))
        except TextError as error:
            report(Problem(error.code, Place(label), error.message, error.hint))
        except UnicodeDecodeError as error:
            before = error.object[: error.start]
            place = Place(label, before.count(b"\n") + 1, len(before.rpartition(b"\n")[2]) + 1)
            report(Problem("encoding", place, "this file is not UTF-8 text", "Save it with the encoding UTF-8."))
        except READ_ERRORS as error:
            report(Problem("bad-file", Place(label), f"this file cannot be read: {error}"))
        return None


@dataclass(frozen=True)
class Pack:
    manifest: Manifest
    files: PackFiles
    written: Entry
    """The manifest as it was written."""

    @property
    def id(self) -> str:
        return self.manifest.id

    def builds_on(self, loaded: Container[str]) -> set[str]:
        """The packs that it requires, and the optional ones that are there."""
        return {*self.manifest.requires, *(name for name in self.manifest.optional if name in loaded)} - {self.id}

    def place(self, *keys: str) -> Place:
        entry = self.written
        for key in keys:
            entry = entry.value.get(key, entry) if isinstance(entry.value, dict) else entry
        return entry.key_place

    def sources(self, *suffixes: str) -> list[str]:
        return [
            name
            for name in self.files.names()
            if name.lower().endswith(suffixes)
            and name != MANIFEST
            and name.partition("/")[0] not in _NOT_RECORDS
            and not any(
                fnmatch(name, pattern) or name.startswith(pattern.rstrip("/") + "/") for pattern in self.manifest.ignore
            )
        ]
