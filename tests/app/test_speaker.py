import os
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Executor, Future
from ctypes.util import find_library
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pytest

from tallgrass.model.creatures import Species
from tallgrass.model.media.sound import PlayCry, PlaySound, PlayTrack
from tallgrass.music.cries import cry_of
from tallgrass.music.synthesizer import Loop, open_track, render_sound, to_pcm
from tallgrass.music.tones import SAMPLE_RATE
from tallgrass.music.waves import Samples
from tests.app.displays import import_arcade
from tests.games import with_pack
from tests.music.samples import ROOT, sound_with, track_with, wav_file

import_arcade()
from tallgrass.app import speaker as speaker_module  # noqa: E402
from tallgrass.app import voices  # noqa: E402
from tallgrass.app.speaker import FADE_SECONDS, MOST_EFFECTS, Speaker  # noqa: E402

# A bar of 0.4 s, so that a short recording crosses the loop several times.
SHORT = track_with(tempo=300, beats=2, bars=1, lead="triangle", echo=1)
TRACKS = {"short": SHORT, "other": track_with(seed=2)}
SOUNDS = {"beep": sound_with(slide=12)}
CREATURES = {"mouse": Species(name="Mouse", stats={}, learnset={})}


@dataclass(eq=False)
class FakePlayer:
    source: Any
    volume: float
    time: float = 0


class DeferredExecutor(Executor):
    """Does its work when a test says so."""

    def __init__(self) -> None:
        self.jobs: list[tuple[Future[Any], Callable[[], Any]]] = []

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        self.jobs.append((Future(), lambda: fn(*args, **kwargs)))
        return self.jobs[-1][0]

    def finish(self) -> None:
        for future, job in self.jobs:
            if not future.done():
                future.set_result(job())


class Rig:
    """A speaker whose players are only a list."""

    def __init__(self, monkeypatch: pytest.MonkeyPatch) -> None:
        self.players: list[FakePlayer] = []
        self.composer = DeferredExecutor()
        monkeypatch.setattr(voices, "has_device", lambda: True)
        monkeypatch.setattr(voices, "start", self._start)
        monkeypatch.setattr(voices, "stop", self.players.remove)
        monkeypatch.setattr(speaker_module, "ThreadPoolExecutor", lambda **_: self.composer)
        self.speaker = Speaker(TRACKS, SOUNDS, CREATURES)

    def _start(self, source: Any, volume: float) -> FakePlayer:
        self.players.append(FakePlayer(source.get_queue_source(), volume))
        return self.players[-1]

    def change_to(self, track: str | None) -> None:
        self.speaker.play(PlayTrack(track))
        self.composer.finish()
        self.speaker.update(0)

    @property
    def volumes(self) -> list[float]:
        return [player.volume for player in self.players]


@pytest.fixture
def rig(monkeypatch: pytest.MonkeyPatch) -> Rig:
    return Rig(monkeypatch)


def test_tracks_cross_at_constant_power_and_the_old_one_stops(rig: Rig) -> None:
    rig.change_to("short")
    rig.change_to("other")
    assert rig.volumes == [1, 0]
    new = rig.players[1]
    rig.speaker.update(FADE_SECONDS / 2)
    assert rig.volumes == pytest.approx([0.5**0.5] * 2)
    rig.speaker.update(FADE_SECONDS)
    assert (rig.players, new.volume) == ([new], 1)


def test_playing_the_current_track_does_nothing(rig: Rig) -> None:
    rig.speaker.play(PlayTrack("short"))
    rig.change_to("short")
    rig.change_to("short")
    assert (len(rig.composer.jobs), rig.volumes) == (1, [1])


def test_a_frame_never_waits_for_the_composer(rig: Rig) -> None:
    rig.speaker.play(PlayTrack("short"))
    rig.speaker.update(1)
    assert not rig.players
    rig.change_to("other")
    assert rig.composer.jobs[0][0].cancelled()
    assert rig.volumes == [1]


def test_a_track_that_is_fading_out_fades_back_in(rig: Rig) -> None:
    rig.change_to("short")
    (first,) = rig.players
    rig.change_to("other")
    rig.speaker.update(FADE_SECONDS / 2)
    rig.change_to("short")
    rig.speaker.update(FADE_SECONDS)
    assert (rig.players, first.volume) == ([first], 1)


@pytest.mark.parametrize("track", [None, "unknown"])
def test_no_track_fades_to_silence(rig: Rig, track: str | None) -> None:
    rig.change_to("short")
    rig.change_to(track)
    rig.speaker.update(FADE_SECONDS)
    assert not rig.players


def test_volumes_reach_what_is_playing_and_what_follows(rig: Rig) -> None:
    rig.change_to("short")
    rig.speaker.play(PlaySound("beep"))
    rig.speaker.set_volumes(music=0.5, effects=0.25)
    rig.speaker.play(PlaySound("beep"))
    assert rig.volumes == [0.5, 0.25, 0.25]
    rig.speaker.set_volumes(music=-1, effects=7)
    assert rig.volumes == [0, 1, 1]


def test_effects_are_limited_and_let_go_when_they_end(rig: Rig) -> None:
    for _ in range(3 * MOST_EFFECTS):
        rig.speaker.play(PlaySound("beep"))
    assert len(rig.players) == MOST_EFFECTS
    for player in rig.players[1:]:
        player.time = 10
    rig.speaker.update(0)
    assert len(rig.players) == 1


def test_a_creature_cries_and_more_slowly_when_it_faints(rig: Rig) -> None:
    for cue in PlayCry("mouse"), PlayCry("mouse", fainting=True), PlayCry("unknown"):
        rig.speaker.play(cue)
    well, fainting = (player.source.duration for player in rig.players)
    assert fainting == pytest.approx(well / 0.75)


