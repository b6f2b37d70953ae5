"""The CPU time of a tick with 500 active entities, over a minute in which the player walks about, with no window.

python -m tests.benchmarks.entity_speed [KIND…]
"""

import gc
import sys
import time
from pathlib import Path
from statistics import mean, quantiles
from tempfile import TemporaryDirectory

import yaml

from tests.world.tiny import TinyPlayer, load_tiny

COUNT = 500
SIDE = 100
TICKS = 3000
BODY = {"picture": {"look": "kid"}, "body": True}
KINDS = {
    "wander": lambda x, y, n: BODY | {"wander": 2},
    "patrol": lambda x, y, n: BODY | {"wander": {"route": [[x + 2, y + 2], [x, y]]}},
    "watch": lambda x, y, n: BODY | {"wander": 0, "sight": 2, "talk": "Hm."},
    "follow": lambda x, y, n: {"picture": {"look": "kid"}, "follow": f"e{n - 1}" if n % 25 else "player"},
    "timer": lambda x, y, n: {
        "picture": "candle_unlit",
        "timer": {"seconds": 1 + n % 50 / 50, "script": "flicker"},
        "states": {"lit": {"when": "entity.lit", "picture": "candle_lit"}},
    },
    "sense": lambda x, y, n: BODY | {"wander": 2, "sensor": {"of": "body", "size": [3, 3], "sets": "entity.near"}},
}
STORY = "script flicker:\n    set entity.lit = not entity.lit\n"


def records(kinds):
    places = [(4 + 4 * (number % 23), 6 + 4 * (number // 23)) for number in range(COUNT)]
    entities = {
        f"e{number}": {"at": [x, y]} | KINDS[kinds[number % len(kinds)]](x, y, number)
        for number, (x, y) in enumerate(places)
    }
    crowd = {"name": "Crowd", "legend": {".": "grass"}, "grid": "\n".join(["." * SIDE] * SIDE), "entities": entities}
    return yaml.safe_dump({"maps": {"crowd": crowd}})


def main(*names):
    for name, kinds in {**{each: [each] for each in KINDS}, "all mixed": list(KINDS)}.items():
        if names and name not in names:
            continue
        with TemporaryDirectory() as folder:
            content, ticks = load_tiny(Path(folder), records(kinds), STORY), []
            world = TinyPlayer.on(content, Path(folder, "home"), "crowd", (0, 0)).world
            gc.freeze()  # As the window does after loading.
            for tick in range(TICKS):
                world.input.held = "left" if tick // 900 % 2 else "right"
                before = time.process_time()
                world.tick()
                ticks.append(1000 * (time.process_time() - before))
            assert len(world.bystanders()) == COUNT and world.progress.steps > TICKS // 12
            top = quantiles(ticks, n=100)[-1]
            print(f"{name:10} mean {mean(ticks):.2f} ms  99th percentile {top:.2f} ms  worst {max(ticks):.1f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
