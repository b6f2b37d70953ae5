"""Pictures of a size that cannot work, each with a size that would."""

from collections.abc import Iterator
from typing import Any

from tallgrass.grid.autotile import SHAPES
from tallgrass.grid.edge_sheets import FOLDED_COLUMNS, edge_layout
from tallgrass.model.fields import MAX_IMAGE_SIDE, Picture
from tallgrass.model.ids import ONLY, Id, bare
from tallgrass.model.media.art import LARGEST_TILE, MOST_SPRITE_TILES, SMALLEST_TILE, Font, Look, Terrain
from tallgrass.model.media.walkers import has_columns
from tallgrass.model.problems import Place, Problem
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content

_MARK = 9
_Path = tuple[str | int, ...]
_Fault = tuple[_Path, str, str]
"""The keys that lead from a record to a picture, what is wrong, and the hint."""


def _nearest(length: int, step: int) -> int:
    return max(1, round(length / step)) * step


def _misfit(picture: Picture, why: str) -> str:
    return f"'{picture.text}' is {picture.size[0]}×{picture.size[1]}, {why}"


def _undivided(
    path: _Path, picture: Picture | None, across: int, down: int, parts: str, more: str = ""
) -> list[_Fault]:
    if not picture or not (picture.size[0] % across or picture.size[1] % down):
        return []
    hint = f"{_nearest(picture.size[0], across)}×{_nearest(picture.size[1], down)} would. {more}"
    return [(path, _misfit(picture, f"which does not divide into {parts}"), hint.strip())]


def _other_tiles(picture: Picture, side: float) -> str:
    """A hint, if the picture would work with tiles of that side."""
    if side % 1 or not SMALLEST_TILE <= side <= LARGEST_TILE or picture.size[1] % side or side == picture.tile_size:
        return ""
    return f"If it is drawn for tiles of {side:.0f}, set the game's 'tile_size', or 'art_tile_size' in its pack.yaml."


