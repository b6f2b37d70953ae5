import wave

import numpy as np
import pytest

from tallgrass.game.loading import ContentError
from tallgrass.model.media.recordings import read_wav
from tallgrass.music.recorded import decode
from tallgrass.music.synthesizer import MUSIC_PEAK, SOUND_PEAK, Loop, open_sound, open_track, to_pcm
from tests.games import CAMPAIGN, with_pack, write_pack
from tests.music.bundled import TRACKS
from tests.music.samples import wav_file

RAMP = np.linspace(-0.99, 0.99, 8000)
PCM = to_pcm(RAMP)
WIDE = (RAMP * 2**31).astype("<i4")
ENCODED = {
    (1, 8): np.rint(RAMP * 128 + 128).astype(np.uint8).tobytes(),
    (1, 16): PCM,
    (1, 24): WIDE.view(np.uint8).reshape(-1, 4)[:, 1:].tobytes(),
    (1, 32): WIDE.tobytes(),
    (3, 32): RAMP.astype("<f4").tobytes(),
    (3, 64): RAMP.astype("<f8").tobytes(),
}


@pytest.mark.parametrize("extensible", [False, True])
@pytest.mark.parametrize(("encoding", "bits"), ENCODED)
def test_what_editors_save_is_read(encoding, bits, extensible):
    wav = read_wav(wav_file(ENCODED[encoding, bits], bits, 2, encoding=encoding, extensible=extensible))
    assert (wav.frames, wav.channels, wav.rate) == (4000, 2, 22050)
    assert np.abs(decode(wav, 10, wav.frames) - RAMP[20:]).max() < (0.01 if bits == 8 else 0.0001)


def test_a_file_that_was_written_to_a_pipe_is_read_to_its_end():
    assert read_wav(wav_file(PCM, size=0xFFFFFFFF)).frames == len(RAMP)


def test_floats_beyond_full_scale_are_tamed():
    wav = read_wav(wav_file(np.array([np.nan, np.inf, -3], "<f4").tobytes(), 32, encoding=3))
    assert list(decode(wav, 0, 3)) == [0, 1, -1]


def test_a_patch_swaps_a_track_for_a_file_that_loops_from_its_loop_start(tmp_path):
    text = "patch: {tracks: {home: {file: a.wav, loop_start: 0.25, volume: 0.5}}}\nsounds: {ping: {file: a.wav}}"
    content = with_pack(tmp_path, {"a.yaml": text, "a.wav": wav_file(PCM, rate=8000)})
    expected = np.concatenate([RAMP, RAMP[2000:], RAMP[2000:]]) * MUSIC_PEAK / 2
    assert np.abs(open_track(content.tracks["base_game:home"]).render(0, 20_000) - expected).max() < 0.0001
    assert np.abs(open_sound(content.sounds["trial:ping"]).samples - RAMP * SOUND_PEAK).max() < 0.0001


MISTAKES = {
    "not a WAV file": b"",
    "an Ogg file": b"OggS" + bytes(40),
    "cut short": wav_file(PCM)[:-100],
    "header is damaged": wav_file(PCM).replace(b"fmt ", b"junk"),
    "compressed": wav_file(PCM, encoding=2),
    "6 channels": wav_file(PCM, channels=6),
    "rate is 0 Hz": wav_file(PCM, rate=0),
    "no samples": wav_file(b""),
    "over 15 seconds": wav_file(PCM * 16, rate=8000),
}


def refusal(folder, text, file):
    with pytest.raises(ContentError) as refused:
        with_pack(folder, {"a.yaml": text, "a.wav": file})
    (problem,) = (each for each in refused.value.outcome.problems if each.severity == "error")
    assert problem.place.file.endswith("a.yaml")
    return problem.message


@pytest.mark.parametrize("message", MISTAKES)
def test_a_file_that_cannot_be_played_is_one_clear_problem(tmp_path, message):
    assert message in refusal(tmp_path, "sounds: {ping: {file: a.wav}}", MISTAKES[message])


def test_records_that_leave_nothing_to_play_are_refused(tmp_path):
    assert "to loop" in refusal(tmp_path, "tracks: {song: {file: a.wav, loop_start: 9}}", wav_file(PCM))
    assert "'layers' or a 'file'" in refusal(tmp_path, "sounds: {ping: {volume: 1}}", b"")


def test_the_command_writes_the_intro_and_the_loop(run, tmp_path):
    assert run("music", "victory", "--game", CAMPAIGN, "--out", tmp_path / "out.wav")[0] == 0
    loop = Loop(TRACKS["victory"])
    with wave.open(str(tmp_path / "out.wav")) as file:
        assert file.getparams()[:4] == (1, 2, 44100, loop.start + loop.length)
        assert file.readframes(100_000) == to_pcm(loop.render(0, 100_000))


@pytest.mark.parametrize("arguments", [("song", "--loops", 2), ("bell", "--sound"), ("thimbit", "--cry")])
def test_the_command_renders_recordings_sounds_and_cries(run, tmp_path, arguments):
    pack = write_pack(tmp_path, {"a.yaml": "tracks: {song: {file: a.wav}}", "a.wav": wav_file(PCM, channels=2)})
    assert run("music", *arguments, "--mod", pack, "--out", tmp_path / "out.wav")[0] == 0
    assert read_wav((tmp_path / "out.wav").read_bytes()).frames >= 8000


@pytest.mark.parametrize(
    ("name", "out", "message"),
    [
        ("meadw", "a.wav", "Did you mean 'meadow'"),
        ("home", "a.mp3", ".wav"),
        ("home", "file/a.wav", "cannot be written"),
    ],
)
def test_the_command_explains_what_it_cannot_do(run, tmp_path, name, out, message):
    (tmp_path / "file").touch()
    code, _, error = run("music", name, "--out", tmp_path / out)
    assert code and message in error
