"""An audio file's samples, at its own rate and in its own channels."""

from contextlib import suppress

import numpy as np

from tallgrass.model.media.recordings import Recording
from tallgrass.music.waves import Samples

RUN_UP = 12_000
"""Frames decoded and dropped after a seek, since an MP3's frames draw on those before them."""


class Decoder:
    def __init__(self, recording: Recording) -> None:
        self._audio = recording.open()
        # Otherwise soundfile seeks after every read, and each seek clicks in an MP3.
        self._audio.seekable = lambda: False
        self.rate: int = self._audio.samplerate
        self.channels: int = self._audio.channels
        self._at: int | None = 0

    def read(self, first: int, count: int) -> Samples:
        """`count` frames, within ±1, with their channels interleaved. A damaged stretch is silent."""
        frames, at, self._at = np.zeros((count, self.channels)), self._at, None
        with suppress(RuntimeError):
            if at != first:
                self._audio.read(first - self._audio.seek(max(0, first - RUN_UP)))
            self._at = first + len(self._audio.read(out=frames))
        samples: Samples = np.nan_to_num(frames.ravel()).clip(-1, 1)
        return samples


class RecordedLoop:
    """Plays to the end of its loop, and then that loop for ever."""

    def __init__(self, recording: Recording, loop: tuple[float, float], gain: float) -> None:
        self._decoder, self._gain = Decoder(recording), gain
        self.rate, self.channels = self._decoder.rate, self._decoder.channels
        self.start = round(loop[0] * self.rate)
        self.length = round(loop[1] * self.rate) - self.start

    def render(self, first: int, count: int) -> Samples:
        pieces, end = [np.zeros(0)], first + count
        while first < end:
            at = first if first < self.start else self.start + (first - self.start) % self.length
            frames = min(end - first, self.start + self.length - at)
            pieces.append(self._decoder.read(at, frames))
            first += frames
        return np.concatenate(pieces) * self._gain
