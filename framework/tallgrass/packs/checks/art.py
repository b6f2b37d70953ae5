"""Terrains, fonts and frames that make no sense."""

from collections.abc import Iterator

from tallgrass.model.problems import Problem
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content


def check_art(content: Content) -> Iterator[Problem]:
    for full, terrain in content.terrains.items():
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
    for full, font in content.fonts.items():
        written = content.entries["fonts"][full].value
        if ("file" in written) == ("image" in written) or ("image" in written and not font.characters):
            message = "a font has either an 'image' with its 'characters', or a 'file'"
            yield Problem("bad-record", place_of(content, "fonts", full), message)
    for full, frame in content.frames.items():
        if min(frame.image.size) <= 2 * frame.border:
            least = 2 * frame.border + 1
            place, hint = place_of(content, "frames", full, "border"), f"It needs an image of {least}×{least} or more."
            yield Problem("bad-record", place, "this border leaves the image no middle", hint)
