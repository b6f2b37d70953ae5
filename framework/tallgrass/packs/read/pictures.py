"""Opens the images that records name."""

import hashlib
import warnings
from collections import Counter
from io import BytesIO

from PIL import Image

from tallgrass.model.fields import MAX_IMAGE_SIDE, Picture
from tallgrass.model.media.battlers import Battler
from tallgrass.model.problems import TextError
from tallgrass.packs.read.pack import READ_ERRORS

MAX_PACK_PIXELS = 100_000_000
_FORMATS = ("PNG", "GIF", "BMP", "JPEG", "WEBP")
_KNOWN_SIZES: dict[bytes, tuple[int, int]] = {}
"""The size of each image that has decoded, by its digest: a reload finds nearly all of them unchanged."""


def _too_large(picture: Picture) -> TextError:
    strips = f", or {picture.most_width} across for a strip" if picture.most_width > MAX_IMAGE_SIDE else ""
    message = f"'{picture.text}' is larger than {MAX_IMAGE_SIDE} pixels a side{strips}"
    return TextError(message, hint="Scale it down.", code="limit")


class Pictures:
    """Checks that images decode, and caches each good file, however many records name it."""

    def __init__(self) -> None:
        self._sound: dict[str, tuple[bytes, tuple[int, int]]] = {}
        self._pixels: Counter[str] = Counter()

    def decode(self, picture: Picture, home: str) -> None:
        """Checks the picture and sets its data and size. Raises `TextError` if it is unreadable or too large."""
        key = str(picture.file)
        if key not in self._sound:
            size = self._decode(picture, home)
            self._sound[key] = picture.data, size
        picture.data, picture.size = self._sound[key]
        # The file may have been checked before, as a kind of picture that can be wider.
        if picture.size[0] > picture.most_width:
            raise _too_large(picture)

    def adopt(self, picture: Picture, home: str) -> bool:
        """Counts a picture that an earlier load decoded. False if it would pass the limit."""
        if (key := str(picture.file)) not in self._sound:
            if self._pixels[home] + picture.size[0] * picture.size[1] > MAX_PACK_PIXELS:
                return False
            self._count(picture.size, picture.text, home)
            if not isinstance(picture, Battler) or not picture.is_strip:
                self._sound[key] = picture.data, picture.size
        return True

    def _decode(self, picture: Picture, home: str) -> tuple[int, int]:
        if self._pixels[home] > MAX_PACK_PIXELS:
            raise TextError("an earlier image passed the limit", code="excused")
        try:
            digest = hashlib.sha256(picture.data).digest()
            if digest in _KNOWN_SIZES:
                self._count(_KNOWN_SIZES[digest], picture.text, home)
                return _KNOWN_SIZES[digest]
            with warnings.catch_warnings(action="ignore"):
                image = Image.open(BytesIO(picture.data), formats=_FORMATS)
                if image.width > picture.most_width or image.height > MAX_IMAGE_SIDE:
                    raise Image.DecompressionBombError
                self._count(image.size, picture.text, home)
                image.load()
                _KNOWN_SIZES[digest] = image.size
                return image.size
        except Image.DecompressionBombError:
            raise _too_large(picture) from None
        except (*READ_ERRORS, SyntaxError, ValueError):
            message = f"'{picture.text}' is not an image that can be read"
            raise TextError(message, hint="Save it as a PNG.", code="bad-file") from None

    def _count(self, size: tuple[int, int], name: str, home: str) -> None:
        self._pixels[home] += size[0] * size[1]
        if self._pixels[home] > MAX_PACK_PIXELS:
            message = f"with '{name}', the images of {home} have more than {MAX_PACK_PIXELS:,} pixels in all"
            raise TextError(message, hint="Scale them down: a creature's sprite is 64×64.", code="limit")
