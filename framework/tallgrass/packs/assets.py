"""Opens the files that records name."""

from collections.abc import Mapping

from tallgrass.model.fields import Asset, Picture
from tallgrass.model.problems import TextError
from tallgrass.packs.pack import READ_ERRORS, Pack
from tallgrass.packs.pictures import Pictures
from tallgrass.packs.scope import Scope


class Assets:
    def __init__(self, packs: Mapping[str, Pack], scope: Scope) -> None:
        self._packs = packs
        self._scope = scope
        self._pictures = Pictures()

    def open(self, kind: type[Asset], writer: str, name: str) -> Asset:
        """`name` is a path in the writer's pack, or `pack:path` in one that it requires. Raises `TextError`."""
        home, _, path = name.partition(":")
        if not (path and home in self._scope.visible[writer]):
            home, path = writer, name
        asset = kind(name, self._packs[home].files.file(path))
        if isinstance(asset, Picture):
            self._pictures.decode(asset, home)
        try:
            asset.verify()
        except (*READ_ERRORS, ValueError) as error:
            raise TextError(f"'{name}' cannot be used: {error}", hint=kind.advice, code="bad-file") from None
        return asset
