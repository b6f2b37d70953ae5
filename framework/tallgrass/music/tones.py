"""A tone is one sounding note. Each sample depends only on its time, so any stretch can be made alone."""

import math
from typing import NamedTuple

import numpy as np

from tallgrass.music.waves import Samples, Wave, oscillate

SAMPLE_RATE = 44100
_RELEASE_SECONDS = 0.02
_VIBRATO_HERTZ = 6


def hertz(pitch: float) -> float:
    return 440 * math.pow(2, (pitch - 69) / 12)


def to_samples(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


class Tone(NamedTuple):
    wave: Wave
    pitch: float
    """A MIDI number."""
    start: int
    """In samples."""
    length: int
    """In samples."""
    level: float = 1
    """No sample is louder than this."""
    fade_to: float = 0.1
    """The share of `level` that the exponential fade reaches at the tone's end."""
    attack: float = 0.004
    """Seconds that the tone takes to rise from silence."""
    slide: float = 0
    """Semitones by which the pitch bends from start to end."""
    vibrato: float = 0
    """The depth of the vibrato, in semitones."""

    def render(self, first: int, end: int) -> Samples:
        """The samples from `first` up to `end`, counted from the tone's start."""
        time = np.arange(first, end, dtype=np.float64) / SAMPLE_RATE
        highest = hertz(self.pitch + max(self.slide, 0) + self.vibrato)
        return oscillate(self.wave, self._cycles(time), highest) * self._envelope(time)

    def _cycles(self, time: Samples) -> Samples:
        """The phase at each time, in cycles: the integral of the frequency."""
        if self.vibrato:
            turn = math.tau * _VIBRATO_HERTZ
            time = time + (1 - np.cos(turn * time)) * (self.vibrato * math.log(2) / 12 / turn)
        if growth := self.slide * math.log(2) / 12 * SAMPLE_RATE / self.length:
            time = np.expm1(growth * time) / growth
        return time * hertz(self.pitch)

    def _envelope(self, time: Samples) -> Samples:
        seconds = self.length / SAMPLE_RATE
        # An exponential never reaches zero, and a note that starts or stops anywhere else clicks.
        edges = np.minimum(time / self.attack, (seconds - time) / min(_RELEASE_SECONDS, seconds / 3))
        fade: Samples = self.level * np.exp(time * (math.log(self.fade_to) / seconds))
        fade *= np.minimum(edges, 1)
        return fade
