"""The CPU time of a tick with 20 patrols, over a minute of play with no window.

python -m tests.benchmarks.patrol_speed
"""

import time
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from tallgrass.game.loading import load
from tests.player import Player
from tests.world.yard import yard_pack

PATROLS = 20
TICKS = 3000


def scene(side, kind):
    """A wall runs down the middle. Its one gap is open, held by the player, or missing."""
    middle = side // 2
    rows = ["." * middle + "T" + "." * (side - middle - 1)] * side
    rows[5] = rows[5] if kind == "unreachable" else "." * side
    npcs = {}
    for number in range(PATROLS):
        post = [middle - 3 - number, 10]
        patrol = {"moves": "patrol", "route": [[side - 3 - number, side - 9], post]}
        npcs[f"guard{number}"] = {"at": post, "look": "kid", **({} if kind == "standing" else patrol)}
    return {"grid": "\n".join(rows), "npcs": npcs, "start": (middle, 5) if kind == "blocked" else (0, 0)}


def main():
    for side in (128, 512):
        for kind in ("standing", "open", "blocked", "unreachable"):
            with TemporaryDirectory() as name:
                folder, ticks = Path(name), []
                content = load(mods=[yard_pack(folder, **scene(side, kind))])
                world = Player(content, folder / "home").begin().world
                for _ in range(TICKS):
                    before = time.process_time()
                    world.tick()
                    ticks.append(1000 * (time.process_time() - before))
                away = sum(each.tile != each.post for each in world.bystanders().values())
                print(
                    f"{side}×{side} {kind:11}  mean {mean(ticks):.3f} ms  worst {max(ticks):.1f} ms  {away} under way"
                )


if __name__ == "__main__":
    main()
