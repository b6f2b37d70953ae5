"""WAV files. Python's `wave` module refuses the float and extensible ones that editors often save."""

import struct
from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from tallgrass.model.fields import Asset

LOWEST_RATE, HIGHEST_RATE = 8000, 192_000
_PCM, _FLOAT, _EXTENSIBLE = 1, 3, 0xFFFE
_WIDTHS = {_PCM: (1, 2, 3, 4), _FLOAT: (4, 8)}
_IMPOSTORS = {b"OggS": "an Ogg", b"fLaC": "a FLAC", b"ID3": "an MP3", b"\xff\xfb": "an MP3", b"FORM": "an AIFF"}
# Programs that write to a pipe cannot seek back, and leave a chunk size of at least this.
_UNKNOWN_SIZE = 0x7FFF0000


class Wav(NamedTuple):
    rate: int
    channels: int
    width: int
    """Bytes in a sample."""
    floating: bool
    data: memoryview

    @property
    def frames(self) -> int:
        return len(self.data) // (self.width * self.channels)


def _chunks(file: bytes) -> Iterator[tuple[bytes, memoryview]]:
    at = 12
    while at + 8 <= len(file):
        name, size = struct.unpack_from("<4sI", file, at)
        if at + 8 + size > len(file) and size < _UNKNOWN_SIZE:
            raise ValueError("it is cut short")
        yield name, memoryview(file)[at + 8 : at + 8 + size]
        at += 8 + size + size % 2


def read_wav(file: bytes) -> Wav:
    """Parses a WAV file. Raises `ValueError` if it is damaged or unsupported."""
    if (file[:4], file[8:12]) != (b"RIFF", b"WAVE"):
        kind = next((kind for start, kind in _IMPOSTORS.items() if file.startswith(start)), None)
        raise ValueError(f"it is {kind} file, not a WAV file" if kind else "it is not a WAV file")
    found: dict[bytes, memoryview] = {}
    for name, body in _chunks(file):
        if name in (b"fmt ", b"data"):
            found[name] = body
        if len(found) == 2:
            break
    if len(header := found.get(b"fmt ", b"")) < 16:
        raise ValueError("its header is damaged")
    encoding, channels, rate, _, _, bits = struct.unpack_from("<HHIIHH", header)
    if encoding == _EXTENSIBLE:
        encoding = int.from_bytes(header[24:26], "little")
    if (width := -(-bits // 8)) not in _WIDTHS.get(encoding, ()):
        raise ValueError("its samples are compressed, or of an unusual size")
    if channels not in (1, 2):
        raise ValueError(f"it has {channels} channels")
    if not LOWEST_RATE <= rate <= HIGHEST_RATE:
        raise ValueError(f"its rate is {rate} Hz")
    wav = Wav(rate, channels, width, encoding == _FLOAT, found.get(b"data", memoryview(b"")))
    if not wav.frames:
        raise ValueError("it has no samples")
    return wav


class Recording(Asset):
    """A WAV asset. Its samples stay on disk until it is played."""

    advice = f"Export it as WAV: 16-bit PCM, mono or stereo, at {LOWEST_RATE} to {HIGHEST_RATE} Hz."
    seconds = 0.0
    _checksum = 0

    def read(self) -> Wav:
        return read_wav(self.file.read_bytes())

    def verify(self) -> None:
        wav = self.read()
        self.seconds, self._checksum = wav.frames / wav.rate, crc32(wav.data)

    # Compared by samples, so that a reload can tell which tracks were edited.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Recording) and (other.seconds, other._checksum) == (self.seconds, self._checksum)

    def __hash__(self) -> int:
        return self._checksum
