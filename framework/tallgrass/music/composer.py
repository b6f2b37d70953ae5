"""Writes a track's score. The same record always gives the same score."""

from collections.abc import Iterator

from tallgrass.model.media.sound import STEPS_PER_BEAT, Instrument, Track
from tallgrass.model.rng import Rng, stream
from tallgrass.music.accompaniment import backing, bass_under_chords, bass_under_melody
from tallgrass.music.drums import drum_hits
from tallgrass.music.keys import THIRD, Key
from tallgrass.music.score import Hit, MelodyNote, Note, Score
from tallgrass.music.tunes import TuneWriter
from tallgrass.music.wander import wander
from tallgrass.music.written import chords_of, harmony_below, written_voice


def compose(track: Track) -> Score:
    """The score of the part of the track that loops."""
    return _joined([compose_section(track, name) for name in looped_sections(track)])


def looped_sections(track: Track) -> list[str | None]:
    """The names of the looped phrases in order, or `[None]` for a track with no phrases, which gets a random walk."""
    return list(track.playing_order) or [None]


def section_steps(track: Track, name: str | None) -> int:
    return (track.bars if name is None else len(track.phrase(name).chords)) * track.beats * STEPS_PER_BEAT


def compose_section(track: Track, name: str | None) -> Score:
    return _wandering(track) if name is None else _phrase(track, name)


def _wandering(track: Track) -> Score:
    key = Key(track.key, track.scale)
    steps = section_steps(track, None)
    melody = wander(key, steps, Rng(track.seed))
    notes = [*_voices(key, melody, track.lead, track.harmony), *bass_under_melody(key, melody, steps, track.bass)]
    return Score(steps, notes, list(drum_hits(track.drums, steps, fill=False)))


def _phrase(track: Track, name: str) -> Score:
    key, phrase = Key(track.key, track.scale), track.phrase(name)
    bar_steps = track.beats * STEPS_PER_BEAT
    steps = len(phrase.chords) * bar_steps
    chords = chords_of(key, phrase, bar_steps)
    lead = phrase.lead or track.lead
    harmonized = track.harmony if phrase.harmony is None else phrase.harmony
    if phrase.tune:
        notes = list(written_voice(key, phrase.tune, "lead", lead, phrase.octave))
        notes += harmony_below(chords, phrase.tune, bar_steps, lead, phrase.octave) if harmonized else ()
    else:
        # A stream for each phrase, so that editing one leaves the others as they were.
        rng = stream(track.seed, phrase.varies or name) if phrase.seed is None else Rng(phrase.seed)
        melody = TuneWriter(key, phrase, bar_steps, harmonized).write(rng)
        notes = list(_voices(key, melody, lead, harmonized, phrase.octave))
    notes += written_voice(key, phrase.descant, "descant", track.descant, 1) if phrase.descant else ()
    notes += bass_under_chords(chords, phrase.bass_line or track.bass_line, bar_steps, track.bass)
    notes += backing(chords, phrase.backing, bar_steps, track.accompaniment)
    return Score(steps, notes, list(drum_hits(track.drums, steps, fill=True)) if phrase.drums else [])


def _voices(key: Key, melody: list[MelodyNote], lead: Instrument, harmonized: bool, octave: int = 0) -> Iterator[Note]:
    for step, steps, degree in melody:
        yield Note("lead", lead, step, steps, key.pitch(degree) + 12 * octave)
        if harmonized:
            yield Note("harmony", lead, step, steps, key.pitch(degree + THIRD) + 12 * octave)


def _joined(scores: list[Score]) -> Score:
    notes: list[Note] = []
    hits: list[Hit] = []
    start = 0
    for score in scores:
        notes += [note._replace(step=start + note.step) for note in score.notes]
        hits += [hit._replace(step=start + hit.step) for hit in score.hits]
        start += score.steps
    return Score(start, notes, hits)
