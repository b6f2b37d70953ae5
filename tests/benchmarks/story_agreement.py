"""The story checker against a brute-force search of the real game, on small random worlds.

python -m tests.benchmarks.story_agreement [WORLDS [FIRST_SEED [rich|valued|puzzles [SAVES]]]]
"""

import sys
from collections import Counter
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tallgrass.tools.playtest.report import playtest
from tests.games import FIRST_CHAPTER
from tests.tools.story.puzzle_worlds import EntityBruteForce, puzzle_world
from tests.tools.story.random_worlds import BruteForce, TooLarge, midgame_verdicts, random_world, verdicts
from tests.tools.story.valued_worlds import ValuedBruteForce, valued_world

SAVES = 4
"""The random mid-game states tried in each world."""
KINDS = {
    "": (random_world, BruteForce),
    "rich": (partial(random_world, rich=True), BruteForce),
    "valued": (valued_world, ValuedBruteForce),
    "puzzles": (puzzle_world, EntityBruteForce),
}


def main(worlds=300, first=0, kind="", saves=SAVES):
    kinds, (make, search) = Counter(), KINDS[kind]
    with (
        TemporaryDirectory() as folder,
        patch("tallgrass.packs.read.finding.default_game_folder", lambda: FIRST_CHAPTER),
    ):
        for seed in range(int(first), int(first) + int(worlds)):
            content = make(Path(folder), seed)
            try:
                told, truth = verdicts(content, brute := search(content))
            except TooLarge:
                kinds["too large to search"] += 1
                continue
            kinds[
                "disagree" if told != truth else "can be spoilt" if truth[1] else "sound" if truth[0] else "no ending"
            ] += 1
            if told != truth:
                print(f"seed {seed}: the checker says {told}, the game {truth}", flush=True)
            elif kind == "puzzles" and truth == (True, False):
                stuck = playtest(content, 0, Path(folder, "out")).stuck
                kinds["the bot is stuck" if stuck else "the bot finishes"] += 1
                if stuck:
                    print(f"seed {seed}: the bot is stuck {stuck}", flush=True)
            for told, truth in zip(*midgame_verdicts(content, brute, seed, int(saves)), strict=True):
                kinds["saves that agree" if told == truth else "saves that disagree"] += 1
                if told != truth:
                    print(f"seed {seed}, from a save: the checker says {told}, the game {truth}", flush=True)
    print(dict(kinds))


if __name__ == "__main__":
    main(*sys.argv[1:])
