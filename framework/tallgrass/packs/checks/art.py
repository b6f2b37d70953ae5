"""Pictures of the wrong size, and terrains that make no sense."""

from collections.abc import Iterator

from tallgrass.grid.autotile import SHAPES
from tallgrass.model.fields import Picture
from tallgrass.model.problems import Place, Problem
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content


def _size(picture: Picture | None, across: int, down: int, place: Place, exact: bool = False) -> Iterator[Problem]:
    if picture:
        width, height = picture.size
        if width % across or height % down or (exact and width != across):
            wanted = f"{across} wide" if exact else f"a multiple of {across} wide"
            yield Problem(
                "bad-file",
                place,
                f"this image is {width}×{height}",
                f"It must be {wanted}, and a multiple of {down} high.",
            )


def check_art(content: Content) -> Iterator[Problem]:
    side = content.tile_size
    for full, terrain in content.terrains.items():
        if terrain.tiles:
            yield from _size(terrain.tiles, side, side, place_of(content, "terrains", full, "tiles"))
        if terrain.edges:
            place = place_of(content, "terrains", full, "edges")
            yield from _size(terrain.edges, side * len(SHAPES), side, place, exact=True)
        below = [full]
        while (under := getattr(content.terrains.get(below[-1]), "under", None)) and under not in below:
            below.append(under)
        if under:
            yield Problem(
                "bad-record", place_of(content, "terrains", full, "under"), "these terrains lie under each other"
            )
        if not terrain.footprint or any(not row or set(row) - set("#.") for row in terrain.footprint):
            yield Problem(
                "bad-value", place_of(content, "terrains", full, "footprint"), "a footprint is rows of '#' and '.'"
            )
    for full, look in content.looks.items():
        yield from _size(look.image, 4, 4, place_of(content, "looks", full, "image"))
    for full, animation in content.animations.items():
        for name, each in animation.particles.items():
            yield from _size(each.image, each.frames or 1, 1, place_of(content, "animations", full, "particles", name))
    for full, font in content.fonts.items():
        written = content.entries["fonts"][full].value
        if ("file" in written) == ("image" in written) or ("image" in written and not font.characters):
            message = "a font has either an 'image' with its 'characters', or a 'file'"
            yield Problem("bad-record", place_of(content, "fonts", full), message)
    for full, frame in content.frames.items():
        if min(frame.image.size) <= 2 * frame.border:
            yield Problem(
                "bad-record", place_of(content, "frames", full, "border"), "this border leaves the image no middle"
            )
