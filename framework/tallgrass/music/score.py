"""What the composer writes. Time is in steps."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tallgrass.model.media.sound import Drum, Instrument

Part = Literal["lead", "harmony", "descant", "bass", "backing"]


class MelodyNote(NamedTuple):
    step: int
    steps: int
    degree: int


class Note(NamedTuple):
    part: Part
    instrument: Instrument
    step: float
    steps: float
    pitch: int
    """A MIDI number."""


class Hit(NamedTuple):
    drum: Drum
    step: float
    steps: float
    """How long the hit may ring before that drum's next one."""
    soft: bool


@dataclass(frozen=True)
class Score:
    steps: int
    notes: list[Note]
    hits: list[Hit]

    def part(self, part: Part) -> list[Note]:
        return [note for note in self.notes if note.part == part]
