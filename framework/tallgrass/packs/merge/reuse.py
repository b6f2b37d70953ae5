"""Lets a reload reuse the records of packs that have not changed, such as the core, a kit, or the game under a mod.

A record depends on its own pack and those that it builds on, so it stays the same until one of their files changes.
Reused entries and records are shared between loads: whatever changes one in place must take its `own` copy first.
"""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from tallgrass.model.ids import CORE, Id
from tallgrass.model.registry import Kind
from tallgrass.packs.read.assets import Opened
from tallgrass.packs.read.documents import Document, Entry
from tallgrass.packs.read.pack import Pack


@dataclass
class Kept:
    """A record that was qualified with no problem, before any patch."""

    entry: Entry
    record: Any = None
    """The validated record, unless it holds text to compile, whose meaning other packs can change."""
    assets: Sequence[Opened] = ()
    """The files that validating it opened."""


@dataclass(eq=False)
class _PackRecords:
    """What is kept of one state of a pack. It compares by identity, so a change reaches the packs that build on it."""

    key: object = None
    records: dict[tuple[str, Id], Kept] = field(default_factory=dict)


@lru_cache(maxsize=32)
def _slot(path: Path) -> list[_PackRecords]:
    """Holds the latest state of each recently loaded pack."""
    return [_PackRecords()]


def _stamps(pack: Pack) -> object:
    """The size and times of each of the pack's files. If one cannot be read, a value that equals no other."""
    folder = os.fspath(pack.files.path.absolute())
    paths = [f"{folder}/{name}" for name in pack.files.names()] if pack.files.path.is_dir() else [folder]
    try:
        stats = zip(paths, map(os.stat, paths), strict=True)
        return [(path, each.st_ino, each.st_size, each.st_mtime_ns, each.st_ctime_ns) for path, each in stats]
    except OSError:
        return object()


class Reuse:
    """The kept records that one load may use."""

    def __init__(self, packs: Sequence[Pack], documents: Sequence[Document], kinds: Mapping[str, Kind]) -> None:
        """`packs` is in load order."""
        self._packs: dict[str, _PackRecords] = {}
        self._shared: dict[Entry, Kept] = {}
        classes, loaded = [kind.record for kind in kinds.values()], [pack.id for pack in packs]
        for pack in packs:
            below = [self._packs[name] for name in sorted({CORE, *pack.builds_on(loaded)} - {pack.id})]
            key = pack.manifest, classes, below, [each for each in documents if each.pack == pack.id], _stamps(pack)
            slot = _slot(pack.files.path)
            state = slot[0] = slot[0] if slot[0].key == key else _PackRecords(key)
            self._packs[pack.id] = state

    def qualified(self, kind: str, full: Id, entry: Entry) -> Entry | None:
        """The entry as an earlier load qualified it, if that still holds."""
        if not (kept := self._packs[entry.document.pack].records.get((kind, full))):
            return None
        self._shared[kept.entry] = kept
        return kept.entry

    def keep(self, kind: str, full: Id, entry: Entry) -> None:
        self._shared[entry] = self._packs[entry.document.pack].records[kind, full] = Kept(entry)

    def own(self, entry: Entry) -> Entry:
        """The entry, or a copy if it is shared with other loads."""
        return entry.copy() if entry in self._shared else entry

    def kept(self, entry: Entry) -> Kept | None:
        return self._shared.get(entry)
