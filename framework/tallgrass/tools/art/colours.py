"""Colours, their shades and their names."""

import re
from collections.abc import Sequence

from tallgrass.model.problems import suggest
from tallgrass.tools.art.words import Word

Rgba = tuple[int, int, int, int]
CLEAR: Rgba = (0, 0, 0, 0)
OUTLINE = -3
SHADES = range(OUTLINE, 3)
"""The steps of a ramp, from the outline to the highlight. The colour itself is 0."""

HEX = re.compile(r"[0-9a-fA-F]{6}([0-9a-fA-F]{2})?")
_SHADED = re.compile(r"(.+)(-[123]|\+[12])")
# Shadows shift hue as well as darken: greens and blues toward blue, warm colours toward violet.
_COOL_SHADOWS = {-1: (0.70, 0.82, 0.90), -2: (0.44, 0.60, 0.74), -3: (0.24, 0.34, 0.46)}
_WARM_SHADOWS = {-1: (0.85, 0.76, 0.83), -2: (0.63, 0.50, 0.63), -3: (0.36, 0.26, 0.38)}
_DUSK = (40, 30, 70)
_SUNLIGHT = (255, 250, 190)


def _mix(start: Sequence[float], end: Sequence[float], share: float) -> list[int]:
    return [round(a + (b - a) * share) for a, b in zip(start, end, strict=True)]


def shade(colour: Rgba, step: int) -> Rgba:
    red, green, blue, alpha = colour
    if step > 0:
        red, green, blue = _mix([min(255, part * (1 + 0.1 * step)) for part in colour[:3]], _SUNLIGHT, 0.21 * step)
    elif step < 0:
        factors = (_COOL_SHADOWS if green > red + 20 else _WARM_SHADOWS)[step]
        darker = [part * factor for part, factor in zip(colour[:3], factors, strict=True)]
        red, green, blue = _mix(darker, _DUSK, 0.03 * step * step)
    return red, green, blue, alpha


class Palette:
    def __init__(self) -> None:
        self.named: dict[str, Rgba] = {".": CLEAR}

    def colour(self, word: Word) -> Rgba:
        """A name or hex digits, perhaps followed by a step of its ramp, as in `leaf-1`."""
        shaded = _SHADED.fullmatch(word.text)
        name, step = (shaded[1], int(shaded[2])) if shaded else (word.text, 0)
        if name in self.named:
            return shade(self.named[name], step)
        if HEX.fullmatch(name := name.removeprefix("#")):
            red, green, blue, alpha = bytes.fromhex(name.ljust(8, "f"))
            return shade((red, green, blue, alpha), step)
        hint = f"Write six hex digits, or a name from a 'colours' block above. {suggest(name, self.named)}"
        raise word.error(f"{word} is not a colour", hint)
