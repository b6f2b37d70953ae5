"""A motif is one bar's rhythm and contour, which a phrase repeats over different chords."""

from typing import NamedTuple

from tallgrass.model.rng import Rng
from tallgrass.music.wander import REST_CHANCE

# Ways to fill two beats, as note lengths in steps.
_RHYTHMS = {
    "calm": ((4,), (2, 2), (2, 2), (3, 1), (2, 1, 1)),
    "steady": ((2, 2), (3, 1), (2, 1, 1), (1, 1, 2), (1, 2, 1)),
    "busy": ((1, 1, 1, 1), (1, 1, 1, 1), (2, 1, 1), (1, 1, 2), (1, 2, 1)),
}
_MOVES, _MOVE_WEIGHTS = (0, 1, 2), (1, 7, 3)
_TURN_CHANCE = 0.3


class Gesture(NamedTuple):
    step: int
    steps: int
    move: int
    """The interval from the previous note, in scale steps."""


def invent_motif(pace: str, bar_steps: int, direction: int, rng: Rng) -> list[Gesture]:
    """`direction` is 1 for a motif that sets out upward, and -1 for downward."""
    lengths: list[int] = []
    while (left := bar_steps - sum(lengths)) > 0:
        lengths += rng.pick(_RHYTHMS[pace] if left >= 4 else ((2,), (1, 1)))
    motif, step = [], 0
    for length in lengths:
        # Only passing notes rest, so that the pulse is never lost.
        if not (step % 2 and length == 1 and rng.chance(REST_CHANCE)):
            motif.append(Gesture(step, length, direction * rng.weighted(_MOVES, _MOVE_WEIGHTS)))
            # A line that keeps its direction for a while sounds sung rather than random.
            direction *= -1 if rng.chance(_TURN_CHANCE) else 1
        step += length
    return motif
