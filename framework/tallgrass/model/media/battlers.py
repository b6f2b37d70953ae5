"""A creature's picture, which may be animated: a GIF, an APNG, a WebP, or a strip of frames side by side."""

import re
import struct
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from itertools import islice, pairwise

from PIL import Image, ImageChops, ImageSequence

from tallgrass.model.fields import Picture
from tallgrass.model.media.images import to_rgba

MOST_FRAMES = 256
MOST_PIXELS = 16_000_000
"""Of all its frames together."""
STRIP_MS, SHORT_STRIP_MS = 70, 250
"""How long a strip shows each frame. One of four frames or fewer is a hop, not a film."""
_UNSET_MS = 100
"""What browsers give a frame of 10 ms or less, and so what such files were made for."""
_COUNT_IN_NAME = re.compile(r"_strip(\d{1,6})(?:_back|_icon)?\.\w+$", re.IGNORECASE)


def _cut(image: Image.Image, count: int) -> list[Image.Image]:
    width = image.width // count
    return [image.crop((index * width, 0, (index + 1) * width, image.height)) for index in range(count)]


def _area(mask: Image.Image) -> int:
    return sum(mask.histogram()[128:])


def _square_frames(image: Image.Image) -> int:
    """How many frames a picture has whose width is a multiple of its height: 1 if it is just a long creature."""
    count = image.width // image.height
    masks = _cut(image.getchannel("A"), count)
    for left, right in pairwise(masks):
        # The frames of an animation cover much the same pixels, and the parts of one body join.
        if 2 * _area(ImageChops.darker(left, right)) < _area(ImageChops.lighter(left, right)):
            return 1
    side = image.height
    seams = (
        ImageChops.darker(left.crop((side - 1, 0, side, side)), right.crop((0, 0, 1, side)))
        for left, right in pairwise(masks)
    )
    return 1 if count <= 3 and all(map(_area, seams)) else count


@dataclass(eq=False)
class Battler(Picture):
    """Its `size` and `image` are those of its first frame."""

    most_width = 16384
    advice = "Give it frames of one size, or save it as an APNG."
    delays: tuple[int, ...] = (0,)
    """The milliseconds of each frame."""
    is_strip: bool = False
    changes: tuple[Callable[[Image.Image], Image.Image], ...] = ()

    def verify(self) -> None:
        width, height = self.size
        if named := _COUNT_IN_NAME.search(self.text):
            if not (count := int(named[1])) or width % count:
                raise ValueError(f"its {width} pixels across do not divide into the {count} frames of its name")
        elif delays := self._read_delays():
            self.delays, count = delays, 1
        else:
            count = width // height if width > height and not width % height else 1
            count = _square_frames(super().image) if 1 < count <= MOST_FRAMES else count
        if count > MOST_FRAMES:
            raise ValueError(f"it has over {MOST_FRAMES} frames")
        if count > 1:
            self.is_strip, self.size = True, (width // count, height)
            self.delays = (STRIP_MS if count > 4 else SHORT_STRIP_MS,) * count
        if self.size[0] > Picture.most_width:
            raise ValueError(f"it is over {Picture.most_width} pixels wide, and is not a strip of frames")

    def _stored_frames(self) -> Iterator[Image.Image]:
        image = Image.open(BytesIO(self.data))
        # An APNG may begin with a still for programs that cannot animate it.
        return islice(ImageSequence.Iterator(image), bool(image.info.get("default_image")), None)

    def _read_delays(self) -> tuple[int, ...]:
        """Empty if the file is not animated. Every frame is decoded, so that a damaged one is found now."""
        if self.data.startswith(b"\x89PNG") and b"acTL" not in self.data:
            return ()
        delays: list[int] = []
        try:
            with warnings.catch_warnings(action="ignore"):
                for frame in self._stored_frames():
                    if len(delays) >= MOST_FRAMES or (len(delays) + 1) * frame.width * frame.height > MOST_PIXELS:
                        raise ValueError(f"it has over {MOST_FRAMES} frames, or over {MOST_PIXELS:,} pixels in all")
                    if frame.size != self.size:
                        raise ValueError(f"its frame {len(delays) + 1} is not the size of the first")
                    frame.load()
                    delay = round(frame.info.get("duration", 0))
                    delays.append(delay if delay > 10 else _UNSET_MS)
        except (SyntaxError, IndexError, struct.error, Image.DecompressionBombError):
            raise ValueError(f"its frame {len(delays) + 1} is damaged") from None
        return tuple(delays) if len(delays) > 1 else ()

    def _frames(self) -> Iterator[Image.Image]:
        if self.is_strip or len(self.delays) == 1:
            stored = iter(_cut(super().image, len(self.delays)))
        else:
            stored = (to_rgba(frame.copy()) for frame in self._stored_frames())
        for frame in stored:
            for change in self.changes:
                frame = change(frame)
            yield frame

    def frames(self) -> list[Image.Image]:
        return list(self._frames())

    @cached_property
    def _changed_image(self) -> Image.Image:
        return next(self._frames())

    @property
    def image(self) -> Image.Image:
        if self.changes:
            return self._changed_image
        return next(self._frames()) if len(self.delays) > 1 else super().image

    def altered(self, change: Callable[[Image.Image], Image.Image]) -> "Battler":
        other = Battler(self.text, self.file, self.made, self.delays, self.is_strip, (*self.changes, change))
        other.data, other.size, other.tile_size = self.data, self.size, self.tile_size
        return other