def _edges(picture: Picture) -> Iterator[_Fault]:
    (columns, rows), side, (width, height) = edge_layout(picture), picture.tile_size, picture.size
    if width != columns * side or height % (rows * side):
        if columns * side > MAX_IMAGE_SIDE:
            columns, rows = FOLDED_COLUMNS, -(-len(SHAPES) // FOLDED_COLUMNS)
        other = _other_tiles(picture, width / len(SHAPES))
        hint = f"{columns * side}×{_nearest(height, rows * side)} would. {other}"
        why = f"which does not hold the {len(SHAPES)} shapes as tiles of {side} pixels"
        yield ("edges",), _misfit(picture, why), hint.strip()


def _terrain(terrain: Terrain) -> Iterator[_Fault]:
    if tiles := terrain.tiles:
        side = tiles.tile_size
        yield from _undivided(
            ("tiles",), tiles, side, side, f"tiles of {side} pixels", _other_tiles(tiles, min(tiles.size))
        )
    if terrain.edges:
        yield from _edges(terrain.edges)
    for index, sprite in enumerate(terrain.sprites):
        yield from _undivided(("sprites", index), sprite, terrain.frames, 1, f"{terrain.frames} frames side by side")
        if max(sprite.size[0] // terrain.frames // 2, sprite.size[1]) > (most := MOST_SPRITE_TILES * sprite.tile_size):
            why = f"which reaches more than {MOST_SPRITE_TILES} tiles from its feet"
            yield ("sprites", index), _misfit(sprite, why), f"A frame may be {2 * most}×{most}. Split it into several."


def _look(look: Look) -> Iterator[_Fault]:
    other = 7 - look.columns
    fits_other = not has_columns(look.image, look.columns) and has_columns(look.image, other)
    if fits_other and not look.image.size[1] % 4:
        why = f"and has {other} frames in a row, not {look.columns}"
        yield ("image",), _misfit(look.image, why), f"Add 'columns: {other}'."
    else:
        yield from _undivided(("image",), look.image, look.columns, 4, f"4 rows of {look.columns} frames")


def _font(font: Font) -> Iterator[_Fault]:
    if not font.image or not font.characters:
        return
    columns, rows = max(len(row.rstrip()) for row in font.characters), len(font.characters)
    (width, height), (across, down) = font.image.size, font.cell
    # The last cell may be cut short, since a glyph seldom fills it.
    if width <= (columns - 1) * across or height <= (rows - 1) * down:
        why = f"which is too small for {rows} rows of {columns} cells of {across}×{down}"
        yield ("image",), _misfit(font.image, why), f"{columns * across}×{rows * down} would hold them."


def _walks(record: Any, path: _Path = ()) -> Iterator[_Fault]:
    """Of a species, a form, a variant or a dormancy. One that was found beside the sprite is reported there."""
    yield from _undivided((*path, "walk"), record.walk, 1, 4, "a row for each of the 4 ways")
    for name, form in getattr(record, "forms", {}).items():
        yield from _walks(form, (*path, "forms", name))
    for attribute, options in getattr(record, "variants", {}).items():
        for name, variant in options.items():
            yield from _walks(variant, (*path, "variants", attribute, name))


def _faults(content: Content) -> Iterator[tuple[str, Id, Iterator[_Fault]]]:
    yield from (("terrains", full, _terrain(each)) for full, each in content.terrains.items())
    yield from (("looks", full, _look(each)) for full, each in content.looks.items())
    yield from (("fonts", full, _font(each)) for full, each in content.fonts.items())
    for kind in ("creatures", "dormancies"):
        yield from ((kind, full, _walks(each)) for full, each in content.records[kind].items())
    for full, emote in content.records["emotes"].items():
        yield "emotes", full, iter(_undivided(("image",), emote.image, emote.frames, 1, f"{emote.frames} frames"))
    for full, animation in content.animations.items():
        for name, each in animation.particles.items():
            parts = f"{each.frames} frames side by side"
            yield "animations", full, iter(_undivided(("particles", name), each.image, each.frames or 1, 1, parts))


def _large_marks(content: Content) -> Iterator[Problem]:
    marks: list[tuple[Picture | None, tuple[str, Id, *tuple[str, ...]]]] = []
    marks += [(each.icon, ("types", full, "icon")) for full, each in content.types.items()]
    for full, attribute in content.attributes.items():
        marks += [
            (each.mark, ("attributes", full, "options", name, "mark")) for name, each in attribute.options.items()
        ]
    for mark, path in marks:
        if mark and max(mark.size) > 2 * _MARK:
            message = _misfit(mark, f"and loses most of its pixels when it is shown at {_MARK}×{_MARK}")
            yield Problem("bad-file", place_of(content, *path), message, f"Draw it at {_MARK}×{_MARK}.", "warning")


def _used_on_maps(content: Content) -> Iterator[tuple[Picture | None, Id, Place]]:
    """The main picture of each terrain and look that a map names."""
    for full, record in content.maps.items():
        shown = [each for spec in content.entities.get(full, {}).values() for each in spec.variants("picture")]
        props = [name for _, name in content.boards[full].props] if full in content.boards else []
        place = place_of(content, "maps", full)
        for name in (*record.legend.values(), *props, *(each.terrain for each in shown)):
            if terrain := content.terrains.get(name):
                yield terrain.tiles or terrain.edges or next(iter(terrain.sprites), None), name, place
        yield from ((content.looks[each.look].image, each.look, place) for each in shown if each.look in content.looks)


def _uneven_scales(content: Content) -> Iterator[Problem]:
    """One warning for each size of art that the game's tiles are not a multiple of."""
    side, told = content.tile_size, set[int]()
    for picture, name, place in _used_on_maps(content) if ONLY in content.records["game"] else ():
        if picture and side % picture.tile_size and picture.tile_size not in told:
            told.add(own := picture.tile_size)
            harm = "loses pixels" if own > side else "makes its pixels uneven"
            message = f"'{bare(name)}' is drawn for tiles of {own} pixels and is scaled to {side}, which {harm}"
            hint = f"Use art that is drawn for {side}, or a 'tile_size' that is a multiple of {own}."
            yield Problem("bad-file", place, message, hint, "warning")


def check_pictures(content: Content) -> Iterator[Problem]:
    for kind, full, faults in _faults(content):
        for path, message, hint in faults:
            yield Problem("bad-file", place_of(content, kind, full, *path), message, hint)
    yield from _large_marks(content)
    yield from _uneven_scales(content)
