"""Turns drum patterns into hits."""

from collections.abc import Iterator, Mapping
from itertools import cycle, islice, pairwise

from tallgrass.model.media.sound import MARKS_PER_BEAT, STEPS_PER_BEAT, Drum
from tallgrass.music.score import Hit

_MARKS_PER_STEP = MARKS_PER_BEAT // STEPS_PER_BEAT
_FILL = "xoox"


def drum_hits(patterns: Mapping[Drum, str], steps: int, fill: bool) -> Iterator[Hit]:
    """With `fill`, the snare rolls through the last beat to announce what follows."""
    for drum, pattern in patterns.items():
        marks = list(islice(cycle(pattern), steps * _MARKS_PER_STEP))
        if fill and drum == "snare":
            marks[-len(_FILL) :] = _FILL
        struck = [index for index, mark in enumerate(marks) if mark != "."]
        for index, following in pairwise([*struck, len(marks)]):
            yield Hit(drum, index / _MARKS_PER_STEP, (following - index) / _MARKS_PER_STEP, marks[index] == "o")
