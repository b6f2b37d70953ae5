"""Mixes tones into samples: mono, from -1 to 1, at `SAMPLE_RATE`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tallgrass.model.media.sound import Layer, Sound, Track, pitch_of
from tallgrass.music.composer import compose_section, looped_sections, section_steps
from tallgrass.music.performance import longest_tail, perform, sample_at
from tallgrass.music.recorded import Decoder, RecordedLoop
from tallgrass.music.tones import SAMPLE_RATE, Tone, to_samples
from tallgrass.music.waves import Samples

SOUND_PEAK = 0.45
"""The peak of an effect at full volume, which leaves room for the music under it."""
MUSIC_PEAK = 1 - SOUND_PEAK
"""No track is ever louder than this."""
KNEE = 0.45
"""A track's samples above this amplitude are soft-clipped."""
_LONGEST_KEPT = 2 * SAMPLE_RATE


class Clip(NamedTuple):
    samples: Samples
    """The samples, with channels interleaved."""
    rate: int = SAMPLE_RATE
    channels: int = 1


class _Section(NamedTuple):
    phrase: str | None
    start: int
    end: int


class _Timeline:
    def __init__(self, tones: Iterable[Tone]) -> None:
        self._tones = list(tones)
        self._starts = np.array([tone.start for tone in self._tones], np.int64)
        self._ends = np.array([tone.start + tone.length for tone in self._tones], np.int64)

    def add_to(self, mix: Samples, offset: int) -> None:
        for index in np.flatnonzero((self._starts < offset + len(mix)) & (self._ends > offset)):
            tone = self._tones[index]
            start = tone.start - offset
            first, end = max(start, 0), min(start + tone.length, len(mix))
            if tone.length > _LONGEST_KEPT:
                mix[first:end] += tone.render(first - start, end - start)
            else:
                mix[first:end] += whole_tone(tone._replace(start=0, level=1))[first - start : end - start] * tone.level


@lru_cache(maxsize=192)
def whole_tone(tone: Tone) -> NDArray[np.float32]:
    """Renders a whole tone. Cached, because music repeats the same few notes."""
    return tone.render(0, tone.length).astype(np.float32)


class Loop:
    """An intro, then a track that repeats for ever. Samples are made on demand, so length costs little memory."""

    rate, channels = SAMPLE_RATE, 1

    def __init__(self, track: Track) -> None:
        self._track, self._tail = track, longest_tail(track)
        self._intro, self._lap = self._lay_out(track.intro), self._lay_out(looped_sections(track))
        self.start = self._intro[-1].end if self._intro else 0
        """Samples in the intro."""
        self.length = self._lap[-1].end
        """Samples in one pass of the loop."""
        self._timelines: dict[str | None, _Timeline] = {}

    def _lay_out(self, names: Sequence[str | None]) -> list[_Section]:
        steps = accumulate((section_steps(self._track, name) for name in names), initial=0)
        spans = pairwise(sample_at(self._track, step) for step in steps)
        return [_Section(name, *span) for name, span in zip(names, spans, strict=True)]

    def _add(self, sections: list[_Section], mix: Samples, offset: int) -> None:
        for name, start, end in sections:
            if start < offset + len(mix) and offset < end + self._tail:
                # Compose lazily: a whole track at once would block the game's thread for a frame or more.
                if name not in self._timelines:
                    self._timelines[name] = _Timeline(perform(self._track, compose_section(self._track, name)))
                self._timelines[name].add_to(mix, offset - start)

    def render(self, first: int, count: int) -> Samples:
        """`count` samples from position `first`. The result does not depend on how calls divide the track."""
        mix = np.zeros(count)
        self._add(self._intro, mix, first)
        first -= self.start
        # Earlier laps may still be ringing.
        for lap in range(max((first - self._tail) // self.length, 0), (first + count) // self.length + 1):
            self._add(self._lap, mix, first - lap * self.length)
        loud = np.flatnonzero(np.abs(mix) > KNEE)
        room = MUSIC_PEAK - KNEE
        mix[loud] = np.sign(mix[loud]) * (KNEE + room * np.tanh((np.abs(mix[loud]) - KNEE) / room))
        return mix


def open_track(track: Track) -> Loop | RecordedLoop:
    return RecordedLoop(track.file, track.loop, MUSIC_PEAK * track.volume) if track.file else Loop(track)


def open_sound(sound: Sound) -> Clip:
    if not sound.file:
        return Clip(render_sound(sound))
    decoder = Decoder(sound.file)
    samples = decoder.read(0, round(sound.file.seconds * decoder.rate))
    return Clip(samples * (SOUND_PEAK * sound.volume), decoder.rate, decoder.channels)


def render_sound(sound: Sound) -> Samples:
    """Mixes a sound's layers into samples."""
    return render_tones([tone for layer in sound.layers for tone in _layer_tones(layer)], sound.volume)


def render_tones(tones: Sequence[Tone], volume: float) -> Samples:
    mix = np.zeros(max(tone.start + tone.length for tone in tones))
    for tone in tones:
        mix[tone.start : tone.start + tone.length] += tone.render(0, tone.length)
    peak = float(np.abs(mix).max())
    return mix / peak * (SOUND_PEAK * volume) if peak else mix


def to_pcm(samples: Samples) -> bytes:
    """Signed 16-bit little-endian, as sound devices and WAV files take it."""
    return np.rint(samples * 32767).astype("<i2").tobytes()


def _layer_tones(layer: Layer) -> Iterator[Tone]:
    length = to_samples(layer.seconds)
    shape = (layer.volume, layer.fade, layer.attack, layer.slide, layer.vibrato)
    for index, note in enumerate(layer.notes):
        yield Tone(layer.wave, pitch_of(note), to_samples(layer.delay) + index * length, length, *shape)
