"""What to show, as plain data. The origin is the top left, and later items cover earlier ones."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from PIL.Image import Image

from tallgrass.grid.painting import Region
from tallgrass.model.fields import USUAL_TILE, Picture, Rgb
from tallgrass.model.media.art import Frame
from tallgrass.model.media.contrast import readable
from tallgrass.model.setup import Theme
from tallgrass.packs.content import Content
from tallgrass.story.context import ScriptContext
from tallgrass.text.metrics import Metrics
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.fitting import reduced
from tallgrass.ui.toolkit.ground import Ground
from tallgrass.ui.toolkit.spots import Action, Spot

WHITE = (255, 255, 255)
LEAST_HEIGHT = 216
SCROLL_TICKS, SCROLL_REST = 7, 9
PAGE_TICKS_A_LINE = 110
TINT_CONTRAST = 6
"""More than text needs, since the shading of a frame darkens its tint."""


class Quad(NamedTuple):
    picture: Picture | None
    """None for a plain rectangle."""
    region: Region | None
    x: int
    y: int
    width: int
    height: int
    tint: Rgb = WHITE
    alpha: int = 255
    mirrored: bool = False
    silhouette: bool = False


class GroundView(NamedTuple):
    ground: Ground
    left: int
    top: int
    """The pixel of the ground's area at the screen's top left."""
    milliseconds: int
    """The time, for animated tiles."""
    above: bool = False


class Veil(NamedTuple):
    """A picture the size of the screen that may differ in every frame. Its mode is `RGBa`: premultiplied alpha."""

    image: Image
    wash: tuple[Rgb, float] = ((0, 0, 0), 0)
    """A colour and its alpha, laid over it in the same pass."""


class Seam(NamedTuple):
    """Starts a new sprite batch, so that a renderer can reuse one batch while another changes."""


# Most frames draw the same text and boxes as the last, so their quads are cached.
@lru_cache(maxsize=1024)
def _letters(metrics: Metrics, text: str, x: int, y: int, colour: Rgb) -> tuple[Quad, ...]:
    quads, scale = [], metrics.scale
    for character in text:
        if glyph := metrics.glyph(character):
            _, _, width, height = region = glyph.region
            quads.append(Quad(glyph.picture, region, x, y + glyph.drop * scale, width * scale, height * scale, colour))
        x += metrics.advance(character)
    return tuple(quads)


@lru_cache(maxsize=256)
def _nine_patch(image: Picture, edge: int, x: int, y: int, width: int, height: int, tint: Rgb) -> tuple[Quad, ...]:
    def thirds(start: int, length: int, source: int) -> list[tuple[int, int, int, int]]:
        return [
            (start, edge, 0, edge),
            (start + edge, length - 2 * edge, edge, source - 2 * edge),
            (start + length - edge, edge, source - edge, edge),
        ]

    return tuple(
        Quad(image, (source_x, source_y, source_wide, source_tall), left, top, wide, tall, tint)
        for top, tall, source_y, source_tall in thirds(y, height, image.size[1])
        for left, wide, source_x, source_wide in thirds(x, width, image.size[0])
        if wide > 0 and tall > 0
    )


class Canvas:
    def __init__(
        self, content: Content, metrics: Metrics, idle: int = 0, story: ScriptContext | None = None, lag: float = 0
    ) -> None:
        """`idle` is the ticks since the last button press, which drives the scrolling and paging of long text."""
        self._idle = idle
        self.lag = lag
        """The share of a tick by which the frame is earlier than the latest one."""
        self.story = story
        """The game in progress, if any, which decides what some cards show."""
        self.width, self.height = content.setup.resolution
        self.spare = self.height - LEAST_HEIGHT
        """The rows beyond those of the smallest screen. A layout of fixed height moves down by half of them."""
        self.tile_size = content.setup.tile_size
        self.zoom = self.tile_size / USUAL_TILE
        """Multiplies a distance on the map, such as a jump's height, that is given for tiles of 16 pixels."""
        self.theme: Theme = content.setup.theme
        self.metrics = metrics
        self.items: list[Quad | GroundView | Veil | Seam] = []
        self.texts: list[str] = []
        """Every line of text drawn, for tests and other programs to read."""
        self.spots: list[Spot] = []
        self.milliseconds = 0
        """The time, for animated pictures."""
        self.message = content.message
        self._frames = content.frames

    def spot(
        self, x: int, y: int, width: int, height: int, click: Button | Action | None, label: str = "",
        hover: Action | None = None,
    ) -> None:  # fmt: skip
        """Makes an area answer the mouse. For one of a cursor's options, use `Cursor.spot`."""
        self.spots.append(Spot(x, y, width, height, label, click, hover))

    @contextmanager
    def lettered(self, metrics: Metrics) -> Iterator[None]:
        """Draws text with other metrics, such as `Ui.prose`."""
        usual, self.metrics = self.metrics, metrics
        yield
        self.metrics = usual

    def rectangle(self, x: float, y: float, width: float, height: float, colour: Rgb, alpha: float = 1) -> None:
        if width >= 1 and height >= 1 and alpha > 0:
            self.items.append(
                Quad(None, None, round(x), round(y), round(width), round(height), colour, round(255 * alpha))
            )

    def fill(self, colour: Rgb, alpha: float = 1) -> None:
        self.rectangle(0, 0, self.width, self.height, colour, alpha)

    def wash(self, coats: Iterable[tuple[Rgb, float]]) -> None:
        """Fills the screen with (colour, alpha) layers, blended into one because software GL pays for each."""
        mixed, solid = (0.0, 0.0, 0.0), 0.0
        for (red, green, blue), alpha in coats:
            solid += (1 - solid) * alpha
            mixed = (
                mixed[0] + (red - mixed[0]) * alpha,
                mixed[1] + (green - mixed[1]) * alpha,
                mixed[2] + (blue - mixed[2]) * alpha,
            )
        if solid <= 0:
            return
        colour = round(mixed[0] / solid), round(mixed[1] / solid), round(mixed[2] / solid)
        if self.items and isinstance(veil := self.items[-1], Veil) and not veil.wash[1]:
            self.items[-1] = veil._replace(wash=(colour, solid))
        else:
            self.fill(colour, solid)

    def cover(self, picture: Picture, x: int = 0, y: int = 0) -> None:
        """Fills the screen with a picture. One of another shape loses its edges, unless it would lose over half."""
        (wide, tall), width, height = picture.size, self.width, self.height
        exact = max(width / wide, height / tall)
        # A whole scale keeps the pixels even, which is worth a third of each side.
        for scale, least_shown in ((ceil(exact), 2 / 3), (exact, 1 / 2)) if wide * height != tall * width else ():
            if min(width / (wide * scale), height / (tall * scale)) >= least_shown:
                width, height = round(wide * scale), round(tall * scale)
                break
        left, top = x + (self.width - width) // 2, y + (self.height - height) // 2
        self.items.append(Quad(reduced(picture, width, height), None, left, top, width, height))

    def poster(self, picture: Picture) -> None:
        """As `cover`, for a picture that must lose nothing: one of another shape gets borders."""
        scale = min(self.width / picture.size[0], self.height / picture.size[1])
        width, height = (max(1, round(side * scale)) for side in picture.size)
        left, top = (self.width - width) // 2, (self.height - height) // 2
        self.items.append(Quad(reduced(picture, width, height), None, left, top, width, height))

    def still(self, picture: Picture, x: float, y: float, scale: float, *, anchor: float = 1, alpha: float = 1) -> None:
        """As `picture`, at a scale that does not change from frame to frame. One that shrinks keeps its detail."""
        if scale < 1:
            picture, scale = reduced(picture, *(max(1, round(side * scale)) for side in picture.size)), 1
        self.picture(picture, x, y, anchor=anchor, scale=scale, alpha=alpha)

    def picture(
        self,
        picture: Picture | None,
        x: float,
        y: float,
        region: Region | None = None,
        *,
        anchor: float = 1,
        scale: float = 1,
        alpha: float = 1,
        mirrored: bool = False,
        tint: Rgb = WHITE,
        silhouette: Rgb | None = None,
    ) -> None:
        """Draws a picture centred on `x`. `y` is its bottom, or with an `anchor` of 0.5 its middle."""
        if picture is None or alpha <= 0 or scale <= 0:
            return
        width, height = region[2:] if region else picture.size
        if scale != 1:
            width, height = max(1, round(width * scale)), max(1, round(height * scale))
        left, top = round(x) - width // 2, round(y) - round(height * anchor)
        self.items.append(
            Quad(
                picture,
                region,
                left,
                top,
                width,
                height,
                silhouette or tint,
                round(255 * alpha),
                mirrored,
                bool(silhouette),
            )
        )

    def scale_of(self, picture: Picture) -> float:
        """How many times a picture is enlarged on the map."""
        return self.tile_size / picture.tile_size

    def map_picture(
        self, picture: Picture | None, x: float, y: float, region: Region | None = None, *, anchor: float = 1,
        alpha: float = 1,
    ) -> None:  # fmt: skip
        """As `picture`, for what is on the map: art that is drawn for other tiles is scaled to the game's."""
        if picture is None or alpha <= 0:
            return
        (width, height), scale = region[2:] if region else picture.size, self.scale_of(picture)
        left, top = round(x) - round(width // 2 * scale), round(y) - round(round(height * anchor) * scale)
        size = max(1, round(width * scale)), max(1, round(height * scale))
        self.items.append(Quad(picture, region, left, top, *size, WHITE, round(255 * alpha)))

    def _frame(self, frame: Frame, x: int, y: int, width: int, height: int, tint: Rgb) -> None:
        self.items += _nine_patch(frame.image, frame.border, x, y, width, height, tint)

    def panel(self, x: int, y: int, width: int, height: int, tint: Rgb = WHITE) -> None:
        self._frame(self._frames[self.theme.panel], x, y, width, height, tint)

    def dark(self, x: int, y: int, width: int, height: int) -> None:
        self._frame(self._frames[self.theme.dark], x, y, width, height, WHITE)

    def button(self, x: int, y: int, width: int, height: int, tint: Rgb = WHITE) -> None:
        """The tint is lightened if the theme's ink could not be read on it."""
        tint = readable(tint, self.theme.ink, TINT_CONTRAST)
        self._frame(self._frames[self.theme.button], x, y, width, height, tint)

    def text(
        self, text: str, x: int, y: int, colour: Rgb | None = None, *, align: float = 0, room: int | None = None
    ) -> int:
        """One line, which scrolls if it is wider than its `room`; returns its width. `align` puts `x` at its left
        (0) or right (1)."""
        metrics = self.metrics
        self.texts.append(text)
        # With no room given, a label at the right of its row leaves most of that row to the rest.
        to_edge = min(
            (x - 1) / align if align else self.width,
            (self.width - 1 - x) / (1 - align) if align < 1 else self.width // 6,
        )
        room = int(to_edge) if room is None else room
        if (width := metrics.width(text)) > room:
            text = metrics.scroll(text, room, self._idle // SCROLL_TICKS, SCROLL_REST)
            width = max(0, room)
        x -= round(width * align)
        self.items += _letters(metrics, text, x, y, colour or self.theme.ink)
        return width

    def heading(self, text: str, y: int, colour: Rgb) -> None:
        """Centred, outlined, and as large as fits."""
        first = len(self.items)
        width = self.text(text, 0, 0, room=self.width - 16)
        letters, self.items = [each for each in self.items[first:] if isinstance(each, Quad)], self.items[:first]
        scale = min(3, (self.width - 16) // max(1, width))
        left = (self.width - width * scale) // 2
        for (dx, dy), tint in [*((way, self.theme.ink) for way in product((-1, 1), (-1, 3))), ((0, 0), colour)]:
            self.items += [
                Quad(
                    *each[:2],
                    left + each.x * scale + dx,
                    y + each.y * scale + dy,
                    each.width * scale,
                    each.height * scale,
                    tint,
                )
                for each in letters
            ]

    def page(self, lines: int, most_lines: int) -> tuple[int, int]:
        """Which page shows now, when `lines` are shown `most_lines` at a time, and how many there are."""
        pages = -(-lines // most_lines)
        return self._idle // (PAGE_TICKS_A_LINE * most_lines) % pages, pages

    def paragraph(
        self, text: str, x: int, y: int, width: int, most_lines: int, colour: Rgb | None = None, *, align: float = 0
    ) -> int:
        """Wrapped, and shown `most_lines` at a time. Returns its height."""
        lines = self.metrics.wrap(text, width)
        height = min(len(lines), most_lines) * self.metrics.line_height
        if len(lines) > most_lines:
            lines = self.metrics.wrap(text, width - self.metrics.advance("…"))
            first = self.page(len(lines), most_lines)[0] * most_lines
            lines, more = lines[first : first + most_lines], first + most_lines < len(lines)
            if more:
                lines[-1] = lines[-1].removesuffix(".") + "…"
        for row, line in enumerate(lines):
            self.text(
                line, x + round(width * align), y + row * self.metrics.line_height, colour, align=align, room=width
            )
        return height
