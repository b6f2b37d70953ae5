"""The bass and the chords under a melody."""

from collections.abc import Iterator

from tallgrass.model.sound import STEPS_PER_BEAT, Phrase, Waveform, pitch_of
from tallgrass.music.keys import FIFTH, THIRD, Key
from tallgrass.music.score import MelodyNote, Note

# Fixed registers, whatever the key: small speakers lose anything lower, and chords held in one octave move smoothly.
_LOWEST_BASS = pitch_of("F2")
_LOWEST_CHORD = pitch_of("G3")
_BASS_LINE = (0, 0, FIFTH, 0)
_ARPEGGIO = (0, 1, 2, 1)


def bass_under_melody(key: Key, melody: list[MelodyNote], steps: int, wave: Waveform) -> Iterator[Note]:
    """Doubles the latest note of a melody that has no chords to follow."""
    degrees = {note.step: note.degree for note in melody}
    degree = 0
    for step in range(steps):
        degree = degrees.get(step, degree)
        if step % STEPS_PER_BEAT == 0:
            yield Note("bass", wave, step, STEPS_PER_BEAT, key.pitch_from(_LOWEST_BASS, degree))


def bass_under_chords(key: Key, phrase: Phrase, beats: int, wave: Waveform) -> Iterator[Note]:
    for bar, chord in enumerate(phrase.chords):
        for beat in range(beats):
            pitch = key.pitch_from(_LOWEST_BASS, chord - 1 + _BASS_LINE[beat % len(_BASS_LINE)])
            yield Note("bass", wave, (bar * beats + beat) * STEPS_PER_BEAT, STEPS_PER_BEAT, pitch)


def backing(key: Key, phrase: Phrase, bar_steps: int) -> Iterator[Note]:
    for bar, chord in enumerate(phrase.chords):
        pitches = sorted(key.pitch_from(_LOWEST_CHORD, chord - 1 + interval) for interval in (0, THIRD, FIFTH))
        steps = range(bar * bar_steps, (bar + 1) * bar_steps)
        if phrase.backing == "held":
            yield from (Note("backing", "triangle", steps[0], bar_steps, pitch) for pitch in pitches)
        elif phrase.backing == "offbeat":
            yield from (Note("backing", "square", step, 1, pitch) for step in steps[1::2] for pitch in pitches)
        elif phrase.backing == "arpeggio":
            for index, step in enumerate(steps):
                # Each note rings on under the next two, as on a harp.
                ring = min(3, bar_steps - index)
                yield Note("backing", "triangle", step, ring, pitches[_ARPEGGIO[index % len(_ARPEGGIO)]])
