"""The contrast between two colours, as WCAG 2 defines it."""

from functools import lru_cache

from tallgrass.model.fields import Rgb

LEAST_CONTRAST = 4.5
_WEIGHTS = (0.2126, 0.7152, 0.0722)


def _luminance(colour: Rgb) -> float:
    shares = (each / 255 for each in colour)
    linear = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares)
    return sum(weight * each for weight, each in zip(_WEIGHTS, linear, strict=True))


def contrast(first: Rgb, second: Rgb) -> float:
    """From 1 for equal colours to 21 for black and white."""
    dark, light = sorted((_luminance(first), _luminance(second)))
    return (light + 0.05) / (dark + 0.05)


@lru_cache(maxsize=512)
def readable(colour: Rgb, against: Rgb, least: float = LEAST_CONTRAST) -> Rgb:
    """`colour`, made just light or dark enough for text of one of the two to be read on the other."""
    end = 255 if contrast((255, 255, 255), against) > contrast((0, 0, 0), against) else 0
    for step in range(21):
        red, green, blue = (round(each + (end - each) * step / 20) for each in colour)
        if contrast((red, green, blue), against) >= least:
            break
    return red, green, blue
