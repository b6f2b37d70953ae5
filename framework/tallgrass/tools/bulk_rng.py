"""mulberry32 worked out in blocks, because one draw at a time is the slowest step of a simulated turn."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from tallgrass.model.rng import SPAN, STEP, Rng

T = TypeVar("T")
BLOCK = 128


def _blocks(states: Sequence[int], size: int = BLOCK) -> list[list[int]]:
    """The next draws of each state, the last first."""
    mixed = np.array(states, dtype=np.uint32)[:, None] + np.arange(size, 0, -1, dtype=np.uint32) * np.uint32(STEP)
    mixed = (mixed ^ (mixed >> 15)) * (mixed | 1)
    mixed ^= mixed + (mixed ^ (mixed >> 7)) * (mixed | 61)
    blocks: list[list[int]] = (mixed ^ (mixed >> 14)).tolist()
    return blocks


class BulkRng(Rng):
    """Gives the same results as `Rng`."""

    __slots__ = ("_ahead", "_end")

    def __init__(self, seed: int, ahead: list[int]) -> None:
        self._ahead, self._end = ahead, (seed + len(ahead) * STEP) % SPAN

    @property
    def state(self) -> int:  # type: ignore[override]
        return (self._end - len(self._ahead) * STEP) % SPAN

    def _refill(self) -> list[int]:
        self._ahead, self._end = _blocks([self._end])[0], (self._end + BLOCK * STEP) % SPAN
        return self._ahead

    def draw(self, purpose: str = "") -> int:
        return (self._ahead or self._refill()).pop()

    def below(self, limit: int, purpose: str = "") -> int:
        return (self._ahead or self._refill()).pop() * limit >> 32

    def pick(self, options: Sequence[T], purpose: str = "") -> T:
        return options[(self._ahead or self._refill()).pop() * len(options) >> 32]


def in_bulk(seeds: Sequence[int], blocks: int = 1) -> list[Rng]:
    """An RNG for each seed, with that many blocks ready."""
    return [BulkRng(seed, ahead) for seed, ahead in zip(seeds, _blocks(seeds, blocks * BLOCK), strict=True)]
