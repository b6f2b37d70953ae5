"""Where things stand on the battle screen."""

MENU_HEIGHT = 48
PLATE_WIDTH = 140
_WAIST = (28, 24)
"""How far the middle of the player's creature, and of the foe, is above its feet."""


def feet(width: int, height: int, position: int, slots: int = 1) -> tuple[int, int]:
    x, y = (width * 280 // 384, height * 92 // 216) if position & 1 else (width * 100 // 384, height - MENU_HEIGHT - 4)
    if slots == 1:
        return x, y
    return (x + 32, y + 3) if position & 2 else (x - 32, y - 3)


def middle(width: int, height: int, position: int, slots: int = 1) -> tuple[int, int]:
    x, y = feet(width, height, position, slots)
    return x, y - _WAIST[position & 1]
