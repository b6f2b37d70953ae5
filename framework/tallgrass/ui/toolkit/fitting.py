"""Fits a picture of any size to the room that a screen has for it, and keeps it sharp."""

from bisect import bisect_right
from functools import lru_cache, reduce
from itertools import accumulate
from math import gcd
from typing import NamedTuple

from PIL import Image, ImageChops

from tallgrass.model.fields import Picture
from tallgrass.model.media.battlers import Battler

FEET = 4
"""A picture that fits as it is has this many empty rows below its feet."""
LARGEST_AS_DRAWN = 96
"""A larger picture has other conventions, so it is stood on its lowest pixel."""
_LARGEST_PIXEL = 8


class Fitted(NamedTuple):
    frames: tuple[Picture, ...]
    ends: tuple[int, ...]
    """The millisecond at which each frame ends."""
    below: int
    """The rows below its feet."""

    def at(self, milliseconds: int) -> Picture:
        return self.frames[bisect_right(self.ends, milliseconds % self.ends[-1]) if len(self.frames) > 1 else 0]


def _resized(image: Image.Image, top: int, bottom: int, how: Image.Resampling) -> Image.Image:
    return image.resize((max(1, image.width * top // bottom), max(1, image.height * top // bottom)), how)


def pixel_size(frames: list[Image.Image]) -> int:
    """How many times pixel art has been enlarged, as makers do for engines that run at twice its resolution."""
    nearest, seen = Image.Resampling.NEAREST, [each.convert("RGBa") for each in frames[:3]]
    for size in range(_LARGEST_PIXEL, 1, -1):
        if not gcd(*frames[0].size) % size and all(
            _resized(_resized(each, 1, size, nearest), size, 1, nearest).tobytes() == each.tobytes() for each in seen
        ):
            return size
    return 1


def _shrunk(frame: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Every pixel counts toward the result, but the edge stays hard and pixel art keeps its own colours."""
    small = frame.resize(size, Image.Resampling.LANCZOS)
    if frame.getchannel("A").getcolors(2) is None:
        return small
    alpha = small.getchannel("A").point([0] * 128 + [255] * 128)
    if colours := frame.getcolors(64):
        palette = Image.new("P", (1, 1))
        palette.putpalette([part for _, colour in colours if colour[3] for part in colour[:3]] or [0, 0, 0])  # type: ignore[index]
        small = small.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE).convert("RGBA")
    small.putalpha(alpha)
    return small


def _refitted(frames: list[Image.Image], room: int, zoom: int) -> list[Image.Image]:
    """Undoes enlargement and trims margins, both of which lose nothing, before it shrinks anything."""
    size = 1 if zoom > 1 else pixel_size(frames)
    # The scale follows the whole canvas, so that creatures drawn on equal ones keep their sizes beside each other.
    fits = room * size / max(frames[0].size)
    scale = max(1, min(zoom, round(fits)) if zoom > 1 else min(size, int(fits)))
    frames = [_resized(each, 1, size, Image.Resampling.NEAREST) for each in frames]
    box = reduce(ImageChops.lighter, (each.getchannel("A") for each in frames)).getbbox()
    frames = [_resized(each.crop(box), scale, 1, Image.Resampling.NEAREST) for each in frames]
    (width, height), longest = frames[0].size, max(frames[0].size)
    small = max(1, width * room // longest), max(1, height * room // longest)
    return frames if longest <= room else [_shrunk(each, small) for each in frames]


@lru_cache(maxsize=64)
def reduced(picture: Picture, width: int, height: int) -> Picture:
    """A still picture for drawing at that size. Left to the renderer, a large one would lose whole lines."""
    if width >= picture.size[0] and height >= picture.size[1]:
        return picture
    image, nearest = picture.image, Image.Resampling.NEAREST
    small = image.resize((width, height), nearest)
    was_enlarged = small.resize(image.size, nearest).convert("RGBa").tobytes() == image.convert("RGBa").tobytes()
    return Picture(picture.text, picture.file, small if was_enlarged else _shrunk(image, (width, height)))


@lru_cache(maxsize=256)
def fitted(picture: Picture, room: int, zoom: int = 1) -> Fitted:
    """At most `room` pixels wide and high. `zoom` enlarges one that would be drawn as it is."""
    zoom = zoom if max(picture.size) <= LARGEST_AS_DRAWN else 1
    delays = picture.delays if isinstance(picture, Battler) else (0,)
    is_ready = zoom == 1 and max(picture.size) <= min(room, LARGEST_AS_DRAWN)
    if is_ready and len(delays) == 1:
        return Fitted((picture,), delays, FEET)
    frames = picture.frames() if isinstance(picture, Battler) else [picture.image]
    if is_ready:
        lowest = max((each.getbbox() or (0, 0, 0, 0))[3] for each in frames)
        below = min(FEET, picture.size[1] - lowest)
    else:
        frames, below = _refitted(frames, room, zoom), 0
    return Fitted(tuple(Picture(picture.text, picture.file, each) for each in frames), (*accumulate(delays),), below)
