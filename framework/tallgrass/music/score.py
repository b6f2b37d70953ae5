"""What the composer writes. Time is in steps."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tallgrass.model.sound import Drum, Waveform

Part = Literal["lead", "harmony", "bass", "backing"]


class MelodyNote(NamedTuple):
    step: int
    steps: int
    degree: int


class Note(NamedTuple):
    part: Part
    wave: Waveform
    step: int
    steps: int
    pitch: int
    """A MIDI number."""


class Hit(NamedTuple):
    drum: Drum
    step: float
    steps: float
    """How long it may ring before that drum's next hit."""
    soft: bool


@dataclass(frozen=True)
class Score:
    steps: int
    notes: list[Note]
    hits: list[Hit]

    def part(self, part: Part) -> list[Note]:
        return [note for note in self.notes if note.part == part]
