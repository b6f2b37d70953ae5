"""A plugin's screens."""

from dataclasses import dataclass

from tallgrass.model.fields import Rgb
from tallgrass.ui.toolkit import canvas, stack
from tallgrass.ui.toolkit.buttons import Button


class Canvas:
    """One frame, in the game's own pixels, font and frames. `(0, 0)` is the top left."""

    def __init__(self, inner: canvas.Canvas) -> None:
        self._inner = inner
        self.width, self.height = inner.width, inner.height

    def panel(self, x: int, y: int, width: int, height: int) -> None:
        self._inner.panel(x, y, width, height)

    def rectangle(self, x: int, y: int, width: int, height: int, colour: Rgb) -> None:
        self._inner.rectangle(x, y, width, height, colour)

    def text(self, text: str, x: int, y: int, width: int, *, lines: int = 1, colour: Rgb | None = None) -> None:
        """Draws text. What does not fit scrolls or, with several `lines`, is shown a page at a time."""
        if lines == 1:
            self._inner.text(text, x, y, colour, room=width)
        else:
            self._inner.paragraph(text, x, y, width, lines, colour)


class Screen:
    """A plugin's screen. A story command yields one to show it over the map, and receives the value of `close`."""

    _closed_with: tuple[object] | None = None

    def press(self, button: Button) -> None:
        """Unless this is overridden, confirm and cancel close it. The playtest bot presses those two."""
        if button in (Button.CONFIRM, Button.CANCEL):
            self.close()

    def tick(self) -> None:
        """Called 50 times a second."""

    def draw(self, canvas: Canvas) -> None:
        """Called for each frame that is shown."""

    def close(self, result: object = None) -> None:
        self._closed_with = (result,)


@dataclass(frozen=True)
class ShowScreen:
    screen: Screen


class Host(stack.Screen):
    """Holds a plugin's screen on the framework's stack."""

    opaque = False

    def __init__(self, ui: stack.Ui, prompt: ShowScreen) -> None:
        super().__init__(ui)
        self._guest = prompt.screen
        self._guest._closed_with = None

    def _follow(self) -> None:
        if self._guest._closed_with:
            self.close(*self._guest._closed_with)

    def press(self, button: Button) -> None:
        self._guest.press(button)
        self._follow()

    def tick(self) -> None:
        self._guest.tick()
        self._follow()

    def draw(self, canvas: canvas.Canvas) -> None:
        self._guest.draw(Canvas(canvas))
