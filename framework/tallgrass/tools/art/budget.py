"""What one `.art` file may cost to bake. It is counted, not timed, so that every machine agrees; limits only rise."""

from dataclasses import dataclass

from tallgrass.model.problems import Place
from tallgrass.tools.art.source import ArtError

CHARACTERS = 200_000
MISTAKES = 20
"""Reading stops after this many."""
PICTURES = 1_000
PIXELS = 8_000_000
"""In all of the file's pictures."""
WORK = 300_000_000
"""Pixels gone over."""
SETTING_UP = 2_000
"""Going over even one pixel takes as long as this many more."""


class OverBudget(ArtError):
    """Ends the whole file."""


@dataclass
class Budget:
    work: int = 0
    pictures: int = 0
    pixels: int = 0

    def spend(self, place: Place, pixels: float, times: int = 1) -> None:
        """Before the work is done. Raises `OverBudget`."""
        self.work += times * (int(pixels) + SETTING_UP)
        if self.work > WORK:
            message = f"this line takes the file past the {WORK:,} pixels of drawing that one may cost"
            raise OverBudget(place, message, "Draw it small and stamp it, lower a count, or split the file.")

    def keep(self, place: Place, pixels: int) -> None:
        """One more picture. Raises `OverBudget`."""
        self.pictures, self.pixels = self.pictures + 1, self.pixels + pixels
        if self.pictures > PICTURES or self.pixels > PIXELS:
            message = f"a file may make {PICTURES:,} pictures, of {PIXELS:,} pixels in all"
            raise OverBudget(place, message, "Split it.")