@pytest.mark.parametrize("ready", [True, False])
def test_a_long_effect_is_made_ahead_but_never_queued_for(rig: Rig, ready: bool) -> None:
    rig.speaker.change(TRACKS, {**SOUNDS, "gong": sound_with(seconds=3)}, CREATURES)
    assert len(rig.composer.jobs) == 1
    if ready:
        rig.composer.finish()
    rig.speaker.play(PlaySound("gong"))
    assert rig.players[0].source.duration == pytest.approx(3)


def test_a_closed_speaker_is_silent(rig: Rig) -> None:
    rig.change_to("short")
    rig.speaker.play(PlaySound("beep"))
    rig.speaker.close()
    rig.change_to("other")
    rig.speaker.close()
    assert not rig.players


def test_a_device_that_fails_turns_sound_off(
    rig: Rig, monkeypatch: pytest.MonkeyPatch, caplog: pytest.LogCaptureFixture
) -> None:
    def unplugged(source: object, volume: float) -> None:
        raise OSError("unplugged")

    rig.change_to("short")
    monkeypatch.setattr(voices, "start", unplugged)
    rig.speaker.play(PlaySound("beep"))
    rig.speaker.play(PlaySound("beep"))
    assert (rig.players, len(caplog.records)) == ([], 1)


def test_a_track_source_never_ends_and_drops_no_sample() -> None:
    source = voices.TrackSource(SHORT)
    played = b"".join(bytes(source.get_audio_data(30_002).data) for _ in range(10))
    assert played == to_pcm(Loop(SHORT).render(0, 150_010))


def test_a_recorded_track_keeps_its_rate_and_channels(tmp_path: Path) -> None:
    data = np.arange(-20_000, 20_000, dtype="<i2").tobytes()
    files = {"a.yaml": "tracks: {song: {file: a.wav}}", "a.wav": wav_file(data, channels=2, rate=48_000)}
    track = with_pack(tmp_path, files).tracks["trial:song"]
    source = voices.TrackSource(track)
    played = b"".join(bytes(source.get_audio_data(40_000).data) for _ in range(10))
    assert (source.audio_format.channels, source.audio_format.sample_rate) == (2, 48_000)
    assert played == to_pcm(open_track(track).render(0, 100_000))


def run_with_openal(script: str, settings: str, folder: Path) -> subprocess.CompletedProcess[str]:
    """pyglet chooses its driver once, on import, so each device needs a process of its own."""
    (folder / "alsoft.conf").write_text(settings)
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYGLET_", "ALSOFT_"))}
    environment |= {
        "ALSOFT_CONF": str(folder / "alsoft.conf"),
        "PYGLET_AUDIO": "openal",
        "PYTHONPATH": os.pathsep.join([str(ROOT / "framework"), str(ROOT)]),
    }
    preamble = "from tests.app.test_speaker import *\nspeaker = Speaker(TRACKS, SOUNDS, CREATURES)\n"
    command = [sys.executable, "-c", preamble + script]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120, check=False)
    assert result.returncode == 0, result.stderr
    assert "Traceback" not in result.stderr
    return result


@pytest.mark.skipif(sys.platform != "linux", reason="only OpenAL Soft can be told that it has no device")
def test_with_no_device_it_is_silent_and_never_raises(tmp_path: Path) -> None:
    script = """
assert not voices.has_device()
for cue in PlayTrack("short"), PlaySound("beep"), PlayTrack(None):
    speaker.play(cue)
    speaker.update(1)
    speaker.set_volumes(1, 1)
    assert not voices.Source._players
speaker.close()
"""
    # The wave driver cannot open without a file to write.
    run_with_openal(script, "[general]\ndrivers=wave\n", tmp_path)


RECORDING_SCRIPT = """
import time
for cue in PlaySound("beep"), PlayCry("mouse"):
    speaker.play(cue)
    while voices.Source._players:
        speaker.update(0.01)
        time.sleep(0.01)
speaker.play(PlayTrack("short"))
while not voices.Source._players or voices.Source._players[0]._audio_player.get_time() < 1.8:
    speaker.update(0.01)
    time.sleep(0.01)
speaker.close()
"""


def mismatch(recording: Samples, expected: Samples) -> float:
    """The largest difference at their best alignment and gain, as a share of the expected peak."""
    size = len(recording) + len(expected)
    start = int(np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(expected, size).conj(), size).argmax())
    heard = recording[start : start + len(expected)]
    gain = heard @ expected / (expected @ expected)
    assert gain > 0.3
    return float(np.abs(heard / gain - expected).max() / np.abs(expected).max())


@pytest.mark.skipif(not find_library("openal") and not os.environ.get("CI"), reason="libopenal is not installed")
def test_arcade_really_plays_an_effect_a_cry_and_then_a_track_through_its_loops(tmp_path: Path) -> None:
    file = tmp_path / "heard.wav"
    settings = (
        f"[general]\ndrivers=wave\nfrequency={SAMPLE_RATE}\nchannels=mono\nsample-type=int16\n[wave]\nfile={file}\n"
    )
    run_with_openal("assert voices.has_device(), 'OpenAL did not open'" + RECORDING_SCRIPT, settings, tmp_path)
    # Python's wave module cannot read this extensible header before 3.12.
    recording = np.frombuffer(file.read_bytes().partition(b"data")[2][4:], "<i2") / 32767
    loop = Loop(SHORT)
    assert mismatch(recording, render_sound(SOUNDS["beep"])) < 0.02
    assert mismatch(recording, cry_of("mouse", CREATURES, {}).samples) < 0.02
    assert mismatch(recording, loop.render(0, 4 * loop.length)) < 0.02
