"""The story checker against a brute-force search of the real game, on small random worlds.

python -m tests.benchmarks.story_agreement [WORLDS [FIRST_SEED [rich|valued]]]
"""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.games import FIRST_CHAPTER
from tests.tools.story.random_worlds import BruteForce, TooLarge, midgame_verdicts, random_world, verdicts
from tests.tools.story.valued_worlds import ValuedBruteForce, valued_world

SAVES = 4
"""The random mid-game states tried in each world."""


def main(worlds=300, first=0, kind=""):
    kinds = Counter()
    with (
        TemporaryDirectory() as folder,
        patch("tallgrass.packs.read.finding.default_game_folder", lambda: FIRST_CHAPTER),
    ):
        for seed in range(int(first), int(first) + int(worlds)):
            is_valued = kind == "valued"
            content = valued_world(Path(folder), seed) if is_valued else random_world(Path(folder), seed, bool(kind))
            try:
                told, truth = verdicts(content, brute := (ValuedBruteForce if is_valued else BruteForce)(content))
            except TooLarge:
                kinds["too large to search"] += 1
                continue
            kinds[
                "disagree" if told != truth else "can be spoilt" if truth[1] else "sound" if truth[0] else "no ending"
            ] += 1
            if told != truth:
                print(f"seed {seed}: the checker says {told}, the game {truth}", flush=True)
            for told, truth in zip(*midgame_verdicts(content, brute, seed, SAVES), strict=True):
                kinds["saves that agree" if told == truth else "saves that disagree"] += 1
                if told != truth:
                    print(f"seed {seed}, from a save: the checker says {told}, the game {truth}", flush=True)
    print(dict(kinds))


if __name__ == "__main__":
    main(*sys.argv[1:])
