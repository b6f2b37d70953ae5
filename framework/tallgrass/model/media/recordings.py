"""Audio files, which libsndfile reads."""

import re
from bisect import bisect_left
from io import BytesIO
from typing import TYPE_CHECKING
from zlib import crc32

from tallgrass.model.fields import Asset

if TYPE_CHECKING:
    from soundfile import SoundFile

LOWEST_RATE, HIGHEST_RATE = 8000, 192_000
# Programs that write to a pipe cannot seek back, and leave a chunk size of at least this.
_UNKNOWN_SIZE = 0x7FFF0000
_SHORT_DATA = re.compile(r"^data : (\d+) \(should be", re.MULTILINE)
_LOOP_TAG = re.compile(rb"(?s)(.)\0\0\0LOOP_?(START|LENGTH|END)=", re.IGNORECASE)
"""The start of a Vorbis comment, after its length. libsndfile passes on only the comments that it knows."""


def _has_frame(audio: "SoundFile", frame: int) -> bool:
    try:
        audio.seek(frame)
        return len(audio.read(1)) == 1
    except RuntimeError:
        return False


def _true_length(audio: "SoundFile", file: BytesIO) -> int:
    """An MP3 need not state its length, and libsndfile then estimates it from the first frame."""
    if not _has_frame(audio, audio.frames - 1):
        if audio.format != "MP3":
            raise ValueError("it is cut short")
        return bisect_left(range(audio.frames), True, key=lambda frame: not _has_frame(audio, frame))
    if audio.format == "MP3" and file.tell() < 0.9 * file.getbuffer().nbytes:
        raise ValueError("it does not state its length, so it would stop early")
    if (short := _SHORT_DATA.search(audio.extra_info)) and int(short[1]) < _UNKNOWN_SIZE:
        raise ValueError("it is cut short")
    return int(audio.frames)


def _tagged_loop(data: bytes, frames: int) -> tuple[int, int, str]:
    """The frames at which an Ogg or FLAC file's own loop starts and ends, and what is wrong with tags it ignored."""
    found = {each[2].upper(): data[each.end() : each.start() + 4 + each[1][0]] for each in _LOOP_TAG.finditer(data)}
    tags = {name: int(digits) for name, digits in found.items() if digits.strip().isdigit()}
    start = tags.get(b"START", 0)
    end = min(frames, start + tags[b"LENGTH"] if tags.get(b"LENGTH") else tags.get(b"END") or frames)
    if start >= end:
        return 0, frames, f"its LOOPSTART tag is {start}, but the loop ends at sample {end}"
    unread = next((name.decode() for name, text in found.items() if text and name not in tags), "")
    return start, end, unread and f"its LOOP{unread} tag is not a whole number of samples"


class Recording(Asset):
    """An audio file. It is decoded as it plays."""

    advice = f"Export it as Ogg Vorbis, MP3, FLAC or WAV: mono or stereo, at {LOWEST_RATE} to {HIGHEST_RATE} Hz."
    seconds = 0.0
    loop = (0.0, 0.0)
    """The seconds at which its own loop starts and ends; without one, the whole file."""
    tag_fault = ""
    """Why its loop tags, or one of them, were ignored."""
    _checksum = 0

    def open(self, file: BytesIO | None = None) -> "SoundFile":
        """Raises `ValueError`."""
        import soundfile  # Only a game with recordings pays for loading it.

        try:
            return soundfile.SoundFile(file or BytesIO(self.file.read_bytes()))
        except soundfile.LibsndfileError as error:
            raise ValueError(f"it is not audio that can be read ({error.error_string.rstrip('.')})") from None

    def verify(self) -> None:
        file = BytesIO(data := self.file.read_bytes())
        with self.open(file) as audio:
            rate = audio.samplerate
            if audio.channels > 2:
                raise ValueError(f"it has {audio.channels} channels")
            if not LOWEST_RATE <= rate <= HIGHEST_RATE:
                raise ValueError(f"its rate is {rate} Hz")
            if not (frames := audio.frames and _true_length(audio, file)):
                raise ValueError("it has no samples")
            has_tags = audio.format in ("OGG", "FLAC")
        start, end, self.tag_fault = _tagged_loop(data, frames) if has_tags else (0, frames, "")
        self.seconds, self.loop, self._checksum = frames / rate, (start / rate, end / rate), crc32(data)

    # Compared by contents, so that a reload can tell which tracks were edited.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Recording) and (other.seconds, other._checksum) == (self.seconds, self._checksum)

    def __hash__(self) -> int:
        return self._checksum
