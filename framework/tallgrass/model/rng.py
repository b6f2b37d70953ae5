"""mulberry32: the same draws on every machine."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar
from zlib import crc32

T = TypeVar("T")
SPAN = 1 << 32
"""Every draw is below this."""
STEP = 0x6D2B79F5
"""What each draw adds to the state."""


class Rng:
    """A stream of random numbers whose whole state is one integer."""

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed & 0xFFFFFFFF

    def draw(self, purpose: str = "") -> int:
        """The next 32-bit number. `purpose` lets a subclass pin one kind of roll and leave the rest."""
        self.state = mixed = (self.state + STEP) & 0xFFFFFFFF
        mixed = ((mixed ^ (mixed >> 15)) * (mixed | 1)) & 0xFFFFFFFF
        mixed ^= (mixed + (mixed ^ (mixed >> 7)) * (mixed | 61)) & 0xFFFFFFFF
        return mixed ^ (mixed >> 14)

    def random(self) -> float:
        return self.draw() / SPAN

    def below(self, limit: int, purpose: str = "") -> int:
        return self.draw(purpose) * limit >> 32

    def between(self, low: int, high: int, purpose: str = "") -> int:
        """A whole number from `low` to `high`, both included."""
        return low if low == high else low + (self.draw(purpose) * (high - low + 1) >> 32)

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def odds(self, numerator: int, denominator: int, purpose: str = "") -> bool:
        """True `numerator` times in `denominator`. A certainty costs no draw."""
        if numerator >= denominator or numerator <= 0:
            return numerator > 0
        return self.draw(purpose) * denominator < numerator << 32

    def roll_against(self, chance: Fraction, purpose: str = "") -> Fraction:
        """A roll from 0 up to 1, which succeeds if it is below `chance`. For callers that need to know by how much."""
        return Fraction(self.draw(purpose), SPAN)

    def pick(self, options: Sequence[T], purpose: str = "") -> T:
        return options[self.draw(purpose) * len(options) >> 32]

    def weighted(self, options: Sequence[T], weights: Sequence[int], purpose: str = "") -> T:
        left = self.below(sum(weights), purpose)
        for option, weight in zip(options, weights, strict=True):
            left -= weight
            if left < 0:
                return option
        raise ValueError("no option has any weight")

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        """Up to `count` different options, in random order."""
        pool = list(options)
        return [pool.pop(self.draw() * len(pool) >> 32) for _ in range(min(count, len(pool)))]


class _Lucky(Rng):
    def draw(self, purpose: str = "") -> int:
        return 0


LUCKY = _Lucky(0)
"""An RNG for which every chance succeeds, so that a trial shows what could happen."""


class _Unlucky(Rng):
    def draw(self, purpose: str = "") -> int:
        return SPAN - 1


UNLUCKY = _Unlucky(0)
"""An RNG for which every chance fails, so that a trial shows what is certain."""


def stream(seed: int, name: str) -> Rng:
    """An independent RNG derived from `seed` and `name`, so that one consumer's draws never shift another's."""
    return Rng(Rng(crc32(f"{seed}:{name}".encode())).draw())
