"""Keeps the content that a game was last played with, which reads back ten times as fast as its packs load."""

import hashlib
import json
import os
import pickle
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from importlib.metadata import entry_points
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from types import FunctionType
from typing import Any
from zipfile import ZipFile

from platformdirs import user_cache_path

from tallgrass.game.loading import load, registry_for
from tallgrass.lang.arithmetic import define
from tallgrass.model.problems import Problem, UserError
from tallgrass.model.registry import Registry
from tallgrass.packs.content import Content
from tallgrass.packs.read.finding import Finder
from tallgrass.packs.read.pack import Pack
from tallgrass.storage.disk import replace_file


class _Pickler(pickle.Pickler):
    def reducer_override(self, part: Any) -> Any:
        kind = type(part)
        if kind is FunctionType and hasattr(part, "recipe"):
            return define, part.recipe
        if isinstance(part, type) and "recipe" in vars(part):
            return vars(part)["recipe"]
        return (ZipFile, (part.fp,)) if kind is ZipFile else NotImplemented

    def persistent_id(self, part: Any) -> str | None:
        return "registry" if type(part) is Registry else None


class _Unpickler(pickle.Unpickler):
    """The registry holds functions, so it is built again and not stored."""

    def __init__(self, stored: memoryview, registry: Registry) -> None:
        super().__init__(BytesIO(stored))
        self._registry = registry

    def persistent_load(self, _: Any) -> Registry:
        return self._registry


def _plugin_files(packs: Sequence[Pack]) -> Iterator[str]:
    """The source of each plugin's top-level module or package."""
    for name in dict.fromkeys(name for pack in packs for name in pack.manifest.plugins):
        for entry in entry_points(group="tallgrass.plugins", name=name):
            if spec := find_spec(entry.module.partition(".")[0]):
                folders = spec.submodule_search_locations
                yield from (file for folder in folders for file in _files_in(folder)) if folders else [str(spec.origin)]


def _files_in(top: str | Path) -> Iterator[str]:
    for folder, _, names in os.walk(top):
        yield from (f"{folder}/{name}" for name in sorted(names) if not name.endswith(".pyc"))


def _sources(packs: Sequence[Pack]) -> Iterator[str]:
    """Every file that content depends on. Installed libraries are represented by their site-packages folder."""
    yield from (each for each in sys.path if each.endswith("-packages") and Path(each).is_dir())
    yield from _files_in(Path(__file__).parents[1])
    yield from _plugin_files(packs)
    for files in (pack.files for pack in packs):
        yield from [f"{files.path}/{name}" for name in files.names()] if files.path.is_dir() else [str(files.path)]


def _key(packs: Sequence[Pack]) -> bytes:
    stats = ((name, os.stat(name)) for name in _sources(packs))  # noqa: PTH116 (pathlib would triple the time)
    stamps = [(name, each.st_ino, each.st_size, each.st_mtime_ns, each.st_ctime_ns) for name, each in stats]
    return hashlib.sha256(repr((sys.version, stamps)).encode()).digest()


def _seal(key: bytes, pickled: memoryview) -> bytes:
    return hashlib.sha256(key + hashlib.sha256(pickled).digest()).digest()


def _read_sealed(path: Path, key: bytes) -> memoryview | None:
    """The cached bytes, or None if the file is missing or damaged, or was written under another key."""
    with suppress(OSError):
        stored = memoryview(path.read_bytes())
        if stored[:32] == _seal(key, stored[32:]):
            return stored[32:]
    return None


def _write_sealed(path: Path, key: bytes, data: memoryview) -> None:
    with suppress(UserError):
        replace_file(path, _seal(key, data) + data)


def _path(name: str) -> Path:
    # Reading a pickle can run code, so it is never under TALLGRASS_HOME, which may be a folder from someone else.
    return user_cache_path("tallgrass", appauthor=False) / name


class LeftOutCache:
    """Why each mod was left out of a game, for as long as none of the packs changes."""

    def __init__(self, game: str, enabled: Sequence[str], packs: Sequence[Pack]) -> None:
        self._path = _path(f"{game}.left_out")
        self._key = b""
        with suppress(OSError, UserError):
            self._key = _key(packs) + repr(enabled).encode()

    def read(self) -> dict[str, str]:
        stored = _read_sealed(self._path, self._key) if self._key else None
        return dict(json.loads(bytes(stored))) if stored else {}

    def write(self, reasons: Mapping[str, str]) -> None:
        _write_sealed(self._path, self._key, memoryview(json.dumps(reasons).encode()))


def load_cached(game: str | Path, mods: Sequence[str | Path]) -> Content:
    """As `load`. A cache that is missing, stale, damaged or unwritable costs only time."""
    gathered = Finder(lambda problem: None).gather(game, mods)
    if not gathered:
        return load(game, mods)
    try:
        key = _key(gathered[1])
    except OSError:
        return load(game, mods)
    path = _path(f"{gathered[0].id}.pickle")
    if stored := _read_sealed(path, key):
        problems: list[Problem] = []
        registry = registry_for(gathered[1], problems.append)
        if not problems:
            kept: Content = _Unpickler(stored, registry).load()
            return kept
    content, written = load(game, mods), BytesIO()
    # A plugin may have records that cannot be stored, such as classes made inside a function.
    with suppress(RecursionError, pickle.PicklingError, AttributeError, TypeError):
        _Pickler(written, pickle.HIGHEST_PROTOCOL).dump(content)
        _write_sealed(path, key, written.getbuffer())
    return content
