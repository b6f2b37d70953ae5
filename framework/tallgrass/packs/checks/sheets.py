"""Warns of pictures that load but would look wrong: sheets of another layout, and figures on a solid background."""

from collections.abc import Iterator
from io import BytesIO

from PIL import Image

from tallgrass.model.fields import Picture
from tallgrass.model.media.art import Look
from tallgrass.model.media.walkers import has_columns
from tallgrass.model.problems import Problem
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content

_OTHER_COLUMNS = range(16, 4, -1)
_Fault = tuple[str, str]
"""What is wrong with a picture, and the hint."""


def _solid_background(picture: Picture | None) -> _Fault | None:
    # The header alone clears nearly every picture, which spares decoding them all at each load.
    if not picture or Image.open(BytesIO(picture.data)).has_transparency_data:
        return None
    image = picture.image
    corners = {image.getpixel((x, y)) for x in (0, image.width - 1) for y in (0, image.height - 1)}
    if len(corners) > 1 or image.getcolors(1):
        return None
    colour = image.crop((0, 0, 1, 1)).tobytes()[:3].hex()
    return f"has no transparency, so its background ({colour}) shows as a box", "Erase it, and save it as a PNG."


def _is_one_figure(picture: Picture) -> bool:
    """Whether something solid crosses its middle but not its sides. The frames of a sheet would do both or neither."""
    alpha, (width, height) = picture.image.getchannel("A"), picture.size
    middle, side = (sum(alpha.crop((x, 0, x + 1, height)).histogram()[1:]) for x in (width // 2, 0))
    return 2 * middle > height > 8 * side and not has_columns(picture, 3)


def _other_layout(look: Look) -> _Fault | None:
    image, wanted = look.image, f"{look.columns} frames across and 4 down"
    if columns := next((each for each in _OTHER_COLUMNS if has_columns(image, each)), None):
        return f"has {columns} frames in a row, not {look.columns}", f"Cut out one person's walk: {wanted}."
    if not has_columns(image, look.columns) and _is_one_figure(image):
        return "looks like one figure, which is cut into frames", f"A look's image is a sheet of {wanted}."
    return None


def check_sheets(content: Content) -> Iterator[Problem]:
    faults: list[tuple[tuple[str, str, str], Picture | None, _Fault | None]] = []
    for full, look in content.looks.items():
        faults.append((("looks", full, "image"), look.image, _solid_background(look.image) or _other_layout(look)))
    for full, species in content.creatures.items():
        faults.append((("creatures", full, "sprite"), species.sprite, _solid_background(species.sprite)))
    for path, picture, fault in faults:
        if picture and fault:
            yield Problem("bad-file", place_of(content, *path), f"'{picture.text}' {fault[0]}", fault[1], "warning")
