"""The melody of a track with no phrases: a random walk along the scale."""

from tallgrass.model.rng import Rng
from tallgrass.music.keys import Key
from tallgrass.music.score import MelodyNote

REST_CHANCE = 0.18
LARGEST_MOVE = 2


def wander(key: Key, steps: int, rng: Rng) -> list[MelodyNote]:
    degree = key.scale[len(key.scale) // 2]
    melody = []
    for step in range(steps):
        if not rng.chance(REST_CHANCE):
            degree = key.moved(degree, rng.between(-LARGEST_MOVE, LARGEST_MOVE))
            melody.append(MelodyNote(step, 1, degree))
    return melody
