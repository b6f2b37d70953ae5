import struct
import wave
from io import BytesIO

import numpy as np
import pytest
import soundfile

from tallgrass.game.loading import ContentError
from tallgrass.model.media.recordings import Recording
from tallgrass.music.recorded import Decoder
from tallgrass.music.synthesizer import MUSIC_PEAK, SOUND_PEAK, Loop, open_sound, open_track, to_pcm
from tests.games import content_of, with_pack, write_pack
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


def opened(folder, data):
    (folder / "file").write_bytes(data)
    recording = Recording("file", folder / "file")
    recording.verify()
    return recording, Decoder(recording)


def encoded(samples, kind, subtype=None):
    soundfile.write(file := BytesIO(), samples, 48000, subtype, format=kind)
    return file.getvalue()


def with_comments(flac, *comments):
    """Adds a block of Vorbis comments after the first block, which is never the last in libsndfile's files."""
    body = struct.pack("<II", 0, len(comments)) + b"".join(struct.pack("<I", len(each)) + each for each in comments)
    assert flac[42] & 0x7F == 4
    return flac[:43] + len(body).to_bytes(3, "big") + body + flac[46 + int.from_bytes(flac[43:46], "big") :]


TIME = np.arange(48000) / 48000
SWEEP = np.stack([np.sin(2 * np.pi * (200 + 150 * TIME) * TIME), np.sin(2 * np.pi * 330 * TIME)], 1) / 2


@pytest.mark.parametrize(("kind", "subtype"), [("OGG", "VORBIS"), ("OGG", "OPUS"), ("MP3", None), ("FLAC", None)])
def test_a_compressed_track_streams_through_its_loop_points_to_the_sample(tmp_path, kind, subtype):
    files = {"a.yaml": "tracks: {song: {file: a.bin, loop_start: 0.25, loop_end: 0.75}}"}
    loop = open_track(with_pack(tmp_path, files | {"a.bin": encoded(SWEEP, kind, subtype)}).tracks["trial:song"])
    played = np.concatenate([loop.render(first, 7000) for first in range(0, 84000, 7000)]) / MUSIC_PEAK
    expected = np.concatenate([SWEEP[:36000], SWEEP[12000:36000], SWEEP[12000:36000]]).ravel()
    # One sample out of step would be an error of 0.02.
    assert np.abs(played - expected)[4000:].mean() < 0.008 and np.abs(played - expected)[4000:].max() < 0.1


@pytest.mark.parametrize(
    ("comments", "loop"),
    [
        ((b"LOOPSTART=12000", b"x" * 49, b"LoopLength=24000"), (0.25, 0.75)),
        ((b"LOOP_END=24000",), (0, 0.5)),
        ((b"LOOPSTART=12000", b"LOOPLENGTH=0"), (0.25, 1)),
        ((b"LOOPSTART=99999",), (0, 1)),
        ((b"LOOPSTART=soon",), (0, 1)),
    ],
)
def test_a_files_own_loop_tags_are_read(tmp_path, comments, loop):
    assert opened(tmp_path, with_comments(encoded(SWEEP, "FLAC"), *comments))[0].loop == loop


def test_an_mp3_that_is_shorter_than_it_says_has_its_true_length(tmp_path):
    whole = encoded(SWEEP, "MP3")
    assert 0.2 < opened(tmp_path, whole[: len(whole) // 2])[0].seconds < 0.7


@pytest.mark.parametrize("extensible", [False, True])
@pytest.mark.parametrize(("encoding", "bits"), ENCODED)
def test_what_editors_save_is_read(tmp_path, encoding, bits, extensible):
    file, wav = opened(tmp_path, wav_file(ENCODED[encoding, bits], bits, 2, encoding=encoding, extensible=extensible))
    assert (file.seconds, wav.channels, wav.rate) == (4000 / 22050, 2, 22050)
    assert np.abs(wav.read(10, 3990) - RAMP[20:]).max() < (0.01 if bits == 8 else 0.0001)


def test_a_file_that_was_written_to_a_pipe_is_read_to_its_end(tmp_path):
    assert opened(tmp_path, wav_file(PCM, size=0xFFFFFFFF))[0].seconds == len(RAMP) / 22050


def test_floats_beyond_full_scale_are_tamed(tmp_path):
    _, wav = opened(tmp_path, wav_file(np.array([np.nan, np.inf, -3], "<f4").tobytes(), 32, encoding=3))
    assert list(wav.read(0, 3)) == [0, 1, -1]


def test_a_patch_swaps_a_track_for_a_file_that_loops_from_its_loop_start(tmp_path):
    text = "patch: {tracks: {home: {file: a.wav, loop_start: 0.25, volume: 0.5}}}\nsounds: {ping: {file: a.wav}}"
    content = with_pack(tmp_path, {"a.yaml": text, "a.wav": wav_file(PCM, rate=8000)})
    expected = np.concatenate([RAMP, RAMP[2000:], RAMP[2000:]]) * MUSIC_PEAK / 2
    assert np.abs(open_track(content.tracks["base_game:home"]).render(0, 20_000) - expected).max() < 0.0001
    assert np.abs(open_sound(content.sounds["trial:ping"]).samples - RAMP * SOUND_PEAK).max() < 0.0001


MISTAKES = {
    "not audio": b"",
    "not audio that can be read": b"OggS" + bytes(40),
    "it is cut short": encoded(SWEEP, "FLAC")[:-3000],
    "cut short": wav_file(PCM)[:-100],
    "can be read (Error in WAV": wav_file(PCM).replace(b"fmt ", b"junk"),
    "6 channels": wav_file(PCM, channels=6),
    "rate is 100 Hz": wav_file(PCM, rate=100),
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
    assert "to loop" in refusal(tmp_path, "tracks: {song: {file: a.wav, loop_start: 0.3}}", wav_file(PCM))
    assert "before 'loop_end'" in refusal(tmp_path, "tracks: {song: {file: a.wav, loop_end: 9}}", wav_file(PCM))
    assert "'layers' or a 'file'" in refusal(tmp_path, "sounds: {ping: {volume: 1}}", b"")


def test_the_command_writes_the_intro_and_the_loop(run, tmp_path):
    pack = write_pack(tmp_path, "patch: {tracks: {victory: {intro: [fanfare], form: [strut]}}}")
    assert run("music", "victory", "--mod", pack, "--out", tmp_path / "out.wav")[0] == 0
    loop = Loop(content_of("base_game", pack).tracks["base_game:victory"])
    assert loop.start > 0
    with wave.open(str(tmp_path / "out.wav")) as file:
        assert file.getparams()[:4] == (1, 2, 44100, loop.start + loop.length)
        assert file.readframes(100_000) == to_pcm(loop.render(0, 100_000))


@pytest.mark.parametrize("arguments", [("song", "--loops", 2), ("bell", "--sound"), ("thimbit", "--cry")])
def test_the_command_renders_recordings_sounds_and_cries(run, tmp_path, arguments):
    pack = write_pack(tmp_path, {"a.yaml": "tracks: {song: {file: a.wav}}", "a.wav": wav_file(PCM, channels=2)})
    assert run("music", *arguments, "--mod", pack, "--out", tmp_path / "out.wav")[0] == 0
    assert soundfile.info(tmp_path / "out.wav").frames >= 8000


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
