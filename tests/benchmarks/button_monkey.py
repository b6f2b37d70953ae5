"""Random buttons and clicks: 100,000 across all screens of a small adventure, 100,000 on the campaign, and 40,000 in
Arena's formats, with and without stamina.

python -m tests.benchmarks.button_monkey
"""

from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from joblib import Parallel, delayed

from tests.game.monkey import assert_no_text_overlaps, match_monkey, monkey, monkey_content
from tests.games import CAMPAIGN, content_of

RUNS, PRESSES, MATCH_PRESSES = 10, 20_000, 4000


def run(seed):
    with TemporaryDirectory() as folder:
        content = content_of(CAMPAIGN) if seed % 2 else monkey_content(Path(folder))
        return monkey(content, Path(folder, "home"), PRESSES, seed)


def run_matches(seed):
    with TemporaryDirectory() as folder:
        content = content_of("arena", *["stamina"] * (seed % 2))
        return match_monkey(content, Path(folder), MATCH_PRESSES, seed, assert_no_text_overlaps)


if __name__ == "__main__":
    for each, verdict in ((run, "no dead end"), (run_matches, "no text over another")):
        visits = sum(Parallel(n_jobs=-1)(delayed(each)(seed) for seed in range(RUNS)), Counter())
        print(
            f"{visits.total()} actions on {len(visits)} kinds of screen, with no exception and {verdict}:", dict(visits)
        )
