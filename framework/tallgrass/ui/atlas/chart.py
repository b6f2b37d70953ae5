"""A region's picture as the player has it: the land, faded where it is unknown, and the roads that they have seen."""

from collections.abc import Sequence
from math import dist

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from tallgrass.model.fields import Picture
from tallgrass.model.ids import Id
from tallgrass.model.regions import LARGEST_REGION, Region
from tallgrass.packs.content import Content
from tallgrass.packs.derived import per_content
from tallgrass.ui.atlas.land import SHORE, Size, nearness, noise, paint_land
from tallgrass.ui.atlas.layout import Point, atlas_of
from tallgrass.ui.toolkit.drawn import as_picture

SIGHT = 44
"""How far around a known place the land has its colours."""
STUB = 0.4
"""The share that is shown of a road to an unknown place."""
LEAST_SPREAD, MOST_SPREAD = 0.8, 1.8
_ROAD, _VERGE = (255, 240, 192), (124, 84, 64)
_FADED = (164, 136, 108), (244, 228, 192)
_DITHER = np.array([[0.2, 0.6], [0.8, 0.4]])


def _fitted(values: Sequence[int], room: int) -> tuple[int, list[int]]:
    """Along one axis: the side of a painted region, and its places centred in that, spread or squeezed to fit."""
    span, middle = max(1, max(values) - min(values)), (max(values) + min(values)) / 2
    scale = min(MOST_SPREAD, (room - 2 * SHORE) / span)
    if scale < LEAST_SPREAD:
        scale = min(1, (LARGEST_REGION - 3 * SHORE) / span)
        room = round(span * scale) + 3 * SHORE
    return room, [round(room / 2 + (each - middle) * scale) for each in values]


def _winding(start: Point, end: Point) -> list[Point]:
    """The pixels of a road, which bends a little each way."""
    shares = np.linspace(0, 1, round(dist(start, end)) + 2)
    way = complex(*end) - complex(*start)
    path = complex(*start) + way * (shares + 0.05j * np.sin(2 * np.pi * shares))
    return [(round(each.real), round(each.imag)) for each in path]


class Chart:
    def __init__(self, content: Content, region: Id, view: Size, palette: Id | None) -> None:
        atlas = atlas_of(content)
        record: Region = content.records["regions"].get(region) or Region(name=content.setup.title)
        self._has_roads, self._has_fog = record.roads, record.fog
        self.points = {full: each.at for full, each in atlas.places.items() if each.region == region}
        """Where each of the region's places is on the picture."""
        self._roads = [each for each in atlas.roads if each[0] in self.points]
        if record.picture:
            (width, height), image = record.picture.size, record.picture.image
            zoom = max(1, min(view[0] // width, view[1] // height))
            self._land = image.resize((width * zoom, height * zoom), Image.Resampling.NEAREST)
            self.points = {full: (x * zoom + zoom // 2, y * zoom + zoom // 2) for full, (x, y) in self.points.items()}
        else:
            (width, xs), (height, ys) = map(_fitted, zip(*self.points.values(), strict=True), view)
            size, self.points = (width, height), dict(zip(self.points, zip(xs, ys, strict=True), strict=True))
            boards = {at: content.boards[full] for full, at in self.points.items()}
            roads = [(self.points[one], self.points[other]) for one, other in self._roads]
            self._land = paint_land(size, boards, roads).convert("RGBA")
        if repainter := content.repainter(palette):
            self._land = repainter.picture(as_picture(self._land), "regions").image
        self.size = self._land.size
        self._latest: tuple[frozenset[Id], Picture] | None = None

    def picture(self, known: frozenset[Id]) -> Picture:
        known = known.intersection(self.points)
        if not self._latest or self._latest[0] != known:
            image = self._faded(known) if self._has_fog and len(known) < len(self.points) else self._land.copy()
            if self._has_roads:
                self._draw_roads(image, known)
            self._latest = known, as_picture(image)
        return self._latest[1]

    def _faded(self, known: frozenset[Id]) -> Image.Image:
        roads = [(self.points[one], self.points[other]) for one, other in self._roads if {one, other} <= known]
        near = nearness(self.size, [self.points[each] for each in known], roads, SIGHT, 8)
        rows, columns = np.indices(near.shape) % 2
        clear = 3 * (near + 0.15 * noise(self.size, 12, 12)) - 0.8 > _DITHER[rows, columns]
        faded = ImageOps.colorize(self._land.convert("L"), *_FADED).convert("RGBA")
        faded.putalpha(self._land.getchannel("A"))
        return Image.composite(self._land, faded, Image.fromarray(clear))

    def _draw_roads(self, image: Image.Image, known: frozenset[Id]) -> None:
        pixels: list[Point] = []
        for one, other in (each for each in self._roads if not known.isdisjoint(each)):
            path = _winding(self.points[one], self.points[other])[:: 1 if one in known else -1]
            pixels += path if {one, other} <= known else path[: max(14, round(STUB * len(path))) : 5]
        pen = ImageDraw.Draw(image)
        for x, y in pixels:
            pen.rectangle((x - 2, y - 1, x + 1, y), _VERGE)
            pen.rectangle((x - 1, y - 2, x, y + 1), _VERGE)
        for x, y in pixels:
            pen.rectangle((x - 1, y - 1, x, y), _ROAD)


@per_content
def chart_of(content: Content, region: Id, view: Size, palette: Id | None = None) -> Chart:
    """`view` is the room that the screen has for it."""
    return Chart(content, region, view, palette)
