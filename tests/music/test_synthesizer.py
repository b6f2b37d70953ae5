from typing import get_args

import numpy as np
import pytest

from tallgrass.model.media.sound import Instrument, Track, Waveform
from tallgrass.model.setup import SoundRole
from tallgrass.music.composer import compose
from tallgrass.music.performance import perform, sample_at
from tallgrass.music.synthesizer import KNEE, MUSIC_PEAK, SOUND_PEAK, Loop, render_sound, whole_tone
from tallgrass.music.tones import SAMPLE_RATE, Tone
from tests.music.bundled import SOUNDS, TRACKS
from tests.music.samples import cents, sound_with, strongest_hertz, track_with

every_waveform = pytest.mark.parametrize("wave", get_args(Waveform))
every_track = pytest.mark.parametrize("track", TRACKS.values(), ids=list(TRACKS))
NOTE_NAMES = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"]


@every_waveform
def test_every_note_from_c2_to_c7_is_within_three_cents(wave: Waveform) -> None:
    for semitones in range(61):
        note = f"{NOTE_NAMES[semitones % 12]}{2 + semitones // 12}"
        samples = render_sound(sound_with(wave=wave, notes=[note], seconds=8192 / SAMPLE_RATE))
        assert cents(strongest_hertz(samples), 65.40639 * 2 ** (semitones / 12)) < 3, note


@every_waveform
def test_a_tracks_lead_is_in_tune_through_its_vibrato(wave: Waveform) -> None:
    track = track_with(lead=wave, tempo=90, bars=2)
    score = compose(track)
    for note, tone in zip(score.notes, perform(track, score), strict=True):
        assert cents(strongest_hertz(tone.render(0, tone.length)), 440 * 2 ** ((note.pitch - 69) / 12)) < 3


@pytest.mark.parametrize(
    ("wave", "second", "third"),
    [("sine", 0, 0), ("square", 0, 1 / 3), ("triangle", 0, 1 / 9), ("sawtooth", 1 / 2, 1 / 3)],
)
def test_each_waveform_has_its_own_harmonics(wave: Waveform, second: float, third: float) -> None:
    spectrum = np.abs(np.fft.rfft(Tone(wave, 57, 0, SAMPLE_RATE).render(0, SAMPLE_RATE)))
    assert list(spectrum[[440, 660]] / spectrum[220]) == pytest.approx([second, third], abs=0.01)


def test_a_high_note_does_not_alias() -> None:
    samples = Tone("sawtooth", 93, 0, SAMPLE_RATE).render(0, SAMPLE_RATE)
    spectrum = np.abs(np.fft.rfft(samples * np.hanning(SAMPLE_RATE)))
    between_harmonics = np.abs(np.arange(len(spectrum)) % 1760 - 880) < 850
    assert spectrum[between_harmonics].max() < spectrum.max() / 1000


def test_a_note_fades_by_the_same_ratio_in_equal_times() -> None:
    tenths = Tone("sine", 69, 0, SAMPLE_RATE, fade_to=0.1).render(0, SAMPLE_RATE).reshape(10, -1).std(axis=1)
    assert tenths[2:9] / tenths[1:8] == pytest.approx(0.1**0.1, rel=0.001)


def test_a_slide_ends_where_it_says() -> None:
    samples = render_sound(sound_with(seconds=5, slide=12))
    assert cents(strongest_hertz(samples[-2048:]), 880) < 10


def test_swing_delays_only_the_second_step_of_a_beat() -> None:
    assert [sample_at(track_with(tempo=60, swing=0.5), step) / SAMPLE_RATE for step in range(4)] == [0, 0.75, 1, 1.75]


@pytest.mark.parametrize("instrument", get_args(Instrument))
def test_every_instrument_is_in_tune(instrument: Instrument) -> None:
    track = track_with(lead=instrument, tempo=40, bars=1)
    score = compose(track)
    score.notes[1:] = []
    tones = list(perform(track, score))
    mix = sum(np.pad(tone.render(0, tone.length), (0, 2 * SAMPLE_RATE - tone.length)) for tone in tones)
    assert cents(strongest_hertz(mix[: tones[0].length]), 440 * 2 ** ((score.notes[0].pitch - 69) / 12)) < 3


