"""Durable writes, and reads and locks for files that another program may be using."""

import errno
import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar
from uuid import uuid4

from tallgrass.storage.faults import FileFault

T = TypeVar("T")
RETRY_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.5)
"""Seconds between tries at a file that is locked."""
LOCK_SECONDS = 10


def with_retries(action: Callable[[], T]) -> T:
    """Retries on `PermissionError`, which Windows raises while a scanner, indexer or reader has the file open."""
    for wait in RETRY_WAITS:
        with suppress(PermissionError):
            return action()
        time.sleep(wait)
    return action()


def read_file(path: Path) -> bytes:
    """Raises `OSError`."""
    # Waiting does not help where the file's permissions forbid reading.
    return with_retries(path.read_bytes) if os.access(path, os.R_OK) else path.read_bytes()


def _sync_folder(folder: Path) -> None:
    """Flushes a folder to disk, without which a rename may not survive a power cut."""
    try:
        descriptor = os.open(folder, os.O_RDONLY)
    except PermissionError:
        return  # Windows cannot open a folder.
    try:
        os.fsync(descriptor)
    except OSError as error:
        # Some network file systems cannot flush a folder.
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):
            raise
    finally:
        os.close(descriptor)


def _make_folder(folder: Path) -> None:
    missing = [each for each in (folder, *folder.parents) if not each.is_dir()]
    folder.mkdir(parents=True, exist_ok=True)
    for made in missing:
        _sync_folder(made.parent)


def replace_file(path: Path, data: bytes) -> None:
    """Writes a file atomically, replacing whatever is there. Commands use `Output` instead. Raises `UserError`."""
    partial = path.parent / f".{uuid4().hex}.partial"
    try:
        _make_folder(path.parent)
        try:
            with partial.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with_retries(lambda: partial.replace(path))
        finally:
            partial.unlink(missing_ok=True)
        _sync_folder(path.parent)
    except OSError as error:
        raise FileFault("unwritable", path=path, reason=error.strerror) from None


@contextmanager
def locked(home: Path) -> Iterator[None]:
    """Locks the player's files against other running copies. Reentrant. Raises `UserError`."""
    from filelock import FileLock, Timeout  # A command that stores nothing does not pay for the import.

    with ExitStack() as stack:
        try:
            _make_folder(home)
            stack.enter_context(FileLock(home.resolve() / ".lock", timeout=LOCK_SECONDS, is_singleton=True))
        except Timeout:
            raise FileFault("busy", path=home) from None
        except OSError as error:
            raise FileFault("unwritable", path=home, reason=error.strerror) from None
        yield
