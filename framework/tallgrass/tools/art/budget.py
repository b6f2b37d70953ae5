"""Limits on baking one `.art` file. Work is counted, not timed, so every machine agrees. Never lower a limit."""

from dataclasses import dataclass

from tallgrass.model.problems import Place
from tallgrass.tools.art.words import ArtError

CHARACTERS = 200_000
MISTAKES = 20
"""Reading stops after this many."""
PICTURES = 1_000
PIXELS = 8_000_000
"""The total of all the file's pictures."""
WORK = 300_000_000
"""The total of pixels processed by drawing steps."""
SETTING_UP = 2_000
"""The fixed overhead of one drawing pass, in pixels."""


class OverBudget(ArtError):
    """A limit is exceeded, which stops reading the file."""


@dataclass
class Budget:
    work: int = 0
    pictures: int = 0
    pixels: int = 0

    def spend(self, place: Place, pixels: float, times: int = 1) -> None:
        """Counts drawing work before it is done. Raises `OverBudget`."""
        self.work += times * (int(pixels) + SETTING_UP)
        if self.work > WORK:
            message = f"this line takes the file past the {WORK:,} pixels of drawing that one may cost"
            raise OverBudget(place, message, "Draw it small and stamp it, lower a count, or split the file.")

    def keep(self, place: Place, pixels: int) -> None:
        """Counts a finished picture. Raises `OverBudget`."""
        self.pictures, self.pixels = self.pictures + 1, self.pixels + pixels
        if self.pictures > PICTURES or self.pixels > PIXELS:
            message = f"a file may make {PICTURES:,} pictures, of {PIXELS:,} pixels in all"
            raise OverBudget(place, message, "Split it.")
