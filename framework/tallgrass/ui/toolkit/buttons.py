"""All that a player can press."""

from enum import StrEnum
from typing import NamedTuple

from tallgrass.model.places import Facing


class Button(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    CONFIRM = "confirm"
    CANCEL = "cancel"
    """Also makes the player run, if held while walking."""
    MENU = "menu"
    QUICK = "quick"
    """Throws the last sphere again; on the map, shows or hides the minimap."""
    FAST = "fast"
    """Speeds the whole game up while it is held. Screens are not told of it."""


WAYS: dict[Button, Facing] = {Button.UP: "up", Button.DOWN: "down", Button.LEFT: "left", Button.RIGHT: "right"}


class PrintedKey(NamedTuple):
    """What a keyboard layout puts at one position."""

    text: str
    """What it types."""
    symbol: str
    """The name of what it types, such as `A` or `COMMA`."""
