"""Where things stand on the battle screen."""

from collections.abc import Sequence
from typing import NamedTuple

from tallgrass.battle.state.setup import Setup
from tallgrass.model.ids import Id

MENU_HEIGHT = 48
PLATE_WIDTH = 140
NEAR_SIZE, FAR_SIZE = 96, 64
"""The largest picture that the layout leaves room for, on each side."""
_WAIST = (28, 24)
"""How far the middle of a near creature, and of a far one, is above its feet."""
_NEAR = (((0, 0),), ((-32, -3), (32, 3)), ((-54, -3), (8, 0), (70, 3)))
_FAR = (((0, 0),), ((-32, -3), (32, 3)), ((-46, -3), (12, 0), (70, 3)))
"""Each slot's offset from where a lone creature stands, for one, two and three slots."""
_PITCH = 57
"""No two neighbours stand closer than this."""
Box = tuple[int, int, int, int]
"""Left, top, width and height."""


class Places(NamedTuple):
    """Where a frame has the things that can be clicked."""

    plates: dict[int, Box]
    """By position."""
    fields: dict[tuple[Id, int | None], Box]


class Formation(NamedTuple):
    """How many slots each side has, and which side is shown from behind."""

    slots: tuple[int, int] = (1, 1)
    viewer: int = 0

    @classmethod
    def of(cls, setup: Setup) -> "Formation":
        return cls((setup.slots_of(0), setup.slots_of(1)), setup.viewer)

    @property
    def positions(self) -> list[int]:
        """From the back of the scene to its front."""
        return [2 * slot + side for side in (1 - self.viewer, self.viewer) for slot in range(self.slots[side])]

    def is_near(self, position: int) -> bool:
        """It also takes a side."""
        return position & 1 == self.viewer

    def centre(self) -> "Formation":
        """The same view with one slot a side, for what belongs to a whole side."""
        return Formation(viewer=self.viewer)


ONE_EACH = Formation()


def feet(width: int, height: int, position: int, formation: Formation = ONE_EACH) -> tuple[int, int]:
    near = formation.is_near(position)
    x, y = (width * 100 // 384, height - MENU_HEIGHT - 4) if near else (width * 280 // 384, height * 92 // 216)
    right, down = (_NEAR if near else _FAR)[formation.slots[position & 1] - 1][position // 2]
    return x + right * width // 384, y + down


def picture_room(height: int, near: bool) -> int:
    """The largest that a creature is drawn: a far one nearly reaches the top of the screen."""
    return height // 2 if near else height * 90 // 216


def body(width: int, height: int, position: int, formation: Formation) -> Box:
    """The space that a creature has, which no neighbour's overlaps."""
    x, y = feet(width, height, position, formation)
    size = picture_room(height, formation.is_near(position))
    wide = size if formation.slots[position & 1] == 1 else _PITCH * width // 384
    return x - wide // 2, y + 2 - size, wide, size


def shared_out(widths: Sequence[int], room: int) -> list[int]:
    """Widths that add up to `room` at most. The widest give way first."""
    most = max(widths, default=0)
    while most > 0 and sum(min(each, most) for each in widths) > room:
        most -= 1
    return [min(each, most) for each in widths]


def middle(width: int, height: int, position: int, formation: Formation = ONE_EACH) -> tuple[int, int]:
    x, y = feet(width, height, position, formation)
    return x, y - _WAIST[not formation.is_near(position)]
