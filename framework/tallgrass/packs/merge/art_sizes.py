"""Finds the size of tile that each pack's map art is drawn for."""

from collections.abc import Collection, Iterable

from pydantic import TypeAdapter, ValidationError

from tallgrass.model.fields import USUAL_TILE
from tallgrass.model.media.art import TileSize
from tallgrass.packs.merge.scope import Scope
from tallgrass.packs.read.documents import Entry
from tallgrass.packs.read.pack import Pack


def _seen_from(written: Entry | None, visible: Collection[str]) -> int:
    """The game's `tile_size` before the patches of packs that are not visible."""
    while written and written.document.pack not in visible:
        written = written.replaces
    try:
        return TypeAdapter(TileSize).validate_python(written.value) if written else USUAL_TILE
    except ValidationError:
        # The game's record reports it.
        return USUAL_TILE


def art_tile_sizes(packs: Iterable[Pack], game: Entry | None, scope: Scope) -> dict[str, int]:
    """Each depends only on the pack and those that it builds on, so a reused record's pictures stay right."""
    written = game.value.get("tile_size") if game and isinstance(game.value, dict) else None
    return {pack.id: pack.manifest.art_tile_size or _seen_from(written, scope.visible[pack.id]) for pack in packs}
