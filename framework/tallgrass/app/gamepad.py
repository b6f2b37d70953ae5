"""Gamepads, as named controls that go down and up."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import arcade

from tallgrass.ui.toolkit.controls import PAD

PUSHED, RELEASED = 0.55, 0.35
"""How far a stick goes to count as a direction, and comes back to stop; the gap keeps it from stuttering."""
_STORED_NAMES = {"leftthumb": "leftstick", "rightthumb": "rightstick"}
"""pyglet 3 renames these buttons, and settings must mean the same with either."""


class Gamepads:
    def __init__(self, down: Callable[[str], object], up: Callable[[str], object]) -> None:
        self._down = down
        self._up = up
        self._held: set[str] = set()
        self._manager: Any = None
        # There is no manager in headless mode, and it fails where there is no /dev/input.
        with suppress(AttributeError, OSError):
            self._manager = arcade.ControllerManager()
            self._manager.push_handlers(on_connect=self.attach, on_disconnect=self._detach)
            for controller in self._manager.get_controllers():
                self.attach(controller)

    def attach(self, controller: Any) -> None:
        # A pad that cannot be opened leaves the keyboard working.
        with suppress(Exception):
            controller.open()
            controller.push_handlers(self)

    def _detach(self, controller: Any) -> None:
        for name in self._held.copy():
            self._set(name, False)

    def _set(self, name: str, down: bool) -> None:
        if down != (name in self._held):
            self._held ^= {name}
            (self._down if down else self._up)(PAD + name)

    def _point(self, prefix: str, x: float, y: float) -> None:
        for way, amount in (("up", y), ("down", -y), ("left", -x), ("right", x)):
            self._set(prefix + way, amount > (RELEASED if prefix + way in self._held else PUSHED))

    def on_button_press(self, controller: Any, name: str) -> None:
        self._set(_STORED_NAMES.get(name, name), True)

    def on_button_release(self, controller: Any, name: str) -> None:
        self._set(_STORED_NAMES.get(name, name), False)

    def on_dpad_motion(self, controller: Any, vector: Any) -> None:
        self._point("", vector.x, vector.y)

    def on_stick_motion(self, controller: Any, name: str, vector: Any) -> None:
        """pyglet 2's event."""
        if name == "leftstick":
            self.on_leftstick_motion(controller, vector)

    def on_leftstick_motion(self, controller: Any, vector: Any) -> None:
        """pyglet 3's event."""
        self._point("stick ", vector.x, vector.y)
