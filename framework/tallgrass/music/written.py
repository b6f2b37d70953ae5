"""The voices of a written-out tune, and the chords that follow its sharps and flats."""

from collections.abc import Iterator, Sequence

from tallgrass.model.media.notation import OCTAVE, Tune, WrittenNote
from tallgrass.model.media.sound import STEPS_PER_BEAT, Instrument, Phrase
from tallgrass.music.keys import FIFTH, THIRD, Chord, Key
from tallgrass.music.score import Note, Part


def chords_of(key: Key, phrase: Phrase, bar_steps: int) -> list[Chord]:
    """Each bar's chord. A degree that the bar's tune always sharpens, or always flattens, changes in the chord too."""
    seen: list[dict[int, set[int]]] = [{} for _ in phrase.chords]
    for note in phrase.tune.notes if phrase.tune else ():
        seen[int(note.step // bar_steps)].setdefault(note.degree % OCTAVE, set()).add(note.accidental)
    return [
        Chord(key.altered({degree: min(ways) for degree, ways in bar.items() if len(ways) == 1}), chord - 1)
        for bar, chord in zip(seen, phrase.chords, strict=True)
    ]


def written_voice(key: Key, tune: Tune, part: Part, instrument: Instrument, octave: int) -> Iterator[Note]:
    for step, steps, degree, accidental in tune.notes:
        yield Note(part, instrument, step, steps, key.pitch(degree + OCTAVE * octave) + accidental)


def harmony_below(
    chords: Sequence[Chord], tune: Tune, bar_steps: int, instrument: Instrument, octave: int
) -> Iterator[Note]:
    """A harmony voice under the tune, so that the tune stays on top, where it is heard best."""
    for note in tune.notes:
        key, root = chords[int(note.step // bar_steps)]
        yield Note("harmony", instrument, note.step, note.steps, key.pitch(_under(note, root) + OCTAVE * octave))


def _under(note: WrittenNote, root: int) -> int:
    third = note.degree - THIRD
    if note.step % STEPS_PER_BEAT and note.steps <= 1:
        return third
    return next(degree for degree in range(third, third - OCTAVE, -1) if (degree - root) % OCTAVE in (0, THIRD, FIFTH))