@pytest.mark.parametrize("instrument", ["sawtooth", "bell"])
def test_the_fullest_track_leaves_room_for_the_loudest_effect(instrument: str) -> None:
    band = dict.fromkeys(["lead", "bass", "accompaniment"], instrument)
    drums = dict.fromkeys(["kick", "snare", "tom", "block"], "x")
    loop = Loop(track_with(tempo=300, harmony=True, echo=1, drums=drums, phrases={"a": {"pace": "busy"}}, **band))
    assert KNEE < np.abs(loop.render(0, loop.length)).max() <= MUSIC_PEAK <= 1 - SOUND_PEAK


@every_track
def test_a_base_game_track_is_long_and_neither_clips_nor_whispers(track: Track) -> None:
    loop = Loop(track)
    samples = loop.render(0, loop.start + loop.length + SAMPLE_RATE)
    assert loop.length >= 60 * SAMPLE_RATE
    assert np.abs(samples).max() < MUSIC_PEAK
    assert (np.abs(samples) > KNEE).mean() < 1 / 10_000
    assert 0.06 < samples.std() < 0.1


@every_track
def test_the_loop_has_no_gap_and_no_click(track: Track) -> None:
    loop, half = Loop(track), SAMPLE_RATE // 2
    around = loop.render(loop.start + loop.length - half, 2 * half)
    jumps = np.abs(np.diff(around))
    assert jumps[half - 2 : half + 1].max() < jumps.max() / 2
    milliseconds = np.abs(around[half - 4400 : half + 4400]).reshape(-1, 44).max(axis=1)
    assert milliseconds.min() > 1 / 32768


def test_the_loop_sounds_like_the_same_phrase_written_twice() -> None:
    once, twice = (
        Loop(track_with(echo=1, drums={"hat": "x"}, phrases={"a": {"chords": [5, 1]}}, form=form))
        for form in (["a"], ["a", "a"])
    )
    assert once.length == 4 * SAMPLE_RATE
    assert np.abs(once.render(0, twice.length) - twice.render(0, twice.length)).max() < 1e-9


def test_an_intro_plays_once_and_rings_on_into_the_loop() -> None:
    fields = {"lead": "bell", "echo": 1, "phrases": {"a": {"chords": [5]}, "b": {"chords": [4, 1]}}}
    looped, written = Loop(track_with(intro=["a"], form=["b"], **fields)), Loop(track_with(form=list("abbb"), **fields))
    assert (looped.start, looped.length) == (2 * SAMPLE_RATE, 4 * SAMPLE_RATE)
    assert np.abs(looped.render(0, written.length) - written.render(0, written.length)).max() < 1e-9


def test_no_note_starts_or_stops_with_a_click() -> None:
    loop = Loop(track_with(bars=2, echo=1, harmony=True))
    # Smooth sines no higher than these bend far less between samples than any sudden edge does.
    assert np.abs(np.diff(loop.render(0, 2 * loop.length), 2)).max() < 0.01


@every_track
def test_the_same_seed_gives_the_same_samples_however_they_are_asked_for(track: Track) -> None:
    whole, pieces = Loop(track), Loop(track.model_copy())
    first = 3 * whole.length - 20_000
    joined = np.concatenate([pieces.render(first + offset, 1001) for offset in range(0, 40_040, 1001)])
    whole_tone.cache_clear()
    assert np.array_equal(whole.render(first, 40_040), joined)


def test_the_kit_has_a_different_sound_for_every_role() -> None:
    assert len({render_sound(SOUNDS[role]).tobytes() for role in get_args(SoundRole)}) == len(get_args(SoundRole))


@pytest.mark.parametrize("name", SOUNDS)
def test_an_effect_is_audible_and_starts_and_ends_in_silence(name: str) -> None:
    samples = render_sound(SOUNDS[name])
    assert 0.04 < np.abs(samples).max() <= SOUND_PEAK
    assert max(abs(samples[0]), abs(samples[-1])) < 0.001


def test_an_effect_with_no_volume_is_silent() -> None:
    assert not render_sound(sound_with(volume=0)).any()
