"""Writes a track's score. The same record always gives the same score."""

from collections.abc import Iterator

from tallgrass.model.rng import Rng, stream
from tallgrass.model.sound import STEPS_PER_BEAT, Track, Waveform
from tallgrass.music.accompaniment import backing, bass_under_chords, bass_under_melody
from tallgrass.music.drums import drum_hits
from tallgrass.music.keys import THIRD, Key
from tallgrass.music.score import Hit, MelodyNote, Note, Score
from tallgrass.music.tunes import TuneWriter
from tallgrass.music.wander import wander


def compose(track: Track) -> Score:
    key = Key(track.key, track.scale)
    if not track.phrases:
        return _wandering(track, key)
    phrases = {name: _phrase(track, key, name) for name in track.phrases}
    return _joined([phrases[name] for name in track.playing_order])


def _wandering(track: Track, key: Key) -> Score:
    steps = track.bars * track.beats * STEPS_PER_BEAT
    melody = wander(key, steps, Rng(track.seed))
    notes = [*_voices(key, melody, track.lead, track.harmony), *bass_under_melody(key, melody, steps, track.bass)]
    return Score(steps, notes, list(drum_hits(track.drums, steps, fill=False)))


def _phrase(track: Track, key: Key, name: str) -> Score:
    phrase = track.phrases[name]
    bar_steps = track.beats * STEPS_PER_BEAT
    steps = len(phrase.chords) * bar_steps
    harmonized = track.harmony if phrase.harmony is None else phrase.harmony
    # A stream for each phrase, so that editing one leaves the others as they were.
    rng = stream(track.seed, name) if phrase.seed is None else Rng(phrase.seed)
    melody = TuneWriter(key, phrase, bar_steps, harmonized).write(rng)
    notes = [
        *_voices(key, melody, phrase.lead or track.lead, harmonized),
        *bass_under_chords(key, phrase, track.beats, track.bass),
        *backing(key, phrase, bar_steps),
    ]
    return Score(steps, notes, list(drum_hits(track.drums, steps, fill=True)) if phrase.drums else [])


def _voices(key: Key, melody: list[MelodyNote], wave: Waveform, harmonized: bool) -> Iterator[Note]:
    for step, steps, degree in melody:
        yield Note("lead", wave, step, steps, key.pitch(degree))
        if harmonized:
            yield Note("harmony", wave, step, steps, key.pitch(degree + THIRD))


def _joined(scores: list[Score]) -> Score:
    notes: list[Note] = []
    hits: list[Hit] = []
    start = 0
    for score in scores:
        notes += [note._replace(step=start + note.step) for note in score.notes]
        hits += [hit._replace(step=start + hit.step) for hit in score.hits]
        start += score.steps
    return Score(start, notes, hits)
