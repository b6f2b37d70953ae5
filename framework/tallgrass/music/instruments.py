"""How each part and drum of a score sounds."""

from collections.abc import Iterator
from typing import NamedTuple

from tallgrass.model.sound import STEPS_PER_BEAT, Drum, Track, pitch_of
from tallgrass.music.score import Part, Score
from tallgrass.music.tones import Tone, to_samples


class Instrument(NamedTuple):
    level: float
    fade_to: float
    attack: float
    vibrato: float = 0


# Everything at once (three backing notes, both echoes and every drum) sums to under 1, so no track can clip.
_INSTRUMENTS: dict[Part, Instrument] = {
    "lead": Instrument(0.2, fade_to=0.25, attack=0.006, vibrato=0.08),
    "harmony": Instrument(0.09, fade_to=0.25, attack=0.01, vibrato=0.08),
    "bass": Instrument(0.17, fade_to=0.15, attack=0.006),
    "backing": Instrument(0.045, fade_to=0.3, attack=0.015),
}
_DRUMS: dict[Drum, tuple[Tone, ...]] = {
    "kick": (Tone("sine", pitch_of("D3"), 0, to_samples(0.13), 0.17, fade_to=0.05, attack=0.002, slide=-24),),
    "snare": (
        Tone("noise", pitch_of("C6"), 0, to_samples(0.14), 0.09, fade_to=0.03, attack=0.001),
        Tone("triangle", pitch_of("A3"), 0, to_samples(0.07), 0.04, fade_to=0.05, attack=0.001, slide=-7),
    ),
    "hat": (Tone("noise", pitch_of("C8"), 0, to_samples(0.05), 0.04, fade_to=0.03, attack=0.001),),
}
_SOFT_HIT = 0.5
# Each echo's delay in steps, and its share of the lead's level.
_ECHOES = ((3, 0.22), (6, 0.08))


def sample_at(track: Track, step: float) -> int:
    """When a step falls. Swing stretches the first step of each beat and squeezes the second."""
    swung = step + track.swing * (1 - abs(step % STEPS_PER_BEAT - 1))
    return to_samples(swung * 60 / track.tempo / STEPS_PER_BEAT)


def perform(track: Track, score: Score) -> Iterator[Tone]:
    """An echo that falls past the end of the score is moved round to its start."""
    echoes = [(delay, share * track.echo) for delay, share in _ECHOES if track.echo]
    for note in score.notes:
        level, fade_to, attack, vibrato = _INSTRUMENTS[note.part]
        for delay, share in [(0, 1.0), *(echoes if note.part == "lead" else ())]:
            step = (note.step + delay) % score.steps
            start = sample_at(track, step)
            length = sample_at(track, step + note.steps) - start
            yield Tone(note.wave, note.pitch, start, length, level * share * track.volume, fade_to, attack, 0, vibrato)
    for hit in score.hits:
        start = sample_at(track, hit.step)
        room = sample_at(track, hit.step + hit.steps) - start
        strength = track.volume * (_SOFT_HIT if hit.soft else 1)
        for tone in _DRUMS[hit.drum]:
            yield tone._replace(start=start, length=min(tone.length, room), level=tone.level * strength)
