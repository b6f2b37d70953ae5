"""Records that say how things sound, and the cues that ask for them."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from tallgrass.model.fields import Label, Record
from tallgrass.model.ids import Id, respelled
from tallgrass.model.media.notation import MOST_BARS, Tune
from tallgrass.model.media.recordings import Recording

STEPS_PER_BEAT = 2
MARKS_PER_BEAT = 4
LONGEST_TRACK_SECONDS = 600
LONGEST_SOUND_SECONDS = 5
LONGEST_RECORDED_SOUND_SECONDS = 15
SHORTEST_LOOP_SECONDS = 0.1
_IN_SECONDS = ", which counts seconds and not samples"

_NOTE = re.compile(r"([A-G])([#b]?)([1-8])", re.IGNORECASE)
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


def pitch_of(note: str) -> int:
    """A note's MIDI number: C4 is 60. Raises `ValueError` for text that is not a note."""
    match = _NOTE.fullmatch(note)
    if not match:
        raise ValueError("expected a note in octaves 1 to 8, such as C4, F#3 or Bb5")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + _LETTERS[letter.upper()] + _ACCIDENTALS[accidental.lower()]


def _note(text: str) -> str:
    pitch_of(text)
    return text.capitalize()


def _key(text: str) -> str:
    if not pitch_of("C3") <= pitch_of(text) <= pitch_of("C6"):
        raise ValueError("expected a note from C3 to C6")
    return text.capitalize()


def _pattern(text: str) -> str:
    marks = text.replace(" ", "").lower()
    if not re.fullmatch(r"[xo.]{1,128}", marks):
        raise ValueError("expected 1 to 128 marks, as in x..o x...: x is a hit, o a soft hit and . a rest")
    return marks


def _named(file: object) -> object:
    # A file that was refused arrives as None, and must not also count as a missing one.
    if file is None:
        raise ValueError("expected the path of an audio file")
    return file


Waveform = Literal["sine", "square", "triangle", "sawtooth"]
Instrument = Literal[
    "sine", "square", "triangle", "sawtooth", "pulse", "flute", "reed", "accordion", "strings", "horn", "organ",
    "harp", "lute", "marimba", "music_box", "bell",
]  # fmt: skip
Scale = Literal[
    "major_pentatonic", "minor_pentatonic", "major", "natural_minor", "harmonic_minor", "dorian", "phrygian", "lydian",
    "mixolydian",
]  # fmt: skip
Drum = Literal["kick", "snare", "hat", "tom", "block", "jingle", "anvil", "cymbal"]
Backing = Literal["none", "held", "arpeggio", "ripple", "offbeat", "waltz", "stabs"]
BassLine = Literal["beats", "held", "rocking", "walking", "skipping", "driving", "galloping"]
NoteName = Annotated[str, AfterValidator(_note)]
DrumPattern = Annotated[str, AfterValidator(_pattern)]
Share = Annotated[float, Field(ge=0, le=1)]
Seed = Annotated[int, Field(ge=0, le=0xFFFFFFFF)]


class Phrase(Record):
    """A few bars of a track, whose tune comes back each time that the form names it."""

    chords: list[Annotated[int, Field(ge=1, le=7)]] = Field(default=[1, 4, 5, 1], min_length=1, max_length=MOST_BARS)
    """One chord for each bar, as the degree of the key that it is built on."""
    tune: Tune | None = None
    """The melody, written out with a bar for each chord. Without one, it is composed from the seed."""
    descant: Tune | None = None
    """A second written tune, an octave higher, which may stop early."""
    varies: Label | None = None
    """Another phrase, from which this one takes every field that it leaves out."""
    seed: Seed | None = None
    """Chooses this phrase's tune alone; by default it comes from the track's seed and the phrase's name."""
    lead: Instrument | None = None
    """What plays the melody; by default as in the track."""
    harmony: bool | None = None
    """Whether a second voice follows the lead; by default as in the track."""
    octave: Annotated[int, Field(ge=-2, le=2)] = 0
    """Octaves by which the melody is moved."""
    lift: Annotated[int, Field(ge=-4, le=4)] = 0
    """Degrees of the key by which a composed melody sits above the middle of the scale."""
    pace: Literal["calm", "steady", "busy"] = "steady"
    """How many notes a composed melody has."""
    backing: Backing = "held"
    """How the chords are played."""
    bass_line: BassLine | None = None
    """How the bass moves; by default as in the track."""
    drums: bool = True
    """Whether the track's drums play."""


