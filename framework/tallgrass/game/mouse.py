"""Sends the mouse to the spots of the top screen, or else to that screen."""

from collections.abc import Callable

from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.spots import Spot, spot_at
from tallgrass.ui.toolkit.stack import Ui

MOST_STEPS = 100
"""Of the wheel at once."""


class Mouse:
    def __init__(self, ui: Ui, view: Callable[[], Canvas], tap: Callable[[Button], None]) -> None:
        """`tap` presses and releases a button."""
        self._ui, self._view, self._tap = ui, view, tap

    def _move(self, x: int, y: int) -> Canvas | None:
        """The frame under the mouse. None if that is outside the picture, or the game has ended."""
        ui = self._ui
        ui.mouse = (x, y) if ui.stack and 0 <= x < ui.width and 0 <= y < ui.height else None
        return self._view() if ui.mouse else None

    def hover(self, x: int, y: int) -> None:
        if (canvas := self._move(x, y)) and (spot := spot_at(canvas.spots, x, y)) and spot.hover:
            spot.hover()

    def click(self, x: int, y: int) -> None:
        if not (canvas := self._move(x, y)):
            return
        if spot := spot_at(canvas.spots, x, y):
            self.use(spot)
        elif button := self._ui.stack[-1].click(x, y, has_options=any(each.hover for each in canvas.spots)):
            self._tap(button)

    def use(self, spot: Spot) -> None:
        if spot.hover:
            spot.hover()
        if isinstance(spot.click, Button):
            self._tap(spot.click)
        elif spot.click:
            spot.click()

    def right_click(self) -> None:
        if self._ui.stack:
            self._tap(self._ui.stack[-1].right_click)

    def scroll(self, steps: int) -> None:
        ui = self._ui
        ui.wheeling = True
        try:
            for _ in range(min(abs(steps), MOST_STEPS)):
                if ui.stack and (button := ui.stack[-1].wheel(1 if steps > 0 else -1)):
                    self._tap(button)
        finally:
            ui.wheeling = False

    def light(self, canvas: Canvas) -> None:
        """Shows that what is under the mouse can be clicked, unless a cursor already does."""
        if self._ui.mouse and (spot := spot_at(canvas.spots, *self._ui.mouse)) and spot.click and not spot.hover:
            canvas.rectangle(spot.x, spot.y, spot.width, spot.height, WHITE, 0.3)
