"""100,000 random battles over every ruleset, singles and doubles, with items and transformations.

python -m tests.benchmarks.random_battles
"""

from joblib import Parallel, delayed

from tests.battle.random_play import GAMES, random_battle

BATTLES = 100_000
BATCH = 2500


def play_batch(first):
    names = list(GAMES)
    return sum(random_battle(names[seed % len(names)], seed)[-1][0].turn for seed in range(first, first + BATCH))


if __name__ == "__main__":
    turns = sum(Parallel(n_jobs=-1)(delayed(play_batch)(first) for first in range(0, BATTLES, BATCH)))
    print(f"{BATTLES} battles and {turns} turns ended with no exception")
