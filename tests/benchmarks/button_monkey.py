"""200,000 random buttons across all screens of an adventure, and 40,000 in Arena's formats, with and without stamina.

python -m tests.benchmarks.button_monkey
"""

from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from joblib import Parallel, delayed

from tests.game.monkey import assert_no_text_overlaps, match_monkey, monkey, monkey_content
from tests.games import content_of

RUNS, PRESSES, MATCH_PRESSES = 10, 20_000, 4000


def run(seed):
    with TemporaryDirectory() as folder:
        return monkey(monkey_content(Path(folder)), Path(folder, "home"), PRESSES, seed)


def run_matches(seed):
    with TemporaryDirectory() as folder:
        content = content_of("arena", *["stamina"] * (seed % 2))
        return match_monkey(content, Path(folder), MATCH_PRESSES, seed, assert_no_text_overlaps)


if __name__ == "__main__":
    for each, verdict in ((run, "no dead end"), (run_matches, "no text over another")):
        visits = sum(Parallel(n_jobs=-1)(delayed(each)(seed) for seed in range(RUNS)), Counter())
        print(
            f"{visits.total()} presses on {len(visits)} kinds of screen, with no exception and {verdict}:", dict(visits)
        )
