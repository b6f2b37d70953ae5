"""Cuts a `Drawable`'s picture into cells of the game's tile size."""

import math

import numpy as np
from PIL import Image

from tallgrass.grid.painting import Layer
from tallgrass.model.fields import Picture
from tallgrass.packs.read.pack import File
from tallgrass.packs.tiled.drawables import Drawable
from tallgrass.packs.tiled.geometry import Affine, rectangle
from tallgrass.packs.tiled.layers import UNTINTED, Tint
from tallgrass.packs.tiled.tilesets import Cutout

# Where a pixel's centre falls exactly between two of the source's, Tiled takes the earlier one.
_NUDGE = -1e-4


def loses_pixels(image: Image.Image, side: int, tile_size: int) -> bool:
    """Whether scaling from `side` to the game's tile size loses pixels. Art that was merely enlarged loses none."""
    factor, rest = divmod(side, tile_size)
    if rest or image.width % factor or image.height % factor:
        return True
    pixels = np.asarray(image)
    return not np.array_equal(pixels[::factor, ::factor].repeat(factor, 0).repeat(factor, 1), pixels)


class Cutter:
    """Renders cells. Equal cells get the same `Layer`, so that they share a texture."""

    def __init__(self, name: str, file: File, side: int, tile_size: int) -> None:
        """`side` is that of the map's tiles, and `tile_size` that of the game's."""
        self._tile_size = tile_size
        self._name = name
        self._file = file
        self._side = side
        self._layers: dict[tuple[bytes, tuple[int, ...]], Layer] = {}

    def cut(self, thing: Drawable, tint: Tint, x: int, y: int) -> Layer | None:
        """The part of `thing` that falls in cell (x, y), or None if that is transparent."""
        from_cell = Affine().scaled(1 / self._side, 1 / self._side).moved(x, y).then(thing.pose.inverse())
        strip = Image.new("RGBA", (self._tile_size * len(thing.frames), self._tile_size))
        for number, (cutout, _) in enumerate(thing.frames):
            # A frame of another size is stretched to that of its tile.
            own = thing.flipped.tile.cutout if thing.flipped else cutout
            to_frame = from_cell.scaled(cutout.width / own.width, cutout.height / own.height).moved(_NUDGE, _NUDGE)
            cell = (
                self._repeat(cutout.sheet, to_frame, thing.repeats)
                if any(thing.repeats)
                else self._sample(cutout, to_frame)
            )
            strip.paste(self._scaled(cell), (self._tile_size * number, 0))
        if (tint := (*tint[:3], tint[3] * thing.opacity)) != UNTINTED:
            strip = Image.fromarray((np.asarray(strip) * tint).round().astype(np.uint8))
        return self._shared(strip, tuple(length for _, length in thing.frames)) if strip.getbbox() else None

    def _sample(self, cutout: Cutout, to_frame: Affine) -> Image.Image:
        size = self._side, self._side
        # Cropping first keeps the sheet's other tiles out, and costs little even if the tile is huge.
        part = rectangle(*size).through(to_frame).touched().within(cutout.whole)
        if not part.area:
            return Image.new("RGBA", size)
        to_part = to_frame.moved(-part.left, -part.top)
        return cutout.image(part).transform(size, Image.Transform.AFFINE, to_part, Image.Resampling.NEAREST)

    def _repeat(self, image: Image.Image, to_frame: Affine, repeats: tuple[bool, bool]) -> Image.Image:
        side = self._side
        left, top = map(math.floor, to_frame(0.5, 0.5))
        xs = range(-(left % image.width), side, image.width) if repeats[0] else [-left]
        ys = range(-(top % image.height), side, image.height) if repeats[1] else [-top]
        row, cell = Image.new("RGBA", (side, image.height)), Image.new("RGBA", (side, side))
        for x in xs:
            row.paste(image, (x, 0))
        for y in ys:
            cell.paste(row, (0, y))
        return cell

    def _scaled(self, cell: Image.Image) -> Image.Image:
        sampling = Image.Resampling.BOX if self._side > self._tile_size else Image.Resampling.NEAREST
        return cell.resize((self._tile_size, self._tile_size), sampling)

    def _shared(self, strip: Image.Image, milliseconds: tuple[int, ...]) -> Layer:
        key = strip.tobytes(), milliseconds
        if key not in self._layers:
            picture = Picture(f"{self._name}#{len(self._layers)}", self._file, strip, tile_size=self._tile_size)
            regions = tuple(
                (left, 0, self._tile_size, self._tile_size) for left in range(0, strip.width, self._tile_size)
            )
            self._layers[key] = Layer(picture, regions, milliseconds)
        return self._layers[key]
