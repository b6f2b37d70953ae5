"""Builds a pack out of sight, and puts it in its place only once it is whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tallgrass.model.problems import UserError
from tallgrass.tools.scaffold import require_empty


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """Yields a folder to fill, whose files then become those of `folder`. Raises `UserError` unless that is empty."""
    require_empty(folder)
    real = Path(os.path.realpath(folder))
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".importing-", dir=real.parent) as hidden:
            yield Path(hidden)
            require_empty(folder)
            real.mkdir(exist_ok=True)
            for each in list(Path(hidden).iterdir()):
                each.rename(real / each.name)
    except OSError as error:
        raise UserError(f"{folder} could not be written: {error.strerror}.") from None
