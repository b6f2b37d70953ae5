"""Records to test with, and ways to measure samples."""

from pathlib import Path
from typing import Any

import numpy as np
import yaml

from tallgrass.model.sound import Sound, Track
from tallgrass.music.waves import Samples

ROOT = Path(__file__).parents[2]


def _records(path: str, kind: str) -> dict[str, Any]:
    # The base loader leaves every scalar as text, as the pack loader does.
    return dict(yaml.load((ROOT / path).read_text(encoding="utf-8"), yaml.BaseLoader)[kind])


TRACKS = {name: Track(**fields) for name, fields in _records("base_game/music.yaml", "tracks").items()}
SOUNDS = {name: Sound(**fields) for name, fields in _records("mods/pixel_kit/sounds.yaml", "sounds").items()}


def track_with(**fields: object) -> Track:
    return Track.model_validate({"tempo": 120, "lead": "sine", "bass": "sine", "scale": "major", "seed": 1} | fields)


def sound_with(**layer: object) -> Sound:
    return Sound.model_validate({"layers": [{"wave": "sine", "notes": ["A4"]} | layer]})


def strongest_hertz(samples: Samples, rate: int = 44100) -> float:
    """The spectrum's peak, placed between bins by a parabola through its neighbours."""
    size = 4 * len(samples)
    spectrum = np.log(np.abs(np.fft.rfft(samples * np.hanning(len(samples)), size)) + 1e-12)
    peak = int(spectrum.argmax())
    below, top, above = spectrum[peak - 1 : peak + 2]
    return float(peak + (below - above) / (2 * (below - 2 * top + above))) * rate / size


def cents(measured: float, expected: float) -> float:
    return abs(1200 * float(np.log2(measured / expected)))
