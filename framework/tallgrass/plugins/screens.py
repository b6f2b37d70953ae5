"""A plugin's screens."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from tallgrass.model.fields import Picture, Rgb
from tallgrass.packs.content import Content
from tallgrass.plugins.handles import Member
from tallgrass.state.looks import look_of
from tallgrass.ui.toolkit import canvas, stack, widgets
from tallgrass.ui.toolkit.buttons import Button


class Canvas:
    """One frame, in the game's own pixels, font and frames. `(0, 0)` is the top left."""

    def __init__(self, inner: canvas.Canvas, content: Content, camera: tuple[int, int] = (0, 0)) -> None:
        self._inner, self._content, self._camera = inner, content, camera
        self.width, self.height = inner.width, inner.height

    def panel(self, x: int, y: int, width: int, height: int) -> None:
        self._inner.panel(x, y, width, height)

    def rectangle(self, x: int, y: int, width: int, height: int, colour: Rgb) -> None:
        self._inner.rectangle(x, y, width, height, colour)

    def picture(self, picture: Picture, x: int, y: int, region: tuple[int, int, int, int] | None = None) -> None:
        """Draws a record's picture with its top left at a point; or its part (left, top, width, height)."""
        width, height = region[2:] if region else picture.size
        self._inner.picture(picture, x + width // 2, y + height, region)

    def creature(self, creature: Member | str, x: int, y: int, *, icon: bool = False) -> None:
        """Draws a creature, or one of a species, with its feet at a point."""
        content = self._content
        look = look_of(content, creature._now) if isinstance(creature, Member) else content.find("creatures", creature)
        (widgets.icon if icon else widgets.portrait)(self._inner, content, look, x, y)

    def pixel_of(self, tile: tuple[int, int]) -> tuple[int, int]:
        """In an overlay, where the top left of a map's tile is on the screen."""
        side = self._inner.tile_size
        return tile[0] * side - self._camera[0], tile[1] * side - self._camera[1]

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
    within: Callable[[], AbstractContextManager[object]]
    """Entered around each call of the screen, which may use its command's `Scene`."""


class Host(stack.Screen):
    """Holds a plugin's screen on the framework's stack."""

    opaque = False

    def __init__(self, ui: stack.Ui, prompt: ShowScreen) -> None:
        super().__init__(ui)
        self._guest, self._world = prompt.screen, prompt.within
        self._guest._closed_with = None

    def _follow(self) -> None:
        if self._guest._closed_with:
            self.close(*self._guest._closed_with)

    def press(self, button: Button) -> None:
        with self._world():
            self._guest.press(button)
        self._follow()

    def tick(self) -> None:
        with self._world():
            self._guest.tick()
        self._follow()

    def draw(self, canvas: canvas.Canvas) -> None:
        with self._world():
            self._guest.draw(Canvas(canvas, self.content))
