"""Turns a score into tones: when each falls, and how loud it is."""

from collections.abc import Iterator

from tallgrass.model.media.sound import STEPS_PER_BEAT, Track
from tallgrass.music.instruments import DRUMS, INSTRUMENTS
from tallgrass.music.score import Note, Part, Score
from tallgrass.music.tones import Tone, to_samples

_LEVELS: dict[Part, float] = {"lead": 0.2, "harmony": 0.085, "descant": 0.1, "bass": 0.15, "backing": 0.045}
_SOFT_HIT = 0.5
# Each echo's delay in steps, and its share of the lead's level.
_ECHOES = ((3, 0.22), (6, 0.08))
_LONGEST_RING = {"lead": 8, "harmony": 4, "descant": 8, "bass": 1.5, "backing": 2}
"""How many times its written length a struck note may ring. Longer bass notes and chords would sound muddy."""


def sample_at(track: Track, step: float) -> int:
    """The sample at which a step starts. Swing stretches the first step of each beat and squeezes the second."""
    swung = step + track.swing * (1 - abs(step % STEPS_PER_BEAT - 1))
    return to_samples(swung * 60 / track.tempo / STEPS_PER_BEAT)


def longest_tail(track: Track) -> int:
    """An upper bound on the samples for which any tone sounds past the end of its score."""
    ring = max(partial.ring for partials in INSTRUMENTS.values() for partial in partials)
    return sample_at(track, _ECHOES[-1][0] + STEPS_PER_BEAT) + to_samples(ring)


def perform(track: Track, score: Score) -> Iterator[Tone]:
    """Yields the score's tones. Echoes and struck notes may sound past the end of the score."""
    echoes = [(delay, share * track.echo) for delay, share in _ECHOES if track.echo]
    for note in score.notes:
        yield from _tones(track, note, 1)
        for delay, share in echoes if note.part == "lead" else ():
            yield from _tones(track, note._replace(step=note.step + delay), share)
    for hit in score.hits:
        start = sample_at(track, hit.step)
        room = sample_at(track, hit.step + hit.steps) - start
        strength = track.volume * (_SOFT_HIT if hit.soft else 1)
        for tone in DRUMS[hit.drum]:
            yield tone._replace(start=start, length=min(tone.length, room), level=tone.level * strength)


def _tones(track: Track, note: Note, share: float) -> Iterator[Tone]:
    start = sample_at(track, note.step)
    held = sample_at(track, note.step + note.steps) - start
    loudness = _LEVELS[note.part] * share * track.volume
    for wave, level, interval, fade_to, attack, vibrato, ring in INSTRUMENTS[note.instrument]:
        length = min(to_samples(ring), round(held * _LONGEST_RING[note.part])) if ring else held
        wobble = 0 if note.part in ("bass", "backing") else vibrato
        yield Tone(wave, note.pitch + interval, start, length, level * loudness, fade_to, attack, 0, wobble)
