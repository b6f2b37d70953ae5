"""Reads untrusted zips, made by any program."""

import io
import stat
import unicodedata
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tallgrass.model.problems import UserError

MAX_FILES = 20_000
MAX_UNPACKED_BYTES = 512 * 1024 * 1024
MAX_FOLDER_DEPTH = 40


class _UnheldFile(io.RawIOBase):
    """A file that is reopened for each read, because Windows will not replace or delete an open file."""

    def __init__(self, path: Path) -> None:
        self.name = path
        self._position = 0

    def __reduce__(self) -> tuple[type, tuple[Path]]:
        return _UnheldFile, (self.name,)

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        with self._opened() as file:
            self._position = file.seek(offset, whence)
        return self._position

    def tell(self) -> int:
        return self._position

    def read(self, size: int = -1) -> bytes:
        with self._opened() as file:
            data = file.read(size)
        self._position += len(data)
        return data

    @contextmanager
    def _opened(self) -> Iterator[io.BufferedReader]:
        with self.name.open("rb") as file:
            file.seek(self._position)
            yield file


class Member:
    """A file in a zip."""

    def __init__(self, archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> None:
        self._archive = archive
        self._info = info
        self.size = info.file_size
        self.is_link = stat.S_ISLNK(info.external_attr >> 16)

    def __str__(self) -> str:
        return f"{self._archive.filename}/{self._info.filename}"

    def read_bytes(self) -> bytes:
        try:
            # An unbounded read would unpack everything, whatever size the zip declares.
            with self._archive.open(self._info) as file:
                return file.read(self.size + 1)
        except (ValueError, OverflowError):
            raise zipfile.BadZipFile("its header in the zip is damaged") from None


def _open(path: Path) -> zipfile.ZipFile:
    try:
        # macOS writes UTF-8 names and does not say so.
        return zipfile.ZipFile(_UnheldFile(path), metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return zipfile.ZipFile(_UnheldFile(path))


def read_members(path: Path) -> dict[str, Member]:
    """A zip's files by their paths. Raises `UserError` or `OSError`."""
    try:
        archive = _open(path)
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise UserError(f"{path} is not a pack: it is neither a folder nor a zip.") from None
    infos, members = archive.infolist(), {}
    if len(infos) > MAX_FILES or sum(each.file_size for each in infos) > MAX_UNPACKED_BYTES:
        raise UserError(
            f"{path} is too large: a zip may unpack to {MAX_FILES} files and {MAX_UNPACKED_BYTES >> 20} MB."
        )
    for info in infos:
        name = unicodedata.normalize("NFC", info.filename).replace("\\", "/").removeprefix("./")
        if name.startswith("/") or name[1:3] == ":/" or ".." in name.split("/"):
            raise UserError(f"{path} is refused: its file {name[:200]!r} is outside the pack.")
        if name.count("/") > MAX_FOLDER_DEPTH:
            raise UserError(f"{path} is refused: folders may nest {MAX_FOLDER_DEPTH} deep at most.")
        # Python unpacks the other methods with no bound on the size.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or info.flag_bits & 1:
            raise UserError(f"{path} has a password or an unusual compression. Zip it with 'tallgrass pack'.")
        if name and not name.endswith("/"):
            members[name] = Member(archive, info)
    return members
