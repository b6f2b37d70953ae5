"""A plugin's screens."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial

from tallgrass.model.fields import Picture, Rgb
from tallgrass.packs.content import Content
from tallgrass.plugins.handles import Member
from tallgrass.state.looks import look_of
from tallgrass.ui.toolkit import canvas, stack, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.spots import Action


class Canvas:
    """One frame, in the game's own pixels, font and frames. `(0, 0)` is the top left."""

    def __init__(
        self,
        inner: canvas.Canvas,
        content: Content,
        camera: tuple[int, int] = (0, 0),
        guarded: Callable[[Action], Action] = lambda action: action,
    ) -> None:
        self._inner, self._content, self._camera, self._guarded = inner, content, camera, guarded
        self.width, self.height = inner.width, inner.height
        self.tile_size = inner.tile_size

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
        side = self.tile_size
        return tile[0] * side - self._camera[0], tile[1] * side - self._camera[1]

    def text(self, text: str, x: int, y: int, width: int, *, lines: int = 1, colour: Rgb | None = None) -> None:
        """Draws text. What does not fit scrolls or, with several `lines`, is shown a page at a time."""
        if lines == 1:
            self._inner.text(text, x, y, colour, room=width)
        else:
            self._inner.paragraph(text, x, y, width, lines, colour)

    def spot(
        self, x: int, y: int, width: int, height: int, click: Button | Callable[[], object] | None, *, label: str = "",
        hover: Callable[[], object] | None = None,
    ) -> None:  # fmt: skip
        """Makes an area answer the mouse in this frame.

        A click presses the button, or calls the function, `click`. `hover` is called when the mouse moves over the
        area, and before a click. `Game.choose` and scenarios pick it by its `label`.
        """
        action = self._guarded(click) if callable(click) else click
        self._inner.spot(x, y, width, height, action, label, hover and self._guarded(hover))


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
        self._has_spots = False

    def _follow(self) -> None:
        if self._guest._closed_with:
            self.close(*self._guest._closed_with)

    def _call(self, action: Action) -> None:
        with self._world():
            action()
        self._follow()

    def press(self, button: Button) -> None:
        self._call(partial(self._guest.press, button))

    def click(self, x: int, y: int, has_options: bool) -> Button | None:
        return super().click(x, y, self._has_spots)

    def tick(self) -> None:
        self._call(self._guest.tick)

    def draw(self, canvas: canvas.Canvas) -> None:
        with self._world():
            self._guest.draw(Canvas(canvas, self.content, guarded=lambda action: partial(self._call, action)))
        self._has_spots = bool(canvas.spots)
