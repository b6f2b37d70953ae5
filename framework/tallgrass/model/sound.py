"""Records that say how things sound, and the cues that ask for them."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from tallgrass.model.fields import Record
from tallgrass.model.ids import Id

STEPS_PER_BEAT = 2
MARKS_PER_BEAT = 4
LONGEST_TRACK_SECONDS = 600
LONGEST_SOUND_SECONDS = 5

_NOTE = re.compile(r"([A-G])([#b]?)([1-8])")
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


def pitch_of(note: str) -> int:
    """A note's MIDI number: C4 is 60. Raises `ValueError` for text that is not a note."""
    match = _NOTE.fullmatch(note)
    if not match:
        raise ValueError("expected a note in octaves 1 to 8, such as C4, F#3 or Bb5")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + _LETTERS[letter] + _ACCIDENTALS[accidental]


def _note(text: str) -> str:
    pitch_of(text)
    return text


def _key(text: str) -> str:
    if not pitch_of("C3") <= pitch_of(text) <= pitch_of("C6"):
        raise ValueError("expected a note from C3 to C6")
    return text


def _pattern(text: str) -> str:
    marks = text.replace(" ", "")
    if not re.fullmatch(r"[xo.]{1,128}", marks):
        raise ValueError("expected 1 to 128 marks, as in x..o x...: x is a hit, o a soft hit and . a rest")
    return marks


Waveform = Literal["sine", "square", "triangle", "sawtooth"]
Scale = Literal["major_pentatonic", "minor_pentatonic", "major", "natural_minor"]
Drum = Literal["kick", "snare", "hat"]
NoteName = Annotated[str, AfterValidator(_note)]
DrumPattern = Annotated[str, AfterValidator(_pattern)]
Share = Annotated[float, Field(ge=0, le=1)]
Seed = Annotated[int, Field(ge=0, le=0xFFFFFFFF)]


class Phrase(Record):
    """A few bars of a track, whose tune comes back each time that the form names it."""

    chords: list[Annotated[int, Field(ge=1, le=7)]] = Field(default=[1, 4, 5, 1], min_length=1, max_length=16)
    """One chord for each bar, as the degree of the key that it is built on."""
    seed: Seed | None = None
    """Chooses this phrase's tune alone; by default it comes from the track's seed and the phrase's name."""
    lead: Waveform | None = None
    """The melody's waveform; by default the track's."""
    harmony: bool | None = None
    """Whether a second voice plays a third above the lead; by default as in the track."""
    lift: Annotated[int, Field(ge=-4, le=4)] = 0
    """Degrees of the key by which the melody sits above the middle of the scale."""
    pace: Literal["calm", "steady", "busy"] = "steady"
    """How many notes the melody has."""
    backing: Literal["none", "held", "arpeggio", "offbeat"] = "held"
    """How the chords are played."""
    drums: bool = True
    """Whether the track's drums play."""


class Track(Record):
    """A piece of music that loops, composed from a seed."""

    tempo: Annotated[int, Field(ge=40, le=300)]
    """Beats a minute. A beat is two steps."""
    lead: Waveform
    """The melody's waveform."""
    bass: Waveform
    """The bass's waveform."""
    scale: Scale
    """The notes that the melody may use."""
    seed: Seed
    """Chooses the tune. The same seed always gives the same one."""
    harmony: bool = False
    """Whether a second voice plays a third above the lead."""
    key: Annotated[str, AfterValidator(_key)] = "C4"
    """The key note, from C3 to C6. The scale runs for two octaves above it."""
    beats: Annotated[int, Field(ge=2, le=7)] = 4
    """Beats in a bar."""
    bars: Annotated[int, Field(ge=1, le=128)] = 16
    """The length of a track that has no phrases."""
    phrases: dict[str, Phrase] = Field(default={}, max_length=16)
    """Tunes over chords, by name. Without any, the melody wanders freely."""
    form: list[str] = Field(default=[], max_length=64)
    """The order in which the phrases play; by default each twice, as they are listed."""
    drums: dict[Drum, DrumPattern] = Field(default={})
    """Each drum's repeating pattern, with four marks to a beat: `x` is a hit, `o` a soft hit and `.` a rest."""
    swing: Annotated[float, Field(ge=0, le=0.5)] = 0
    """The part of a step by which every second step is late."""
    echo: Share = 0
    """How strongly the melody echoes."""
    volume: Share = 1
    """Its loudness beside other tracks."""

    @property
    def playing_order(self) -> list[str]:
        return self.form or [name for name in self.phrases for _ in range(2)]

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        for name in self.form:
            if name not in self.phrases:
                raise ValueError(f"its form names '{name}', which is not one of its phrases")
        bars = sum(len(self.phrases[name].chords) for name in self.playing_order) or self.bars
        if bars * self.beats * 60 > LONGEST_TRACK_SECONDS * self.tempo:
            raise ValueError(f"it lasts over {LONGEST_TRACK_SECONDS} seconds: use fewer bars or a higher tempo")
        return self


class Layer(Record):
    """One voice of a sound effect: a run of notes of equal length."""

    wave: Literal[Waveform, "noise"]
    """Its waveform. Noise is brighter for a higher note."""
    notes: Annotated[list[NoteName], Field(min_length=1, max_length=32)]
    """Played one after another."""
    seconds: Annotated[float, Field(ge=0.01, le=LONGEST_SOUND_SECONDS)] = 0.1
    """The length of each note."""
    delay: Annotated[float, Field(ge=0, le=LONGEST_SOUND_SECONDS)] = 0
    """Seconds before the first note."""
    slide: Annotated[float, Field(ge=-48, le=48)] = 0
    """Semitones by which each note bends as it plays."""
    vibrato: Annotated[float, Field(ge=0, le=12)] = 0
    """Semitones by which each note wobbles."""
    attack: Annotated[float, Field(ge=0.001, le=LONGEST_SOUND_SECONDS)] = 0.004
    """Seconds that each note takes to rise from silence."""
    fade: Annotated[float, Field(ge=0.001, le=1)] = 0.1
    """The share of its loudness that each note has left at its end."""
    volume: Share = 1
    """Its loudness beside the other layers."""

    @property
    def end(self) -> float:
        return self.delay + self.seconds * len(self.notes)

    @model_validator(mode="after")
    def _is_short(self) -> Self:
        if self.end > LONGEST_SOUND_SECONDS:
            raise ValueError(f"it lasts over {LONGEST_SOUND_SECONDS} seconds: use fewer or shorter notes")
        return self


class Sound(Record):
    """A short effect."""

    layers: Annotated[list[Layer], Field(min_length=1, max_length=8)]
    """Voices that play together."""
    volume: Share = 1
    """Its loudness beside other sounds."""


@dataclass(frozen=True)
class PlayTrack:
    """Fade to a track, or with `None` to silence."""

    track: Id | None


@dataclass(frozen=True)
class PlaySound:
    """Play an effect once, over the music."""

    sound: Id


@dataclass(frozen=True)
class PlayCry:
    """Play a creature's voice once."""

    creature: Id
    fainting: bool = False


Cue = PlayTrack | PlaySound | PlayCry
