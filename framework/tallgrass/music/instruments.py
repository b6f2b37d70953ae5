"""How each instrument and drum sounds."""

from typing import NamedTuple, get_args

from tallgrass.model.media.sound import Drum, Instrument, Waveform, pitch_of
from tallgrass.music.tones import Tone, to_samples
from tallgrass.music.waves import Wave


class Partial(NamedTuple):
    """One of the tones that make up an instrument's note."""

    wave: Wave
    level: float = 1
    interval: float = 0
    """Semitones above the note."""
    fade_to: float = 0.25
    attack: float = 0.006
    vibrato: float = 0
    ring: float = 0
    """Seconds that the partial sounds, however long the note is. With 0 it lasts as long as the note."""


def _struck(wave: Wave, level: float, interval: float, ring: float) -> Partial:
    return Partial(wave, level, interval, fade_to=0.02, attack=0.003, ring=ring)


INSTRUMENTS: dict[Instrument, tuple[Partial, ...]] = {
    **{wave: (Partial(wave, vibrato=0.08),) for wave in get_args(Waveform)},
    "pulse": (Partial("pulse", fade_to=0.4, vibrato=0.1),),
    "flute": (Partial("flute", 0.9, fade_to=0.6, attack=0.04, vibrato=0.13), _struck("noise", 0.05, 12, 0.08)),
    "reed": (Partial("reed", 0.9, fade_to=0.6, attack=0.02, vibrato=0.05),),
    # Two voices a little apart beat against each other, as paired reeds and massed strings do.
    "accordion": (Partial("reed", 0.8, 0, 0.7, 0.025), Partial("bow", 0.4, 0.13, 0.7, 0.025)),
    "strings": (Partial("bow", 0.8, 0, 0.7, 0.07, 0.12), Partial("bow", 0.4, -0.09, 0.7, 0.1)),
    "horn": (Partial("horn", 0.9, fade_to=0.55, attack=0.025, vibrato=0.06), Partial("sawtooth", 0.15, 0, 0.1, 0.03)),
    "organ": (Partial("organ", 0.8, fade_to=0.85, attack=0.02, vibrato=0.03),),
    "harp": (_struck("triangle", 1, 0, 1.3), _struck("horn", 0.45, 0, 0.3)),
    "lute": (_struck("horn", 1.1, 0, 0.8), _struck("sawtooth", 0.45, 0, 0.2)),
    "marimba": (_struck("sine", 1.5, 0, 0.6), _struck("sine", 0.4, 24, 0.12)),
    "music_box": (_struck("sine", 1.15, 0, 1.4), _struck("sine", 0.25, 12, 0.7), _struck("sine", 0.14, 31.2, 0.15)),
    "bell": (
        _struck("sine", 0.85, 0, 2),
        _struck("sine", 0.22, -12, 2),
        _struck("sine", 0.35, 12.05, 1.2),
        _struck("sine", 0.2, 19, 0.6),
        _struck("sine", 0.14, 29.2, 0.3),
    ),
}


def _drum(wave: Wave, note: str, seconds: float, level: float, slide: float = 0) -> Tone:
    return Tone(wave, pitch_of(note), 0, to_samples(seconds), level, fade_to=0.04, attack=0.0015, slide=slide)


DRUMS: dict[Drum, tuple[Tone, ...]] = {
    "kick": (_drum("sine", "D3", 0.13, 0.17, -24),),
    "snare": (_drum("noise", "C6", 0.14, 0.09), _drum("triangle", "A3", 0.07, 0.04, -7)),
    "hat": (_drum("noise", "C8", 0.05, 0.04),),
    "tom": (_drum("sine", "F3", 0.3, 0.13, -9), _drum("noise", "C3", 0.06, 0.04)),
    "block": (_drum("sine", "A5", 0.045, 0.08, -2), _drum("sine", "E6", 0.02, 0.03)),
    "jingle": (_drum("noise", "A7", 0.16, 0.03), _drum("sine", "B8", 0.14, 0.01), _drum("sine", "F8", 0.1, 0.01)),
    "anvil": (_drum("sine", "F#6", 0.25, 0.035), _drum("sine", "C#7", 0.16, 0.025), _drum("noise", "C7", 0.02, 0.05)),
    "cymbal": (_drum("noise", "E7", 1.2, 0.05),),
}
