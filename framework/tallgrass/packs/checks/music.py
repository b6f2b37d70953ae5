"""Mistakes in written-out tunes, and in the loop tags of audio files."""

from collections.abc import Iterator

from tallgrass.model.media.notation import Tune
from tallgrass.model.media.sound import STEPS_PER_BEAT
from tallgrass.model.problems import Problem, TextError
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content


def check_tunes(content: Content) -> Iterator[Problem]:
    for track in content.tracks.values():
        for name in track.phrases:
            phrase = track.phrase(name)
            for tune in filter(None, (phrase.tune, phrase.descant)):
                for error in _mistakes(tune, track.beats, len(phrase.chords), may_stop_early=tune is not phrase.tune):
                    yield Problem("bad-tune", tune.locate(error.offset), error.message, error.hint)


def check_loop_tags(content: Content) -> Iterator[Problem]:
    for full, track in content.tracks.items():
        if track.file and track.file.tag_fault and track.loop_start is None:
            message = f"'{track.file.text}' will not loop as it says: {track.file.tag_fault}"
            hint = "Mend the tag, or give the track 'loop_start' and 'loop_end' in seconds."
            yield Problem("bad-file", place_of(content, "tracks", full, "file"), message, hint, "warning")


def _mistakes(tune: Tune, beats: int, chords: int, may_stop_early: bool) -> Iterator[TextError]:
    try:
        bars = tune.bars
    except TextError as error:
        yield error
        return
    steps = beats * STEPS_PER_BEAT
    for bar in bars:
        if bar.steps != steps:
            hint = f"A bar of {beats} beats has {steps} steps. Each note, '-', '.' or group in brackets is one."
            yield TextError(f"this bar should have {steps} steps, but has {bar.steps}", bar.offset, hint)
    if len(bars) > chords or (len(bars) < chords and not may_stop_early):
        message = f"this tune's bars ({len(bars)}) do not match its phrase's chords ({chords})"
        yield TextError(message, hint="Give 'chords' one chord for each bar.")
