"""The bass and the chords under a melody."""

from collections.abc import Iterator, Sequence

from tallgrass.model.media.sound import STEPS_PER_BEAT, Backing, BassLine, Instrument, pitch_of
from tallgrass.music.keys import FIFTH, THIRD, Chord, Key
from tallgrass.music.score import MelodyNote, Note

# Fixed registers, whatever the key: small speakers lose anything lower, and chords held in one octave move smoothly.
_LOWEST_BASS = pitch_of("F2")
_TOO_HIGH_BASS = pitch_of("C4")
_LOWEST_CHORD = pitch_of("G3")
# Figures that repeat through a bar. Each note is (steps, degrees above the chord's root, extra semitones).
_BASS_LINES: dict[BassLine, tuple[tuple[float, int, int], ...]] = {
    "beats": ((2, 0, 0), (2, 0, 0), (2, FIFTH, 0), (2, 0, 0)),
    "held": ((14, 0, 0),),
    "rocking": ((4, 0, 0), (4, FIFTH, 0)),
    "walking": ((2, 0, 0), (2, THIRD, 0), (2, FIFTH, 0), (2, THIRD, 0)),
    "skipping": ((3, 0, 0), (3, FIFTH, 0), (2, 0, 12)),
    "driving": ((1, 0, 0), (1, 0, 12)),
    "galloping": ((1, 0, 0), (0.5, 0, 0), (0.5, 0, 0), (1, FIFTH, 0), (0.5, 0, 0), (0.5, 0, 0)),
}
_ARPEGGIO = (0, 1, 2, 1)
_RIPPLE = (0, 1, 2, 3, 4, 3, 2, 1)


def bass_under_melody(key: Key, melody: list[MelodyNote], steps: int, instrument: Instrument) -> Iterator[Note]:
    """Doubles the latest note of a melody that has no chords to follow."""
    degrees = {note.step: note.degree for note in melody}
    degree = 0
    for step in range(steps):
        degree = degrees.get(step, degree)
        if step % STEPS_PER_BEAT == 0:
            yield Note("bass", instrument, step, STEPS_PER_BEAT, key.pitch_from(_LOWEST_BASS, degree))


def bass_under_chords(
    chords: Sequence[Chord], line: BassLine, bar_steps: int, instrument: Instrument
) -> Iterator[Note]:
    for bar, (key, root) in enumerate(chords):
        step = 0.0
        for steps, interval, lift in _BASS_LINES[line] * bar_steps:
            if step >= bar_steps:
                break
            pitch = key.pitch_from(_LOWEST_BASS, root + interval) + lift
            # An octave leap goes down where going up would land among the chords.
            pitch -= 24 if pitch >= _TOO_HIGH_BASS else 0
            yield Note("bass", instrument, bar * bar_steps + step, min(steps, bar_steps - step), pitch)
            step += steps


def backing(chords: Sequence[Chord], style: Backing, bar_steps: int, instrument: Instrument | None) -> Iterator[Note]:
    instrument = instrument or ("square" if style == "offbeat" else "triangle")
    for bar, (key, root) in enumerate(chords):
        pitches = sorted(key.pitch_from(_LOWEST_CHORD, root + interval) for interval in (0, THIRD, FIFTH))
        for step, steps, pitch in _figure(style, pitches, bar_steps):
            yield Note("backing", instrument, bar * bar_steps + step, min(steps, bar_steps - step), pitch)


def _figure(style: Backing, pitches: list[int], bar_steps: int) -> list[tuple[float, float, int]]:
    """A bar's notes, as (start step, length, pitch). Each note of a broken chord rings under the next two."""
    if style == "arpeggio":
        return [(step, 3, pitches[_ARPEGGIO[step % len(_ARPEGGIO)]]) for step in range(bar_steps)]
    if style == "ripple":
        spread = [*pitches, *(pitch + 12 for pitch in pitches)]
        return [(half / 2, 1.5, spread[_RIPPLE[half % len(_RIPPLE)]]) for half in range(2 * bar_steps)]
    strokes = {
        "none": [],
        "held": [(0, bar_steps)],
        "offbeat": [(step, 1) for step in range(1, bar_steps, 2)],
        "waltz": [(step, 1) for step in range(2, bar_steps, 2)],
        "stabs": [(step, 2) for step in range(0, bar_steps, 3)],
    }[style]
    return [(step, steps, pitch) for step, steps in strokes for pitch in pitches]
