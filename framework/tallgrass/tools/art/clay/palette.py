"""Builds a colour's ramp of tones. Shadows shift hue as well as darken, which keeps them from going grey."""

from dataclasses import dataclass
from typing import TypeAlias

Rgb: TypeAlias = tuple[int, int, int]

OUTLINE, DEEP, SHADE, BASE, LIGHT, SHINE = range(6)
TONES = 6

FINISHES = ("matte", "gloss", "glow")


@dataclass(frozen=True, slots=True)
class Colour:
    ramp: tuple[Rgb, ...]
    """Indexed by tone."""
    finish: str


def mix(first: Rgb, second: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def _scaled(colour: Rgb, *factors: float) -> Rgb:
    red, green, blue = (min(255, round(value * factor)) for value, factor in zip(colour, factors, strict=True))
    return red, green, blue


def make_colour(base: Rgb, finish: str, shade: Rgb | None = None, light: Rgb | None = None) -> Colour:
    """Greens and blues shade toward blue, the rest toward violet, and all lighten toward yellow."""
    cool = base[1] > base[0] + 20
    if cool:
        shade = shade or _scaled(base, 0.66, 0.8, 0.9)
        deep = _scaled(shade, 0.66, 0.72, 0.82)
        outline = mix(_scaled(base, 0.2, 0.3, 0.4), (26, 26, 52), 0.45)
    else:
        shade = shade or mix(_scaled(base, 0.88, 0.76, 0.82), (90, 70, 150), 0.07)
        deep = mix(_scaled(shade, 0.77, 0.68, 0.78), (60, 40, 100), 0.08)
        outline = mix(_scaled(base, 0.32, 0.22, 0.34), (34, 22, 48), 0.45)
    if finish == "glow":
        outline = mix(outline, deep, 0.45)
    light = light or mix(_scaled(base, 1.12, 1.12, 1.12), (255, 248, 170 if cool else 200), 0.27)
    return Colour((outline, deep, shade, base, light, mix(light, (255, 255, 255), 0.8)), finish)
