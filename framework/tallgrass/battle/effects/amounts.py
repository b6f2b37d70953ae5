"""Binds arithmetic on exact amounts."""

from collections.abc import Callable

from tallgrass.battle.effects.fusing import of_context
from tallgrass.battle.engine.turn import Amount, Context
from tallgrass.battle.state.bound import Ratio

MAX_EXPONENT = 20


def _divide(a: int, b: int, c: int, d: int) -> Ratio:
    return (a * d, b * c) if c > 0 else (-a * d, -b * c) if c else (0, 1)


_ARITHMETIC: dict[str, Callable[[int, int, int, int], Ratio]] = {
    "+": lambda a, b, c, d: (a * d + c * b, b * d),
    "-": lambda a, b, c, d: (a * d - c * b, b * d),
    "*": lambda a, b, c, d: (a * c, b * d),
    "/": _divide,
    "^": lambda a, b, c, d: (a ** (times := min(max(c // d, 0), MAX_EXPONENT)), b**times),
    "min": lambda a, b, c, d: (a, b) if a * d < c * b else (c, d),
    "max": lambda a, b, c, d: (a, b) if a * d > c * b else (c, d),
}


def scaled(amount: Amount, numerator: int, denominator: int) -> Amount:
    """Multiplies an amount by a constant, the commonest arithmetic."""
    return of_context(
        "((ratio := amount(context))[0] * top, ratio[1] * bottom)", amount=amount, top=numerator, bottom=denominator
    )


def combined(sign: str, left: Amount, right: Amount) -> Amount:
    combine = _ARITHMETIC[sign]

    def amount(context: Context) -> Ratio:
        (a, b), (c, d) = left(context), right(context)
        return combine(a, b, c, d)

    return amount
