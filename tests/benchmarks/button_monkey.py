"""200,000 random buttons across all screens.

python -m tests.benchmarks.button_monkey
"""

from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from joblib import Parallel, delayed

from tests.game.monkey import monkey, monkey_content

RUNS, PRESSES = 10, 20_000


def run(seed):
    with TemporaryDirectory() as folder:
        return monkey(monkey_content(Path(folder)), Path(folder, "home"), PRESSES, seed)


if __name__ == "__main__":
    visits = sum(Parallel(n_jobs=-1)(delayed(run)(seed) for seed in range(RUNS)), Counter())
    print(
        f"{visits.total()} presses on {len(visits)} kinds of screen, with no exception and no dead end: {dict(visits)}"
    )
