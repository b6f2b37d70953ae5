"""Opens the files that records name."""

import unicodedata
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import takewhile
from pathlib import PurePosixPath
from typing import NamedTuple

from tallgrass.model.fields import Asset, Picture
from tallgrass.model.files import PICTURE_SUFFIXES
from tallgrass.model.ids import respelled
from tallgrass.model.problems import Problem, TextError
from tallgrass.packs.merge.scope import Scope
from tallgrass.packs.read.documents import Entry, Report
from tallgrass.packs.read.pack import READ_ERRORS, Pack
from tallgrass.packs.read.pictures import Pictures


class Opened(NamedTuple):
    asset: Asset
    home: str
    """The pack that holds it."""
    path: str


def _as_listed(path: str) -> str:
    return path.replace("\\", "/").removeprefix("./").lower()


class Assets:
    def __init__(self, packs: Mapping[str, Pack], scope: Scope, tile_sizes: Mapping[str, int]) -> None:
        """`tile_sizes` has the side of the tiles that each pack's art is drawn for."""
        self._tile_sizes = tile_sizes
        self._packs = packs
        self._scope = scope
        self._pictures = Pictures()
        self._names: dict[str, dict[str, list[str]]] = {}
        self._in_order: dict[str, list[str]] = {}
        self.opened: list[Opened] = []

    def _find(self, writer: str, name: str) -> tuple[str, str]:
        home, _, path = name.partition(":")
        home = respelled(home, self._scope.visible[writer])
        return (home, path) if path and home in self._scope.visible[writer] else (writer, name)

    def beside(self, kind: type[Asset], written: Entry, ending: str, report: Report) -> Asset | None:
        """The picture whose name is the `written` one with `ending`, in any letter case and any format."""
        pack, suffix = written.document.pack, PurePosixPath(written.value).suffix
        home, path = self._find(pack, written.value)
        stem, names = path.removesuffix(suffix) + ending, self._listing(home)
        listed = (names.get(_as_listed(stem + each)) for each in (suffix, *PICTURE_SUFFIXES))
        if not (spellings := next(filter(None, listed), None)):
            return None
        found = stem + suffix if stem + suffix in spellings else spellings[0]
        try:
            return self.open(kind, pack, written.value.removesuffix(path) + found)
        except TextError as error:
            if error.code != "excused":
                report(Problem(error.code, written.place, f"{error.message}, so it is left out", error.hint, "warning"))
        return None

    def endings(self, written: Entry, start: str) -> list[str]:
        """The rest of the stem of each picture that `beside` finds by an ending with that start, in lower case."""
        home, path = self._find(written.document.pack, written.value)
        start = _as_listed(path.removesuffix(PurePosixPath(path).suffix) + start)
        names = self._in_order.get(home) or self._in_order.setdefault(home, sorted(self._listing(home)))
        following = takewhile(lambda name: name.startswith(start), names[bisect_left(names, start) :])
        return [name.removeprefix(start).rpartition(".")[0] for name in following if name.endswith(PICTURE_SUFFIXES)]

    def _listing(self, home: str) -> dict[str, list[str]]:
        """A pack's files, by their names in lower case."""
        if home not in self._names:
            names = self._names.setdefault(home, {})
            for each in self._packs[home].files.names():
                names.setdefault(_as_listed(name := unicodedata.normalize("NFC", each)), []).append(name)
        return self._names[home]

    def are_listed(self, opened: Sequence[Opened]) -> bool:
        """Whether none is hidden or in a linked folder, where a pack's list of files would not show a change."""
        return all(_as_listed(each.path) in self._listing(each.home) for each in opened)

    def adopt(self, opened: Sequence[Opened]) -> bool:
        """Counts files from an earlier load toward this one's limits. False if they must be opened again."""
        return all(self._pictures.adopt(asset, home) for asset, home, _ in opened if isinstance(asset, Picture))

    def open(self, kind: type[Asset], writer: str, name: str) -> Asset:
        """`name` is a path in the writer's pack, or `pack:path` in one that it requires. Raises `TextError`."""
        home, path = self._find(writer, name)
        asset = kind(name, self._packs[home].files.file(path))
        if isinstance(asset, Picture):
            self._pictures.decode(asset, home)
            asset.tile_size = self._tile_sizes[home]
        try:
            asset.verify()
        except (*READ_ERRORS, ValueError) as error:
            raise TextError(f"'{name}' cannot be used: {error}", hint=kind.advice, code="bad-file") from None
        self.opened.append(Opened(asset, home, path))
        return asset
