"""The files that commands write. Each replaces only a file that Tallgrass made and nobody has changed since."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from tallgrass.model.problems import UserError
from tallgrass.packs.marks import Mark, TextMark
from tallgrass.packs.read.pack import MANIFEST
from tallgrass.storage.disk import read_file, replace_file

MAX_BYTES = 1 << 30
"""A larger file is assumed to be the user's, and is not read."""
_NOTE = TextMark(b"", b"\n")


def _destination(path: Path) -> Path:
    """The real path that a write would reach. `missing/../file` names no file until its folder is made."""
    return Path(os.path.realpath(path.parent), path.name)


def require_place(path: Path, inside: Path | None = None) -> None:
    """Raises `UserError` unless `path` can be a plain file within `inside`, or by default any pack that contains it."""
    # Not `resolve`, since the point is to compare where the path seems to lead with where it does.
    seeming = Path(os.path.abspath(path))  # noqa: PTH100
    real, file = Path(os.path.realpath(path)), _destination(path)
    try:
        for folder in [inside] if inside else [each for each in seeming.parents if (each / MANIFEST).is_file()]:
            if not real.is_relative_to(os.path.realpath(folder)):
                raise UserError(f"{path} cannot be written: it leads out of {folder.absolute()}, to {real}.")
        if file.is_symlink() or (file.exists() and not file.is_file()):
            raise UserError(f"{path} cannot be written: it is a link or a folder, not a plain file.")
        nearest = next(each for each in file.parents if os.path.lexists(each))
        if not nearest.is_dir() or not os.access(nearest, os.W_OK):
            raise UserError(f"{path} cannot be written: {nearest} is not a folder that may be written to.")
    except OSError as error:
        raise UserError(f"{path} cannot be written: {error.strerror}.") from None


@dataclass(frozen=True)
class Output:
    """A file that a command writes. Call `check` before any long work, and `write` after. Both raise `UserError`."""

    path: Path
    mark: Mark | None
    """None for a format that cannot hold a mark, such as CSV. A hidden file beside the output then holds it."""
    inside: Path | None = None
    """A folder that the path must stay in, even through links and `..`."""
    is_released: Callable[[bytes], bool] | None = None
    """Recognises what Tallgrass 0.1 wrote there, which has no mark."""

    @property
    def _note(self) -> Path:
        return _destination(self.path).with_name(f".{self.path.name}.tallgrass")

    def _is_own(self, old: bytes) -> bool:
        if self.mark is None:
            return self._note.is_file() and read_file(self._note) == _NOTE.digest(old)
        if self.mark.is_present(old):
            return self.mark.is_intact(old)
        return bool(self.is_released and self.is_released(old))

    def is_free(self, data: bytes | None = None) -> bool:
        """Whether writing loses nothing of a user's. `data` is what would be written, if that is known."""
        require_place(self.path, self.inside)
        try:
            if not (file := _destination(self.path)).exists():
                return True
            if file.stat().st_size > MAX_BYTES:
                return False
            old, digest = read_file(file), (self.mark or _NOTE).digest
            return not old or self._is_own(old) or (data is not None and digest(old) == digest(data))
        except OSError as error:
            raise UserError(f"{self.path} cannot be read, so it is not written over: {error.strerror}.") from None

    def check(self, data: bytes | None = None) -> None:
        if not self.is_free(data):
            raise UserError(
                f"{self.path} is not written over: Tallgrass did not make it, or it has been changed since. "
                "Move it, delete it, or write somewhere else."
            )

    def write(self, data: bytes) -> None:
        self.check(data)
        replace_file(_destination(self.path), self.mark.add(data) if self.mark else data)
        if self.mark is None:
            replace_file(self._note, _NOTE.digest(data))


def write_all(files: Mapping[Output, bytes]) -> None:
    """Writes all the files, or none if any is refused. Raises `UserError`."""
    for output, data in files.items():
        output.check(data)
    for output, data in files.items():
        output.write(data)
