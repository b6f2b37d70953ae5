"""Mixes tones into samples: mono, from -1 to 1, at `SAMPLE_RATE`."""

from collections.abc import Iterable, Iterator

import numpy as np

from tallgrass.model.sound import Layer, Sound, Track, pitch_of
from tallgrass.music.composer import compose
from tallgrass.music.instruments import perform, sample_at
from tallgrass.music.tones import Tone, to_samples
from tallgrass.music.waves import Samples

SOUND_PEAK = 0.45
"""The peak of an effect at full volume, which leaves room for the music under it."""


class Loop:
    """A track that repeats for ever. Samples are made on demand, so a long track costs no more memory."""

    def __init__(self, track: Track) -> None:
        score = compose(track)
        self.length = sample_at(track, score.steps)
        """Samples in one time through."""
        self._tones = list(perform(track, score))
        self._starts = np.array([tone.start for tone in self._tones])
        self._ends = self._starts + [tone.length for tone in self._tones]

    def render(self, first: int, count: int) -> Samples:
        """`count` samples from any position. How the calls divide the track makes no difference to them."""
        mix = np.zeros(count)
        # The lap before may still be ringing.
        for lap in range(first // self.length - 1, (first + count) // self.length + 1):
            offset = first - lap * self.length
            sounding = np.flatnonzero((self._starts < offset + count) & (self._ends > offset))
            _add(mix, offset, (self._tones[index] for index in sounding))
        return mix


def render_sound(sound: Sound) -> Samples:
    tones = [tone for layer in sound.layers for tone in _layer_tones(layer)]
    mix = np.zeros(max(tone.start + tone.length for tone in tones))
    _add(mix, 0, tones)
    peak = float(np.abs(mix).max())
    return mix / peak * (SOUND_PEAK * sound.volume) if peak else mix


def to_pcm(samples: Samples) -> bytes:
    """Signed 16-bit little-endian, as sound devices and WAV files take it."""
    return np.rint(samples * 32767).astype("<i2").tobytes()


def _layer_tones(layer: Layer) -> Iterator[Tone]:
    length = to_samples(layer.seconds)
    for index, note in enumerate(layer.notes):
        start = to_samples(layer.delay) + index * length
        shape = (layer.volume, layer.fade, layer.attack, layer.slide, layer.vibrato)
        yield Tone(layer.wave, pitch_of(note), start, length, *shape)


def _add(mix: Samples, offset: int, tones: Iterable[Tone]) -> None:
    for tone in tones:
        start = tone.start - offset
        first, end = max(start, 0), min(start + tone.length, len(mix))
        mix[first:end] += tone.render(first - start, end - start)
