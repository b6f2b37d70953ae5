"""Marks that show that Tallgrass made a file, and that nobody has changed it since.

A mark holds a digest of the content and sits inside the file, so it holds wherever the file is moved or cloned.
"""

import hashlib
import re
import struct
import zlib
from abc import ABC, abstractmethod
from io import BytesIO

from PIL import Image

from tallgrass.model.media.images import to_rgba

_LABEL = b"Made by Tallgrass "
_DIGITS = 16
_MARK = re.compile(_LABEL + b"([0-9a-f]{%d})" % _DIGITS)
_PNG_HEADER = 33
"""The bytes of the signature and of the IHDR chunk."""


def _hash(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest()[:_DIGITS].encode()


class Mark(ABC):
    """Where one file format keeps the mark."""

    @abstractmethod
    def _insert(self, data: bytes, mark: bytes) -> bytes: ...

    @abstractmethod
    def digest(self, data: bytes) -> bytes:
        """The digest of the content, which is the same with or without the mark."""

    def add(self, data: bytes) -> bytes:
        return self._insert(data, _LABEL + self.digest(data))

    def is_present(self, data: bytes) -> bool:
        return bool(_MARK.search(data))

    def is_intact(self, data: bytes) -> bool:
        return bool(stated := _MARK.findall(data)) and self.digest(data) in stated


class TextMark(Mark):
    """A mark in a comment, at an offset or at the end. The digest ignores line endings, which Git may convert."""

    def __init__(self, before: bytes, after: bytes, offset: int | None = None) -> None:
        self._before, self._after, self._offset = before, after, offset
        self._comment = re.compile(re.escape(before) + _MARK.pattern + re.escape(after))

    def _insert(self, data: bytes, mark: bytes) -> bytes:
        at = len(data) if self._offset is None else self._offset
        return data[:at] + self._before + mark + self._after + data[at:]

    def digest(self, data: bytes) -> bytes:
        return _hash(self._comment.sub(b"", data.replace(b"\r\n", b"\n")))


class _PngMark(Mark):
    """A mark in a text chunk. The digest covers the pixels, so it detects edits by editors that keep chunks."""

    def _insert(self, data: bytes, mark: bytes) -> bytes:
        chunk = b"tEXtSoftware\0" + mark
        framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        return data[:_PNG_HEADER] + framed + data[_PNG_HEADER:]

    def digest(self, data: bytes) -> bytes:
        try:
            image = to_rgba(Image.open(BytesIO(data), formats=["PNG"]))
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            return _hash(data)
        return _hash(struct.pack(">II", *image.size) + image.tobytes())


class _ZipMark(Mark):
    """A mark in the archive's comment, which ends the file after two bytes that give its length."""

    def _insert(self, data: bytes, mark: bytes) -> bytes:
        return data[:-2] + struct.pack("<H", len(mark)) + mark

    def digest(self, data: bytes) -> bytes:
        size = len(_LABEL) + _DIGITS
        return _hash(data[: -2 - size * bool(_MARK.fullmatch(data[-size:]))])


class _WavMark(Mark):
    """A mark in the software name of a final INFO chunk."""

    def _chunk(self, mark: bytes) -> bytes:
        text = mark + b"\0" * (2 - len(mark) % 2)
        return b"LIST" + struct.pack("<I8sI", len(text) + 12, b"INFOISFT", len(text)) + text

    def _insert(self, data: bytes, mark: bytes) -> bytes:
        body = data[8:] + self._chunk(mark)
        return b"RIFF" + struct.pack("<I", len(body)) + body

    def digest(self, data: bytes) -> bytes:
        found = _MARK.search(data[-2 * (len(_LABEL) + _DIGITS) :])
        return _hash(data[8:].removesuffix(self._chunk(found[0]) if found else b""))


PNG, ZIP, WAV = _PngMark(), _ZipMark(), _WavMark()
JSON = TextMark(b'"$comment": "', b'",', offset=1)
"""Valid only for a JSON object that has at least one other key."""
HTML = TextMark(b"<!-- ", b" -->\n")
MERMAID = TextMark(b"%% ", b"\n")
GETTEXT = TextMark(b"# ", b"\n", offset=0)
