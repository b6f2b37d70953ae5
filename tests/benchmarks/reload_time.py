"""The time from saving a file to the first picture with the change, in `play --dev` on the campaign with no window.

python -m tests.benchmarks.reload_time
"""

import os
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tallgrass.game.game import Game
from tallgrass.game.loading import load
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.tools.watching import watching
from tests.games import ROOT
from tests.player import Player
from tests.world.yard import yard_pack

RUNS = 7
PAUSE_SECONDS = 1
PATIENCE_SECONDS = 60
MODEL = (ROOT / "mods/templates/mod/art/brollop.model").read_text(encoding="utf-8")
EDITS = {
    "record": ("bun.yaml", lambda run: f"items: {{bun: {{like: tonic, price: {run + 1}}}}}"),
    "map": ("door.yaml", lambda run: f"patch: {{maps: {{yard: {{stamps: {{a: {{at: [{run}, 4], grid: T}}}}}}}}}}"),
    "script": ("yard.story", lambda run: f'script hello:\n    say "Hello {run}."\n'),
    ".art": ("dot.art", lambda run: f"picture dot 16x16\n  fill ff00{run:02}\n"),
    ".model": ("frog.model", lambda run: MODEL.replace("68c0d8", f"68c0{run:02}")),
}


def time_edit(game: Game, file: Path, text: str) -> float:
    old, started = game.content, time.perf_counter()
    file.write_text(text, encoding="utf-8")
    while game.content is old:
        if game.problems or time.perf_counter() - started > PATIENCE_SECONDS:
            sys.exit(f"{file.name} was not loaded: {game.problems}")
        time.sleep(1 / TICKS_PER_SECOND)
        game.advance()
        game.view()
    return time.perf_counter() - started


def measure(scratch: Path) -> dict[str, list[float]]:
    pack = yard_pack(scratch)
    game = Player(load(mods=[pack]), scratch / "home", dev=True).begin("Mo").game
    seconds: dict[str, list[float]] = {what: [] for what in EDITS}
    with watching(game, print):
        for run in range(RUNS):
            for what, (name, text) in EDITS.items():
                seconds[what].append(time_edit(game, pack / name, text(run)))
                time.sleep(PAUSE_SECONDS)
    return seconds


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        os.environ["TALLGRASS_HOME"] = str(scratch / "home")
        print(f"median and worst of {RUNS}, in seconds")
        for what, seconds in measure(scratch).items():
            print(f"  {what:8}{median(seconds):6.2f}{max(seconds):6.2f}", flush=True)
        print(f"  load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
