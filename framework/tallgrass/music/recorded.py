"""A WAV file's samples, at its own rate and in its own channels."""

import numpy as np

from tallgrass.model.media.recordings import Wav
from tallgrass.music.waves import Samples


def decode(wav: Wav, first: int, end: int) -> Samples:
    """Frames from `first` up to `end`, within ±1, with their channels interleaved."""
    size = wav.width * wav.channels
    data = wav.data[first * size : end * size]
    samples: Samples
    if wav.floating:
        samples = np.nan_to_num(np.frombuffer(data, f"<f{wav.width}")).clip(-1, 1).astype(np.float64)
    elif wav.width == 1:
        samples = np.frombuffer(data, np.uint8) / 128 - 1
    else:
        # The device takes 16 bits, so each sample's top two bytes are enough.
        top = np.ndarray((len(data) // wav.width,), "<i2", data, wav.width - 2, (wav.width,))
        samples = top / 32768
    return samples


class RecordedLoop:
    """Plays to the end, then from `loop_start` seconds to the end for ever."""

    def __init__(self, wav: Wav, loop_start: float, gain: float) -> None:
        self.rate, self.channels = wav.rate, wav.channels
        self.start = min(round(loop_start * wav.rate), wav.frames - 1)
        self.length = wav.frames - self.start
        self._wav, self._gain = wav, gain

    def render(self, first: int, count: int) -> Samples:
        pieces, end = [np.zeros(0)], first + count
        while first < end:
            at = first if first < self.start else self.start + (first - self.start) % self.length
            frames = min(end - first, self._wav.frames - at)
            pieces.append(decode(self._wav, at, at + frames))
            first += frames
        return np.concatenate(pieces) * self._gain
