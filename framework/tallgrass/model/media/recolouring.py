"""Applies a `Recolour` to a picture."""

from fractions import Fraction
from functools import partial
from weakref import WeakKeyDictionary

from PIL import Image, ImageChops

from tallgrass.model.fields import Picture
from tallgrass.model.media.creature_pictures import Recolour

_MADE: WeakKeyDictionary[Picture, dict[object, Picture]] = WeakKeyDictionary()
"""Each picture's recolourings, so that a renderer makes one texture of each. They go when the content does."""


def recoloured(picture: Picture, recolour: Recolour) -> Picture:
    made = _MADE.setdefault(picture, {})
    key = (recolour.hue, recolour.saturation, recolour.brightness, recolour.tint, *recolour.colours.items())
    if key not in made:
        made[key] = picture.altered(partial(_apply, recolour=recolour))
    return made[key]


def _scaled(factor: Fraction) -> list[int]:
    return [min(255, round(level * factor)) for level in range(256)]


def _apply(image: Image.Image, recolour: Recolour) -> Image.Image:
    original = image.convert("RGB")
    result = original.copy()
    # The trip through HSV loses a little, so a plain colour map skips it.
    if recolour.hue or recolour.saturation != 1 or recolour.brightness != 1:
        turned = [(level + round(recolour.hue * 255 / 360)) % 255 for level in range(256)]
        table = [*turned, *_scaled(recolour.saturation), *_scaled(recolour.brightness)]
        result = original.convert("HSV").point(table).convert("RGB")
    if recolour.tint:
        result = ImageChops.multiply(result, Image.new("RGB", image.size, recolour.tint))
    for old, new in recolour.colours.items():
        red, green, blue = original.point([255 * (level == part) for part in old for level in range(256)]).split()
        result.paste(new, mask=ImageChops.darker(red, ImageChops.darker(green, blue)))
    result.putalpha(image.getchannel("A"))
    return result
