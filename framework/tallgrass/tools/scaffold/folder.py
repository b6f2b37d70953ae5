"""Fills a folder that is new or empty, or leaves it as it was."""

import os
import shutil
import stat
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tallgrass.model.problems import UserError


def require_empty(folder: Path) -> None:
    """Raises `UserError`."""
    try:
        # `missing/../name` does not resolve until `missing` is created, so normalize it first.
        real = Path(os.path.realpath(folder))
        # From Python 3.14, `exists` hides every error.
        if not stat.S_ISDIR(real.stat().st_mode):
            raise UserError(f"{folder} is a file. Name a new or empty folder.")
        if any(real.iterdir()):
            raise UserError(f"{folder} is not empty, so nothing was written. Name a new or empty folder.")
    except (FileNotFoundError, NotADirectoryError):
        if folder.is_symlink():
            raise UserError(f"{folder} is a link that leads nowhere. Name a new or empty folder.") from None
    except OSError as error:
        raise UserError(f"{folder} cannot be used: {error.strerror}.") from None


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Raises `UserError`."""
    require_empty(folder)
    existed = Path(os.path.realpath(folder)).exists()
    try:
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except OSError as error:
        # Half a pack would make the next try refuse the folder.
        for made in {folder / name.partition("/")[0] for name in files} if existed else {folder}:
            with suppress(OSError):
                shutil.rmtree(made) if made.is_dir() else made.unlink()
        raise UserError(f"{folder} could not be written: {error.strerror}.") from None
