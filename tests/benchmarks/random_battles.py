"""100,000 random battles over every ruleset, format and shape of sides, with items and transformations.

python -m tests.benchmarks.random_battles
"""

from collections import Counter

from joblib import Parallel, delayed

from tallgrass.model.gc_tuning import collect_rarely
from tests.battle.random_play import GAMES, random_battle
from tests.games import CAMPAIGN, rules_of

BATTLES = 100_000
BATCH = 2500
PACKS = GAMES | {"tower": (CAMPAIGN, "battle_tower")}


def play_batch(first):
    collect_rarely()
    packs, counts = list(PACKS.values()), Counter()
    for seed in range(first, first + BATCH):
        try:
            state = random_battle(packs[seed % len(packs)], seed)[-1][0]
        except Exception as error:
            error.add_note(f"in random_battle({packs[seed % len(packs)]}, {seed})")
            raise
        counts.update([state.setup.format, (state.setup.slots_of(0), state.setup.slots_of(1))], turns=state.turn)
    return counts


if __name__ == "__main__":
    counts = sum(Parallel(n_jobs=-1)(delayed(play_batch)(first) for first in range(0, BATTLES, BATCH)), Counter())
    formats = {full for packs in PACKS.values() for full in rules_of(*packs).content.formats}
    shapes = [(first, second) for first in (1, 2, 3) for second in (1, 2, 3)]
    print(f"{BATTLES} battles and {counts['turns']} turns ended with no exception")
    print(f"each of {len(formats)} formats had {min(counts[each] for each in formats)} or more")
    print(f"each of {len(shapes)} pairs of slot counts had {min(counts[each] for each in shapes)} or more")
