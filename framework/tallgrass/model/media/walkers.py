"""Sheets of someone who walks: where each frame is, and where their feet and head are in it."""

from functools import lru_cache
from typing import NamedTuple

from PIL import ImageChops

from tallgrass.model.fields import Facing, Picture

FACINGS: tuple[Facing, Facing, Facing, Facing] = ("down", "left", "right", "up")
_CYCLES = {1: (0, 0, 0, 0), 3: (1, 0, 1, 2), 4: (0, 1, 2, 3)}
"""By a sheet's number of columns: those that show standing, a step, standing and the other step."""


class Sheet(NamedTuple):
    picture: Picture
    columns: int = 4
    rows: tuple[Facing, ...] = FACINGS

    def frame(self, facing: Facing, beat: int = 0) -> tuple[int, int, int, int]:
        """A frame's left, top, width and height. Beats 0 and 2 stand, and 1 and 3 are the steps."""
        width, height = self.picture.size[0] // self.columns, self.picture.size[1] // len(self.rows)
        return _CYCLES[self.columns][beat] * width, self.rows.index(facing) * height, width, height


@lru_cache(maxsize=256)
def margins(sheet: Sheet) -> tuple[int, int]:
    """The empty rows above the head and below the feet, in the standing frames that have fewest."""
    image, found = sheet.picture.image, []
    for left, top, width, height in map(sheet.frame, sheet.rows):
        if box := image.crop((left, top, left + width, top + height)).getbbox():
            found.append((box[1], height - box[3]))
    return min((each[0] for each in found), default=0), min((each[1] for each in found), default=0)


@lru_cache(maxsize=256)
def has_columns(picture: Picture, columns: int) -> bool:
    """Whether the picture divides into that many columns, each with something in it and nothing cut in two."""
    width, height = picture.size
    if width % columns:
        return False
    alpha, step = picture.image.getchannel("A"), width // columns
    lines = ((alpha.crop((x - 1, 0, x, height)), alpha.crop((x, 0, x + 1, height))) for x in range(step, width, step))
    is_cut = any(ImageChops.darker(*sides).getbbox() for sides in lines)
    return not is_cut and all(alpha.crop((x, 0, x + step, height)).getbbox() for x in range(0, width, step))


def creature_sheet(walk: Picture) -> Sheet:
    """A creature's `walk` has one frame for each way, or three or four as a person's sheet does."""
    return Sheet(walk, next((columns for columns in (4, 3) if has_columns(walk, columns)), 1))
