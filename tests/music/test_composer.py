from collections import Counter
from itertools import pairwise
from typing import get_args

import pytest

from tallgrass.model.media.sound import BassLine, Scale
from tallgrass.model.rng import Rng
from tallgrass.music.composer import compose
from tests.music.bundled import TRACKS
from tests.music.samples import track_with

SCALES = {
    "major": [0, 2, 4, 5, 7, 9, 11],
    "natural_minor": [0, 2, 3, 5, 7, 8, 10],
    "major_pentatonic": [0, 2, 4, 7, 9],
    "minor_pentatonic": [0, 3, 5, 7, 10],
}
SCALES |= {
    "harmonic_minor": [0, 2, 3, 5, 7, 8, 11],
    "dorian": [0, 2, 3, 5, 7, 9, 10],
    "phrygian": [0, 1, 3, 5, 7, 8, 10],
    "lydian": [0, 2, 4, 6, 7, 9, 11],
    "mixolydian": [0, 2, 4, 5, 7, 9, 10],
}
every_scale = pytest.mark.parametrize("scale", get_args(Scale))


def two_octaves(scale: str) -> list[int]:
    return [tonic + semitones for tonic in (60, 72) for semitones in SCALES[scale]] + [84]


@every_scale
def test_a_plain_melody_starts_mid_scale_then_rests_or_moves_within_the_scale(scale: str) -> None:
    pitches, rng = two_octaves(scale), Rng(9)
    place, expected = len(pitches) // 2, []
    for step in range(512):
        if rng.random() >= 0.18:
            place = min(max(place + int(rng.random() * 5) - 2, 0), len(pitches) - 1)
            expected.append((step, pitches[place]))
    lead = compose(track_with(scale=scale, seed=9, bars=64)).part("lead")
    assert [(note.step, note.pitch) for note in lead] == expected


@pytest.mark.parametrize("phrases", [{}, {"a": {}}])
def test_the_bass_plays_on_alternate_steps(phrases: object) -> None:
    score = compose(track_with(phrases=phrases))
    assert [note.step for note in score.part("bass")] == list(range(0, score.steps, 2))


@every_scale
@pytest.mark.parametrize("phrases", [{}, {"a": {}}])
def test_the_harmony_is_a_third_above_every_note_of_the_lead(scale: str, phrases: object) -> None:
    score = compose(track_with(scale=scale, harmony=True, phrases=phrases))
    pairs = zip(score.part("lead"), score.part("harmony"), strict=True)
    assert {(upper.step - lower.step, upper.pitch - lower.pitch) for lower, upper in pairs} == {(0, 3), (0, 4)}


def test_a_plain_track_has_only_a_lead_and_a_bass() -> None:
    score = compose(track_with(lead="square", bass="triangle"))
    assert {(note.part, note.instrument) for note in score.notes} == {("lead", "square"), ("bass", "triangle")}
    assert not score.hits


@pytest.mark.parametrize("phrases", [{}, {"a": {}}])
def test_the_seed_chooses_the_tune(phrases: object) -> None:
    first, again, other = (compose(track_with(seed=seed, phrases=phrases)) for seed in (1, 1, 2))
    assert first == again != other


def test_a_phrase_comes_back_where_the_form_names_it() -> None:
    lead = compose(track_with(phrases={"a": {}, "b": {}}, form=["a", "b", "a"])).part("lead")
    first, middle, last = (
        [(note.step % 32, note.pitch) for note in lead if note.step // 32 == place] for place in range(3)
    )
    assert first == last != middle


def test_a_phrase_with_its_own_seed_ignores_the_tracks() -> None:
    assert compose(track_with(seed=1, phrases={"a": {"seed": 5}})) == compose(
        track_with(seed=2, phrases={"b": {"seed": 5}})
    )


@every_scale
@pytest.mark.parametrize("pace", ["calm", "steady", "busy"])
def test_a_phrase_keeps_to_its_scale_and_bars_and_resolves_to_the_key_note(scale: str, pace: str) -> None:
    for seed in range(54):
        phrase = {"chords": [1, 2, 3, 4, 5, 6, 7, 1], "pace": pace, "lift": seed % 9 - 4, "harmony": seed > 26}
        score = compose(track_with(scale=scale, seed=seed, beats=2 + seed % 6, phrases={"a": phrase}))
        lead = score.part("lead")
        assert {note.pitch for note in lead} <= set(two_octaves(scale))
        assert all(note.step < note.step + note.steps <= after.step for note, after in pairwise(lead))
        assert all(note.step + note.steps <= score.steps for note in score.notes)
        assert lead[-1].pitch % 12 == 0


def test_the_bass_the_backing_and_each_downbeat_follow_the_chords() -> None:
    c_major, a_minor, f_major = {0, 4, 7}, {9, 0, 4}, {5, 9, 0}
    for seed in range(20):
        score = compose(track_with(seed=seed, phrases={"a": {"chords": [1, 6, 4, 1]}}))
        for bar, chord in enumerate([c_major, a_minor, f_major]):
            assert {note.pitch % 12 for note in score.notes if note.step == bar * 8} == chord


def test_drums_repeat_their_patterns_in_the_phrases_that_want_them() -> None:
    phrases = {"loud": {"chords": [1]}, "quiet": {"chords": [1], "drums": False}}
    score = compose(track_with(drums={"kick": "x... ..o."}, phrases=phrases, form=["quiet", "loud"]))
    assert [(hit.step, hit.soft) for hit in score.hits] == [(8, False), (11, True), (12, False), (15, True)]


@pytest.mark.parametrize("line", get_args(BassLine))
@pytest.mark.parametrize("beats", range(2, 8))
def test_a_bass_line_fills_any_bar_and_starts_it_on_the_root(line: str, beats: int) -> None:
    score = compose(track_with(beats=beats, bass_line=line, phrases={"a": {"chords": [1, 5]}}, form=["a"]))
    bass = score.part("bass")
    assert [note.step + note.steps for note in bass] == [*(note.step for note in bass[1:]), score.steps]
    assert [note.pitch % 12 for note in bass if note.step % (2 * beats) == 0] == [0, 7]


def test_no_two_base_game_tracks_share_a_tempo_and_key_or_a_band() -> None:
    assert len({(track.tempo, track.key) for track in TRACKS.values()}) == len(TRACKS)
    assert len({(track.lead, track.bass, track.accompaniment) for track in TRACKS.values()}) == len(TRACKS)


@pytest.mark.parametrize("name", TRACKS)
def test_no_note_takes_over_a_base_game_melody(name: str) -> None:
    pitches = Counter(note.pitch for note in compose(TRACKS[name]).part("lead"))
    assert len(pitches) >= 8
    assert max(pitches.values()) < pitches.total() / 3
