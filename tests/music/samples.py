"""Records to test with, and ways to measure samples."""

import struct
from pathlib import Path

import numpy as np

from tallgrass.model.media.sound import Sound, Track
from tallgrass.music.waves import Samples

ROOT = Path(__file__).parents[2]


def track_with(**fields: object) -> Track:
    return Track.model_validate({"tempo": 120, "lead": "sine", "bass": "sine", "scale": "major", "seed": 1} | fields)


def sound_with(**layer: object) -> Sound:
    return Sound.model_validate({"layers": [{"wave": "sine", "notes": ["A4"]} | layer]})


def wav_file(data: bytes, bits=16, channels=1, rate=22050, encoding=1, extensible=False, size=None) -> bytes:
    """With a chunk of odd length before the samples, as editors' tags often are."""
    frame = channels * bits // 8
    header = struct.pack("<HHIIHH", 0xFFFE if extensible else encoding, channels, rate, rate * frame, frame, bits)
    if extensible:
        header += struct.pack("<HHIH", 22, bits, 0, encoding) + bytes.fromhex("000000001000800000aa00389b71")
    body = b"WAVEfmt " + struct.pack("<I", len(header)) + header + b"LIST\3\0\0\0abc\0"
    body += b"data" + struct.pack("<I", size or len(data)) + data
    return b"RIFF" + struct.pack("<I", len(body)) + body


def strongest_hertz(samples: Samples, rate: int = 44100) -> float:
    """The spectrum's peak, placed between bins by a parabola through its neighbours."""
    size = 4 * len(samples)
    spectrum = np.log(np.abs(np.fft.rfft(samples * np.hanning(len(samples)), size)) + 1e-12)
    peak = int(spectrum.argmax())
    below, top, above = spectrum[peak - 1 : peak + 2]
    return float(peak + (below - above) / (2 * (below - 2 * top + above))) * rate / size


def cents(measured: float, expected: float) -> float:
    return abs(1200 * float(np.log2(measured / expected)))
