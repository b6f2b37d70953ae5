"""One pack's files, in a folder or a zip."""

import os
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Container, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path, PurePosixPath

from tallgrass.model.files import missing_file_hint
from tallgrass.model.problems import Place, Problem, TextError, UserError
from tallgrass.model.setup import Manifest
from tallgrass.packs.read.documents import Document, Entry, Report
from tallgrass.packs.read.zips import MAX_FOLDER_DEPTH, Member, read_members

MANIFEST = "pack.yaml"
MAX_FILE_BYTES = 16 * 1024 * 1024
TESTS = "tests"
SCENARIO_SUFFIXES = (".scenario.yaml", ".scenario.yml")
_NOT_RECORDS = (TESTS, "locale", "schema")
File = Path | Member
READ_ERRORS = (OSError, RuntimeError, EOFError, zipfile.BadZipFile, zlib.error)


def decode(data: bytes) -> str:
    """Decodes UTF-8, dropping any BOM and normalising line ends and accents (NFC). Raises `UnicodeDecodeError`."""
    return unicodedata.normalize("NFC", data.decode("utf-8-sig")).replace("\r\n", "\n").replace("\r", "\n")


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _walk(root: Path) -> Iterator[str]:
    """Yields the relative paths of the files that are not hidden. Links to folders are not followed."""
    for folder, folders, files in os.walk(root):
        parts = Path(folder).relative_to(root).parts
        if len(parts) > MAX_FOLDER_DEPTH:
            raise UserError(f"{root} is refused: folders may nest {MAX_FOLDER_DEPTH} deep at most.")
        folders[:] = [each for each in folders if not _is_litter(each)]
        prefix = "".join(f"{each}/" for each in parts)
        yield from [prefix + each for each in files if not _is_litter(each)]


def _is_hidden(name: str) -> bool:
    return any(map(_is_litter, name.split("/")))


def _listing(folder: Path) -> dict[str, Path]:
    """A folder's entries by NFC name, because macOS stores accents decomposed."""
    return {unicodedata.normalize("NFC", each.name): each for each in folder.iterdir()} if folder.is_dir() else {}


def _unwrapped(members: dict[str, Member]) -> dict[str, Member]:
    """Strips the top-level folder that zipping a pack's folder adds."""
    shown = (name for name in members if not _is_hidden(name))
    wrappers = [name.removesuffix(MANIFEST) for name in shown if name.partition("/")[2] == MANIFEST]
    prefix = wrappers[0] if len(wrappers) == 1 and MANIFEST not in members else ""
    return {name.removeprefix(prefix): each for name, each in members.items() if name.startswith(prefix)}


def bed_owner(path: Path) -> Path | None:
    """The folder or zip of the pack whose tests/ is at `path`, if there is one."""
    owner = path.parent if path.name else path.absolute().parent
    is_tests = (path.name or path.absolute().name) == TESTS
    return owner if is_tests and (owner.is_file() or (owner / MANIFEST).is_file()) else None


def _members_of(path: Path) -> dict[str, Member]:
    """The files of a zipped pack, or of its test bed for a path such as `pack.zip/tests`."""
    if not (owner := bed_owner(path)) or not owner.is_file():
        return _unwrapped(read_members(path))
    members, prefix = _unwrapped(read_members(owner)), f"{TESTS}/"
    return {name.removeprefix(prefix): each for name, each in members.items() if name.startswith(prefix)}


