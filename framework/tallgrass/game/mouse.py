"""Sends the mouse to the spots of the top screen, or else to that screen."""

from collections.abc import Callable

from tallgrass.ui.toolkit.buttons import WAYS, Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.spots import Spot, spot_at
from tallgrass.ui.toolkit.stack import Ui

LIT = (96, 160, 255)
MOST_STEPS = 100
"""Of the wheel at once."""


class Mouse:
    def __init__(
        self, ui: Ui, view: Callable[[], Canvas], press: Callable[[Button], None], release: Callable[[Button], None]
    ) -> None:
        self._ui, self._view, self._press, self._release = ui, view, press, release
        self._holding: Button | None = None
        self._over: tuple[int, int] | None = None
        self.used_at = 0
        """The tick of the latest click, or move onto another option. Long text starts over then, as after a key."""

    def _tap(self, button: Button) -> None:
        self._press(button)
        self._release(button)

    def _move(self, x: int, y: int) -> Canvas | None:
        """The frame under the mouse. None if that is outside the picture, or the game has ended."""
        ui = self._ui
        ui.mouse = (x, y) if ui.stack and 0 <= x < ui.width and 0 <= y < ui.height else None
        return self._view() if ui.mouse else None

    def hover(self, x: int, y: int) -> None:
        if (canvas := self._move(x, y)) and (spot := spot_at(canvas.spots, x, y)) and spot.hover:
            if self._over != (spot.x, spot.y):
                self._over, self.used_at = (spot.x, spot.y), self._ui.ticks
            spot.hover()

    def click(self, x: int, y: int, held: bool = False) -> None:
        """If the mouse's button is `held`, until `let_go`, an arrow repeats as its key does."""
        self.let_go()
        if not (canvas := self._move(x, y)):
            return
        self._ui.mouse_held = held
        if spot := spot_at(canvas.spots, x, y):
            self.use(spot)
        elif button := self._ui.stack[-1].click(x, y, has_options=any(each.hover for each in canvas.spots)):
            self._tap(button)

    def let_go(self) -> None:
        if self._holding:
            self._release(self._holding)
        self._ui.mouse_held, self._holding = False, None

    def use(self, spot: Spot) -> None:
        screen, self.used_at = self._ui.stack[-1], self._ui.ticks
        if spot.hover:
            spot.hover()
        if self._ui.stack[-1:] != [screen]:
            return
        if not isinstance(spot.click, Button):
            if spot.click:
                spot.click()
        elif self._ui.mouse_held and spot.click in WAYS:
            self._holding = spot.click
            self._press(spot.click)
        else:
            self._tap(spot.click)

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
        spot = self._ui.mouse and spot_at(canvas.spots, *self._ui.mouse)
        if spot and spot.click and (not spot.hover or spot.click in WAYS):
            # An outline, since a wash would fade the text. A middling colour shows on light panels and on dark ones.
            for y in spot.y - 1, spot.y + spot.height:
                canvas.rectangle(spot.x, y, spot.width, 1, LIT)
            for x in spot.x - 1, spot.x + spot.width:
                canvas.rectangle(x, spot.y, 1, spot.height, LIT)
