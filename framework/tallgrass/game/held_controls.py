"""Which controls are down, and key repeat for a held direction."""

from tallgrass.ui.overworld.screen import OverworldScreen
from tallgrass.ui.toolkit.buttons import WAYS, Button
from tallgrass.ui.toolkit.stack import Screen, Ui

REPEAT_AFTER, REPEAT_EVERY = 18, 5
"""In ticks."""


class HeldControls:
    def __init__(self) -> None:
        self.controls: dict[str, Button] = {}
        self.pressed_at = 0
        self._repeating: tuple[Button, Screen] | None = None
        self._held_ticks = 0

    def press(self, ui: Ui, button: Button) -> None:
        screen = ui.stack[-1]
        repeats = button in WAYS and not isinstance(screen, OverworldScreen)
        self._repeating, self._held_ticks, self.pressed_at = (button, screen) if repeats else None, 0, ui.ticks
        screen.press(button)

    def repeat(self, ui: Ui) -> None:
        if self._repeating and self._repeating[0] in ui.held and ui.stack[-1:] == [self._repeating[1]]:
            self._held_ticks, self.pressed_at = self._held_ticks + 1, ui.ticks
            if self._held_ticks >= REPEAT_AFTER and self._held_ticks % REPEAT_EVERY == 0:
                ui.stack[-1].press(self._repeating[0])
