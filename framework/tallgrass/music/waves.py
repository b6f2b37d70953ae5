"""Wavetables, read with interpolation so that every pitch is exact."""

from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from tallgrass.model.media.sound import Waveform

Samples = NDArray[np.float64]
_Pitched = Literal[Waveform, "pulse", "flute", "reed", "horn", "bow", "organ"]
Wave = Literal[_Pitched, "noise"]

_TABLE_SIZE = 2048
_BRIGHTEST_HERTZ = 9000
_MOST_HARMONICS = 48
# At equal peaks, the buzzy waves would drown the soft ones.
_PEAKS: dict[_Pitched, float] = {
    "sine": 0.9, "triangle": 1.0, "square": 0.55, "sawtooth": 0.8, "pulse": 0.7, "flute": 0.8, "reed": 0.65,
    "horn": 0.9, "bow": 0.8, "organ": 0.95,
}  # fmt: skip
_NOISE_VALUES_PER_CYCLE = 8
# RandomState's stream is frozen across numpy versions. Taking differences removes the rumble.
_NOISE = np.diff(np.random.RandomState(1).uniform(-0.5, 0.5, (1 << 15) + 1))


def oscillate(wave: Wave, cycles: Samples, highest_hertz: float) -> Samples:
    """The wave after each number of cycles, within ±1. Harmonics that would alias at `highest_hertz` are left out."""
    if wave == "noise":
        return _read(_NOISE, cycles * _NOISE_VALUES_PER_CYCLE)
    harmonics = min(max(int(_BRIGHTEST_HERTZ / highest_hertz), 1), _MOST_HARMONICS)
    return _read(_table(wave, harmonics), cycles * _TABLE_SIZE)


def _read(table: Samples, positions: Samples) -> Samples:
    whole = positions.astype(np.int64)
    # A table's size is a power of two, so a mask wraps it.
    mask = len(table) - 1
    before, after = table[whole & mask], table[(whole + 1) & mask]
    between: Samples = before + (after - before) * (positions - whole)
    return between


@cache
def _table(wave: _Pitched, harmonics: int) -> Samples:
    number = np.arange(1, harmonics + 1)
    strengths = {
        "sine": number == 1,
        "square": number % 2 / number,
        "triangle": number % 2 * (-1) ** (number // 2) / number**2,
        "sawtooth": 1 / number,
        "pulse": np.sin(number * np.pi / 4) / number,
        "flute": 0.28 ** (number - 1),
        "reed": np.where(number % 2, 1, 0.35) / number * np.exp(-number / 10),
        "horn": np.exp(-number / 3.5) / number**0.6,
        "bow": np.exp(-number / 12) / number,
        "organ": np.isin(number, (1, 2, 3, 4, 6, 8)) / number**0.8,
    }[wave]
    # Tapering the top harmonics takes off the ringing and the harshness of a sharp cut.
    taper = np.sinc((number - 1) / harmonics)
    table = np.fft.irfft(np.concatenate(([0], -1j * strengths * taper)), _TABLE_SIZE)
    return table * (_PEAKS[wave] / float(np.abs(table).max()))