class PackFiles:
    """Reads the files of a pack's folder or zip. Raises `UserError` if the path holds no pack."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._listings: dict[Path, dict[str, Path]] = {}
        self._outside: dict[Path, bool] = {}
        try:
            self._members = None if path.is_dir() else _members_of(path)
            if not self._find(MANIFEST):
                names = _listing(path) if self._members is None else self._members
                near = next((name for name in names if name.lower().startswith((MANIFEST, "pack.yml"))), None)
                hint = f" Rename '{near}' to exactly that." if near else ""
                raise UserError(f"{path} is not a pack: it has no {MANIFEST}.{hint}")
        except OSError as error:
            raise UserError(f"{path} cannot be read: {error.strerror}.") from None

    def names(self) -> list[str]:
        """The sorted file paths, without hidden files, though a record may name one. Raises `UserError`."""
        names = _walk(self.path) if self._members is None else (each for each in self._members if not _is_hidden(each))
        return sorted(names, key=lambda name: name.split("/"))

    def _find(self, name: str) -> File | None:
        if self._members is not None:
            return self._members.get(name)
        # Windows and macOS would also open a name in the wrong case, which then fails in a zip and on Linux.
        path = self.path
        for part in unicodedata.normalize("NFC", name).split("/"):
            if part not in self._listings.get(path, ()):
                self._listings[path] = _listing(path)
            if part not in self._listings[path]:
                return None
            path = self._listings[path][part]
        return path

    @staticmethod
    def spelling(name: str) -> str:
        """The one spelling of a path, so that two can be compared."""
        return unicodedata.normalize("NFC", str(PurePosixPath(name.replace("\\", "/"))))

    def _size(self, file: File, name: str) -> int | None:
        """The size in bytes, or None if not a regular file. Raises `TextError` for an unsafe link, and `OSError`."""
        if isinstance(file, Member):
            leaves = file.is_link
            size: int | None = file.size
        else:
            # A game names thousands of files, so each gets one `lstat` and no more, unless it is a link.
            linked = stat.S_ISLNK((status := file.lstat()).st_mode)
            leaves = self._is_outside(file if linked else file.parent)
            status = file.stat() if linked and file.exists() else status
            size = status.st_size if stat.S_ISREG(status.st_mode) else None
        if leaves:
            message = f"'{name}' is reached by a link, which could lead outside the pack"
            raise TextError(message, hint="Put a copy of the file in its place.", code="bad-file")
        return size

    @cached_property
    def _real_path(self) -> Path:
        return self.path.resolve()

    def _is_outside(self, path: Path) -> bool:
        if path not in self._outside:
            self._outside[path] = not path.resolve().is_relative_to(self._real_path)
        return self._outside[path]

    def file(self, name: str) -> File:
        """A file inside the pack. Raises `TextError`."""
        parts = [part for part in name.replace("\\", "/").split("/") if part not in ("", ".")]
        if name.startswith(("/", "\\")) or ".." in parts or ":" in name or "\0" in name:
            raise TextError(f"'{name}' is outside the pack", hint="Paths start at the pack's folder.", code="bad-file")
        try:
            file = self._find("/".join(parts))
            size = self._size(file, name) if file else None
        except FileNotFoundError:
            file = size = None
        except READ_ERRORS as error:
            raise TextError(f"'{name}' cannot be read: {error}", code="bad-file") from None
        if file is None or size is None:
            raise TextError(f"there is no file '{name}'", hint=missing_file_hint(name, self.names()), code="bad-file")
        if size > MAX_FILE_BYTES:
            raise TextError(f"'{name}' is larger than {MAX_FILE_BYTES >> 20} MB", code="limit")
        return file

    def document(self, pack: str, name: str, report: Report) -> Document | None:
        label = str(self.path / name)
        try:
            return Document(pack, name, label, decode(self.file(name).read_bytes()))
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
    under_test: Path | None = None
    """If this pack is a test bed, the pack whose tests/ it is."""

    @property
    def id(self) -> str:
        return self.manifest.id

    @property
    def bed(self) -> Path | None:
        """The path of this pack's test bed: its tests/, if that has a manifest."""
        return self.files.path / TESTS if f"{TESTS}/{MANIFEST}" in self.files.names() else None

    def builds_on(self, loaded: Container[str]) -> set[str]:
        """The packs that this one requires, and its optional ones that are loaded."""
        return {*self.manifest.requires, *(name for name in self.manifest.optional if name in loaded)} - {self.id}

    def place(self, *keys: str) -> Place:
        entry = self.written
        for key in keys:
            entry = entry.value.get(key, entry) if isinstance(entry.value, dict) else entry
        return entry.key_place

    def ignores(self, name: str) -> bool:
        """Whether `name` matches `ignore`. A pattern names files or folders, and may begin with `./`, `/` or `**/`."""
        name = unicodedata.normalize("NFC", name)
        patterns = [each.replace("\\", "/").removeprefix("./").strip("/") for each in self.manifest.ignore]
        patterns += [each.removeprefix("**/") for each in patterns if each.startswith("**/")]
        return any(
            fnmatchcase(name, each) or fnmatchcase(name, f"{each}/*") or name.startswith(f"{each}/")
            for each in patterns
        )

    def sources(self, *suffixes: str) -> list[str]:
        return [
            name
            for name in self.files.names()
            if name.lower().endswith(suffixes)
            and name != MANIFEST
            and name.partition("/")[0] not in _NOT_RECORDS
            and not (self.under_test and name.lower().endswith(SCENARIO_SUFFIXES))
            and not self.ignores(name)
        ]
