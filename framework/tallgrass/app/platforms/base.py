"""A window whose key symbols go by position."""

import arcade

from tallgrass.ui.toolkit.buttons import PrintedKey

_ROWS = {0x02: "1234567890-=", 0x10: "qwertyuiop[]", 0x1E: "asdfghjkl;'`", 0x2B: "\\zxcvbnm,./", 0x56: "<"}
POSITIONS = {first + index: ord(each) for first, row in _ROWS.items() for index, each in enumerate(row)}
"""For the PC scan code of each key that layouts move, the symbol that it has on a US keyboard.

pyglet's symbol for such a key is its ASCII code. `<` stands for the extra key beside the left Shift."""


class PlatformWindow(arcade.Window):
    """`on_key_press` and `on_key_release` get the symbol that the key would have on a US keyboard."""

    def read_layout(self) -> dict[int, PrintedKey]:
        """What each key of `POSITIONS` types in the active layout."""
        return {}
