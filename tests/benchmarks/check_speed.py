"""The time and memory of `tallgrass check`, as a whole process, on a game-sized pack and on ten times that.

python -m tests.benchmarks.check_speed
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.benchmarks.large_pack import write_large_pack
from tests.games import FIRST_CHAPTER

RUNS = 7


class Cost(NamedTuple):
    wall_seconds: float
    cpu_seconds: float
    peak_megabytes: float


def run_check(scratch: Path, *arguments: str) -> tuple[Cost, str]:
    """Python keeps its bytecode, as it does for an installed package. Peak memory is read as Linux gives it."""
    environment = os.environ | {
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
        "TALLGRASS_HOME": str(scratch / "home"),
    }
    command = [sys.executable, "-m", "tallgrass", "check", *arguments]
    started = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        printed = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(printed)
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024), printed


def measure(scratch: Path) -> dict[str, Cost]:
    """The sizes take turns, so that a busy moment falls on all of them."""
    small = ["--game", str(FIRST_CHAPTER)]
    sizes = {
        "base game": [],
        **{f"{times}x": [*small, "--mod", str(write_large_pack(scratch / f"{times}x", times))] for times in (1, 10)},
    }
    for name, arguments in sizes.items():
        print(f"{name}: {run_check(scratch, *arguments)[1]}")
    rounds = [{name: run_check(scratch, *arguments)[0] for name, arguments in sizes.items()} for _ in range(RUNS)]
    return {name: Cost(*map(median, zip(*(each[name] for each in rounds), strict=True))) for name in sizes}


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        costs = measure(Path(folder))
    print(f"{f'median of {RUNS}':12}{'wall s':>9}{'CPU s':>9}{'peak MB':>9}")
    ratios = Cost(*(large / small for large, small in zip(costs["10x"], costs["1x"], strict=True)))
    for name, cost in {**costs, "10x / 1x": ratios}.items():
        print(f"{name:12}{cost.wall_seconds:9.2f}{cost.cpu_seconds:9.2f}{cost.peak_megabytes:9.1f}")
