"""Scales and chords. Degrees count the seven notes of the key from 0, even where the scale uses only five."""

from collections.abc import Mapping
from copy import copy
from typing import NamedTuple

from tallgrass.model.media.notation import OCTAVE
from tallgrass.model.media.sound import Scale, pitch_of

THIRD = 2
FIFTH = 4

_MAJOR = (0, 2, 4, 5, 7, 9, 11)
_MINOR = (0, 2, 3, 5, 7, 8, 10)
# The semitones of each scale's key, and the degrees that the scale leaves out.
_SCALES: dict[Scale, tuple[tuple[int, ...], tuple[int, ...]]] = {
    "major": (_MAJOR, ()),
    "natural_minor": (_MINOR, ()),
    "major_pentatonic": (_MAJOR, (3, 6)),
    "minor_pentatonic": (_MINOR, (1, 5)),
    "harmonic_minor": ((0, 2, 3, 5, 7, 8, 11), ()),
    "dorian": ((0, 2, 3, 5, 7, 9, 10), ()),
    "phrygian": ((0, 1, 3, 5, 7, 8, 10), ()),
    "lydian": ((0, 2, 4, 6, 7, 9, 11), ()),
    "mixolydian": ((0, 2, 4, 5, 7, 9, 10), ()),
}


class Key:
    """A scale on a tonic. Chords use all seven degrees, because two places up a pentatonic scale is often a fourth."""

    def __init__(self, note: str, scale: Scale) -> None:
        self._tonic = pitch_of(note)
        self._semitones, left_out = _SCALES[scale]
        self.scale = [degree for degree in range(2 * OCTAVE + 1) if degree % OCTAVE not in left_out]
        """The degrees that a melody may use, rising."""

    def altered(self, accidentals: Mapping[int, int]) -> "Key":
        """A copy of the key with some degrees moved by a semitone."""
        key = copy(self)
        key._semitones = tuple(each + accidentals.get(degree, 0) for degree, each in enumerate(self._semitones))
        return key

    def pitch(self, degree: int) -> int:
        octave, within = divmod(degree, OCTAVE)
        return self._tonic + 12 * octave + self._semitones[within]

    def pitch_from(self, lowest: int, degree: int) -> int:
        """The degree's pitch, moved into the octave that starts at `lowest`."""
        return lowest + (self.pitch(degree) - lowest) % 12

    def in_chord(self, root: int, intervals: tuple[int, ...]) -> list[int]:
        """The degrees of the scale that lie at one of `intervals` above the root, in any octave."""
        return [degree for degree in self.scale if (degree - root) % OCTAVE in intervals]

    def moved(self, degree: int, places: int) -> int:
        """The degree that many places along the scale, stopping at its ends."""
        return self.scale[min(max(self.scale.index(degree) + places, 0), len(self.scale) - 1)]


class Chord(NamedTuple):
    key: Key
    root: int


def nearest(degrees: list[int], target: float) -> int:
    return min(degrees, key=lambda degree: abs(degree - target))
