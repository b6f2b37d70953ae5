"""Opens the files that records name."""

import unicodedata
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from tallgrass.model.fields import Asset, Picture
from tallgrass.model.ids import respelled
from tallgrass.model.problems import TextError
from tallgrass.packs.merge.scope import Scope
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
        self._names: dict[str, list[str]] = {}
        self.opened: list[Opened] = []

    def _find(self, writer: str, name: str) -> tuple[str, str]:
        home, _, path = name.partition(":")
        home = respelled(home, self._scope.visible[writer])
        return (home, path) if path and home in self._scope.visible[writer] else (writer, name)

    def has(self, writer: str, name: str) -> bool:
        return self._lists(*self._find(writer, name))

    def endings(self, writer: str, start: str) -> list[str]:
        """The rest of each file's name that starts so, in lower case and in order."""
        home, path = self._find(writer, start)
        names, start = self._listing(home), _as_listed(path)
        following = takewhile(lambda name: name.startswith(start), names[bisect_left(names, start) :])
        return [name.removeprefix(start) for name in following]

    def _listing(self, home: str) -> list[str]:
        if home not in self._names:
            names = self._packs[home].files.names()
            self._names[home] = sorted(unicodedata.normalize("NFC", each).lower() for each in names)
        return self._names[home]

    def _lists(self, home: str, path: str) -> bool:
        names, name = self._listing(home), _as_listed(path)
        return (index := bisect_left(names, name)) < len(names) and names[index] == name

    def are_listed(self, opened: Sequence[Opened]) -> bool:
        """Whether none is hidden or in a linked folder, where a pack's list of files would not show a change."""
        return all(self._lists(each.home, each.path) for each in opened)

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
