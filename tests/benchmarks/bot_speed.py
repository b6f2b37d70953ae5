"""The CPU time of `tallgrass playtest` here and in another installation, on the same game. Linux only.

python -m tests.benchmarks.bot_speed OTHER_PYTHON GAME_FOLDER [SEEDS]
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory


def start(python, game, seed, home):
    command = [python, "-m", "tallgrass", "playtest", "--game", game, "--seed", str(seed), "--json"]
    return subprocess.Popen(command, env=os.environ | {"TALLGRASS_HOME": home}, stdout=subprocess.PIPE, cwd=home)


def finish(process):
    printed = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(printed.decode())
    return usage.ru_utime + usage.ru_stime, json.loads(printed)


def main(other, game, seeds="5"):
    # Both run at once on one core, so that a busy moment slows them alike.
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    ratios = []
    for seed in range(int(seeds)):
        with TemporaryDirectory() as ours, TemporaryDirectory() as theirs:
            pair = [
                start(python, str(Path(game).resolve()), seed, home)
                for python, home in ((sys.executable, ours), (other, theirs))
            ]
            (here, report), (there, other_report) = map(finish, pair)
        ratios.append(here / there)
        runs = "the same run" if report == other_report else "different runs"
        print(f"seed {seed}: {here:.1f} s here, {there:.1f} s there, {runs}", flush=True)
    print(f"median: {median(ratios):.2f} times the other's CPU time")


if __name__ == "__main__":
    main(*sys.argv[1:])