class Track(Record):
    """A piece of music that loops: composed from a seed, written out, or recorded."""

    __shorthand__ = "file"

    tempo: Annotated[int, Field(ge=40, le=300)] = 120
    """Beats a minute. A beat is two steps."""
    lead: Instrument = "triangle"
    """What plays the melody."""
    bass: Instrument = "sine"
    """What plays the bass."""
    scale: Scale = "major"
    """The notes that the melody may use."""
    seed: Seed = 1
    """Chooses the tune. The same seed always gives the same one."""
    harmony: bool = False
    """Whether a second voice plays a third above a composed melody, or below a written one."""
    accompaniment: Instrument | None = None
    """What plays the chords; by default a plain waveform."""
    descant: Instrument = "bell"
    """What plays the phrases' descants."""
    bass_line: BassLine = "beats"
    """How the bass moves under chords."""
    key: Annotated[str, AfterValidator(_key)] = "C4"
    """The key note, from C3 to C6. The scale runs for two octaves above it."""
    beats: Annotated[int, Field(ge=2, le=7)] = 4
    """Beats in a bar."""
    bars: Annotated[int, Field(ge=1, le=128)] = 16
    """The length of a track that has no phrases."""
    phrases: dict[Label, Phrase] = Field(default={}, max_length=16)
    """Tunes over chords, by name. Without any, the melody wanders freely."""
    form: list[Label] = Field(default=[], max_length=64)
    """The order in which the phrases play; by default each twice, as they are listed."""
    intro: list[Label] = Field(default=[], max_length=4)
    """Phrases that play once, before the form."""
    drums: dict[Drum, DrumPattern] = Field(default={})
    """Each drum's repeating pattern, with four marks to a beat: `x` is a hit, `o` a soft hit and `.` a rest."""
    swing: Annotated[float, Field(ge=0, le=0.5)] = 0
    """The part of a step by which every second step is late."""
    echo: Share = 0
    """How strongly the melody echoes."""
    volume: Share = 1
    """Its loudness beside other tracks."""
    file: Recording | None = None
    """An Ogg, MP3, FLAC or WAV file to play instead. Of the other fields, only `volume` and the next two count."""
    loop_start: Annotated[float, Field(ge=0)] | None = None
    """The second of the file to which it goes back; by default that of its `LOOPSTART` tag, or 0."""
    loop_end: Annotated[float, Field(gt=0)] | None = None
    """The second at which it does so; by default that of its tags, or its end."""

    @property
    def loop(self) -> tuple[float, float]:
        """The seconds at which the loop of its file starts and ends."""
        start, end = self.file.loop if self.file else (0, 0)
        return start if self.loop_start is None else self.loop_start, self.loop_end or end

    @property
    def playing_order(self) -> list[str]:
        return self.form or [name for name in self.phrases if name not in self.intro for _ in range(2)]

    def phrase(self, name: str) -> Phrase:
        """The named phrase, with the fields that it inherits from the phrase that it `varies`."""
        own = self.phrases[name]
        if own.varies is None:
            return own
        return self.phrases[own.varies].model_copy(update={key: getattr(own, key) for key in own.model_fields_set})

    @model_validator(mode="before")
    @classmethod
    def _respell_phrases(cls, data: Any) -> Any:
        """Resolves phrase names, ignoring case if none is exact. Names keep their case: `A` and `a` may differ."""
        if not isinstance(data, dict) or not isinstance(phrases := data.get("phrases"), dict):
            return data

        def named(value: Any) -> Any:
            if isinstance(value, list):
                return list(map(named, value))
            return respelled(value, phrases) if isinstance(value, str) else value

        varied = {
            name: each | {"varies": named(each["varies"])}
            for name, each in phrases.items()
            if isinstance(each, dict) and "varies" in each
        }
        return (
            data | {key: named(data[key]) for key in ("form", "intro") if key in data} | {"phrases": phrases | varied}
        )

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        varied = [phrase.varies for phrase in self.phrases.values() if phrase.varies is not None]
        for where, names in (("its form", self.form), ("its intro", self.intro), ("a phrase's 'varies'", varied)):
            for name in names:
                if name not in self.phrases:
                    raise ValueError(f"{where} names '{name}', which is not one of its phrases")
        for name in varied:
            if self.phrases[name].varies is not None:
                raise ValueError(f"'{name}' is itself a variation, so no phrase can vary it")
        bars = sum(len(self.phrase(name).chords) for name in self.playing_order) or self.bars
        if bars * self.beats * 60 > LONGEST_TRACK_SECONDS * self.tempo:
            raise ValueError(f"it lasts over {LONGEST_TRACK_SECONDS} seconds: use fewer bars or a higher tempo")
        start, end = self.loop
        ending = int(self.file.seconds * 1000) / 1000 if self.file else 0
        if self.file and end > self.file.seconds:
            raise ValueError(f"its file ends at {ending} seconds, before 'loop_end'{_IN_SECONDS}")
        if self.file and start >= self.file.seconds:
            raise ValueError(f"its file ends at {ending} seconds, before 'loop_start'{_IN_SECONDS}")
        if self.file and self.loop_end is None and end < self.file.seconds and end - start < SHORTEST_LOOP_SECONDS:
            raise ValueError(f"its file's tags end the loop from {start:.2f} seconds at {end:.2f}: give 'loop_end'")
        if self.file and end - start < SHORTEST_LOOP_SECONDS:
            raise ValueError(f"from {start:.2f} to {end:.2f} seconds leaves under {SHORTEST_LOOP_SECONDS} to loop")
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

    __shorthand__ = "file"

    layers: list[Layer] = Field(default=[], max_length=8)
    """Voices that play together."""
    volume: Share = 1
    """Its loudness beside other sounds."""
    file: Annotated[Recording | None, BeforeValidator(_named)] = None
    """An Ogg, MP3, FLAC or WAV file to play instead of any layers."""

    @property
    def work(self) -> float:
        """Seconds of audio that must be rendered or decoded before the sound can play."""
        return self.file.seconds if self.file else sum(layer.end - layer.delay for layer in self.layers)

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if not self.layers and not self.file:
            raise ValueError("it needs 'layers' or a 'file'")
        if self.file and self.file.seconds > LONGEST_RECORDED_SOUND_SECONDS:
            raise ValueError(f"its file lasts over {LONGEST_RECORDED_SOUND_SECONDS} seconds: trim it, or use a track")
        return self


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
